"""`assistant config`: show and change settings."""

import json
from functools import partial
from typing import Any

import click

from assistant.cli.commands import config_checks
from assistant.config import choices, edit, file, keys, registry
from assistant.config.schema import Config
from assistant.errors import AssistantError, ConfigError
from assistant.models import lock
from assistant.paths import Paths, locate


def _complete_key(ctx: click.Context, param: click.Parameter, begun: str) -> list[str]:
    return [key for key, _ in keys.every() if key.startswith(begun)]


def _complete_value(ctx: click.Context, param: click.Parameter, begun: str) -> list[str]:
    key = ctx.params.get("key") or ""
    slot, _, name = key.partition(".")
    kind = next((field.annotation for known, field in keys.every() if known == key), str)
    words = ["true", "false"] if kind is bool else keys.words(kind)
    if name == "engine" and slot in registry.SLOTS:
        words = registry.names(slot)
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
    settings = file.load(locate().config)
    value = _at(settings, parts)
    if as_json:
        click.echo(json.dumps(value, ensure_ascii=False))
    elif keys.fields(kind) is not None:
        for name, _ in keys.every(kind, "".join(f"{part}." for part in parts)):
            if (inner := _at(settings, name.split("."))) or not name.endswith(".options"):
                click.echo(f"{name}: {edit.render(inner)}")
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
    changed = file.set_value(paths.config, key, value, partial(config_checks.check, key, paths))
    if key == "knowledge.library":
        from assistant.knowledge.library import drop_unlisted_indexes

        drop_unlisted_indexes(changed, paths)
    click.echo(f"{key}: {edit.render(_at(changed, parts))}")
    for note in config_checks.advice(key, paths, changed):
        click.echo(note)
    click.echo(_tell_daemon(paths))


def _at(settings: Config, parts: list[str]) -> Any:
    value: Any = settings.model_dump(mode="json")
    for part in parts:
        value = value.get(part) if isinstance(value, dict) else None
    return value


def _tell_daemon(paths: Paths) -> str:
    from assistant.runtime.control import client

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
