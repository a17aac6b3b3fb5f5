"""Finds what a spoken name refers to, allowing for a plural or a word left out."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher

from assistant.text.tokens import Text, squeeze

_ALIKE = 0.85
_ENDING = re.compile(r"(?<=[a-z]{2})(ies|ie|y|es|e|s)$")


def same(said: str, name: str) -> bool:
    """But for spacing and plurals. Only this is sure enough to delete by, unasked."""
    return squeeze(said) == squeeze(name) or _stems(said) == _stems(name)


def closest(said: str, names: Iterable[str], in_part: bool = True) -> list[str]:
    """The names that are the same, or else that hold the words, or else that are much alike."""
    known, sought, stems = list(names), squeeze(said), set(_stems(said))
    return (
        [name for name in known if squeeze(name) == sought]
        or [name for name in known if same(said, name)]
        or [name for name in known if in_part and stems and stems <= set(_stems(name))]
        or [n for n in known if SequenceMatcher(None, squeeze(n), sought).ratio() >= _ALIKE]
        or [name for name in known if in_part and name and set(_stems(name)) <= stems]
    )


def _stems(name: str) -> list[str]:
    return [_ENDING.sub("", token) for token in Text(name).tokens]
