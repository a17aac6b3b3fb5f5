"""Adds named channels into what the speaker plays. The sound card pulls, on its own thread."""

import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np
import soxr

from assistant.conversation.settings import RATE
from assistant.ports import Programme, Samples

FADE_S = 0.02
DUCK_S, RETURN_S = 0.06, 0.6
"""How long the programme would take to go from full to silent, and back."""

Marked = Callable[[Literal["began", "finished", "cut"], float], object]
"""Told of the cursor, and for a cut what share of the sound was played."""


@dataclass
class _Sound:
    audio: Samples
    when_marked: Marked = lambda *_: None
    cursor: int = 0


class Mixer:
    """A channel plays its sounds one after another. It exists from its first use."""

    def __init__(self, when_played: Callable[[Samples], object] = lambda _: None) -> None:
        """`when_played` gets every block as it leaves, which makes it the echo's reference."""
        self._when_played = when_played
        self._lock = threading.Lock()
        self._channels: dict[str, deque[_Sound]] = {}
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
        return any(tuple(self._channels.values()))

    def play(
        self, channel: str, audio: Samples, rate: int, when_marked: Marked = lambda *_: None
    ) -> None:
        if rate != self.rate:
            audio = soxr.resample(audio, rate, self.rate)
        with self._lock:
            self._channels.setdefault(channel, deque()).append(_Sound(audio, when_marked))

    def pause(self, channel: str) -> None:
        """Fade out, report where, and forget the rest."""
        with self._lock:
            if (queue := self._channels.pop(channel, None)) and (sound := queue[0]).cursor:
                rest = sound.audio[sound.cursor : sound.cursor + round(FADE_S * self.rate)]
                fading = rest * np.linspace(1, 0, len(rest), dtype=np.float32)
                self._channels[channel] = deque([_Sound(fading)])
                sound.when_marked("cut", round(sound.cursor / len(sound.audio), 3))

    def pull(self, count: int) -> Samples:
        return self._mix(count)[0]

    def pull_stereo(self, count: int) -> Samples:
        middle, both = self._mix(count)
        return middle.repeat(2).reshape(-1, 2) if both is None else both

    def _mix(self, count: int) -> tuple[Samples, Samples | None]:
        """The block in mono, and in stereo if its sides may differ."""
        block = np.zeros(count, np.float32)
        if self.busy:
            with self._lock:
                for queue in self._channels.values():
                    _add(queue, block)
            np.clip(block * self.volume, -1, 1, out=block)
        if (both := self._under(count)) is not None:
            both = np.clip(both + block[:, None], -1, 1)
            block = (both[:, 0] + both[:, 1]) / 2
        self._when_played(block)
        return block, both

    def _under(self, count: int) -> Samples | None:
        before, seconds = self._ducked, count / self.rate
        after = min(max(self.duck, before - seconds / DUCK_S), before + seconds / RETURN_S)
        self._ducked = after
        if not self.programme or before == after == 0:
            return None
        if (block := self.programme.read(count)) is None or before == after == 1:
            return block
        return block * np.linspace(before, after, count, dtype=np.float32)[:, None]


def _add(queue: deque[_Sound], block: Samples) -> None:
    while queue and len(block):
        sound = queue[0]
        if sound.cursor == 0:
            sound.when_marked("began", 0)
        part = sound.audio[sound.cursor : sound.cursor + len(block)]
        block[: len(part)] += part
        block, sound.cursor = block[len(part) :], sound.cursor + len(part)
        if sound.cursor == len(sound.audio):
            queue.popleft().when_marked("finished", 0)
