"""Keeps the household's data in two SQLite files, and stays usable through a bad disk.

- Reads are answered from an image in memory that matched its checksums. They take no write lock.
- A change is worked out on the image. Its rows then go to the database, and after that to the good
  copy, so damage in one file never flows into the other, and a kill cuts off only one.
- Both files are checked whole on opening, by `check`, and when another process has changed one.
  Whichever is damaged or behind is then put right, from the other and from the image.
- Traces are in the database alone.

Each use of a file has a connection of its own, so nothing goes stale when a disk turns writable
again or a file is replaced. The rollback journal, unlike a write-ahead log, lets a read-only disk
be read and keeps no copy of erased rows.
"""

import logging
import os
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from assistant.errors import StorageError
from assistant.store import checksums, files, salvage, schema
from assistant.store.checksums import Change, Seal
from assistant.store.image import Image
from assistant.store.mending import LOST, UNTOLD_DAMAGE, Survey
from assistant.store.schema import Values

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]
log = logging.getLogger(__name__)

_FAILURES = (*salvage.FAILURES, OSError)


class Database:
    def __init__(self, path: Path) -> None:
        self.path, self._spare = path, files.spare_of(path)
        self.set_aside: Path | None = None
        self.copy_fault: str | None = None
        self._image: Image
        self._seen: object = None
        """The state of the files that the image stands for."""
        self._main_is_right = self._copy_is_right = False
        self._lock = threading.RLock()
        """Guards all of the above. It is taken after the folder's lock, never before."""
        self._writer: int | None = None
        """The thread that has the folder's lock."""
        with suppress(StorageError):  # a bad disk is reported by the first use that it spoils
            self.check()

    def check(self) -> None:
        """Read both files whole, and put right what can be."""
        with self._failing("read"):
            self._refresh(thorough=True)

    def read(self, work: Work[T]) -> T:
        with self._failing("read"):
            self._refresh()
            with self._lock:
                return work(self._image.db)

    def write(self, work: Work[T]) -> T:
        with self.transaction():
            return work(self._image.db)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """No other writer comes between the reads and writes of this thread within the block.

        All of its writes are on the disk when it ends, or none if it fails.
        """
        if self._writer == threading.get_ident():
            yield
            return
        with self._failing("written"), self._writing():
            with self._image.trying():
                yield
                change, last_ids = self._image.tried(), schema.last_ids(self._image.db)
            if change:
                self._save(change, last_ids)

    def read_traces(self, work: Work[T]) -> T:
        with self._failing("read"):
            self._refresh()
            if self._main_is_right:
                with suppress(*salvage.FAILURES), files.connect(self.path, "ro") as db:
                    return work(db)
                self._refresh(thorough=True)
            with closing(Survey(self.path, "ro").image(traces=True)) as db:
                return work(db)

    def write_traces(self, work: Work[T]) -> T:
        def action() -> T:
            with files.transaction(self.path) as db:
                return work(db)

        with self._failing("written"), self._writing():
            result = self._mending(action)
            self._seen = self._state()
            return result

    def export(self) -> bytes:
        """A sound database with all that this one holds. It needs no room on the disk."""
        with self._failing("read"):
            return Survey(self.path, "ro").content(traces=True)

    def restore(self, source: Path, kept: str) -> None:
        """Take the rows and traces of another database, all at once, but for the setting `kept`."""
        with self._failing("written"), self._writing():
            theirs, db = Survey(source, "ro"), self._image.db
            with closing(theirs.image()) as other, self._image.trying():
                own = db.execute("SELECT * FROM settings WHERE key = ?", (kept,)).fetchall()
                for table, columns in schema.household(other).items():
                    db.execute(f"DELETE FROM {table}")
                    rows = other.execute(f"SELECT rowid, * FROM {table}")
                    db.executemany(schema.insertion(table, columns), rows)
                db.execute(
                    "DELETE FROM settings WHERE key IN (?, ?, ?)", (kept, LOST, UNTOLD_DAMAGE)
                )
                db.executemany("INSERT INTO settings VALUES (?, ?)", own)
                change = self._image.tried()
            last_ids = schema.highest(self._image.seal.last_ids, theirs.seal.last_ids)
            self._save(change, last_ids, theirs.main.traces)

    @contextmanager
    def _failing(self, verb: str) -> Iterator[None]:
        try:
            yield
        except _FAILURES as error:
            raise StorageError(_cannot_be(verb, self.path, error)) from error

    def _state(self) -> object:
        """The seal is part of it, as two writes can fall within one tick of a file's clock."""
        stamps = files.stamp(self.path), files.stamp(self._spare)
        if not self.path.exists():
            return stamps
        with files.connect(self.path, "ro") as db:
            return stamps, salvage.attempt(lambda: checksums.read_seal(db))

    def _survey(self, mode: files.Mode) -> Survey:
        return Survey(self.path, mode, self._image.db if self._main_is_right else None)

    def _refresh(self, thorough: bool = False) -> None:
        """Bring the image up to date. It waits for a writer only if the database needs mending."""
        if self._writer == threading.get_ident():
            return
        with self._lock:
            if (state := self._state()) == self._seen and not thorough:
                return
            survey = self._survey("ro")
            if survey.main_is_right:
                self._adopt(survey, state)
                if survey.copy_is_right:
                    return
            else:
                self._seen = None  # so that `_writing` repairs it
        try:
            with self._writing(wait=not survey.main_is_right):
                pass
        except _FAILURES as error:  # it cannot be put right now, so it is read as it would be
            if survey.damaged:
                log.error(
                    "%s is damaged, and not yet mended (%s); run `assistant doctor`",
                    self.path,
                    error,
                )
            if not survey.main_is_right:
                with self._lock:
                    self._adopt(survey, state)

    def _adopt(self, survey: Survey, state: object) -> None:
        if not (self._seen and self._image.seal == survey.seal):
            self._image = Image(survey.image(), survey.seal)
        self._seen = state
        self._main_is_right, self._copy_is_right = survey.main_is_right, survey.copy_is_right
        if survey.copy_is_right:
            self.copy_fault = None

    @contextmanager
    def _writing(self, wait: bool = True) -> Iterator[None]:
        """Within it the database is sound, and the image is the same as it."""
        with files.locked(self.path, wait), self._lock:
            if not (self._main_is_right and self._copy_is_right and self._seen == self._state()):
                self._repair()
            self._writer = threading.get_ident()
            try:
                yield
            finally:
                self._writer = None

    def _mending(self, action: Callable[[], T]) -> T:
        """Damage that has come about since the last check may show only when it is written to."""
        try:
            return action()
        except salvage.FAILURES as error:
            if not (salvage.may_be_damage(error) and os.access(self.path, os.W_OK)):
                raise
        self._repair()
        return action()

    def _save(
        self, change: Change, last_ids: dict[str, int], traces: list[Values] | None = None
    ) -> None:
        def to_database() -> Seal:
            with self._image.changing(change, last_ids) as seal, files.transaction(self.path) as db:
                checksums.write_rows(db, change)
                checksums.write_seal(db, seal)
                if traces is not None:
                    db.execute("DELETE FROM traces")
                    checksums.write_traces(db, traces)
            return seal

        seal = self._mending(to_database)
        try:
            if self._copy_is_right:
                self._change_copy(change, seal)
                self._seen = self._state()
                return
        except _FAILURES as error:
            self._copy_failed(error)
        with suppress(*_FAILURES):  # the change itself is safe
            self._repair()

    def _change_copy(self, change: Change, seal: Seal) -> None:
        with files.transaction(self._spare) as db:
            checksums.write_rows(db, change)
            checksums.write_seal(db, seal)

    def _copy_failed(self, error: BaseException) -> None:
        self._copy_is_right = False
        self.copy_fault = _cannot_be("written", f"the good copy {self._spare}", error)

    def _repair(self) -> None:
        """Raises if the database cannot be put right. For the copy, it sets `copy_fault`."""
        survey = self._survey("rw")
        if survey.damaged or not survey.main.exists:
            self._replace_database(survey)
        elif not survey.main_is_right:
            with files.transaction(self.path) as db:
                schema.migrate(db, schema.latest())
                survey.fill(db, traces=True)
        survey.main_is_right = True
        try:
            if not survey.copy_is_right:
                self._renew_copy(survey)
        except _FAILURES as error:
            self._copy_failed(error)
        self._adopt(survey, self._state())

    def _replace_database(self, survey: Survey) -> None:
        if survey.damaged and survey.copy_error:  # it may hold what the database has lost
            raise survey.copy_error
        with files.replacing(self.path, survey.content(traces=True)):
            if survey.lost and survey.copy.rows and not survey.copy.sound:
                files.set_aside(self._spare, self.path)
            if survey.damaged:
                self.set_aside = files.set_aside(self.path, self.path)
            files.erase(files.journal_of(self.path))
        if survey.damaged:
            log.error(
                "the database was damaged, and is rebuilt%s; the old one is kept as %s",
                ", but for what `assistant doctor` names" * bool(survey.lost),
                self.set_aside,
            )

    def _renew_copy(self, survey: Survey) -> None:
        """One that is only behind gets just the rows that it lacks."""
        copy = survey.copy
        if copy.is_current and not copy.traces:
            with suppress(*_FAILURES):
                self._change_copy(checksums.difference(copy.rows, survey.rows), survey.seal)
                survey.copy_is_right = True
                return
        notes = (key for key in copy.rows if key[0] == "notes")
        if not survey.damaged and any(copy.rows[key] != survey.rows.get(key) for key in notes):
            with suppress(PermissionError):
                files.wipe(self._spare)  # better no copy than one that could bring a note back
        with files.replacing(self._spare, survey.content()):
            files.erase(files.journal_of(self._spare))
        survey.copy_is_right = True
        if copy.exists and not copy.sound:
            log.warning("the good copy of the database was damaged, and is made anew")


def _cannot_be(verb: str, what: object, error: BaseException) -> str:
    return f"{what} cannot be {verb} ({error}); check the disk's space and permissions"
