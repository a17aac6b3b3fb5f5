"""Copies rows between SQLite databases, whatever their tables, and past any damaged pages."""

import sqlite3
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import chain
from typing import Any

MOST_PROBES = 5000
"""Row ids that are tried one by one past a damaged page. After that the steps double."""
_LAST_ID = 2**63 - 1
_UNREADABLE = (sqlite3.DatabaseError, UnicodeDecodeError)

Row = tuple[Any, ...]


def connect(address: str = ":memory:", wait_s: float = 0) -> sqlite3.Connection:
    db = sqlite3.connect(address, timeout=wait_s, isolation_level=None, uri=True)
    db.row_factory = sqlite3.Row
    return db


def is_damage(error: BaseException) -> bool:
    primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return primary_code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def tables(db: sqlite3.Connection) -> dict[str, str]:
    """Each table's name, and the statement that makes it."""
    query = "SELECT name, sql FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*'"
    return dict(map(tuple, db.execute(query)))


def extract(
    source: sqlite3.Connection, target: sqlite3.Connection, emptied: Collection[str] = ()
) -> set[str]:
    """Give an empty database the schema and every row that reads. Returns the sound tables."""
    sound = set()
    target.execute(f"PRAGMA user_version = {source.execute('PRAGMA user_version').fetchone()[0]}")
    for table in tables(source):
        if table in emptied:
            target.execute(tables(source)[table])
        elif merge(source, target, table):
            sound.add(table)
    others = "SELECT sql FROM sqlite_master WHERE type != 'table' AND sql IS NOT NULL"
    for (statement,) in source.execute(others):
        target.execute(statement)
    return sound


def merge(source: sqlite3.Connection, target: sqlite3.Connection, table: str) -> bool:
    """Add the rows whose keys the target lacks. True if the source's table is sound."""
    if table not in tables(target):
        target.execute(tables(source)[table])
    name, columns = _quoted(table), "SELECT name FROM pragma_table_info(?)"
    theirs, ours = ([row[0] for row in db.execute(columns, (table,))] for db in (source, target))
    shared = [_quoted(column) for column in theirs if column in ours]
    listed = ", ".join(shared)
    rows = _all_rows(source, name, listed)
    insert = f"INSERT OR IGNORE INTO {name} ({listed}) VALUES ({', '.join('?' * len(shared))})"
    unwritten = _readable_rows(source, name, listed) if rows is None else iter(rows)
    for row in unwritten:
        with suppress(sqlite3.IntegrityError):  # rubbish where an id should be: go on after it
            target.executemany(insert, chain([row], unwritten))
    keep_last_id(source, target, table)
    return rows is not None


def keep_last_id(source: sqlite3.Connection, target: sqlite3.Connection, table: str) -> None:
    """So that no id is given out a second time."""
    with suppress(*_UNREADABLE):
        for (last,) in source.execute("SELECT seq FROM sqlite_sequence WHERE name = ?", (table,)):
            target.execute("DELETE FROM sqlite_sequence WHERE name = ? AND seq < ?", (table, last))
            target.execute(
                "INSERT INTO sqlite_sequence SELECT ?1, ?2"
                " WHERE ?1 NOT IN (SELECT name FROM sqlite_sequence)",
                (table, last),
            )


def _all_rows(db: sqlite3.Connection, table: str, columns: str) -> list[Row] | None:
    with suppress(*_UNREADABLE):
        if db.execute(f"PRAGMA integrity_check({table})").fetchone()[0] == "ok":
            return list(map(tuple, db.execute(f"SELECT {columns} FROM {table} NOT INDEXED")))
    return None


def _readable_rows(db: sqlite3.Connection, table: str, columns: str) -> Iterator[Row]:
    """A scan ends at the first bad page, so each row is sought from the table's root."""
    query = f"SELECT rowid, {columns} FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT 1"
    wanted = failures = 0
    while wanted <= _LAST_ID:
        try:
            row = db.execute(query, (wanted,)).fetchone()
        except _UNREADABLE:
            failures += 1
            wanted += 2 ** max(0, failures - MOST_PROBES)
            continue
        if row is None:
            return
        yield tuple(row)[1:]
        failures = 0 if row[0] >= wanted else failures + 1
        wanted = max(row[0] + 1, wanted + 2 ** max(0, failures - MOST_PROBES))


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
