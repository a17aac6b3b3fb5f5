"""The time that the household lives by, and whether it can be trusted.

The service may not set the system's clock, so a time that the owner gives is kept here, beside it.
"""

import json
from contextlib import suppress
from datetime import date, datetime, tzinfo
from typing import NamedTuple

from assistant.errors import StorageError
from assistant.languages.wording import Wording
from assistant.ports import Clock
from assistant.ports.clock import Watched
from assistant.store import Store

KEY = "clock"
STEP_S = 5
"""The system's clock has been set if it parts from the uptime by this much."""


class Setting(NamedTuple):
    """With no `boot`, the system's clock is simply followed."""

    boot: str = ""
    base: float = 0
    """What the system's clock would have shown at that boot."""
    offset: float = 0
    by: str = ""
    """`voice`, `hand` for a step of the system's clock, or "" for a guess."""
    keeper: str = ""
    """What kept the system's clock at the time."""


class HouseClock(Clock):
    """A time that is not the system's runs on by the uptime, until another setting is adopted."""

    def __init__(self, system: Clock, store: Store) -> None:
        self.system, self._store = system, store
        self._look = system.look if isinstance(system, Watched) else lambda: "host"
        self._keeper = self._look()
        self._stored: str | None = None
        self.setting = Setting()

    @property
    def zone(self) -> tzinfo | None:  # type: ignore[override]
        return self.system.zone

    @property
    def boot(self) -> str:  # type: ignore[override]
        return self.system.boot

    @property
    def kept_by(self) -> str:
        """`network`, `battery`, `host`, `voice` or `hand`; "" if it is not to be trusted."""
        return self.setting.by if self._holds(self.setting) else self._keeper

    def caveat(self, words: Wording) -> str:
        """What a reply that leans on the time of day has to add."""
        return "" if self.kept_by else words.say("clock.untrusted")

    def now(self) -> float:
        return self.by(self.setting)

    def by(self, setting: Setting) -> float:
        """The time, if that were the setting."""
        if not self._holds(setting) or setting.by == "hand":
            return self.system.now()
        return setting.base + setting.offset + self.uptime()

    def uptime(self) -> float:
        return self.system.uptime()

    def local(self, moment: float | None = None) -> datetime:
        return self.system.local(self.now() if moment is None else moment)

    def on(self, day: date, minute_of_day: int) -> float:
        return self.system.on(day, minute_of_day)

    def showing(self, moment: float, by: str = "voice") -> Setting:
        now = self.system.now()
        return Setting(self.boot, now - self.uptime(), moment - now, by, self._keeper)

    def review(self, changed: bool = True) -> Setting:
        """The setting that ought to hold. One that another process has stored holds at once."""
        self._keeper = self._look()
        with suppress(StorageError):
            if changed and (stored := self._store.setting(KEY)) != self._stored:
                self._stored, self.setting = stored, Setting(**json.loads(stored or "{}"))
        old, now = self.setting, self.system.now()
        if self._keeper == "network":
            return Setting()
        if self._holds(old):
            if old.by == "hand" or abs(now - self.uptime() - old.base) < STEP_S:
                return old
            return Setting() if self._keeper else self.showing(now, "hand")
        if not self._keeper:
            return self.showing(max(now + old.offset, self._earliest()), "")
        # A battery that is five minutes slow still is after a reboot.
        return self.showing(now + old.offset) if old.keeper == self._keeper else Setting()

    def adopt(self, setting: Setting) -> None:
        """On a disk that cannot be written, it holds until the assistant stops."""
        self.setting, text = setting, json.dumps(setting._asdict())
        with suppress(StorageError):
            self._store.save_setting(KEY, text)
            self._stored = text

    def _holds(self, setting: Setting) -> bool:
        return bool(setting.boot) and setting.boot == self.boot

    def _earliest(self) -> float:
        """The system goes on from a time saved up to an hour ago, which would lengthen a timer."""
        with suppress(StorageError):
            delays = [entry for entry in self._store.schedule.all() if entry.due_uptime is not None]
            times = [entry.saved_at or 0 for entry in delays if entry.boot != self.boot]
            return max(times, default=0) + self.uptime()
        return 0
