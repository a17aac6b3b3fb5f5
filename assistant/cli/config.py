"""`assistant config`: show and change settings."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from assistant.config import choices, edit, file, keys
from assistant.config.schema import Config
from assistant.errors import AssistantError, ConfigError
from assistant.models import catalogue, lock, receipt
from assistant.paths import Paths, locate

_FILE_KEYS = ("asr.model", "llm.model", "tts.model", "wake.word", "llm.prompt", "tools.custom")


def _complete_key(ctx: click.Context, param: click.Parameter, begun: str) -> list[str]:
    return [key for key, _ in keys.every() if key.startswith(begun)]


def _complete_value(ctx: click.Context, param: click.Parameter, begun: str) -> list[str]:
    key = ctx.params.get("key") or ""
    slot, _, name = key.partition(".")
    kind = next((field.annotation for known, field in keys.every() if known == key), str)
    words = ["true", "false"] if kind is bool else keys.words(kind)
    if name == "engine" and slot in choices.ENGINES:
        words = list(choices.engines(slot))
    elif name == "model":
        words = [model.name for model in lock.read().models.values() if model.role == slot]
    words = {"language": choices.languages(), "wake.word": list(choices.WAKE_WORDS)}.get(key, words)
    return [word for word in words if word.startswith(begun)]


@click.group()
def config() -> None:
    """Show or change settings."""


@config.command("path")
def show_path() -> None:
    """Print where the config file is."""
    click.echo(locate().config)


@config.command()
@click.argument("key", required=False, shell_complete=_complete_key)
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def get(key: str | None, as_json: bool) -> None:
    """Print the value of KEY, the keys of a section, or everything. This also checks the file."""
    parts, kind = keys.find(key) if key else ([], Config)
    value = _at(file.load(locate().config), parts)
    if as_json:
        click.echo(json.dumps(value, ensure_ascii=False))
    elif keys.fields(kind) is not None:
        click.echo("\n".join(_lines(value, kind, parts)))
    else:
        click.echo(value if isinstance(value, str) and value.isprintable() else edit.render(value))


@config.command("set", context_settings={"ignore_unknown_options": True})  # -50 is a value
@click.argument("key", shell_complete=_complete_key)
@click.argument("value", shell_complete=_complete_value)
def set_(key: str, value: str) -> None:
    """Set KEY to VALUE, keeping the file's comments, and tell the running assistant.

    Give a list as `a, b` or `[a, b]`. The value `null` brings back the default.
    """
    paths = locate()
    try:
        parts, _ = keys.find(key)
    except ConfigError as error:
        raise ConfigError(f"{paths.config}: {error}") from None
    key = ".".join(parts)
    if key in _FILE_KEYS:
        value = _from_here(value, paths.config.parent)
    changed = file.set_value(paths.config, key, value, lambda new: _check_files(new, key, paths))
    click.echo(f"{key}: {edit.render(_at(changed, parts))}")
    for note in _advice(changed, key, paths):
        click.echo(note)
    click.echo(_tell_daemon(paths))


def _at(settings: Config, parts: list[str]) -> Any:
    value: Any = settings.model_dump(mode="json")
    for part in parts:
        value = value.get(part) if isinstance(value, dict) else None
    return value


def _lines(values: dict[str, Any], kind: Any, parents: list[str]) -> Iterator[str]:
    for name, field in (keys.fields(kind) or {}).items():
        if keys.fields(field.annotation) is not None:
            yield from _lines(values[name], field.annotation, [*parents, name])
        elif name != "options" or values[name]:
            yield f"{'.'.join([*parents, name])}: {edit.render(values[name])}"


def _from_here(value: str, config_folder: Path) -> str:
    """In the file a path starts at the config's folder, but in a shell at the current one."""
    name = value.partition(":")[0]
    here = len(name) < 256 and Path(name).is_file() and not (config_folder / name).exists()
    return str(Path.cwd() / value) if here and Path(name).suffix else value


def _check_files(new: Config, key: str, paths: Paths) -> None:
    slot, _, name = key.partition(".")
    if name == "model" and getattr(new, slot).engine == catalogue.ENGINES.get(slot):
        if isinstance(catalogue.chosen(new, slot), Path):
            catalogue.resolve(new, slot, paths.models)
    elif key == "wake.word" and choices.names_a_file(new.wake.word):
        catalogue.check_own(Path(new.wake.word), key)
    elif key == "llm.prompt" and new.llm.prompt:
        file.read_text(paths.config.parent / Path(new.llm.prompt).expanduser())


def _advice(new: Config, key: str, paths: Paths) -> Iterator[str]:
    """What else the change calls for. It stands either way, as the next one may complete it."""
    if key in _FILE_KEYS and paths.service and "/home/" in str(_at(new, key.split("."))):
        yield f"The service cannot see /home: keep the file in {paths.config.parent}."
    if key not in ("language", "profile") and not key.endswith((".model", "tts.engine")):
        return
    from assistant.runtime import engines

    try:
        if any(receipt.fault(model, paths.models / model.name) for model in catalogue.wanted(new)):
            yield "Run `assistant models pull` to fetch the models that this needs."
        if not catalogue.fits(new, "llm"):
            yield f"The language model does not know {new.language}, so only tools will answer."
        if engines.engine_name("tts", new) != new.tts.engine:
            yield f"The {new.profile} profile has no {new.language} voice, so eSpeak will speak."
        engines.check_voice(new)
    except ConfigError as error:
        yield f"Before it can start: {error}."


def _tell_daemon(paths: Paths) -> str:
    from assistant.runtime import client

    try:
        answer = client.ask(paths.socket, "reload")
    except client.NotRunning:
        return "Saved. It applies when the assistant starts."
    except AssistantError as error:
        return f"Saved, but the running assistant has not taken it: {error}."
    lines = [f"Applied at once: {', '.join(answer['applied'])}."] if answer["applied"] else []
    if waiting := answer["needs_restart"]:
        how = " (`sudo systemctl restart assistant`)" if paths.service else ""
        lines.append(f"Needs a restart{how}: {', '.join(waiting)}.")
    return "\n".join(lines) or "Saved. The running assistant has this value already."
