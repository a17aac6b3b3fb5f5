"""Finds the sentence of an article that answers a question, if one has all of its words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from assistant.knowledge.library.articles import Article, Sentence
from assistant.text.stems import stems
from assistant.text.tokens import any_of, plain

_LEAD = 6
"""The sentences in which an article says what its subject is."""
_Group = frozenset[str]


@dataclass(frozen=True)
class Sought:
    phrases: list[str]
    """The runs of words that carry the question's meaning."""
    stems: list[_Group]
    """One of each."""
    shape: str
    """A regular expression for what an answer has, such as a number."""


class Passages:
    def __init__(self, rules: dict[str, Any], alike: list[str]) -> None:
        self._rules, self._small = rules, re.compile(any_of(rules["small"].split(", ")))
        groups = [frozenset(stems(line)) for line in alike]
        self._alike = {word: group for group in groups for word in group}

    def sought(self, question: str) -> Sought:
        shape = ""
        for asks, has in self._rules["shapes"]:
            if re.search(asks, question):
                question, shape = re.sub(asks, ",", question), has
                break
        parts = self._small.sub(",", re.sub(r"'s\b", "", question)).split(",")
        phrases = [part.strip() for part in parts if stems(part)]
        found = dict.fromkeys(stem for phrase in phrases for stem in stems(phrase))
        return Sought(phrases, [self._alike.get(s, frozenset({s})) for s in found], shape)

    def about(self, article: Article, name: str, sought: Sought, headings: bool) -> int | None:
        """In an article on `name`, whose words need not be said again. Nor need a heading's."""
        named = set(stems(name))
        left = [group for group in sought.stems if not group & named]
        under_heading = None
        for place, sentence in self._shaped(
            article.sentences[: None if left or headings else 1], sought
        ):
            if _holds(sentence.text, left):
                return place
            if (
                headings
                and under_heading is None
                and _holds(f"{sentence.heading} {sentence.text}", left)
            ):
                under_heading = place
        return under_heading

    def describing(self, article: Article, sought: Sought) -> int | None:
        """Where an article says just that of its subject: "was the first woman in space"."""
        for place, sentence in self._shaped(article.sentences[:_LEAD], sought):
            for claim in re.finditer(self._rules["claim"], plain(sentence.text).lower()):
                words = stems(self._small.sub(" ", re.sub(self._rules["anywhere"], " ", claim[1])))
                asked = [
                    g
                    for g in sought.stems
                    if not any(re.search(self._rules["anywhere"], s) for s in g)
                ]
                if len(words) == len(asked) and all(
                    w in g for w, g in zip(words, asked, strict=True)
                ):
                    return place
        return None

    def _shaped(
        self, sentences: tuple[Sentence, ...], sought: Sought
    ) -> Iterator[tuple[int, Sentence]]:
        return ((n, s) for n, s in enumerate(sentences) if re.search(sought.shape, s.text))


def _holds(text: str, groups: list[_Group]) -> bool:
    lower = plain(text).lower()
    # Far quicker than stemming it. A stem may end in letters that its word lacks: "citi", "city".
    if not all(any(stem.rstrip("eily") in lower for stem in group) for group in groups):
        return False
    words = set(stems(text))
    return all(group & words for group in groups)
