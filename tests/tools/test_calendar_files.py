"""`assistant calendar import` and `export`, on files in the manner of Google, Apple and Outlook."""

import io
import itertools
import random
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta
from pathlib import Path

import pytest
from dateutil.rrule import rrulestr

from assistant.store import Store
from assistant.store.events import Event
from assistant.tools.calendar import importing, merging, occurrences
from tests.dialogue.talk import StillClock
from tests.terminal import run
from tests.tools.ical import calendar

FILES = Path(__file__).with_name("calendars")
DINNER = "Dinner at the café, with a title so long that it has to be folded"
SPRING = {
    # New York's clocks go forward on March 8, and Europe's on March 29.
    "google": [
        f"Mar 05 19:30 {DINNER}",
        "Mar 09 10:00 Team call",
        "Mar 24 13:00 Team call",
        *(f"{day} 09:00 Team call" for day in ("Mar 30", "Apr 06", "Apr 13", "Apr 20", "Apr 27")),
    ],
    "apple": [
        "Mar 05 16:00 Piano",
        "Mar 10 00:00 奶奶的生日",
        "Mar 13 00:00 Camping",
        "Mar 19 16:00 Piano",
        "Mar 28 10:00 Piano",
    ],
    "outlook": [
        "Mar 11 12:00 Review",
        "Mar 20 00:00 Office closed",
        "Mar 31 10:00 Month end",
        "Apr 30 10:00 Month end",
    ],
}


def spring(paths):
    events = Store(paths.database).events.all()
    found = occurrences.between(events, datetime(2026, 3, 4), datetime(2026, 5, 1), StillClock())
    return [f"{one.start:%b %d %H:%M} {one.event.title}" for one in found]


def bring(paths, content, code=0):
    result = run(paths, "calendar", "import", "-", input=content)
    assert result.exit_code == code, result.stderr
    return result.stdout.strip() if code == 0 else result.stderr


def zipped(files):
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, held in files.items():
            archive.writestr(name, held)
    return content.getvalue()


def test_a_zip_of_calendars_is_read_whole(paths):
    files = {f"Takeout/{name}.ics": (FILES / f"{name}.ics").read_bytes() for name in SPRING}
    bring(paths, zipped(files | {"index.html": "<p>", "__MACOSX/._google.ics": "\0"}))
    assert sorted(spring(paths)) == sorted(itertools.chain(*SPRING.values()))


def test_zones_of_one_name_in_two_files_are_kept_apart(paths):
    first = (FILES / "outlook.ics").read_bytes()
    second = (
        first.replace(b"+0200", b"+0300").replace(b"+0100", b"+0200").replace(b"UID:", b"UID:2")
    )
    bring(paths, zipped({"a.ics": first, "b.ics": second}))
    assert {"Mar 31 09:00 Month end", "Mar 31 10:00 Month end"} < set(spring(paths))


@pytest.mark.parametrize("name", SPRING)
def test_a_file_is_read_once_and_survives_export(paths, name):
    content = (FILES / f"{name}.ics").read_bytes()
    bring(paths, content)
    stored = Store(paths.database).events.all()
    assert spring(paths) == SPRING[name]
    as_windows_saves_it = b"\xef\xbb\xbf" + content.replace(b"\n", b"\r\n")
    exported = run(paths, "calendar", "export").stdout_bytes
    padded = content.replace(b"\nEND", b" \nEND").replace(b"\n", b"\r")
    for again in (content, as_windows_saves_it, padded, exported):
        assert bring(paths, again).startswith("0 events added, ")
        assert Store(paths.database).events.all() == stored
    Store(paths.database).events.change(deleted=stored)
    bring(paths, exported)
    assert spring(paths) == SPRING[name]


def test_a_change_by_voice_stays_until_the_file_changes_that_event(paths, talk):
    content = (FILES / "google.ics").read_bytes()
    merging.merge(talk.store.events, importing.read(content, ""))
    talk.dialogue.refresh()
    talk.goes(f"""
        when is dinner | {DINNER}, from 7:30 PM to 8:30 PM tomorrow, at 12 High Street.
        move Monday's team call to eleven | ...
        schedule choir every Friday at seven until April | ...
        cancel choir on the 13th | ...
    """)
    stored = talk.store.events.all()
    assert merging.merge(talk.store.events, importing.read(content, "")).counts["unchanged"] == 2
    assert talk.store.events.all() == stored
    Store(paths.database).events.change(stored)
    expected, exported = spring(paths), run(paths, "calendar", "export").stdout_bytes
    assert {"Mar 09 11:00 Team call", "Mar 27 19:00 choir"} < set(expected)
    assert bring(paths, exported) == "0 events added, 3 unchanged."
    assert bring(paths, content.replace(b"Team call", b"Sync")).startswith("0 events added, 1 up")
    assert "Mar 09 10:00 Sync" in spring(paths)
    assert len(spring(paths)) == len(expected)


def test_an_update_to_one_day_leaves_the_rest_of_its_series(paths):
    bring(paths, (FILES / "google.ics").read_bytes())
    day = "UID:team@example.com\nSUMMARY:Team call\nRECURRENCE-ID:2026040{}T130000Z\n"
    moved = calendar(day.format(6) + "DTSTART:20260407T130000Z")
    assert bring(paths, moved) == "0 events added, 1 updated."
    assert bring(paths, moved) == "0 events added, 1 unchanged."
    assert spring(paths) == [line.replace("Apr 06", "Apr 07") for line in SPRING["google"]]


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("DTSTART:2026-03", "DTSTART cannot be read"),
        ("LOCATION:here", "no DTSTART"),
        ("DTSTART;TZID=Nowhere:20260305T100000", "Nowhere, is not known"),
        ("DTSTART:20260305T100000\nDTEND:20260305T090000", "ends before it starts"),
        ("DTSTART:20260305T100000\nRRULE:FREQ=SECONDLY", "daily, weekly"),
        ("DTSTART:20260305T100000\nRRULE:FREQ=DAILY;INTERVAL=0", "INTERVAL"),
        ("DTSTART:20260305T100000\nRRULE:FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30", "fits no day"),
        ("DTSTART:20260305\nRRULE:RSCALE=CHINESE;FREQ=YEARLY", "RSCALE"),
        ("DTSTART;TZID=(UTC-07:00) Somewhere:20260305T100000", "Somewhere, is not known"),
        ("DTSTART:20260305\nRECURRENCE-ID;RANGE=THISANDFUTURE:20260304", "the whole calendar"),
        ("DTSTART:99991231T230000", "no date from"),
    ],
)
def test_a_bad_event_is_named_and_the_others_are_kept(paths, lines, cause):
    content = calendar(f"SUMMARY:Bad\x1b[31m\n{lines}", "SUMMARY:Good\nDTSTART:20260305T100000")
    error = bring(paths, content, code=1)
    assert error.startswith("Left out Bad: ")
    assert cause in error
    bring(paths, content, code=1)
    assert spring(paths) == ["Mar 05 10:00 Good"]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda content: content[:-200], "cut short"),
        (lambda content: content.decode().encode("latin-1"), "not UTF-8"),
        (lambda content: content.replace(b"END:VEVENT\n", b"", 1), "export it again"),
        (lambda content: zipped({"a.ics": content})[:-30], "damaged or locked zip"),
        (lambda content: zipped({"a.ics": content, "b.ics": content[:-200]}), "in 'b.ics', it"),
        (lambda content: zipped({"a.txt": content}), "1 to 100 .ics files"),
        (lambda content: zipped({f"{n}.ics": content for n in range(101)}), "1 to 100 .ics files"),
        (lambda content: zipped({"a.ics": content + b"\n" * (50 << 20)}), "50 MB in all"),
        (lambda content: b"Subject,Start Date", "BEGIN:VCALENDAR"),
    ],
)
def test_a_bad_file_is_refused_whole(paths, spoil, cause):
    error = bring(paths, spoil((FILES / "google.ics").read_bytes()), code=1)
    assert cause in error
    assert len(error.splitlines()) == 1
    assert spring(paths) == []


def test_export_does_not_overwrite_unasked(paths):
    (file := paths.state / "mine.ics").write_text("mine")
    assert run(paths, "calendar", "export", str(file)).exit_code == 2
    assert file.read_text() == "mine"
    run(paths, "calendar", "export", str(file), "--force")
    assert bring(paths, file.read_bytes()) == "0 events added."


def test_export_keeps_a_link_and_the_mode_of_the_file_that_it_replaces(paths):
    (file := paths.state / "mine.ics").touch()
    file.chmod(0o644)
    (link := paths.state / "link.ics").symlink_to(file)
    assert run(paths, "calendar", "export", str(link), "--force").exit_code == 0
    assert (link.is_symlink(), file.stat().st_mode & 0o777) == (True, 0o644)
    assert file.read_text().startswith("BEGIN:VCALENDAR")


def test_two_imports_at_once_hold_each_event_once(paths):
    found, start = importing.read((FILES / "google.ics").read_bytes(), ""), threading.Barrier(4)

    def merge(store):
        start.wait()
        return merging.merge(store.events, found).counts["added"]

    with ThreadPoolExecutor(4) as pool:
        added = sorted(pool.map(merge, [Store(paths.database) for _ in range(4)]))
    assert added == [0, 0, 0, 2]
    assert spring(paths) == SPRING["google"]


def test_a_change_that_was_read_before_an_import_makes_no_second_event(paths):
    content, events = (FILES / "google.ics").read_bytes(), Store(paths.database).events
    bring(paths, content)
    before = events.all()
    assert "2 updated" in bring(paths, content.replace(b"SUMMARY:", b"SUMMARY:New "))
    events.change([event._replace(place="home") for event in before])
    assert len(events.all()) == len(before)


def test_skipping_ahead_finds_what_following_a_rule_from_its_start_does():
    rules = ["DAILY", "WEEKLY", "WEEKLY;BYDAY=SU,TU;WKST=SU", "MONTHLY", "MONTHLY;BYDAY=-1FR"]
    rules += ["MONTHLY;BYDAY=MO,TU;BYSETPOS=2", "MONTHLY;BYMONTHDAY=-1", "YEARLY"]
    rules += ["YEARLY;BYMONTH=3,9", "YEARLY;BYMONTH=5;BYDAY=2SU"]
    chance, compared = random.Random(1), 0
    for rule, interval, _ in itertools.product(rules, (1, 2, 3), range(6)):
        text = f"FREQ={rule};INTERVAL={interval}"
        start = datetime(2016, 1, 1, 9) + timedelta(chance.randrange(2000))
        since = datetime(2025, 1, 1) + timedelta(chance.randrange(700))
        until = since + timedelta(chance.choice([1, 7, 40, 400]))
        found = occurrences.each(
            Event("", "", start.isoformat(), rule=text), since, until, StillClock()
        )
        expected = rrulestr(text, dtstart=start).between(since, until)
        assert [one.start for one in found] == expected, (text, start)
        compared += len(expected)
    assert compared > 1000
