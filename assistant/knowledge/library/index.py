"""The titles and words of a folder's texts, in an SQLite file that can always be made again."""

import hashlib
import logging
import os
import sqlite3
import threading
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from assistant.text.stems import fingerprint, stems

MOST_FOUND = 4
_SCHEMA = """
CREATE TABLE file (id INTEGER PRIMARY KEY, path BLOB UNIQUE, stamp TEXT);
CREATE VIRTUAL TABLE text USING fts5(title, stems, detail=column);
CREATE TABLE title (stems, said, file);
CREATE INDEX by_stems ON title (stems);
CREATE INDEX by_file ON title (file);
"""
_FAULTS = (sqlite3.Error, OSError, UnicodeError, TypeError)
"""The last two are what a damaged name or value raises."""
_log = logging.getLogger(__name__)


class Entry(NamedTuple):
    file: str
    stamp: str
    """Differs once the file has changed."""
    titles: list[str]
    stems: str


def file_for(folder: Path, state: Path) -> Path:
    """Each user has their own, which nobody else can read: they may not all read the same texts."""
    return state / f"library-{_digest(folder)}-{os.geteuid()}.db"


def keep_only(folders: Iterable[Path], state: Path) -> None:
    """Deletes the indexes of all other folders, whichever user made them."""
    wanted = set(map(_digest, folders))
    with suppress(OSError):
        for file in state.glob(f"library-{'[0-9a-f]' * 16}-*.db*"):
            if file.name.split("-")[1] not in wanted:
                file.unlink()


def _digest(folder: Path) -> str:
    return hashlib.sha256(os.fsencode(os.path.realpath(folder))).hexdigest()[:16]


class Index:
    """One thread changes it, inside `mending`, while any other searches it."""

    def __init__(self, file: Path | None) -> None:
        self._file, self._lock = file, threading.Lock()
        self._db: sqlite3.Connection | None = None
        self._checked = False
        with suppress(*_FAULTS):  # which `mending` will meet again
            self._open()

    def mending(self, update: Callable[[], None]) -> None:
        """Runs an update. If that fails, the file is made anew; if that does, memory is used."""
        for anew in (True, False):
            try:
                self._check()
                return update()
            except _FAULTS as error:
                _log.info("the library's index is made again: %s", error)
                self._discard(anew)
        self._open()
        return update()

    def stamps(self) -> dict[str, str]:
        with self._transaction() as db:
            rows = db.execute("SELECT path, stamp FROM file").fetchall()
        return {os.fsdecode(path): stamp for path, stamp in rows}

    def remove(self, files: Iterable[str]) -> None:
        with self._transaction() as db:
            for file in files:
                _delete(db, file)

    def add(self, entries: Iterable[Entry]) -> None:
        with self._transaction() as db:
            for file, stamp, titles, body in entries:
                _delete(db, file)  # another process may have been quicker
                values = os.fsencode(file), stamp
                row = db.execute("INSERT INTO file (path, stamp) VALUES (?,?)", values).lastrowid
                rows = [(" ".join(stems(title)), title, row) for title in titles]
                db.executemany("INSERT INTO title VALUES (?,?,?)", rows)
                words = row, " ".join(of_title for of_title, *_ in rows), body
                db.execute("INSERT INTO text (rowid, title, stems) VALUES (?,?,?)", words)

    def titled(self, name: str, misheard: bool) -> dict[str, str]:
        """Files by their titles: those with the name's stems, or else those that begin like it."""
        sought = " ".join(stems(name))
        query = "SELECT path, said FROM title JOIN file ON id = file WHERE stems "
        rows = self._files(query + "= ?", sought)
        if misheard and not rows:
            rows = self._files(query + "BETWEEN ? AND ?", sought[:2], sought[:2] + "~")
        return {str(said): file for file, said in rows}

    def search(self, words: Sequence[str]) -> list[str]:
        """A few files that have all of the words, likeliest first."""
        if not (sought := " ".join(f'"{stem}"' for word in words for stem in stems(word))):
            return []
        query = "SELECT path, bm25(text, 10, 1) FROM text(?) JOIN file ON id = text.rowid"
        return [file for file, _ in self._files(f"{query} ORDER BY 2 LIMIT ?", sought, MOST_FOUND)]

    def _files(self, query: str, *values: object) -> list[tuple[str, Any]]:
        """A damaged index finds nothing, and is checked at the next update."""
        try:
            with self._transaction() as db:
                return [(os.fsdecode(path), other) for path, other in db.execute(query, values)]
        except _FAULTS:
            self._checked = False
            return []

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with self._lock:
            if not self._db:
                raise sqlite3.ProgrammingError("it is not open")
            with self._db:
                yield self._db

    def _open(self) -> None:
        if self._file:
            self._file.parent.mkdir(parents=True, exist_ok=True)
            if not self._file.exists():
                self._file.touch(0o600)
        version = zlib.crc32(fingerprint() + _SCHEMA.encode()) >> 1
        db = sqlite3.connect(self._file or ":memory:", check_same_thread=False)
        with ExitStack() as on_failure:
            on_failure.callback(db.close)
            db.execute("PRAGMA synchronous = OFF")  # `_check` finds what a power cut leaves
            db.execute("PRAGMA secure_delete = ON")
            if db.execute("PRAGMA user_version").fetchone() != (version,):
                # This fails on an index of another version, which is then made anew.
                db.executescript(f"BEGIN; {_SCHEMA} PRAGMA user_version = {version}; COMMIT")
            on_failure.pop_all()
        self._db = db

    def _check(self) -> None:
        """Reads all of the file, once, on a connection of its own so that no search waits."""
        if not self._db:
            self._open()
        if self._file and not self._checked:
            with closing(
                sqlite3.connect(f"{self._file.absolute().as_uri()}?mode=rw", uri=True)
            ) as db:
                db.execute("INSERT INTO text (text) VALUES ('integrity-check')")
                if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                    raise sqlite3.DatabaseError("it is damaged")
            self._checked = True

    def _discard(self, anew: bool) -> None:
        with self._lock:
            if self._db:
                self._db.close()
            self._db = None
        try:
            if self._file:
                self._file.unlink()
                Path(f"{self._file}-journal").unlink(missing_ok=True)
        except OSError:  # it cannot be written, or its folder has been removed from the library
            anew = False
        self._file = self._file if anew else None


def _delete(db: sqlite3.Connection, file: str) -> None:
    gone = db.execute("DELETE FROM file WHERE path = ? RETURNING id", (os.fsencode(file),))
    rows = gone.fetchall()
    db.executemany("DELETE FROM text WHERE rowid = ?", rows)
    db.executemany("DELETE FROM title WHERE file = ?", rows)
