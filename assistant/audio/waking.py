"""Runs the wake model only while there is sound, and reports each word once."""

from assistant.audio.ring import Ring
from assistant.conversation.settings import FRAME, ms
from assistant.ports import WakeDetector

CATCH_UP = 48 * FRAME
"""After a lull, the model starts afresh this long before the sound that ended it. With less, its
window holds a step from silence to the room's noise, and it misses words in that noise."""
REFRACTORY = ms(1200)
MASKED = 0.5
"""Noise lowers the score of every word, so this share of the threshold is then enough."""


class Waking:
    def __init__(self, detector: WakeDetector, threshold: float) -> None:
        self._detector, self.threshold = detector, threshold
        self._fed_until = -CATCH_UP
        self._spent_until = 0
        self.score = 0.0

    def hear(self, audio: Ring, gain: float = 1, masked: bool = False) -> bool:
        """Take the newest frame; true if the wake word ends about now.

        `masked` says that the voice stands only a little over other sound.
        """
        if audio.end - self._fed_until > CATCH_UP:
            self._detector.reset()  # or it could fire again on an old word
            self._fed_until = audio.end - CATCH_UP
        for start in range(self._fed_until, audio.end - FRAME + 1, FRAME):
            self.score = self._detector.score(audio.read(start, start + FRAME) * gain)
        self._fed_until = audio.end
        if self.score < self.threshold * (MASKED if masked else 1) or audio.end < self._spent_until:
            return False
        self._spent_until = audio.end + REFRACTORY
        self._detector.reset()  # the word stays in its window for 2 s, and could cancel the request
        return True

    def forget(self) -> None:
        self._detector.reset()
        self._fed_until, self.score = -CATCH_UP, 0
