"""Notices what hangs, and uses idle time to synthesise the fixed replies."""

import logging
import time
from functools import partial

from assistant.config.schema import Config
from assistant.runtime.devices.streams import Sound
from assistant.runtime.loop.announcer import Announcer
from assistant.runtime.loop.inbox import Inbox
from assistant.runtime.loop.jobs import Jobs
from assistant.runtime.loop.stepper import Stepper

log = logging.getLogger(__name__)

GOODBYE_S = 12
"""The most time that saying so may take, before a restart."""


class Supervisor:
    """Native code cannot be stopped from outside, so the cure for a hang is a new process."""

    def __init__(
        self, stepper: Stepper, jobs: Jobs, sound: Sound, announcer: Announcer, inbox: Inbox
    ) -> None:
        self._conductor, self._jobs, self._sound = stepper, jobs, sound
        self._announcer, self._inbox = announcer, inbox
        self._unlearnt: list[str] = []
        self._hung_at: float | None = None
        self.must_restart = False

    @property
    def at_rest(self) -> bool:
        state = self._conductor.state
        return not (state.utterance or state.reply or state.waiting)

    @property
    def learning(self) -> bool:
        return bool(self._unlearnt)

    def learn_stock(self, apology: str) -> None:
        skills = self._jobs.skills
        stock = [p for text in skills.dialogue.stock_replies() for p in skills.chunker.heads(text)]
        self._unlearnt = [apology, *self._announcer.notice_phrases(), *stock]

    def beat(self, config: Config) -> None:
        now = time.monotonic()
        if self._hung_at is not None:
            said = self.at_rest and now > self._hung_at + 1
            self.must_restart |= said or now > self._hung_at + GOODBYE_S
        elif part := self._hung(config):
            self._hung_at = now
            self._announcer.fault("stuck", f"the {part} has hung, so the assistant restarts")
        elif self.at_rest and all(worker.idle for worker in self._jobs.workers.values()):
            self._learn()

    def _learn(self) -> None:
        while self._unlearnt:
            if self._jobs.skills.voice.known(phrase := self._unlearnt.pop(0)) is None:
                self._inbox.post(partial(self._jobs.learn, phrase))
                return

    def _hung(self, config: Config) -> str | None:
        limit = config.conversation.hang_s
        for name, worker in self._jobs.workers.items():
            allowed = limit + config.tools.time_limit_s * (name == "tools")
            if (moved := worker.moved_at) is not None and time.monotonic() - moved > allowed:
                self._inbox.post(partial(self._jobs.give_up, worker))
                return f"{name} engine"
        if self._conductor.moved_at - self._sound.tended_at > limit:
            return "sound card's driver"
        return None
