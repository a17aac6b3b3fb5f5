"""The titles and passages of a folder's texts, in an SQLite file that can always be made again."""

import hashlib
import logging
import os
import sqlite3
import threading
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from assistant.ports import Samples
from assistant.text.stems import fingerprint, stems

MOST_FOUND = 4
_CANDIDATES = 20
"""Passages that each way of searching puts forward."""
_SCALE = 400
"""A unit vector's numbers seldom pass 0.3, so this fits them into bytes."""
NEAR = 0.25
"""The least cosine at which any passage may bear on a question."""
_SCHEMA = """
CREATE TABLE file (id INTEGER PRIMARY KEY, path BLOB UNIQUE, stamp TEXT);
CREATE TABLE passage (id INTEGER PRIMARY KEY, file, text);
CREATE INDEX in_file ON passage (file);
CREATE TABLE meaning (passage INTEGER PRIMARY KEY, vector);
CREATE VIRTUAL TABLE text USING fts5(stems);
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
    passages: list[str]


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
        stemmed = [(e, [" ".join(stems(text)) for text in e.passages]) for e in entries]
        with self._transaction() as db:
            for (file, stamp, titles, texts), words in stemmed:
                _delete(db, file)  # another process may have been quicker
                values = os.fsencode(file), stamp
                row = db.execute("INSERT INTO file (path, stamp) VALUES (?,?)", values).lastrowid
                rows = [(" ".join(stems(title)), title, row) for title in titles]
                db.executemany("INSERT INTO title VALUES (?,?,?)", rows)
                for text, its_words in zip(texts, words, strict=True):
                    at = db.execute("INSERT INTO passage VALUES (NULL,?,?)", (row, text)).lastrowid
                    db.execute("INSERT INTO text (rowid, stems) VALUES (?,?)", (at, its_words))

    def embed(self, embed: Callable[[Sequence[str]], Samples], most: int) -> bool:
        """Gives vectors to so many of the passages that lack one. False if none did."""
        lacking = "SELECT id, text FROM passage WHERE id NOT IN (SELECT passage FROM meaning)"
        with self._transaction() as db:
            rows = db.execute(f"{lacking} LIMIT ?", (most,)).fetchall()
        if not rows:
            return False
        vectors = (embed([text for _, text in rows]) * _SCALE).round().clip(-127, 127)
        new = [(v.tobytes(), *row) for v, row in zip(vectors.astype(np.int8), rows, strict=True)]
        with self._transaction() as db:  # another process may have changed them meanwhile
            unchanged = "SELECT id, ? FROM passage WHERE id = ? AND text = ?"
            db.executemany(f"INSERT OR REPLACE INTO meaning {unchanged}", new)
        return True

    def titled(self, name: str, misheard: bool) -> dict[str, str]:
        """Files by their titles: those with the name's stems, or else those that begin like it."""
        sought = " ".join(stems(name))
        query = "SELECT path, said FROM title JOIN file ON id = file WHERE stems "
        rows = self._files(query + "= ?", sought)
        if misheard and not rows:
            rows = self._files(query + "BETWEEN ? AND ?", sought[:2], sought[:2] + "~")
        return {str(said): file for file, said in rows}

    def search(self, words: Sequence[str]) -> list[str]:
        """A few files that have all of the words in one passage, likeliest first."""
        found = self._passages(self._by_words(words, "AND"))
        return list(dict.fromkeys(file for file, _ in found))[:MOST_FOUND]

    def nearest(self, words: Sequence[str], vector: Samples, most: int) -> list[tuple[str, str]]:
        """Files and passages. A high place by words or by meaning counts, and both count most."""
        by_meaning = self._by_meaning(vector)
        lists = [self._by_words(words, "OR" if by_meaning else "AND"), by_meaning]
        scores: dict[int, float] = defaultdict(float)
        for place, passage in (pair for found in lists for pair in enumerate(found)):
            scores[passage] += 1 / (3 + place)
        return self._passages(sorted(scores, key=lambda passage: -scores[passage])[:most])

    def _by_words(self, words: Sequence[str], joined_by: str) -> list[int]:
        sought = f" {joined_by} ".join(f'"{stem}"' for word in words for stem in stems(word))
        query = "SELECT rowid FROM text(?) ORDER BY rank LIMIT ?"
        return [at for (at,) in self._rows(query, sought, _CANDIDATES)] if sought else []

    def _by_meaning(self, vector: Samples) -> list[int]:
        near: list[tuple[float, int]] = []
        query = "SELECT passage, vector FROM meaning WHERE passage > ? ORDER BY passage LIMIT 2000"
        rows = [(0, b"")]
        while rows := self._rows(query, rows[-1][0]):
            packed = np.frombuffer(b"".join(row for _, row in rows), np.int8)
            cosines = np.einsum("ij,j", packed.reshape(len(rows), -1), vector) / _SCALE
            near += [(cosines[at], rows[at][0]) for at in np.argsort(cosines)[-_CANDIDATES:]]
        return [at for cosine, at in sorted(near, reverse=True)[:_CANDIDATES] if cosine >= NEAR]

    def _passages(self, numbers: list[int]) -> list[tuple[str, str]]:
        query = "SELECT path, text FROM passage JOIN file ON file.id = file WHERE passage.id = ?"
        return [found for number in numbers for found in self._files(query, number)]

    def _files(self, query: str, *values: object) -> list[tuple[str, Any]]:
        return [(os.fsdecode(path), other) for path, other in self._rows(query, *values)]

    def _rows(self, query: str, *values: object) -> list[Any]:
        """A damaged index finds nothing, and is checked at the next update."""
        try:
            with self._transaction() as db:
                return db.execute(query, values).fetchall()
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
        code = b"".join(file.read_bytes() for file in sorted(Path(__file__).parent.glob("*.py")))
        version = zlib.crc32(fingerprint() + code) >> 1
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
    its_passages = "IN (SELECT id FROM passage WHERE file = ?)"
    db.executemany(f"DELETE FROM text WHERE rowid {its_passages}", rows)
    db.executemany(f"DELETE FROM meaning WHERE passage {its_passages}", rows)
    db.executemany("DELETE FROM passage WHERE file = ?", rows)
    db.executemany("DELETE FROM title WHERE file = ?", rows)
