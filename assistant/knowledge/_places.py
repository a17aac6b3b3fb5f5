"""Finds a place by what it was called: "Paris", "Paris, Texas", "the state of Georgia"."""

import re
from collections.abc import Collection

from assistant.knowledge._index import Entry, Index
from assistant.knowledge._wordnet import LOCATION, WordNet
from assistant.text.names import key
from assistant.text.tokens import Text

_POSSESSIVE = re.compile(r"'s$|(?<=an)s$")
"""Or a plural such as "Jamaicans"."""


def find_place(
    index: Index, said: str, kinds: Collection[str], misheard: bool = False
) -> list[Entry]:
    """The likeliest is first. A real word is not taken for a misheard name, unless it is long."""
    if misheard:
        words = said.split()
        if len(words) > 3:
            return []
        senses = WordNet(index).senses(said, "n")
        if senses:  # it may be another name for one: Persia, the Big Apple
            named = [w for s in senses if s.field == LOCATION and s.is_named for w in s.words]
            return next(filter(None, (index.entries(name, kinds) for name in named)), [])
        if len(key(said)) < 7 and all(map(index.knows, words)):
            return []
        return index.entries(said, kinds, True)
    if found := index.entries(said, kinds) or index.entries(_POSSESSIVE.sub("", said), kinds):
        return found
    for _, end in reversed(Text(said).spans[:-1]):
        for name, area in ((said[:end], said[end:]), (said[end:], said[:end])):
            if found := index.entries(name, kinds):
                area = area.strip(", ").removeprefix("in ").removeprefix("the ")
                meant = {key(area), *(key(e.name) for e in index.entries(area, ["country"]))}
                inside = ("country", "state", "region")
                if found := [
                    e for e in found if meant & {key(e.facts.get(k, "?")) or "?" for k in inside}
                ]:
                    return found
    return []
