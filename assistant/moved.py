"""Imports a module by the name that it had in an earlier release. `moved.toml` lists them."""

import importlib
import sys
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType


class Moved:
    """Python asks it last, so it costs nothing until a name is missing."""

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if not name.startswith("assistant."):
            return None
        import tomllib

        table = tomllib.loads(Path(__file__).with_suffix(".toml").read_text())
        new = table.get(name.removeprefix("assistant."))
        return ModuleSpec(name, self, origin=f"assistant.{new}") if new else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__ and module.__spec__.origin
        sys.modules[module.__name__] = importlib.import_module(module.__spec__.origin)
