"""`assistant models`: pull, list, verify, export and import."""

import json
import os
from collections.abc import Sequence
from pathlib import Path

import click

from assistant.cli.render.terminal import progress_bars, say
from assistant.config import file
from assistant.config.schema import Config
from assistant.config.spelling import match, nearest
from assistant.errors import AssistantError, ConfigError
from assistant.models import catalogue, lock, receipt, stick
from assistant.models.lock import Model
from assistant.models.pull import pull as pull_models
from assistant.paths import Paths, locate

_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


def _complete_name(ctx: click.Context, param: click.Parameter, begun: str) -> list[str]:
    return [name for name in lock.read().models if name.startswith(begun)]


@click.group()
def models() -> None:
    """Pull, list or verify models, or carry them on a stick."""


@models.command()
@click.argument("names", nargs=-1, shell_complete=_complete_name)
@click.option(
    "--profile",
    type=click.Choice(list(lock.read().profiles), case_sensitive=False),
    help="Pull this profile's models, whatever the config says.",
)
@click.option(
    "--from",
    "source",
    type=_FOLDER,
    help="Use no network: take them from a copy of another device's models folder, or from a "
    "folder of the original files.",
)
@click.option("--quick", is_flag=True, help="Trust files whose size and date are unchanged.")
def pull(names: tuple[str, ...], profile: str | None, source: Path | None, quick: bool) -> None:
    """Fetch the models that the config needs, or those in NAMES, and fix damaged ones.

    A pull that was cut off resumes. HF_ENDPOINT names a mirror of huggingface.co.
    """
    paths = locate()
    wanted = _wanted(paths, names, [profile] if profile else [])
    share_with_group(paths)
    source = source and stick.models_in(source)
    if pull_lacking(wanted, paths.models, source, thorough=not quick) or not quick:
        click.echo(f"The models are ready in {paths.models}")


def pull_lacking(
    wanted: Sequence[Model], folder: Path, source: Path | None, *, thorough: bool
) -> bool:
    """Pull those that are not intact, with progress bars; false if there were none."""
    lacking = {m.name: m for m in wanted if receipt.fault(m, folder / m.name, thorough=thorough)}
    if lacking:
        with progress_bars() as report:
            pull_models(list(lacking.values()), folder, source, report)
    return bool(lacking)


def share_with_group(paths: Paths) -> None:
    """So that anyone in the service's group can fix the models later."""
    if paths.service:
        os.umask(0o002)


@models.command()
@click.argument("folder", metavar="DIR", type=_FOLDER)
@click.argument("names", nargs=-1, shell_complete=_complete_name)
@click.option(
    "--profile",
    "profiles",
    multiple=True,
    type=click.Choice(list(lock.read().profiles), case_sensitive=False),
    help="Export this profile's models, whatever the config says. It may be repeated.",
)
def export(folder: Path, names: tuple[str, ...], profiles: tuple[str, ...]) -> None:
    """Copy the models that the config needs, or those in NAMES, to the stick at DIR.

    They go in its folder assistant-models, beside any that are there already.
    """
    paths = locate()
    wanted = _wanted(paths, names, profiles)
    with progress_bars() as report:
        target = stick.export(wanted, paths.models, folder, report)
    say(f"Exported to {target}: {', '.join(model.name for model in wanted)}.")
    say("On the other device, run `assistant setup --from DIR` or `assistant models import DIR`.")


@models.command("import")
@click.argument("folder", metavar="DIR", type=_FOLDER)
def import_(folder: Path) -> None:
    """Take every model that was exported to the stick at DIR. It uses no network."""
    paths, source = locate(), stick.models_in(folder)
    config = file.load(paths.config)
    if not (held := stick.held(source)):
        raise AssistantError(f"{folder} holds no models; make them with `assistant models export`")
    faults = {m.name: receipt.fault(m, source / m.name, thorough=True) for m in held}
    share_with_group(paths)
    if intact := [model for model in held if not faults[model.name]]:
        pull_lacking(intact, paths.models, source, thorough=True)
        say(f"Ready in {paths.models}: {', '.join(model.name for model in intact)}.")
    if lacking := [
        m.name for m in catalogue.wanted(config) if receipt.fault(m, paths.models / m.name)
    ]:
        say(f"The {config.profile} profile still lacks {', '.join(lacking)}.")
    if bad := [f"{name} is {fault}" for name, fault in faults.items() if fault]:
        raise AssistantError(f"in {source}, {', '.join(bad)}; export again, with this version")


@models.command("list")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
def list_(as_json: bool) -> None:
    """List every model. A star marks those that the config uses."""
    paths = locate()
    config = file.load(paths.config)
    active = catalogue.active(config)
    rows = [
        {
            "name": model.name,
            "role": model.role,
            "path": str(paths.models / model.name / model.file),
            "active": model in active.values(),
            "state": receipt.fault(model, paths.models / model.name) or "ready",
            "megabytes": round(model.size / 1e6),
            "licence": model.licence,
        }
        for model in lock.read().models.values()
    ]
    for role, own in active.items():
        if isinstance(own, Path):
            size = round(own.stat().st_size / 1e6) if own.is_file() else 0
            row = {"name": own.name, "role": role, "path": str(own), "active": True}
            state = "ready" if own.is_file() else "missing"
            rows.append({**row, "state": state, "megabytes": size, "licence": "your own"})
    line = "{star} {name:23} {role:10} {megabytes:>5}  {state:12} {licence}"
    if not as_json:
        heads = {key: key.upper() for key in rows[0]} | {"megabytes": "MB"}
        click.echo(line.format(star=" ", **heads))
    for entry in rows:
        star = "*" if entry["active"] else " "
        click.echo(json.dumps(entry) if as_json else line.format(star=star, **entry))


@models.command()
def verify() -> None:
    """Check every byte of the models that are needed or present against their SHA-256."""
    paths = locate()
    config = file.load(paths.config)
    wanted = catalogue.wanted(config)
    bad = []
    for model in lock.read().models.values():
        if model in wanted or (paths.models / model.name).exists():
            fault = receipt.fault(model, paths.models / model.name, thorough=True)
            click.echo(f"{model.name}: {fault or 'ok'}")
            bad += [model.name] if fault else []
    for role, own in catalogue.active(config).items():
        if isinstance(own, Path):
            catalogue.check_own(
                paths.config.parent / own, f"{role}.model", catalogue.kind(config, role)
            )
            click.echo(f"{own}: of the right format; there is no hash for your own file")
    if bad:
        raise AssistantError(f"not all are intact; run `assistant models pull {' '.join(bad)}`")


def _wanted(paths: Paths, names: Sequence[str], profiles: Sequence[str]) -> list[Model]:
    wanted = [_named(name) for name in names]
    for profile in profiles:
        wanted += catalogue.wanted(Config.model_validate({"profile": profile}))
    return list({m.name: m for m in wanted}.values()) or catalogue.wanted(file.load(paths.config))


def _named(name: str) -> Model:
    known = lock.read().models
    if proper := match(name, known):
        return known[proper]
    raise ConfigError(f"there is no model {name!r}; {nearest(name, known)}")
