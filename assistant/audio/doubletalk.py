"""Tells a new sound from the room's noise and what is left of the assistant's own voice.

The VAD needs a vowel, and the suppressor before it hides whatever overlaps the echo, so together
they notice "stop" only when it is half over. Here each band of the linear filter's output is
compared with what the echo should leave in it, which shows the first consonant.
"""

from collections import deque

import numpy as np

from assistant.audio.echo import Cancelled
from assistant.conversation.settings import FRAME
from assistant.ports import Samples

EDGES = np.array([150, 400, 700, 1100, 1600, 2300, 3200, 4400, 6000, 7600]) * FRAME // 16_000
RING_ON = 0.55
"""The share of the echo's power that the room still holds one frame later."""
SPREAD = 0.03
"""The share that a loudspeaker's distortion throws into other bands."""
OVERDRIVE_DB = -10
"""A small speaker flattens loud peaks, which adds about a third of the signal's cube. No linear
filter removes that, and it comes too seldom to be learnt."""
BANDS_NEEDED = 2
HARM_DB, HARMED_BANDS = 1.5, 3
"""A filter that makes this many bands this much louder has lost the echo; no voice does that."""
LOST_FRAMES = 32
"""For this long after that, or until the echo is found again, it may come early or late."""
SEARCH_FRAMES = 56
"""While the echo is first sought it may come at any delay. After this long there is none."""
UNALIGNED_DB = 6
NEW_FRAMES, SEEN_FRAMES, SPARE_DB = 160, 12, 3
"""In the first frames of an echo, it is expected to be only this much over the most just seen."""
UNEVEN_DB = 6
"""A band that has hardly sounded yet may come back within this of the worst band."""
_WINDOW = np.hanning(FRAME).astype(np.float32)


def _bands(frame: Samples) -> Samples:
    power: Samples = np.add.reduceat(np.abs(np.fft.rfft(frame * _WINDOW)) ** 2, EDGES, -1)[..., :-1]
    return power + np.float32(1e-7)


def _db(power: Samples) -> Samples:
    return (10 * np.log10(power)).astype(np.float32)


class DoubleTalk:
    def __init__(self) -> None:
        self._played = np.zeros(len(EDGES) - 1, np.float32)
        self._cubed = self._played.copy()
        self._gain = np.full(len(EDGES) - 1, 10, np.float32)
        """In dB: the most echo that usually comes back. It starts high, and is learnt."""
        self._leak = self._gain.copy()
        """The same, of what the filter leaves."""
        self._noise: Samples | None = None
        """In dB: the most that the room usually makes, clatter included."""
        self._lost_for = self._guessed_for = 0
        self._seen: deque[Samples] = deque(maxlen=SEEN_FRAMES)
        self._new_for = NEW_FRAMES
        self.own = 0.0
        """The dB that the last frame's level owes to bands which the echo explains."""

    def excess(self, frame: Cancelled, speech: bool) -> float:
        """By how many dB the frame is louder than echo and noise explain."""
        filtered = frame.words is not frame.raw
        heard = _db(_bands(frame.words))
        raw = _db(_bands(frame.raw)) if filtered else heard
        noise = heard if self._noise is None else self._noise
        harmed = (heard > raw + HARM_DB) & (heard > noise + 6)
        self._lost_for -= 1
        self._guessed_for += frame.guessed and not frame.brief
        searching = frame.guessed and self._guessed_for < SEARCH_FRAMES
        if frame.shifted or harmed.sum() >= HARMED_BANDS:
            self._leak = np.maximum(self._leak, self._gain)
            self._lost_for = 0 if frame.shifted else LOST_FRAMES
            self._seen.clear()
        self._played *= RING_ON
        self._cubed *= RING_ON
        if frame.played is not None:
            self._cubed = np.maximum(self._cubed, _bands(frame.played**3))
            played = _bands(frame.played)
            if frame.candidates and (searching or (self._lost_for > 0 and not frame.guessed)):
                played = np.maximum(played, _bands(frame.candidates()).max(axis=0))
            self._played = np.maximum(self._played, played + SPREAD * played.mean())
        played_db = _db(self._played + np.float32(1e-9))
        echo = played_db + (self._leak if filtered else self._gain + UNALIGNED_DB)
        overdrive = _db(self._cubed + np.float32(1e-9)) + self._gain + OVERDRIVE_DB
        explained = np.maximum(np.maximum(echo, overdrive), noise)
        excess = float(np.sort(heard - explained)[-BANDS_NEEDED])
        power = 10 ** (heard / 10)
        foreign = power[heard > np.maximum(echo, overdrive)].sum()
        self.own = (
            0.0 if frame.played is None else float(10 * np.log10(power.sum() / (foreign + 1e-7)))
        )
        if not (speech or frame.brief or searching):
            self._gain += _step(raw, played_db + self._gain, noise)
            self._leak += _step(heard, echo, noise) * filtered
            self._noise = noise + np.where(heard > noise, 1.0, -0.05) * (echo <= noise - 3)
        if self._new_for and filtered and (played_db > noise + 20).any():
            gains = np.stack([raw, heard]) - played_db
            self._close_in(np.where(played_db > noise + 10, gains, -np.inf))
        return excess

    def _close_in(self, gains: Samples) -> None:
        """Small steps would take seconds to come down from the first guess, and they stop when
        the new cancellers let echo through to the VAD. This needs no VAD: a voice only adds to
        what is heard, so it can delay the descent but not deepen it."""
        self._new_for -= 1
        self._seen.append(gains)
        if len(self._seen) == SEEN_FRAMES:
            most = np.max(self._seen, axis=0)
            gain, leak = np.maximum(most, most.max(axis=1, keepdims=True) - UNEVEN_DB) + SPARE_DB
            self._gain, self._leak = np.minimum(self._gain, gain), np.minimum(self._leak, leak)


def _step(heard: Samples, echo: Samples, noise: Samples) -> Samples:
    """Unequal steps up and down settle where about one frame in ten is louder."""
    step: Samples = np.where(heard > np.maximum(echo, noise), 2.0, -0.25) * (echo > noise - 3)
    return step
