"""Mute outlasts a restart as an empty file, which no damage to the database can undo."""

import os

from assistant.errors import StorageError
from assistant.paths import Paths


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
        folder = os.open(paths.state, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
    except OSError as error:
        raise StorageError(
            f"cannot write to {paths.state} ({error.strerror}), so a restart would undo this; "
            "free or remount the disk"
        ) from error
