"""Importing a calendar again, after changes here or at its source; alerts and descriptions."""

import pytest

from assistant.cli.commands.household import calendar as command
from assistant.store import Store
from assistant.store.events import Event
from assistant.tools.calendar import exporting
from tests.terminal import rows, run
from tests.tools.ical import calendar, events_of, starts, take_in

CLINIC = "UID:c\nSUMMARY:Clinic\nDTSTART:20260305T150000"
YOGA = "UID:y\nSUMMARY:Yoga\nDTSTART:20260309T180000\nRRULE:FREQ=WEEKLY;COUNT=3"
NAMED = "METHOD:PUBLISH\nX-WR-CALNAME:Family"


def alert(trigger, action="DISPLAY"):
    return f"\nBEGIN:VALARM\nACTION:{action}\nTRIGGER{trigger}\nEND:VALARM"


def held(talk):
    return starts(talk.store.events.all())


def test_what_was_cancelled_by_voice_stays_cancelled(both):
    talk = both[0]
    content = calendar(CLINIC, YOGA)
    take_in(talk, content, restore=True)
    talk("cancel the clinic")
    talk("cancel yoga on the 16th")
    assert take_in(talk, content).counts == {"left cancelled": 1, "unchanged": 1}
    assert held(talk) == ["Mar 09 18:00", "Mar 23 18:00"]
    take_in(talk, calendar(f"{CLINIC}\nLOCATION:Room 2", YOGA.replace("T18", "T19")))
    assert held(talk) == ["Mar 09 19:00", "Mar 23 19:00"]
    talk.goes("cancel yoga | ...\nyes | ...")
    take_in(talk, calendar(CLINIC.replace("0305", "0306"), YOGA))
    assert held(talk) == ["Mar 06 15:00"]  # it was booked anew
    take_in(talk, content, restore=True)
    assert len(held(talk)) == 4


def test_a_cancellation_ends_with_undo_or_with_clearing_the_calendar(both):
    talk = both[0]
    take_in(talk, calendar(CLINIC, YOGA), restore=True)
    talk.goes("cancel yoga on the 16th | ...\nundo | ...")
    take_in(talk, calendar(YOGA.replace("T18", "T19")))
    assert "Mar 16 19:00" in held(talk)
    talk.goes("cancel the clinic | ...\nclear my calendar | ...\nyes | Cancelled 1 event.")
    assert take_in(talk, calendar(CLINIC, YOGA)).counts == {"added": 2}


def test_new_details_leave_a_change_by_voice_and_an_earlier_versions_digest(both):
    talk = both[0]
    moved = Event("c", "Clinic", "2026-03-05T16:00:00", source="70dd3ef9783ba2dcd1c943a4")
    talk.store.events.change([moved])
    take_in(talk, calendar(f"{CLINIC}\nDESCRIPTION:Fasting{alert(':-PT1H')}"))
    (event,) = talk.store.events.all()
    assert (event.start, event.description, event.alerts) == (moved.start, "Fasting", "-3600")


def test_an_extra_date_goes_when_its_series_drops_it(both):
    take_in(both[0], calendar(f"{YOGA}\nRDATE:20260401T180000"), restore=True)
    assert take_in(both[0], calendar(YOGA)).counts == {"removed": 1, "unchanged": 1}
    assert len(held(both[0])) == 3


def test_an_invitation_ends_or_replaces_a_series_from_one_day_on(both):
    talk, onward = both[0], "UID:y\nRECURRENCE-ID;RANGE=THISANDFUTURE:20260316T180000\nDTSTART:"
    take_in(talk, calendar(YOGA), restore=True)
    for _ in range(2):
        take_in(talk, calendar(f"{onward}20260317T190000\nRRULE:FREQ=WEEKLY;COUNT=2"))
        assert held(talk) == ["Mar 09 18:00", "Mar 17 19:00", "Mar 24 19:00"]
    take_in(talk, calendar(f"{onward}20260316T180000", head="METHOD:CANCEL"))
    assert held(talk) == ["Mar 09 18:00"]


def booking(title, day):
    return f"UID:{title}\nSUMMARY:{title}\nDTSTART:{day}T150000"


def bring(paths, *events, head=NAMED, options=(), answer=None):
    (file := paths.state / "family.ics").write_bytes(calendar(*events, head=head))
    return run(paths, "calendar", "import", str(file), *options, input=answer).stdout


def titles(paths):
    return sorted(event.title for event in Store(paths.database).events.all())


SOON = "20950305"
KEPT = [booking("Fair", SOON), booking("Play", SOON)]
ALL = [*KEPT, booking("Clinic", SOON), booking("Past", "20200305")]


@pytest.mark.parametrize("head", [NAMED, ""])
def test_a_whole_export_offers_to_remove_the_future_events_that_it_lacks(paths, monkeypatch, head):
    bring(paths, *ALL, head=head)
    bring(paths, booking("Match", SOON), booking("Party", SOON), head="X-WR-CALNAME:Club")
    before = titles(paths)
    offer = bring(paths, *KEPT, head=head)
    assert "no longer holds 1 event:\n  2095-03-05  Clinic\n" in offer
    assert "--remove-missing" in offer
    monkeypatch.setattr(command, "_at_a_terminal", lambda: True)
    bring(paths, *KEPT, head=head, answer="\n")
    assert titles(paths) == before
    assert "1 event removed." in bring(paths, *KEPT, head=head, answer="y\n")
    assert titles(paths) == [title for title in before if title != "Clinic"]


@pytest.mark.parametrize(
    ("events", "head"),
    [
        (KEPT[:1], ""),
        (KEPT, "METHOD:REQUEST\nX-WR-CALNAME:Family"),
        ([f"{KEPT[0]}\nORGANIZER:mailto:ann@example.com"], NAMED),
        ([*KEPT, booking("Clinic", "soon")], NAMED),
    ],
)
def test_an_invitation_or_an_unreadable_event_removes_nothing(paths, events, head):
    bring(paths, *ALL)
    assert "no longer" not in bring(paths, *events, head=head, options=["--remove-missing"])
    assert len(titles(paths)) == 4
    bring(paths, KEPT[0], options=["--remove-missing"])
    assert titles(paths) == ["Fair", "Past"]


def test_downloads_of_one_event_each_are_no_calendar(paths):
    bring(paths, KEPT[0])
    bring(paths, KEPT[1], options=["--remove-missing"])
    assert titles(paths) == ["Fair", "Play"]


def test_the_shell_shows_details_and_its_removal_lasts(paths):
    event = f"{KEPT[0]}\nDESCRIPTION:Bring cash\\nand a bag{alert(':-PT5M')}"
    bring(paths, event)
    (row,) = rows(run(paths, "event", "show", "--json"))
    assert (row["description"], row["alerts"]) == ("Bring cash\nand a bag", [-300])
    run(paths, "event", "remove", str(row["id"]))
    assert "1 left cancelled" in bring(paths, event)
    bring(paths, event, options=["--restore", "--no-alerts"])
    assert [event.alerts for event in Store(paths.database).events.all()] == [""]


def test_a_description_and_alerts_survive_an_export():
    lines = f"{CLINIC}\nDURATION:PT1H\nDESCRIPTION:Fast\\, then\\n\x1b[31mcome"
    lines += alert(":-P1D") + alert(";RELATED=END:-PT5M") + alert(":-PT1M", "NONE")
    lines += alert(";VALUE=DATE-TIME:20260305T140000Z")
    (event,) = events_of(calendar(lines.replace("T150000", "T150000Z")))
    assert (event.description, event.alerts) == ("Fast, then\ncome", "-86400 -3600 3300")
    assert events_of(exporting.written([event])) == [event]


def test_a_short_description_is_read_out(both):
    english, chinese = both
    content = calendar(
        f"{CLINIC}\nDESCRIPTION:Come fasting.", f"{YOGA}\nDESCRIPTION:https://a.test"
    )
    take_in(english, content, restore=True)
    assert english("when is the clinic") == "Clinic, at 3 PM tomorrow. Its note says: Come fasting."
    assert "note" not in english("when is yoga")
    take_in(chinese, calendar(f"{CLINIC.replace('Clinic', '体检')}\nDESCRIPTION:空腹"))
    assert chinese("体检是什么时候").endswith("备注：空腹。")


def rung(talk, *moments):
    """What rings at each of these days and times in March, and not a second before."""
    heard = []
    for moment in moments:
        talk.clock.wait_until(2026, 3, *moment)
        talk.clock.wait(-1)
        assert talk.hear_out() == []
        talk.clock.wait(1)
        heard += talk.hear_out()
    return heard


def test_an_alert_rings_once_even_over_a_restart(start):
    take_in(talk := start(), calendar(CLINIC + alert(":-PT30M") + alert(":-P1D") + alert(":-P2D")))
    assert rung(talk, (4, 15), (5, 14, 30)) == [
        "Reminder: Clinic, at 3 PM tomorrow.",
        "Reminder: Clinic, at 3 PM today.",
    ]
    assert start(clock=talk.clock).hear_out() == []


def test_an_alert_speaks_mandarin(mandarin):
    take_in(mandarin, calendar(CLINIC.replace("Clinic", "体检") + alert(":-PT30M")))
    (said,) = rung(mandarin, (5, 14, 30))
    assert "体检" in said
    assert "下午3点" in said


def test_alerts_follow_what_is_changed_by_voice(talk):
    take_in(talk, calendar(YOGA + alert(":-PT10M")))
    talk.goes("move Monday's yoga to seven | ...\ncancel yoga on the 16th | ...")
    assert rung(talk, (9, 17, 50), (9, 18, 50), (16, 17, 50), (23, 17, 50)) == [
        "Reminder: Yoga, at 7 PM today.",
        "Reminder: Yoga, at 6 PM today.",
    ]


def test_the_alert_of_an_all_day_event_waits_for_the_morning(talk):
    take_in(talk, calendar("SUMMARY:Fair\nDTSTART;VALUE=DATE:20260305" + alert(":-PT15M")))
    assert rung(talk, (4, 23, 45), (5, 9)) == ["Reminder: Fair, today."]


def test_an_alert_missed_while_off_is_told_unless_its_event_is_over(start):
    early = CLINIC.replace("UID:c", "UID:e").replace("T15", "T09")
    take_in(talk := start(), calendar(*(event + alert(":-PT2H") for event in (CLINIC, early))))
    talk.clock.wait_until(2026, 3, 5, 14)
    assert start(clock=talk.clock).hear_out() == [
        "You missed a reminder at 1 PM: Clinic, at 3 PM today."
    ]
