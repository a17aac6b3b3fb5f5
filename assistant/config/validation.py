"""Checks a document against the schema, and words the first thing that is wrong."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from assistant.config import choices, keys, own_files, registry
from assistant.config.document import Mistake, Reader, as_off, compose, is_empty
from assistant.config.schema import Config
from assistant.config.spelling import match, nearest

_FIXES = {
    "greater_than": "is too low; it must be above {gt:g}",
    "greater_than_equal": "is too low; the nearest valid value is {ge:g}",
    "less_than": "is too high; it must be below {lt:g}",
    "less_than_equal": "is too high; the nearest valid value is {le:g}",
    "int_parsing": "is not a whole number; write digits alone, with no unit",
    "float_parsing": "is not a number; write it like 0.5, with a point and no unit",
    "bool_parsing": "is not valid; use true or false",
}


def parse(text: str, folder: Path) -> Config:
    """The config that the text declares, with relative paths taken from `folder`."""
    root, reader = compose(text), Reader()
    data = {} if root is None or is_empty(root) else reader.read(root, Config)
    _settle_names(data, reader.lines, folder)
    try:
        return Config.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        at = tuple(map(str, first["loc"]))
        while at and at not in reader.lines:  # a list's item, or one side of a union
            at = at[:-1]
        raise Mistake(reader.lines.get(at, 1), _explain(".".join(at), first)) from None


def _explain(key: str, error: ErrorDetails) -> str:
    value = str(error["input"])[:60]
    words = keys.words(keys.find(key)[1]) if key else []
    if error["type"] == "literal_error" and words:
        return f"{key}: {value!r} is not valid; {nearest(value, words)}"
    if fix := _FIXES.get(error["type"]):
        others = f", or use {' or '.join(words)}" if words else ""
        return f"{key}: {value!r} {fix.format(**error.get('ctx', {}))}{others}"
    return f"{key}: {error['msg'].removeprefix('Value error, ')}"


def _settle_names(data: dict[str, Any], lines: dict[tuple[str, ...], int], folder: Path) -> None:
    """Respell, in place, what must be the name of an engine, a language, a wake word or a file."""

    def pick(at: tuple[str, ...], typed: str, among: Iterable[str]) -> str:
        if name := match(typed, among) or as_off(typed, among):
            return name
        problem = f"{'.'.join(at)}: {typed[:60]!r} is unknown; {nearest(typed, among)}"
        raise Mistake(lines[at], problem)

    if "language" in data:
        known, typed = choices.languages(), data["language"]
        same = [code for code in known if match(typed, [code.partition("-")[0]])]
        data["language"] = same[0] if len(same) == 1 else pick(("language",), typed, known)
    for slot in registry.SLOTS:
        if "engine" in (section := data.get(slot, {})):
            section["engine"] = pick((slot, "engine"), section["engine"], registry.names(slot))
    for key in own_files.KEYS:
        slot, _, name = key.partition(".")
        section = data.get(slot, {})
        added = "engine" in section and section["engine"] not in registry.built_in(slot)
        if name not in section or (key in own_files.MODELS and added):
            continue  # another package's engine reads its own model's name
        section[name] = own_files.anchored(key, section[name], folder)
        if key == "wake.word" and not choices.names_a_file(section[name]):
            section[name] = pick((slot, name), section[name], choices.WAKE_WORDS)
