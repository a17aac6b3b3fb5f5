"""Writes, expires and erases the records, on a thread that nothing else waits for."""

import contextlib
import logging
import threading
from collections import deque
from collections.abc import Callable
from typing import Any

from assistant.errors import AssistantError, StorageError
from assistant.paths import Paths
from assistant.ports import Clock
from assistant.runtime.records import archive, logs
from assistant.runtime.records.eventlog import EventLog
from assistant.store import Store

log = logging.getLogger(__name__)

RETRY_S = 5
EXPIRE_EVERY_S = 3600
CHECK_EVERY_S = 3600
RECHECK_S = 60
"""While the good copy is failing."""
PATIENCE_S = 5


class Writer:
    def __init__(
        self,
        paths: Paths,
        store: Store,
        unsaved: deque[dict[str, Any]],
        event_log: EventLog | None,
        clock: Clock,
        fault: Callable[[str, str | None], None],
        tell: Callable[[str], None],
    ) -> None:
        self._paths, self._store, self._unsaved, self._event_log = paths, store, unsaved, event_log
        self._clock, self._fault, self._tell = clock, fault, tell
        self._retry_at = self._expire_at = 0.0
        self._checked_at = clock.uptime()
        self._looked_at: object = ()
        self._told = False
        self._writing = threading.Lock()
        """Held from taking a record to having written it, so that none lands after `erase`."""

    def write(self, keep_days: int) -> None:
        with self._writing:
            now = self._clock.uptime()
            if now >= self._retry_at and (self._unsaved or now >= self._expire_at):
                try:
                    self._save_traces()
                    self._expire(now, keep_days)
                except StorageError as error:
                    self._retry_at = now + RETRY_S
                    self._fault("storage", str(error))
                else:
                    self._fault("storage", None)
            if self._event_log:
                self._event_log.flush()
        self._check(now)
        self._tell_of_damage()

    def _check(self, now: float) -> None:
        """A card's bits flip with no write, so nothing else would show it."""
        if now >= self._checked_at + (RECHECK_S if self._store.copy_fault else CHECK_EVERY_S):
            self._checked_at = now
            with contextlib.suppress(StorageError):  # the next write reports it
                self._store.check()
        self._fault("good_copy", self._store.copy_fault)

    def _tell_of_damage(self) -> None:
        """Once, whichever process found it, and even if that was before this one began."""
        if (stamp := self._store.stamp()) == self._looked_at:
            return
        self._looked_at = stamp
        with contextlib.suppress(StorageError):
            if self._store.has_untold_damage():
                if not self._told:
                    log.error("the database was damaged; check your alarms and lists")
                    self._tell("database")
                self._told = True
                self._store.damage_told()
            self._told = False

    def erase(self) -> int:
        """All that is written or waits to be. Returns the number of traces."""
        logs.drain()
        if not self._writing.acquire(timeout=PATIENCE_S):
            raise AssistantError("the disk is too slow; try again")
        try:
            if self._event_log:
                self._event_log.stop("it was erased")
            with contextlib.suppress(StorageError):
                self._save_traces()
            self._unsaved.clear()
            return archive.erase(self._paths)
        finally:
            self._writing.release()

    def _save_traces(self) -> None:
        while self._unsaved:
            self._store.save_trace(self._unsaved[0])
            self._unsaved.popleft()

    def _expire(self, now: float, days: int) -> None:
        if now >= self._expire_at:
            before = self._clock.now() - days * 86_400
            self._store.expire_traces(before)
            with contextlib.suppress(OSError):  # a bad disk is the database's to report
                archive.expire_log(self._paths.state, before)
            self._expire_at = now + EXPIRE_EVERY_S
