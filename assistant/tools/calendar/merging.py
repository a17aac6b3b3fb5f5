"""What an import does to the stored events, given what the household has changed since the last."""

import re
from collections import Counter, defaultdict
from collections.abc import Container
from datetime import date, timedelta
from typing import NamedTuple

from assistant.errors import AssistantError
from assistant.ports import Clock
from assistant.store.events import Cancellation, Event, Events
from assistant.tools.calendar import rules
from assistant.tools.calendar.changing import MAX_EVENTS
from assistant.tools.calendar.importing import Read, digest
from assistant.tools.calendar.occurrences import Occurrence, each, now, parts_of

_DETAILS = ("description", "alerts", "calendar")
"""No voice changes these, so the file's version of them always holds."""
_UNNAMED = "unnamed:"


class Merged(NamedTuple):
    counts: Counter[str]
    """Of the `added`, `updated`, `removed`, `unchanged` and `left cancelled`."""
    missing: list[Event]
    """Those that came from a calendar which the file holds whole, and that it no longer has."""


def merge(store: Events, found: Read, restore: bool = False) -> Merged:
    """What was changed by voice stays so, until the file's own version of that event changes.

    What was cancelled stays so, unless the file has moved a single event, or with `restore`.
    """
    with store.transaction():  # or two imports at once would each find an event missing
        everything = store.all()
        stored: dict[str, list[Event]] = defaultdict(list)
        for event in everything:
            stored[event.uid].append(event)
        cancelled: dict[str, list[Cancellation]] = defaultdict(list)
        for one in store.cancellations():
            cancelled[one.uid].append(one)
        calendars, whole = _calendars(found, everything)
        complete = found.series.keys() - found.dropped_days.keys()
        series: dict[str, list[Event]] = {}
        for uid, old in stored.items():
            if end := found.ended.get(_origin(uid, found.ended)):
                series[uid] = [kept for event in old for kept in _before(event, end)]
            elif _origin(uid, complete) in complete:
                series[uid] = []
        series |= found.series
        saved: list[Event] = []
        deleted: list[Event] = []
        counts: Counter[str] = Counter()
        for uid, events in series.items():
            old, days = stored.get(uid, []), found.dropped_days.get(uid)
            outcome, new = _merged(old, events, days, cancelled[uid], restore)
            if calendar := calendars.get(_origin(uid, calendars), old and old[0].calendar):
                new = [event._replace(calendar=calendar) for event in new]
            counts[outcome] += bool(old or events)
            saved += [event for event in new if event not in old]
            deleted += [event for event in old if event.id not in {kept.id for kept in new}]
        total = len(everything) - len(deleted) + sum(event.id is None for event in saved)
        if total > MAX_EVENTS:
            raise AssistantError(
                f"that would make {total} events, and the limit is {MAX_EVENTS}; export fewer years"
            )
        store.change(saved, deleted)
        if restore:
            store.forget_cancellations([one for uid in series for one in cancelled[uid]])
    gone = (e for e in everything if e.calendar in whole and e.uid not in series)
    return Merged(counts, [e for e in gone if _origin(e.uid, calendars) not in calendars])


def coming(events: list[Event], clock: Clock) -> list[Occurrence]:
    """The next time of each event or series that has one, earliest first."""
    start, first = now(clock), dict[str, Occurrence]()
    nexts = (next(each(event, start, start + timedelta(36600), clock), None) for event in events)
    for one in sorted(filter(None, nexts), key=lambda one: one.start):
        first.setdefault(one.event.uid, one)
    return list(first.values())


def _calendars(found: Read, everything: list[Event]) -> tuple[dict[str, str], set[str]]:
    """The calendar of each UID, and all that the file holds whole.

    One with no name is known by the events that it shares with an earlier import. A file with one
    event starts no calendar, since a booking site gives each of its downloads the same name.
    """
    calendars, whole = dict[str, str](), set[str]()
    known = {event.calendar for event in everything}
    for name, uids in found.exports:
        if not name:
            shared = (e.calendar for e in everything if e.uid in uids)
            earlier = (calendar for calendar in shared if calendar.startswith(_UNNAMED))
            name = next(earlier, _UNNAMED + digest(sorted(uids)))
        if len(uids) > 1 or name in known:
            calendars |= dict.fromkeys(uids, name)
            whole.add(name)
    return calendars, whole


def _origin(uid: str, known: Container[str]) -> str:
    """The UID of the series that the import split this event from, if that is known."""
    stems = (uid[: day.start()] for day in re.finditer(r"-\d{4}-\d\d-\d\d", uid))
    return uid if uid in known else next((stem for stem in stems if stem in known), uid)


def _merged(
    old: list[Event],
    events: list[Event],
    days: set[str] | None,
    cancelled: list[Cancellation],
    restore: bool,
) -> tuple[str, list[Event]]:
    """The outcome for one UID, and its events from now on. With `days`, only those are at issue."""
    source = _fingerprint(events)
    starts = {"", *(event.start for event in events)}
    if not (old or restore) and any(c.source == source or c.day in starts for c in cancelled):
        return "left cancelled", []
    skipped = {day for event in old for day in event.skips.split()} - {e.replaces for e in old}
    off = skipped & {one.day for one in cancelled}
    others = [_skipping(e, days) for e in old if e.replaces not in days] if days else []
    mine = [event for event in old if not days or event.replaces in days]
    same = _fingerprint(mine) == source or any(event.source == source for event in mine)
    if same and not (restore and off):
        new = [_with_details(event, events) for event in mine]
    else:
        off = set() if restore else off
        # It keeps its id, so that a change by voice that is under way cannot make a second one.
        ids = {event.replaces: event.id for event in mine}
        new = [
            _skipping(event, off)._replace(source=source, id=ids.pop(event.replaces, None))
            for event in events
            if event.replaces not in off
        ]
    if set(new := others + new) == set(old):
        return "unchanged", old
    return "removed" if not new else "updated" if old else "added", new


def _before(event: Event, end: date) -> list[Event]:
    return rules.ending(event, rules.wall(end, event.zone) - timedelta(seconds=1))


def _skipping(event: Event, days: set[str]) -> Event:
    skips = " ".join(sorted({*event.skips.split(), *days}))
    return event if event.replaces else event._replace(skips=skips)


def _with_details(event: Event, events: list[Event]) -> Event:
    """From the file's version of it, or from its series' for a day that was changed by voice."""
    like = max(
        events, key=lambda e: (e.replaces == event.replaces, not e.replaces, e.start == event.start)
    )
    return event._replace(description=like.description, alerts=like.alerts)


def _fingerprint(events: list[Event]) -> str:
    """These are stored, so the text that is digested must not change."""

    def text(event: Event) -> str:
        rule = event.rule and str(sorted(parts_of(event).items()))
        fields = event._replace(id=None, source="", rule=rule)._asdict().items()
        return f"Event({', '.join(f'{k}={v!r}' for k, v in fields if k not in _DETAILS)})"

    return digest(sorted(map(text, events)))
