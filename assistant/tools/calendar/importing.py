"""Events from an iCalendar file, as Google, Apple and Outlook write one."""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from itertools import islice
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo, available_timezones

import icalendar

from assistant.errors import AssistantError
from assistant.languages.speakable import printable
from assistant.schedule.recurrence import DAY_S, END_OF_DAY, LUNAR, STAMP, follow, write
from assistant.store.events import Event, Events
from assistant.tools.calendar.changing import MAX_EVENTS, MAX_TITLE
from assistant.tools.calendar.occurrences import midnight, parts_of

MAX_BYTES = 50 << 20
MAX_COUNT = 20_000
"""Of the times that a rule's COUNT gives."""
_YEARS = range(1600, 3000)
"""Apple puts a birthday whose year is not known in 1604."""
_TIMING = re.compile(r"\b(DTSTART|DTEND|DURATION|RRULE|EXDATE|RDATE|RECURRENCE-ID)\b")
_RULE_PARTS = {"FREQ", "INTERVAL", "COUNT", "UNTIL", "WKST", "BYSETPOS"}
_RULE_PARTS |= {"BYDAY", "BYMONTHDAY", "BYYEARDAY", "BYWEEKNO", "BYMONTH"}


class Read(NamedTuple):
    series: dict[str, list[Event]]
    """By UID: an event, and those of its days that were changed. Empty if it was cancelled."""
    dropped_days: dict[str, set[str]]
    """By UID: days that are changed or cancelled, of a series that is not in the file."""
    problems: list[str]
    """A line for each event that was left out."""


def read(content: bytes, untitled: str) -> Read:
    """Raises ValueError, with the cause, if it is no whole iCalendar file."""
    groups: dict[str, list[Any]] = defaultdict(list)
    for calendar in _calendars(content):
        for part in calendar.subcomponents:
            if part.name == "VEVENT":
                uid = _text(part, "UID") or _digest(_text(part, n) for n in ("SUMMARY", "DTSTART"))
                groups[uid].append(part)
    found, zones = Read({}, {}, []), _Zones()
    for uid, parts in groups.items():
        try:
            _add_series(found, uid, parts, zones, untitled)
        except (ValueError, TypeError, OverflowError) as error:
            found.problems.append(f"{_text(parts[0], 'SUMMARY') or uid}: {str(error)[:200]}")
    return found


def merge(store: Events, found: Read) -> Counter[str]:
    """Counts the `added`, `updated`, `removed` and `unchanged`.

    What was changed by voice stays so, until the file's own version of that event changes.
    """
    with store.transaction():  # or two imports at once would each find an event missing
        saved, deleted, counts = _compare(store.all(), found)
        store.change(saved, deleted)
    return counts


def _compare(everything: list[Event], found: Read) -> tuple[list[Event], list[Event], Counter[str]]:
    """What to save, what to delete, and the counts."""
    stored: dict[str, list[Event]] = defaultdict(list)
    for event in everything:
        stored[event.uid].append(event)
    saved: list[Event] = []
    deleted: list[Event] = []
    counts: Counter[str] = Counter()
    for uid, events in found.series.items():
        old, source = stored.get(uid, []), _fingerprint(events)
        if days := found.dropped_days.get(uid):
            skipping = [e for e in old if e.rule and not days <= set(e.skips.split())]
            saved += [
                e._replace(skips=" ".join(sorted({*e.skips.split(), *days}))) for e in skipping
            ]
            old = [event for event in old if event.replaces in days]
            counts["updated"] += bool(skipping and not (old or events))
        if _fingerprint(old) == source or any(event.source == source for event in old):
            counts["unchanged"] += bool(events)
            continue
        counts["removed" if not events else "updated" if uid in stored else "added"] += 1
        # It keeps its id, so that a change by voice that is under way cannot make a second one.
        ids = {event.replaces: event.id for event in old}
        new = [event._replace(source=source, id=ids.pop(event.replaces, None)) for event in events]
        saved += new
        deleted += [event for event in old if event.id not in {kept.id for kept in new}]
    total = len(everything) - len(deleted) + sum(event.id is None for event in saved)
    if total > MAX_EVENTS:
        raise AssistantError(
            f"that would make {total} events, and the limit is {MAX_EVENTS}; export fewer years"
        )
    return saved, deleted, counts


def _calendars(content: bytes) -> list[icalendar.Calendar]:
    if content.startswith(b"PK\x03\x04"):
        raise ValueError("it is a zip archive; unpack it, and import the .ics files in it")
    # Unfolded as bytes, since a line may be folded in the middle of a character.
    lines = re.sub(rb"\n[ \t]", b"", b"\n".join(content.splitlines())).splitlines()
    try:
        text = b"\n".join(map(bytes.rstrip, lines)).decode("utf-8-sig").strip()
    except UnicodeDecodeError:
        raise ValueError("it is not UTF-8 text; export it again, or save it as UTF-8") from None
    if not text.upper().startswith("BEGIN:VCALENDAR"):
        raise ValueError("it does not begin with BEGIN:VCALENDAR, as an iCalendar file does")
    if not text.upper().endswith("END:VCALENDAR"):
        raise ValueError("it does not end with END:VCALENDAR, so it may be cut short")
    try:
        calendars = icalendar.Calendar.from_ical(text.encode(), multiple=True)
    except Exception as error:  # a spoilt VTIMEZONE raises errors of many kinds
        raise ValueError(f"{str(error)[:200]}; export it again") from error
    if not calendars:
        raise ValueError("a BEGIN in it has no END; export it again")
    return calendars


class _Zones:
    """Finds the IANA zone for one that only the file defines, as Outlook's often are."""

    def __init__(self) -> None:
        self._names: dict[tuple[int, int], str] = {}

    def name(self, start: datetime) -> str:
        zone = start.tzinfo
        if zone is None or isinstance(zone, ZoneInfo):
            return zone.key if zone else ""
        # Such a zone has one rule for all years, which a real one has kept only lately.
        year = max(start.year, date.today().year)
        if (id(zone), year) not in self._names:
            days = [datetime(year, 1, 1, 12) + timedelta(n) for n in range(365)]
            offsets = [(day, zone.utcoffset(day)) for day in days]
            known = map(ZoneInfo, sorted(available_timezones() - {"localtime"}))
            alike = (z.key for z in known if all(z.utcoffset(d) == offset for d, offset in offsets))
            self._names[id(zone), year] = next(alike, "UTC")
        return self._names[id(zone), year]


def _add_series(found: Read, uid: str, parts: list[Any], zones: _Zones, untitled: str) -> None:
    for part in parts:
        _check(part)
    versions: dict[object, list[Any]] = defaultdict(list)
    for part in parts:
        versions[part["RECURRENCE-ID"].dt if "RECURRENCE-ID" in part else None].append(part)
    for alike in versions.values():
        alike[:] = [part for part in alike if part.sequence == max(p.sequence for p in alike)]
    masters = [(part, _event(uid, part, zones, untitled)) for part in versions.pop(None, [])]
    events, days = [], set()
    for moment, (*_, part) in versions.items():
        event = _event(uid, part, zones, untitled)
        days.add(day := _day(moment, masters[0][1] if masters else event))
        events += [] if _is_cancelled(part) else [event._replace(replaces=day)]
    if not masters:
        found.dropped_days[uid] = days
    extra: dict[str, list[Event]] = {}
    for part, event in masters:
        skips = days | {_day(moment, event) for moment in part.exdates}
        events.append(event._replace(rule=_rule(part, event), skips=" ".join(sorted(skips))))
        for moment, end in part.rdates:
            start = _wall(moment, event.zone).isoformat()[: len(event.start)]
            if not isinstance(moment, datetime):
                start = start[:10] + event.start[10:]
            if start != event.start and start[:10] not in skips:
                length = int((end - moment).total_seconds()) if end else event.seconds
                again = event._replace(uid=f"{uid}-{start}", start=start, seconds=length)
                extra[again.uid] = [again]
    series = {uid: list(dict.fromkeys(events)), **extra}
    cancelled = masters and all(_is_cancelled(part) for part, _ in masters)
    found.series.update({key: [] if cancelled else value for key, value in series.items()})


def _check(part: Any) -> None:
    for name, error in part.errors:
        if spoilt := _TIMING.search(name or error):
            raise ValueError(f"its {spoilt[0]} cannot be read ({error})")
    if "DTSTART" not in part:
        raise ValueError("it has no DTSTART")
    for name in ("DTSTART", "DTEND", "DURATION", "RECURRENCE-ID", "RRULE"):
        if isinstance(value := part.get(name), list):
            raise ValueError(f"it has more than one {name}")
        moment = getattr(value, "dt", None)
        if name.startswith(("DT", "REC")) and value is not None:
            if not (isinstance(moment, date) and moment.year in _YEARS):
                raise ValueError(f"its {name} is no date from {_YEARS[0]} to {_YEARS[-1]}")
            if isinstance(moment, datetime) and not moment.tzinfo and "TZID" in value.params:
                raise ValueError(f"its time zone, {value.params['TZID']}, is not known")
            if "RANGE" in value.params:
                raise ValueError("it changes a series from one day on, which is not supported")
    if "EXRULE" in part:
        raise ValueError("it has an EXRULE, which is not supported")


def _event(uid: str, part: Any, zones: _Zones, untitled: str) -> Event:
    start = part["DTSTART"].dt
    length = part["DURATION"].dt if "DURATION" in part else timedelta()
    if "DTEND" in part:
        zone = getattr(start, "tzinfo", None)
        length = _aware(part["DTEND"].dt, zone) - _aware(start, zone)
    if not timedelta() <= length <= timedelta(100 * 366):
        raise ValueError("it ends before it starts, or over a century later")
    seconds = int(length.total_seconds())
    event = Event(
        uid, _text(part, "SUMMARY") or untitled, "", seconds, place=_text(part, "LOCATION")
    )
    if not isinstance(start, datetime) or _text(part, "X-MICROSOFT-CDO-ALLDAYEVENT") == "TRUE":
        day = _aware(start, None).date().isoformat() if not _is_utc(start) else _day(start, event)
        return event._replace(start=day, seconds=max(1, round(seconds / DAY_S)) * DAY_S)
    name = zones.name(start)
    if start.tzinfo and not isinstance(start.tzinfo, ZoneInfo):
        if "RRULE" not in part:
            name = "UTC"
        elif name == "UTC" and start.utcoffset():
            raise ValueError("its time zone matches no real one")
        else:
            start = start.replace(tzinfo=None)
    return event._replace(start=_wall(start, name).isoformat(), zone=name)


def _rule(part: Any, event: Event) -> str:
    if "RRULE" not in part:
        return ""
    said, start = dict(part["RRULE"]), datetime.fromisoformat(event.start)
    for name, own in (
        ("BYHOUR", start.hour),
        ("BYMINUTE", start.minute),
        ("BYSECOND", start.second),
    ):
        if said.get(name) == [own]:
            del said[name]
    rule = {name: ",".join(map(str, values)).upper() for name, values in sorted(said.items())}
    if rule.get("FREQ") not in ("DAILY", "WEEKLY", "MONTHLY", "YEARLY") or "BYHOUR" in rule:
        raise ValueError("it must repeat daily, weekly, monthly or yearly")
    if rule.get("RSCALE") == "CHINESE" and rule["FREQ"] == "YEARLY":
        lunar = {name: rule.get(name, "") for name in ("BYMONTH", "BYMONTHDAY")}
        if all(map(str.isdigit, lunar.values())) and rule.keys() <= {*LUNAR, *lunar}:
            return write(LUNAR | lunar)
    if odd := rule.keys() - _RULE_PARTS:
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
        later = (at for at in follow(rule, start) if at > start)
        last = max(islice(later, count - 1), default=start)
    if isinstance(last, datetime) and "T" in event.start:
        rule["UNTIL"] = _wall(last, event.zone).strftime(STAMP)
    elif last:
        rule["UNTIL"] = datetime.combine(last, END_OF_DAY).strftime(STAMP)
    return write(rule)


def _day(moment: Any, event: Event) -> str:
    """On the event's own clocks. An all-day event has none, so the day is as it was written."""
    if event.zone or (_is_utc(moment) and moment.time() != time()):
        moment = _wall(moment, event.zone)
    return str(moment.isoformat()[:10])


def _wall(moment: date, zone: str) -> datetime:
    if not isinstance(moment, datetime):
        return midnight(moment)
    if moment.tzinfo:
        moment = moment.astimezone(ZoneInfo(zone) if zone else None)
    return moment.replace(tzinfo=None)


def _aware(moment: date, zone: tzinfo | None) -> datetime:
    at = moment if isinstance(moment, datetime) else midnight(moment)
    return at if at.tzinfo and zone else at.replace(tzinfo=zone)


def _is_utc(moment: date) -> bool:
    return isinstance(moment, datetime) and moment.tzinfo in (UTC, ZoneInfo("UTC"))


def _is_cancelled(part: Any) -> bool:
    return _text(part, "STATUS").upper() == "CANCELLED"


def _text(part: Any, name: str) -> str:
    value = part.get(name, "")
    value = value[0] if isinstance(value, list) else value
    text = value if isinstance(value, str) else value.to_ical().decode()
    plain = " ".join(printable(text).split())
    return plain if name == "UID" else plain[:MAX_TITLE].rstrip()


def _fingerprint(events: list[Event]) -> str:
    plain = (
        event._replace(id=None, source="", rule=event.rule and str(sorted(parts_of(event).items())))
        for event in events
    )
    return _digest(sorted(map(repr, plain)))


def _digest(texts: Iterable[str]) -> str:
    return hashlib.sha256("\n".join(texts).encode()).hexdigest()[:24]
