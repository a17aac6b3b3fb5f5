"""Rings in the simulated room, with the real models."""

import time
from datetime import UTC, datetime

import pytest

from assistant.conversation.settings import RATE
from assistant.diagnostics.doctor import Patient, examine
from assistant.dialogue.manager import Dialogue
from assistant.store import Store
from assistant.store.schedule import Entry
from assistant.tools import rings
from bench.sound_files import write
from tests.runtime.loop.test_over_music import Record, tune
from tests.terminal import readable, run
from tests.tools.ical import calendar


def falls_due(r, name="take the pills", late=0):
    r.daemon.store.schedule.save(Entry("reminder", name, r.daemon.clock.now() - late))


def sounds(r):
    reply = r.daemon.stepper.state.reply
    return bool(reply and reply.ring_until and r.phase == "speaking")


def test_unanswered_it_rings_again_is_shown_and_is_told_at_the_next_turn(console, monkeypatch):
    monkeypatch.setattr(rings, "REST_S", 2)
    monkeypatch.setattr(rings, "RINGS", 2)
    r, terminal = console(conversation={"ring_s": 5})
    falls_due(r)
    for _ in range(2):
        assert r.until(lambda: sounds(r), 5)
        assert r.until(lambda: r.phase == "idle", 15)
    assert not r.until(lambda: sounds(r), 4)
    assert "take the pills. (it rang, and nobody answered)" in readable(terminal.run("status"))
    [(_, finding)] = examine(Patient(r.daemon.paths), ["alarms"])
    assert "nobody answered" in finding.detail
    r.ask("What time is it?")
    assert r.until(lambda: r.daemon.stepper.state.at_rest)
    assert r.traces()[-1]["reply"].endswith("take the pills. It rang, but nobody answered.")
    assert r.daemon.commands.status()["missed"] == []


def test_the_alert_of_an_event_that_is_imported_while_it_runs_rings(stage, tmp_path):
    (r := stage()).wait(2)
    start = datetime.fromtimestamp(r.daemon.clock.now() + 3600 + 8, UTC)
    alert = "BEGIN:VALARM\nACTION:DISPLAY\nTRIGGER:-PT1H\nEND:VALARM"
    file = tmp_path / "clinic.ics"
    file.write_bytes(calendar(f"SUMMARY:Clinic\nDTSTART:{start:%Y%m%dT%H%M%SZ}\n{alert}"))
    assert run(r.daemon.paths, "calendar", "import", str(file)).exit_code == 0
    assert r.until(lambda: sounds(r), 15)
    assert "Reminder: Clinic" in "".join(r.daemon.stepper.state.reply.phrases)


def test_doctor_shows_what_was_missed_with_no_daemon_and_changes_nothing(paths):
    (store := Store(paths.database)).schedule.save(Entry("reminder", "take the pills", 1e9))
    [(_, finding)] = examine(Patient(paths), ["alarms"])
    assert (finding.verdict, "was not running" in finding.detail) == ("warn", True)
    assert len(store.schedule.all()) == 1


def test_it_outlasts_a_false_wake_and_forget_until_it_is_snoozed(console):
    r, terminal = console()
    falls_due(r)
    assert r.until(lambda: sounds(r), 5)
    r.wait(4)
    r.summon()
    assert r.until(lambda: sounds(r), 10)
    terminal.ask("forget")
    assert r.until(lambda: sounds(r), 2)
    r.ask("Snooze for ten minutes.")
    assert not r.until(lambda: sounds(r), 2)
    [entry] = r.daemon.store.schedule.all()
    assert (entry.name, entry.seconds) == ("take the pills", 600)


@pytest.mark.parametrize("after", [0.6, 4])
def test_a_bare_stop_over_music_ends_the_ring_and_not_the_music(stage, monkeypatch, after):
    record = Record(tune())
    monkeypatch.setattr(Dialogue, "programme", lambda _: record)
    r = stage()
    r.wait(5)
    falls_due(r)
    assert r.until(lambda: sounds(r), 5)
    r.wait(after)
    r.say("Stop.")
    assert r.until(lambda: not r.daemon.store.schedule.all(), 4)
    paused_at = record.at
    r.wait(1)
    assert record.at > paused_at


def test_a_bare_stop_ends_an_alarm_that_wakes_with_music(console, paths):
    write(paths.state / "music" / "1.flac", tune().astype("f4")[:, None] / 8, RATE, title="Morning")
    r, terminal = console(media={"folders": ["music"]})
    terminal.run("media", "scan", meanwhile=lambda: time.sleep(0.05))
    entry = r.daemon.store.schedule.save(Entry("alarm", "", r.daemon.clock.now() + 3))
    r.daemon.store.save_setting("media.alarms", f'{{"{entry.id}": "Morning"}}')
    assert r.until(lambda: time.sleep(0.01) or sounds(r), 6)  # the decoder has a thread of its own
    assert r.daemon.stepper.state.reply.announcement.music
    r.wait(4)
    r.say("Stop.")
    assert r.until(lambda: not r.daemon.store.schedule.all(), 4)
    assert r.until(lambda: not r.daemon.stepper.state.music, 1)
