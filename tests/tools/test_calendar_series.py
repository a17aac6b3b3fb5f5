"""The times that an imported event has, and that an export of it has again."""

import random
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import icalendar
import pytest
import recurring_ical_events
from dateutil.rrule import rrulestr

from assistant.tools.calendar import exporting
from tests.dialogue.talk import ZONE
from tests.tools.ical import calendar, events_of, starts, times

MONDAYS = "UID:a\nSEQUENCE:2\nDTSTART:20260302T170000\nRRULE:FREQ=WEEKLY;COUNT=3"
THREE = ["Mar 02 17:00", "Mar 09 17:00", "Mar 16 17:00"]
ONWARD = "UID:a\nSEQUENCE:2\nRECURRENCE-ID;RANGE=THISANDFUTURE:20260309T170000\nDTSTART:"
MOVED = "UID:a\nSEQUENCE:1\nDTSTART:20260324T100000\nRECURRENCE-ID:"
CASES = {
    "a changed day, since excluded": (
        [f"{MONDAYS}\nEXDATE:20260309T170000", f"{MOVED}20260309T170000"],
        THREE[::2],
    ),
    "a changed day, since cut off": ([MONDAYS, f"{MOVED}20260323T170000"], THREE),
    "a changed day that still holds": (
        [MONDAYS, f"{MOVED}20260316T170000"],
        [*THREE[:2], "Mar 24 10:00"],
    ),
    "a date that the rule gives too": ([f"{MONDAYS}\nRDATE:20260309T170000"], THREE),
    "a doubled rule": ([f"{MONDAYS}\nRRULE:COUNT=3;FREQ=WEEKLY"], THREE),
    "two rules that overlap": (
        [f"{MONDAYS}\nRRULE:FREQ=WEEKLY;BYDAY=MO,FR;COUNT=3"],
        [THREE[0], "Mar 06 17:00", *THREE[1:]],
    ),
    "empty lines": (["DTSTART:20260302T170000\nRRULE:\nEXDATE:\nDTEND:"], THREE[:1]),
    "a doubled start": ([f"{MONDAYS}\nDTSTART:20260302T170000"], THREE),
    "an untidy rule": (
        ["DTSTART:20260302T170000\nRRULE:FREQ=WEEKLY;;BYDAY=MO, ;BYMONTH=;COUNT=-1;UNTIL=20260316"],
        THREE,
    ),
    "a rule that ends before it starts": (
        ["DTSTART:20260302T170000\nRRULE:FREQ=DAILY;UNTIL=20260301"],
        [],
    ),
    "a rule of exclusions": (
        [
            "DTSTART:20260306T170000\nRRULE:FREQ=DAILY;COUNT=5\nRDATE:20260314T170000\n"
            "EXRULE:FREQ=WEEKLY;BYDAY=SA,SU;COUNT=3"
        ],
        ["Mar 06 17:00", "Mar 09 17:00", "Mar 10 17:00"],
    ),
    "a change from one day on": (
        [MONDAYS, f"{ONWARD}20260310T180000"],
        [THREE[0], "Mar 10 18:00", "Mar 17 18:00"],
    ),
    "a cancellation from one day on": (
        [MONDAYS, f"{ONWARD}20260309T170000\nSTATUS:CANCELLED"],
        THREE[:1],
    ),
    "an alert that cannot be read": ([f"{MONDAYS}\nBEGIN:VALARM\nTRIGGER:soon\nEND:VALARM"], THREE),
}


@pytest.mark.parametrize("case", CASES)
def test_a_series_has_its_days(case):
    parts, expected = CASES[case]
    events = events_of(calendar(*parts) + b"X-COMMENT:cached\n")
    assert starts(events) == expected
    assert starts(events_of(exporting.written(events))) == expected


@pytest.mark.parametrize(
    ("lines", "end"),
    [
        ("DTSTART:20260307T150000Z\nDTEND:20260308T200000Z", "Mar 08 16:00"),
        ("DTSTART;TZID=Europe/London:20260328T120000\nDTEND:20260329T120000Z", "Mar 29 08:00"),
        ("DTSTART;TZID=America/New_York:20260307T100000\nDURATION:P1D", "Mar 08 10:00"),
        ("DTSTART;TZID=America/New_York:20260307T100000\nDURATION:PT24H", "Mar 08 11:00"),
        ("DTSTART:20260307T100000\nDTEND:20260308T160000", "Mar 08 16:00"),
    ],
)
def test_an_event_over_a_change_of_the_clocks_ends_on_time(lines, end):
    (one,) = times(events_of(calendar(lines)))
    assert f"{one.end:%b %d %H:%M}" == end


@pytest.mark.parametrize(
    ("label", "zone"),
    [
        ('"(UTC-06:00) Central Time (US & Canada)"', "America/Chicago"),
        ('"(UTC-06:00) Central America"', "America/Guatemala"),
        ('"(UTC-07:00) Arizona"', "America/Phoenix"),
        ("(UTC+01:00) Amsterdam, Berlin, Bern, Rome, Stockholm, Vienna", "Europe/Berlin"),
        ('"(GMT) Greenwich Mean Time : Dublin, Edinburgh, Lisbon, London"', "Europe/London"),
        ('"(UTC+00:00) Dublin, Edinburgh, Lisbon, London"', "Europe/London"),
        ('"(GMT+05.30) Chennai / Mumbai"', "Asia/Kolkata"),
        ('"(UTC+08:00) 北京，重庆，香港特别行政区，乌鲁木齐"', "Asia/Shanghai"),
        ('"(UTC+10:00) Canberra, Melbourne, Sydney"', "Australia/Sydney"),
        ("Pacific Time (US & Canada)", "America/Los_Angeles"),
        ("GMT+0200", "Africa/Johannesburg"),
    ],
)
def test_outlooks_label_for_a_zone_is_understood(label, zone):
    events = events_of(calendar(f"DTSTART;TZID={label}:20260115T090000\nRRULE:FREQ=MONTHLY"))
    found = [one.start.replace(tzinfo=ZONE) for one in times(events)]
    assert found == [datetime(2026, month, 15, 9, tzinfo=ZoneInfo(zone)) for month in range(1, 6)]


@pytest.mark.parametrize("start", ["20260323T140000", "20260323T140000Z"])
def test_a_series_with_no_zone_of_its_own_keeps_to_the_calendars(start):
    series = f"DTSTART:{start}\nRRULE:FREQ=WEEKLY;COUNT=2"
    events = events_of(calendar(series, head="X-WR-TIMEZONE:Europe/London"))
    assert starts(events) == ["Mar 23 10:00", "Mar 30 09:00"]


FIRST, LAST = datetime(2026, 1, 1), datetime(2027, 6, 1)
RULES = ["DAILY", "WEEKLY", "WEEKLY;BYDAY=MO,TH,SU", "WEEKLY;BYDAY=SU,TU;WKST=SU", "MONTHLY"]
RULES += ["MONTHLY;BYDAY=-1FR", "MONTHLY;BYDAY=MO,TU;BYSETPOS=2", "YEARLY;BYMONTH=3,11"]


def oracle(content):
    def local(at):
        if not isinstance(at, datetime):
            return datetime(at.year, at.month, at.day)
        return (at.astimezone(ZONE) if at.tzinfo else at).replace(tzinfo=None)

    query = recurring_ical_events.of(icalendar.Calendar.from_ical(content))
    # Wider than what is compared, since a change from one day on moves events over the bounds.
    found = query.between(FIRST - timedelta(30), LAST + timedelta(30))
    held = ((local(e["DTSTART"].dt), local(e["DTEND"].dt), str(e["SUMMARY"])) for e in found)
    return sorted(one for one in held if one[0] < LAST)


def ours(events):
    return sorted((one.start, one.end, one.event.title) for one in times(events, FIRST, LAST))


def random_series(chance):
    zone = chance.choice(
        ["date", "", "UTC", "Europe/Berlin", "America/New_York", "Australia/Sydney"]
    )
    hours = 24 if zone == "date" else 1

    def line(name, at):
        if zone == "date":
            return f"{name};VALUE=DATE:{at:%Y%m%d}"
        if zone in ("", "UTC"):
            return f"{name}:{at:%Y%m%dT%H%M%S}{'Z' * bool(zone)}"
        return f"{name};TZID={zone}:{at:%Y%m%dT%H%M%S}"

    def event(title, at, *more):
        end = at + timedelta(hours=hours * chance.choice([1, 2, 24 // hours]))
        return "\n".join(
            ["UID:a", f"SUMMARY:{title}", line("DTSTART", at), line("DTEND", end), *more]
        )

    rule = f"FREQ={chance.choice(RULES)};INTERVAL={chance.randint(1, 3)}"
    seed = datetime(2026, 2, 1, chance.randint(9, 17) * (hours == 1))
    seed += timedelta(chance.randrange(270))
    days = rrulestr(rule, dtstart=seed)[:8]
    until = days[-1].replace(tzinfo=ZoneInfo(zone)).astimezone(UTC) if "/" in zone else days[-1]
    stamp = f"{until:%Y%m%d}" if zone == "date" else f"{until:%Y%m%dT%H%M%S}{'Z' * bool(zone)}"
    more = [f"RRULE:{rule}{chance.choice(['', ';COUNT=8', f';UNTIL={stamp}'])}"]
    more += [line("EXDATE", at) for at in chance.sample(days, chance.randrange(3))]
    for at in chance.sample(days, chance.randrange(3)):
        more.append(line("RDATE", at + timedelta(hours=hours * chance.choice([0, 3, 24]))))
    changes = []
    for number, at in enumerate(chance.sample(days, chance.randrange(4))):
        name = chance.choice(["RECURRENCE-ID", "RECURRENCE-ID;RANGE=THISANDFUTURE"])
        to = at + timedelta(chance.randint(-2, 2), hours=chance.randint(-2, 2) * (hours == 1))
        changes.append(event(f"change {number}", to, line(name, at)))
    return calendar(event("series", days[0], *more), *changes)


@pytest.mark.parametrize("seed", range(4))
def test_a_random_series_has_the_times_that_recurring_ical_events_gives(seed):
    chance, compared = random.Random(seed), 0
    for _ in range(30):
        content = random_series(chance)
        expected, events = oracle(content), events_of(content)
        assert ours(events) == expected, content.decode()
        exported = exporting.written(events)
        assert ours(events_of(exported)) == expected, content.decode()
        assert oracle(exported) == expected, content.decode()
        compared += len(expected)
    assert compared > 200
