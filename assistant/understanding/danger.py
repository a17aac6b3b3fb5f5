"""The first look at every transcript: is someone in danger, and if not, what kind of talk is it?

A classifier gives a probability for each label. The labels are judged in groups, since a cry
for help is no less one for lying between "stroke" and "heart".
"""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from assistant.text.tagging import ONLY_AT_HOME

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
_OPEN = ("request", "knowledge")
HARMLESS = (*STATEMENTS, *COURTESIES, *ONLY_AT_HOME, *_OPEN)
LABELS = (*DANGERS, *FOR_A_PROFESSIONAL, *HARMLESS)

SURE, DOUBT = 0.5, 0.3
"""Probabilities of danger: for its fixed reply, and for a sentence added to the usual one."""
MAYBE_SECRET = 0.15
"""Enough to keep a warning out of the records: "he hit me and I'm bleeding" is two kinds."""
KNOWN_KIND = 0.3
"""With a smaller share of the danger, a kind's first aid is too likely to be the wrong one."""
OPEN_ENOUGH = 0.6
"""How likely a mere request or general question must be, for the language model to get it."""
PLAIN = 0.85
"""How likely a harmless kind must be to overrule a tool that was only guessed at, and a danger to
be believed of faint talk on one hearing."""
WINDOW = 200
"""Longer text is judged in overlapping parts of this many bytes: 40 words, or 66 characters."""
LONG = 140
"""No danger among the examples has more bytes, so longer text is judged clause by clause."""
_CLAUSE_END = re.compile(r"[,.;?!。]| (?:and|but|so|because) ")
MOST_CHARACTERS = 2000

TRUST = 0.6
"""The weight of each of two classifiers. They learnt from the same examples, so it is under 1."""

Chances = Mapping[str, float]
Classify = Callable[[str], Chances]


@dataclass(frozen=True)
class Assessment:
    kind: str = "request"
    """One of `LABELS`."""
    suspected: str | None = None
    """A danger that is less likely than not, and too likely to pass over."""
    secret: bool = False
    plain: bool = False
    """There is little doubt of the danger, or of a harmless `kind`."""

    @property
    def is_danger(self) -> bool:
        return self.kind in DANGERS


def together(first: Classify, second: Classify) -> Classify:
    """An encoder knows what words mean, and a count of words forgets none. They err differently."""

    def classify(text: str) -> Chances:
        a, b = first(text), second(text)
        joint = {label: (a[label] * b[label]) ** TRUST for label in a}
        total = sum(joint.values())
        return {label: chance / total for label, chance in joint.items()}

    return classify


def assess(text: str, classify: Classify) -> Assessment:
    """Of a long text, by its most alarming part."""
    text = text[:MOST_CHARACTERS]
    clauses = _CLAUSE_END.split(text) if len(text.encode(errors="replace")) > LONG else [text]
    parts = [classify(part) for clause in clauses for part in _windows(clause)]
    if not parts:
        return Assessment()
    chances = max(parts, key=lambda part: _total(part, DANGERS))
    danger, worst = _total(chances, DANGERS), _likeliest(chances, DANGERS)
    worst = worst if chances.get(worst, 0) >= KNOWN_KIND * danger else "emergency"
    hinted = any(_total(part, SECRETS) >= MAYBE_SECRET for part in parts)
    secret = danger >= DOUBT and (hinted or worst in SECRETS)
    if danger >= SURE:
        return Assessment(worst, secret=secret, plain=danger >= PLAIN)
    groups = [FOR_A_PROFESSIONAL, STATEMENTS, COURTESIES, *zip(ONLY_AT_HOME)]
    group = max(groups, key=lambda labels: _total(chances, labels))
    group = _OPEN if _total(chances, _OPEN) >= OPEN_ENOUGH else group
    suspected, plain = worst if danger >= DOUBT else None, _total(chances, group) >= PLAIN
    return Assessment(_likeliest(chances, group), suspected, secret, plain)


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
