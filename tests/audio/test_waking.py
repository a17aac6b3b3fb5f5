from types import SimpleNamespace

import numpy as np

from assistant.audio.ring import Ring
from assistant.audio.waking import Waking
from assistant.conversation.settings import FRAME, RATE


class Lingering:
    """Scores high for 2 s after a word, as the real model's window can."""

    def __init__(self):
        self.reset()

    def reset(self):
        self.frames_left = 0

    def score(self, frame):
        self.frames_left = 2 * RATE // FRAME if frame.any() else self.frames_left - 1
        return float(self.frames_left > 0)


def test_each_word_wakes_it_once():
    waking, ring, words, woke = Waking(Lingering(), 0.5), Ring(RATE), [20, 150], []
    for index in range(300):
        ring.write(np.full(FRAME, index in words, np.float32))
        if waking.hear(ring):
            woke.append(index)
    assert woke == words


def test_after_a_lull_the_model_first_hears_the_noise_that_led_up_to_the_sound():
    heard = []
    detector = SimpleNamespace(reset=heard.clear, score=lambda frame: heard.extend(frame) or 0)
    waking, ring = Waking(detector, 0.5), Ring(10 * RATE)
    noise = np.random.default_rng(0).normal(0, 0.01, 5 * RATE).astype(np.float32)
    ring.write(noise)
    waking.hear(ring)
    assert len(heard) >= 1.5 * RATE
    assert np.array_equal(heard, noise[-len(heard) :])
