"""A language is a folder of data beside this file, named by its code."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from assistant.config import choices
from assistant.config.spelling import match
from assistant.errors import ConfigError


@dataclass(frozen=True)
class Language:
    code: str
    folder: Path

    def data(self, name: str) -> dict[str, Any]:
        """The parsed `name.yaml`. It is cached and shared, so do not change it."""
        return _parse(self.folder / f"{name}.yaml")


def load_language(code: str) -> Language:
    """The language of that code, in any letter case, with `-` or `_`."""
    known = choices.languages()
    if proper := match(code, known):
        return Language(proper, choices.LANGUAGES / proper)
    raise ConfigError(f"language: there is no {code!r}; choose from {', '.join(known)}")


@cache
def _parse(file: Path) -> dict[str, Any]:
    try:
        parsed: dict[str, Any] = yaml.load(file.read_bytes(), yaml.CSafeLoader)
    except (OSError, yaml.YAMLError) as error:
        cause = " ".join(str(error).split())
        raise ConfigError(f"{file} cannot be read ({cause}); mend or restore it") from error
    return parsed
