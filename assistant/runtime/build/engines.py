"""Builds the engine that the config puts in a slot of the pipeline."""

import logging
import os
import string
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from assistant import ports
from assistant.config import choices, registry
from assistant.config.schema import Config
from assistant.errors import AssistantError, ConfigError
from assistant.models import catalogue
from assistant.nodes.moonshine import Moonshine, Network
from assistant.nodes.voices import Segmentation
from assistant.paths import Paths
from assistant.ports.answers import Paired

log = logging.getLogger(__name__)

_MOST_THREADS = 4


def engine_name(slot: str, config: Config) -> str:
    """The config's engine, but eSpeak where nobody chose a voice and the profile's cannot do."""
    left_open = "engine" not in config.tts.model_fields_set and not config.tts.model
    if slot == "tts" and left_open and not catalogue.fits(config, "tts"):
        return "espeak"
    return str(getattr(config, slot).engine)


def describe(slot: str, config: Config) -> registry.Engine:
    return registry.find(slot, engine_name(slot, config))


def check_voice(config: Config) -> None:
    """Refuse a voice that would turn the language into gibberish."""
    if engine_name("tts", config) == config.tts.engine and not catalogue.fits(config, "tts"):
        raise ConfigError(
            f"the voice {catalogue.chosen(config, 'tts').name} does not speak {config.language}; "
            "run `assistant config set tts.engine espeak`, or name a voice that does in tts.model "
            "(the zh profile has one for Mandarin)"
        )


def model_file(slot: str, config: Config, paths: Paths) -> Path | None:
    """The checked file for an engine that is given one: the owner's own, or one of the lock's."""
    if not (kind := describe(slot, config).model):
        return None
    if choices.names_a_file(name := getattr(getattr(config, slot), kind.key) or ""):
        catalogue.check_own(paths.config.parent / name, f"{slot}.{kind.key}", kind)
        return paths.config.parent / name
    return catalogue.resolve(config, kind.role, paths.models) if kind.role else None


def stated_phrase(config: Config) -> str:
    """What the owner's wake model says that it listens for; empty if it does not say."""
    kind, word = describe("wake", config).model, config.wake.word
    is_own = choices.names_a_file(word) and Path(word).is_file()
    return string.capwords(kind.phrase(Path(word))) if kind and is_own else ""


def settings_for(slot: str, config: Config) -> Any:
    """The slot's section, with the options that its engine declares checked and filled in."""
    settings, declared = getattr(config, slot), describe(slot, config).options
    try:
        options = declared.model_validate(settings.options).model_dump() if declared else {}
    except ValidationError as error:
        first = error.errors()[0]
        key = ".".join(map(str, [slot, "options", *first["loc"]]))
        raise ConfigError(f"{key}: {first['msg']}; set it with `assistant config set`") from None
    return settings.model_copy(update={"options": settings.options | options})


def cores() -> int:
    return min(_MOST_THREADS, len(os.sched_getaffinity(0)))


def context_for(slot: str, config: Config, paths: Paths) -> ports.Context:
    threads = getattr(getattr(config, slot), "threads", None) or cores()
    return ports.Context(config.language, model_file(slot, config, paths), threads)


def build(slot: str, config: Config, paths: Paths) -> Any:
    """The slot's node, loaded and with its model checked; None if the slot is `off`."""
    if engine_name(slot, config) != getattr(config, slot).engine:
        log.info(
            "the %s profile has no %s voice, so eSpeak speaks", config.profile, config.language
        )
    if slot == "tts":
        check_voice(config)
    make = describe(slot, config).build
    try:
        node = make and make(settings_for(slot, config), context_for(slot, config, paths))
    except ImportError as error:
        raise registry.not_installed(slot, engine_name(slot, config), error) from error
    if slot == "llm" and isinstance(node, Paired):
        node.quick = _quick_model(config, paths)
    return node


def _quick_model(config: Config, paths: Paths) -> ports.LanguageModel | None:
    """It is an extra, as the second recogniser is."""
    if not (model := catalogue.quick_model(config)):
        return None
    try:
        file = catalogue.installed(model.name, paths.models)
    except AssistantError as error:
        log.warning("easy questions will take longer, as %s", error)
        return None
    make, context = describe("llm", config).build, context_for("llm", config, paths)
    return make(settings_for("llm", config), replace(context, model=file)) if make else None


def extra(role: str, config: Config, paths: Paths, loss: str) -> Path | None:
    """The file of a model that the assistant can start without, at that loss."""
    if not (model := catalogue.extras(config).get(role)):
        return None
    try:
        return catalogue.installed(model.name, paths.models)
    except AssistantError as error:
        log.warning("%s, as %s", loss, error)
        return None


def second_recognizer(config: Config, paths: Paths) -> ports.Weigher | None:
    file = extra("second_asr", config, paths, "it will hear less well in noise")
    return Moonshine(Network(file, config.asr.threads or cores())) if file else None


def diarizer(config: Config, paths: Paths) -> ports.Diarizer | None:
    file = extra("voices", config, paths, "it will tell voices apart by loudness alone")
    return Segmentation(file) if file else None
