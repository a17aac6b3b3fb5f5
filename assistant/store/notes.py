"""What the household has asked to have remembered."""

import sqlite3
from collections.abc import Iterable
from typing import NamedTuple

from assistant.store.database import Database


class Note(NamedTuple):
    text: str
    at: float
    """When it was said, in epoch seconds."""
    meaning: bytes = b""
    """Its embedding, a signed byte for each number. Empty in a language that has no model."""
    id: int | None = None


class Notes:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Note]:
        """Oldest first."""
        query = "SELECT text, at, meaning, id FROM notes ORDER BY at, id"
        return self._database.read(lambda db: list(map(Note._make, db.execute(query))))

    def change(self, saved: Iterable[Note] = (), deleted: Iterable[Note] = ()) -> None:
        """All at once. A note with an id replaces the one that has it."""
        rows, ids = list(saved), [(note.id,) for note in deleted]

        def work(db: sqlite3.Connection) -> None:
            db.executemany("DELETE FROM notes WHERE id = ?", ids)
            db.executemany("REPLACE INTO notes (text, at, meaning, id) VALUES (?, ?, ?, ?)", rows)

        self._database.write(work)
