"""What outlasts a restart, from timers and notes to settings and traces, in one SQLite file."""

import json
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from assistant.store import files
from assistant.store.database import UNTOLD_DAMAGE, Database
from assistant.store.events import Events
from assistant.store.lists import Lists
from assistant.store.notes import Notes
from assistant.store.schedule import Schedule

NOTES_ERASED = "notes_erased"
"""A setting that differs after each `forget_notes`, so that no undo brings one back."""


class Store:
    """Safe from any thread or process. It opens on a bad disk too; uses raise `StorageError`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._database = Database(path)
        self.lists = Lists(self._database)
        self.schedule = Schedule(self._database)
        self.events = Events(self._database)
        self.notes = Notes(self._database)

    @property
    def set_aside(self) -> Path | None:
        """Where a damaged file was moved to, if this store found one."""
        return self._database.set_aside

    def has_untold_damage(self) -> bool:
        """Whether any process has found damage since the last `damage_told`."""
        return self.setting(UNTOLD_DAMAGE) is not None

    def damage_told(self) -> None:
        statement = "DELETE FROM settings WHERE key = ?"
        self._database.write(lambda db: db.execute(statement, (UNTOLD_DAMAGE,)))

    def stamp(self) -> tuple[int, int, int] | None:
        """Differs once any process has written, and is read without opening the database."""
        try:
            found = self.path.stat()
        except OSError:
            return None
        return found.st_ino, found.st_size, found.st_mtime_ns

    def setting(self, key: str) -> str | None:
        query = "SELECT value FROM settings WHERE key = ?"
        row = self._database.read(lambda db: db.execute(query, (key,)).fetchone())
        return str(row[0]) if row else None

    def save_setting(self, key: str, value: str) -> None:
        statement = "REPLACE INTO settings VALUES (?, ?)"
        self._database.write(lambda db: db.execute(statement, (key, value)))

    def save_trace(self, trace: Mapping[str, Any]) -> None:
        """Add the trace, or replace the one with its `trace_id`."""
        row = (trace["trace_id"], trace["started_at"], json.dumps(trace, default=str))
        statement = (
            "INSERT INTO traces VALUES (?, ?, ?) ON CONFLICT (trace_id)"
            " DO UPDATE SET started_at = excluded.started_at, body = excluded.body"
        )
        self._database.write(lambda db: db.execute(statement, row), household=False)

    def traces(self, last: int | None = None, since: float | None = None) -> list[dict[str, Any]]:
        """Oldest first. `since` is in epoch seconds."""
        query = (
            "SELECT body FROM traces WHERE started_at >= ? AND json_valid(body)"
            " ORDER BY started_at DESC, rowid DESC LIMIT ?"
        )
        bounds = (float("-inf") if since is None else since, -1 if last is None else last)
        rows = self._database.read(lambda db: db.execute(query, bounds).fetchall())
        return [json.loads(row[0]) for row in reversed(rows)]

    def expire_traces(self, before: float) -> int:
        """Erase the traces that started before then, and say how many."""
        statement = "DELETE FROM traces WHERE started_at < ?"
        return self._database.write(lambda db: db.execute(statement, (before,)).rowcount)

    def forget_traces(self) -> int:
        """Erase every trace, and say how many. Their bytes are overwritten, in every file."""
        count = self.expire_traces(float("inf"))
        for aside in files.damaged(self.path):
            files.scrub(aside)
        return count

    def forget_notes(self) -> int:
        """Erase every note, and say how many. Their bytes are overwritten, in every file."""
        count = self._database.write(
            lambda db: db.execute("DELETE FROM notes").rowcount, household=False
        )
        files.wipe(files.spare_of(self.path))
        self.save_setting(NOTES_ERASED, str(time.time_ns()))  # which makes a new copy
        for aside in files.damaged(self.path):
            files.scrub(aside, (*files.RECORDS, "notes"))
        return count
