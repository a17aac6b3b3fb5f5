"""Finds what a spoken name refers to, allowing for a plural, a word left out or a mishearing."""

import re
from collections.abc import Iterable, Mapping
from typing import TypeVar

from assistant.text.sounds import consonants
from assistant.text.tokens import Text, plain, squeeze

Thing = TypeVar("Thing")
_ALIKE = 85
_ENDING = re.compile(r"(?<=[a-z]{2})(ies|ie|y|es|e|s)$")


def key(name: str) -> str:
    """The same for "St. Lucia" and "saint lucia"."""
    short = {"st": "saint", "mt": "mount", "ft": "fort", "&": "and"}
    return "".join(short.get(token, token) for token in Text(plain(name)).tokens)


def similarity(one: str, other: str) -> float:
    """Of two spellings, from 0 to 100."""
    from rapidfuzz.fuzz import ratio

    return ratio(one, other)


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
        or [name for name in known if similarity(squeeze(name), sought) >= _ALIKE]
        or [name for name in known if in_part and name and set(_singulars(name)) <= words]
    )


def nearest(said: str, keys: Iterable[str]) -> str | None:
    """The key that alone is so near that no other name is likely, be it real or invented."""
    from rapidfuzz.distance.DamerauLevenshtein import distance

    spelled = key(said)
    if len(spelled) < 5 or not (spelled.isascii() and spelled.isalpha()):
        return None
    heard, found = consonants(spelled), []
    for other in set(keys):
        edits, alike = distance(spelled, other), consonants(other) == heard
        if edits <= ((len(spelled) + 1) // 4 if alike else len(spelled) // 8):
            found.append((edits - alike / 2, other))
    found.sort()
    return found[0][1] if found and (len(found) == 1 or found[0][0] < found[1][0]) else None


def choose(said: str, titled: Mapping[str, Thing]) -> Thing | None:
    """What has that title, in the singular or plural, or else one that was misheard as it."""
    by_key = {key(title): thing for title, thing in titled.items()}
    plurals = (key(title) for title in titled if same(plain(said), plain(title)))
    keys = [key(said), *plurals, key(said).removesuffix("es"), nearest(said, by_key)]
    return next((by_key[found] for found in keys if found in by_key), None)


def _singulars(name: str) -> list[str]:
    """Its words without the endings of plurals. Stems would make "baking" the same as "bake"."""
    return [_ENDING.sub("", token) for token in Text(name).tokens]
