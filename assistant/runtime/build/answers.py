"""Builds the sources of answers from the config."""

import logging
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from assistant.config.file import read_text
from assistant.config.schema import Config
from assistant.errors import ConfigError
from assistant.knowledge import Means, sources
from assistant.languages import load_language
from assistant.models import catalogue
from assistant.nodes.clock import SystemClock
from assistant.nodes.reader import Encoders
from assistant.paths import Paths
from assistant.ports import Answerer, Clock, LanguageModel
from assistant.runtime.build.classifiers import embedding_model
from assistant.runtime.build.engines import cores, extra

log = logging.getLogger(__name__)

MAX_PROMPT_CHARACTERS = 2000
"""About 500 tokens, which leaves the model room for a request and its reply."""


def read_prompt(config: Config, paths: Paths) -> str | None:
    """The owner's prompt, if the config names one."""
    if not config.llm.prompt:
        return None
    file = paths.config.parent / Path(config.llm.prompt).expanduser()
    lines = (" ".join(line.split()) for line in read_text(file).splitlines())
    prompt = "\n".join(line for line in lines if line)
    if not 0 < len(prompt) <= MAX_PROMPT_CHARACTERS:
        raise ConfigError(
            f"{file} holds {len(prompt)} characters; a prompt takes 1 to {MAX_PROMPT_CHARACTERS}"
        )
    return prompt


def build_sources(
    config: Config, paths: Paths, llm: Callable[[], LanguageModel], clock: Clock | None = None
) -> dict[str, Answerer]:
    fitting = llm if catalogue.fits(config, "llm") else None
    if not fitting:
        log.info("the language model does not know %s; choose another profile", config.language)
    language = replace(load_language(config.language), region=config.region.replace("UK", "GB"))
    prompt = read_prompt(config, paths)
    means = Means(config, language, fitting, prompt, paths, clock or SystemClock())
    return sources(with_reader(means) if config.knowledge.library else means)


def with_reader(means: Means) -> Means:
    """With the models that read a library, if the profile has them for this language."""
    config, paths, loss = means.config, means.paths, "the library is searched by words alone"
    reranker = extra("reranker", config, paths, loss)
    if not (reranker and (reader := extra("reader", config, paths, loss))):
        return means
    encoders = Encoders(reranker, reader, cores())
    return replace(means, reader=encoders, embedder=embedding_model(config, paths))
