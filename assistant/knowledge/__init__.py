"""Answers the questions that no tool takes. Each file here is one source, named after the file.

A source has `build(means)`, which returns an `Answerer`, or None if it has nothing to work with,
and a `RANK`: the lowest is asked first. A name that begins with `_` is no source, but serves them.
"""

import importlib
import pkgutil
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from assistant.config.schema import Config
from assistant.knowledge._index import Index
from assistant.knowledge._wordnet import WordNet
from assistant.languages import Language
from assistant.paths import Paths, locate
from assistant.ports import Answerer, Clock, Embedder, LanguageModel
from assistant.ports.answers import Reader


@dataclass(frozen=True)
class Means:
    config: Config
    language: Language
    llm: Callable[[], LanguageModel] | None
    """Loads the model on its first call. None if the model does not know the language."""
    prompt: str | None
    """The owner's instructions to it."""
    paths: Paths = field(default_factory=locate)
    clock: Clock | None = None
    """None leaves out what depends on the date."""
    reader: Reader | None = None
    embedder: Embedder | None = None
    """Without these two, a library is searched by words alone."""

    @cached_property
    def facts(self) -> dict[str, Any]:
        """The language's `facts.yaml`. Without one, nothing is looked up."""
        return self.language.data("facts") if (self.language.folder / "facts.yaml").exists() else {}

    def looks_up(self, section: str) -> bool:
        """Whether the owner wants built-in facts, and the language has this part of them."""
        return self.config.knowledge.facts and section in self.facts

    @cached_property
    def index(self) -> Index:
        """Only for a language that has `facts`. It is opened, or made, on its first use."""
        return Index(self.language, (self.paths.cache, self.paths.state))

    @cached_property
    def wordnet(self) -> WordNet:
        return WordNet(self.index)


def sources(means: Means) -> dict[str, Answerer]:
    """By name, in the order in which they are asked."""
    names = [found.name for found in pkgutil.iter_modules(__path__) if found.name[0] != "_"]
    modules = {name: importlib.import_module(f"{__name__}.{name}") for name in names}
    names.sort(key=lambda name: modules[name].RANK)
    return {name: source for name in names if (source := modules[name].build(means))}
