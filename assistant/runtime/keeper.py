"""Writes traces, expires old ones, and reports the disk's faults. Not on the machine's thread."""

import logging

from assistant.errors import StorageError
from assistant.runtime.announcer import Announcer
from assistant.runtime.traces import Traces
from assistant.store import Store
from assistant.tools.moments import Clock

log = logging.getLogger(__name__)

RETRY_S = 5
EXPIRE_EVERY_S = 3600


class Keeper:
    def __init__(self, store: Store, traces: Traces, announcer: Announcer, clock: Clock) -> None:
        self._store, self._traces, self._announcer, self._clock = store, traces, announcer, clock
        self._retry_at = self._expire_at = 0.0
        self._set_aside: object = None

    def keep(self, days: int) -> None:
        now, unsaved = self._clock.uptime(), self._traces.unsaved
        if now >= self._retry_at and (unsaved or now >= self._expire_at):
            try:
                while unsaved:
                    self._store.save_trace(unsaved[0])
                    unsaved.popleft()
                if now >= self._expire_at:
                    self._store.expire_traces(self._clock.now() - days * 86_400)
                    self._expire_at = now + EXPIRE_EVERY_S
            except StorageError as error:
                self._retry_at = now + RETRY_S
                self._announcer.fault("storage", str(error))
            else:
                self._announcer.fault("storage", None)
        if self._store.set_aside != self._set_aside:
            self._set_aside = self._store.set_aside
            log.error(
                "the database was damaged, and is now %s; a new one is in use", self._set_aside
            )
            self._announcer.tell("database")
