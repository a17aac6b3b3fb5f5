"""`assistant alarm`, `reminder` and the like, and `export`."""

import pytest

from assistant.standalone.chat import Chat
from assistant.store import Store
from assistant.store.schedule import Entry
from tests.conftest import configured
from tests.terminal import rows, run

THINGS = {
    "alarm": (["gym", "--at", "6:30 am on weekdays"], ["--at", "7:15 am"], "7:15 AM on weekdays"),
    "timer": (["rice", "--at", "10 minutes"], ["--text", "beans"], "beans"),
    "reminder": (["drops", "--at", "9 pm every day", "--for", "mum"], ["--off"], "switched off"),
    "event": (["clinic", "--at", "2030-03-05 14:00"], ["--at", "2030-03-06"], "2 PM on Wednesday"),
    "note": (["the key is in the shed"], ["--text", "the key is lost"], "lost"),
    "person": (["Sarah", "--also", "mum"], ["--also", "nan"], "Sarah, also called Nan"),
    "message": (["ring me", "--for", "dad"], ["--for", "Emma"], "for Emma: ring me"),
    "routine": (
        ["volume 2 and play rain", "--phrase", "night"],
        ["--at", "9 pm"],
        "9 PM every day",
    ),
    "done": (["insulin", "--dose", "--for", "dad"], ["--for", "mum"], "insulin for Mum"),
}


@pytest.mark.parametrize("kind", THINGS)
def test_each_is_added_changed_exported_backed_up_and_removed(paths, tmp_path, kind):
    added, changed, title = THINGS[kind]
    [row] = rows(run(paths, kind, "add", *added, "--json"))
    assert title not in row["title"]
    assert title in run(paths, kind, "change", str(row["id"]), *changed).stdout
    assert title in rows(run(paths, "export"))[0][kind][0]["title"]
    run(paths, "backup", backup := str(tmp_path / "backup.zip"))
    assert run(paths, kind, "remove", str(row["id"]), "99").exit_code == 1
    assert rows(run(paths, kind, "remove", str(row["id"]), "--json"))[0]["removed"]
    assert rows(run(paths, kind, "show", "--json")) == []
    run(paths, "restore", "--yes", backup)
    assert title in run(paths, kind, "show").stdout


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["alarm", "add"], "--at needs a time"),
        (["alarm", "add", "--at", "soonish"], "--at needs a time"),
        (["alarm", "add", "--at", "2030-02-30 7:00"], "there is no day"),
        (["alarm", "add", "--at", "tomorrow"], "At what time?"),
        (["timer", "add", "--at", "7 pm"], "its length"),
        (["note", "add", "x" * 801], "800 characters"),
        (["message", "add", " "], "give its TEXT"),
        (["routine", "add", "bake a moon", "--phrase", "go on then"], "can't do"),
        (["person", "change", "1"], "say what to change"),
    ],
)
def test_bad_input_names_its_cause_and_stores_nothing(paths, words, cause):
    result = run(paths, *words)
    assert (result.exit_code > 0, cause in result.stderr) == (True, True), result.stderr
    assert not any(rows(run(paths, "export"))[0].values())


def test_a_running_assistant_sees_it_and_can_undo_it(paths):
    running = Chat(configured(), paths)
    run(paths, "message", "add", "\x1b[2Jring me", "--for", "dad")
    assert run(paths, "volume", "3").stdout == "3\n"
    assert running.say("what's the volume").reply == "Volume 3."
    assert running.dialogue.has_waiting
    assert "\x1b" not in run(paths, "message", "show").stdout
    running.say("undo")
    assert running.say("yes").reply == "Undone. Volume 8."


def test_history_shows_which_reminders_were_answered(paths):
    running = Chat(configured(), paths)
    for name, late in (("drops", 5), ("insulin", 5000)):
        running.store.schedule.save(Entry("reminder", name, running.dialogue.clock.now() - late))
    running.dialogue.set_missed_aside()
    [due.heard() for due in running.dialogue.due() if not due.missed]
    history = rows(run(paths, "reminder", "history", "--json"))
    assert {row["text"]: bool(row["answered"]) for row in history} == {
        "drops": True,
        "insulin": False,
    }


def test_forget_erases_only_what_is_named_and_from_every_file(paths):
    run(paths, "message", "add", "the marzipan is hidden")
    run(paths, "person", "add", "Quillon")
    run(paths, "forget", "--yes")
    assert len(Store(paths.database).records.all("message")) == 1
    assert "Erased 1 record for --messages" in run(paths, "forget", "--yes", "--messages").stdout
    stored = b"".join(file.read_bytes() for file in paths.state.iterdir() if file.is_file())
    assert (b"marzipan" in stored, b"Quillon" in stored) == (False, True)
