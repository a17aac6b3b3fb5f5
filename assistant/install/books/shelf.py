"""Puts a book from the catalogue on a disk, and into `knowledge.library`."""

import errno
import os
import shutil
from collections.abc import Callable
from pathlib import Path

import psutil

from assistant.config import edit, file
from assistant.config.schema import Config
from assistant.errors import AssistantError, ConfigError
from assistant.install.books.kiwix import Entry, published_sha256, split_date
from assistant.knowledge.library import locate
from assistant.models import download
from assistant.models.pull import Report
from assistant.models.receipt import sha256
from assistant.paths import Paths, hidden_from_service

SPARE_BYTES = 500_000_000
"""What is left free on the database's disk."""
LEEWAY_BYTES = 10_000_000
"""How far a file may differ from the catalogue's rounded size."""
_FAT_BYTES = 2**32 - 1024
_ELSEWHERE = "name another disk with `assistant library get --to DIR`"


def listed(paths: Paths) -> dict[str, Path]:
    """Each entry of `knowledge.library`, and where it is."""
    entries = file.load(paths.config).knowledge.library
    return {entry: locate(entry, paths.config).resolve() for entry in entries}


def save(paths: Paths, entries: list[str]) -> None:
    file.set_value(paths.config, "knowledge.library", edit.render(entries))


def was_fetched(book: Path) -> bool:
    return os.path.isfile(_mark(book))  # noqa: PTH113 - pathlib's raises in a closed folder


def amount(size: float) -> str:
    return f"{size / 1e9:,.1f} GB" if size >= 1e9 else f"{max(size / 1e6, size > 0):,.0f} MB"


class Download:
    """One book's way into the library. Making this changes nothing."""

    def __init__(self, entry: Entry, paths: Paths, folder: Path | None) -> None:
        self._entry, self._paths = entry, paths
        self.folder = (folder or paths.state / "books").resolve()
        self.target = self.folder / entry.file
        self._part = self.folder / f"{entry.file}.part"
        self._disk = _existing(self.folder)
        self.free = shutil.disk_usage(self._disk).free
        self.older = [path for path in listed(paths).values() if self._replaces(path)]
        """The earlier editions that were fetched here, and that this one replaces."""

    def check(self) -> None:
        """Refuses now what would fail after hours of downloading."""
        if self._paths.service and not _service_can_enter(self.folder, self._paths):
            raise ConfigError(
                f"the service cannot see into {self.folder}; choose a folder under /srv, /mnt or "
                "/media that everyone may enter"
            )
        try:
            Config.model_validate({"knowledge": {"library": self._entries()}})
        except ValueError:
            raise AssistantError("the library is full; `assistant library remove` a book") from None
        if not os.access(_existing(self._paths.config.parent), os.W_OK):
            raise AssistantError(f"cannot write {self._paths.config}; use sudo, or join its group")
        if self.target.exists():
            return
        if self._entry.size >= _FAT_BYTES and _file_system(self._disk) in ("vfat", "msdos"):
            raise AssistantError(
                f"{self.folder} is on a FAT disk, which holds no file over 4 GB; format it as ext4 "
                f"or exFAT, or {_ELSEWHERE}"
            )
        shared = self._disk.stat().st_dev == _existing(self._paths.state).stat().st_dev
        spare = SPARE_BYTES if shared else LEEWAY_BYTES
        lacking = self._entry.size - sum(part.stat().st_size for part in self._parts())
        if lacking + spare > self.free:
            raise AssistantError(
                f"{self._entry.file} needs {amount(lacking)} and {amount(spare)} to spare, but "
                f"{self.folder} has {amount(self.free)} free; make room, or {_ELSEWHERE}"
            )

    def fetch(self, report: Report) -> None:
        """The file gets its name only once it is whole and checked."""
        digest = published_sha256(self._entry)
        try:
            if not self.target.exists():
                self.folder.mkdir(parents=True, exist_ok=True)
                with file.locked(self.folder, wait=False):
                    self._complete(digest, report)
            elif not _matches(self.target, digest, report):
                raise AssistantError(
                    f"{self.target} is there but does not match its SHA-256; delete it, and run "
                    "the command again"
                )
        except BlockingIOError:
            raise AssistantError(f"another download is writing to {self.folder}; wait") from None
        except download.FetchError as error:
            raise AssistantError(
                f"cannot download {self._entry.url} ({error}); check the network, and run the "
                "command again to resume"
            ) from error
        except OSError as error:
            fixes = {errno.EROFS: "run `sudo mount -o remount,rw` on it", errno.EACCES: "use sudo"}
            fix = fixes.get(error.errno or 0, "fix that and run the command again to resume")
            raise AssistantError(
                f"cannot write to {self.folder}: {error.strerror}; {fix}, or {_ELSEWHERE}"
            ) from error

    def enter(self, warn: Callable[[str], None]) -> None:
        """Lists it in the config, and only then deletes the editions that it replaces."""
        save(self._paths, self._entries())
        for path in self.older:
            try:
                path.unlink(missing_ok=True)
                _mark(path).unlink(missing_ok=True)
            except OSError as error:
                warn(f"Cannot delete {path}: {error.strerror}. It is no longer used.")

    def _complete(self, digest: str, report: Report) -> None:
        part, size = self._part, self._entry.size
        for other in self._parts():
            if other != part or other.is_symlink():  # of another edition, or leading elsewhere
                other.unlink()
        before = part.stat().st_size if part.exists() else 0
        download.fetch(
            self._entry.url,
            part,
            size + LEEWAY_BYTES,
            lambda done: report("downloading", min(done / size, 1)),
        )
        if not _matches(part, digest, report):
            if before < part.stat().st_size < size - LEEWAY_BYTES:
                raise download.FetchError("it ended early")
            part.unlink()
            raise AssistantError(
                f"{self._entry.file} does not match its SHA-256 and was discarded; run the "
                "command again"
            )
        with part.open("rb") as whole:
            os.fsync(whole.fileno())  # or a power cut could leave the name without the bytes
        _mark(self.target).unlink(missing_ok=True)
        _mark(self.target).touch()
        part.replace(self.target)

    def _parts(self) -> list[Path]:
        """Unfinished downloads of any edition of this book."""
        series = split_date(self._entry.file)[0]
        return [p for p in self.folder.glob("*.zim.part") if split_date(p.stem)[0] == series]

    def _replaces(self, path: Path) -> bool:
        (series, date), (its_series, its_date) = map(split_date, (self._entry.file, path.name))
        return its_series == series and its_date < date and was_fetched(path)

    def _entries(self) -> list[str]:
        """Books are searched in order, so a new edition takes the place of the old."""
        own, same = str(self.target), [self.target.resolve(), *self.older]
        entries = [own if path in same else entry for entry, path in listed(self._paths).items()]
        return list(dict.fromkeys([*entries, own]))


def _mark(book: Path) -> Path:
    """An empty file beside a book that was fetched. No other book is ever deleted."""
    return book.parent / f".{book.name}.fetched"


def _matches(path: Path, digest: str, report: Report) -> bool:
    report("checking", 0)
    same = sha256(path) == digest
    report("checking", 1)
    return same


def _existing(path: Path) -> Path:
    return next(folder for folder in (path, *path.parents) if folder.exists())


def _file_system(folder: Path) -> str:
    kinds = {Path(disk.mountpoint): str(disk.fstype) for disk in psutil.disk_partitions(all=True)}
    return next((kinds[path] for path in (folder, *folder.parents) if path in kinds), "")


def _service_can_enter(folder: Path, paths: Paths) -> bool:
    """The service's user and group are those that own its state folder."""
    service = _existing(paths.state).stat()
    for stat in (path.stat() for path in (folder, *folder.parents) if path.exists()):
        shift = 6 if stat.st_uid == service.st_uid else 3 if stat.st_gid == service.st_gid else 0
        if not stat.st_mode >> shift & os.X_OK:
            return False
    return not hidden_from_service(folder)
