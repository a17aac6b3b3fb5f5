"""Copies WordNet's files, whose format is in wndb(5WN), into the index."""

import re
import sqlite3
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from assistant.text import names
from assistant.text.sounds import consonants
from assistant.text.stems import stem, stems

PARTS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
LINKS = frozenset({"@", "@i", "!", "&", "^", "#p", ";u"})
"""Is a kind of, is one, is opposite to, is similar to, see also, is part of, is used as."""
_SENSE_KEY_PARTS = " nvara"

_key, _stems = cache(names.key), cache(stems)


def copy(folder: Path, database: sqlite3.Connection) -> dict[str, str]:
    """Returns the capital of each place that WordNet gives one."""
    capitals, known = {}, set()
    uses = {}
    for sense, rank, count in map(str.split, _lines(folder / "cntlist.rev")):
        word, _, kind = sense.partition("%")
        uses[word, _SENSE_KEY_PARTS[int(kind[0])], int(rank)] = int(count)
    for part, name in PARTS.items():
        for line in _lines(folder / f"data.{name}"):
            head, _, gloss = line.partition(" | ")
            offset, field, _, count, *rest = head.split()
            size, number = 2 * int(count, 16), _number(part, offset)
            words = [re.sub(r"\(\w+\)$", "", word).replace("_", " ") for word in rest[:size:2]]
            pointers = rest[size + 1 : size + 1 + 4 * int(rest[size])]
            links = ",".join(
                f"{sign} {_number(to, at)} {int(ends[:2], 16)} {int(ends[2:], 16)}"
                for sign, at, to, ends in zip(*[iter(pointers)] * 4, strict=True)
                if sign in LINKS
            )
            gloss = re.sub(r'[;:,]? *(?:e\.g\.,? *)?(?<=[;:,] )".*', "", gloss).strip("; \n")
            values = number, part, int(field), "|".join(words), gloss, links
            database.execute("INSERT INTO synset VALUES (?,?,?,?,?,?)", values)
            glossed = {s for word in gloss.split() for s in _stems(word)}
            known |= glossed | {s for word in words for bit in word.split() for s in _stems(bit)}
            if part == "n":
                database.execute(
                    "INSERT INTO gloss (rowid, stems) VALUES (?,?)", (number, " ".join(glossed))
                )
            for word in words:
                if word.startswith("capital of "):
                    capitals[word.removeprefix("capital of ")] = words[0]
        for word, _, count, *rest in map(str.split, _lines(folder / f"index.{name}")):
            key = _key(word.replace("_", " "))
            for place, offset in enumerate(rest[-int(count) :], 1):
                used = uses.get((word, part, place), 0)
                sense_values = key, part, place, _number(part, offset), used, consonants(key)
                database.execute("INSERT OR IGNORE INTO sense VALUES (?,?,?,?,?,?)", sense_values)
        for form, *bases in map(str.split, _lines(folder / f"{name}.exc")):
            known.add(stem(form))
            rows = [(_key(form), part, _key(base)) for base in bases]
            database.executemany("INSERT OR IGNORE INTO irregular VALUES (?,?,?)", rows)
    database.executemany("INSERT INTO known VALUES (?)", zip(sorted(known)))
    return capitals


def _number(part: str, offset: str) -> int:
    return int(offset) * 4 + "nvar".index(part.replace("s", "a"))


def _lines(file: Path) -> Iterator[str]:
    """But for the licence, which is indented."""
    with file.open(encoding="latin-1") as lines:
        yield from (line for line in lines if not line.startswith(" "))
