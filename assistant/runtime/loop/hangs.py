"""Notices what hangs."""

import logging
import time
from functools import partial

from assistant.config.schema import Config
from assistant.runtime.devices.streams import Streams
from assistant.runtime.loop.announcer import Announcer
from assistant.runtime.loop.inbox import Inbox
from assistant.runtime.loop.jobs import Jobs
from assistant.runtime.loop.running_time import RunningTime
from assistant.runtime.loop.stepper import Stepper

log = logging.getLogger(__name__)

GOODBYE_S = 12
"""The most time that saying so may take, before a restart."""


class Hangs:
    """Native code cannot be stopped from outside, so the cure for a hang is a new process."""

    def __init__(
        self, stepper: Stepper, jobs: Jobs, streams: Streams, announcer: Announcer, inbox: Inbox
    ) -> None:
        self._stepper, self._jobs, self._streams = stepper, jobs, streams
        self._announcer, self._inbox = announcer, inbox
        self._running = RunningTime(time.monotonic)
        self._signs: dict[str, tuple[float | None, float]] = {}
        """Each part's last sign of life, and when it was first seen."""
        self._hung_at: float | None = None
        self.must_restart = False

    def look(self, config: Config) -> None:
        self._running.look()
        now = self._running.seconds
        if self._hung_at is not None:
            said = self._stepper.state.at_rest and now > self._hung_at + 1
            self.must_restart |= said or now > self._hung_at + GOODBYE_S
        elif part := self._hung(config):
            self._hung_at = now
            self._announcer.fault("stuck", f"the {part} has hung, so the assistant restarts")

    def _hung(self, config: Config) -> str | None:
        limit = config.conversation.hang_s
        for name, worker in self._jobs.workers.items():
            allowed = limit + config.tools.time_limit_s * (name == "tools")
            if self._still_for(name, worker.moved_at) > allowed:
                self._inbox.post(partial(self._jobs.give_up, worker))
                return f"{name} engine"
        if self._still_for("sound", self._streams.tended_at) > limit:
            return "sound card's driver"
        return None

    def _still_for(self, part: str, sign: float | None) -> float:
        """A part with nothing to do gives no sign, and is not stuck."""
        now = self._running.seconds
        if sign is None or part not in self._signs or self._signs[part][0] != sign:
            self._signs[part] = sign, now
        return now - self._signs[part][1]
