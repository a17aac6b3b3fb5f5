"""Answers the questions that no tool takes. Each file here is one source, named after the file.

A source has `build(means)`, which returns an `Answerer`, or None if it has nothing to work with,
and a `RANK`: the lowest is asked first. A name that begins with `_` is no source, but serves them.
"""

import importlib
import pkgutil
from collections.abc import Callable
from dataclasses import dataclass

from assistant.config.schema import Config
from assistant.languages import Language
from assistant.ports import Answerer, LanguageModel


@dataclass(frozen=True)
class Means:
    config: Config
    language: Language
    llm: Callable[[], LanguageModel] | None
    """Loads the model on its first call. None if the model does not know the language."""
    prompt: str | None
    """The owner's instructions to it."""


def sources(means: Means) -> dict[str, Answerer]:
    """By name, in the order in which they are asked."""
    names = [found.name for found in pkgutil.iter_modules(__path__) if found.name[0] != "_"]
    modules = {name: importlib.import_module(f"{__name__}.{name}") for name in names}
    names.sort(key=lambda name: modules[name].RANK)
    return {name: source for name in names if (source := modules[name].build(means))}
