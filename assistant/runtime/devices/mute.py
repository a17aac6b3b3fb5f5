"""Mute outlasts a restart as an empty file, which no damage to the database can undo."""

import logging
import threading
from collections.abc import Callable

from assistant.errors import StorageError
from assistant.paths import Paths
from assistant.store.files import sync_folder

log = logging.getLogger(__name__)


class MuteButton:
    """Safe from any thread. While the latching switch mutes, a long press does nothing."""

    def __init__(
        self, paths: Paths, switched: Callable[[], bool], when_changed: Callable[[], None]
    ) -> None:
        self._paths, self.switched, self._when_changed = paths, switched, when_changed
        self._pressed, self._lock = is_saved(paths), threading.Lock()

    @property
    def muted(self) -> bool:
        return self._pressed or self.switched()

    def set(self, muted: bool) -> None:
        """It takes effect even if it cannot be saved, and then raises."""
        self._pressed = muted
        self._when_changed()
        with self._lock:
            save(self._paths, self._pressed)

    def toggle(self) -> None:
        try:
            if not self.switched():
                self.set(not self._pressed)
        except StorageError as error:
            log.error(str(error))


def is_saved(paths: Paths) -> bool:
    return (paths.state / "muted").exists()


def save(paths: Paths, muted: bool) -> None:
    marker = paths.state / "muted"
    try:
        paths.state.mkdir(parents=True, exist_ok=True)
        if muted:
            marker.touch()
        elif marker.exists():
            marker.unlink()
        sync_folder(paths.state)
    except OSError as error:
        raise StorageError(
            f"cannot write to {paths.state} ({error.strerror}), so a restart would undo this; "
            "free or remount the disk"
        ) from error
