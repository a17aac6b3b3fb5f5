"""Writes the index. It is run as a program, with a language's folder and the file to write."""

import json
import sqlite3
import sys
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any

import periodictable

from assistant.knowledge._index import WORDNET, wordnet
from assistant.knowledge._index.atlas import Atlas, Row
from assistant.languages import Language
from assistant.text import names
from assistant.text.sounds import consonants
from assistant.text.stems import stems

SCHEMA = """
PRAGMA journal_mode = OFF;
CREATE TABLE entry (id INTEGER PRIMARY KEY, kind, name, facts);
CREATE TABLE name (key, entry, kind, sound, weight, PRIMARY KEY (key, entry)) WITHOUT ROWID;
CREATE TABLE known (stem PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE synset (id INTEGER PRIMARY KEY, part, field, words, gloss, links);
CREATE TABLE sense (key, part, rank, synset, uses, sound, PRIMARY KEY (key, part, rank, synset))
    WITHOUT ROWID;
CREATE TABLE irregular (form, part, base, PRIMARY KEY (form, part, base)) WITHOUT ROWID;
CREATE VIRTUAL TABLE gloss USING fts5(stems, content='', detail=none, columnsize=0);
"""


def make(language: Language, file: Path) -> None:
    settings = language.data("facts")["index"]
    database = sqlite3.connect(file)
    database.executescript(SCHEMA)
    capitals = wordnet.copy(WORDNET, database) if settings["wordnet"] and WORDNET.exists() else {}
    for number, row in enumerate(chain(Atlas(language, capitals).rows(), _elements(settings))):
        facts = {topic: fact for topic, fact in row.facts.items() if fact}
        stored = json.dumps(facts, ensure_ascii=False, separators=(",", ":"))
        database.execute("INSERT INTO entry VALUES (?,?,?,?)", (number, row.kind, row.name, stored))
        for place, name in enumerate((row.name, *row.aliases)):
            if key := names.key(name):
                weight = row.weight / (4 if place else 1)
                values = key, number, row.kind, consonants(key), weight
                database.execute("INSERT OR IGNORE INTO name VALUES (?,?,?,?,?)", values)
                database.executemany("INSERT OR IGNORE INTO known VALUES (?)", zip(stems(name)))
    database.executescript(
        "CREATE INDEX name_sound ON name (sound); CREATE INDEX sense_sound ON sense (sound);"
    )
    database.close()


def _elements(settings: dict[str, Any]) -> Iterator[Row]:
    local = settings.get("elements", "")
    for element in periodictable.elements:
        if 0 < element.number <= (len(local) or element.number):
            name = local[element.number - 1] if local else element.name
            mass = f"{element.mass:.5g}"
            facts = {"symbol": element.symbol, "number": element.number, "mass": mass}
            yield Row("element", name, settings["aliases"].get(name, []), facts)
            yield Row("symbol", element.symbol, [], {"element": name})
            yield Row("number", str(element.number), [], {"element": name})


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    make(Language(folder.name, folder), Path(sys.argv[2]))
