"""Makes a backup. The daemon may be running: the database is copied in one transaction."""

import os
import sqlite3
import tempfile
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from modulefinder import ModuleFinder
from pathlib import Path
from typing import IO

from assistant.config import file, own_files
from assistant.config.schema import Config
from assistant.errors import AssistantError, ConfigError
from assistant.paths import Paths
from assistant.standalone.backups import layout
from assistant.store.database import Database

_OWNERS_KINDS = (".py", ".yaml", ".yml", ".toml", ".json", ".txt", ".csv", ".md", ".onnx")
"""Where the config shares its folder with the data, these tell the owner's files from indexes."""


def save(
    paths: Paths, target: IO[bytes], also: Iterable[Path] = ()
) -> tuple[layout.Manifest, list[str]]:
    """Returns a note on each thing that was left out. `also` are files in the config's folder."""
    notes: list[str] = []
    config = Config()
    try:
        config = file.load(paths.config)
    except ConfigError as error:
        notes.append(f"The config is saved as it is, but cannot be used: {error}")
    found, places = _gather(paths, config, also, notes)
    members = {layout.FILES + name: path for name, path in found.items()}
    if paths.config.exists():
        members[layout.CONFIG] = paths.config
    with scratch(paths) as folder:
        members[layout.DATABASE] = copy = folder / layout.DATABASE
        with closing(sqlite3.connect(copy)) as db:
            Database(paths.database).read(lambda live: live.backup(db))
        if sum(path.stat().st_size for path in members.values()) > layout.MAX_BYTES:
            raise AssistantError(
                f"a backup holds {layout.MAX_BYTES // 10**6} MB at most; move large files out of"
                f" {paths.config.parent}, or run `assistant forget`"
            )
        manifest = layout.Manifest(
            format="assistant-backup",
            version=layout.VERSION,
            made=f"{datetime.now():%Y-%m-%d %H:%M}",
            members=list(members),
            places=places,
        )
        with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            archive.writestr(layout.MANIFEST, manifest.model_dump_json(indent=2))
            for name, path in members.items():
                archive.write(path, name)
    return manifest, notes


def save_as(
    paths: Paths, target: Path, also: Iterable[Path] = ()
) -> tuple[layout.Manifest, list[str]]:
    """The file is whole or absent, and only its maker may read it."""
    descriptor, draft = tempfile.mkstemp(prefix=".backup-", dir=target.parent)
    try:
        with os.fdopen(descriptor, "wb") as opened:
            result = save(paths, opened, also)
            opened.flush()
            os.fsync(descriptor)
        Path(draft).replace(target)
    finally:
        Path(draft).unlink(missing_ok=True)
    return result


@contextmanager
def scratch(paths: Paths) -> Iterator[Path]:
    """Beside the database, as /tmp may be in memory. A card that is failing is read-only."""
    place = paths.state if os.access(paths.state, os.W_OK) else None
    with tempfile.TemporaryDirectory(prefix=".backup-", dir=place) as folder:
        yield Path(folder)


def _gather(
    paths: Paths, config: Config, also: Iterable[Path], notes: list[str]
) -> tuple[dict[str, Path], dict[str, list[str]]]:
    home, found = paths.config.parent.absolute(), {}
    places: dict[str, list[str]] = {}
    wanted = {str(path.relative_to(home)): path for path in [*_beside_config(paths, config), *also]}
    outside: dict[Path, str] = {}
    named = {key: own_files.named_by(config, key) for key in layout.KEYS}
    for key, files in named.items():
        places[key] = []
        for path in (Path(os.path.normpath(path)) for path in files):
            folder = os.path.relpath(path.parent, home)
            if not layout.is_owners(os.path.relpath(path, home)):
                free = (f"{layout.OUTSIDE}/{n}" for n in range(1, layout.MAX_FILES))
                taken = (name for name in free if name not in outside.values())
                unused = next(name for name in taken if not (home / name).exists())
                folder = outside.setdefault(path.parent, unused)
            for part in [path, *_imported_by(path)]:
                wanted[str(folder / part.relative_to(path.parent))] = part
            places[key].append(str(Path(folder, path.name)))
    for name, path in wanted.items():
        if not (path.is_file() and os.access(path, os.R_OK) and layout.is_owners(name)):
            notes.append(f"Left out, as it cannot be read: {path}")
        elif path.stat().st_size > layout.MAX_FILE_BYTES:
            notes.append(f"Left out, as it is over {layout.MAX_FILE_BYTES // 10**6} MB: {path}")
        else:
            found[name] = path
    if len(found) > layout.MAX_FILES:
        raise AssistantError(
            f"a backup holds {layout.MAX_FILES:,} files at most; move some out of {home}"
        )
    for key in sorted(set(own_files.MODELS) - set(layout.KEYS)):
        models = (path for path in own_files.named_by(config, key) if path not in wanted.values())
        notes += [f"Left out, as it is a model ({key}): {path}" for path in models]
    return found, {key: [n * (n in found) for n in names] for key, names in places.items() if names}


def _beside_config(paths: Paths, config: Config) -> Iterator[Path]:
    """A tool may read any file there. Music, libraries and models are too large to be copied."""
    home = paths.config.parent.absolute()
    large = [str(paths.models), *config.media.folders, *config.knowledge.library]
    skipped = {(home / os.path.expanduser(path)).resolve() for path in large}  # noqa: PTH111

    def is_wanted(path: Path) -> bool:
        made = path.name.startswith(".") or path.name == "__pycache__" or path.suffix == ".zip"
        reserved = path.parent == home and not layout.is_owners(path.name)
        venv = os.access(path / "pyvenv.cfg", os.F_OK)
        return not (made or reserved or venv or path.resolve() in skipped)

    for folder, folders, names in os.walk(home):
        folders[:] = sorted(name for name in folders if is_wanted(Path(folder, name)))
        shared = Path(folder) == paths.state.absolute()
        for path in filter(is_wanted, (Path(folder, name) for name in sorted(names))):
            if not shared or path.suffix in _OWNERS_KINDS:
                yield path


def _imported_by(path: Path) -> list[Path]:
    """The modules beside a tool that it imports. Nothing is run."""
    finder = ModuleFinder([str(path.parent)])
    with suppress(OSError, SyntaxError, ValueError, ImportError):
        if path.suffix == ".py":
            finder.run_script(str(path))
    files = (getattr(module, "__file__", None) for module in finder.modules.values())
    return [Path(name) for name in files if name]
