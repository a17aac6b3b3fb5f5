"""Lets console commands watch the microphone, without opening the card or passing the light."""

import base64
import contextlib
import queue
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from assistant.audio.listener import Sensed, level_of
from assistant.conversation.state import State

MAX_ROWS = 256
"""For each reader, about 8 s. One that falls further behind loses rows."""


@dataclass(eq=False)
class Watcher:
    records: bool = False
    """It opens the microphone, and turns the light on."""
    audio: bool = False
    words: bool = False
    """It gets the partial transcript whatever the privacy setting, which governs what is kept."""
    rows: queue.Queue[dict[str, Any]] = field(default_factory=lambda: queue.Queue(MAX_ROWS))


class Watchers:
    """Belongs to the machine's thread."""

    def __init__(self, shown: Callable[[str], str | None]) -> None:
        self._shown = shown
        self.open: list[Watcher] = []
        self.partial = ""

    @property
    def recording(self) -> bool:
        return any(watcher.records for watcher in self.open)

    def publish(self, state: State, sensed: Sensed | None, playing: bool) -> None:
        if not self.open:
            self.partial = ""  # whoever watches next is not shown an earlier request
            return
        row: dict[str, Any] = {"state": str(state.phase), "muted": state.muted, "playing": playing}
        row["partial"] = self._shown(self.partial)
        row |= dict.fromkeys(["level", "raw_level", "floor", "speech", "wake", "excess"])
        if sensed:
            row |= vars(sensed.frame)
            row |= {"raw_level": round(level_of(sensed.raw), 1)}
            row |= {"wake": round(sensed.wake_score, 3)}
        for watcher in self.open:
            extra = {"partial": self.partial} if watcher.words else {}
            if watcher.audio and sensed:
                pcm = (sensed.raw.clip(-1, 1) * 32767).astype(np.dtype("<i2"))
                extra["audio"] = base64.b64encode(pcm.tobytes()).decode()
            with contextlib.suppress(queue.Full):
                watcher.rows.put_nowait(row | extra)
