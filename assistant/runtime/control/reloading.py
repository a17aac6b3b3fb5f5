"""Which settings a running daemon takes at once."""

import threading
from collections.abc import Callable
from fnmatch import fnmatch
from functools import reduce
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from assistant.config import file, keys
from assistant.config.schema import Config

LIVE = (
    "barge_in",
    "wake.threshold",
    "wake.chime",
    "vad.*threshold*",
    "vad.tail_silence_ms",
    "vad.max_turn_s",
    "llm.history_*",
    "conversation.*",
    "privacy.transcripts",
    "privacy.redact_words",
    "privacy.keep_days",
    "budget.*",
)


class LiveConfig:
    def __init__(self, config: Config, path: Path, when_changed: Callable[[Config], None]) -> None:
        self.current, self._path, self._when_changed = config, path, when_changed
        self._lock = threading.Lock()

    def reload(self, apply: bool) -> dict[str, Any]:
        with self._lock:
            config, applied, waiting = merge(self.current, file.load(self._path))
            if apply:
                self.current = config
                self._when_changed(config)
        return {"applied": applied, "needs_restart": waiting}


def merge(running: Config, saved: Config) -> tuple[Config, list[str], list[str]]:
    """The config to run with, the keys that it has taken, and those that wait for a restart."""
    applied, waiting = [], []
    for key, _ in keys.every():
        parts = key.split(".")
        value = reduce(getattr, parts, saved)
        if value == reduce(getattr, parts, running):
            continue
        if any(fnmatch(key, pattern) for pattern in LIVE):
            running = _with(running, parts, value)
            applied.append(key)
        else:
            waiting.append(key)
    return running, applied, waiting


def _with(section: BaseModel, parts: list[str], value: object) -> Any:
    name, *rest = parts
    inner = _with(getattr(section, name), rest, value) if rest else value
    return section.model_copy(update={name: inner})
