"""What `config set` checks before it saves a change, and what it says that the change calls for."""

import re
from collections.abc import Iterator

from assistant.config import file, own_files
from assistant.config.schema import Config
from assistant.errors import AssistantError, ConfigError
from assistant.models import catalogue, receipt
from assistant.paths import Paths, hidden_from_service


def check(key: str, paths: Paths, new: Config) -> None:
    """Refuse a file that would keep the assistant from starting again."""
    slot, kind = key.partition(".")[0], None
    if key in own_files.MODELS:
        if not (kind := catalogue.kind(new, slot)):
            return  # that engine reads its own model's name
        if kind.role:
            catalogue.chosen(new, kind.role)
    for spec in filter(None, [*new.tools.custom, new.tools.fallback]):
        if key in own_files.TOOLS and not re.fullmatch(r".+:\s*\w+", spec):
            raise ConfigError(f"{key}: {spec!r} names no function; write it as file.py:function")
    for path in own_files.named_by(new, key):
        if kind:
            catalogue.check_own(paths.config.parent / path, key, kind)
        else:
            file.read_text(path)
        if paths.service and hidden_from_service(path):
            raise ConfigError(
                f"{key}: the service cannot see {path}; copy it to {paths.config.parent}, "
                "and name that copy"
            )


def advice(key: str, paths: Paths, new: Config) -> Iterator[str]:
    """The change stands either way, as the next one may complete it."""
    slot, name, *_ = *key.split("."), None
    if key not in ("language", "profile") and name not in ("model", "engine", "options"):
        return
    from assistant.runtime.build import engines

    try:
        if any(receipt.fault(model, paths.models / model.name) for model in catalogue.wanted(new)):
            yield "Run `assistant models pull` to fetch the models that this needs."
        if not catalogue.fits(new, "llm"):
            yield f"The language model does not know {new.language}, so only tools will answer."
        if engines.engine_name("tts", new) != new.tts.engine:
            yield f"The {new.profile} profile has no {new.language} voice, so eSpeak will speak."
        engines.check_voice(new)
        if name:
            engines.settings_for(slot, new)
    except AssistantError as error:
        yield f"Before it can start: {error}."
