"""What is left of a reply at the microphone is not taken for the user."""

from types import SimpleNamespace

import numpy as np
import pytest

from assistant.audio import sounds
from assistant.audio.alignment import Alignment
from assistant.audio.doubletalk import DoubleTalk
from assistant.audio.echo import Cancelled, SoftwareEcho
from assistant.audio.listener import Listener
from assistant.audio.own_voice import LATEST_ECHO, is_echo
from assistant.audio.waking import Waking
from assistant.conversation.hearing import OVER_ECHO_DB, STARTLE_DB
from assistant.conversation.settings import FRAME, RATE, ms


def hiss(length, level, seed=0):
    return np.random.default_rng(seed).normal(0, level, length).astype(np.float32)


class Scripted:
    """A VAD, a wake model and a canceller in one. It cancels nothing."""

    playing, verdict = False, 0.0

    def score(self, frame):
        return self.verdict

    def reset(self):
        pass

    def cancel(self, raw):
        return Cancelled(raw, raw, raw * 0, raw) if self.playing else Cancelled(raw, raw, raw)


@pytest.mark.parametrize("playing", [True, False])
def test_its_own_first_words_do_not_wake_it(playing):
    parts = Scripted()
    listener = Listener(parts, Waking(parts, 0.5))
    listener.microphone_opened(RATE, parts)
    list(listener.hear(hiss(100 * FRAME, 0.001), True))
    parts.playing, parts.verdict = playing, 1.0
    woke = any(sensed.woke for sensed in listener.hear(hiss(16 * FRAME, 0.05), True))
    assert woke != playing


@pytest.mark.parametrize(("frames", "wakes"), [(2, False), (8, True)])
def test_over_a_reply_the_wake_word_needs_more_than_a_blip_of_another_sound(frames, wakes):
    parts = Scripted()
    parts.cancel = lambda raw: Cancelled(raw, raw, raw * 0, hiss(FRAME, 0.0001))
    listener = Listener(parts, Waking(parts, 0.5))
    listener.microphone_opened(RATE, parts)
    list(listener.hear(np.append(hiss(100 * FRAME, 0.001), hiss(frames * FRAME, 0.05)), True))
    parts.verdict = 1.0
    assert any(sensed.woke for sensed in listener.hear(hiss(FRAME, 0.001), True)) == wakes


@pytest.mark.parametrize("reopened", [True, False])
def test_what_a_speaker_played_before_it_failed_does_not_mask_the_wake_word(reopened):
    parts, unchanged = Scripted(), SimpleNamespace(cancel=lambda heard, played: heard.copy())
    listener = Listener(parts, Waking(parts, 0.5))
    listener.microphone_opened(RATE, SoftwareEcho(unchanged, unchanged))
    list(listener.hear(hiss(100 * FRAME, 0.001), True))
    listener.played(hiss(RATE, 0.1, seed=1))
    if reopened:
        listener.speaker_opened(RATE)
    parts.verdict = 1.0
    woke = any(sensed.woke for sensed in listener.hear(hiss(8 * FRAME, 0.05), True))
    assert woke == reopened


def excess_over_a_loud_vowel(user_level):
    """After quiet speech, of whose echo the filter removes 40 dB, through a speaker that clips."""
    double_talk = DoubleTalk()

    def excess(played, other):
        raw = np.tanh(played) + other
        words = raw - 0.99 * played
        return double_talk.excess(Cancelled(raw, words, words * 0, played), False)

    for seed in range(400):
        excess(hiss(FRAME, 0.03 * (seed > 20), seed), hiss(FRAME, 0.0001, 1000 + seed))
    vowel = 0.35 * np.sin(2 * np.pi * np.outer([550, 850], np.arange(FRAME) / RATE)).sum(axis=0)
    return excess(vowel.astype(np.float32), hiss(FRAME, user_level))


def test_what_the_speaker_adds_to_a_loud_vowel_is_not_the_user():
    assert excess_over_a_loud_vowel(user_level=0.0001) < OVER_ECHO_DB


def test_the_user_is_still_noticed_over_a_loud_vowel():
    assert excess_over_a_loud_vowel(user_level=0.05) > STARTLE_DB


def delays(played, heard):
    """What the echo's delay is taken to be, frame by frame."""
    alignment, found = Alignment(), []
    for start in range(0, len(played) - FRAME, FRAME):
        alignment.played(played[start : start + FRAME])
        alignment.reference(heard[start : start + FRAME])
        found.append(alignment.delay)
    return found


def echo_of(played, delay):
    return 0.5 * np.pad(played, (delay, 0))[: len(played)] + hiss(len(played), 0.0005)


def test_a_reply_that_has_not_come_back_yet_does_not_move_the_echo(user):
    words = user.speech("The main ingredient of a pancake is batter.")
    played = np.concatenate([np.pad(words, (0, ms(600 + 37 * pause))) for pause in range(30)])
    measured = set(delays(played, echo_of(played, ms(240)))) - {None}
    assert measured
    assert all(abs(found - ms(240)) < ms(20) for found in measured)


@pytest.mark.parametrize("delay", [48, 240, 700])
def test_a_chime_and_a_request_straight_after_a_reply_do_not_move_the_echo(user, delay):
    reply, request = user.speech("Added milk to your list."), user.speech("Tell me a story.")
    turns = [[reply, sounds.silence(gap / 50, RATE), sounds.chime(RATE)] for gap in range(30)]
    played = np.concatenate([np.pad(np.concatenate(turn), (0, ms(2000))) for turn in turns])
    said = [np.pad(request, (sum(map(len, turn)), ms(2000) - len(request))) for turn in turns]
    heard = echo_of(played, ms(delay)) + 0.5 * np.concatenate(said)
    measured = set(delays(played, heard)) - {None}
    assert measured
    assert all(abs(found - ms(delay)) < ms(20) for found in measured)


@pytest.mark.parametrize(("before", "after"), [(48, 700), (700, 48), (100, 164)])
def test_an_echo_that_has_moved_is_found_again_within_its_first_words(user, before, after):
    played = np.pad(user.speech("Once upon a time, a fox lived by a river."), (0, ms(2000)))
    heard = np.concatenate([echo_of(played, ms(before)), echo_of(played, ms(after))])
    found = delays(np.tile(played, 2), heard)[(len(played) + ms(after + 500)) // FRAME]
    assert abs(found - ms(after)) < ms(20)


@pytest.mark.parametrize("delay", [30, 700, 2500, 5500])
def test_an_echo_is_known_at_any_delay_and_the_same_voice_saying_other_words_is_not(user, delay):
    words = user.speech("Set a timer for ten minutes, she said.")
    played = np.pad(words, (LATEST_ECHO - ms(delay), ms(delay)))
    room = hiss(ms(150), 0.05) * np.geomspace(1, 0.01, ms(150))
    room[0] = 1
    echo = np.convolve(words, room)[: len(words)] + hiss(len(words), 0.002)
    other = np.resize(user.speech("Set a timer for two hours instead."), len(words))
    assert is_echo(echo, played)
    assert not is_echo(other + 0.1 * echo, played)


def test_a_chime_does_not_move_the_echo():
    played = np.pad(sounds.chime(RATE), (ms(500), ms(2000)))
    assert set(delays(played, echo_of(played, ms(100)))) == {None}


@pytest.mark.parametrize(("noise", "voice", "gain"), [(5e-4, 0.1, 1), (5e-5, 0.005, 10)])
def test_only_a_faint_microphone_is_lifted(noise, voice, gain):
    parts, scored = Scripted(), []
    parts.score = lambda frame: scored.append(frame.std()) or 0.0
    sound = np.append(hiss(100 * FRAME, noise), hiss(16 * FRAME, voice))
    list(Listener(parts, None).hear(sound, True))
    assert scored[-1] / voice == pytest.approx(gain, rel=0.2)
