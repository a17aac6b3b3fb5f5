"""A language is a folder of data beside this file, named by its code."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, reduce
from pathlib import Path
from typing import Any

import yaml

from assistant.config import choices
from assistant.config.spelling import match
from assistant.errors import ConfigError

FAMILY_FOLDERS = [Path(__file__).parents[1] / "tools"]


@dataclass(frozen=True)
class Language:
    code: str
    folder: Path
    families: tuple[Path, ...] = ()
    """The file that each family has for it."""
    region: str = ""
    """Its file in `regions/`, if there is one, replaces entries of the others."""

    def data(self, name: str) -> dict[str, Any]:
        """The parsed `name.yaml`. It is cached and shared, so do not change it."""
        return _parse(self.folder / f"{name}.yaml")

    def section(self, name: str) -> dict[str, Any]:
        """One part, such as `requests` or `replies`, gathered from every file. It is shared too."""
        return _gathered(self).get(name, {})

    def examples(self, without: str = "") -> dict[str, list[str]]:
        """The marked sentences of each label, less those in one voice. They are not cached."""
        files = (file.with_name(f"examples.{self.code}.yaml") for file in self.families)
        voices = [
            blocks
            for file in filter(Path.exists, [self.folder / "talk.yaml", *files])
            for voice, blocks in _parse.__wrapped__(file).items()
            if voice != without
        ]
        return labelled([], reduce(_joined, voices, self.section("examples")))

    def aliases(self, name: str) -> dict[str, str]:
        """A table of `words`, such as the units, by each of the names that it gives."""
        table = self.section("words")[name]
        return {alias.strip(): key for key, names in table.items() for alias in names.split(",")}


def labelled(files: Iterable[Path], more: dict[str, str] | None = None) -> dict[str, list[str]]:
    """The sentences in files that have a block of lines under each label. They are not cached."""
    blocks = reduce(_joined, map(_parse.__wrapped__, files), more or {})
    return {label: list(filter(None, lines.splitlines())) for label, lines in blocks.items()}


def load_language(code: str) -> Language:
    """The language of that code, in any letter case, with `-` or `_`."""
    known = choices.languages()
    if proper := match(code, known):
        files = (file for folder in FAMILY_FOLDERS for file in folder.glob(f"*/{proper}.yaml"))
        return Language(proper, choices.LANGUAGES / proper, tuple(sorted(files)))
    raise ConfigError(f"language: there is no {code!r}; choose from {', '.join(known)}")


@cache
def _gathered(language: Language) -> dict[str, dict[str, Any]]:
    common = language.data("sentences") | language.data("examples")
    common |= {name: language.data(name) for name in ("phrases", "replies", "words")}
    places = {name: place for place, name in enumerate(common.get("precedence", ()))}
    others = places.get("others", -1)
    files = sorted(language.families, key=lambda file: places.get(file.parent.name, others))
    for old in [*language.folder.glob("families/*.yaml"), *language.folder.glob("training/*.yaml")]:
        raise ConfigError(f"{old} now belongs in its family's folder; CHANGELOG.md says how")
    for file in files:
        if gone := _parse(file).keys() & {"hints", "needs", "never", "odds", "otherwise"}:
            raise ConfigError(
                f"{file} has `{min(gone)}`, which is no longer read; see CHANGELOG.md"
            )
    gathered: dict[str, Any] = reduce(_joined, map(_parse, files), common)
    local = language.folder / "regions" / f"{language.region}.yaml"
    return _overlaid(gathered, _parse(local)) if local.exists() else gathered


def _overlaid(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    tables = (key for key in new if isinstance(old.get(key), dict) and isinstance(new[key], dict))
    return old | new | {key: _overlaid(old[key], new[key]) for key in tables}


def _joined(old: Any, new: Any) -> Any:
    """A file may add keys to a table of another, or lines to one of its blocks."""
    if isinstance(old, dict):
        return old | {key: _joined(old.get(key), value) for key, value in new.items()}
    return new if old is None else f"{old}\n{new}"


@cache
def _parse(file: Path) -> dict[str, Any]:
    try:
        parsed: dict[str, Any] = yaml.load(file.read_bytes(), yaml.CSafeLoader)
    except (OSError, yaml.YAMLError) as error:
        cause = " ".join(str(error).split())
        raise ConfigError(f"{file} cannot be read ({cause}); mend or restore it") from error
    return parsed
