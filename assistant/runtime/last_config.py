"""The last config that started, and what the service runs on when the saved one does not.

The owner may have been making the assistant more private when they made the mistake. So the broken
file is read a section at a time, and wherever it is stricter, or may be, it wins.
"""

import contextlib
import logging
import re
from pathlib import Path
from typing import Any

from assistant.config import file
from assistant.config.records import PrivacySettings
from assistant.config.schema import Config
from assistant.config.validation import parse
from assistant.errors import AssistantError
from assistant.paths import Paths
from assistant.store.files import sync_folder

log = logging.getLogger(__name__)

NAME = "config.last-started.json"
_STRICTEST_FIRST = ("off", "redacted", "full")
_LEAST_WINS: dict[tuple[str, str], float] = {
    ("privacy", "keep_days"): 1,
    ("conversation", "follow_up_s"): 0.0,
    ("llm", "history_minutes"): 0.01,
}
"""How long words are kept and listened for, each with the least that it may be."""
_SECTION = re.compile(r"^(?=[^\s#}\]-])", re.MULTILINE)
_COMMENT = re.compile(r"(^|\s)#.*")
_ABOUT_WORDS = re.compile(r"priv|transcript|redact|record", re.IGNORECASE)
_WAKE_OFF = re.compile(r"\A(?!echo|cleaner).*?\b(wake|engine)\W+(off|false|no)\b", re.I | re.S)


def remember(paths: Paths, config: Config) -> None:
    """It may hold `privacy.redact_words`, so only its owner can read it."""
    path, data = paths.state / NAME, config.model_dump_json(exclude_unset=True).encode()
    try:
        if path.exists() and path.read_bytes() == data:
            return
        path.touch(0o600)
        file.write_whole(path, data)
        sync_folder(path.parent)
    except OSError as error:
        log.warning("cannot keep a copy of the config in %s (%s)", path, error.strerror)


def recall(paths: Paths) -> Config | None:
    with contextlib.suppress(OSError, ValueError):
        return Config.model_validate_json((paths.state / NAME).read_bytes())
    return None


def fallback(paths: Paths, last: Config | None) -> Config:
    """With no `last`, the sections that can be read, with the microphone closed until a press."""
    try:
        text = _COMMENT.sub("", file.source(paths.config))
    except AssistantError:
        text = ""
    readable, unreadable = _sections(text, paths.config.absolute().parent)
    saved = Config().model_copy(update=readable)
    config = last or _with(saved, "privacy", transcripts="off", record_events=False)
    doubtful = any(map(_ABOUT_WORDS.search, unreadable))
    old, new = config.privacy, PrivacySettings() if doubtful else saved.privacy
    config = _with(
        config,
        "privacy",
        transcripts=min(old.transcripts, new.transcripts, key=_STRICTEST_FIRST.index),
        record_events=old.record_events and new.record_events,
        redact_words=list(dict.fromkeys([*old.redact_words, *saved.privacy.redact_words])),
    )
    for (section, key), least in _LEAST_WINS.items():
        lowest = min([getattr(getattr(config, section), key), *_numbers(key, text)])
        config = _with(config, section, **{key: type(least)(max(least, lowest))})
    for pin in _numbers("mute_switch", text):  # one that cannot be opened counts as muting
        config = _with(config, "gpio", mute_switch=int(pin))
    if not last or saved.wake.engine == "off" or any(map(_WAKE_OFF.search, unreadable)):
        config = _with(config, "wake", engine="off")
    return config


def bare(config: Config) -> Config:
    """The defaults, as private as the config, and with the microphone closed until a press."""
    plain = Config(language=config.language, privacy=config.privacy)
    return _with(_with(plain, "gpio", mute_switch=config.gpio.mute_switch), "wake", engine="off")


def _sections(text: str, folder: Path) -> tuple[dict[str, Any], list[str]]:
    """The top-level keys that are valid, and the text of the others, and of any second copy."""
    readable: dict[str, Any] = {}
    unreadable = []
    for section in _SECTION.split(text):
        try:
            config = parse(section, folder)
        except AssistantError:
            unreadable.append(section)
            continue
        if config.model_fields_set & readable.keys():
            unreadable.append(section)
        readable = {name: getattr(config, name) for name in config.model_fields_set} | readable
    return readable, unreadable


def _numbers(key: str, text: str) -> list[float]:
    """The numbers that are given for a key, wherever in the file it has ended up."""
    pattern = key.replace("_", r"[\W_]?") + r"[^\w\n]+(?:gpio)?(\d{1,9}(?:\.\d+)?)"
    return [float(number) for number in re.findall(pattern, text, re.IGNORECASE)]


def _with(config: Config, section: str, **values: object) -> Config:
    changed = getattr(config, section).model_copy(update=values)
    return config.model_copy(update={section: changed})
