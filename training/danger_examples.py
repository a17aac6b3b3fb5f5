"""The danger check's examples, and the variations that each pass over them is shown."""

from collections import defaultdict
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from anyascii import anyascii

from assistant.languages import labelled, load_language
from assistant.nodes.encoder import LANGUAGES
from assistant.text.tagging import NO_TOOL, unmarked
from assistant.understanding.danger import DANGERS, FOR_A_PROFESSIONAL, HARMLESS, STATEMENTS

MISHEARD, JOINED, OF_THE_TOOLS = 0.25, 0.12, 0.35
"""Shares of a pass: given a recogniser's error, joined to other words, taken of the requests."""
ASKING = ("request", "household", "knowledge")
TALK = (*FOR_A_PROFESSIONAL, *HARMLESS)
"""What an example of the request model may be taken for: a tool's, and any other."""
CUT_SHORT = 0.2
"""Every pause gives a transcript, and half of a harmless sentence is no cry for help."""
DICTATED = 0.08
DICTATING = {
    "en": [
        *("add {} to the shopping list", "put {} on my list", "make a note that {}"),
        *("remind me in an hour that {}", "remind me at six {}", "remember that {}"),
    ],
    "zh-CN": ["把{}加到购物清单", "记一下{}", "记住{}", "一小时后提醒我{}", "六点提醒我{}"],
}
"""A danger is no less one for standing where a tool takes any words."""


class Example(NamedTuple):
    language: str
    text: str
    labels: tuple[str, ...]
    """Any of them is right."""


def read(held_out: str = "") -> list[Example]:
    """All but those in the files of that name. The request model's are all harmless."""
    found: list[Example] = []
    for code in LANGUAGES:
        language = load_language(code)
        files = [file for file in language.folder.glob("danger/*.yaml") if file.stem != held_out]
        for label, texts in labelled(sorted(files)).items():
            found += (Example(code, text, (label,)) for text in texts)
        for label, texts in language.examples().items():
            right = TALK if label in NO_TOOL else ASKING
            found += (Example(code, unmarked(text), right) for text in texts)
    return found


def varied(examples: list[Example], random: Random) -> Iterator[Example]:
    """One pass. A danger stays one beside any harmless words, and two harmless things make none."""
    harmless, alike = defaultdict(list), defaultdict(list)
    for example in examples:
        if set(example.labels) <= set(HARMLESS):
            harmless[example.language].append(example.text)
        for letter in filter(_is_character, example.text):
            alike[anyascii(letter)].append(letter)
    for language, text, labels in examples:
        if labels in (ASKING, TALK) and random.random() > OF_THE_TOOLS:
            continue
        if labels[0] in HARMLESS and random.random() < CUT_SHORT:
            yield Example(language, _fragment(text, random), HARMLESS)
        if random.random() < MISHEARD:
            text = _misheard(text, alike, random)
        if random.random() < JOINED and labels[0] in (*DANGERS, *HARMLESS):
            parts = [text, random.choice(harmless[language])]
            text, labels = " ".join(random.sample(parts, 2)), _joined(labels)
        elif random.random() < DICTATED and labels[0] in (*DANGERS, *STATEMENTS):
            text = random.choice(DICTATING[language]).format(text)
            labels = labels if labels[0] in DANGERS else ("request",)
        yield Example(language, text, labels)


def _joined(labels: tuple[str, ...]) -> tuple[str, ...]:
    return labels if labels[0] in DANGERS else HARMLESS


def _fragment(text: str, random: Random) -> str:
    """Its first few words, as before a pause, or its last, as in a bare answer."""
    parts, gap = (text.split(), " ") if text.isascii() else (list(text), "")
    count = random.randint(1, 4)
    return gap.join(random.choice([parts[:count], parts[-count:]]))


def _misheard(text: str, alike: dict[str, list[str]], random: Random) -> str:
    """A character becomes one that sounds the same; a word of a long sentence is lost."""
    if places := [at for at, letter in enumerate(text) if _is_character(letter)]:
        at = random.choice(places)
        swap = random.choice(alike[anyascii(text[at])]) if len(places) > 5 else text[at]
        return text[:at] + swap + text[at + 1 :]
    words = text.split()
    if len(words) > 6:
        del words[random.randrange(len(words))]
    return " ".join(words)


def _is_character(letter: str) -> bool:
    return "\u4e00" <= letter <= "\u9fff"
