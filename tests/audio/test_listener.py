from types import SimpleNamespace

import numpy as np

from assistant.audio.listener import RUN_UP, Listener
from assistant.conversation.settings import FRAME

NOISE = np.random.default_rng(0).normal(0, 0.05, (60, FRAME)).astype(np.float32)


def play(listener, frames, attentive):
    return [sensed for frame in frames for sensed in listener.hear(frame, attentive)]


def test_the_vad_starts_afresh_once_for_a_turn_from_the_sound_that_led_up_to_it():
    heard = [NOISE[0]]
    listener = Listener(
        SimpleNamespace(reset=heard.clear, score=lambda f: heard.append(f) or 0), None
    )
    play(listener, NOISE[:40], attentive=False)
    play(listener, NOISE[40:], attentive=True)
    assert np.array_equal(heard, NOISE[40 - RUN_UP // FRAME :])


def test_a_vad_need_not_be_able_to():
    listener = Listener(SimpleNamespace(score=lambda frame: 0.5), None)
    assert play(listener, NOISE[:1], attentive=True)[0].frame.speech == 0.5
