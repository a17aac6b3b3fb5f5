"""`assistant library get`: lists the books in Kiwix's catalogue, and downloads one."""

import re
from dataclasses import asdict
from pathlib import Path

import click

from assistant.cli.commands.config import _tell_daemon
from assistant.cli.commands.models import share_with_group
from assistant.cli.render.terminal import progress_bars, say, show_json
from assistant.config import file
from assistant.errors import AssistantError, ConfigError
from assistant.install.books.kiwix import PAGE, Catalogue, Entry
from assistant.install.books.shelf import Download, amount
from assistant.knowledge.library import open_book
from assistant.paths import Paths, locate


def _bytes(ctx: click.Context, param: click.Parameter, typed: str | None) -> int | None:
    if typed is None:
        return None
    found = re.fullmatch(r"(\d{1,9}(?:\.\d+)?) ?([KMGT])B?", typed.upper())
    if not found or not (size := round(float(found[1]) * 1000 ** " KMGT".index(found[2]))):
        raise click.BadParameter(f"{typed!r} is no size; write it as 500M or 2G")
    return int(size)


@click.command()
@click.argument("words", metavar="[NAME | WORDS...]", nargs=-1)
@click.option("--flavour", help="Which kind of NAME to get, such as mini or nopic.")
@click.option("--lang", metavar="CODE", help="List this language, or `all`. Default: the config's.")
@click.option("--max-size", metavar="SIZE", callback=_bytes, help="No book over this, such as 2G.")
@click.option("--page", type=click.IntRange(1, 1000), default=1, help="Which page to list.")
@click.option("--json", "as_json", is_flag=True, help="Only list, as one JSON object a line.")
@click.option(
    "--to",
    "folder",
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="Keep the book in this folder, and not beside the database.",
)
@click.option("--yes", "-y", is_flag=True, help="Do not ask before downloading.")
@click.option("--catalogue", "address", metavar="URL", help="Use this catalogue, not Kiwix's.")
def get(
    words: tuple[str, ...],
    flavour: str | None,
    lang: str | None,
    max_size: int | None,
    page: int,
    as_json: bool,
    folder: Path | None,
    yes: bool,
    address: str | None,
) -> None:
    """List Kiwix's books, or those that match WORDS; or download the book NAME and add it.

    It uses the network. A download that was cut off resumes. ASSISTANT_CATALOGUE names another
    catalogue, as --catalogue does.
    """
    paths, catalogue, typed = locate(), Catalogue(address), " ".join(words)
    language = lang or file.load(paths.config).language
    if len(typed.split()) == 1 and (flavours := catalogue.named(typed)):
        chosen = [entry for entry in flavours if flavour in (None, entry.flavour)]
        chosen = [entry for entry in chosen if not max_size or entry.size <= max_size]
        if as_json:
            return _show(chosen, as_json)
        if len(chosen) != 1:
            _show(flavours, as_json)
            problem = "several flavours" if chosen else "no such flavour or size"
            raise ConfigError(f"{typed} has {problem}; choose one of those above with --flavour")
        if not get_book(chosen[0], paths, folder, yes):
            raise AssistantError("nothing was downloaded; answer yes, or add --yes")
        return click.echo(_tell_daemon(paths))
    if yes or folder or flavour:
        raise ConfigError(f"no book is called {typed!r}; `assistant library get WORDS` searches")
    entries, total = catalogue.search(typed, language, max_size, page)
    _show(entries, as_json)
    if not entries:
        click.echo("No book matches. Try other words, or --lang all.", err=True)
    elif not as_json:
        say("To download one: assistant library get NAME --flavour FLAVOUR")
    if total > page * PAGE:
        click.echo(f"There are {total:,} in all. For more, add --page {page + 1}.", err=True)


def get_book(entry: Entry, paths: Paths, folder: Path | None, yes: bool) -> bool:
    """Say what it takes, ask, download, and add it to the library. False if the answer is no."""
    job = Download(entry, paths, folder)
    job.check()
    say(f"{entry.title} ({entry.file}): {amount(entry.size)}, {entry.articles:,} articles.")
    if job.target.exists():
        say(f"It is in {job.folder} already, and will be checked.")
    else:
        say(f"It goes in {job.folder}, which has {amount(job.free)} free.")
    for path in job.older:
        say(f"It replaces {path}, which is then deleted.")
    if not (yes or _agrees()):
        return False
    share_with_group(paths)
    with progress_bars() as report:
        job.fetch(report)
    try:
        book = open_book(job.target)
    except AssistantError as error:
        raise AssistantError(
            f"{job.target} arrived intact, but cannot be opened; delete it, or upgrade the "
            "assistant and run the command again"
        ) from error
    job.enter(warn=say)
    say(f"Added {book.name}: {book.describe()}.")
    return True


def _agrees() -> bool:
    try:
        return click.confirm("Go ahead?")
    except click.Abort as error:
        if isinstance(error.__context__, EOFError):  # nobody is there to ask
            return False
        raise


def _show(entries: list[Entry], as_json: bool) -> None:
    if as_json:
        for entry in entries:
            show_json(asdict(entry))
    elif entries:
        rows = [("NAME", "FLAVOUR", "SIZE", "ARTICLES", "TITLE")]
        rows += [(e.name, e.flavour, amount(e.size), f"{e.articles:,}", e.title) for e in entries]
        width = max(len(row[0]) for row in rows)
        for name, flavour, size, articles, title in rows:
            click.echo(f"{name:{width}}  {flavour:7} {size:>9} {articles:>10}  {title[:40]}")
