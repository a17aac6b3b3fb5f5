"""The files beside the database: its last good copy, and damaged ones that were set aside."""

import fcntl
import os
import sqlite3
import time
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from assistant.store import salvage

BUSY_WAIT_S = 3
RECORDS = ("traces",)
"""The tables that `forget` empties. No copy holds their rows; all others are the household's."""


def spare_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.last-good")


def damaged(path: Path) -> list[Path]:
    """Oldest first."""
    return sorted(path.parent.glob(f"{path.name}.damaged-*[0-9]"))


def connect(path: Path) -> sqlite3.Connection:
    """It never makes the file, so an empty one can only be damage."""
    return salvage.connect(f"{path.absolute().as_uri()}?mode=rw", BUSY_WAIT_S)


@contextmanager
def locked(path: Path, alone: bool = False) -> Iterator[None]:
    """Transactions share the folder; replacing the file takes it alone, in whichever process."""
    folder, deadline = os.open(path.parent, os.O_RDONLY), time.monotonic() + BUSY_WAIT_S
    try:
        while True:
            with suppress(BlockingIOError):
                fcntl.flock(folder, (fcntl.LOCK_EX if alone else fcntl.LOCK_SH) | fcntl.LOCK_NB)
                break
            if time.monotonic() > deadline:
                raise TimeoutError("another process holds it")
            time.sleep(0.005)
        yield
    finally:
        os.close(folder)


@contextmanager
def replacing(path: Path, content: bytes, durably: bool = True) -> Iterator[None]:
    """The content is written first, and takes the file's place when the block ends."""
    new = path.with_name(f"{path.name}.new")
    new.unlink(missing_ok=True)
    try:
        with os.fdopen(os.open(new, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o660), "wb") as file:
            os.fchmod(file.fileno(), 0o660)  # whatever the umask: the group uses the console
            file.write(content)
            file.flush()
            if durably:
                os.fsync(file.fileno())
        yield
        new.replace(path)
    finally:
        new.unlink(missing_ok=True)


def keep_spare(path: Path, db: sqlite3.Connection) -> None:
    """Only a sound database is copied. No reply waits for the copy to reach the card."""
    with closing(salvage.connect()) as copy:
        copy.execute("BEGIN")  # or each of a calendar's thousands of rows is a transaction
        if salvage.extract(db, copy, RECORDS) != salvage.tables(db).keys() - RECORDS:
            return
        copy.execute("COMMIT")
        content, spare = copy.serialize(), spare_of(path)
    if not (spare.exists() and spare.read_bytes() == content):
        with replacing(spare, content, durably=False):
            pass


def rescue(path: Path, target: sqlite3.Connection, emptied: Collection[str] = ()) -> set[str]:
    """Fill an empty database with what still reads in a file. Returns the sound tables."""
    if not path.exists():
        return set()
    with closing(connect(path)) as source:
        try:
            source.execute("PRAGMA writable_schema = ON")  # reads a file that was cut short
            return salvage.extract(source, target, emptied)
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                raise
            return set()


def set_aside(path: Path, aside: Path) -> None:
    with suppress(FileNotFoundError):
        Path(f"{path}-journal").rename(f"{aside}-journal")
    try:
        path.rename(aside)
    except FileNotFoundError:
        aside.touch(0o660)  # `status` reports the loss for as long as this is there


def scrub(aside: Path, emptied: Collection[str] = RECORDS) -> None:
    """Leave only the household's readable rows in a damaged file: any other byte may be a trace."""
    with closing(salvage.connect()) as kept:
        rescue(aside, kept, emptied)
        content = kept.serialize() if salvage.tables(kept) else b""
    journal = Path(f"{aside}-journal")
    with replacing(aside, content):
        wipe(aside)
        wipe(journal)
    journal.unlink(missing_ok=True)


def wipe(path: Path) -> None:
    """Overwrite the file, if there is one, and leave it empty."""
    with suppress(FileNotFoundError), path.open("r+b") as file:
        for _ in range(0, os.fstat(file.fileno()).st_size, 1 << 12):
            file.write(bytes(1 << 12))
        file.flush()
        os.fsync(file.fileno())
        file.truncate(0)
