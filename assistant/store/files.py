"""The database's files: their names, their lock, and replacing or erasing one safely."""

import fcntl
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Literal

from assistant.store import schema

BUSY_WAIT_S = 3

Mode = Literal["ro", "rw"]
Stamp = tuple[int, int, int] | None


def spare_of(path: Path) -> Path:
    """The good copy."""
    return path.with_name(f"{path.name}.last-good")


def journal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


def damaged(path: Path) -> list[Path]:
    """Oldest first."""
    return sorted(path.parent.glob(f"{path.name}.damaged-*[0-9]"))


def stamp(path: Path) -> Stamp:
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_ino, found.st_size, found.st_mtime_ns


def connect(path: Path, mode: Mode) -> closing[sqlite3.Connection]:
    """It never makes the file, so an empty one can only be damage."""
    return closing(schema.connect(f"{path.absolute().as_uri()}?mode={mode}", BUSY_WAIT_S))


@contextmanager
def transaction(path: Path) -> Iterator[sqlite3.Connection]:
    """It is on the disk when the block ends, and what it deleted is overwritten."""
    with connect(path, "rw") as db:
        db.execute("PRAGMA synchronous = EXTRA")
        db.execute("PRAGMA secure_delete = ON")
        db.execute("PRAGMA cell_size_check = ON")
        db.execute("BEGIN IMMEDIATE")
        yield db
        db.execute("COMMIT")


@contextmanager
def locked(path: Path, wait: bool = True) -> Iterator[None]:
    """One writer at a time, of any thread or process, has the files in this folder."""
    path.parent.mkdir(parents=True, exist_ok=True)
    folder, deadline = os.open(path.parent, os.O_RDONLY), time.monotonic() + BUSY_WAIT_S * wait
    try:
        while True:
            with suppress(BlockingIOError):
                fcntl.flock(folder, fcntl.LOCK_EX | fcntl.LOCK_NB)
                break
            if time.monotonic() > deadline:
                raise TimeoutError("another process holds it")
            time.sleep(0.002)
        yield
    finally:
        os.close(folder)


@contextmanager
def replacing(path: Path, content: bytes) -> Iterator[None]:
    """The content is written first, and takes the file's place when the block ends."""
    new = path.with_name(f"{path.name}.new")
    new.unlink(missing_ok=True)
    try:
        with os.fdopen(os.open(new, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o660), "wb") as file:
            share(new, 0o660)  # the group uses the console
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        yield
        rename(new, path)
    finally:
        new.unlink(missing_ok=True)


def rename(source: Path, target: Path) -> None:
    """The new name outlasts a power cut."""
    source.replace(target)
    with suppress(PermissionError):  # a drop box cannot be opened
        sync_folder(target.parent)


def sync_folder(path: Path) -> None:
    """A file that was made, renamed or deleted in it outlasts a power cut only after this."""
    folder = os.open(path, os.O_RDONLY)
    try:
        os.fsync(folder)
    finally:
        os.close(folder)


def share(path: Path, mode: int) -> None:
    """Whatever the umask. What root makes goes to whoever owns the folder."""
    with suppress(PermissionError, FileNotFoundError):  # another's file is shared already
        path.chmod(mode)
        if os.geteuid() == 0:
            folder = path.parent.stat()
            os.chown(path, folder.st_uid, folder.st_gid, follow_symlinks=False)


def set_aside(path: Path, database: Path) -> Path:
    """Give a damaged file a second name. It keeps its first until it is replaced."""
    aside = database.with_name(f"{database.name}.damaged-{time.time_ns()}")
    try:
        aside.hardlink_to(path)
    except FileNotFoundError:
        aside.touch(0o660)  # `status` reports the loss for as long as this is there
    return aside


def wipe(path: Path) -> None:
    """Overwrite the file, if there is one, and leave it empty."""
    with suppress(FileNotFoundError), path.open("r+b") as file:
        for _ in range(0, os.fstat(file.fileno()).st_size, 1 << 12):
            file.write(bytes(1 << 12))
        file.flush()
        os.fsync(file.fileno())
        file.truncate(0)


def erase(path: Path) -> None:
    """Overwrite and remove a file, or a folder of them. A link goes, but not what it leads to."""
    if path.is_dir() and not path.is_symlink():
        for inner in path.iterdir():
            erase(inner)
        path.rmdir()
    elif os.path.lexists(path):
        if not path.is_symlink():
            wipe(path)
        path.unlink()
