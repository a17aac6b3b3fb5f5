"""Loads and changes the config file."""

import fcntl
import os
import re
import shutil
import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

from assistant.config import edit, keys, own_files
from assistant.config.document import Mistake, Reader, compose, split_list
from assistant.config.schema import Config
from assistant.config.validation import parse
from assistant.errors import AssistantError, ConfigError

MAX_CHARACTERS = 100_000

STARTER = """\
# Everything has a default, so list only what you change.
# `assistant config get` shows every key, and `assistant config set KEY VALUE` changes one.
"""


def read_text(path: Path) -> str:
    """A text file that a user edits, with any byte-order mark and Windows line ends gone."""
    try:
        if path.exists() and not path.is_file():
            raise ConfigError(f"{path} is not a file; give the path of a text file")
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(MAX_CHARACTERS + 1)
    except UnicodeDecodeError as error:
        raise ConfigError(f"{path} is not UTF-8 text; save it again as UTF-8") from error
    except OSError as error:
        raise ConfigError(f"cannot read {path}: {error.strerror}; {_fix_for(error)}") from error
    if len(text) > MAX_CHARACTERS:
        raise ConfigError(f"{path} is over {MAX_CHARACTERS:,} characters long; shorten it")
    return text


def load(path: Path) -> Config:
    """The config in a file; the defaults if there is none."""
    with _naming(path):
        return parse(source(path), path.absolute().parent)


def set_value(
    path: Path, key: str, text: str, check: Callable[[Config], object] = lambda config: None
) -> Config:
    """Set a dotted key to a value as typed (`null` for its default), and return the new config.

    The file changes only if all of it is then valid, and `check` raises nothing.
    """
    folder = path.absolute().parent
    with _naming(path, lines=False):
        parts, kind = keys.find(key)
        typed = _typed(text.strip(), kind, tuple(parts))
        value = edit.render(own_files.as_meant_in_a_shell(".".join(parts), typed, folder))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with locked(folder):
            with _naming(path):
                after = edit.replace(source(path), parts, value)
                if len(after) > MAX_CHARACTERS:
                    raise ConfigError(f"it would be over {MAX_CHARACTERS:,} characters long")
                config = parse(after, folder)
                check(config)
            write_whole(path.resolve(), after.encode(), private_in=folder)
    except OSError as error:
        raise AssistantError(f"cannot write {path}: {error.strerror}; {_fix_for(error)}") from error
    return config


def source(path: Path) -> str:
    """YAML forbids the tabs, and the no-break spaces of web pages, that people indent with."""
    try:
        path.stat()
    except FileNotFoundError:
        return STARTER
    except OSError:
        pass  # read_text words it
    text = read_text(path).replace("\N{NO-BREAK SPACE}", " ")
    one_level = min(map(len, re.findall(r"^ +(?=\w)", text, re.MULTILINE)), default=2)
    return text.expandtabs(min(one_level, 8))


def _typed(text: str, kind: Any, at: tuple[str, ...]) -> Any:
    """What a value on the command line means for a key of this type."""
    if text in ("", "null"):
        return None
    if not text.isprintable():
        raise ConfigError(f"{'.'.join(at)}: a value must be one line of printable text")
    if keys.fields(kind) is not None:
        example = next(key for key, _ in keys.every(kind) if key != "options")
        raise ConfigError(f"{at[-1]} is a section; set a key in it, such as {at[-1]}.{example}")
    if keys.holds(kind, list) and not text.startswith("["):
        return [_typed(item, keys.holds(kind, list), at) for item in split_list(text)]
    if keys.alternatives(kind) == [str]:
        return text
    node = compose(text)
    of_text = keys.holds(kind, list) is str  # any other value is written with its own type
    return Reader().read(node, kind if of_text else Any, at) if node else None


@contextmanager
def _naming(path: Path, *, lines: bool = True) -> Iterator[None]:
    try:
        yield
    except ConfigError as error:
        if str(path) in str(error):
            raise
        line = f", line {error.line}" if lines and isinstance(error, Mistake) else ""
        raise ConfigError(f"{path}{line}: {error}") from None


@contextmanager
def locked(folder: Path, *, wait: bool = True) -> Iterator[None]:
    """Keep other writers out of a folder. Unless it waits for one, it raises BlockingIOError."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
        yield
    finally:
        os.close(descriptor)


def write_whole(path: Path, data: bytes, private_in: Path | None = None) -> None:
    """A power cut leaves the old file or the new one. Other users cannot read one that is new.

    An old one keeps its owner and mode, except as `make_private` in `private_in` changes them.
    """
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.unlink(missing_ok=True)
        with open(draft, "xb", opener=partial(os.open, mode=0o600)) as file:
            earlier = (path if path.exists() else path.parent).stat()
            with suppress(PermissionError):  # anyone can keep a group of theirs; only root an owner
                os.chown(draft, -1, earlier.st_gid)
                os.chown(draft, earlier.st_uid, -1)
            if path.exists():
                shutil.copymode(path, draft)
            if private_in or not path.exists():
                make_private(draft, private_in or path.parent)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def make_private(path: Path, folder: Path) -> None:
    """Keep other users out of a file of the config's folder, or one that a link there leads to.

    A set-group-ID folder, like the service's, is shared with its group. The file then goes to that
    group, since the service may have read it only as everyone could.
    """
    mode, shared = path.stat().st_mode & 0o770, folder.stat()
    if shared.st_mode & stat.S_ISGID:
        if path.stat().st_gid != shared.st_gid:
            os.chown(path, -1, shared.st_gid)
        mode |= 0o660
    path.chmod(mode)


def _fix_for(error: OSError) -> str:
    if isinstance(error, PermissionError):
        return "join the group that owns it, and log in again"
    return "check the path" if isinstance(error, FileNotFoundError) else "check the disk"
