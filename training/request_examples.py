"""The families' marked examples, and the variations that each pass over them is shown."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import pairwise
from random import Random
from typing import NamedTuple

from assistant.languages import load_language
from assistant.nodes.encoder import LANGUAGES
from assistant.text.tagging import (
    ANSWER,
    ASIDE,
    NO_TOOL,
    REQUEST,
    STATEMENT,
    VALUES,
    WORDS,
    Part,
    parse_example,
)
from assistant.understanding.intents import family_of

SWAPPED, ASIDE_DROPPED, ASIDE_ADDED, CORRECTED, POLITE, JOINED = 0.4, 0.25, 0.15, 0.04, 0.2, 0.08
"""The share of spans or sentences that is varied in each way."""
UNANNOUNCED = 0.1
"""The share of sentences, follow-ups too, that are shown with no topic."""
ANSWERED = 0.08
"""The share of sentences that also lend a span as the bare answer to a question."""
HOLD_REQUESTS = ("routine.add",)
"""Whatever follows these is part of their own words."""
PHRASES = {
    "en": {
        "opening": "please|can you|could you|hey|okay|oh|um|so|alexa|siri|hey google|and|also|"
        "right|would you",
        "closing": "please|thanks|thank you|for me|would you|now|okay|if you don't mind|love|ma'am",
        "correcting": "no|sorry|no wait|I mean|no sorry|actually|or rather|no make it",
        "joining": "and|and|and then|then|and also|oh and|also|",
    },
    "zh-CN": {
        "opening": "请|帮我|麻烦你|那个|小爱同学|天猫精灵|小度|嗯|对了|你",
        "closing": "吧|啊|谢谢|好吗|哈",
        "correcting": "不对|哦不|不是|说错了|不对是",
        "joining": "再|还有|顺便|另外|并且||",
    },
}
NEXT = Part("", "next")
"""Stands where a second request begins."""


class Example(NamedTuple):
    language: str
    label: str
    topic: str
    """A family's name, with "?" if it has asked a question. "?" alone is any other's question."""
    follows: bool
    parts: list[Part]


def read(held_out: str = "") -> list[Example]:
    """All but those in that voice."""
    found = []
    for code in LANGUAGES:
        for label, lines in load_language(code).examples(without=held_out).items():
            for topic, parts in map(parse_example, lines):
                asked = topic + "?" * (label == ANSWER)
                found.append(Example(code, label, asked, bool(topic), parts))
    return found


class Variations:
    def __init__(self, examples: list[Example], random: Random) -> None:
        self._examples, self._random = examples, random
        self.topics = sorted({"", "?", *(example.topic for example in examples)})
        self._spans, self._asides, self._seconds = (defaultdict(list) for _ in range(3))
        for example in examples:
            language, label, topic, _, parts = example
            for part in parts:
                self._spans[language, label, part.tag].append(part)
            if label == STATEMENT and len(parts) == 1:
                self._asides[language, STATEMENT].append(parts[0])
            if label in NO_TOOL:
                continue
            self._seconds[language, topic].append(example)
            if len(parts) > 1 and not _span_in_aside(parts):
                ends = (part for part in (parts[0], parts[-1]) if part.tag == ASIDE)
                self._asides[language, family_of(label)] += ends

    def of(self, chosen: Callable[[Example], bool]) -> Iterator[Example]:
        """One pass over the examples that are chosen."""
        random = self._random
        for example in filter(chosen, self._examples):
            language, family, parts = (
                example.language,
                family_of(example.label),
                self._vary(example),
            )
            if example.label not in (*NO_TOOL, *HOLD_REQUESTS) and random.random() < JOINED:
                following = random.random() < 0.4 and self._seconds[language, family]
                second = self._vary(random.choice(following or self._seconds[language, ""]))
                joined = second[0].words.lower().startswith(("and", "also", "再", "还有"))
                parts += [NEXT, Part(" ", REQUEST) if joined else self._word(language, "joining")]
                parts += second
            if random.random() < POLITE:
                parts = [self._word(language, "opening"), *parts]
            if random.random() < POLITE / 2:
                parts = [*parts, self._word(language, "closing")]
            spans = [part for part in parts if part.tag in (*VALUES, *WORDS)]
            if spans and random.random() < ANSWERED:
                asked = random.choice(["?", f"{family}?" if f"{family}?" in self.topics else "?"])
                yield Example(language, ANSWER, asked, True, [random.choice(spans)])
            topic = example.topic or random.choice(["", "", family, random.choice(self.topics)])
            topic = "" if example.label != ANSWER and random.random() < UNANNOUNCED else topic
            yield example._replace(topic=topic if topic in self.topics else "", parts=parts)

    def _vary(self, example: Example) -> list[Part]:
        random, (language, label, _, _, parts) = self._random, example
        source = STATEMENT if random.random() < 0.3 else family_of(label)
        asides = [] if label in NO_TOOL else self._asides[language, source]
        tags = [part.tag for part in parts]
        if ASIDE in tags and not _span_in_aside(parts) and random.random() < ASIDE_DROPPED:
            parts = [part for part in parts if part.tag != ASIDE] or parts
        elif ASIDE not in tags and asides and random.random() < ASIDE_ADDED:
            aside = Part(f" {random.choice(asides).words} ", ASIDE)
            # After stored words, nothing tells an aside from more of them.
            parts = (
                [aside, *parts] if tags[-1] == "text" or random.random() < 0.6 else [*parts, aside]
            )
        varied = []
        for part in parts:
            others = self._spans[language, label, part.tag]
            if part.tag in VALUES and random.random() < CORRECTED:
                taken_back = random.choice(others).words + self._word(language, "correcting").words
                varied.append(Part(taken_back, ASIDE))
            whole = tags.count(part.tag) == 1 or label.startswith("list")
            swapped = part.tag not in (REQUEST, ASIDE) and whole and random.random() < SWAPPED
            varied.append(random.choice(others) if swapped else part)
        return varied

    def _word(self, language: str, kind: str) -> Part:
        return Part(f" {self._random.choice(PHRASES[language][kind].split('|'))} ", REQUEST)


def _span_in_aside(parts: list[Part]) -> bool:
    """Or next to one, which may be a correction of it."""
    tags = [part.tag for part in parts if part.words.strip()]
    return any(ASIDE in pair and REQUEST not in pair for pair in pairwise(tags))
