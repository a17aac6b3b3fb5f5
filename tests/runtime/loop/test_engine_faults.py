"""Engines and tools that raise. One that hangs needs a whole process: see test_real_process.py."""

import pytest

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
