"""Helps with a request whose words were misheard, as a name's so often are."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from assistant.errors import StorageError
from assistant.tools.kit import Kit
from assistant.tools.media.choosing import wish_of
from assistant.tools.media.deck import deck

_SHORTEST_CLAIMED = 8
"""In letters. "They know" and "place order" are not requests for a song."""


def guesses(kit: Kit, heard: str) -> list[str]:
    """Requests for names that sound like what was heard, to be weighed against the sound itself."""
    leads, library = kit.language.section("words")["media_leads"], deck(kit).library
    if leads and library.folders and library.path.exists():
        from assistant.media import search

        with suppress(StorageError), library.index() as index:
            said = [lead for lead in leads if re.match(rf"{lead}\b", heard, re.IGNORECASE)]
            if not (said and _is_known(kit, heard)):
                lead = said[-1] if said else leads[0]
                return [f"{lead} {name}" for name in search.guesses(index, heard, lead)]
    return []


def holds(kit: Kit, slots: Mapping[str, Any]) -> bool:
    """Whether the words surely name something in the library."""
    words, library = str(slots.get("query", "")), deck(kit).library
    if not (library.folders and library.path.exists()):
        return False
    with suppress(StorageError):
        shortest = _SHORTEST_CLAIMED if slots.get("misheard") else 1
        return len(wish_of(kit, words).name) >= shortest and _is_known(kit, words)
    return False


def _is_known(kit: Kit, words: str) -> bool:
    from assistant.media.search import SURE, search

    wish = wish_of(kit, words)
    with deck(kit).library.index() as index:
        return not wish.name or any(match.score >= SURE for match in search(index, wish))
