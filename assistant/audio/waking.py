"""Runs the wake model only while there is sound, has each word checked, and reports it once."""

import math
from typing import Protocol

from assistant.audio.ring import Ring
from assistant.conversation.settings import FRAME, ms
from assistant.ports import Samples, WakeDetector

CATCH_UP = 48 * FRAME
"""After a lull, the model starts afresh this long before the sound that ended it. With less, its
window holds a step from silence to the room's noise, and it misses words in that noise."""
REFRACTORY = ms(1200)
MASKED = 0.5
"""Noise lowers the score of every word, so this share of the threshold is then enough."""
WORTH_A_CHECK = 0.1
"""From this share of the threshold, a word wakes it if the check is sure enough."""
REST_OF_WORD = ms(160)
"""The model often fires before the word is over, so a doubtful one is checked this much later."""
MODEL_WEIGHT = 2
"""Of the model's log odds over the threshold, against the check's evidence."""


class WakeCheck(Protocol):
    span: int
    """How many samples it takes."""

    def evidence(self, audio: Samples) -> float:
        """In nats: above 0 if these hold the wake phrase, and far below if other words."""


def _log_odds(score: float) -> float:
    return math.log(score / (1.0001 - score))  # a score can be 1


class Waking:
    def __init__(
        self, detector: WakeDetector, threshold: float, check: WakeCheck | None = None
    ) -> None:
        self._detector, self.threshold, self._check = detector, threshold, check
        self._fed_until = -CATCH_UP
        self._spent_until = 0
        self._peak, self._check_at = 0.0, math.inf
        self.score = 0.0

    def hear(self, audio: Ring, gain: float = 1, masked: bool = False) -> bool:
        """Take the newest frame; true if the wake word ends about now.

        `masked` says that the voice stands only a little over other sound.
        """
        if audio.end - self._fed_until > REST_OF_WORD:
            self._peak, self._check_at = 0, math.inf  # too late to wake for that word
        if audio.end - self._fed_until > CATCH_UP:
            self._detector.reset()  # or it could fire again on an old word
            self._fed_until = audio.end - CATCH_UP
        for start in range(self._fed_until, audio.end - FRAME + 1, FRAME):
            self.score = self._detector.score(audio.read(start, start + FRAME) * gain)
        self._fed_until = audio.end
        threshold = self.threshold * (MASKED if masked else 1)
        if audio.end < self._spent_until or not self._is_word(audio, threshold):
            return False
        self._spent_until = audio.end + REFRACTORY
        self._peak, self._check_at = 0, math.inf
        self._detector.reset()  # the word stays in its window for 2 s, and could cancel the request
        return True

    def forget(self) -> None:
        self._detector.reset()
        self._fed_until, self.score = -CATCH_UP, 0

    def _is_word(self, audio: Ring, threshold: float) -> bool:
        """The check runs as the score passes the threshold, and a moment after any rise."""
        if not self._check:
            return self.score >= threshold
        if self.score < self.threshold * WORTH_A_CHECK and self._check_at == math.inf:
            self._peak = 0
            return False
        passes = self._peak < threshold <= self.score
        if passes or not self._peak:
            self._check_at = audio.end + REST_OF_WORD
        self._peak = max(self._peak, self.score)
        if audio.end >= self._check_at:
            self._check_at = math.inf
        elif not passes:
            return False
        evidence = self._check.evidence(audio.read(audio.end - self._check.span, audio.end))
        return evidence + MODEL_WEIGHT * (_log_odds(self._peak) - _log_odds(threshold)) >= 0
