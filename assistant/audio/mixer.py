"""Adds named channels into what the speaker plays. The sound card pulls, on its own thread."""

import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np
import soxr

from assistant.conversation.settings import RATE
from assistant.ports import Samples

FADE_S = 0.02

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
        block = np.zeros(count, np.float32)
        if self.busy:
            with self._lock:
                for queue in self._channels.values():
                    _add(queue, block)
            np.clip(block * self.volume, -1, 1, out=block)
        self._when_played(block)
        return block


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
