"""The calendar's events."""

import sqlite3
from collections.abc import Iterable
from contextlib import AbstractContextManager
from datetime import date
from typing import NamedTuple

from assistant.store.database import Database


class Event(NamedTuple):
    uid: str
    """As in iCalendar. A series shares it with those of its days that were changed."""
    title: str
    start: str
    """An ISO date if it takes whole days; otherwise a date and a time, on the clocks of `zone`."""
    seconds: int = 0
    """Its length on the clocks of `zone`, or 0 if no end is known."""
    zone: str = ""
    """An IANA name. With none, it keeps to the local clock."""
    rule: str = ""
    """How it repeats, as an RRULE with no COUNT, and with any UNTIL on the clocks of `zone`."""
    skips: str = ""
    """The ISO dates that the rule leaves out, parted by spaces."""
    replaces: str = ""
    """The ISO date of the series' day that this stands in for."""
    place: str = ""
    source: str = ""
    """A digest of what was imported, which tells whether a file has since changed it."""
    id: int | None = None
    description: str = ""
    alerts: str = ""
    """When it rings, in seconds after its start, parted by spaces. Most are negative."""
    calendar: str = ""
    """Names the calendar whose whole export last held it."""


class Cancellation(NamedTuple):
    """Keeps the next import from bringing back what the household has cancelled."""

    uid: str
    day: str
    """The ISO date of one day of a series, a single event's `start`, or empty for a series."""
    source: str


_COLUMNS = ", ".join(Event._fields)
_NOT_OVER = "(rule != '' OR julianday(start) + seconds / 86400.0 >= julianday(:first) - 2)"
"""Here and below, two days' slack allows for any pair of time zones."""


class Events:
    def __init__(self, database: Database) -> None:
        self._database = database

    def transaction(self) -> AbstractContextManager[None]:
        """As `Store.transaction`."""
        return self._database.transaction()

    def all(self) -> list[Event]:
        return self._select("1")

    def around(self, first: date, last: date) -> list[Event]:
        """Every series, and at least those single events that touch these days."""
        where = f"{_NOT_OVER} AND start < date(:last, '+3 days')"
        return self._select(where, first=first.isoformat(), last=last.isoformat())

    def titles(self, since: date) -> list[str]:
        """Of every series, and of the events that were not over by then."""
        query, values = (
            f"SELECT DISTINCT title FROM events WHERE {_NOT_OVER}",
            {"first": str(since)},
        )
        return self._database.read(lambda db: [row[0] for row in db.execute(query, values)])

    def with_alerts(self, since: date) -> list[Event]:
        """Every such series, and the events that were not over by then."""
        return self._select(f"alerts != '' AND {_NOT_OVER}", first=str(since))

    def of_series(self, uid: str) -> list[Event]:
        return self._select("uid = :uid", uid=uid)

    def count(self) -> int:
        query = "SELECT count(*) FROM events"
        return int(self._database.read(lambda db: db.execute(query).fetchone()[0]))

    def cancellations(self) -> list[Cancellation]:
        query = "SELECT uid, day, source FROM cancellations"
        return self._database.read(lambda db: list(map(Cancellation._make, db.execute(query))))

    def forget_cancellations(self, cancellations: list[Cancellation]) -> None:
        statement = "DELETE FROM cancellations WHERE (uid, day, source) = (?, ?, ?)"
        self._database.write(lambda db: db.executemany(statement, cancellations))

    def cancel(self, events: Iterable[Event], series: Iterable[Event] = ()) -> None:
        """Deletes them, and notes those that were imported.

        One with no id is a day of one of `series`, which are saved without it.
        """
        gone, statement = list(events), "INSERT INTO cancellations VALUES (?, ?, ?)"
        rows = [
            (e.uid, "" if e.rule else e.replaces or e.start, e.source) for e in gone if e.source
        ]
        with self.transaction():
            self.change(series, gone)
            self._database.write(lambda db: db.executemany(statement, rows))

    def change(self, saved: Iterable[Event] = (), deleted: Iterable[Event] = ()) -> None:
        """All at once. An event with an id replaces the one that has it."""
        rows, ids = list(saved), [(event.id,) for event in deleted]
        statement = (
            f"REPLACE INTO events ({_COLUMNS}) VALUES ({', '.join('?' * len(Event._fields))})"
        )

        def work(db: sqlite3.Connection) -> None:
            db.executemany("DELETE FROM events WHERE id = ?", ids)
            db.executemany(statement, rows)

        self._database.write(work)

    def _select(self, where: str, **values: str) -> list[Event]:
        query = f"SELECT {_COLUMNS} FROM events WHERE {where} ORDER BY id"
        return self._database.read(lambda db: list(map(Event._make, db.execute(query, values))))
