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
