"""Unpacks a backup into a scratch folder, and checks all of it before anything is replaced."""

import errno
import json
import sqlite3
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from pydantic import ValidationError

from assistant.errors import AssistantError
from assistant.standalone.backups import layout
from assistant.store import salvage

_FOREIGN = "is not a backup of the assistant; give a file that `assistant backup` made"
_NEWER = "is from a newer version of the assistant; upgrade this one first"
_TOO_LARGE = (
    f"is larger than any backup, which holds {layout.MAX_BYTES // 10**6} MB and"
    f" {layout.MAX_FILES:,} files at most; give a file that `assistant backup` made"
)
_ZIP = b"PK\x03\x04"
_PIECE = 1 << 20
_OWN_MEMBERS = (layout.MANIFEST, layout.CONFIG, layout.DATABASE)


class UnfitError(AssistantError):
    """The message follows the file's name."""


@dataclass(frozen=True)
class Backup:
    manifest: layout.Manifest
    folder: Path

    @property
    def files(self) -> dict[str, Path]:
        """By their paths from the config's folder."""
        names = (name for name in self.manifest.members if name.startswith(layout.FILES))
        return {name.removeprefix(layout.FILES): self.folder / name for name in names}

    @property
    def database(self) -> Path:
        return self.folder / layout.DATABASE


def unpack(source: IO[bytes], folder: Path) -> Backup:
    if source.read(len(_ZIP)) != _ZIP:
        raise UnfitError(_FOREIGN)
    with _seekable(source, folder) as whole:
        try:
            with zipfile.ZipFile(whole) as archive:
                manifest = _manifest(archive)
                for name in manifest.members:
                    mode = archive.getinfo(name).external_attr >> 16
                    Path(archive.extract(name, folder)).chmod(0o600 | mode & 0o100)
        except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError) as error:
            raise _damaged(str(error)) from error
        except OSError as error:
            if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EIO, errno.EROFS):
                raise
            raise _damaged(str(error)) from error
    backup = Backup(manifest, folder)
    _check_database(backup.database)
    return backup


@contextmanager
def _seekable(source: IO[bytes], folder: Path) -> Iterator[IO[bytes]]:
    if source.seekable():
        if source.seek(0, 2) > layout.MAX_BYTES + layout.MAX_MANIFEST_BYTES:
            raise UnfitError(_TOO_LARGE)
        yield source
        return
    with (folder / "piped.zip").open("w+b") as copy:
        copy.write(_ZIP)
        while piece := source.read(_PIECE):
            copy.write(piece)
            if copy.tell() > layout.MAX_BYTES + layout.MAX_MANIFEST_BYTES:
                raise UnfitError(_TOO_LARGE)
        yield copy


def _manifest(archive: zipfile.ZipFile) -> layout.Manifest:
    """No member yields more than its stated size, so those sizes bound what is written."""
    sizes = {member.filename: member.file_size for member in archive.infolist()}
    if sizes.get(layout.MANIFEST, layout.MAX_BYTES) > layout.MAX_MANIFEST_BYTES:
        raise UnfitError(_FOREIGN)
    said = json.loads(archive.read(layout.MANIFEST))
    if not isinstance(said, dict) or said.get("format") != "assistant-backup":
        raise UnfitError(_FOREIGN)
    if isinstance(said.get("version"), int) and said["version"] > layout.VERSION:
        raise UnfitError(_NEWER)
    try:
        manifest = layout.Manifest.model_validate(said)
    except ValidationError as error:
        raise _damaged(f"{layout.MANIFEST} cannot be read") from error
    placed = [layout.FILES + name for names in manifest.places.values() for name in names if name]
    for name in [layout.DATABASE, *manifest.members, *placed]:
        if name not in sizes or name not in manifest.members:
            raise _damaged(f"it lacks {name[:80]}")
        if name not in _OWN_MEMBERS and not (
            name.startswith(layout.FILES) and layout.is_owners(name.removeprefix(layout.FILES))
        ):
            raise _damaged(f"{name[:80]} does not belong in it")
        if name != layout.DATABASE and sizes[name] > layout.MAX_FILE_BYTES:
            raise UnfitError(_TOO_LARGE)
    too_many = len(manifest.members) > layout.MAX_FILES + len(_OWN_MEMBERS)
    if too_many or sum(sizes[name] for name in manifest.members) > layout.MAX_BYTES:
        raise UnfitError(_TOO_LARGE)
    return manifest


def _check_database(path: Path) -> None:
    try:
        found = salvage.examine(path)
    except sqlite3.Error as error:
        raise _damaged("its database cannot be read") from error
    if found.is_newer:
        raise UnfitError(_NEWER)
    if not found.sound:
        raise _damaged("its database fails its check")


def _damaged(why: str) -> UnfitError:
    return UnfitError(f"is damaged ({why}); copy it again, or use another backup")
