"""A damaged database, and a disk that is full or read-only."""

import subprocess
import sys
from pathlib import Path

from assistant.diagnostics.doctor import conversations, installation
from assistant.diagnostics.doctor.check import Patient
from assistant.runtime.records import archive, writer
from assistant.store import Store, files
from assistant.store.schedule import Entry
from tests.runtime.signs import assert_answers, notices, settle
from tests.store.faults import flip
from tests.terminal import Terminal

RUBBISH = b"This was a database once. " * 400


def assert_set_aside(r):
    settle(r, 1)
    (kept,) = archive.damaged_databases(r.daemon.paths)
    assert kept.read_bytes() == RUBBISH
    assert notices(r.traces()) == ["database"]
    assert_answers(r)
    finding = conversations.tracing(Patient(r.daemon.paths))
    assert finding.verdict == "warn"
    assert kept.name in finding.detail


def test_a_database_that_is_damaged_at_boot(stage, short_home):
    (short_home / "assistant.db").write_bytes(RUBBISH)
    assert_set_aside(stage())


def test_a_database_that_is_damaged_while_it_runs(stage):
    r = stage()
    r.daemon.paths.database.write_bytes(RUBBISH)
    assert_set_aside(r)


def test_damage_that_another_command_found_is_told_once_and_shown_in_status(stage, paths):
    Store(paths.database).lists.add("shopping", ["leeks"])
    paths.database.write_bytes(b"")
    assert archive.traces(paths) == []
    for _ in ("first start", "restart"):
        r = stage()
        settle(r, 1)
        assert notices(r.traces()) == ["database"]
        with Terminal(r) as terminal:
            assert "damaged" in terminal.ask("status")["database_damage"]
        r.daemon.close()
    assert Store(paths.database).lists.all() == {"shopping": ["leeks"]}
    archive.damaged_databases(paths)[0].unlink()
    assert archive.damage(paths) is None


def spoil_the_alarm_in_both_files(paths):
    for bit, file in enumerate([paths.database, files.spare_of(paths.database)]):
        flip(file, file.read_bytes().index(b"school") + 5, bit)


def test_a_flip_in_an_idle_home_is_found_and_mended(stage, paths, monkeypatch):
    monkeypatch.setattr(writer, "CHECK_EVERY_S", 2)
    Store(paths.database).schedule.save(Entry("alarm", "school", 4e9))
    r = stage()
    settle(r, 1)
    spoil_the_alarm_in_both_files(paths)
    settle(r, 4)
    assert notices(r.traces()) == ["database"]
    assert [entry.name for entry in Store(paths.database).schedule.all()] == ["school"]


def test_status_and_doctor_name_what_is_lost(stage, paths):
    Store(paths.database).schedule.save(Entry("alarm", "school", 4e9))
    spoil_the_alarm_in_both_files(paths)
    r = stage()
    settle(r, 1)
    assert notices(r.traces()) == ["database"]
    with Terminal(r) as terminal:
        assert "but for the 'alarm' named 'schoo" in terminal.ask("status")["database_damage"]
    assert "has lost the 'alarm' named 'schoo" in installation.disk(Patient(paths)).detail


def test_a_failing_good_copy_is_told_once_and_shown_until_it_works(
    stage, paths, monkeypatch, caplog
):
    monkeypatch.setattr(writer, "RECHECK_S", 1)
    r, spare = stage(), files.spare_of(paths.database)
    spare.unlink()
    spare.mkdir()
    r.ask("Add milk to my shopping list.")
    settle(r, 4)
    assert r.daemon.store.lists.all() == {"shopping": ["milk"]}
    assert notices(r.traces()) == ["good_copy"]
    with Terminal(r) as terminal:
        cause = terminal.ask("status")["faults"]["good_copy"]
        assert str(spare) in cause and caplog.messages.count(cause) == 1
        finding = installation.disk(Patient(paths))
        assert (finding.verdict, finding.detail in cause) == ("fail", True)
        spare.rmdir()
        settle(r, 2)
        assert terminal.ask("status")["faults"] == {}


def test_a_full_disk_and_a_read_only_one():
    """They need a disk of their own, which any user may mount in a namespace of their own."""
    inside = Path(__file__).with_name("on_a_small_disk.py")
    pytest = [sys.executable, "-m", "pytest", "-q", "--tb=short", "-p", "no:cacheprovider", inside]
    command = ["unshare", "--map-root-user", "--mount", *pytest]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
