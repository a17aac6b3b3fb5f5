"""What stands in for the dialogue while there are no models: the clock and the agenda alone."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from assistant.errors import StorageError
from assistant.schedule.agenda import Due
from assistant.tools import volume
from assistant.tools.clock import set_clock
from assistant.tools.kit import Kit
from assistant.tools.rings import rings


class Standby:
    has_waiting = False

    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self._stamp: object = ()
        self.refresh()

    def refresh(self) -> None:
        stamp = self._kit.store.stamp()
        changed = stamp != self._stamp
        with suppress(StorageError):  # what was last read still rings
            set_clock.follow(self._kit, changed)
            rings(self._kit).refresh(changed)
            if changed:
                volume.reload(self._kit)
            self._stamp = stamp

    def due(self) -> list[Due]:
        return rings(self._kit).due()

    def announced(self, due: Due) -> None:
        self._kit.last_reply = due.text

    @property
    def volume(self) -> float:
        return volume.gain(self._kit)

    def status(self) -> dict[str, Any]:
        return set_clock.status(self._kit) | {"missed": rings(self._kit).missed(), "media": None}

    def notices(self) -> list[str]:
        return []

    def orders(self) -> dict[str, Callable[[Mapping[str, Any]], Mapping[str, Any]]]:
        return {}

    def close(self) -> None:
        pass
