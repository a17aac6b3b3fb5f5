"""`assistant backup` and `restore`. Neither needs the daemon to be stopped, or to be running."""

import os
import sys
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import IO

import click

from assistant.cli.render.terminal import say, show_json
from assistant.errors import AssistantError, ConfigError
from assistant.languages.speakable import printable
from assistant.paths import Paths, locate
from assistant.runtime.control import client
from assistant.standalone.backups import layout, reading, restoring, saving, targets


@click.command()
@click.argument(
    "target",
    metavar="[FILE]",
    default=".",
    type=click.Path(allow_dash=True, readable=False, path_type=Path),
)
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def backup(target: Path, force: bool, as_json: bool) -> None:
    """Save the config, the database, and your own tools, prompt and wake words in a ZIP file.

    FILE may be a folder, or - for standard output. Models, music and libraries are left out. The
    file is not encrypted, and `forget` does not reach it.
    """
    paths = locate()
    if str(target) == "-":
        if sys.stdout.isatty() or as_json:
            raise ConfigError("the backup would be mixed with text; send it to a file, with >")
        for note in saving.save(paths, sys.stdout.buffer).notes:
            click.echo(printable(note), err=True)
        return
    if target.is_dir():
        target = _unused_name(target)
    targets.check(paths, target, force)
    manifest = saving.save_as(paths, target)
    with suppress(KeyError, ValueError, OSError):  # or whoever ran sudo could not copy it away
        os.chown(target, int(os.environ["SUDO_UID"]), int(os.environ["SUDO_GID"]))
    if as_json:
        return show_json(
            {"path": str(target), "members": manifest.members, "notes": manifest.notes}
        )
    for line in [*manifest.notes, f"Saved {_contents(manifest)} in {target}"]:
        click.echo(printable(line))


@click.command()
@click.argument("source", metavar="FILE", type=click.File("rb"))
@click.option("-y", "--yes", is_flag=True, help="Do not ask first.")
@click.option("--data-only", is_flag=True, help="Leave the config and your own files as they are.")
def restore(source: IO[bytes], yes: bool, data_only: bool) -> None:
    """Replace the config and all that is stored with a backup's. FILE may be - for standard input.

    The whole backup is checked first, and what it replaces is kept as a backup beside the database.
    At a terminal, it asks first. The assistant runs any tools in it, so restore only your own.
    """
    paths = locate()
    paths.state.mkdir(parents=True, exist_ok=True)
    with saving.scratch(paths) as folder:
        try:
            found = reading.unpack(source, folder)
            writes = {} if data_only else restoring.plan(paths, found)
        except reading.UnfitError as error:
            raise AssistantError(f"{getattr(source, 'name', 'the input')} {error}") from error
        what = "the database" if data_only else _contents(found.manifest)
        what += f", as of {printable(found.manifest.made[:20])}"
        if not yes and sys.stdin.isatty():
            click.confirm(f"Replace what is stored here with {what}?", abort=True)
        before = restoring.restore(paths, found, writes)
    for note in [] if data_only else found.manifest.notes:
        click.echo(printable(note))
    say(f"Restored {what}.")
    click.echo(printable(f"To take that back: assistant restore {before}"))
    if writes:
        say(_what_is_left_to_do(paths))


def _unused_name(folder: Path) -> Path:
    endings = ("" if n == 1 else f"-{n}" for n in range(1, sys.maxsize))
    names = (folder / f"assistant-backup-{date.today()}{ending}.zip" for ending in endings)
    return next(name for name in names if not name.exists())


def _contents(manifest: layout.Manifest) -> str:
    count = sum(name.startswith(layout.FILES) for name in manifest.members)
    if not count:
        return "the config and the database"
    return f"the config, the database and {count} file{'s' * (count != 1)} of your own"


def _what_is_left_to_do(paths: Paths) -> str:
    pull = "`assistant models pull` fetches any model that the config now needs."
    try:
        client.ask(paths.socket, "reload")
    except client.NotRunning:
        return pull
    except AssistantError:
        pass  # the restart takes it
    how = " (`sudo systemctl restart assistant`)" if paths.service else ""
    return f"The assistant has the data now; restart it for the rest{how}. {pull}"
