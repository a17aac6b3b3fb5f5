"""`assistant trace`, `stats` and `logs`."""

import json
import logging

import pytest

from assistant.cli.commands.records import PUBLIC_FIELDS
from assistant.runtime.records import archive, logs
from tests.cli.turns import save, turn
from tests.terminal import readable, rows, run

HOSTILE = "\x1b[2J\x1b]0;title\x07\x9b31m\r\u202e[bold]%s " + "很长的一句话" * 20
log = logging.getLogger("assistant.test")


@pytest.mark.parametrize("command", ["trace", "stats", "logs"])
def test_looking_at_nothing_says_so_and_makes_no_file(paths, command):
    result = run(paths, command)
    assert result.exit_code == 0
    assert readable(result).endswith(".")
    assert list(paths.state.iterdir()) == []


def test_real_turns_as_waterfalls_and_in_the_log(stage, paths):
    with logs.logging_to(paths.state):
        r = stage()
        question = r.ask("What is the capital of Japan?")["trace_id"]
        r.ask("Set a timer for ten minutes.")
    first, second = rows(run(paths, "trace", "--json", "--last", "5"))
    assert (tuple(first), first["trace_id"]) == (PUBLIC_FIELDS, question)
    assert second["arguments"] == {"seconds": 600}
    text = readable(run(paths, "trace", question))
    for part in ("Partial", "Heard What is the", "To the LLM", "Tokyo", "synthesis", "playing"):
        assert part in text
    text = readable(run(paths, "trace"))
    assert 'Tool timer.start {"seconds": 600}' in text
    assert "Tool output" in text
    lines = rows(run(paths, "logs", "--json", "--trace", f"[{question.upper()}]"))
    assert {line["trace_id"] for line in lines} == {question}
    assert lines[0]["message"] == "idle -> listening (wake)"
    assert rows(run(paths, "stats", "--json"))[0]["stages"]["turn"]["turns"] == 2


def test_every_kind_of_turn_can_be_drawn(stage, paths):
    r = stage(privacy={})
    r.press()
    r.until(lambda: r.phase == "idle")
    r.daemon.announcer.say(("Hello.",))
    r.wait(2)
    r.press()
    r.say("Will it rain tomorrow?")
    r.until(lambda: r.phase == "speaking")
    r.wait(0.8)
    r.say("Stop talking.")
    r.wait(1.5)
    assert [trace["outcome"] for trace in r.traces()] == ["silence", "announced", "stopped"]
    text = readable(run(paths, "trace", "--last", "3"))
    assert "see privacy.transcripts" in text
    assert "cut short" in text


def test_an_unknown_turn(paths):
    result = run(paths, "trace", "nope\x1b[2J")
    assert result.exit_code == 1
    assert "there is no turn" in result.stderr
    assert "\x1b" not in result.stderr


def test_heard_text_is_never_obeyed_and_always_fits(paths):
    words = dict.fromkeys(["heard", "reply", "tool", "tool_output", "device"], HOSTILE)
    events = [{"at": 0, "kind": kind, "revision": 0, "text": HOSTILE} for kind in ("partial", "x")]
    save(paths, [turn(1, events=events, arguments={"item": HOSTILE}, **words)])
    with logs.logging_to(paths.state):
        log.error("%s", HOSTILE)
    for command in (["trace"], ["stats"], ["stats", "--by", "device"], ["logs"]):
        assert "[bold]" in readable(run(paths, *command))
        assert run(paths, *command, "--json").stdout.strip().isprintable()


def test_stats_gives_percentiles_and_names_the_stage_to_work_on(paths):
    save(paths, [turn(number, asr=10 * number) for number in range(1, 21)])
    (stats,) = rows(run(paths, "stats", "--json"))
    asr = {"turns": 20, "budget": 150, "p50": 100, "p90": 180, "p95": 190, "p99": 200}
    assert (stats["stages"]["asr"], stats["work_on"]) == (asr, "asr")
    assert stats["stages"]["turn"]["p50"] == 64 + 100 + 200 + 50 + 30
    assert "Work on asr (P95 190 ms, budget 150)" in readable(run(paths, "stats"))
    run(paths, "config", "set", "budget.asr_ms", "190")
    assert "Every stage is within" in readable(run(paths, "stats"))


def test_stats_by_day_language_device_and_tool(paths):
    other = {"language": "zh-CN", "device": None, "tool": "clock", "tool_start_at": 1, "llm": 5}
    save(paths, [turn(1, ago=3 * 86_400), turn(2, **other), turn(3, playback_start_at=None)])
    by = rows(run(paths, "stats", "--json"))[0]["by"]
    assert len(by["day"]) == 2
    assert (list(by["language"]), list(by["device"])) == (["en", "zh-CN"], ["USB card", "none"])
    assert by["tool"]["with a tool"]["tool"]["p50"] == 5
    assert by["tool"]["without"]["llm"]["p50"] == 200
    assert list(rows(run(paths, "stats", "--json", "--days", "1"))[0]["by"]["language"]) == [
        "zh-CN"
    ]


def test_logs_by_level_and_number_past_a_spoilt_line(paths):
    (paths.state / logs.NAME).write_bytes(b'{"at": 17\x00\x00\xff\n[]\n')
    with logs.logging_to(paths.state):
        for level in (logging.ERROR, logging.WARNING, logging.INFO):
            log.log(level, "at %d", level)

    def shown(*options):
        return [line["message"] for line in rows(run(paths, "logs", "--json", *options))]

    assert shown() == ["at 40", "at 30", "at 20"]
    assert shown("--level", "warning") == ["at 40", "at 30"]
    assert shown("-n", "1") == ["at 20"]
    assert "error: at 40" in readable(run(paths, "logs"))


def test_following_misses_and_repeats_nothing_through_rotation_and_forget(paths):
    older, newer = logs.files(paths.state)
    reader = archive.LogReader(paths.state)

    def write(*messages, end="\n"):
        with newer.open("a") as file:
            for message in messages:
                entry = {"at": 1, "level": "info", "trace_id": None, "message": message}
                file.write(json.dumps(entry) + end)

    def news():
        return "".join(entry["message"] for entry in reader.read())

    write("a")
    write("b", end="")
    assert news() == "a"
    with newer.open("a") as file:
        file.write("\n")
    newer.rename(older)
    write("c", "d")
    assert (news(), news()) == ("bcd", "")
    archive.erase(paths)
    write("e")
    assert news() == "e"


def test_the_log_is_bounded(paths, monkeypatch):
    monkeypatch.setattr(logs, "MAX_BYTES", 1000)
    with logs.logging_to(paths.state):
        for number in range(100):
            log.info("line %d", number)
    assert sum(path.stat().st_size for path in paths.state.iterdir()) <= 2000
    assert rows(run(paths, "logs", "--json"))[-1]["message"] == "line 99"


def test_forget_overwrites_and_removes_what_undo_keeps(paths):
    (paths.state / "undo.json").write_text("the safe opens with 7741")
    (paths.state / "same").hardlink_to(paths.state / "undo.json")
    assert run(paths, "forget", "--yes").exit_code == 0
    assert not (paths.state / "undo.json").exists()
    assert (paths.state / "same").read_bytes() == b""
