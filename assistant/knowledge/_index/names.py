"""One spelling for a name, and which name was meant by one misheard."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from assistant.text.stems import stems
from assistant.text.tokens import Text, plain

Thing = TypeVar("Thing")
NEAR = "(sound = ? OR key BETWEEN ? AND ? AND abs(length(key) - ?) < 3)"
"""SQL for the names that are worth comparing; `near` gives its values."""


def key(name: str) -> str:
    """The same for "St. Lucia" and "saint lucia"."""
    short = {"st": "saint", "mt": "mount", "ft": "fort", "&": "and"}
    return "".join(short.get(token, token) for token in Text(plain(name)).tokens)


def sound(spelled: str) -> str:
    """The consonants that are heard. Only Latin letters have any."""
    from jellyfish import metaphone

    return metaphone(spelled) if spelled.isascii() and spelled.isalpha() else spelled


def near(said: str) -> tuple[str, str, str, int]:
    spelled = key(said)
    return sound(spelled), spelled[:3], spelled[:3] + "~", len(spelled)


def nearest(said: str, rows: Iterable[tuple[str]]) -> str | None:
    """The key that alone is so near that no other name is likely, be it real or invented."""
    from jellyfish import damerau_levenshtein_distance as distance

    spelled = key(said)
    if len(spelled) < 5 or not (spelled.isascii() and spelled.isalpha()):
        return None
    heard, found = sound(spelled), []
    for (other,) in set(rows):
        edits, alike = distance(spelled, other), sound(other) == heard
        if edits <= ((len(spelled) + 1) // 4 if alike else len(spelled) // 8):
            found.append((edits - alike / 2, other))
    found.sort()
    return found[0][1] if found and (len(found) == 1 or found[0][0] < found[1][0]) else None


def choose(said: str, titled: Mapping[str, Thing]) -> Thing | None:
    """What has that title, in the singular or plural, or else one that was misheard as it."""
    sought = _singular(said)
    same = (thing for title, thing in titled.items() if _singular(title) == sought)
    by_key = {key(title): thing for title, thing in titled.items()}
    return (
        by_key.get(key(said)) or next(same, None) or by_key.get(nearest(said, zip(by_key)) or "?")
    )


def _singular(title: str) -> tuple[list[str], list[str]]:
    """By stems alone, "animals" would be "Animation"."""
    return stems(title), [token.rstrip("eisy") for token in Text(plain(title)).tokens]
