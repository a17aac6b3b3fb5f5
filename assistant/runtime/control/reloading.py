"""Which settings a running daemon takes at once."""

from fnmatch import fnmatch
from functools import reduce
from typing import Any

from pydantic import BaseModel

from assistant.config import keys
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
