"""Brings the index up to date: `python -m assistant.media.scan INDEX FOLDER...`.

It is a process of its own so that reading tags never holds up the daemon's sound, and gives its
memory back. It prints its progress and its warnings as lines of JSON.
"""

import fcntl
import json
import os
import sqlite3
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from assistant.media import index, tags
from assistant.media.decoding import BrokenError
from assistant.media.library import PLAYLISTS, SUFFIXES
from assistant.media.playlists import Playlists
from assistant.media.track import Track

MOST_FILES = 200_000
DEEPEST = 20
_PUBLISH_EVERY_S = 60
"""So that a long first scan gives something to play, and is not lost to a restart."""
_RUBBISH = ("$RECYCLE.BIN", "System Volume Information", "lost+found", "@eaDir", "__MACOSX")


class Scan:
    def __init__(self, path: Path, report: Callable[..., None]) -> None:
        self._path, self._report = path, report
        self._stamps: index.Stamps = {}
        self._drives: dict[str, str] = {}
        self._folders: list[str] = []
        self._closed: list[str] = []
        self._seen: set[tuple[int, int]] = set()

    def run(self, roots: Sequence[str]) -> None:
        for root in sorted(roots, reverse=True):  # of two that nest, the inner is the drive
            self._walk(root, root, None, 0)
        try:
            with index.opened(self._path) as old:
                known, folders = old.whole("stamps", {}), old.whole("folders", None)
                # The console's user may not see all that the service does.
                closed = tuple(f"{folder}/" for folder in self._closed)
                self._stamps |= {p: stamp for p, stamp in known.items() if p.startswith(closed)}
                if (known, folders) == (self._stamps, self._folders):
                    return
                done = {p: stamp for p, stamp in known.items() if self._stamps.get(p) == stamp}
                tracks = [track for track in old.every_track() if track.path in done]
        except (sqlite3.DatabaseError, ValueError):
            done, tracks = {}, []
        self._read(done, tracks)

    def _walk(self, folder: str, drive: str, device: int | None, depth: int) -> None:
        try:
            found = os.stat(folder)  # noqa: PTH116
            if (found.st_dev, found.st_ino) in self._seen:
                return  # a link leads back to it
            self._seen.add((found.st_dev, found.st_ino))
            with os.scandir(folder) as listing:
                entries = sorted(listing, key=lambda entry: entry.name)
        except OSError as error:
            if isinstance(error, PermissionError):
                self._closed.append(folder)
            if not isinstance(error, FileNotFoundError):
                self._skip(folder, error)
            return
        self._folders.append(folder)
        drive = drive if found.st_dev == device else folder
        for entry in entries:
            if entry.name.startswith(".") or entry.name in _RUBBISH:
                continue
            try:
                if entry.is_dir():
                    if depth >= DEEPEST:
                        raise ValueError(f"it lies over {DEEPEST} folders deep")
                    self._walk(entry.path, drive, found.st_dev, depth + 1)
                elif entry.name.lower().endswith(SUFFIXES) and entry.is_file():
                    if len(self._stamps) >= MOST_FILES:
                        return self._skip(folder, ValueError(f"the limit is {MOST_FILES} files"))
                    file = entry.stat()
                    self._stamps[entry.path] = [file.st_size, file.st_mtime_ns]
                    self._drives[entry.path] = drive
            except (OSError, ValueError) as error:
                self._skip(entry.path, error)

    def _read(self, done: index.Stamps, tracks: list[Track]) -> None:
        new, published = [path for path in self._stamps if path not in done], time.monotonic()
        for count, path in enumerate(new):
            if count % 100 == 0:
                self._report(read=count, of=len(new))
            try:
                if not path.lower().endswith(PLAYLISTS):
                    tracks += tags.read(Path(path), Path(self._drives[path]))
            except BrokenError as error:
                self._skip(path, error)
            except OSError as error:  # it is tried again by the next scan
                self._skip(path, error)
                continue
            done[path] = self._stamps[path]
            if time.monotonic() - published > _PUBLISH_EVERY_S:
                self._publish(done, tracks, [])
                published = time.monotonic()
        self._publish(done, tracks, [path for path in done if path.lower().endswith(PLAYLISTS)])
        self._report(read=len(new), of=len(new))

    def _publish(self, done: index.Stamps, tracks: list[Track], lists: list[str]) -> None:
        reader, playlists = Playlists({t.path for t in tracks} if lists else ()), []
        for path in map(Path, lists):
            try:
                title, files, missing = reader.read(path)
            except (OSError, ValueError) as error:
                self._skip(str(path), error)
                continue
            playlists.append((tags.plain(title) or tags.plain(path.stem.replace("_", " ")), files))
            if missing:
                lines = ", ".join(map(str, missing[:10])) + ", ..." * (len(missing) > 10)
                self._report(warning=f"{path}: no one file of the library fits line {lines}")
        index.write(self._path, tracks, playlists, {"stamps": done, "folders": self._folders})

    def _skip(self, path: str, error: Exception) -> None:
        self._report(warning=f"skipped {path}: {getattr(error, 'strerror', None) or error}")


def main(path: Path, roots: Sequence[str]) -> None:
    def report(**news: object) -> None:
        print(json.dumps(news), flush=True)

    os.nice(19)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock = os.open(path.with_suffix(".lock"), os.O_RDONLY | os.O_CREAT, 0o664)
        fcntl.flock(lock, fcntl.LOCK_EX)
        Scan(path, report).run(roots)
    except (OSError, sqlite3.Error) as error:
        report(error=f"{path} cannot be written ({error}); check the disk's space and permissions")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
