"""Imports a module by the name that it had in an earlier release. `moved.toml` lists them."""

import importlib
import sys
import tomllib
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from pathlib import Path
from typing import Any

_NEW_NAMES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text())


def names_of(module: str) -> Callable[[str], Any]:
    """The `__getattr__` of a module from which a function or class has moved."""

    def find(name: str) -> Any:
        if f"{module}:{name}" not in _NEW_NAMES:
            raise AttributeError(f"module {module!r} has no attribute {name!r}")
        new_module, new_name = _NEW_NAMES[f"{module}:{name}"].split(":")
        return getattr(importlib.import_module(new_module), new_name)

    return find


def find_spec(name: str, path: object, target: object = None) -> ModuleSpec | None:
    """This module is its own finder and loader."""
    loader: Any = sys.modules[__name__]
    return ModuleSpec(name, loader) if name in _NEW_NAMES else None


def create_module(spec: ModuleSpec) -> None:
    return None


def exec_module(module: Any) -> None:
    sys.modules[module.__name__] = importlib.import_module(_NEW_NAMES[module.__name__])
