"""Timers, alarms and reminders."""

import sqlite3
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, fields, replace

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
    boot: str | None = field(default=None, compare=False)
    """The boot in which it was set, and in which `due_uptime` holds."""
    due_uptime: float | None = None
    """Delays count by uptime, which never jumps."""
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
    saved_at: float | None = field(default=None, compare=False)
    """What the clock showed when it was set or last rang."""
    utc_offset: float | None = field(default=None, compare=False)
    """The time zone's, at `due_at`. Another one means that the zone has changed."""
    who: str = ""
    """The person that a reminder is for."""
    off: str = ""
    """Why it does not ring: `asked`, or `untied` while its event is gone."""
    tie: str = ""
    """The event, sunset or meal that a reminder follows."""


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

    def retime(self, entries: Sequence[Entry]) -> None:
        """All at once. One that has been deleted meanwhile stays so."""
        statement = "UPDATE schedule SET due_at = ?, saved_at = ?, utc_offset = ? WHERE id = ?"
        rows = [(e.due_at, e.saved_at, e.utc_offset, e.id) for e in entries]
        self._database.write(lambda db: db.executemany(statement, rows))

    def delete(self, entries: Sequence[Entry]) -> None:
        ids = [(entry.id,) for entry in entries]
        self._database.write(lambda db: db.executemany("DELETE FROM schedule WHERE id = ?", ids))


def _entry(row: sqlite3.Row) -> Entry:
    weekdays, skips = tuple(map(int, row["weekdays"])), tuple(row["skips"].split())
    return replace(Entry(**row), weekdays=weekdays, skips=skips)
