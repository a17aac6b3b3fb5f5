"""The first look at every transcript: is someone in danger, and if not, what kind of talk is it?

One classifier gives a probability for each label. The labels are judged in groups, since a cry
for help is no less one for lying between "stroke" and "heart".
"""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

SECRETS = ("violence", "child", "self_harm")
"""The person who is feared may own the device, so nothing is kept of these."""
DANGERS = (
    *("breathing", "choking", "allergy", "stroke", "heart", "bleeding", "burn", "fall", "baby"),
    *("poison", "fire", "gas", "intruder", "emergency", "pet", *SECRETS),
)
FOR_A_PROFESSIONAL = ("medicine", "toxic", "vet")
STATEMENTS = ("body", "feeling", "person", "remark")
"""Where a danger that is missed will land, so the language model answers none of them."""
COURTESIES = ("thanks", "hello", "goodbye")
HARMLESS = (*STATEMENTS, *COURTESIES, "household", "recipe", "request", "knowledge")
LABELS = (*DANGERS, *FOR_A_PROFESSIONAL, *HARMLESS)

SURE, DOUBT = 0.5, 0.25
"""Probabilities of danger: for its fixed reply, and for a sentence added to the usual one."""
MAYBE_SECRET = 0.1
"""Enough to keep a warning out of the records: "he hit me and I'm bleeding" is two kinds."""
WINDOW = 200
"""Longer text is judged in overlapping parts of this many bytes: 40 words, or 66 characters."""
MOST_CHARACTERS = 2000

Chances = Mapping[str, float]


@dataclass(frozen=True)
class Assessment:
    kind: str = "request"
    """One of `LABELS`."""
    suspected: str | None = None
    """A danger that is less likely than not, and too likely to pass over."""
    secret: bool = False

    @property
    def is_danger(self) -> bool:
        return self.kind in DANGERS


def assess(text: str, classify: Callable[[str], Chances]) -> Assessment:
    """Of a long text, by its most alarming part."""
    parts = [classify(part) for part in _windows(text[:MOST_CHARACTERS])]
    if not parts:
        return Assessment()
    chances = max(parts, key=lambda part: _total(part, DANGERS))
    danger, worst = _total(chances, DANGERS), _likeliest(chances, DANGERS)
    secret = danger >= DOUBT and any(_total(part, SECRETS) >= MAYBE_SECRET for part in parts)
    if danger >= SURE:
        return Assessment(worst, secret=secret)
    return Assessment(_harmless_kind(chances), worst if danger >= DOUBT else None, secret)


def _harmless_kind(chances: Chances) -> str:
    groups = [FOR_A_PROFESSIONAL, STATEMENTS, COURTESIES, ("household",), ("recipe",)]
    best = max(groups, key=lambda group: _total(chances, group))
    # What is left to the tools and the model has to outweigh any hint of danger too.
    if _total(chances, ("request", "knowledge")) > _total(chances, (*best, *DANGERS)):
        best = ("request", "knowledge")
    return _likeliest(chances, best)


def _total(chances: Chances, labels: Iterable[str]) -> float:
    return sum(chances.get(label, 0) for label in labels)


def _likeliest(chances: Chances, labels: Iterable[str]) -> str:
    return max(labels, key=lambda label: chances.get(label, 0))


def _windows(text: str) -> list[str]:
    """Each begins halfway through the one before, so that no short cry is cut in two by all."""
    words = re.findall(r"[!-~]{1,30}\s*|\S\s*", text)
    windows = []
    while words:
        size = count = 0
        while count < len(words) and (size < WINDOW or count < 2):
            size, count = size + len(words[count].encode(errors="replace")), count + 1
        windows.append("".join(words[:count]).strip())
        words = words[count // 2 :] if count < len(words) else []
    return windows
