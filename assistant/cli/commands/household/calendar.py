"""`assistant calendar import` and `export`. Neither needs the daemon to be running."""

import sys
import warnings
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

import click

from assistant.cli.render.terminal import say, show
from assistant.config import file as config_file
from assistant.errors import AssistantError
from assistant.languages import load_language
from assistant.languages.speakable import printable
from assistant.languages.wording import Wording
from assistant.paths import locate
from assistant.store import Store

_MOST_SHOWN = 20
_OUTCOMES = ("updated", "removed", "unchanged", "left cancelled")


@click.group()
def calendar() -> None:
    """Import or export the calendar, as iCalendar (.ics) files."""


@calendar.command("import")
@click.argument("file", type=click.File("rb"))
@click.option(
    "--remove-missing", is_flag=True, help="Remove the future events that the calendar has dropped."
)
@click.option("--restore", is_flag=True, help="Bring back the events that you cancelled here.")
@click.option("--no-alerts", is_flag=True, help="Do not ring for the events of FILE.")
def import_(file: BinaryIO, remove_missing: bool, restore: bool, no_alerts: bool) -> None:
    """Add the events of FILE, an .ics file or a zip of them, or of standard input for `-`.

    An event that was imported before is updated, not added again. If FILE is a whole calendar, it
    offers to remove the future events that are no longer in it. An event that cannot be read is
    named and left out, the others are imported, and the command exits with 1.
    """
    from assistant.nodes.clock import SystemClock
    from assistant.tools.calendar import importing, merging, parsing

    paths, name = locate(), getattr(file, "name", "-")
    if len(content := file.read(parsing.MAX_BYTES + 1)) > parsing.MAX_BYTES:
        raise AssistantError(f"{name} is over {parsing.MAX_BYTES >> 20} MB; export fewer years")
    words = Wording(load_language(config_file.load(paths.config).language))
    try:
        with warnings.catch_warnings(action="ignore"):
            found = importing.read(content, words.say("calendar.untitled"), not no_alerts)
    except ValueError as error:
        raise AssistantError(f"{name} cannot be imported: {error}") from error
    store = Store(paths.database).events
    counts, missing = merging.merge(store, found, restore)
    others = [f", {counts[outcome]} {outcome}" for outcome in _OUTCOMES if counts[outcome]]
    say(f"{_events(counts['added'])} added{''.join(others)}.")
    if counts["left cancelled"]:
        say("To bring back what you cancelled, import again with --restore.")
    if coming := merging.coming(missing, SystemClock()):
        say(f"The calendar no longer holds {_events(len(coming))}:")
        for one in coming:
            show(f"  {one.start:%Y-%m-%d}", one.event.title, indent=14)
        if remove_missing or (_at_a_terminal() and click.confirm("Remove here too?")):
            uids = {one.event.uid for one in coming}
            store.change(deleted=[event for event in missing if event.uid in uids])
            say(f"{_events(len(coming))} removed.")
        else:
            say("Kept for now. To remove, import again with --remove-missing.")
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


def _at_a_terminal() -> bool:
    return sys.stdin.isatty()


def _events(count: int) -> str:
    return f"{count} event{'s' * (count != 1)}"
