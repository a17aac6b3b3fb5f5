"""Lines up what was played with the microphone that will hear it.

The two streams start at different times, lose blocks in overruns, and may run on different
clocks. So the echo's delay is measured again and again, and the read position moved to keep the
echo at the same place in the canceller's filter, which then need not learn the room anew.
"""

import numpy as np

from assistant.audio.ring import Ring
from assistant.conversation.settings import FRAME, ms
from assistant.ports import Samples

MAX_DELAY = ms(1504)
"""A second in a Bluetooth speaker or a television, and half as much again in buffers."""
SLIP = 6 * FRAME
"""How far an overrun usually moves the echo."""
LEAD = ms(12)
"""The reference is kept this far ahead of its echo, since a filter cannot look forward."""
WINDOW = ms(512)
SIZE = 32_768
EVERY = 8
"""Frames between measurements, once the echo has been found."""
SURE = 9.0
"""How far a correlation peak must stand out, in standard deviations."""
BEYOND_CHANCE = 2 * SURE
"""A chime or the user's voice can match some earlier sound well enough to pass `SURE`."""
BRIEF = ms(200)
SILENT = 1e-4
EARLY, LATE = ms(4), ms(20)
"""The part of the room's response, around its peak, by which it is recognised."""
DRIFT = 4
"""The most samples that two clocks slip between measurements."""
_TAPER = np.hanning(WINDOW).astype(np.float32)
_EDGES = np.minimum(1, np.hanning(WINDOW + MAX_DELAY) * 400).astype(np.float32)


class Alignment:
    def __init__(self) -> None:
        self._played, self._heard = Ring(ms(4000)), Ring(WINDOW)
        self._head = 0
        self._backlog = self._usual_backlog = float(LEAD)
        self._sounded = -ms(10_000)
        self._frames = self._sounded_for = 0
        self._locked = False
        self._pattern: Samples | None = None
        self._asked = 0
        self.shifts = 0
        """How often the echo has been found away from where it was."""
        self._offset = 0
        self.delay: int | None = None
        """From the mixer to the microphone, buffers included, when last measured."""

    @property
    def quiet_for(self) -> int:
        """Samples since a sound last left the mixer."""
        return self._played.end - self._sounded

    @property
    def active(self) -> bool:
        """Whether that sound can still be heard."""
        return self.quiet_for < (
            self.delay + ms(600) if self._locked and self.delay else MAX_DELAY + ms(300)
        )

    @property
    def brief(self) -> bool:
        """Whether too little has sounded to learn from. A chime's notes fit many delays."""
        return self._sounded_for < BRIEF

    @property
    def found(self) -> bool:
        """Whether the reference is known to be in line with the echo."""
        return self._locked

    def played(self, block: Samples) -> None:
        self._played.write(block)
        if len(block) and np.abs(block).max() > SILENT:
            self._sounded_for = len(block) + self._sounded_for * (self.quiet_for < ms(600))
            self._sounded = self._played.end

    def lapse(self) -> None:
        """Time is counted in played samples, so it stood still while there was no speaker."""
        self.played(np.zeros(2 * MAX_DELAY, np.float32))

    def reference(self, microphone: Samples) -> Samples:
        """The played samples that belong to this frame."""
        self._heard.write(microphone)
        self._head += FRAME
        self._frames += 1
        backlog = self._played.end - self._head
        self._backlog += (backlog - self._backlog) / 32
        if not -ms(100) < backlog < MAX_DELAY + ms(200):  # a stream stopped for a while
            self._move(round(backlog - self._usual_backlog))
            self._backlog, self._locked = self._usual_backlog, False
        elif not self.active:
            self._locked = False
            if abs(self._backlog - self._usual_backlog) > ms(24):  # silence gives only timing
                self._move(round(self._backlog - self._usual_backlog))
        elif self._frames % (EVERY if self._locked else 2) == 0:
            self._measure()
        return self.earlier(0)

    def earlier(self, frames: int) -> Samples:
        """The same for an earlier frame, as it is lined up now."""
        end = self._head - frames * FRAME
        return self._played.read(end - FRAME, end)

    def candidates(self) -> Samples:
        """The frames whose echo could be arriving now if it has moved, or was never found."""
        start, end = self._head - SLIP, self._head + SLIP
        if self.delay is None:
            start, end = self._played.end - MAX_DELAY, self._played.end
        return self._played.read(start, end).reshape(-1, FRAME)

    def _move(self, samples: int) -> None:
        self._head += samples
        self._backlog -= samples

    def _measure(self) -> None:
        """Find the room's pattern of reflections, which is steadier than its tallest peak."""
        response = self._correlate()
        if response is None or _prominence(np.abs(response)) < self._proof_needed():
            return
        expected = MAX_DELAY - (self._played.end - self._head + LEAD)
        fit, pattern = np.abs(response), self._pattern
        if pattern is not None:
            matched = np.correlate(np.pad(response, (LATE, EARLY - 1)), pattern)
            if _prominence(matched) > SURE:
                fit = matched
            else:
                pattern = None
        best = int(fit.argmax())
        margin = 0.95 if abs(best - expected) <= DRIFT else 0.6
        if 0 <= expected < len(fit) and fit[expected] > margin * fit[best]:
            best = expected
        jump, asked, self._asked = best - expected, self._asked, best - expected
        if self._pattern is not None and abs(jump) > DRIFT and abs(jump - asked) > DRIFT:
            self._locked = False
            return  # a jump costs much if it is wrong, so it must be seen twice
        seen = np.pad(response, (LATE, EARLY))[best : best + LATE + EARLY]
        self._pattern = seen if pattern is None else 0.95 * pattern + 0.05 * seen
        self._move(jump)
        self._locked, self._usual_backlog = abs(jump) <= DRIFT, self._backlog
        if self._locked:
            offset = self._head - self._heard.end
            self.shifts += abs(offset - self._offset) > DRIFT
            self._offset = offset
        self.delay = max(0, round(self._backlog) + LEAD)

    def _proof_needed(self) -> float:
        """While no echo is due where it was last found, its absence there shows nothing."""
        due = self._played.read(self._head - WINDOW, self._head).reshape(-1, FRAME)
        sounding = np.count_nonzero(np.abs(due).max(axis=1) > SILENT) * FRAME
        return SURE if self._pattern is None or sounding >= BRIEF else BEYOND_CHANCE

    def _correlate(self) -> Samples | None:
        """The echo's strength at each delay, longest first. Frequencies count about alike."""
        played = self._played.read(self._played.end - WINDOW - MAX_DELAY, self._played.end)
        if self.brief or played.std() < 10 * SILENT:
            return None
        heard = self._heard.read(self._heard.end - WINDOW, self._heard.end)
        spectrum = np.fft.rfft(played * _EDGES, SIZE)
        cross = spectrum * np.fft.rfft(heard * _TAPER, SIZE).conj()
        strength = np.abs(spectrum)
        cross *= strength / (strength + 0.2 * strength.mean()) / (np.abs(cross) + 1e-12)
        return np.fft.irfft(cross)[:MAX_DELAY].astype(np.float32)


def _prominence(values: Samples) -> float:
    """A brief sound raises the correlation around it by chance, so a peak must also stand out
    from the shorter delays beside it, at which there can be no echo."""
    peak = int(values.argmax())
    beside = values[: peak + EARLY + 2 * LATE][-2 * LATE :]
    usual = max(np.mean(values**2), np.mean(beside**2) / 2)
    return float(values[peak] / (np.sqrt(usual) + 1e-12))
