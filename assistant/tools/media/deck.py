"""What the family holds in memory, and the chores that go on beside the playing."""

import json
import logging
import threading
from collections import deque
from typing import TYPE_CHECKING, Any

from assistant.media.library import Library
from assistant.media.places import Places
from assistant.media.track import Track
from assistant.paths import Paths
from assistant.tools.kit import Kit

if TYPE_CHECKING:
    from assistant.media.watcher import Watcher

log = logging.getLogger(__name__)

USUAL_LEVEL = 5
JOT_EVERY_S = 5
FADE_S = 10


class Deck:
    def __init__(self, kit: Kit) -> None:
        from assistant.media.player import Player  # `from assistant import tool` needs no NumPy

        home = kit.store.path.parent
        paths = kit.paths or Paths(home / "config.yaml", home, home, home)
        self._kit = kit
        self.library = Library(kit.config.media, paths)
        self.player = Player()
        self.places = Places(kit.store)
        self.level = self.alarm_level = USUAL_LEVEL
        self.audible = False
        """Only the daemon has a speaker for it."""
        self.told_silent = False
        self.stop_at: float | None = None
        """By the uptime."""
        self.waking: object = None
        """The queue that an alarm began."""
        self.muted: object = None
        """The queue that "mute" paused."""
        self.asked_level = -1, 0
        """The turn in which a volume was last set with nothing playing, and that volume."""
        self.failed: object = ()
        """The last queue that broke off."""
        self.notices: deque[str] = deque(maxlen=4)
        self._watcher: Watcher | None = None
        self._scans = 0
        self._jotted: tuple[Track | None, float] = None, 0
        self._chores = threading.Lock()

    def connect(self) -> None:
        self.audible = True
        if self.library.folders:
            from assistant.media.watcher import Watcher

            self._watcher = Watcher(self.library)

    def close(self) -> None:
        if self._watcher:
            self._watcher.close()
        self.library.close()
        self.player.stop()
        self.refresh(changed=False)

    def stored(self, name: str, default: Any) -> Any:
        text = self._kit.store.setting(f"media.{name}")
        return json.loads(text) if text else default

    def store(self, name: str, value: object) -> None:
        self._kit.store.save_setting(f"media.{name}", json.dumps(value))

    @property
    def is_waking(self) -> bool:
        return self.player.playing and self.waking is self.player.queue

    def refresh(self, changed: bool) -> None:
        with self._chores:
            if changed:
                self.level = self.stored("volume", USUAL_LEVEL)
            self._notice_the_end()
            self.set_gain()
            self._keep_places()

    @property
    def heard_level(self) -> int:
        """An alarm does not begin as softly as last night's book ended."""
        return max(self.level, self.alarm_level) if self.is_waking else self.level

    def set_level(self, level: int) -> None:
        self.store("volume", level)
        self.level = self.alarm_level = level
        self.set_gain()

    def set_gain(self) -> None:
        """A sleep timer ends in a fade."""
        stop_at = self.stop_at
        left = FADE_S if stop_at is None else stop_at - self._kit.clock.uptime()
        if left <= 0:
            self.player.stop()
        if not self.player.playing:
            self.stop_at = None
        self.player.gain = (self.heard_level / 10) ** 1.5 * min(max(left / FADE_S, 0), 1)

    def _notice_the_end(self) -> None:
        outcome, track = self.player.settle(), self.player.track
        scanned, self._scans = self._scans != self.library.scans, self.library.scans
        if scanned and self.player.playing and track and track.drive_is_gone():
            self.player.stop()  # the rest of the file may well be in memory
            outcome = "pulled"
        if outcome in ("pulled", "unplayable"):
            log.warning(
                "playing stopped: %s", "its drive is gone" if outcome == "pulled" else outcome
            )
            self.failed = self.player.queue
            self.notices.append(self._kit.words.say(f"media.{outcome}"))

    def _keep_places(self) -> None:
        if not self.audible:  # nothing was heard, so no place has moved
            return
        player, (last, at) = self.player, self._jotted
        while player.left:
            self.places.save(*player.left.popleft())
            last = None
        with player.lock:
            track, seconds = player.track, player.place.seconds
            if not (track and track.spoken and player.playing):
                track = None
        if last and track and last != track:  # it has played on into the next
            self.places.save(last, last.length)
        if track and (last != track or abs(seconds - at) >= JOT_EVERY_S):
            self.places.jot(track, seconds)
            at = seconds
        self._jotted = track, at


def deck(kit: Kit) -> Deck:
    return kit.kept(Deck)
