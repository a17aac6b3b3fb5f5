"""Adds named channels into what the speaker plays. The sound card pulls, on its own thread.

The two threads share no lock. The one that plays only appends to a channel's queue, or swaps the
queue for an empty one. The card's alone moves a cursor, takes a sound off, and appends to `marks`.
"""

from collections import deque
from dataclasses import dataclass
from typing import Literal

import numpy as np
import soxr

from assistant.conversation.events import Playout
from assistant.conversation.settings import RATE
from assistant.ports import Programme, Samples

FADE_S = 0.02
DUCK_S, RETURN_S = 0.06, 0.6
"""How long the programme would take to go from full to silent, and back."""


@dataclass
class _Sound:
    audio: Samples
    phrase: tuple[int, int] | None = None
    cursor: int = 0


class Mixer:
    """A channel plays its sounds one after another. It exists from its first use."""

    def __init__(self) -> None:
        self._channels: dict[str, deque[_Sound]] = {}
        """Replaced and never changed, as the card's thread may be going through it."""
        self._pulled = self._channels
        """As they were at the last block."""
        self.marks: deque[Playout] = deque()
        """Where the cursor has been, in order, for the thread that plays to take."""
        self.played: Samples = np.zeros(0, np.float32)
        """The last block, in mono: the echo's reference."""
        self.rate = RATE
        self.volume = 1.0
        self.programme: Programme | None = None
        """It has a volume of its own."""
        self.duck = self._ducked = 1.0
        """The programme's gain. At 0 it waits where it is."""

    def opened(self, rate: int) -> None:
        self.rate = rate
        if self.programme:
            self.programme.opened(rate)

    @property
    def playing(self) -> bool:
        return bool(self.programme and self.programme.playing)

    @property
    def busy(self) -> bool:
        return any(self._channels.values())

    def play(
        self, channel: str, audio: Samples, rate: int, phrase: tuple[int, int] | None = None
    ) -> None:
        """Only a `phrase`, given as its reply and its index there, leaves marks."""
        if rate != self.rate:
            audio = soxr.resample(audio, rate, self.rate)
        if channel not in self._channels:
            self._channels = self._channels | {channel: deque()}
        self._channels[channel].append(_Sound(audio, phrase))

    def pause(self, channel: str) -> None:
        """Forget what is queued. The next block fades out what was sounding, and marks where."""
        self._channels = self._channels | {channel: deque()}

    def pull(self, count: int) -> Samples:
        self._mix(count)
        return self.played

    def pull_stereo(self, count: int) -> Samples:
        both = self._mix(count)
        return self.played.repeat(2).reshape(-1, 2) if both is None else both

    def _mix(self, count: int) -> Samples | None:
        """Make the next block. It is returned in stereo if its sides may differ."""
        block = np.zeros(count, np.float32)
        before, self._pulled = self._pulled, self._channels
        for channel, queue in self._pulled.items():
            if (old := before.get(channel)) and old is not queue and old[0].cursor:
                queue.appendleft(self._cut(old[0]))
            self._add(queue, block)
        if block.any():
            np.clip(block * self.volume, -1, 1, out=block)
        if (both := self._under(count)) is not None:
            both = np.clip(both + block[:, None], -1, 1)
            block = (both[:, 0] + both[:, 1]) / 2
        self.played = block
        return both

    def _add(self, queue: deque[_Sound], block: Samples) -> None:
        while queue and len(block):
            sound = queue[0]
            if sound.cursor == 0:
                self._mark(sound, "began")
            part = sound.audio[sound.cursor : sound.cursor + len(block)]
            block[: len(part)] += part
            block, sound.cursor = block[len(part) :], sound.cursor + len(part)
            if sound.cursor == len(sound.audio):
                self._mark(queue.popleft(), "finished")

    def _cut(self, sound: _Sound) -> _Sound:
        """Returns its fade."""
        self._mark(sound, "cut", round(sound.cursor / len(sound.audio), 3))
        rest = sound.audio[sound.cursor : sound.cursor + round(FADE_S * self.rate)]
        return _Sound(rest * np.linspace(1, 0, len(rest), dtype=np.float32))

    def _mark(
        self, sound: _Sound, mark: Literal["began", "finished", "cut"], share: float = 0
    ) -> None:
        if sound.phrase:
            self.marks.append(Playout(*sound.phrase, mark, share))

    def _under(self, count: int) -> Samples | None:
        before, seconds = self._ducked, count / self.rate
        after = min(max(self.duck, before - seconds / DUCK_S), before + seconds / RETURN_S)
        self._ducked = after
        if not self.programme or before == after == 0:
            return None
        if (block := self.programme.read(count)) is None or before == after == 1:
            return block
        return block * np.linspace(before, after, count, dtype=np.float32)[:, None]
