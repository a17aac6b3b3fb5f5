"""Reads WordNet from the index: the senses of a word, and how they are linked."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from assistant.knowledge._index import Index
from assistant.text import names

# Some of WordNet's fields, from lexnames(5WN).
ACT, ANIMAL, ARTIFACT, BODY, EVENT, FOOD, GROUP, LOCATION, NATURE = 4, 5, 6, 8, 11, 13, 14, 15, 17
PERSON, PLANT, SUBSTANCE, TIME = 18, 20, 27, 28
_ENDINGS = {
    "n": "s> ses>s xes>x zes>z ches>ch shes>sh men>man ies>y",
    "v": "s> ies>y es>e es> ed>e ed> ing>e ing>",
    "a": "er> est> er>e est>e",
}
"""Those of morphy(7WN)."""
_RUDE = frozenset({"obscenity", "ethnic slur", "disparagement"})
_RUDE_GLOSS = re.compile(
    r"\b(offensive|obscene|vulgar|derogatory|disparaging) (term|name|slang|word)"
)


@dataclass(frozen=True)
class Sense:
    id: int
    part: str
    """Of speech: n, v, a or r."""
    field: int
    words: tuple[str, ...]
    gloss: str
    links: tuple[tuple[str, int, int, int], ...]
    """A sign from wninput(5WN), the other sense, and the two words' places from 1, or 0 for all."""
    word: str
    """The one that it was found by."""
    uses: int = 0
    """How often that word had this sense in a sample of text."""

    @property
    def is_named(self) -> bool:
        """Whether it is one person, place or thing, and no kind of them."""
        return any(sign == "@i" for sign, *_ in self.links)


class WordNet:
    def __init__(self, index: Index) -> None:
        self._index = index

    def senses(self, said: str, parts: str = "nvar") -> list[Sense]:
        """Of the word as it is, or else of its base form. The commonest of each part is first."""
        key = names.key(said)
        if found := self._senses(key, parts):
            return found
        for part in parts:
            listed = "SELECT base FROM irregular WHERE form = ? AND part = ?"
            bases = [base for (base,) in self._index.rows(listed, key, part)]
            rules = (rule.split(">") for rule in _ENDINGS.get(part, "").split())
            bases += [key.removesuffix(old) + new for old, new in rules if key.endswith(old)]
            found += next(filter(None, (self._senses(b, part) for b in bases if b[2:])), [])
        return found

    def misheard(self, said: str, parts: str = "nvar") -> list[Sense]:
        """Those of the one word that sounds like it, or is spelled almost alike."""
        key = self._index.misheard(said, "sense WHERE true")
        return self._senses(key, parts) if key else []

    def sense(self, number: int, key: str = "", uses: int = 0) -> Sense:
        query = "SELECT part, field, words, gloss, links FROM synset WHERE id = ?"
        ((part, field, listed, gloss, linked),) = self._index.rows(query, number)
        words = tuple(listed.split("|"))
        split = (link.split() for link in linked.split(",") if link)
        links = tuple((sign, int(to), int(a), int(b)) for sign, to, a, b in split)
        word = next((word for word in words if key and names.key(word) == key), words[0])
        return Sense(number, part, field, words, gloss, links, word, uses)

    def uses(self, word: str, part: str) -> dict[int, int]:
        """How often the word had each of its senses."""
        query = "SELECT synset, uses FROM sense WHERE key = ? AND part = ?"
        return dict(self._index.rows(query, names.key(word), part))

    def linked(self, sense: Sense, *signs: str) -> list[Sense]:
        return [self.sense(to) for sign, to, _, _ in sense.links if sign in signs]

    def kinds(self, sense: Sense) -> Iterator[Sense]:
        """All that it is a kind or an instance of."""
        for kind in self.linked(sense, "@", "@i"):
            yield kind
            yield from self.kinds(kind)

    def glossed(self, stems: Iterable[Iterable[str]], most: int) -> list[Sense]:
        """The nouns whose gloss has a stem of each group; none if there are more than `most`."""
        query = " AND ".join("(" + " OR ".join(f'"{s}"' for s in group) + ")" for group in stems)
        rows = self._index.rows("SELECT rowid FROM gloss(?) LIMIT ?", query, most + 1)
        return [self.sense(number) for (number,) in rows] if len(rows) <= most else []

    def is_rude(self, sense: Sense) -> bool:
        marked = (word for usage in self.linked(sense, ";u") for word in usage.words)
        return bool(_RUDE.intersection(marked) or _RUDE_GLOSS.search(sense.gloss))

    def is_city(self, said: str, people: int) -> bool:
        """Whether a city of that size is what the name brings to mind."""
        senses = self._senses(names.key(said), "n")
        towns = [s for s in senses if any("municipality" in k.words for k in self.kinds(s))]
        rivals = [s for s in senses if s not in towns and s.is_named and s.field != PERSON]
        if towns:
            return not rivals or senses.index(towns[0]) < senses.index(rivals[0])
        if not senses:
            return people > 60_000 or " " in said or not self._index.knows(said)
        return people > 300_000 and not rivals

    def _senses(self, key: str, parts: str) -> list[Sense]:
        query = "SELECT synset, uses, part FROM sense WHERE key = ? ORDER BY rank"
        rows = self._index.rows(query, key)
        return [self.sense(n, key, uses) for part in parts for n, uses, p in rows if p == part]
