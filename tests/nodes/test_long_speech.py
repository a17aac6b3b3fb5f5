"""A long request is heard in pieces."""

import threading

import numpy as np
import pytest

from assistant.conversation.settings import RATE
from assistant.nodes.whisper.pieces import pieces
from assistant.ports import Hints

SENTENCES = {
    "garden": "The garden behind the house is green in the summer.",
    "kitchen": "We keep the bread and the butter in the kitchen.",
    "station": "My brother walks to the station every morning.",
    "window": "Somebody left the window open during the night.",
    "river": "The children like to play beside the river.",
    "letter": "Yesterday I wrote a long letter to my sister.",
}


def bursts(count):
    """Each is 1.7 s of sound, then 0.3 s of silence."""
    burst = np.pad(np.random.default_rng(0).normal(0, 0.1, 27_200), (0, 4800))
    return np.tile(burst, count).astype(np.float32)


@pytest.fixture
def speech(user):
    return np.concatenate([np.pad(user.speech(s), (0, RATE // 3)) for s in SENTENCES.values()])


@pytest.fixture
def encoded(engines, monkeypatch):
    """The seconds of each piece that Whisper's encoder is given."""
    engines.asr.transcribe(np.zeros(RATE, np.float32), Hints(), threading.Event())
    seconds, encode = [], engines.asr._model.encode

    def counted(audio, context):
        seconds.append(len(audio) / RATE)
        encode(audio, context)

    monkeypatch.setattr(engines.asr._model, "encode", counted)
    return seconds


def test_the_cuts_fall_in_pauses_and_lose_nothing():
    audio = bursts(15)
    cut = list(pieces(audio))
    assert np.array_equal(np.concatenate(cut), audio)
    assert all(len(piece) <= 12 * RATE for piece in cut)
    assert not any(piece[-800:].any() for piece in cut)


def test_more_speech_does_not_move_the_earlier_cuts():
    *early, _ = map(len, pieces(bursts(10)))
    assert early
    assert list(map(len, pieces(bursts(15))))[: len(early)] == early


def test_a_silent_piece_is_left_out():
    assert all(piece.any() for piece in pieces(np.pad(bursts(2), (0, 25 * RATE))))


def test_every_sentence_is_heard_and_a_finished_piece_only_once(engines, speech, encoded):
    engines.asr.transcribe(speech[:-RATE], Hints(), threading.Event())
    first = len(encoded)
    text = engines.asr.transcribe(speech, Hints(), threading.Event()).text
    assert [text.count(word) for word in SENTENCES] == [1] * len(SENTENCES)
    assert len(encoded) == len(list(pieces(speech))) + 1
    assert first > 1
    assert max(encoded) < 12.5


def test_a_piece_that_was_cancelled_is_heard_again(engines, speech):
    cancelled = threading.Event()
    cancelled.set()
    engines.asr.transcribe(speech * 0.9, Hints(), cancelled)
    assert "garden" in engines.asr.transcribe(speech * 0.9, Hints(), threading.Event()).text
