"""The real models in the simulated room, while somebody else talks nearly as loudly as the user."""

import threading
from dataclasses import replace

import numpy as np
import pytest
import soxr

from assistant.audio import user_voice
from assistant.conversation.effects import Glance, Transcribe
from assistant.conversation.settings import RATE
from assistant.simulation.room import VOICE_RMS
from tests.runtime.loop.test_transcriber import said, transcriber

CHATTER = (
    "and so we drove on past the mill and along by the river until the road gave out and then we "
    "walked the rest of the way up to the farm where her cousin keeps a few goats and some hens "
    "and we stayed there talking about the old days until it was nearly dark"
)


@pytest.fixture(scope="module")
def other(engines):
    """The assistant's own voice stands in for a second person's."""

    def speak(text):
        audio = soxr.resample(engines.tts.synthesize(text), engines.tts.rate, RATE)
        return audio * VOICE_RMS / audio.std()

    return speak


def over(bed, *parts):
    """Each part is its start in seconds, and the user's speech."""
    mixed = bed.copy()
    for at, speech in parts:
        mixed[round(at * RATE) :][: len(speech)] += speech * VOICE_RMS / speech.std()
    return mixed


def play(r, sound):
    r.room.say(sound, float(sound.std()))


@pytest.mark.parametrize("follows", [True, False], ids=["by voice", "by loudness alone"])
def test_the_turn_ends_with_the_user_and_holds_only_their_words(stage, user, other, follows):
    r = stage(swap={} if follows else {"voices": None, "second_asr": None})
    request = user.speech("Set a timer for ten minutes.")
    play(r, over(other(CHATTER) * 0.7, (4, request)))
    r.wait(3.9)
    r.press()
    r.wait(len(request) / RATE + 1.2)
    timers = r.daemon.store.schedule.all()
    assert len(timers) == follows


def test_a_voice_is_known_again_and_a_strangers_is_not(engines, user, other):
    sample = user.speech("Tell me a story about a fox.")
    words = "What time is it in London?"
    assert not user_voice.is_stranger(engines.voices, user.speech(words), sample)
    assert user_voice.is_stranger(engines.voices, other(words), sample)


@pytest.mark.parametrize(
    ("words", "intent"),
    [
        ("Set a timer for ten minutes.", "nothing"),
        ("Stop.", "stop"),
        ("Help, my dad isn't breathing!", "danger"),
    ],
)
def test_among_talk_a_stranger_can_only_stop_it_or_cry_for_help(
    talk, engines, user, other, words, intent
):
    made = replace(transcriber(talk, engines.asr, engines.second_asr), voices=engines.voices)
    job = Transcribe(1, 2, 0, 0, 1, voiced=RATE, among_talk=True, interrupts=True)
    sample = user.speech("Tell me a story about a fox.")
    assert said(made, job, other(words), sample).intent == intent


@pytest.mark.parametrize(
    ("speaker", "seconds", "unasked", "ends"),
    [("other", 3, True, True), ("user", 3, True, False), ("user", 8, False, True)],
    ids=["a stranger cuts in", "the user does", "talk with no request in it"],
)
def test_talk_does_not_hold_a_turn_open(
    talk, engines, user, other, speaker, seconds, unasked, ends
):
    made = replace(transcriber(talk, engines.asr, engines.second_asr), voices=engines.voices)
    audio = (other if speaker == "other" else user.speech)(CHATTER)[: seconds * RATE]
    job = Glance(1, 2, 0, len(audio), False, None, unasked)
    sample = user.speech("Tell me a story about a fox.")
    assert made.bystanders.glance(job, audio, sample, threading.Event()).whole == ends


@pytest.mark.parametrize(
    ("words", "intent"),
    [("I think the train was late again.", "nothing"), ("Who wrote Hamlet?", "request")],
)
def test_in_quiet_a_stranger_may_ask_but_a_remark_is_not_for_it(
    talk, engines, user, other, words, intent
):
    made = replace(transcriber(talk, engines.asr, engines.second_asr), voices=engines.voices)
    job = Transcribe(1, 2, 0, 0, 1, voiced=RATE, interrupts=True)
    sample = user.speech("Tell me a story about a fox.")
    assert said(made, job, other(words), sample).intent == intent


@pytest.mark.parametrize("joined", [True, False], ids=["another voice", "the user's own"])
def test_talk_that_begins_within_a_request_is_noticed(talk, engines, user, other, joined):
    made = replace(transcriber(talk, engines.asr, engines.second_asr), voices=engines.voices)
    request = user.speech("Why is the sea salty?")
    rest = (other if joined else user.speech)(CHATTER)[: 2 * RATE]
    audio = np.concatenate([request, rest * request.std() / rest.std()])
    job = Glance(1, 2, 0, len(audio), False, None, among_talk=False)
    until = made.bystanders.glance(job, audio, audio[:0], threading.Event()).spoke_until
    assert until == (pytest.approx(len(request), abs=RATE / 2) if joined else None)


def test_the_wake_word_before_a_strangers_talk_does_not_make_it_the_users(
    talk, engines, user, other
):
    made = replace(transcriber(talk, engines.asr, engines.second_asr), voices=engines.voices)
    called = user.speech("Hey Jarvis.")
    audio = np.concatenate([called, other("Set a timer for ten minutes.") / 3])
    job = Transcribe(1, 2, 0, 0, 1, lead=len(called), voiced=RATE, woken=True, among_talk=True)
    assert said(made, job, audio, called).intent == "nothing"


def test_a_cry_after_the_users_words_is_not_left_out_with_its_voice(talk, engines, user, other):
    request = user.speech("What time is it?")
    audio = np.concatenate([request, other("Help, the kitchen is on fire!")])
    job = Transcribe(1, 2, 0, 0, len(audio), voiced=RATE, among_talk=True, spoke_until=len(request))
    assert said(transcriber(talk, engines.asr, engines.second_asr), job, audio).intent == "danger"


@pytest.mark.parametrize("sound", ["talk", "music", "noise"])
def test_after_a_wake_the_room_alone_runs_no_tool(stage, user, other, sound):
    seconds = np.arange(12 * RATE) / RATE
    notes = 220 * 2 ** (np.random.default_rng(0).integers(0, 12, 48).repeat(RATE // 4) / 12)
    tune = sum(np.sin(2 * np.pi * n * np.cumsum(notes) / RATE) / n for n in (1, 2, 3))
    clatter = np.random.default_rng(1).normal(size=len(seconds)) * np.exp(-12 * (seconds % 0.7))
    bed = {"talk": other(CHATTER), "music": tune, "noise": clatter}[sound].astype(np.float32)
    r = stage()
    play(r, over(bed * VOICE_RMS / 3 / bed.std(), (2.5, user.speech("Hey Jarvis."))))
    assert r.until(lambda: r.phase == "listening", 5)
    r.until(lambda: not r.room.user_speaking)
    r.until(lambda: r.phase == "idle", 20)
    assert [trace["tool"] for trace in r.traces() if trace["tool"]] == []
