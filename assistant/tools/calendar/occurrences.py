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

    @property
    def end(self) -> datetime:
        return self.start + _length(self.event)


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
            yield Occurrence(_converted(at, own, clock.zone) if own else at, event, at.date())


def first(event: Event, clock: Clock) -> Occurrence:
    """At its `start`, even if that is over or left out."""
    at = datetime.fromisoformat(event.start)
    local = _converted(at, ZoneInfo(event.zone), clock.zone) if event.zone else at
    return Occurrence(local, event, at.date())


def _converted(moment: datetime, source: tzinfo | None, target: tzinfo | None) -> datetime:
    return moment.replace(tzinfo=source).astimezone(target).replace(tzinfo=None)


def _length(event: Event) -> timedelta:
    """An hour, if its end is not known."""
    return timedelta(seconds=event.seconds or 3600)
