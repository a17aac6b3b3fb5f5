"""Small iCalendar files for tests, and the times that they give."""

from datetime import datetime

from assistant.tools.calendar import importing, merging, occurrences
from tests.dialogue.talk import StillClock


def calendar(*events, head=""):
    parts = "".join(f"BEGIN:VEVENT\n{event}\nEND:VEVENT\n" for event in events)
    return f"BEGIN:VCALENDAR\n{head and head + chr(10)}{parts}END:VCALENDAR\n".encode()


def events_of(content):
    found = importing.read(content, "")
    assert found.problems == []
    return [event for series in found.series.values() for event in series]


def times(events, first=datetime(2026, 1, 1), last=datetime(2026, 6, 1)):
    """In New York."""
    return occurrences.between(events, first, last, StillClock())


def starts(events):
    return [f"{one.start:%b %d %H:%M}" for one in times(events)]


def take_in(talk, content, **options):
    merged = merging.merge(talk.store.events, importing.read(content, ""), **options)
    talk.dialogue.refresh()
    return merged
