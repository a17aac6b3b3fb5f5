"""Finds words and silence in recordings. Times are seconds from a recording's first sample."""

import numpy as np
from numpy.typing import NDArray

from assistant.ports import Samples
from tests.sound_server import RATE

FRAME = RATE // 200
AUDIBLE_RMS = 0.004
LASTING_SILENCE_S = 0.7
"""Longer than any pause between the sentences of a story."""


def audible(audio: Samples) -> NDArray[np.float64]:
    """When each 5 ms that holds sound begins."""
    frames = audio[: len(audio) // FRAME * FRAME].reshape(-1, FRAME)
    return np.flatnonzero(np.sqrt(np.mean(frames**2, axis=1)) > AUDIBLE_RMS) * FRAME / RATE


def locate(clip: Samples, audio: Samples) -> float:
    """When the clip begins in a recording that holds it, by cross-correlation."""
    size = 1 << (len(audio) + len(clip)).bit_length()
    cross = np.fft.rfft(audio, size) * np.fft.rfft(clip, size).conj()
    whitened = cross / (np.abs(cross) + np.abs(cross).mean())  # or a louder echo could win
    return int(np.fft.irfft(whitened)[: len(audio)].argmax()) / RATE


def first_sound(audio: Samples, after: float) -> float | None:
    return next((at for at in audible(audio) if at >= after), None)


def silence_from(audio: Samples, after: float) -> float | None:
    """When sound ended for good: None if it has not been silent for long enough to tell."""
    last = max(audible(audio), default=0) + FRAME / RATE
    return max(last, after) if len(audio) / RATE - last >= LASTING_SILENCE_S else None
