"""The SQLite file: its schema, and staying usable through a bad disk.

Each transaction has a connection of its own. That makes it safe from any thread or process, and
leaves nothing stale behind when a disk turns writable again or the file is replaced. The rollback
journal, unlike a write-ahead log, lets a read-only disk be read and keeps no copy of erased rows.
"""

import logging
import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from assistant.errors import StorageError

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]
log = logging.getLogger(__name__)

BUSY_WAIT_S = 3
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
)
"""The schema's version is the number of these that have run. Add to the end; never edit one."""


class _DamagedError(sqlite3.DatabaseError):
    sqlite_errorcode = sqlite3.SQLITE_CORRUPT


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.set_aside: Path | None = None
        self._mending = threading.Lock()
        with suppress(StorageError):  # a bad disk is reported by the first use that it spoils
            self.read(_check)
            self.write(lambda _: None)

    def read(self, work: Work[T]) -> T:
        return self._attempt(lambda: self._read(work), "read")

    def write(self, work: Work[T]) -> T:
        """Run `work` as one transaction, which is on the disk when this returns."""
        return self._attempt(lambda: self._write(work), "written")

    def _attempt(self, action: Callable[[], T], verb: str) -> T:
        try:
            try:
                return action()
            except sqlite3.DatabaseError as error:
                if not _is_damage(error):
                    raise
            self._move_if_damaged()
            return action()
        except (sqlite3.Error, OSError) as error:
            raise StorageError(
                f"{self.path} cannot be {verb} ({error}); check the disk's space and permissions"
            ) from error

    def _read(self, work: Work[T]) -> T:
        if self.path.exists():
            with closing(_connect(self.path)) as db:
                version = self._version(db)
                if version == len(MIGRATIONS):
                    return work(db)
            if version:
                return self._write(work)
        with closing(_connect(":memory:")) as db:
            self._migrate(db)
            return work(db)

    def _write(self, work: Work[T]) -> T:
        if not self.path.exists():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.path.touch(mode=0o660)
            self.path.chmod(0o660)  # whatever the umask: the owner's group uses the console
        with closing(_connect(self.path)) as db:
            db.execute("PRAGMA synchronous = EXTRA")
            db.execute("PRAGMA secure_delete = ON")
            db.execute("BEGIN IMMEDIATE")
            self._migrate(db)
            result = work(db)
            db.execute("COMMIT")
            return result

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

    def _move_if_damaged(self) -> None:
        with self._mending:
            try:
                self._read(_check)
            except sqlite3.DatabaseError as error:
                if not _is_damage(error):
                    raise
            else:
                return  # another thread has moved it already
            aside = self.path.with_name(f"{self.path.name}.damaged-{time.time_ns()}")
            with suppress(FileNotFoundError):
                Path(f"{self.path}-journal").rename(f"{aside}-journal")
            self.path.rename(aside)
            self.set_aside = aside
            log.error("the database was damaged; it is kept as %s, and a new one begun", aside)


def _connect(path: Path | str) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=BUSY_WAIT_S, isolation_level=None)
    db.row_factory = sqlite3.Row
    return db


def _check(db: sqlite3.Connection) -> None:
    if db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        raise _DamagedError("it failed its integrity check")


def _is_damage(error: sqlite3.DatabaseError) -> bool:
    primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return primary_code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
