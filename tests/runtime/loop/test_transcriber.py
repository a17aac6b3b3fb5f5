"""What the recogniser is unsure of is heard again, and its readings are weighed."""

import threading
from dataclasses import replace

import numpy as np
import pytest

from assistant.conversation.effects import Transcribe
from assistant.dialogue.cues import Cues
from assistant.dialogue.guesses import Guesser
from assistant.languages import load_language
from assistant.ports import Hints, Message, Recognition
from assistant.runtime.build.engines import second_recognizer
from assistant.runtime.loop.transcriber import Transcriber
from tests.conftest import configured

NEVER = threading.Event()
JOB = Transcribe(1, 2, 0, 0, 1, voiced=16_000)
HISS = np.random.default_rng(0).normal(0, 1, 32_000).astype(np.float32)
NOISY = replace(JOB, over_noise=15)


class Hears:
    def __init__(self, text, doubt=0.9, *rivals):
        self.heard, self.hints = Recognition(text, 0.7, doubt=doubt, rivals=rivals), []

    def transcribe(self, audio, hints, cancel):
        self.hints.append(hints)
        return self.heard if hints.rivals else replace(self.heard, rivals=())


def transcriber(talk, first, second=None, judge=None, code="en"):
    language, plan = load_language(code), talk.dialogue.plan
    rules = language.data("conversation")["recognition"]
    cues, guesser = Cues(language, plan), Guesser(plan, judge)
    return Transcriber(first, second and (lambda: second), Hints(), "", cues, guesser, rules)


def text_of(made, job=JOB):
    return made.transcribe(job, HISS, np.zeros(64_000, np.float32), NEVER).text


@pytest.mark.parametrize(
    ("text", "doubt", "job", "again"),
    [
        ("Who rode the book?", 0.9, NOISY, True),
        ("Who rode the book?", 0.9, JOB, False),
        ("Who rode the book?", 0.2, NOISY, False),
        ("You rode the book.", 0.2, NOISY, True),
        ("Set a timer for five minutes.", 0.9, NOISY, False),
    ],
    ids=[
        "unsure in noise",
        "clear",
        "a fairly sure question",
        "a fairly sure remark",
        "a whole command",
    ],
)
def test_when_the_larger_model_listens(talk, text, doubt, job, again):
    made = transcriber(talk, Hears(text, doubt), Hears("Who wrote the book?"))
    assert text_of(made, job) == ("Who wrote the book?" if again else text)


@pytest.mark.parametrize(("odds", "text"), [(-1, "Roll a die."), (-6, "Roald Dahl.")])
def test_a_command_wins_only_if_it_nearly_fits_the_sound(talk, odds, text):
    assert text_of(transcriber(talk, Hears("Roald Dahl.", 0.9, ("Roll a die.", odds)))) == text


def test_the_same_in_mandarin(mandarin):
    made = transcriber(mandarin, Hears("鲜在挤点", 0.9, ("现在几点", -1)), code="zh-CN")
    assert text_of(made) == "现在几点"


def test_the_users_own_names_are_listened_for(talk):
    first = Hears("And the pastor?", 0.9, ("And the pasta?", -1))
    made = transcriber(talk, first)
    assert text_of(made) == "And the pastor?"
    made.expect({"timer": ["pasta", ""], "list": ["camping"]})
    assert text_of(made) == "And the pasta?"
    assert {"Pause the pasta timer", "Read my camping list"} <= set(first.hints[-1].phrases)


def test_the_daemon_passes_those_names_on(stage):
    r = stage()
    r.daemon.store.lists.add("camping", ["tent"])
    r.wait(0.5)
    assert r.daemon.jobs.talker.transcriber._names == ("camping",)


def test_the_language_model_prefers_what_people_say(talk, engines):
    engines.llm.prepare([Message("system", "Be brief."), Message("user", "")], NEVER)
    first = Hears("What do cows drank for lunch bread?", 0.9, ("What do cows drink for lunch?", -1))
    assert text_of(transcriber(talk, first, judge=engines.llm)) == "What do cows drink for lunch?"


def test_among_talkers_a_sentence_that_is_no_request_is_left_out(talk):
    made = transcriber(talk, Hears("Why is ice slippery? And then he left the", 0))
    assert text_of(made, job=replace(JOB, among_talk=True)) == "Why is ice slippery?"
    assert text_of(made).endswith("he left the")


def test_the_real_larger_model_gives_rivals(engines, user):
    words = user.speech("Who painted the ceiling?")
    noisy = words + np.resize(HISS, len(words)) * words.std() / 3
    heard = engines.second_asr().transcribe(noisy, Hints(rivals=3), NEVER)
    assert "the ceiling" in heard.text
    assert heard.rivals
    assert all(text != heard.text for text, _ in heard.rivals)


def test_it_does_without_a_larger_model_that_was_never_pulled(paths, tmp_path, caplog):
    assert second_recognizer(configured(), replace(paths, models=tmp_path)) is None
    assert "assistant models pull" in caplog.text
