"""Timers, alarms and reminders."""

import sqlite3
from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields, replace

from assistant.store.database import Database


@dataclass(frozen=True)
class Entry:
    kind: str
    """`timer`, `alarm` or `reminder`."""
    name: str
    due_at: float
    """Epoch seconds."""
    seconds: float | None = None
    """The length that a timer was set for."""
    boot: str | None = None
    """The boot in which `due_uptime` holds. Delays count by uptime, which never jumps."""
    due_uptime: float | None = None
    paused_left: float | None = None
    minute_of_day: int | None = None
    """The local time of an entry that was set for a time of day."""
    weekdays: tuple[int, ...] = ()
    """The days of the week in its rule; Monday is 0. With no rule, it repeats weekly on them."""
    id: int | None = None
    rule: str = ""
    """How it repeats from `due_at` on, as an iCalendar RRULE in local time."""
    skips: tuple[str, ...] = ()
    """The ISO dates on which the rule is not to ring."""


_COLUMNS = [column.name for column in fields(Entry)]


class Schedule:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Entry]:
        """Oldest first."""
        query = f"SELECT {', '.join(_COLUMNS)} FROM schedule ORDER BY id"
        return [_entry(row) for row in self._database.read(lambda db: db.execute(query).fetchall())]

    def save(self, entry: Entry) -> Entry:
        """Add the entry, or replace the one with its id."""
        row = asdict(entry) | {
            "weekdays": "".join(map(str, entry.weekdays)),
            "skips": " ".join(entry.skips),
        }
        statement = f"REPLACE INTO schedule ({', '.join(row)}) VALUES (:{', :'.join(row)})"
        saved = self._database.write(lambda db: db.execute(statement, row).lastrowid)
        return replace(entry, id=saved)

    def delete(self, entries: Sequence[Entry]) -> None:
        ids = [(entry.id,) for entry in entries]
        self._database.write(lambda db: db.executemany("DELETE FROM schedule WHERE id = ?", ids))


def _entry(row: sqlite3.Row) -> Entry:
    weekdays, skips = tuple(map(int, row["weekdays"])), tuple(row["skips"].split())
    return replace(Entry(**row), weekdays=weekdays, skips=skips)
