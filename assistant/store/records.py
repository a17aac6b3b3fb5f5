"""The families' own records, such as people and messages, each kept as JSON under its kind."""

import json
import sqlite3
from collections.abc import Iterable, Mapping
from typing import Any

from assistant.store.database import Database


class Records:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self, kind: str) -> dict[int, dict[str, Any]]:
        """By id, oldest first."""
        query = "SELECT id, body FROM records WHERE kind = ? ORDER BY id"
        rows = self._database.read(lambda db: db.execute(query, (kind,)).fetchall())
        return {number: json.loads(body) for number, body in rows}

    def save(self, kind: str, number: int | None, fields: Mapping[str, Any]) -> int:
        """Replaces the record with that id, or adds one. Returns its id."""
        statement = "REPLACE INTO records (id, kind, body) VALUES (?, ?, ?)"
        row = number, kind, json.dumps(fields, ensure_ascii=False)
        return int(self._database.write(lambda db: db.execute(statement, row).lastrowid) or 0)

    def delete(self, numbers: Iterable[int | None]) -> None:
        rows = [(number,) for number in numbers]

        def work(db: sqlite3.Connection) -> None:
            db.executemany("DELETE FROM records WHERE id = ?", rows)

        if rows:
            self._database.write(work)
