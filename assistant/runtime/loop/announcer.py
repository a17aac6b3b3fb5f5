"""Says what nobody has just asked for: faults, notices, and the text of `assistant say`."""

import logging
import threading
from collections.abc import Iterable
from itertools import count

from assistant.conversation.events import Announcement, Fault
from assistant.languages import Language
from assistant.languages.chunker import Chunker
from assistant.ports import Clock
from assistant.runtime.loop.inbox import Inbox

log = logging.getLogger(__name__)

QUIET_FOR_S = 600
"""A fault that comes and goes is spoken of once in this time."""
SETTLE_S = 1
"""One card's microphone and speaker fail and return together, but are not noticed at once."""
UNUSED = ""
"""In place of a cause: the part is no longer in use, so nothing is known of it."""


class Announcer:
    """Safe from any thread."""

    def __init__(self, language: Language, inbox: Inbox, clock: Clock) -> None:
        self._inbox, self._clock = inbox, clock
        self._chunker = Chunker(language)
        self._notices: dict[str, str] = language.data("conversation")["replies"]
        self._numbers = count(1)
        self._lock = threading.RLock()
        self._told_at: dict[str, float] = {}
        self._deaf_at: float | None = None
        """When to say that the microphone has failed, if it still has."""
        self.faults: dict[str, str] = {}

    def say(self, phrases: tuple[str, ...]) -> str:
        """Returns the announcement's key."""
        key = f"say-{next(self._numbers)}"
        self._inbox.post(Announcement(key, phrases))
        return key

    def tell(self, notice: str) -> None:
        now = self._clock.uptime()
        if notice not in self._notices or now < self._told_at.get(notice, -1e9) + QUIET_FOR_S:
            return
        self._told_at[notice] = now
        self.say(self._chunker.split(self._notices[notice]))

    def fault(self, part: str, cause: str | None) -> None:
        """`cause` is None once the part works again."""
        with self._lock:
            if (cause or None) == self.faults.get(part):
                return
            others = {name: why for name, why in self.faults.items() if name != part}
            self.faults = others | ({part: cause} if cause else {})
            self._inbox.post(Fault(part, bool(cause)))
            if cause:
                log.error(cause)
            elif cause is None:
                log.info("the %s fault is over", part)
            self._tell_of(part, cause)

    def _tell_of(self, part: str, cause: str | None) -> None:
        untold = part == "microphone" and self._deaf_at is not None
        if part == "microphone":
            self._deaf_at = self._clock.uptime() + SETTLE_S if cause else None
        elif cause:
            self.tell(part)
        if cause is None and not untold:
            self.tell(f"{part}_back")

    def _tell_if_deaf(self) -> None:
        """Never while the speaker is out too: the words would wait, and might be stale by then."""
        if self._deaf_at is None:
            return
        if "speaker" in self.faults:
            self._deaf_at = self._clock.uptime() + SETTLE_S
        elif self._clock.uptime() >= self._deaf_at:
            self._deaf_at = None
            self.tell("microphone")

    def look(self, notices: Iterable[str]) -> None:
        """Called each beat, with what the families have to say."""
        with self._lock:
            self._tell_if_deaf()
        for notice in notices:
            self.say(self._chunker.split(notice))
