"""Finds the families: each `Family` that a file or folder beside this one holds."""

import pkgutil
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from assistant import tools
from assistant.languages import Language
from assistant.tools.definition import Tool
from assistant.tools.family import Family
from assistant.tools.kit import Kit


def discover() -> list[Family]:
    found = pkgutil.iter_modules(tools.__path__, "assistant.tools.")
    held = (value for module in found for value in vars(import_module(module.name)).values())
    return list({value.name: value for value in held if isinstance(value, Family)}.values())


def with_own_files(language: Language) -> Language:
    """The language, and the file for it that a family's folder may carry, such as `en.yaml`."""
    files = (file for at in tools.__path__ for file in Path(at).glob(f"*/{language.code}.yaml"))
    return replace(language, extra=tuple(sorted(files)))


def builtin_tools(kit: Kit) -> list[Tool]:
    return [tool for family in discover() for tool in family.tools(kit)]


FAMILIES = frozenset(family.name for family in discover())
