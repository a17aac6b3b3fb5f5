"""What the daemon has left on the disk, as the console reads and erases it."""

import contextlib
import json
import os
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO

from assistant.errors import AssistantError, StorageError
from assistant.languages.speakable import printable
from assistant.paths import Paths
from assistant.runtime.records import logs
from assistant.store import Store, files

LOOK_EVERY_S = 0.2
DRAFT_PREFIX = ".backup-"
"""Of the file or folder that a backup or a restore works in."""

Entry = dict[str, Any]


def traces(paths: Paths, last: int | None = None, since: float | None = None) -> list[Entry]:
    """Oldest first. Looking makes no database."""
    return Store(paths.database).traces(last, since) if has_database(paths) else []


class LogReader:
    """Reads on from where it stopped, through rotation and `forget`."""

    def __init__(self, folder: Path) -> None:
        self._older, self._newer = logs.files(folder)
        self._place: tuple[int, int] | None = None
        """The inode that was read last, and how far."""

    def read(self) -> list[Entry]:
        entries: list[Entry] = []
        with contextlib.ExitStack() as stack:
            by_inode: dict[int, BinaryIO] = {}
            for path in (self._older, self._newer):
                with contextlib.suppress(FileNotFoundError):
                    file = stack.enter_context(path.open("rb"))
                    by_inode[os.fstat(file.fileno()).st_ino] = file
            if self._place and self._place[0] in by_inode:
                inode, offset = self._place
                by_inode = dict(list(by_inode.items())[list(by_inode).index(inode) :])
                if offset <= os.fstat(by_inode[inode].fileno()).st_size:
                    by_inode[inode].seek(offset)
            for inode, opened in by_inode.items():
                lines, _, unfinished = opened.read().rpartition(b"\n")
                self._place = inode, opened.tell() - len(unfinished)
                entries += filter(None, map(_entry, lines.split(b"\n")))
        return entries

    def follow(self) -> Iterator[Entry]:
        while True:
            yield from self.read()
            time.sleep(LOOK_EVERY_S)


def _entry(line: bytes) -> Entry | None:
    """None for a line that a full disk or a power cut has spoilt."""
    try:
        entry = json.loads(line)
    except ValueError:
        return None
    return entry if isinstance(entry, dict) and entry.keys() >= logs.FIELDS else None


def expire_log(folder: Path, before: float) -> None:
    """Blank the lines from before then. In place, as the daemon is appending to the file."""
    for path in logs.files(folder):
        with contextlib.suppress(FileNotFoundError), path.open("r+b") as file:
            start = 0
            for line in file.read().split(b"\n"):
                if (entry := line.strip() and _entry(line)) and entry["at"] < before:
                    file.seek(start)
                    file.write(b" " * len(line))
                start += len(line) + 1


def erase(paths: Paths) -> int:
    """Overwrite the traces, the logs and what undo keeps, and return the number of traces.

    The whole log goes, since any error in it may quote what was said.
    """
    from assistant.runtime.records import eventlog

    older, newer = logs.files(paths.state)
    replaced = paths.state.glob("before-restore-*.zip")  # whole backups, with traces and notes
    for path in (paths.state / eventlog.NAME, older, *replaced, *paths.state.glob("undo.json*")):
        files.erase(path)
    files.wipe(newer)  # the daemon holds it open
    return Store(paths.database).forget_traces() if has_database(paths) else 0


def erase_drafts(paths: Paths) -> None:
    """Overwrite what a backup or a restore left when it was killed, which may hold anything."""
    for folder in (paths.state, paths.config.parent):
        for draft in folder.glob(DRAFT_PREFIX + "?" * 8):  # as `tempfile` names them
            if draft.lstat().st_mode & 0o077:  # which shares none, so this is the owner's own
                continue
            try:
                files.erase(draft)
            except PermissionError as error:
                raise AssistantError(
                    f"{draft} is another user's unfinished backup; run `sudo assistant forget`"
                ) from error


def count_notes(paths: Paths) -> int:
    with contextlib.suppress(StorageError):  # which must not keep the log from being erased
        return len(Store(paths.database).notes.all()) if has_database(paths) else 0
    return 0


def erase_notes(paths: Paths) -> None:
    if has_database(paths):
        Store(paths.database).forget_notes()


def erase_records(paths: Paths, kind: str) -> int:
    return Store(paths.database).forget_records(kind) if has_database(paths) else 0


def has_database(paths: Paths) -> bool:
    """Or its copy, or a damaged one. Unlike `glob`, `exists` raises in a folder that is closed."""
    return paths.database.exists() or any(paths.state.glob(f"{paths.database.name}*"))


def damaged_databases(paths: Paths) -> list[Path]:
    return files.damaged(paths.database)


def damage(paths: Paths) -> str | None:
    """For `status`, until the owner deletes the files that were set aside."""
    if not (found := damaged_databases(paths)):
        return None
    lost = None
    with contextlib.suppress(StorageError):
        lost = Store(paths.database).lost()
    but = f", but for {printable(', '.join(lost))}" if lost else ""
    return (
        f"it was damaged, and is rebuilt{but}; check your alarms and lists, then delete {found[-1]}"
    )
