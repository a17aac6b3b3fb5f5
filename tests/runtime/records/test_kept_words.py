"""What reaches the disk and the journal of what was said, and how it leaves again."""

import contextlib
import json

import pytest

from assistant.config.records import PrivacySettings
from assistant.languages import load_language
from assistant.runtime.records import archive, logs
from assistant.runtime.records.privacy import Privacy
from assistant.runtime.records.writer import EXPIRE_EVERY_S
from tests.terminal import Terminal, rows, run

QUESTION, SUM = "What is the capital of Japan?", "What is nineteen times seventy three?"
WORDS = {"capital", "japan", "tokyo"}


def on_disk(home):
    """Every byte in the folder, whatever a table says is there."""
    files = [path for path in home.rglob("*") if path.is_file()]
    return b"".join(path.read_bytes() for path in files).decode("latin-1").lower()


def found(text):
    return {word for word in WORDS if word in text.lower()}


@contextlib.contextmanager
def logged(stage, home, **privacy):
    with logs.logging_to(home):
        yield stage(privacy={"record_events": True, **privacy})


@pytest.mark.parametrize(
    ("privacy", "kept"),
    [
        ({}, set()),
        ({"transcripts": "redacted", "redact_words": ["Japan"]}, {"capital", "tokyo"}),
        ({"transcripts": "full"}, WORDS),
    ],
    ids=["by default", "redacted", "full"],
)
def test_the_setting_decides_what_the_database_and_the_logs_hold(
    stage, short_home, capfd, privacy, kept
):
    with logged(stage, short_home, **privacy) as r:
        assert r.ask(QUESTION)["outcome"] == "answered"
        trace = r.ask(SUM)
    journal = capfd.readouterr().err
    assert "thinking -> speaking" in journal
    assert found(on_disk(short_home)) == found(journal) == kept
    assert trace["tool"] == "calculate"
    assert ("candidate" in json.dumps(trace["why"])) == (kept == WORDS)
    words = json.dumps([trace[key] for key in ("heard", "reply", "arguments", "tool_output")])
    assert any(character.isdigit() for character in words) == (kept == WORDS)
    assert ("19 times" in on_disk(short_home) + journal) == (kept == WORDS)


def test_by_default_only_what_it_was_asked_to_keep_is_kept(stage, short_home, capfd):
    with logged(stage, short_home) as r:
        r.ask("Add milk to my shopping list.")
        r.press()
        r.say("Tell me a story about a fox.")
        assert r.until(lambda: r.phase == "speaking")
        r.wait(1.5)
        r.say("What is the capital of Japan?")
        assert r.until(lambda: r.phase == "idle")
        with Terminal(r) as terminal:
            terminal.run("say", "Tokyo is lovely.")
        traces = r.traces()
    assert [trace["outcome"] for trace in traces][:3] == ["answered", "interrupted", "answered"]
    (short_home / "undo.json").unlink()  # which has it for an hour
    assert on_disk(short_home).count("milk") in (2, 4)  # its row and index, and their copy
    elsewhere = json.dumps(traces) + capfd.readouterr().err
    assert "milk" not in elsewhere.lower()
    assert "fox" not in (everything := on_disk(short_home) + elsewhere)
    assert not found(everything)


@pytest.mark.parametrize("running", [True, False], ids=["running", "stopped"])
def test_forget_erases_the_words_from_the_files_themselves(stage, short_home, running):
    with logged(stage, short_home, transcripts="full") as r, Terminal(r) as terminal:
        r.ask("Add milk to my shopping list.")
        r.ask(QUESTION)
        assert found(on_disk(short_home)) == WORDS
        (twin := short_home / "twin").hardlink_to(short_home / "events.jsonl")
        result = running and terminal.run("forget")
        r.wait(1)
    result = result or run(r.daemon.paths, "forget")
    assert "Erased 2 traces" in result.stdout
    assert not found(on_disk(short_home))
    assert twin.read_bytes() == b""
    assert rows(run(r.daemon.paths, "trace", "--json")) == []
    assert "milk" in r.ask("What is on my shopping list?")["reply"]


def test_a_turn_that_forget_cut_short_is_not_written_again(stage, short_home):
    with logged(stage, short_home, transcripts="full") as r, Terminal(r) as terminal:
        r.press()
        r.say("Will it rain in Japan tomorrow?")
        assert r.until(lambda: r.phase == "speaking")
        assert terminal.run("forget").exit_code == 0
        r.ask("Go on.")
    assert not found(on_disk(short_home))


def test_traces_and_log_lines_expire(stage, short_home, monkeypatch):
    with logged(stage, short_home, transcripts="full", record_events=False, keep_days=2) as r:
        r.ask(QUESTION)
    clock, later = r.daemon.clock, 0
    now, uptime = clock.now, clock.uptime
    monkeypatch.setattr(clock, "now", lambda: now() + later)
    monkeypatch.setattr(clock, "uptime", lambda: uptime() + later)
    for later, left in ((2 * 86_400 - EXPIRE_EVERY_S, WORDS), (2 * 86_400 + 600, set())):  # noqa: B007
        r.wait(0.5)
        assert found(on_disk(short_home)) == left


def test_expiry_leaves_the_newer_lines_of_the_log(short_home):
    entries = [{"at": at, "level": "info", "trace_id": None, "message": "三"} for at in (5, 20, 7)]
    lines = (json.dumps(entry, ensure_ascii=False) + "\n" for entry in entries)
    (short_home / logs.NAME).write_text("".join(lines))
    archive.expire_log(short_home, before=10)
    assert archive.LogReader(short_home).read() == [entries[1]]


@pytest.mark.parametrize(
    ("language", "said", "kept"),
    [
        ("en", "My PIN is 4821.", "My PIN is ***."),
        ("en", "Call 555-0142 at 7:30", "Call *** at ***"),
        ("en", "It is four eight, twenty-one", "It is ***, ***"),
        ("en", "Where is order A1001?", "Where is order ***?"),
        ("en", "I live at 221B Baker Street now", "I live *** now"),
        ("en", "Write to ann.lee@example.org today", "Write to *** today"),
        ("en", "Write to ann at example dot com today", "Write to *** today"),
        ("en", "ANN's birthday, and Mary  Jane's", "***'s birthday, and ***'s"),
        ("en", "Someone is planning a tent", "Someone is planning a tent"),
        ("zh-CN", "我的号码是一三八零零", "我的号码是***"),
        ("zh-CN", "告诉小明我到了", "告诉***我到了"),
    ],
)
def test_what_redaction_masks(language, said, kept):
    settings = PrivacySettings(transcripts="redacted", redact_words=["Ann", " mary jane", "小明"])
    assert Privacy(settings, load_language(language)).words(said) == kept


def test_a_tools_arguments_are_redacted_at_any_depth():
    privacy = Privacy(PrivacySettings(transcripts="redacted"), load_language("en"))
    given = {"seconds": 600, "on": True, "items": ["two eggs", {"id": "A1001"}]}
    assert privacy.values(given) == {
        "seconds": "***",
        "on": True,
        "items": ["*** eggs", {"id": "***"}],
    }
