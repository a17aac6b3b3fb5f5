"""Writes traces, expires them and the log, and reports the disk's faults, on its own thread."""

import contextlib

from assistant.errors import StorageError
from assistant.ports import Clock
from assistant.runtime.loop.announcer import Announcer
from assistant.runtime.records import archive
from assistant.runtime.records.traces import Traces
from assistant.store import Store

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
                    self._expire(self._clock.now() - days * 86_400)
                    self._expire_at = now + EXPIRE_EVERY_S
            except StorageError as error:
                self._retry_at = now + RETRY_S
                self._announcer.fault("storage", str(error))
            else:
                self._announcer.fault("storage", None)
        if self._store.set_aside != self._set_aside:
            self._set_aside = self._store.set_aside
            self._announcer.tell("database")

    def _expire(self, before: float) -> None:
        self._store.expire_traces(before)
        with contextlib.suppress(OSError):  # a bad disk is the database's to report
            archive.expire_log(self._store.path.parent, before)
