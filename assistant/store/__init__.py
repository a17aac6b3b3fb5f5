"""What outlasts a restart, from timers and notes to settings and traces, in SQLite."""

import json
import time
from collections.abc import Mapping
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

from assistant.store import checksums, files, mending
from assistant.store.database import Database
from assistant.store.events import Events
from assistant.store.lists import Lists
from assistant.store.mending import LOST, UNTOLD_DAMAGE
from assistant.store.notes import Notes
from assistant.store.records import Records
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
        self.records = Records(self._database)

    @property
    def set_aside(self) -> Path | None:
        """Where a damaged file was moved to, if this store found one."""
        return self._database.set_aside

    @property
    def copy_fault(self) -> str | None:
        """Why the good copy is not up to date. Changes are still saved, in the database alone."""
        return self._database.copy_fault

    def check(self) -> None:
        """Read the database and its good copy whole, and mend each from the other."""
        self._database.check()

    def transaction(self) -> AbstractContextManager[None]:
        """For a write that depends on a read: no other writer comes between them in this block."""
        return self._database.transaction()

    def lost(self) -> list[str] | None:
        """Names what the latest mends could not bring back. None if there is no record."""
        names: list[str] | None = json.loads(self.setting(LOST) or "null")
        return names

    def has_untold_damage(self) -> bool:
        """Whether any process has found damage since the last `damage_told`."""
        return self.setting(UNTOLD_DAMAGE) is not None

    def damage_told(self) -> None:
        self.delete_setting(UNTOLD_DAMAGE)

    def stamp(self) -> files.Stamp:
        """Differs once any process has written, and is read without opening the database."""
        return files.stamp(self.path)

    def setting(self, key: str) -> str | None:
        query = "SELECT value FROM settings WHERE key = ?"
        row = self._database.read(lambda db: db.execute(query, (key,)).fetchone())
        return str(row[0]) if row else None

    def save_setting(self, key: str, value: str) -> None:
        statement = "REPLACE INTO settings VALUES (?, ?)"
        self._database.write(lambda db: db.execute(statement, (key, value)))

    def delete_setting(self, key: str) -> None:
        self._database.write(lambda db: db.execute("DELETE FROM settings WHERE key = ?", (key,)))

    def save_trace(self, trace: Mapping[str, Any]) -> None:
        """Add the trace, or replace the one with its `trace_id`."""
        row = (str(trace["trace_id"]), float(trace["started_at"]), json.dumps(trace, default=str))
        self._database.write_traces(lambda db: checksums.write_traces(db, [row]))

    def traces(self, last: int | None = None, since: float | None = None) -> list[dict[str, Any]]:
        """Oldest first. `since` is in epoch seconds."""
        query = (
            "SELECT trace_id, started_at, body, checksum FROM traces"
            " WHERE started_at >= ? AND json_valid(body)"
            " ORDER BY started_at DESC, rowid DESC LIMIT ?"
        )
        bounds = (float("-inf") if since is None else since, -1 if last is None else last)
        rows = self._database.read_traces(lambda db: db.execute(query, bounds).fetchall())
        sound = (row for row in reversed(rows) if checksums.checksum(*row[:3]) == row[3])
        return [json.loads(row[2]) for row in sound]

    def expire_traces(self, before: float) -> int:
        """Erase the traces that started before then, and say how many."""
        statement = "DELETE FROM traces WHERE started_at < ?"
        return self._database.write_traces(lambda db: db.execute(statement, (before,)).rowcount)

    def forget_traces(self) -> int:
        """Erase every trace, and say how many. Their bytes are overwritten, in every file."""
        self.check()  # damage could hide a row from DELETE
        count = self.expire_traces(float("inf"))
        for aside in files.damaged(self.path):
            mending.scrub(aside)
        return count

    def forget_notes(self) -> int:
        """Erase every note, and say how many. Their bytes are overwritten, in every file."""
        self.check()
        with self.transaction():
            count = self._database.write(lambda db: db.execute("DELETE FROM notes").rowcount)
            self.save_setting(NOTES_ERASED, str(time.time_ns()))
        self._scrub("notes")
        return count

    def forget_records(self, kind: str) -> int:
        """As `forget_notes`, for one kind of record."""
        self.check()
        self.records.delete(found := self.records.all(kind))
        self._scrub("records")
        return len(found)

    def _scrub(self, table: str) -> None:
        self.delete_setting(LOST)  # which may quote what was erased
        if self.copy_fault:
            files.wipe(files.spare_of(self.path))
        for aside in files.damaged(self.path):
            mending.scrub(aside, [table])
