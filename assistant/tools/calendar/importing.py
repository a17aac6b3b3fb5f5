"""Events from an iCalendar file, as Google, Apple and Outlook write one.

A stored event has one rule at most. So an extra date, a second rule, and the days after a change to
"this and all later events" are events of their own, whose UID is the series' followed by a date.
"""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta
from itertools import takewhile
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from assistant.languages.speakable import printable
from assistant.schedule.recurrence import DAY_S, follow, parse
from assistant.store.events import Event
from assistant.tools.calendar import parsing, rules, zones
from assistant.tools.calendar.changing import MAX_TITLE
from assistant.tools.calendar.exporting import PRODUCT
from assistant.tools.calendar.occurrences import all_day
from assistant.tools.calendar.rules import YEARS, wall

MAX_DESCRIPTION = 8000
MAX_ALERTS = 5
_TIMING = re.compile(r"\b(DTSTART|DTEND|DURATION|(R|EX)(RULE|DATE)|RECURRENCE-ID)\b")


class Export(NamedTuple):
    """A calendar as a whole, and not an invitation."""

    name: str
    """Empty if it gives none."""
    uids: set[str]


class Read(NamedTuple):
    series: dict[str, list[Event]]
    """By UID: an event, and those of its days that were changed. Empty if it was cancelled."""
    dropped_days: dict[str, set[str]]
    """By UID: days that are changed or cancelled, of a series that is not in the file."""
    ended: dict[str, date]
    """By UID: from when such a series is cancelled, or gives way to a new one."""
    problems: list[str]
    """A line for each event that was left out."""
    exports: list[Export]


def read(content: bytes, untitled: str, alerts: bool = True) -> Read:
    """Raises ValueError, with the cause, if it is no whole iCalendar file or zip of them."""
    groups: dict[str, list[Any]] = defaultdict(list)
    found, reader = Read({}, {}, {}, [], []), _Reader(untitled, alerts)
    for calendar in parsing.calendars(content):
        parts = [part for part in calendar.subcomponents if part.name == "VEVENT"]
        for part in parts:
            groups[_uid(part)].append(part)
            part["X-WR-TIMEZONE"] = _text(calendar, "X-WR-TIMEZONE")
            if _text(calendar, "METHOD").upper() == "CANCEL":
                part["STATUS"] = "CANCELLED"
        found.exports.extend(_export(calendar, parts))
    for uid, parts in groups.items():
        try:
            _add_series(found, parts, reader)
        except (ValueError, TypeError, OverflowError) as error:
            found.problems.append(f"{_text(parts[0], 'SUMMARY') or uid}: {str(error)[:200]}")
    return found


def digest(texts: Iterable[str]) -> str:
    return hashlib.sha256("\n".join(texts).encode()).hexdigest()[:24]


def _export(calendar: Any, parts: list[Any]) -> list[Export]:
    """The assistant's own export mixes every calendar, so it stands for none."""
    name = _text(calendar, "X-WR-CALNAME") or _text(calendar, "NAME")
    uids = set(map(_uid, parts))
    sent = _text(calendar, "METHOD").upper() not in ("", "PUBLISH")
    lone = len(uids) < 2 and (not name or any("ORGANIZER" in p or "ATTENDEE" in p for p in parts))
    return [] if sent or lone or _text(calendar, "PRODID") == PRODUCT else [Export(name, uids)]


class _Reader:
    """Reads one VEVENT, apart from how it repeats."""

    def __init__(self, untitled: str, alerts: bool) -> None:
        self._untitled, self._alerts, self._zones = untitled, alerts, zones.Defined()

    def event(self, part: Any) -> Event:
        event = Event(
            _uid(part),
            _text(part, "SUMMARY") or self._untitled,
            "",
            place=_text(part, "LOCATION"),
            description=_description(part),
        )
        start, end = part["DTSTART"].dt, _end(part)
        whole_days = _text(part, "X-MICROSOFT-CDO-ALLDAYEVENT") == "TRUE"
        whole_days |= not isinstance(start, datetime)
        zone = "" if whole_days else self._zone(part)
        begins = wall(start, zone)
        if not timedelta() <= (length := wall(end, zone) - begins) <= timedelta(100 * 366):
            if not (length < timedelta() and _in_order(start, end)):
                raise ValueError("it ends before it starts, or over a century later")
            length = end.astimezone(UTC) - start.astimezone(UTC)  # the clocks go back meanwhile
        event = event._replace(start=begins.isoformat(), seconds=int(length.total_seconds()))
        if whole_days:
            day = _day(start, event) if _is_utc(start) else start.isoformat()[:10]
            event = event._replace(start=day, seconds=max(1, round(event.seconds / DAY_S)) * DAY_S)
        event = event._replace(zone=zone)
        return event._replace(alerts=_alerts(part, event) if self._alerts else "")

    def _zone(self, part: Any) -> str:
        start = part["DTSTART"].dt
        if start.tzinfo is None or (_is_utc(start) and "RRULE" in part):
            if (own := part["X-WR-TIMEZONE"]) in zones.names():  # the calendar's, as Google has it
                return str(own)
            return "UTC" if start.tzinfo else ""
        if isinstance(start.tzinfo, ZoneInfo):
            return start.tzinfo.key
        if "RRULE" not in part:
            return "UTC"
        name = self._zones.name(start.tzinfo, start.year)
        if name == "UTC" and start.utcoffset():
            raise ValueError("its time zone matches no real one")
        for own in (part[key] for key in ("DTSTART", "DTEND") if key in part):
            if getattr(own.dt, "tzinfo", None) is start.tzinfo:
                own.dt = own.dt.replace(tzinfo=ZoneInfo(name))
        return name


def _add_series(found: Read, parts: list[Any], reader: _Reader) -> None:
    versions: dict[date | None, list[Any]] = defaultdict(list)
    for part in parts:
        _check(part)
        versions[part["RECURRENCE-ID"].dt if "RECURRENCE-ID" in part else None].append(part)
    for alike in versions.values():
        alike[:] = [part for part in alike if part.sequence == max(p.sequence for p in alike)]
    masters = {(_text(p, "DTSTART"), _text(p, "SUMMARY")): p for p in versions.pop(None, [])}
    changes = [(part, reader.event(part)) for *_, part in versions.values()]
    uid, events = _uid(parts[0]), []
    for master in masters.values():
        events += [] if _is_cancelled(master) else _expanded(master, reader.event(master), changes)
    if not masters and (onward := [pair for pair in changes if _is_onward(pair[0])]):
        part, event = onward[0]
        if len(changes) > 1 or not (_is_cancelled(part) or "RRULE" in part or "RDATE" in part):
            raise ValueError("it changes a series that the file lacks; import the whole calendar")
        if not _is_cancelled(part):
            events = _expanded(part, event._replace(uid=f"{uid}-{event.start}"), [])
        found.ended[uid] = part["RECURRENCE-ID"].dt
    elif not masters:
        dated = [(p, e._replace(replaces=_day(p["RECURRENCE-ID"].dt, e))) for p, e in changes]
        found.dropped_days[uid] = {event.replaces for _, event in dated}
        events = [event for part, event in dated if not _is_cancelled(part)]
    series: dict[str, list[Event]] = {} if uid in found.ended else {uid: []}
    for event in dict.fromkeys(events):
        series.setdefault(event.uid, []).append(event)
    found.series.update(series)


def _expanded(master: Any, event: Event, changes: list[tuple[Any, Event]]) -> list[Event]:
    """A series with its rules, extra dates, exclusions and changed days, as stored events."""
    recurs = {recur.to_ical(): recur for recur in _listed(master, "RRULE")}.values()
    said = [rules.stored(recur, event, with_start=not n) for n, recur in enumerate(recurs)]
    ruled = [event._replace(rule=rule) for rule in said] or [event]
    ruled = [one for one in ruled if not rules.is_empty(one)]
    extra: dict[datetime, Event] = {}
    skips: set[str] = set()
    for moment, end in master.rdates:
        at = _at(moment, event)
        length = int((wall(end, event.zone) - at).total_seconds()) if end else event.seconds
        if any(rules.gives(one, at) for one in ruled):
            if length == event.seconds:
                continue
            skips.add(str(at.date()))
        start = at.isoformat()[: len(event.start)]
        extra[at] = event._replace(uid=f"{event.uid}-{start}", start=start, seconds=length)
    excluded = {_at(moment, event) for moment in master.exdates}
    for recur in _listed(master, "EXRULE"):
        rule, limit = parse(rules.stored(recur, event, with_start=False)), rules.horizon()
        barred = takewhile(limit.__gt__, follow(rule, datetime.fromisoformat(event.start)))
        excluded |= {*extra, *_all_times(ruled)}.intersection(barred)
    days = {str(at.date()) for at in excluded - extra.keys()}
    whole_days = {moment for moment in master.exdates if not isinstance(moment, datetime)}
    extra = {at: e for at, e in extra.items() if at not in excluded and at.date() not in whole_days}
    skips |= days
    changed, onward = [], {}
    for part, new in changes:
        at = _at(part["RECURRENCE-ID"].dt, event)
        if _is_onward(part):
            onward[at] = None if _is_cancelled(part) else new
        if replaced := extra.pop(at, None):
            new = new._replace(uid=replaced.uid)
        else:
            day = str(at.date())
            given = any(rules.gives(one, _at(at.date(), event)) for one in ruled)
            if at in excluded or day in days or (part.sequence < master.sequence and not given):
                continue  # the series has dropped that day since it was changed
            skips.add(day)
            new = new._replace(replaces=day)
        changed += [] if _is_cancelled(part) else [new]
    pieces = []
    for number, one in enumerate(ruled):
        taken = {str(at.date()) for at in _all_times(ruled[:number])}
        uid = f"{event.uid}-{event.start}-{number}" if number else event.uid
        pieces.append(one._replace(uid=uid, skips=" ".join(sorted(skips | taken))))
    return [e for one in (*pieces, *extra.values()) for e in _split(one, onward)] + changed


def _all_times(events: list[Event]) -> set[datetime]:
    return {at for event in events for at in rules.times(event, datetime.min, rules.horizon())}


def _split(event: Event, onward: dict[datetime, Event | None]) -> list[Event]:
    """`onward` has each change to "this and all later events", or None if it cancels them."""
    if not onward:
        return [event]
    cuts = sorted(onward)
    pieces = rules.ending(event, cuts[0])
    for after, last in zip(cuts, [*cuts[1:], None], strict=True):
        if like := onward[after]:
            start = datetime.fromisoformat(like.start)
            if like.zone and event.zone:  # it goes on by the series' own clocks
                start = wall(start.replace(tzinfo=ZoneInfo(like.zone)), event.zone)
                like = like._replace(zone=event.zone)
            pieces += rules.section(event, after, last, like, start - after)
    return pieces


def _check(part: Any) -> None:
    for name, error in part.errors:
        if spoilt := _TIMING.search(name or error):
            raise ValueError(f"its {spoilt[0]} cannot be read ({error})")
    if "DTSTART" not in part:
        raise ValueError("it has no DTSTART")
    for name in ("DTSTART", "DTEND", "DURATION", "RECURRENCE-ID"):
        if not (values := _listed(part, name)):
            continue
        if any(value.dt != values[0].dt for value in values):
            raise ValueError(f"it has more than one {name}")
        part[name] = value = values[0]
        if name != "DURATION":
            if not (isinstance(value.dt, date) and value.dt.year in YEARS):
                raise ValueError(f"its {name} is no date from {YEARS[0]} to {YEARS[-1]}")
            if isinstance(value.dt, datetime) and not value.dt.tzinfo and "TZID" in value.params:
                raise ValueError(f"its time zone, {value.params['TZID']}, is not known")


def _end(part: Any) -> Any:
    """A DURATION's days follow the clock, and its hours are exact. A series keeps one length."""
    start = part["DTSTART"].dt
    if "DTEND" in part or "DURATION" not in part:
        return part.get("DTEND", part["DTSTART"]).dt
    length = part["DURATION"].dt
    if "RRULE" in part or not getattr(start, "tzinfo", None):
        return start + length
    days = timedelta(0 if "X-EXACT" in part["DURATION"].params else length.days)
    return (start + days).astimezone(UTC) + (length - days)


def _in_order(start: Any, end: Any) -> bool:
    zoned = all(getattr(moment, "tzinfo", None) for moment in (start, end))
    return zoned and bool(start.timestamp() <= end.timestamp())


def _alerts(part: Any, event: Event) -> str:
    offsets = set()
    for alarm in part.walk("VALARM"):
        for trigger in _listed(alarm, "TRIGGER") * (_text(alarm, "ACTION").upper() != "NONE"):
            if isinstance(after := trigger.dt, timedelta):
                after += timedelta(seconds=event.seconds * (trigger.params.get("RELATED") == "END"))
            elif "RRULE" in part:  # a fixed time is no alert for each day of a series
                continue
            else:
                after = wall(after, event.zone) - datetime.fromisoformat(event.start)
            if abs(after.days) <= 366:
                offsets.add(int(after.total_seconds()))
    return " ".join(map(str, sorted(offsets)[-MAX_ALERTS:]))


def _at(moment: date, event: Event) -> datetime:
    """A moment that names one of the event's times, on the event's own clocks."""
    if isinstance(moment, datetime) and not all_day(event):
        return wall(moment, event.zone)
    return datetime.fromisoformat(_day(moment, event) + event.start[10:])


def _day(moment: Any, event: Event) -> str:
    """On the event's own clocks. An all-day event has none, so the day is as it was written."""
    if event.zone or (_is_utc(moment) and moment.time() != time()):
        moment = wall(moment, event.zone)
    return str(moment.isoformat()[:10])


def _is_utc(moment: date) -> bool:
    return isinstance(moment, datetime) and moment.tzinfo in (UTC, ZoneInfo("UTC"))


def _is_cancelled(part: Any) -> bool:
    return _text(part, "STATUS").upper() == "CANCELLED"


def _is_onward(part: Any) -> bool:
    return str(part["RECURRENCE-ID"].params.get("RANGE", "")).upper() == "THISANDFUTURE"


def _uid(part: Any) -> str:
    uid = " ".join(printable(_raw(part, "UID")).split())
    return uid or digest(_text(part, name) for name in ("SUMMARY", "DTSTART"))


def _description(part: Any) -> str:
    lines = _raw(part, "DESCRIPTION")[:MAX_DESCRIPTION].splitlines()
    return "\n".join(printable(line).rstrip() for line in lines).strip()


def _text(part: Any, name: str) -> str:
    return " ".join(printable(_raw(part, name)).split())[:MAX_TITLE].rstrip()


def _raw(part: Any, name: str) -> str:
    value = next(iter(_listed(part, name)), "")
    return value if isinstance(value, str) else value.to_ical().decode()


def _listed(part: Any, name: str) -> list[Any]:
    value = part.get(name, [])
    return value if isinstance(value, list) else [value]
