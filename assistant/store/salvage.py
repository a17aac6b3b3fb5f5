"""Reads all that one file holds, past any damage, and judges whether it is sound."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from assistant.store import checksums, files, schema
from assistant.store.checksums import Key, Rows, Seal
from assistant.store.schema import Values

T = TypeVar("T")

MOST_PROBES = 5000
"""Row ids that are tried one by one past a damaged page. After that the steps double."""
FAILURES = (sqlite3.Error, UnicodeDecodeError, MemoryError)
"""A flipped bit can also spoil the text of SQLite's error, or make a value seem enormous."""
_NOT_DAMAGE = (
    *(sqlite3.SQLITE_BUSY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR),
    *(sqlite3.SQLITE_PERM, sqlite3.SQLITE_LOCKED),
)
_LAST_ID = 2**63 - 1
_HEADER_BYTES, _PAGE_COUNT = 100, slice(28, 32)
_WRITE_FORMAT = 18
"""A byte of the header. Above 2 it makes the file read-only, and SQLite's check passes it."""


@dataclass
class Found:
    exists: bool = True
    sound: bool = False
    """It passes SQLite's check, has its version's tables, and matches all of its checksums."""
    version: int = 0
    seal: Seal | None = None
    rows: Rows = field(default_factory=dict)
    """Each with the checksum of what it holds now."""
    listed: dict[Key, int] = field(default_factory=dict)
    """The checksum that each row ought to have."""
    whole: set[str] = field(default_factory=set)
    """The tables whose trees are unbroken, so that every row of theirs was read."""
    last_ids: dict[str, int] = field(default_factory=dict)
    traces: list[Values] = field(default_factory=list)
    spoilt_traces: int = 0

    @property
    def generation(self) -> int:
        return self.seal.generation if self.seal else 0

    @property
    def is_newer(self) -> bool:
        return self.version > schema.latest()

    @property
    def is_current(self) -> bool:
        """Sound, and in no need of a migration."""
        return self.sound and self.version == schema.latest()


def may_be_damage(error: BaseException) -> bool:
    """False for a full disk, a lock or a permission, which say nothing of what the file holds."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF not in _NOT_DAMAGE


def attempt(action: Callable[[], T]) -> T | None:
    """None if damage stops it."""
    try:
        return action()
    except FAILURES as error:
        if not may_be_damage(error):
            raise
        return None


def examine(path: Path, mode: files.Mode = "ro") -> Found:
    """Only with `rw` is a write that was cut off undone, without which the file does not read."""
    if not path.exists():
        return Found(exists=False)
    with files.connect(path, mode) as db:
        db.execute("BEGIN")
        stated = attempt(lambda: db.execute("PRAGMA user_version").fetchone()[0]) or 0
        if attempt(lambda: _is_intact(db)):
            return _judge(db, stated, intact=True)
    with closing(_with_new_header(path)) as db:
        return _judge(db, stated, intact=False)


def examine_image(image: sqlite3.Connection) -> Found:
    with closing(schema.connect()) as db:
        image.backup(db)
        return _judge(db, schema.latest(), intact=True)


def _with_new_header(path: Path) -> sqlite3.Connection:
    """The file in memory, where neither its header nor its length keeps the rest from reading."""
    with closing(schema.empty(1)) as model:
        content = bytearray(model.serialize()[:_HEADER_BYTES])
    content[_PAGE_COUNT] = bytes(4)  # which makes SQLite go by the length
    with suppress(OSError):  # a card's bad block
        content += path.read_bytes()[_HEADER_BYTES:]
    db = schema.connect()
    db.deserialize(content)
    db.execute("PRAGMA writable_schema = ON")  # passes over a table whose definition is spoilt
    return db


def _judge(db: sqlite3.Connection, stated: int, intact: bool) -> Found:
    """`stated` is the version in the header, where one flipped bit could make it seem newer."""
    seal = attempt(lambda: checksums.read_seal(db))
    flipped = seal and (stated ^ seal.version).bit_count() == 1
    found = Found(version=seal.version if seal and (flipped or stated < 1) else stated)
    if not found.is_newer:
        found.seal = seal
        _read(db, found, intact)
        found.sound = intact and stated == found.version > 0 and _is_right(db, found)
    return found


def _is_intact(db: sqlite3.Connection) -> bool:
    passes = db.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
    return passes and db.serialize()[_WRITE_FORMAT] <= 2


def _read(db: sqlite3.Connection, found: Found, intact: bool) -> None:
    def scan(table: str, columns: str) -> list[Values] | None:
        check = f"PRAGMA integrity_check({table})"
        if not (intact or db.execute(check).fetchall() == [("ok",)]):
            return None
        rows = db.execute(f"SELECT {columns} FROM {table} NOT INDEXED").fetchall()
        found.whole.add(table)
        return rows

    def rows_of(table: str) -> list[Values]:
        rows = attempt(lambda: scan(table, "rowid, *"))
        return list(dict.fromkeys(_readable_rows(db, table))) if rows is None else rows

    with closing(schema.empty(max(found.version, schema.FIRST_SEALED))) as model:
        for table in schema.household(model):
            found.rows |= checksums.checked(table, rows_of(table))
    listed = attempt(lambda: scan("checksums", "name, id, checksum")) or []
    found.listed = {(table, rowid): checksum for table, rowid, checksum in listed}
    unsealed = 0 < found.version < schema.FIRST_SEALED and not found.seal
    if unsealed:
        found.listed = {k: row.checksum for k, row in found.rows.items() if k[0] in found.whole}
    found.last_ids = (
        found.seal.last_ids if found.seal else attempt(lambda: schema.last_ids(db)) or {}
    )
    for values in rows_of("traces"):
        trace, stated = values[1:4], values[4:]
        readable = tuple(map(type, trace)) == (str, float, str)
        if readable and (unsealed or stated == (checksums.checksum(*trace),)):
            found.traces.append(trace)
        else:
            found.spoilt_traces += 1


def _is_right(db: sqlite3.Connection, found: Found) -> bool:
    with closing(schema.empty(found.version)) as model:
        if not schema.definitions(model) <= (attempt(lambda: schema.definitions(db)) or set()):
            return False
    sealed = found.seal and found.seal.total == checksums.total(found.rows)
    return (
        bool(sealed or found.version < schema.FIRST_SEALED)
        and found.listed == {key: row.checksum for key, row in found.rows.items()}
        and not found.spoilt_traces
    )


def _readable_rows(db: sqlite3.Connection, table: str) -> Iterator[Values]:
    """A scan ends at the first bad page, and a search at a wrong rowid, so it does both."""
    db.text_factory = lambda text: text.decode(errors="replace")
    if not attempt(lambda: db.execute(f"SELECT rowid FROM {table} LIMIT 0")):
        return
    scanned: list[Values] = []
    attempt(lambda: scanned.extend(db.execute(f"SELECT rowid, * FROM {table} NOT INDEXED")))
    yield from scanned
    query = f"SELECT rowid, * FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT 1"
    wanted = failures = 0

    def seek() -> list[Values]:
        return db.execute(query, (wanted,)).fetchall()

    while wanted <= _LAST_ID:
        rows = attempt(seek)
        if rows == []:
            return
        yield from rows or ()
        failures = 0 if rows and rows[0][0] >= wanted else failures + 1
        wanted = max(rows[0][0] + 1 if rows else 0, wanted + 2 ** max(0, failures - MOST_PROBES))
