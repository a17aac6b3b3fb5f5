"""The sounds that are not words, and the trimming and levelling of those that are."""

import numpy as np

from assistant.ports import Samples

SPEECH_RMS = 0.11
PEAK = 0.98
QUIET = 0.02
"""Of the peak: what is under this at either end of a phrase is not yet, or no longer, speech."""


def silence(seconds: float, rate: int) -> Samples:
    return np.zeros(round(seconds * rate), np.float32)


def _note(hertz: float, seconds: float, rate: int) -> Samples:
    time = np.arange(round(seconds * rate)) / rate
    envelope = np.minimum(1, time / 0.004) * (1 - time / seconds) ** 2
    partials = sum(np.sin(2 * np.pi * hertz * n * time) / n**1.5 for n in (1, 2.01, 3.03, 4.9))
    return np.asarray(envelope * partials, np.float32)


def chime(rate: int) -> Samples:
    """Short and soft, since the request may be said over it."""
    return np.concatenate([_note(1047, 0.05, rate), _note(1397, 0.09, rate)]) * np.float32(0.035)


def bell(rate: int) -> Samples:
    notes = [_note(hertz, 0.22, rate) for hertz in (880, 1109, 1319, 880, 1109, 1319)]
    return np.concatenate([*notes, silence(0.2, rate)]) * np.float32(0.25)


def shape(speech: Samples, rate: int, pause: float) -> Samples:
    """A phrase at a steady loudness, with no silence before it and `pause` seconds after."""
    peak = float(np.abs(speech).max(initial=0))
    if peak == 0:
        return silence(pause, rate)
    loud = np.flatnonzero(np.abs(speech) > peak * QUIET)
    margin = rate // 100
    cut = speech[max(0, loud[0] - margin) : loud[-1] + 2 * margin]
    edge = np.minimum(np.arange(len(cut)), np.arange(len(cut))[::-1])
    gain = min(SPEECH_RMS / float(np.sqrt(np.mean(cut**2))), PEAK / peak)
    levelled = cut * np.minimum(1, edge / (margin / 2)) * gain
    return np.concatenate([levelled, silence(pause, rate)], dtype=np.float32)
