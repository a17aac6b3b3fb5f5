"""How an engine describes itself, and where engines are found.

A built-in one is a module of `assistant.nodes` with an `ENGINE`. Every module there is imported to
find out, so each imports its library only on use. Another package adds one by an entry point.
"""

import importlib
import pkgutil
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel

from assistant.config.spelling import nearest
from assistant.errors import AssistantError, ConfigError

SLOTS = ("audio", "echo", "wake", "vad", "asr", "cleaner", "llm", "tts")
MODES = {"echo": ["auto", "software", "hardware", "off"], "wake": ["off"], "cleaner": ["off"]}
"""Values of a slot's `engine` that leave nothing to build."""


@dataclass(frozen=True)
class Finding:
    verdict: Literal["ok", "warn", "fail", "skip"]
    detail: str
    fix: str | None = None
    """Every warning and failure has one."""


@dataclass(frozen=True)
class ModelFile:
    format: str
    magic: bytes = b""
    """What such a file begins with."""
    role: str | None = None
    """The slot's name, if the engine loads the models that have this role in `models.lock`."""
    key: str = "model"
    """The setting that names the file."""
    languages: Callable[[Path], list[str] | None] = lambda path: None
    """Those that an owner's file knows, without their regions. None is any."""
    phrase: Callable[[Path], str] = lambda path: ""
    """What a wake model listens for, if it says."""


@dataclass(frozen=True)
class Engine:
    slot: str
    name: str
    build: Callable[..., Any] | None
    """Called with the slot's settings and a `ports.Context`, as each check is."""
    model: ModelFile | None = None
    options: type[BaseModel] | None = None
    """The types and defaults of what it reads from `settings.options`."""
    checks: Mapping[str, Callable[..., Finding]] = field(default_factory=dict)
    """By their names in `assistant doctor`, which tries to build an engine that has none."""


@cache
def built_in(slot: str) -> dict[str, Engine]:
    folders = importlib.import_module("assistant.nodes").__path__
    modules = [module.name for module in pkgutil.iter_modules(folders, "assistant.nodes.")]
    if slot == "cleaner":  # the rules need the languages, which no node may import
        modules.append("assistant.dialogue.cleaner")
    found = [getattr(importlib.import_module(module), "ENGINE", None) for module in modules]
    found += [Engine(slot, mode, None) for mode in MODES.get(slot, [])]
    return {engine.name: engine for engine in found if engine and engine.slot == slot}


def names(slot: str) -> list[str]:
    return [*built_in(slot), *sorted(_added(slot).names)]


def find(slot: str, name: str) -> Engine:
    """An entry point names an `Engine`, or a bare class, which then has no model and no checks."""
    if name in built_in(slot):
        return built_in(slot)[name]
    if name not in (added := _added(slot)).names:
        raise ConfigError(f"{slot}.engine: {name!r} is unknown; {nearest(name, names(slot))}")
    try:
        found = added[name].load()
    except (ImportError, AttributeError) as error:
        raise not_installed(slot, name, error) from error
    return found if isinstance(found, Engine) else Engine(slot, name, found)


def not_installed(slot: str, name: str, cause: Exception) -> AssistantError:
    message = f"cannot load the {slot} engine {name} ({cause}); install its package again"
    return AssistantError(message)


def _added(slot: str) -> Any:
    from importlib.metadata import entry_points  # slow, and seldom needed

    return entry_points(group=f"assistant.{slot}")
