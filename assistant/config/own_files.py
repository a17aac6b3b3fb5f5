"""The keys that name the owner's own files, and where a relative path in one starts."""

import os
from pathlib import Path
from typing import Any

from assistant.config.choices import names_a_file
from assistant.config.schema import Config

MODELS = ("asr.model", "llm.model", "tts.model", "wake.word")
"""These may hold a name instead."""
TOOLS = ("tools.custom", "tools.fallback")
"""These hold `file.py:function`."""
KEYS = (*MODELS, *TOOLS, "llm.prompt")


def anchored(key: str, value: Any, folder: Path) -> Any:
    """The value, or each in a list of them, with its path made whole from `folder`."""
    if isinstance(value, list):
        return [anchored(key, item, folder) for item in value]
    if not _path_in(key, value):
        return value
    return str(folder / os.path.expanduser(value))  # noqa: PTH111 - pathlib's raises on a `~name`


def as_meant_in_a_shell(key: str, value: Any, folder: Path) -> Any:
    """In the file a path starts at the config's `folder`, but in a shell at the current one."""
    if isinstance(value, list):
        return [as_meant_in_a_shell(key, item, folder) for item in value]
    path = _path_in(key, value)
    here = path and os.path.isfile(path) and not os.path.isfile(folder / path)  # noqa: PTH113
    return anchored(key, value, Path.cwd()) if here else value


def named_by(config: Config, key: str) -> list[Path]:
    section, _, name = key.partition(".")
    value = getattr(getattr(config, section), name) if key in KEYS else None
    items = value if isinstance(value, list) else [value]
    return [Path(path) for item in items if (path := _path_in(key, item))]


def _path_in(key: str, value: Any) -> str | None:
    if key not in KEYS or not isinstance(value, str):
        return None
    if key in TOOLS:
        return value.rpartition(":")[0].strip()
    return value if key not in MODELS or names_a_file(value) else None
