"""Finds the families: each `Family` that a folder beside this one holds."""

import pkgutil
from importlib import import_module

from assistant import tools
from assistant.tools.family import Family


def discover() -> list[Family]:
    found = pkgutil.iter_modules(tools.__path__, "assistant.tools.")
    held = (value for module in found for value in vars(import_module(module.name)).values())
    return list({value.name: value for value in held if isinstance(value, Family)}.values())
