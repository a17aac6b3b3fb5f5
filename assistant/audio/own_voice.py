"""The last guard against answering itself: is this utterance just an echo of what was played?

It needs no canceller and no known delay, so it also holds where those have failed.
"""

import numpy as np

from assistant.conversation.settings import ms
from assistant.ports import Samples

LATEST_ECHO, LATEST_AFTER_WAKE = ms(6000), ms(2000)
"""The search takes time, and less of it is needed where somebody has just said the wake word."""
SHORTEST = ms(250)
"""Of what was played: a chime has no words."""
LONGEST = ms(5000)
"""Of the utterance: an echo shows as well in this much."""
BEFORE, TAPS = ms(2), ms(20)
"""The part of a room's response that is fitted: the direct sound and the first reflections."""
SURE = 12
"""How far the correlation's peak must stand out, in standard deviations."""
EXPLAINED = 0.35
"""Of the energy. Reverberation keeps a pure echo well under 1; another voice stays near 0."""


def is_echo(heard: Samples, played: Samples) -> bool:
    """`played` begins as much before `heard` as an echo may be late, and they end together."""
    latest = len(played) - len(heard)
    heard, played = heard[-LONGEST:], played[-LONGEST - latest :]
    if np.count_nonzero(played) < SHORTEST or not heard.any():
        return False
    size = 1 << len(played).bit_length()
    cross = np.fft.rfft(played, size) * np.fft.rfft(heard, size).conj()
    match = np.abs(np.fft.irfft(cross / (np.abs(cross) + 1e-9), size)[: latest + 1])
    if match.max() < SURE * match.std():
        return False
    start = int(match.argmax()) + BEFORE
    source = np.pad(played, (TAPS, BEFORE))[start : start + len(heard) + TAPS - 1].astype(float)
    alike = np.correlate(source, heard, "valid")
    shape = np.correlate(np.pad(source, (0, TAPS - 1)), source, "valid")
    taps = np.arange(TAPS)
    normal = shape[np.abs(taps[:, None] - taps)] + np.eye(TAPS) * (1e-4 * shape[0] + 1e-9)
    return bool(np.linalg.solve(normal, alike) @ alike > EXPLAINED * (heard @ heard))
