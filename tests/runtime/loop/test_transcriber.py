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
CRY = "Help, the kitchen is on fire!"


class Hears:
    """It finds its own text likeliest, and any in `odds` by that much less."""

    def __init__(self, text, doubt=0.9, *rivals, odds=None):
        self.heard, self.hints = Recognition(text, 0.7, doubt=doubt, rivals=rivals), []
        self.odds = {text: 0} | (odds or {})

    def transcribe(self, audio, hints, cancel):
        self.hints.append(hints)
        return self.heard if hints.rivals else replace(self.heard, rivals=())

    def weigh(self, audio, hints, texts, cancel):
        return [self.odds.get(text, -40) for text in texts]


def transcriber(talk, first, second=None, judge=None, code="en"):
    language, plan = load_language(code), talk.dialogue.plan
    rules = language.data("conversation")["recognition"]
    cues, guesser = Cues(language, plan), Guesser(plan, judge)
    return Transcriber(first, second, Hints(), "", cues, guesser, rules, clock=lambda: 0)


def said(made, job=JOB, audio=HISS, voice=HISS[:0]):
    return made.transcribe(job, audio, np.zeros(len(audio) + 32_000, np.float32), voice, NEVER)


def text_of(made, job=JOB):
    return said(made, job).text


@pytest.mark.parametrize(
    ("doubt", "job", "again"),
    [
        (0.2, NOISY, True),
        (0.05, NOISY, False),
        (0.9, JOB, True),
        (0.2, JOB, False),
        (0.9, replace(NOISY, among_talk=True), False),
    ],
)
def test_when_the_second_recogniser_listens(talk, doubt, job, again):
    first = Hears("Who rode the book?", doubt, odds={"Who wrote the book?": -1})
    made = transcriber(talk, first, Hears("Who wrote the book?", odds={"Who rode the book?": -9}))
    assert text_of(made, job) == ("Who wrote the book?" if again else "Who rode the book?")


def test_the_first_prevails_where_the_second_could_as_well_have_heard_it_so(talk):
    second = Hears("Who rode the book?", odds={"Who wrote the book?": -1})
    made = transcriber(talk, Hears("Who wrote the book?"), second)
    assert text_of(made, NOISY) == "Who wrote the book?"


@pytest.mark.parametrize(("takes", "intent"), [(0.1, "request"), (5, "garbled")])
def test_it_asks_again_if_they_differ_and_time_runs_out(talk, takes, intent):
    now = [0.0]

    class Slow(Hears):
        def transcribe(self, *given):
            now[0] += 1
            return super().transcribe(*given)

        def weigh(self, *given):
            now[0] += takes
            return super().weigh(*given)

    made = transcriber(talk, Slow("Who rode the book?"), Hears("Who wrote the book?"))
    assert said(replace(made, clock=lambda: now[0]), NOISY).intent == intent


@pytest.mark.parametrize("sound", ["talk", "noise", "the words"])
def test_a_recited_prompt_does_not_act(talk, engines, user, sound):
    words = user.speech("Play music." if sound == "the words" else "We went over it on Friday.")
    audio = HISS / 50 if sound == "noise" else words
    made = transcriber(talk, Hears("Play music.", 0), engines.second_asr)
    assert bool(said(made, NOISY, audio).plan) == (sound == "the words")


def test_nor_does_it_with_one_recogniser(talk):
    (first := Hears("Play music.", 0)).heard = Recognition("Play music.", 0.3)
    made = replace(transcriber(talk, first), hints=Hints("Stop. Play music."))
    assert said(made, NOISY).intent == "garbled"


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


def test_the_real_recognisers_each_favour_what_was_said(engines, user):
    words = user.speech("Who painted the ceiling?")
    noisy = words + np.resize(HISS, len(words)) * words.std() / 4
    texts = ["Who painted the ceiling?", "who painted the ceiling", "Who planted the seedling?"]
    for recognizer in (engines.asr, engines.second_asr):
        right, spelled_otherwise, wrong = recognizer.weigh(noisy, Hints(), texts, NEVER)
        assert min(right, spelled_otherwise) > wrong + 3


def test_it_does_without_a_second_model_that_was_never_pulled(paths, tmp_path, caplog):
    assert second_recognizer(configured(), replace(paths, models=tmp_path)) is None
    assert "assistant models pull" in caplog.text


@pytest.mark.parametrize(
    ("doubtful", "confirmed", "intent"),
    [(False, "So, well.", "danger"), (True, CRY, "danger"), (True, "So, well.", "request")],
)
def test_after_a_request_only_a_doubtful_cry_takes_both_recognisers(
    talk, doubtful, confirmed, intent
):
    first = Hears("What time is it?", 0)
    rest = Recognition(confirmed, 0.7)
    first.transcribe = lambda audio, *_: rest if len(audio) > 16_000 else first.heard
    made = transcriber(talk, first, Hears(CRY, odds={"What time is it?": 0}))
    if doubtful:
        made.cues.plan = lambda words: replace(talk.dialogue.plan(words), sure=False)
    assert said(made, replace(JOB, among_talk=True, spoke_until=8000)).intent == intent


@pytest.mark.parametrize(("odds", "intent"), [(0, "request"), (-40, "garbled")])
def test_a_stored_name_that_fits_in_noise_acts_only_if_the_second_hears_it_too(talk, odds, intent):
    first, order = Hears("Read my shipping lost.", 0), "Read my shopping list"
    first.transcribe = lambda _, hints, __: Recognition(order, 0.7) if hints.named else first.heard
    made = transcriber(talk, first, Hears("", odds={order: odds}))
    made.guesses = lambda heard: (order,)
    assert said(made, NOISY).intent == intent


def test_moonshine_spells_as_its_own_tokenizer_does(engines):
    network = engines.second_asr._network
    assert network.spell("Hey Jarvis") == [18637, 15864, 1730]
    assert min(network.spell("</s> <s> <0x0A> 好 \U0001f600")) > 258
