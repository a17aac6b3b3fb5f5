"""Finds what a spoken name refers to, allowing for a plural or a word left out."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher

from assistant.text.tokens import Text, squeeze

_ALIKE = 0.85
_ENDING = re.compile(r"(?<=[a-z]{2})(ies|ie|y|es|e|s)$")


def same(said: str, name: str) -> bool:
    """But for spacing and plurals. Only this is sure enough to delete by, unasked."""
    return squeeze(said) == squeeze(name) or _singulars(said) == _singulars(name)


def closest(said: str, names: Iterable[str], in_part: bool = True) -> list[str]:
    """The names that are the same, or else that hold the words, or else that are much alike."""
    known, sought, words = list(names), squeeze(said), set(_singulars(said))
    return (
        [name for name in known if squeeze(name) == sought]
        or [name for name in known if same(said, name)]
        or [name for name in known if in_part and words and words <= set(_singulars(name))]
        or [n for n in known if SequenceMatcher(None, squeeze(n), sought).ratio() >= _ALIKE]
        or [name for name in known if in_part and name and set(_singulars(name)) <= words]
    )


def _singulars(name: str) -> list[str]:
    """Its words without the endings of plurals. Stems would make "baking" the same as "bake"."""
    return [_ENDING.sub("", token) for token in Text(name).tokens]
