"""The play queue and its cursor. The sound card pulls from it, on the card's own thread."""

import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np
import soxr

from assistant.audio import sounds
from assistant.conversation.events import Playout
from assistant.conversation.settings import RATE
from assistant.ports import Samples

FADE_S = 0.04


@dataclass
class _Item:
    audio: Samples
    phrase: tuple[int, int] | None
    """Its reply and its place there; None for the chime."""
    cursor: int = 0


class Player:
    def __init__(
        self,
        when_played: Callable[[Samples, bool], object],
        when_marked: Callable[[Playout], object],
    ) -> None:
        """`when_played` gets every block that leaves, and whether there is speech in it."""
        self._when_played, self._when_marked = when_played, when_marked
        self._lock = threading.Lock()
        self._queue: deque[_Item] = deque()
        self._fading = np.zeros(0, np.float32)
        self.rate = RATE
        self.volume = 1.0

    @property
    def busy(self) -> bool:
        return bool(self._queue or len(self._fading))

    def queue(self, audio: Samples, rate: int, reply: int, index: int) -> None:
        if rate != self.rate:
            audio = soxr.resample(audio, rate, self.rate)
        with self._lock:
            self._queue.append(_Item(audio, (reply, index)))

    def chime(self) -> None:
        item = _Item(sounds.chime(self.rate), None)
        with self._lock:
            if all(queued.phrase for queued in self._queue):
                self._queue.append(item)

    def pause(self) -> None:
        """Fade out, report where, and forget the rest."""
        with self._lock:
            if self._queue and (item := self._queue[0]).cursor:
                rest = item.audio[item.cursor : item.cursor + round(FADE_S * self.rate)]
                self._fading = rest * np.linspace(1, 0, len(rest), dtype=np.float32)
                self._mark(item, "cut")
            self._queue.clear()

    def pull(self, count: int) -> Samples:
        block, speech = np.zeros(count, np.float32), False
        if self.busy:
            with self._lock:
                speech = self._fill(block)
            np.clip(block * self.volume, -1, 1, out=block)
        self._when_played(block, speech)
        return block

    def _fill(self, block: Samples) -> bool:
        filled = min(len(block), len(self._fading))
        block[:filled], self._fading = self._fading[:filled], self._fading[filled:]
        speech = filled > 0
        while self._queue and filled < len(block):
            item = self._queue[0]
            if item.cursor == 0:
                self._mark(item, "began")
            part = item.audio[item.cursor : item.cursor + len(block) - filled]
            block[filled : filled + len(part)] = part
            filled, item.cursor = filled + len(part), item.cursor + len(part)
            speech |= item.phrase is not None
            if item.cursor == len(item.audio):
                self._mark(self._queue.popleft(), "finished")
        return speech

    def _mark(self, item: _Item, mark: Literal["began", "finished", "cut"]) -> None:
        if item.phrase:
            share = item.cursor / len(item.audio) if mark == "cut" else 0
            self._when_marked(Playout(*item.phrase, mark, round(share, 3)))
