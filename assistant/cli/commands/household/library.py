"""`assistant library`: the encyclopedias and folders of text that it answers from."""

import contextlib
import json
import os
from functools import partial
from pathlib import Path

import click

from assistant.cli.commands.config import _tell_daemon
from assistant.cli.commands.household.library_get import get
from assistant.config import file
from assistant.errors import AssistantError, ConfigError
from assistant.install.books import shelf
from assistant.knowledge import Means
from assistant.knowledge.library import drop_unlisted_indexes, open_book
from assistant.knowledge.library.folder import SUFFIXES, Folder
from assistant.knowledge.library.zim import Zim
from assistant.languages import load_language
from assistant.languages.speakable import printable
from assistant.paths import Paths, hidden_from_service, locate
from assistant.tools.recipe.cookbook import PAGES

_SLOW_TO_CHECK_BYTES = 10**9


@click.group()
def library() -> None:
    """Add encyclopedias and folders of text to answer from."""


library.add_command(get)


@library.command()
@click.argument("path", type=click.Path(exists=True, path_type=Path))
@click.option("--quick", is_flag=True, help="Do not read all of a ZIM file to check it.")
def add(path: Path, quick: bool) -> None:
    """Answer from PATH: a Kiwix ZIM file, or a folder of texts and recipes. It is not copied."""
    paths, path = locate(), path.resolve()
    if path.is_file() and path.suffix.lower() in SUFFIXES:
        raise ConfigError(f"{path} is one text file; add the folder that it is in")
    if paths.service and hidden_from_service(path):
        raise ConfigError(f"the service cannot see {path}; move it under /srv, /mnt or /media")
    # The index of a folder that is refused must not stay.
    click.get_current_context().call_on_close(partial(_drop_indexes, paths))
    book = open_book(path, paths.state)
    if isinstance(book, Zim) and not quick:
        if path.stat().st_size > _SLOW_TO_CHECK_BYTES:
            click.echo("Checking all of it, which may take minutes; --quick does not.")
        book.verify()
    if isinstance(book, Folder):
        for name, why in book.skipped.items():
            click.echo(printable(f"Left out: {name} {why}."), err=True)
        pages = (file for file in path.rglob("*") if file.suffix.lower() in PAGES)
        if not (book.count or any(pages)):
            raise AssistantError(
                f"{path} holds no text to read; put .txt or .md files, or saved recipes, in it"
            )
    listed = shelf.listed(paths)
    if path not in listed.values():
        shelf.save(paths, [*listed, str(path)])
    click.echo(printable(f"Added {book.name}: {book.describe()}."))
    click.echo(_tell_daemon(paths))


@library.command("list")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
def list_(as_json: bool) -> None:
    """Show each book, and whether it can be read."""
    listed = shelf.listed(paths := locate())
    if not listed and not as_json:
        click.echo("The library is empty. Add to it with `assistant library add PATH` or `get`.")
    for path in listed.values():
        try:
            book = open_book(path, paths.state)
            row = {"name": book.name, "holds": book.describe(), "problem": None}
            line = f"{book.name}: {book.describe()} ({path})"
        except AssistantError as error:
            row, line = {"name": None, "holds": None, "problem": str(error)}, str(error)
        click.echo(json.dumps({"path": str(path)} | row) if as_json else printable(line))


@library.command()
@click.argument("book")
def remove(book: str) -> None:
    """Stop answering from BOOK, given by its path or its name. Only its index is deleted."""
    paths = locate()
    listed = shelf.listed(paths)
    found = [entry for entry, path in listed.items() if path == Path(os.path.realpath(book))]
    found = found or [entry for entry, path in listed.items() if book.casefold() in _names(path)]
    if len(found) != 1:
        problem = "several books are" if found else "no book is"
        raise ConfigError(f"{problem} called {book!r}; give a path from `assistant library list`")
    shelf.save(paths, [entry for entry in listed if entry not in found])
    _drop_indexes(paths)
    click.echo(printable(f"Removed {listed[found[0]]} from the library."))
    if shelf.was_fetched(listed[found[0]]) and listed[found[0]].exists():
        click.echo("The download stays. Delete that file to get its space back.")
    click.echo(_tell_daemon(paths))


@library.command()
@click.option("--again", is_flag=True, help="Make it anew, even if it is there.")
def index(again: bool) -> None:
    """Make the index of built-in facts, so that the first start does not have to."""
    paths = locate()
    config = file.load(paths.config)

    def means() -> Means:
        return Means(config, load_language(config.language), None, None, paths)

    if not means().facts:
        click.echo(f"There are no built-in facts in {config.language}.")
        return
    if again:
        means().index.path.unlink()
    click.echo(f"The index of facts is {means().index.path}.")


def _names(path: Path) -> set[str]:
    names = {path.name, path.stem}
    with contextlib.suppress(AssistantError):
        names.add(open_book(path, refresh=False).name)
    return {name.casefold() for name in names}


def _drop_indexes(paths: Paths) -> None:
    drop_unlisted_indexes(file.load(paths.config), paths)
