"""Builds the engine that the config puts in a slot of the pipeline."""

import logging
import os
import pkgutil
from pathlib import Path
from typing import Any

from assistant import ports
from assistant.config import choices
from assistant.config.schema import Config
from assistant.config.spelling import nearest
from assistant.errors import AssistantError, ConfigError
from assistant.models import catalogue
from assistant.paths import Paths

log = logging.getLogger(__name__)

_MOST_THREADS = 4


def engine_name(slot: str, config: Config) -> str:
    """The config's engine, but eSpeak where nobody chose a voice and the profile's cannot do."""
    left_open = "engine" not in config.tts.model_fields_set and not config.tts.model
    if slot == "tts" and left_open and not catalogue.fits(config, "tts"):
        return "espeak"
    return str(getattr(config, slot).engine)


def check_voice(config: Config) -> None:
    """Refuse a voice that would turn the language into gibberish."""
    if engine_name("tts", config) == "piper" and not catalogue.fits(config, "tts"):
        raise ConfigError(
            f"the voice {catalogue.chosen(config, 'tts').name} does not speak {config.language}; "
            "run `assistant config set tts.engine espeak`, or name a voice that does in tts.model "
            "(the zh profile has one for Mandarin)"
        )


def model_file(slot: str, config: Config, paths: Paths) -> Path | None:
    """The checked file for a built-in engine that is given one."""
    name = engine_name(slot, config)
    if catalogue.ENGINES.get(slot) == name:
        return catalogue.resolve(config, slot, paths.models)
    if (slot, name) == ("wake", "openwakeword") and choices.names_a_file(config.wake.word):
        path = paths.config.parent / config.wake.word
        catalogue.check_own(path, "wake.word")
        return path
    return None


def build(slot: str, config: Config, paths: Paths) -> Any:
    """The slot's node, loaded and with its model checked; None if the slot is `off`."""
    settings, name = getattr(config, slot), engine_name(slot, config)
    if name != settings.engine:
        log.info(
            "the %s profile has no %s voice, so eSpeak speaks", config.profile, config.language
        )
    if slot == "tts":
        check_voice(config)
    model = model_file(slot, config, paths)
    if (engine := _find(slot, name)) is None:
        return None
    threads = getattr(settings, "threads", None) or min(_MOST_THREADS, len(os.sched_getaffinity(0)))
    return engine(settings, ports.Context(config.language, model, threads))


def _find(slot: str, name: str) -> Any:
    known = choices.ENGINES[slot] if name in choices.ENGINES[slot] else choices.engines(slot)
    if name not in known:
        raise ConfigError(f"{slot}.engine: {name!r} is unknown; {nearest(name, known)}")
    if (target := known[name]) is None:
        return None
    try:
        return pkgutil.resolve_name(target)
    except (ImportError, AttributeError) as error:
        raise AssistantError(
            f"cannot load the {slot} engine {name} ({error}); install its package again"
        ) from error
