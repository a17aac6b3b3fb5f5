"""Tells a new sound from the room's noise and what is left of the assistant's own voice.

The VAD needs a vowel, and the suppressor before it hides whatever overlaps the echo, so together
they notice "stop" only when it is half over. Here each band of the linear filter's output is
compared with what the echo should leave in it, which shows the first consonant.
"""

import numpy as np

from assistant.audio.echo import Cancelled
from assistant.conversation.settings import FRAME
from assistant.ports import Samples

EDGES = np.array([150, 400, 700, 1100, 1600, 2300, 3200, 4400, 6000, 7600]) * FRAME // 16_000
RING_ON = 0.55
"""The share of the echo's power that the room still holds one frame later."""
SPREAD = 0.03
"""The share that a loudspeaker's distortion throws into other bands."""
BANDS_NEEDED = 2
_WINDOW = np.hanning(FRAME).astype(np.float32)


def _bands(frame: Samples) -> Samples:
    power: Samples = np.add.reduceat(np.abs(np.fft.rfft(frame * _WINDOW)) ** 2, EDGES)[:-1]
    return power + np.float32(1e-7)


def _db(power: Samples) -> Samples:
    return (10 * np.log10(power)).astype(np.float32)


class DoubleTalk:
    def __init__(self) -> None:
        self._played = np.zeros(len(EDGES) - 1, np.float32)
        self._leak = np.full(len(EDGES) - 1, 10, np.float32)
        """In dB: the most that is usually left of the echo. It starts high, and is learnt."""
        self._noise: Samples | None = None
        """In dB: the most that the room usually makes, clatter included."""

    def excess(self, frame: Cancelled, speech: bool) -> float:
        """By how many dB the frame is louder than echo and noise explain."""
        heard = _db(_bands(frame.words))
        self._played *= RING_ON
        if frame.played is not None:
            played = _bands(frame.played)
            self._played = np.maximum(self._played, played + SPREAD * played.mean())
        played_db = _db(self._played + np.float32(1e-9))
        noise = heard if self._noise is None else self._noise
        echo = played_db + self._leak
        excess = float(np.sort(heard - np.maximum(echo, noise))[-BANDS_NEEDED])
        if not speech:
            # Unequal steps up and down settle where about one frame in ten is louder.
            by_echo = echo > noise - 3
            self._leak += np.where(heard > np.maximum(echo, noise), 2.0, -0.25) * by_echo
            self._noise = noise + np.where(heard > noise, 1.0, -0.05) * ~by_echo
        return excess
