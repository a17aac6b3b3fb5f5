"""The time by which a silent device or engine is judged."""

from collections.abc import Callable

LONGEST_LOOK_S = 0.4
"""Watchers look more often than this, unless they are held up."""


class RunningTime:
    """It stands still while its watcher does.

    When the whole process is held up, as by swapping or a stalled disk, so are the engines and the
    sound card's callbacks. A watcher that wakes before them must not take them for dead.
    """

    def __init__(self, uptime: Callable[[], float]) -> None:
        self._uptime = uptime
        self._looked_at = uptime()
        self.seconds = 0.0

    def look(self) -> float:
        """Returns the uptime."""
        before, self._looked_at = self._looked_at, self._uptime()
        self.seconds += min(self._looked_at - before, LONGEST_LOOK_S)
        return self._looked_at
