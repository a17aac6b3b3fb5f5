"""`assistant calendar import` and `export`. Neither needs the daemon to be running."""

import warnings
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

import click

from assistant.cli.render.terminal import say
from assistant.config import file as config_file
from assistant.errors import AssistantError
from assistant.languages import load_language
from assistant.languages.speakable import printable
from assistant.languages.wording import Wording
from assistant.paths import locate
from assistant.store import Store

_MOST_SHOWN = 20


@click.group()
def calendar() -> None:
    """Import or export the calendar, as iCalendar (.ics) files."""


@calendar.command("import")
@click.argument("file", type=click.File("rb"))
def import_(file: BinaryIO) -> None:
    """Add the events of FILE, or of standard input for `-`.

    An event that was imported before is updated, not added again. One that cannot be read is named
    and left out, the others are imported, and the command exits with 1.
    """
    from assistant.tools.calendar import importing

    paths, name = locate(), getattr(file, "name", "-")
    if len(content := file.read(importing.MAX_BYTES + 1)) > importing.MAX_BYTES:
        raise AssistantError(f"{name} is over {importing.MAX_BYTES >> 20} MB; export fewer years")
    words = Wording(load_language(config_file.load(paths.config).language))
    try:
        with warnings.catch_warnings(action="ignore"):
            found = importing.read(content, words.say("calendar.untitled"))
    except ValueError as error:
        raise AssistantError(f"{name} cannot be imported: {error}") from error
    counts = importing.merge(Store(paths.database).events, found)
    others = [f", {counts[k]} {k}" for k in ("updated", "removed", "unchanged") if counts[k]]
    say(f"{_events(counts['added'])} added{''.join(others)}.")
    for problem in found.problems[:_MOST_SHOWN]:
        click.echo(printable(f"Left out {problem}"), err=True)
    if found.problems:
        raise AssistantError(f"{_events(len(found.problems))} in {name} could not be imported")


@calendar.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path), default="-")
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
def export(file: Path, force: bool) -> None:
    """Write every event to FILE, or else to standard output."""
    from assistant.runtime.records import archive
    from assistant.standalone.backups import targets
    from assistant.tools.calendar import exporting

    paths = locate()
    events = Store(paths.database).events.all() if archive.has_database(paths) else []
    content = exporting.written(events)
    if str(file) == "-":
        click.echo(content, nl=False)
        return
    targets.check(paths, file, force)
    mode = file.stat().st_mode if file.exists() else 0o600
    with targets.writing(file) as opened:
        opened.write(content)
    with suppress(PermissionError):  # a memory stick's files have no modes
        file.chmod(mode)
    say(f"Wrote {_events(len({event.uid for event in events}))} to {file}.")


def _events(count: int) -> str:
    return f"{count} event{'s' * (count != 1)}"
