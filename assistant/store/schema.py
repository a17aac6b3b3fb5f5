"""The database's tables, at each of its versions."""

import sqlite3
from typing import Any

Values = tuple[Any, ...]

MIGRATIONS = (
    (
        "CREATE TABLE traces (trace_id TEXT PRIMARY KEY, started_at REAL NOT NULL, body TEXT)",
        "CREATE INDEX traces_by_time ON traces (started_at)",
        "CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
        "CREATE TABLE items (id INTEGER PRIMARY KEY, list TEXT NOT NULL, item TEXT NOT NULL,"
        " UNIQUE (list, item))",
        "CREATE TABLE schedule (id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL,"
        " name TEXT NOT NULL, due_at REAL NOT NULL, seconds REAL, boot TEXT, due_uptime REAL,"
        " paused_left REAL, minute_of_day INTEGER, weekdays TEXT NOT NULL)",
    ),
    (
        "ALTER TABLE schedule ADD COLUMN rule TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE schedule ADD COLUMN skips TEXT NOT NULL DEFAULT ''",
    ),
    (
        "CREATE TABLE events (id INTEGER PRIMARY KEY AUTOINCREMENT, uid TEXT NOT NULL,"
        " title TEXT NOT NULL, start TEXT NOT NULL, seconds INTEGER NOT NULL, zone TEXT NOT NULL,"
        " rule TEXT NOT NULL, skips TEXT NOT NULL, replaces TEXT NOT NULL, place TEXT NOT NULL,"
        " source TEXT NOT NULL)",
        "CREATE TABLE notes (id INTEGER PRIMARY KEY AUTOINCREMENT, text TEXT NOT NULL,"
        " at REAL NOT NULL, meaning BLOB NOT NULL)",
        "ALTER TABLE schedule ADD COLUMN saved_at REAL",
        "ALTER TABLE schedule ADD COLUMN utc_offset REAL",
    ),
    (
        "CREATE TABLE checksums (name TEXT NOT NULL, id INTEGER NOT NULL,"
        " checksum INTEGER NOT NULL, PRIMARY KEY (name, id)) WITHOUT ROWID",
        "CREATE TABLE seal (body TEXT NOT NULL, checksum INTEGER NOT NULL)",
        "ALTER TABLE traces ADD COLUMN checksum INTEGER",
    ),
    (
        "CREATE TABLE records (id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL,"
        " body TEXT NOT NULL)",
        "ALTER TABLE schedule ADD COLUMN who TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE schedule ADD COLUMN off TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE schedule ADD COLUMN tie TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE events ADD COLUMN description TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE events ADD COLUMN alerts TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE events ADD COLUMN calendar TEXT NOT NULL DEFAULT ''",
        "CREATE TABLE cancellations (uid TEXT NOT NULL, day TEXT NOT NULL, source TEXT NOT NULL)",
    ),
)
"""The schema's version is the number of these that have run. Add to the end; never edit one.

A new table or column is checksummed, copied and backed up with no further code. A table must not
be `WITHOUT ROWID`, since a row is known by its rowid.
"""
FIRST_SEALED = 4
"""The first version with checksums. Up to it, migrations only added tables and last columns."""


def connect(address: str = ":memory:", wait_s: float = 0) -> sqlite3.Connection:
    return sqlite3.connect(
        address, timeout=wait_s, isolation_level=None, check_same_thread=False, uri=True
    )


def latest() -> int:
    return len(MIGRATIONS)


def empty(version: int) -> sqlite3.Connection:
    """A database in memory."""
    db = connect()
    migrate(db, version)
    return db


def migrate(db: sqlite3.Connection, version: int) -> None:
    for statements in MIGRATIONS[db.execute("PRAGMA user_version").fetchone()[0] : version]:
        for statement in statements:
            db.execute(statement)
    db.execute(f"PRAGMA user_version = {version}")


def definitions(db: sqlite3.Connection) -> set[Values]:
    return set(db.execute("SELECT type, name, tbl_name, sql FROM sqlite_master"))


def household(db: sqlite3.Connection) -> dict[str, list[str]]:
    """The columns of each table that holds the household's data: all but traces and checksums."""
    query = (
        "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
        " WHERE t.type = 'table' AND t.name NOT GLOB 'sqlite_*'"
        " AND t.name NOT IN ('traces', 'checksums', 'seal') ORDER BY t.name, c.cid"
    )
    tables: dict[str, list[str]] = {}
    for table, column in db.execute(query):
        tables.setdefault(table, []).append(column)
    return tables


def insertion(table: str, columns: list[str]) -> str:
    """The statement that stores a rowid and these columns."""
    names = ", ".join(f'"{column}"' for column in columns)
    return f"REPLACE INTO {table} (rowid, {names}) VALUES (?{', ?' * len(columns)})"


def last_ids(db: sqlite3.Connection) -> dict[str, int]:
    """The highest id that each table has given out, and so must not give again."""
    query = (
        "SELECT name, seq FROM sqlite_sequence WHERE typeof(name) || typeof(seq) = 'textinteger'"
    )
    return dict(map(tuple, db.execute(query)))


def highest(*known: dict[str, int]) -> dict[str, int]:
    """For each table, the highest of several `last_ids`."""
    return {table: max(ids.get(table, 0) for ids in known) for some in known for table in some}
