"""An imported event's repeats, as the plain rules that are stored: one to an event."""

from collections.abc import Iterator, Mapping
from datetime import date, datetime, timedelta
from itertools import islice
from typing import Any
from zoneinfo import ZoneInfo

from assistant.schedule import recurrence
from assistant.schedule.recurrence import DAYS, END_OF_DAY, LUNAR, STAMP, follow, write
from assistant.store.events import Event
from assistant.tools.calendar.occurrences import all_day, midnight, parts_of

MAX_COUNT = 20_000
"""Of the times that a rule's COUNT gives."""
YEARS = range(1600, 3000)
"""Apple puts a birthday whose year is not known in 1604."""
_PLAIN_PARTS = {"FREQ", "INTERVAL", "UNTIL", "WKST", "BYDAY"}
_PARTS = {*_PLAIN_PARTS, "COUNT", "BYSETPOS", "BYMONTHDAY", "BYYEARDAY", "BYWEEKNO", "BYMONTH"}


def horizon() -> datetime:
    """What no stored rule can say is listed day by day until then, 10 to 20 years from now."""
    return datetime(date.today().year // 10 * 10 + 20, 1, 1)


def wall(moment: date, zone: str) -> datetime:
    if not isinstance(moment, datetime):
        return midnight(moment)
    if moment.tzinfo:
        moment = moment.astimezone(ZoneInfo(zone) if zone else None)
    return moment.replace(tzinfo=None)


def stored(recur: Mapping[str, Any], event: Event, with_start: bool = True) -> str:
    """With `with_start`, the event's start is the first of a COUNT even if the rule lacks it."""
    said, start = dict(recur), datetime.fromisoformat(event.start)
    for name, own in (
        ("BYHOUR", start.hour),
        ("BYMINUTE", start.minute),
        ("BYSECOND", start.second),
    ):
        if said.get(name) == [own] or all_day(event):
            said.pop(name, None)
    rule = {
        name: ",".join(map(str, values)).upper()
        for name, values in sorted(said.items())
        if not name.startswith("X-")
    }
    if rule.get("FREQ") not in ("DAILY", "WEEKLY", "MONTHLY", "YEARLY") or "BYHOUR" in rule:
        raise ValueError("it must repeat daily, weekly, monthly or yearly")
    if rule.get("RSCALE") == "CHINESE" and rule["FREQ"] == "YEARLY":
        lunar = {name: rule.get(name, "") for name in ("BYMONTH", "BYMONTHDAY")}
        if all(map(str.isdigit, lunar.values())) and rule.keys() <= {*LUNAR, *lunar, "UNTIL"}:
            return _until(LUNAR | lunar, said.get("UNTIL", [None])[0], event)
    if odd := rule.keys() - _PARTS:
        raise ValueError(f"its RRULE has {min(odd)}, which is not supported")
    interval, count = int(rule.pop("INTERVAL", 1)), int(rule.pop("COUNT", 0))
    if not (1 <= interval <= 1000 and 0 <= count <= MAX_COUNT):
        raise ValueError(f"an RRULE's INTERVAL is 1 to 1000, and its COUNT at most {MAX_COUNT}")
    rule |= {"INTERVAL": str(interval)} if interval > 1 else {}
    last = said["UNTIL"][0] if rule.pop("UNTIL", None) else None
    rule = parts_of(event._replace(rule=write(rule)))
    # The calendar repeats every 400 years, and the search for a day gives up at the year 9999.
    late = start.replace(year=start.year + (9950 - start.year) // 400 * 400)
    try:
        next(follow(rule, late))
    except (StopIteration, IndexError):
        raise ValueError("its RRULE fits no day") from None
    if count:
        counted = (at for at in follow(rule, start) if at > start or not with_start)
        last = max(islice(counted, count - with_start), default=start)
    return _until(rule, last, event)


def is_empty(event: Event) -> bool:
    """Some programs delete a series by ending it before it starts."""
    start = datetime.fromisoformat(event.start).strftime(STAMP)
    return recurrence.parse(event.rule).get("UNTIL", start) < start


def times(event: Event, after: datetime, last: datetime) -> Iterator[datetime]:
    """On its own clocks, with the days that it skips."""
    start = datetime.fromisoformat(event.start)
    if after < start <= last:
        yield start
    if event.rule:
        before = last + timedelta(seconds=1)
        yield from recurrence.between(parts_of(event), start, max(after, start), before)


def gives(event: Event, at: datetime) -> bool:
    return at in times(event, at - timedelta(seconds=1), at)


def section(
    series: Event, after: datetime, last: datetime | None, like: Event, shift: timedelta
) -> list[Event]:
    """The series' times within these bounds, each moved by `shift` and otherwise as `like`."""

    def moved(at: datetime) -> Event:
        start = (at + shift).isoformat()[: len(like.start)]
        return like._replace(uid=f"{series.uid}-{at.isoformat()}", start=start)

    skips = set(series.skips.split())
    if not (first := next(times(series, after, last or horizon()), None)):
        return []
    rule, days = parts_of(series) if series.rule else {}, (first + shift).date() - first.date()
    by_weeks = rule.get("FREQ") in ("DAILY", "WEEKLY") and rule.keys() <= _PLAIN_PARTS
    if not rule or (days and not by_weeks):  # no rule says "the day after the last Friday"
        listed = times(series, after, last or horizon())
        return [moved(at) for at in listed if str(at.date()) not in skips]
    if days and "BYDAY" in rule:
        for name in ("BYDAY", "WKST"):
            numbers = (DAYS.index(day[-2:]) for day in rule.get(name, "MO").split(","))
            rule[name] = ",".join(DAYS[(number + days.days) % 7] for number in numbers)
    if last or "UNTIL" in rule:
        end = max(times(series, after, last)) if last else datetime.fromisoformat(rule["UNTIL"])
        rule["UNTIL"] = (end + shift).strftime(STAMP)
    skipped = sorted(str(date.fromisoformat(day) + days) for day in skips)
    return [moved(first)._replace(rule=write(rule), skips=" ".join(skipped))]


def ending(event: Event, last: datetime) -> list[Event]:
    """The event with no time after this one, if that leaves any."""
    kept = section(event, datetime.min, last, event, timedelta())
    return [one._replace(uid=event.uid) for one in kept]


def _until(rule: dict[str, str], last: date | None, event: Event) -> str:
    if not last or last.year > YEARS[-1]:
        return write(rule)
    if isinstance(last, datetime) and not all_day(event):
        return write(rule | {"UNTIL": wall(last, event.zone).strftime(STAMP)})
    return write(rule | {"UNTIL": datetime.combine(last, END_OF_DAY).strftime(STAMP)})
