"""The time by which a device's silence is judged."""

from assistant.ports import Clock

LONGEST_LOOK_S = 0.4
"""Watchers look more often than this, unless they are held up."""


class Watch:
    """It stands still while its watcher does.

    When the whole process is held up, as by swapping or a stalled disk, so are the sound card's
    callbacks. A watcher that wakes before them must not take the gap for a dead card.
    """

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.looked_at = clock.uptime()
        self.seconds = 0.0

    def look(self) -> float:
        """Returns the uptime."""
        before, self.looked_at = self.looked_at, self._clock.uptime()
        self.seconds += min(self.looked_at - before, LONGEST_LOOK_S)
        return self.looked_at
