"""Puts a checked backup in place: all of it, or on a failure none of it."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import reduce
from pathlib import Path
from typing import Any

from assistant.config import edit, file, own_files
from assistant.config.schema import Config
from assistant.config.validation import parse
from assistant.errors import AssistantError, ConfigError, StorageError
from assistant.paths import Paths, hidden_from_service
from assistant.schedule import house_clock
from assistant.standalone.backups import layout, saving
from assistant.standalone.backups.reading import Backup, UnfitError
from assistant.store import files
from assistant.store.database import Database
from assistant.tools import journal_file

MOST_SAFETY_COPIES = 5

Writes = Mapping[Path, Path]
"""For each file that is to change, the one that holds its new content."""


def plan(paths: Paths, backup: Backup) -> Writes:
    """Nothing outside the config's folder is written: the config is pointed at a copy inside."""
    home, draft = paths.config.parent.absolute(), backup.folder / layout.CONFIG
    try:
        config = _repoint(paths, backup, draft)
    except ConfigError as error:
        cause = str(error).replace(str(draft), layout.CONFIG).partition("; ")[0]
        raise UnfitError(
            f"has a config that cannot be used here ({cause}); restore the rest with --data-only"
        ) from error
    named = [path for key in layout.KEYS for path in own_files.named_by(config, key)]
    places = {Path(name).parent for names in backup.manifest.places.values() for name in names}
    unused = {p for p in places if p.parent.name == layout.OUTSIDE} - {
        path.parent.relative_to(home) for path in named if path.is_relative_to(home)
    }
    writes = {
        home / name: source
        for name, source in backup.files.items()
        if not (unused.intersection(Path(name).parents) or _same(home / name, source))
    }
    for target in writes:
        if target.is_dir() or not target.parent.resolve().is_relative_to(home.resolve()):
            raise AssistantError(
                f"{target} is a folder, or behind a link out of {home}; move it away first"
            )
    return writes if _same(paths.config, draft) else writes | {paths.config.resolve(): draft}


def restore(paths: Paths, backup: Backup, writes: Writes) -> Path:
    """Returns the file that holds what was there before."""
    copies = sorted(paths.state.glob(layout.SAFETY_COPIES), key=_number)
    before = paths.state / layout.SAFETY_COPIES.replace(
        "*", str(max(map(_number, copies), default=0) + 1)
    )
    replaced = [path for path in writes if path.exists() and path != paths.config.resolve()]
    saving.save_as(paths, before, replaced)
    files.share(before, 0o660)
    with _replacing(writes, backup.folder, 0o660 if paths.service else 0o600):
        _replace_database(paths, backup.database)
    with suppress(OSError):
        files.erase(paths.state / journal_file.NAME)  # its changes were to other data
        if paths.config.resolve() in writes:
            file.make_private(paths.config.resolve(), paths.config.parent)
    for old in copies[: 1 - MOST_SAFETY_COPIES]:
        with suppress(OSError):
            files.erase(old)
    return before


def _repoint(paths: Paths, backup: Backup, draft: Path) -> Config:
    """A path stays as it is written if it leads to the restored file, or to one just like it."""
    home, text = paths.config.parent.absolute(), file.source(draft)
    config, written = parse(text, home), text
    for key in layout.KEYS:
        named, names = own_files.named_by(config, key), backup.manifest.places.get(key, [])
        value: Any = reduce(getattr, key.split("."), config)
        values = list(value) if isinstance(value, list) else [value]
        moved = False
        for index, (path, name) in enumerate(zip(named, names, strict=False)):
            if not name or Path(os.path.normpath(path)) == home / name:
                continue
            elsewhere = name.startswith(f"{layout.OUTSIDE}/") and _same(path, backup.files[name])
            if not elsewhere or (paths.service and hidden_from_service(path)):
                function = f":{values[index].rpartition(':')[2]}" * (key in own_files.TOOLS)
                values[index], moved = name + function, True
        if moved:
            new = edit.render(values if isinstance(value, list) else values[0])
            text = edit.replace(text, key.split("."), new)
    if text != written or not draft.exists():
        draft.write_text(text, "utf-8")
    return parse(text, home)


@contextmanager
def _replacing(writes: Writes, scratch: Path, mode: int) -> Iterator[None]:
    """If a write or the block fails, the files are put back."""
    done: dict[Path, Path] = {}
    try:
        for number, (target, source) in enumerate(writes.items()):
            old, new = scratch / f"old-{number}", not target.exists()
            if not new:
                old.write_bytes(target.read_bytes())
            for folder in reversed([p for p in target.parents if not p.exists()]):
                folder.mkdir()
                files.share(folder, mode | (mode & 0o440) >> 2 | folder.stat().st_mode & 0o2000)
            done[target] = old
            file.write_whole(target, source.read_bytes())
            if new:
                files.share(
                    target, mode | (mode & 0o440) >> 2 if source.stat().st_mode & 0o100 else mode
                )
        yield
    except BaseException:
        for target, old in done.items():
            with suppress(OSError):
                if old.exists():
                    file.write_whole(target, old.read_bytes())
                else:
                    target.unlink()
        raise


def _replace_database(paths: Paths, source: Path) -> None:
    """In one transaction of the file that is there, so that a running daemon sees old or new."""
    try:
        Database(paths.database).restore(source, kept=house_clock.KEY)  # of this machine alone
    except StorageError as error:
        cause, _, fix = str(error).rpartition("; ")
        raise StorageError(f"{cause}, so nothing was restored; {fix}") from error


def _same(path: Path, other: Path) -> bool:
    with suppress(OSError):
        alike = path.is_file() and path.stat().st_size == other.stat().st_size
        return alike and path.read_bytes() == other.read_bytes()
    return False


def _number(copy: Path) -> int:
    digits = copy.stem.rpartition("-")[2]
    return int(digits) if digits.isdecimal() else 0
