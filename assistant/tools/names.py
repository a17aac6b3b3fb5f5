"""Finds what a spoken name refers to, allowing for a plural or a word left out."""

from collections.abc import Iterable
from difflib import SequenceMatcher

from assistant.languages.text import Text, squeeze

_ALIKE = 0.85


def closest(said: str, names: Iterable[str], in_part: bool = True) -> list[str]:
    """The names that are the same, or else nearly so, or else that hold the words."""
    known, sought = list(names), squeeze(said)
    return (
        [name for name in known if squeeze(name) == sought]
        or [n for n in known if SequenceMatcher(None, squeeze(n), sought).ratio() >= _ALIKE]
        or [name for name in known if in_part and Text(name).holds(said)]
    )
