"""When events happen, on the local clock."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import date, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from dateutil.relativedelta import relativedelta
from dateutil.rrule import rrulestr

from assistant.ports import Clock
from assistant.schedule.repeats import DAYS, STAMP
from assistant.store.events import Event

DAY_S = 86400
USUAL_LENGTH = timedelta(hours=1)
"""Of an event whose end is not known."""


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
    rule = dict(part.split("=") for part in event.rule.split(";"))
    if rule["FREQ"] == "DAILY" or rule.keys() & {"BYDAY", "BYMONTHDAY", "BYYEARDAY", "BYWEEKNO"}:
        return rule
    start = date.fromisoformat(event.start[:10])
    if rule["FREQ"] == "WEEKLY":
        return rule | {"BYDAY": DAYS[start.weekday()]}
    month = {"BYMONTH": str(start.month)} if rule["FREQ"] == "YEARLY" else {}
    return month | rule | {"BYMONTHDAY": str(start.day)}


def rule_text(rule: Mapping[str, str]) -> str:
    return ";".join(f"{name}={value}" for name, value in {"FREQ": "", **rule}.items())


def between(
    events: Iterable[Event], start: datetime, end: datetime, clock: Clock
) -> list[Occurrence]:
    """All that overlap that time, earliest first."""
    found = [one for event in events for one in each(event, start, end, clock)]
    return sorted(found, key=lambda one: (one.start, not all_day(one.event)))


def each(event: Event, start: datetime, end: datetime, clock: Clock) -> Iterator[Occurrence]:
    own = ZoneInfo(event.zone) if event.zone else None
    if own:
        start, end = (t.replace(tzinfo=clock.zone).astimezone(own) for t in (start, end))
        start, end = start.replace(tzinfo=None), end.replace(tzinfo=None)
    for at in _starts(event, start - _length(event), end):
        local = at.replace(tzinfo=own).astimezone(clock.zone).replace(tzinfo=None) if own else at
        yield Occurrence(local, event, at.date())


def first(event: Event, clock: Clock) -> Occurrence:
    """At its `start`, even if that is over or left out."""
    at = datetime.fromisoformat(event.start)
    local = at.replace(tzinfo=ZoneInfo(event.zone)).astimezone(clock.zone) if event.zone else at
    return Occurrence(local.replace(tzinfo=None), event, at.date())


def _length(event: Event) -> timedelta:
    return timedelta(seconds=event.seconds) or USUAL_LENGTH


def _starts(event: Event, after: datetime, before: datetime) -> Iterator[datetime]:
    start = datetime.fromisoformat(event.start)
    if after < start < before and start.date().isoformat() not in event.skips:
        yield start
    if not event.rule or start >= before:
        return
    rule = parts_of(event)
    if not _may_fall(rule, after, before):
        return
    for at in rrulestr(rule_text(rule), dtstart=_caught_up(start, rule, after)):
        if at >= before:
            return
        if at > max(start, after) and at.date().isoformat() not in event.skips:
            yield at


def _may_fall(rule: Mapping[str, str], after: datetime, before: datetime) -> bool:
    """Rules out most series for much less than it costs to follow them."""
    if "UNTIL" in rule and rule["UNTIL"] < after.strftime(STAMP):
        return False
    months, numbers = rule.get("BYMONTH", "").split(","), rule.get("BYMONTHDAY", "-")
    return any(
        (months == [""] or str(day.month) in months)
        and ("-" in numbers or str(day.day) in numbers.split(","))
        and ("BYDAY" not in rule or DAYS[day.weekday()] in rule["BYDAY"])
        for day in map(date.fromordinal, range(after.toordinal(), before.toordinal() + 1))
    )


def _caught_up(start: datetime, rule: Mapping[str, str], to: datetime) -> datetime:
    """A start that is whole intervals later, so that a series from long ago is as quick."""
    interval = int(rule.get("INTERVAL", 1))
    if rule["FREQ"] in ("DAILY", "WEEKLY"):
        step = timedelta(interval * (7 if rule["FREQ"] == "WEEKLY" else 1))
        return start + step * max(0, (to - start) // step - 1)
    months = interval * (12 if rule["FREQ"] == "YEARLY" else 1)
    passed = (to.year - start.year) * 12 + to.month - start.month
    return start + relativedelta(months=months * max(0, passed // months - 1))
