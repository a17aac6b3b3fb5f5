"""It listens through what it plays, and what it plays cannot command it."""

import numpy as np
import pytest

from assistant.conversation.settings import RATE
from assistant.dialogue.manager import Dialogue
from assistant.simulation.room import Room


class Record:
    spoken, playing, at = False, True, 0

    def __init__(self, sound):
        self.sound = (sound * 0.1 / sound.std()).astype(np.float32)

    def opened(self, rate):
        assert rate == RATE

    def read(self, count):
        if not self.playing:
            return None
        self.at += count
        return self.sound.take(range(self.at - count, self.at), mode="wrap")[:, None].repeat(2, 1)

    def stop(self):
        self.playing = False


def tune():
    """Plucked notes with overtones, and a drum."""
    random, t = np.random.default_rng(0), np.arange(RATE // 4) / RATE
    notes = (
        sum(np.sin(2 * np.pi * pitch * n * t) / n for n in range(1, 9)) * np.exp(-6 * t)
        + random.normal(size=len(t)) * np.exp(-30 * t)
        for pitch in 220 * 2 ** (random.integers(0, 12, 60) / 12)
    )
    return np.concatenate(list(notes))


@pytest.fixture
def playing(stage, monkeypatch):
    def make(sound):
        record = Record(sound)
        monkeypatch.setattr(Dialogue, "programme", lambda _: record)
        r = stage(room=Room(record=True))
        r.wait(6)
        return r, record

    return make


def loudness(r):
    return np.concatenate(r.room.recording[-60:])[:, 0].std()


def test_music_ducks_for_a_turn_comes_back_and_stops_when_told(playing):
    r, record = playing(tune())
    loud = loudness(r)
    r.say("Hey Jarvis.", "What is twelve times fourteen?")
    assert loudness(r) < loud / 10
    r.until(lambda: r.phase == "idle")
    r.wait(2)
    assert "168" in r.traces()[-1]["reply"]
    assert loudness(r) == pytest.approx(loud, rel=0.3)
    r.say("Stop talking.")
    r.wait(2)
    assert record.playing
    r.say("Hey Jarvis.", "Stop.")
    assert r.until(lambda: not record.playing, 3)


def test_a_narrator_who_says_the_wake_word_opens_no_turn(playing, user):
    lines = ["She went into the kitchen.", "Hey Jarvis.", "Set a timer for one minute."]
    pause = np.zeros(RATE // 3)
    r, _ = playing(np.concatenate([part for s in lines for part in (user.speech(s), pause)]))
    assert not r.until(lambda: r.phase != "idle", 12)
    assert r.traces() == []


def test_music_plays_on_while_it_is_muted(playing):
    r, _ = playing(tune())
    r.daemon.mute.set(True)
    r.wait(2)
    assert not r.room.microphone_open
    assert loudness(r) > 0.05
