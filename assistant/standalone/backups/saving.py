"""Makes a backup. The daemon may be running, and the disk may be full or read-only."""

import os
import tempfile
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from modulefinder import ModuleFinder
from pathlib import Path
from typing import IO

from assistant.config import file, own_files
from assistant.config.schema import Config
from assistant.errors import AssistantError, ConfigError
from assistant.languages.speakable import printable
from assistant.paths import Paths
from assistant.runtime.records.archive import DRAFT_PREFIX
from assistant.standalone.backups import layout, targets
from assistant.store.database import Database
from assistant.tools.home import link

_OWNERS_KINDS = (".py", ".yaml", ".yml", ".toml", ".json", ".txt", ".csv", ".md", ".onnx")
"""Where the config shares its folder with the data, these tell the owner's files from indexes."""


def save(paths: Paths, target: IO[bytes], also: Iterable[Path] = ()) -> layout.Manifest:
    """`also` are files in the config's folder."""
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
    database = Database(paths.database).export()
    if len(database) + sum(path.stat().st_size for path in members.values()) > layout.MAX_BYTES:
        raise AssistantError(
            f"a backup holds {layout.MAX_BYTES // 10**6} MB at most; move large files out of"
            f" {paths.config.parent}, or run `assistant forget`"
        )
    if len(notes) > layout.MAX_NOTES:
        notes[layout.MAX_NOTES :] = [f"Left out: {len(notes) - layout.MAX_NOTES:,} more"]
    manifest = layout.Manifest(
        format="assistant-backup",
        version=layout.VERSION,
        made=f"{datetime.now():%Y-%m-%d %H:%M}",
        members=[*members, layout.DATABASE],
        places=places,
        notes=list(map(printable, notes)),
    )
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        archive.writestr(layout.MANIFEST, manifest.model_dump_json(indent=2))
        for name, path in members.items():
            archive.write(path, name)
        archive.writestr(layout.DATABASE, database)
    return manifest


def save_as(paths: Paths, target: Path, also: Iterable[Path] = ()) -> layout.Manifest:
    with targets.writing(target) as opened:
        return save(paths, opened, also)


@contextmanager
def scratch(paths: Paths) -> Iterator[Path]:
    """Beside the database, as /tmp may be in memory, and so that `forget` finds what is left."""
    with tempfile.TemporaryDirectory(prefix=DRAFT_PREFIX, dir=paths.state) as folder:
        yield Path(folder)


def _gather(
    paths: Paths, config: Config, also: Iterable[Path], notes: list[str]
) -> tuple[dict[str, Path], dict[str, list[str]]]:
    home, found = paths.config.parent.absolute(), {}
    places: dict[str, list[str]] = {}
    beside, left_out = _beside_config(paths, config)
    wanted = {str(path.relative_to(home)): path for path in [*beside, *also]}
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
    left_out = _named_elsewhere(paths, config) | left_out
    notes += [
        f"Left out, as it is {what}: {path}"
        for path, what in left_out.items()
        if path not in wanted.values()
    ]
    return found, {key: [n * (n in found) for n in names] for key, names in places.items() if names}


def _named_elsewhere(paths: Paths, config: Config) -> dict[Path, str]:
    """What the assistant is set up to use, but is too large or too secret for a backup."""
    found = _large_folders(paths, config)
    for key in sorted(set(own_files.MODELS) - set(layout.KEYS)):
        found |= dict.fromkeys(own_files.named_by(config, key), f"a model ({key})")
    if os.access(link.link_file(paths), os.F_OK):
        found[link.link_file(paths)] = "the link to Home Assistant, which has a token"
    return found


def _large_folders(paths: Paths, config: Config) -> dict[Path, str]:
    kinds = {
        "music and playlists (media.folders)": config.media.folders,
        "a library (knowledge.library)": config.knowledge.library,
    }
    return {
        paths.config.parent.absolute() / os.path.expanduser(folder): what  # noqa: PTH111
        for what, folders in kinds.items()
        for folder in folders
    }


def _beside_config(paths: Paths, config: Config) -> tuple[list[Path], dict[Path, str]]:
    """The files there, since a tool may read any; and what each is that is left out."""
    home, found, left_out = paths.config.parent.absolute(), [], {}
    large = {path.resolve() for path in (paths.models, *_large_folders(paths, config))}
    for top, folders, names in os.walk(
        home, onerror=lambda error: left_out.update({Path(error.filename): "not readable"})
    ):
        entries, folders[:] = sorted([*folders, *names]), []
        for path in (Path(top, name) for name in entries):
            reserved = path.parent == home and layout.is_reserved(path.name)
            if reserved or path.name == "__pycache__" or Path(os.path.realpath(path)) in large:
                continue
            if what := _unwanted(path, among_data=path.parent == paths.state.absolute()):
                left_out[path] = what
            elif path.name in names:
                found.append(path)
            else:
                folders.append(path.name)
    return found, {path: what for path, what in left_out.items() if path != home}


def _unwanted(path: Path, among_data: bool) -> str:
    """What it is, if that keeps it out of a backup."""
    if path.name.startswith("."):
        return "hidden"
    if path.suffix == ".zip":
        return "a ZIP file"
    if os.access(path / "pyvenv.cfg", os.F_OK):
        return "a virtual environment"
    if os.path.isdir(path):  # noqa: PTH112 - pathlib's raises where it may not look
        return "a link to a folder" * path.is_symlink()
    return "not Python, text or ONNX" * (among_data and path.suffix not in _OWNERS_KINDS)


def _imported_by(path: Path) -> list[Path]:
    """The modules beside a tool that it imports. Nothing is run."""
    finder = ModuleFinder([str(path.parent)])
    with suppress(OSError, SyntaxError, ValueError, ImportError):
        if path.suffix == ".py":
            finder.run_script(str(path))
    files = (getattr(module, "__file__", None) for module in finder.modules.values())
    return [Path(name) for name in files if name]
