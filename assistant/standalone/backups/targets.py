"""Writes a file that the owner has named: whole or not at all, and never over the assistant's."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from assistant.config import file, own_files
from assistant.errors import AssistantError, ConfigError
from assistant.paths import Paths
from assistant.runtime.records.archive import DRAFT_PREFIX
from assistant.standalone.backups import layout
from assistant.store import files
from assistant.tools.home import link


def check(paths: Paths, target: Path, force: bool) -> None:
    """`force` allows a plain file to be replaced."""
    if not target.parent.is_dir():
        raise ConfigError(f"there is no folder {target.parent}; make it, or name another")
    if _is_the_assistants(paths, target):
        raise ConfigError(f"{target} is one of the assistant's own files; name another")
    if target.exists() and not target.is_file():
        raise ConfigError(f"{target} is not a plain file; name another, or - for standard output")
    if os.path.lexists(target) and not force:
        raise ConfigError(f"{target} exists; name another file, or replace it with --force")


@contextmanager
def writing(target: Path) -> Iterator[IO[bytes]]:
    """Only its maker may read the new file. A link stays, and leads to it."""
    place = Path(os.path.realpath(target))
    try:
        descriptor, draft = tempfile.mkstemp(prefix=DRAFT_PREFIX, dir=place.parent)
        try:
            with os.fdopen(descriptor, "wb") as opened:
                yield opened
                opened.flush()
                os.fsync(descriptor)
            files.rename(Path(draft), place)
        finally:
            Path(draft).unlink(missing_ok=True)
    except OSError as error:
        raise AssistantError(
            f"{target} cannot be written ({error}); check the disk's space and permissions"
        ) from error


def _is_the_assistants(paths: Paths, target: Path) -> bool:
    """By where it leads, for a name that is free just now, and by its inode, for a hard link."""
    place = Path(os.path.realpath(target))
    folders = [paths.models.resolve(), link.folder(paths).resolve()]
    if place.parent == paths.state.resolve() and layout.is_reserved(place.name):
        return True
    own = [paths.config, *(path for path in paths.state.glob("*") if layout.is_reserved(path.name))]
    with suppress(ConfigError):
        config = file.load(paths.config)
        own += [path for key in own_files.KEYS for path in own_files.named_by(config, key)]
    own += [Path(top, name) for at in folders for top, _, names in os.walk(at) for name in names]
    return any(map(place.is_relative_to, folders)) or any(_same_file(place, path) for path in own)


def _same_file(place: Path, other: Path) -> bool:
    with suppress(OSError):
        return str(place) == os.path.realpath(other) or place.samefile(other)
    return False
