"""Engines and tools that raise or hang. The restart needs a process: see test_process.py."""

import time
from types import SimpleNamespace

import pytest

from assistant.runtime.loop.hangs import GOODBYE_S
from tests.runtime.signs import NOTICES, assert_answers, notices, settle

QUESTION = "What is the capital of Japan?"


class Failing:
    """The real engine, one of whose methods raises while `failures` are left."""

    def __init__(self, engine, method):
        self._engine, self._method, self.failures = engine, method, 0

    def __getattr__(self, name):
        if name == self._method and self.failures > 0:
            self.failures -= 1
            raise RuntimeError("it choked on Japan")
        return getattr(self._engine, name)


@pytest.mark.parametrize(
    ("slot", "method"), [("asr", "transcribe"), ("llm", "stream"), ("tts", "synthesize")]
)
def test_an_engine_that_raises(stage, engines, slot, method):
    engine = Failing(getattr(engines, slot), method)
    r = stage(swap={slot: engine})
    r.daemon.voice.learn(NOTICES["failed"])  # as a daemon does in its first idle time
    engine.failures = 100
    r.press()
    r.say(QUESTION)
    assert r.until(lambda: r.daemon.stepper.look == "error", 5)
    settle(r, 1)
    assert notices(r.traces()) == ["failed"]
    assert f"the {slot} engine failed" in r.daemon.last_error.entry["message"]
    engine.failures = 0
    assert_answers(r)


def test_an_engines_message_is_logged_without_its_words(stage, engines, caplog):
    engine = Failing(engines.llm, "stream")
    r = stage(swap={"llm": engine}, privacy={"transcripts": "off"})
    engine.failures = 100
    r.ask(QUESTION)
    assert "RuntimeError" in caplog.text
    assert "Japan" not in caplog.text


@pytest.mark.parametrize("part", ["asr engine", "sound card's driver"])
def test_time_in_which_the_daemon_was_held_up_is_no_hang_and_cuts_no_goodbye(
    stage, monkeypatch, part
):
    def look(times, apart):
        for _ in range(times):
            now[0] += apart
            if part == "asr engine":
                daemon.streams.tended_at = now[0]
            daemon.hangs.look(daemon.config)

    now = [time.monotonic()]
    monkeypatch.setattr(
        "assistant.runtime.loop.hangs.time", SimpleNamespace(monotonic=lambda: now[0])
    )
    daemon = stage(conversation={"hang_s": 5}).daemon
    daemon.jobs.workers["asr"].moved_at = now[0] if part == "asr engine" else None
    look(2, apart=60)
    assert not daemon.announcer.faults
    look(20, apart=0.25)
    assert f"the {part} has hung" in daemon.announcer.faults["stuck"]
    daemon.stepper.turn()  # it begins to say so
    look(2, apart=60)
    assert not daemon.hangs.must_restart
    look(4 * GOODBYE_S, apart=0.25)
    assert daemon.hangs.must_restart
