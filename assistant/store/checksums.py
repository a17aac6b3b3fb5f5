"""Writes rows with the evidence that later shows whether they are still right.

SQLite's own check sees a broken tree, but not a changed letter. So each of the household's rows is
listed in the table `checksums`, and the one row of `seal` vouches for that list as a whole.
"""

import json
import sqlite3
import time
import zlib
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from assistant.store import schema
from assistant.store.schema import Values

Key = tuple[str, int]
"""A table and a rowid."""


class Row(NamedTuple):
    checksum: int
    values: Values
    """Its rowid, then its columns."""


Rows = dict[Key, Row]
Change = Mapping[Key, Row | None]
"""None removes the row."""


class Seal(NamedTuple):
    version: int
    """The schema's. The file's header has it too, but with no checksum."""
    generation: int
    """Rises with each change, so that it tells which of two files is the newer."""
    saved_at: float
    total: int
    """The sum of every row's checksum."""
    last_ids: dict[str, int]


def checksum(*values: object) -> int:
    """`ascii`, unlike `repr`, does not change with Python's Unicode tables."""
    return zlib.crc32(ascii(values).encode())


def checked(table: str, found: Iterable[Values]) -> Rows:
    """From the results of `SELECT rowid, *`."""
    return {(table, values[0]): Row(checksum(table, values), values) for values in found}


def total(rows: Rows) -> int:
    return sum(row.checksum for row in rows.values())


def difference(old: Rows, new: Rows) -> Change:
    return {key: new.get(key) for key in old | new if old.get(key) != new.get(key)}


def next_seal(generation: int, total: int, last_ids: dict[str, int]) -> Seal:
    return Seal(schema.latest(), generation + 1, time.time(), total, last_ids)


def read_seal(db: sqlite3.Connection) -> Seal | None:
    """None if it is damaged."""
    for body, stated in db.execute("SELECT body, checksum FROM seal").fetchall():
        if checksum(body) == stated:
            return Seal(*json.loads(body)[: len(Seal._fields)])
    return None


def write_seal(db: sqlite3.Connection, seal: Seal) -> None:
    body = json.dumps(seal)
    db.execute("REPLACE INTO seal (rowid, body, checksum) VALUES (1, ?, ?)", (body, checksum(body)))
    if schema.last_ids(db) != seal.last_ids:
        db.execute("DELETE FROM sqlite_sequence")
        db.executemany("INSERT INTO sqlite_sequence VALUES (?, ?)", seal.last_ids.items())


def write_rows(db: sqlite3.Connection, change: Change) -> None:
    for table, columns in schema.household(db).items():
        own = {key: row for key, row in change.items() if key[0] == table}
        if gone := [key for key, row in own.items() if not row]:
            db.executemany(f"DELETE FROM {table} WHERE rowid = ?2", gone)
            db.executemany("DELETE FROM checksums WHERE name = ? AND id = ?", gone)
        if kept := {key: row for key, row in own.items() if row}:
            db.executemany(schema.insertion(table, columns), (row.values for row in kept.values()))
            listed = ((*key, row.checksum) for key, row in kept.items())
            db.executemany("REPLACE INTO checksums VALUES (?, ?, ?)", listed)


def write_traces(db: sqlite3.Connection, traces: Iterable[Values]) -> None:
    """Each is an id, a time and a body. No copy holds one, so it carries its own checksum."""
    statement = (
        "INSERT INTO traces VALUES (?, ?, ?, ?) ON CONFLICT (trace_id) DO UPDATE SET"
        " started_at = excluded.started_at, body = excluded.body, checksum = excluded.checksum"
    )
    db.executemany(statement, ((*trace, checksum(*trace)) for trace in traces))
