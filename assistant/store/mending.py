"""Works out what the household stored from the database and its good copy. It writes no file."""

import json
import sqlite3
import time
from collections.abc import Collection
from contextlib import closing, suppress
from pathlib import Path

from assistant.errors import StorageError
from assistant.store import checksums, files, salvage, schema
from assistant.store.checksums import Key, Row, Rows
from assistant.store.salvage import Found

UNTOLD_DAMAGE = "untold_damage"
"""A setting that is there from when any process mends the file until the daemon has said so."""
LOST = "lost_to_damage"
"""A setting that names what could not be mended, as a JSON list."""
MOST_NAMED = 20
_NAMES = {
    "cancellations": "the cancellation of the imported event {1!r:.60}",
    "events": "the event {3!r:.60} of {4!r:.30}",
    "items": "{3!r:.60} on the list {2!r:.60}",
    "notes": "the note {2!r:.60}",
    "records": "the record of {2!r:.12}, {3!r:.80}",
    "schedule": "the {2!r:.12} named {3!r:.60}",
    "settings": "the setting {1!r:.60}",
}
"""Filled from a row's values."""


class Survey:
    """Both files as they were found, and the rows and seal that both ought to have."""

    def __init__(
        self, path: Path, mode: files.Mode, image: sqlite3.Connection | None = None
    ) -> None:
        """`image` has the rows as this process last knew them. The copy may be older."""
        self.copy_error: sqlite3.Error | None = None
        """Why the copy could not be opened, though it may be sound."""
        try:  # first, since it is written last: a writer at work cannot make it seem the newer
            self.copy = copy = salvage.examine(files.spare_of(path), mode)
        except sqlite3.Error as error:
            self.copy = copy = Found()
            self.copy_error = error
        self.main = main = salvage.examine(path, mode)
        if main.is_newer or (copy.is_newer and not main.sound):
            raise StorageError(f"{path} is from a newer version of the assistant; upgrade it")
        behind = 0 < main.generation < copy.generation
        self.damaged = behind or (not main.sound and (main.exists or copy.exists))
        self.main_is_right = main.is_current and not behind
        self.lost: list[str] = []
        if self.main_is_right and main.seal:
            self.rows, self.seal = main.rows, main.seal
        else:
            known = salvage.examine_image(image) if image and self.damaged else Found()
            best = known if known.sound and known.generation >= copy.generation else copy
            newer = best if 0 < main.generation < best.generation else main
            self._rebuild(path, newer, main if newer is best else best)
        self.copy_is_right = copy.is_current and copy.seal == self.seal and not copy.traces

    def fill(self, db: sqlite3.Connection, traces: bool) -> None:
        db.execute("DELETE FROM checksums")
        checksums.write_rows(db, self.rows)
        checksums.write_seal(db, self.seal)
        checksums.write_traces(db, self.main.traces if traces else ())

    def image(self, traces: bool = False) -> sqlite3.Connection:
        """A sound database in memory."""
        db = schema.empty(schema.latest())
        db.execute("BEGIN")
        self.fill(db, traces)
        db.execute("COMMIT")
        return db

    def content(self, traces: bool = False) -> bytes:
        with closing(self.image(traces)) as db:
            return db.serialize()

    def _rebuild(self, path: Path, newer: Found, older: Found) -> None:
        rows, self.lost = _choose(newer, older) if self.damaged else (newer.rows, [])
        if self.damaged and "traces" not in self.main.whole:
            self.lost.append("any trace that could not be read")
        elif count := self.main.spoilt_traces:
            self.lost.append(f"{count} trace{'s' * (count != 1)}")
        with closing(_migrated(rows, newer.version or older.version)) as db:
            if self.damaged:
                before = db.execute("SELECT value FROM settings WHERE key = ?", (LOST,)).fetchone()
                earlier = json.loads(before[0]) if before and files.damaged(path) else []
                marks = {UNTOLD_DAMAGE: "", LOST: json.dumps([*self.lost, *earlier])}
                db.executemany("REPLACE INTO settings VALUES (?, ?)", marks.items())
            self.rows = _all_rows(db)
            last_ids = schema.highest(older.last_ids, newer.last_ids, schema.last_ids(db))
        generation = max(newer.generation, older.generation)
        self.seal = checksums.next_seal(generation, checksums.total(self.rows), last_ids)


def scrub(aside: Path, emptied: Collection[str] = ()) -> None:
    """Leave only the household's readable rows in a damaged file: any other byte may be a trace."""
    found = salvage.examine(aside)
    rows = {key: row for key, row in found.rows.items() if key[0] not in emptied}
    with closing(_migrated(rows, found.version)) as db:
        db.execute("DELETE FROM settings WHERE key = ?", (LOST,))  # which may quote a note
        db.execute("VACUUM")
        content = db.serialize() if rows else b""
    with files.replacing(aside, content):
        files.wipe(aside)
        files.erase(files.journal_of(aside))


def _choose(newer: Found, older: Found) -> tuple[Rows, list[str]]:
    """The rows that can be trusted, and the names of those that cannot."""
    for found in (newer, older):
        if newer.seal and newer.seal.total == checksums.total(found.rows):
            return found.rows, []
    rows: Rows = {}
    names: list[str] = []
    for key in {**newer.rows, **newer.listed, **older.rows, **older.listed}:
        if row := _trusted(key, newer, older):
            rows[key] = row
        elif key in newer.rows or key in newer.listed or _stands_in(key, newer, older):
            names.append(_name(key, older.rows.get(key) or newer.rows.get(key)))
    if newer.seal and newer.seal.total == checksums.total(rows):
        return rows, []
    if len(names) > MOST_NAMED:
        names[MOST_NAMED:] = [f"{len(names) - MOST_NAMED} more"]
    if "checksums" not in newer.whole or (newer.seal and not names):
        saved = older.seal and time.strftime("%Y-%m-%d %H:%M", time.localtime(older.seal.saved_at))
        names.append(f"any change after {saved}" if saved else "whatever could not be checked")
    return rows, names


def _trusted(key: Key, newer: Found, older: Found) -> Row | None:
    """A row needs a second witness: a listed checksum, or its twin in the other file."""
    own, spare = newer.rows.get(key), older.rows.get(key)
    if own and (own == spare or own.checksum in (newer.listed.get(key), older.listed.get(key))):
        return own
    if spare and spare.checksum == newer.listed.get(key):
        return spare
    stand_in = spare if _stands_in(key, newer, older) else None
    if stand_in and stand_in.checksum == older.listed.get(key):
        return stand_in
    if "checksums" in newer.whole:
        return None
    return own or (None if "checksums" in older.whole else stand_in)  # nothing can check it


def _stands_in(key: Key, newer: Found, older: Found) -> bool:
    """Whether to take the older file's word alone. If it is stale, the row may be a deleted one."""
    up_to_date = newer.seal is not None and newer.seal == older.seal
    return up_to_date or not newer.whole & {"checksums", key[0]}


def _name(key: Key, row: Row | None) -> str:
    with suppress(KeyError, IndexError):
        return _NAMES[key[0]].format(*(row.values if row else ()))
    return f"a row of {key[0]!r:.30}"


def _migrated(rows: Rows, version: int) -> sqlite3.Connection:
    """A database in memory, at the latest version, from rows of an earlier one."""
    db = schema.empty(min(max(version, schema.FIRST_SEALED), schema.latest()))
    tables = schema.household(db)
    db.execute("BEGIN")
    for (table, _), (_, values) in rows.items():
        with suppress(sqlite3.Error, KeyError):  # rubbish that no checksum was there to catch
            db.execute(schema.insertion(table, tables[table][: len(values) - 1]), values)
    schema.migrate(db, schema.latest())
    db.execute("COMMIT")
    return db


def _all_rows(db: sqlite3.Connection) -> Rows:
    rows: Rows = {}
    for table in schema.household(db):
        rows |= checksums.checked(table, db.execute(f"SELECT rowid, * FROM {table}"))
    return rows
