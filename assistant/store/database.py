"""The SQLite file: its schema, and staying usable through a bad disk.

Each transaction has a connection of its own. That makes it safe from any thread or process, and
leaves nothing stale behind when a disk turns writable again or the file is replaced. The rollback
journal, unlike a write-ahead log, lets a read-only disk be read and keeps no copy of erased rows.
"""

import logging
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from assistant.errors import StorageError
from assistant.store import files, salvage

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]
log = logging.getLogger(__name__)

BUSY_WAIT_S = files.BUSY_WAIT_S
UNTOLD_DAMAGE = "untold_damage"
"""A setting that is there from when any process mends the file until the daemon has said so."""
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
)
"""The schema's version is the number of these that have run. Add to the end; never edit one."""


class _DamagedError(sqlite3.DatabaseError):
    sqlite_errorcode = sqlite3.SQLITE_CORRUPT


class _UnwritableError(OSError):
    """The file must be mended or migrated, and cannot be, so it is read through memory."""


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.set_aside: Path | None = None
        with suppress(StorageError):  # a bad disk is reported by the first use that it spoils
            self.write(_check)

    def read(self, work: Work[T]) -> T:
        try:
            try:
                return self._mending(lambda: self._read(work))
            except _UnwritableError:
                with closing(salvage.connect()) as db:
                    self._rebuild(db)
                    return work(db)
        except (sqlite3.Error, OSError) as error:
            raise self._failure("read", error) from error

    def write(self, work: Work[T], household: bool = True) -> T:
        """Run `work` as one transaction, which is on the disk when this returns.

        Unless it changes only records, the last good copy is then brought up to date.
        """
        try:
            return self._mending(lambda: self._write(work, household))
        except (sqlite3.Error, OSError) as error:
            raise self._failure("written", error) from error

    def _failure(self, verb: str, error: Exception) -> StorageError:
        return StorageError(
            f"{self.path} cannot be {verb} ({error}); check the disk's space and permissions"
        )

    def _mending(self, action: Callable[[], T]) -> T:
        try:
            return action()
        except sqlite3.DatabaseError as error:
            if not salvage.is_damage(error):
                raise
        try:
            self._mend()
        except OSError as error:
            raise _UnwritableError(error) from error
        return action()

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        if not self.path.exists():
            raise _DamagedError("it is missing")
        with closing(files.connect(self.path)) as db:
            if not self._version(db):
                raise _DamagedError("it is empty")
            yield db

    def _read(self, work: Work[T]) -> T:
        if self._is_new():
            with closing(salvage.connect()) as db:
                self._migrate(db)
                return work(db)
        with files.locked(self.path), self._opened() as db:
            if self._version(db) == len(MIGRATIONS):
                return work(db)
        try:
            return self._write(work, True)
        except sqlite3.OperationalError as error:
            raise _UnwritableError(error) from error

    def _write(self, work: Work[T], household: bool) -> T:
        if self._is_new():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._mend()
        with files.locked(self.path), self._opened() as db:
            db.execute("PRAGMA synchronous = EXTRA")
            db.execute("PRAGMA secure_delete = ON")
            db.execute("BEGIN IMMEDIATE")
            self._migrate(db)
            result = work(db)
            db.execute("COMMIT")
            if household:
                with suppress(sqlite3.Error, OSError):  # the change itself is safe
                    db.execute("BEGIN IMMEDIATE")  # so that no older copy lands after a newer
                    files.keep_spare(self.path, db)
            return result

    def _is_new(self) -> bool:
        return not (self.path.exists() or files.spare_of(self.path).exists())

    def _version(self, db: sqlite3.Connection) -> int:
        version: int = db.execute("PRAGMA user_version").fetchone()[0]
        if version > len(MIGRATIONS):
            raise StorageError(f"{self.path} is from a newer version of the assistant; upgrade it")
        return version

    def _migrate(self, db: sqlite3.Connection) -> None:
        version = self._version(db)
        for number, statements in enumerate(MIGRATIONS[version:], version + 1):
            for statement in statements:
                db.execute(statement)
            db.execute(f"PRAGMA user_version = {number}")

    def _is_sound(self) -> bool:
        try:
            with self._opened() as db:
                _check(db)
        except sqlite3.DatabaseError as error:
            if not salvage.is_damage(error):
                raise
            return False
        return True

    def _mend(self) -> None:
        """Put a sound file in place, unless another thread or process has."""
        with files.locked(self.path, alone=True), closing(salvage.connect()) as db:
            if self._is_sound():
                return
            aside = self.path.with_name(f"{self.path.name}.damaged-{time.time_ns()}")
            lost = not self._is_new()
            self._rebuild(db)
            with files.replacing(self.path, db.serialize()):
                if lost:
                    files.set_aside(self.path, aside)
        if lost:
            self.set_aside = aside
            log.error("the database was damaged, and is rebuilt; the old one is kept as %s", aside)

    def _rebuild(self, db: sqlite3.Connection) -> None:
        """A sound table stands as it is. In a damaged one, the last good copy's rows come first."""
        self._migrate(db)
        with closing(salvage.connect()) as found, closing(salvage.connect()) as spare:
            sound = files.rescue(self.path, found)
            files.rescue(files.spare_of(self.path), spare)
            for source in (spare, found):
                with suppress(sqlite3.DatabaseError):  # what is left of its schema may not do
                    self._migrate(source)
                for table in salvage.tables(source):
                    salvage.keep_last_id(source, db, table)
                    if source is found or table not in sound:
                        with suppress(sqlite3.OperationalError):
                            salvage.merge(source, db, table)
        if not (self._is_new() or self._is_sound()):
            db.execute("REPLACE INTO settings VALUES (?, '')", (UNTOLD_DAMAGE,))


def _check(db: sqlite3.Connection) -> None:
    if db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        raise _DamagedError("it failed its integrity check")
