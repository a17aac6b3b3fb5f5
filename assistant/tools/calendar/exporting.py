"""The calendar as an iCalendar file."""

from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import icalendar

from assistant.schedule import recurrence
from assistant.store.events import Event
from assistant.tools.calendar.occurrences import all_day, parts_of

PRODUCT = "-//assistant//calendar//EN"


def written(events: list[Event]) -> bytes:
    """Events that were added by voice have no zone, so they keep to the reader's local clock."""
    calendar = icalendar.Calendar()
    calendar.add("VERSION", "2.0")
    calendar.add("PRODID", PRODUCT)
    series = {event.uid: event for event in events if not event.replaces}
    changed = {(event.uid, event.replaces) for event in events}
    for event in events:
        part, start = icalendar.Event(), _on(event, event.start[:10])
        part.add("UID", event.uid)
        part.add("DTSTAMP", datetime.now(UTC))
        part.add("SUMMARY", event.title)
        part.add("DTSTART", start)
        if event.seconds:
            part.add("DTEND", start + timedelta(seconds=event.seconds))
        if event.place:
            part.add("LOCATION", event.place)
        if event.description:
            part.add("DESCRIPTION", event.description)
        for seconds in event.alerts.split():
            part.add_component(alarm := icalendar.Alarm())
            alarm.add("ACTION", "DISPLAY")
            alarm.add("DESCRIPTION", event.title)
            alarm.add("TRIGGER", timedelta(seconds=int(seconds)))
        if event.replaces:
            part.add("RECURRENCE-ID", _on(series.get(event.uid, event), event.replaces))
        if event.rule:
            part.add("RRULE", _rule(event))
        for day in event.skips.split():
            if (event.uid, day) not in changed:
                part.add("EXDATE", _on(event, day))
        calendar.add_component(part)
    calendar.add_missing_timezones()
    content: bytes = calendar.to_ical()
    return content


def _on(event: Event, day: str) -> date:
    """When it would start on that day."""
    if all_day(event):
        return date.fromisoformat(day)
    zone = ZoneInfo(event.zone) if event.zone else None
    return datetime.fromisoformat(day + event.start[10:]).replace(tzinfo=zone)


def _rule(event: Event) -> icalendar.vRecur:
    """UNTIL must be a date if the start is, and in UTC if the start has a zone."""
    parts = parts_of(event)
    until = parts.pop("UNTIL", None)
    rule: icalendar.vRecur = icalendar.vRecur.from_ical(recurrence.write(parts))
    if until:
        last = datetime.fromisoformat(until)
        if event.zone:
            last = last.replace(tzinfo=ZoneInfo(event.zone)).astimezone(UTC)
        rule["UNTIL"] = [last.date() if all_day(event) else last]
    return rule
