"""When events happen, on the local clock."""

from collections.abc import Iterable, Iterator
from datetime import date, datetime, time, timedelta, tzinfo
from itertools import chain
from typing import NamedTuple
from zoneinfo import ZoneInfo

from assistant.ports import Clock
from assistant.schedule import recurrence
from assistant.store.events import Event


class Occurrence(NamedTuple):
    start: datetime
    """Local, with no zone attached."""
    event: Event
    day: date
    """In the event's own zone, as its `skips` are."""
    end: datetime
    """Local too. The clocks may change before then, here or in the event's zone."""


def all_day(event: Event) -> bool:
    return "T" not in event.start


def midnight(day: date) -> datetime:
    return datetime.combine(day, time())


def now(clock: Clock) -> datetime:
    return clock.local().replace(tzinfo=None)


def parts_of(event: Event) -> dict[str, str]:
    """Its rule, with the days spelled out that the rule leaves to its start."""
    rule = recurrence.parse(event.rule)
    if rule["FREQ"] == "DAILY" or rule.keys() & {"BYDAY", "BYMONTHDAY", "BYYEARDAY", "BYWEEKNO"}:
        return rule
    start = date.fromisoformat(event.start[:10])
    if rule["FREQ"] == "WEEKLY":
        return rule | {"BYDAY": recurrence.DAYS[start.weekday()]}
    month = {"BYMONTH": str(start.month)} if rule["FREQ"] == "YEARLY" else {}
    return month | rule | {"BYMONTHDAY": str(start.day)}


def between(
    events: Iterable[Event], start: datetime, end: datetime, clock: Clock
) -> list[Occurrence]:
    """All that overlap that time, earliest first."""
    found = [one for event in events for one in each(event, start, end, clock)]
    return sorted(found, key=lambda one: (one.start, not all_day(one.event)))


def each(event: Event, start: datetime, end: datetime, clock: Clock) -> Iterator[Occurrence]:
    own, begins = event.zone and ZoneInfo(event.zone), datetime.fromisoformat(event.start)
    if own:
        start, end = (_converted(moment, clock.zone, own) for moment in (start, end))
    start -= _length(event)
    times = [begins] if start < begins < end else []
    later = recurrence.between(parts_of(event), begins, start, end) if event.rule else ()
    for at in chain(times, later):
        if at.date().isoformat() not in event.skips:
            yield _occurrence(event, at, clock)


def first(event: Event, clock: Clock) -> Occurrence:
    """At its `start`, even if that is over or left out."""
    return _occurrence(event, datetime.fromisoformat(event.start), clock)


def _occurrence(event: Event, at: datetime, clock: Clock) -> Occurrence:
    start, end = at, at + _length(event)
    if event.zone:
        start, end = (_converted(one, ZoneInfo(event.zone), clock.zone) for one in (start, end))
    return Occurrence(start, event, at.date(), end)


def _converted(moment: datetime, source: tzinfo | None, target: tzinfo | None) -> datetime:
    return moment.replace(tzinfo=source).astimezone(target).replace(tzinfo=None)


def _length(event: Event) -> timedelta:
    """An hour, if its end is not known."""
    return timedelta(seconds=event.seconds or 3600)
