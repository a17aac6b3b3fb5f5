"""`assistant alarm`, `reminder` and the like, and `volume` and `export`. No daemon need run."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import click

from assistant.cli.commands.household.kinds import KINDS, Row, Typed, endings
from assistant.cli.render.terminal import say, show_json
from assistant.config import file
from assistant.errors import AssistantError, ConfigError, QuestionError, RefusalError
from assistant.languages.speakable import printable
from assistant.paths import locate
from assistant.runtime.build import engines
from assistant.runtime.build.dialogue import build_kit, dialogue_with
from assistant.store import Store
from assistant.tools import lists
from assistant.tools import volume as loudness
from assistant.tools.builtin import discover
from assistant.tools.journal import recorded
from assistant.tools.kit import Kit
from assistant.tools.people.household import PEOPLE

MAX_LENGTH = 800
_JSON = click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each.")
_OPTIONS = {
    "text": click.option("--text", default="", help="Its new words."),
    "at": click.option("--at", default="", help='When: "7 am on weekdays", "2027-03-05 14:00".'),
    "who": click.option("--for", "who", default="", metavar="NAME", help="Whose it is."),
    "phrase": click.option("--phrase", default="", help="The words that start it."),
    "also": click.option("--also", multiple=True, metavar="NAME", help="Another name; repeatable."),
    "on": click.option("--on/--off", default=None, help="Switch it on or off."),
    "dose": click.option("--dose", is_flag=True, help="It is a dose of that medicine."),
}


class Usage(NamedTuple):
    plural: str
    text: str
    """What the argument of `add` is called; in brackets if it may be left out."""
    options: tuple[str, ...] = ()


USAGES = {
    "alarm": Usage("alarms", "[NAME]", ("at", "on")),
    "timer": Usage("timers; --at is a length", "[NAME]", ("at",)),
    "reminder": Usage("reminders", "TEXT", ("at", "who", "on")),
    "event": Usage("calendar's events", "TITLE", ("at",)),
    "note": Usage("notes", "TEXT"),
    "person": Usage("household's people", "NAME", ("also",)),
    "message": Usage("messages", "TEXT", ("who",)),
    "routine": Usage("routines", "STEPS", ("phrase", "at")),
    "done": Usage("records of doses and chores", "WHAT", ("at", "who", "dose")),
}


def _kit(understands: bool = False) -> Kit:
    """Understanding takes a few seconds to load. A broken custom tool does not stand in the way."""
    paths = locate()
    config = file.load(paths.config)
    kit = build_kit(config, paths, Store(paths.database), None)
    if understands:
        dialogue_with(kit, paths, partial(engines.build, "llm", config, paths), lambda error: None)
    PEOPLE.all(kit)
    return kit


def _rows(kit: Kit, name: str) -> list[Row]:
    return [{"id": thing.id} | KINDS[name].row(kit, thing) for thing in KINDS[name].things(kit)]


def _show(rows: list[Row], as_json: bool) -> None:
    for row in rows:
        if as_json:
            show_json(row)
        else:
            click.echo(
                printable(f"{row['id']:>4}  {row['title']}" if "id" in row else row["title"])
            )
    if not (rows or as_json):
        say("There are none.")


def _find(kit: Kit, name: str, number: int) -> Any:
    if found := next((thing for thing in KINDS[name].things(kit) if thing.id == number), None):
        return found
    raise AssistantError(f"there is no {name} {number}; `assistant {name} show` lists them")


def _typed(fields: dict[str, Any]) -> Typed:
    def tidy(words: str) -> str:
        if len(words) > MAX_LENGTH:
            raise ConfigError(f"that is over {MAX_LENGTH} characters long; shorten it")
        return printable(" ".join(words.split()))

    plain: dict[str, Any] = {k: tidy(v) if isinstance(v, str) else v for k, v in fields.items()}
    return Typed(also=tuple(map(tidy, plain.pop("also", ()))), **plain)


def _changing(kit: Kit, family: str, work: Callable[[], object]) -> str:
    """So that "undo" can take it back."""
    undo = next(found.undo for found in discover() if found.name == family)

    def run() -> str:
        return said if isinstance(said := work(), str) else ""

    try:
        return str(recorded(kit, family, undo, run)())
    except RefusalError as error:
        raise AssistantError(str(error)) from error
    except QuestionError as error:
        raise ConfigError(f"nothing was changed, as it would have to ask: {error}") from error


def _change(kit: Kit, name: str, work: Callable[[], object], as_json: bool) -> None:
    """Prints what is new or different, and then what has gone."""
    before = {thing.id: (thing, KINDS[name].row(kit, thing)) for thing in KINDS[name].things(kit)}
    said = _changing(kit, KINDS[name].family, work)
    after = {thing.id: thing for thing in KINDS[name].things(kit)}
    new = [row for row in _rows(kit, name) if before.get(row["id"], [None])[0] != after[row["id"]]]
    gone = [
        {"id": number, **row, "title": f"removed: {row['title']}", "removed": True}
        for number, (_, row) in before.items()
        if number not in after
    ]
    if new or gone or as_json:
        _show(new + gone, as_json)
    else:
        say(said or "Nothing was changed.")


def _group(name: str) -> click.Group:
    usage, kind = USAGES[name], KINDS[name]
    about = f"Show or change the {usage.plural}. A running assistant sees a change at once."
    group = click.Group(name, help=about)

    def with_options(function: Callable[..., None], *names: str) -> Callable[..., None]:
        for option in reversed(names):
            function = _OPTIONS[option](function)
        return _JSON(function)

    def show(as_json: bool) -> None:
        """Print each, after its ID."""
        _show(_rows(_kit(), name), as_json)

    def add(as_json: bool, **fields: Any) -> None:
        """Add one."""
        if not (typed := _typed(fields | {"text": " ".join(fields["text"])})).text and needs_text:
            raise ConfigError(f"give its {usage.text}")
        kit = _kit(understands=bool(typed.at) or name in ("note", "routine"))
        _change(kit, name, lambda: kind.add(kit, typed), as_json)

    def change(number: int, as_json: bool, **fields: Any) -> None:
        """Change the one with that ID. What is not given stays as it is."""
        if (typed := _typed(fields)) == Typed():
            raise ConfigError(f"say what to change; see `assistant {name} change --help`")
        kit = _kit(understands=bool(typed.at) or name in ("note", "routine"))
        _change(kit, name, partial(kind.change, kit, _find(kit, name, number), typed), as_json)

    def remove(numbers: tuple[int, ...], as_json: bool) -> None:
        """Remove those with these IDs, or none if one is not there."""
        kit = _kit()
        doomed = [_find(kit, name, number) for number in numbers]
        _change(kit, name, lambda: [kind.remove(kit, thing) for thing in doomed], as_json)

    needs_text = not usage.text.startswith("[")
    adding = with_options(add, *(option for option in usage.options if option != "on"))
    changing = with_options(change, "text", *(o for o in usage.options if o != "dose"))
    ids = click.argument("numbers", metavar="ID...", type=int, nargs=-1, required=True)
    group.command()(_JSON(show))
    group.command()(click.argument("text", metavar=usage.text, nargs=-1)(adding))
    group.command()(click.argument("number", metavar="ID", type=int)(changing))
    group.command()(ids(_JSON(remove)))
    return group


alarm, timer, reminder, event, note, person, message, routine, done = map(_group, USAGES)


@reminder.command()
@_JSON
def history(as_json: bool) -> None:
    """Print the reminders that fell due, oldest first, and whether a person answered each."""
    _show(endings(_kit()), as_json)


@click.command()
@click.argument("level", type=click.IntRange(1, loudness.LOUDEST), required=False)
@click.option("--json", "as_json", is_flag=True, help='Print {"volume"}.')
def volume(level: int | None, as_json: bool) -> None:
    """Show the volume of the voice, or set it to LEVEL, from 1 to 10."""
    kit = _kit()
    if level:
        _changing(kit, "volume", lambda: loudness.set_level(kit, level, of="voice"))
    if as_json:
        show_json({"volume": loudness.reload(kit)})
    else:
        click.echo(loudness.reload(kit))


@click.command()
def export() -> None:
    """Print all that the household has stored, as one JSON object. `backup` is for restoring."""
    kit = _kit()
    lists.translate(kit)
    rows = {name: _rows(kit, name) for name in KINDS}
    show_json(rows | {"list": kit.store.lists.all(), "reminder_history": endings(kit)})
