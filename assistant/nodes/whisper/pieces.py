"""Cuts long speech at its pauses, as Whisper's time and memory grow with the square of a length."""

from collections.abc import Iterator

import numpy as np

from assistant.conversation.settings import ms
from assistant.ports import Samples

STEP = ms(20)
LONGEST = ms(12_000) // STEP
EARLIEST_CUT, LATEST_CUT = ms(5000) // STEP, ms(10_000) // STEP
PAUSE = ms(200) // STEP
"""Longer than the silence inside a word."""
SILENT = 1e-3
"""A piece with this share of the loudest power, or less, has no words but those Whisper invents."""


def pieces(audio: Samples) -> Iterator[Samples]:
    """More audio at the end does not move the cuts that were made before."""
    if len(audio) // STEP <= LONGEST:
        yield audio
        return
    steps = audio[: len(audio) // STEP * STEP].reshape(-1, STEP)
    power = np.convolve((steps**2).mean(axis=1), np.ones(PAUSE), "same")
    start = 0
    while start < len(power):
        end = len(power)
        if end - start > LONGEST:
            end = start + EARLIEST_CUT
            end += int(power[end : start + LATEST_CUT].argmin())
        if power[start:end].max() >= SILENT * power.max():
            yield audio[start * STEP : end * STEP]
        start = end
