"""Scans again when a media folder changes or a stick comes or goes. In between, it sleeps."""

import logging
import os
import select
import threading
import time
from contextlib import suppress
from pathlib import Path

from inotify_simple import INotify, flags

from assistant.errors import StorageError
from assistant.media.library import SUFFIXES, Library

log = logging.getLogger(__name__)

QUIET_S = 2.0
"""A copy of many files is waited out, but for no longer than `_LONGEST_WAIT_S`."""
_LONGEST_WAIT_S = 60
_CHANGES = flags.CLOSE_WRITE | flags.CREATE | flags.DELETE | flags.MOVED_FROM | flags.MOVED_TO
_ITSELF = flags.DELETE_SELF | flags.MOVE_SELF | flags.UNMOUNT | flags.Q_OVERFLOW


class Watcher:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._stop = os.eventfd(0)
        self._inside: set[int] = set()
        self._above: set[int] = set()
        """Watches of what holds a media folder, which may not be there yet."""
        self._steps = {part for folder in library.folders for part in Path(folder).parts}
        self._warned = False
        library.scan()
        threading.Thread(target=self._run, name="media-watcher", daemon=True).start()

    def close(self) -> None:
        os.eventfd_write(self._stop, 1)

    def _run(self) -> None:
        try:
            with INotify() as files, Path("/proc/self/mounts").open("rb") as mounts:
                self._poll = select.poll()
                self._poll.register(files, select.POLLIN)
                self._poll.register(self._stop, select.POLLIN)
                self._poll.register(mounts, select.POLLPRI)
                while True:
                    self._library.wait()
                    # What changed in a new folder before it was watched needs one more scan.
                    if not self._watch(files) and not self._await_change(files):
                        return
                    self._library.wait()
                    self._library.scan()
        except OSError as error:
            self._warn(error)

    def _watch(self, files: INotify) -> bool:
        """Whether any folder is new."""
        folders: list[str] = []
        with suppress(StorageError), self._library.index() as index:
            folders = index.whole("folders", [])
        before = self._inside | self._above
        parents = [Path(folder).parents for folder in self._library.folders]
        nearest = [str(next(filter(os.path.isdir, each), "/")) for each in parents]
        self._above, self._inside = self._add(files, nearest), self._add(files, folders)
        return bool((self._inside | self._above) - before)

    def _add(self, files: INotify, folders: list[str]) -> set[int]:
        watches = set()
        for folder in folders:
            try:
                watches.add(files.add_watch(folder, _CHANGES | flags.DELETE_SELF | flags.MOVE_SELF))
            except (FileNotFoundError, PermissionError):
                continue
            except OSError as error:
                self._warn(error)
        return watches

    def _await_change(self, files: INotify) -> bool:
        """False once it is closed."""
        first = last = None
        while True:
            left = min(last + QUIET_S, first + _LONGEST_WAIT_S) if first and last else None
            if left and left <= time.monotonic():
                return True
            wait_ms = left and max(0, left - time.monotonic()) * 1000
            ready = {number for number, _ in self._poll.poll(wait_ms)}
            if self._stop in ready:
                return False
            events = files.read(0)
            if ready - {files.fileno()} or any(self._matters(e.wd, e.mask, e.name) for e in events):
                last = time.monotonic()
                first = first or last

    def _matters(self, watch: int, mask: int, name: str) -> bool:
        if mask & _ITSELF or (watch in self._above and name in self._steps):
            return True
        return watch in self._inside and bool(mask & flags.ISDIR or name.lower().endswith(SUFFIXES))

    def _warn(self, error: OSError) -> None:
        if not self._warned:
            self._warned = True
            log.warning(
                "not all media folders can be watched (%s); raise the sysctl"
                " fs.inotify.max_user_watches, or run `assistant media scan` after a change",
                error.strerror,
            )
