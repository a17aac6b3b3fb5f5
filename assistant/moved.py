"""Imports a module by the name that it had in an earlier release. `moved.toml` lists them."""

import importlib
import sys
import tomllib
from importlib.machinery import ModuleSpec
from pathlib import Path
from typing import Any

_NEW_NAMES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text())


def find_spec(name: str, path: object, target: object = None) -> ModuleSpec | None:
    """This module is its own finder and loader."""
    loader: Any = sys.modules[__name__]
    return ModuleSpec(name, loader) if name in _NEW_NAMES else None


def create_module(spec: ModuleSpec) -> None:
    return None


def exec_module(module: Any) -> None:
    sys.modules[module.__name__] = importlib.import_module(_NEW_NAMES[module.__name__])
