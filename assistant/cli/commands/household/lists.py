"""`assistant list`: the lists from a shell, by the same rules as by voice."""

import sys
from collections.abc import Callable, Sequence

import click

from assistant.cli.render.terminal import say, show_json
from assistant.config import file
from assistant.errors import AssistantError, ConfigError
from assistant.languages import load_language
from assistant.languages.speakable import printable
from assistant.languages.text import normalize
from assistant.nodes.clock import SystemClock
from assistant.paths import locate
from assistant.store import Store
from assistant.text.names import closest, same
from assistant.text.tokens import squeeze
from assistant.tools import lists
from assistant.tools.definition import ProposalError, RefusalError
from assistant.tools.kit import Kit

MAX_INPUT = 100_000
MAX_NAME_LENGTH = 40

_items = click.argument("words", metavar="[LIST] ITEM...", nargs=-1, required=True)
_name = click.option("-l", "--list", "name", metavar="LIST", help="The list, which may be new.")


@click.group("list")
def list_() -> None:
    """Show or change the shopping list and others. A running assistant sees a change at once."""


@list_.command()
@click.argument("name", metavar="[LIST]", nargs=-1)
@click.option("--json", "as_json", is_flag=True, help='Print {"name", "items"} for each list.')
def show(name: tuple[str, ...], as_json: bool) -> None:
    """Print the items of LIST, one a line, or every list under its name."""
    kit = _kit()
    held = kit.store.lists.all()
    if name:
        if not (found := _known(kit, " ".join(name))):
            others = f"there are {', '.join(held)}" if held else "there are no lists yet"
            raise AssistantError(f"there is no list {' '.join(name)[:60]!r}; {others}")
        held = {found: held.get(found, [])}
    for title, items in held.items():
        if as_json:
            show_json({"name": title, "items": items})
        else:
            for line in items if name else [f"{title}:", *(f"  {item}" for item in items)]:
                click.echo(printable(line))
    if not (held or as_json):
        say(lists.names(kit))


@list_.command()
@_items
@_name
def add(words: tuple[str, ...], name: str | None) -> None:
    """Add each ITEM to a list: by default, the shopping list.

    Quote an item of several words, or give - to read one a line. LIST may come first if there is
    such a list already; start a new one with --list.
    """
    kit = _kit()
    name, items = _read(kit, words, name)
    _run(lambda: lists.add(kit, items, name))


@list_.command()
@_items
@_name
def remove(words: tuple[str, ...], name: str | None) -> None:
    """Remove each ITEM from a list: by default, from the one that has it.

    If one is not there, or fits only in part, nothing is removed. A list goes with its last item.
    """
    kit = _kit()
    name, items = _read(kit, words, name)
    name, held = lists.opened(kit, name, items)
    for item in items:
        near = closest(item, held)
        if len(near) != 1 or not same(item, near[0]):
            hint = f"it has {', '.join(near)}" if near else "see `assistant list show`"
            raise AssistantError(
                f"the {name} list has no {item[:60]!r}, so nothing was removed; {hint}"
            )
    _run(lambda: lists.remove(kit, items, name))


def _kit() -> Kit:
    paths = locate()
    config = file.load(paths.config)
    kit = Kit(load_language(config.language), Store(paths.database), None, SystemClock())
    lists.translate(kit)
    return kit


def _run(verb: Callable[[], str]) -> None:
    try:
        say(verb())
    except (RefusalError, ProposalError) as error:
        raise AssistantError(str(error)) from error


def _plain(kit: Kit, typed: str) -> str:
    """As it would be stored if it had been said."""
    return normalize(typed, kit.language).lower().strip()


def _titled(kit: Kit, typed: str) -> str:
    """ "The packing list" is `packing`."""
    name = _plain(kit, typed)
    for word in kit.language.section("words")["list_words"]:
        name = name.removesuffix(word).strip() or name
    return name


def _known(kit: Kit, typed: str) -> str | None:
    name = lists.opened(kit, _titled(kit, typed))[0]
    usual = kit.language.section("words")["list_names"]
    return name if squeeze(typed) and (name in kit.store.lists.all() or name in usual) else None


def _read(kit: Kit, words: Sequence[str], name: str | None) -> tuple[str, list[str]]:
    if name is None and len(words) > 1 and (name := _known(kit, words[0])):
        words = words[1:]
    if name is not None and not (squeeze(name) and len(name) <= MAX_NAME_LENGTH):
        raise ConfigError(f"a list's name has 1 to {MAX_NAME_LENGTH} characters; give another")
    if list(words) == ["-"]:
        if len(given := sys.stdin.buffer.read(MAX_INPUT + 1)) > MAX_INPUT:
            raise ConfigError(f"the input is over {MAX_INPUT:,} bytes long; shorten it")
        try:
            text = given.decode("utf-8-sig")
        except UnicodeDecodeError as error:
            raise ConfigError("the input is not UTF-8 text; save it again as UTF-8") from error
        words = [line.strip().lstrip("-*•").strip() for line in text.splitlines()]
    if not (items := [item for item in (_plain(kit, word) for word in words) if squeeze(item)]):
        raise ConfigError("there is no item in that; give one with letters or digits")
    return _titled(kit, name or ""), list(dict.fromkeys(items))


def __getattr__(name: str) -> click.Group:
    """The command is looked up as `list`, a name that this file needs for the built-in."""
    if name == "list":
        return list_
    raise AttributeError(name)
