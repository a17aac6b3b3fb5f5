"""What a model makes of a request, and the marks by which examples teach it that.

    @alarm {I'm off early, so} make it [half five](when)

`@` names the topic that a follow-up leans on. Braces hold an aside: a reason, talk to someone else,
or words that were taken back. Brackets hold a span, and name its tag.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

REQUEST, ASIDE = "", "aside"
VALUES, WORDS = ("when", "old", "length"), ("text", "ref", "list", "who")
"""Spans that a grammar reads, and spans that are taken as they were said."""
TAGS = (REQUEST, ASIDE, *VALUES, *WORDS)

MODEL, STATEMENT, DENIAL, ANSWER = NO_TOOL = ("model", "statement", "denial", "answer")
"""The intents that are no tool's: talk, a remark, a "don't", and the reply to a question."""
ONLY_AT_HOME = ("household", "recipe")
"""The danger check's labels for questions that only the household's own records can answer."""

_MARK = re.compile(r"([{}])|\[([^\[\]]+)\]\((\w+)\)|([^{}\[]+)")


@dataclass(frozen=True)
class Prediction:
    """Probabilities. The last three are for each token, or empty if the model marks no spans."""

    intents: Mapping[str, float]
    follows: float = 0
    """That the words lean on the topic."""
    tags: Sequence[Mapping[str, float]] = field(default_factory=list)
    begins_span: Sequence[float] = ()
    begins_request: Sequence[float] = ()


class Part(NamedTuple):
    words: str
    tag: str


def parse_example(line: str) -> tuple[str, list[Part]]:
    """Its topic, if it is a follow-up, and its parts."""
    topic, _, rest = line[1:].partition(" ") if line.startswith("@") else ("", "", line)
    parts, outside = [], REQUEST
    for brace, span, tag, words in _MARK.findall(rest):
        if brace:
            outside = ASIDE if brace == "{" else REQUEST
        else:
            parts.append(Part(span or words, tag or outside))
    return topic, parts


def unmarked(line: str) -> str:
    return "".join(part.words for part in parse_example(line)[1])
