"""Printing for the console. Whatever text it is given, the terminal obeys none of it."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click
from rich.cells import cell_len, chop_cells

from assistant.languages.speakable import printable

WIDTH = 80


def show_json(value: object) -> None:
    """One line, all ASCII, so that no control character survives."""
    click.echo(json.dumps(value))


def show(label: str, text: str = "", indent: int = 12) -> None:
    """A label of our own, which may be styled, with text wrapped in a column beside it."""
    lead = label + " " * (indent - cell_len(click.unstyle(label)))
    for line in wrapped(text, WIDTH - indent):
        click.echo((lead + line).rstrip())
        lead = " " * indent


def say(text: str) -> None:
    show("", text, 0)


def wrapped(text: str, width: int) -> list[str]:
    """By the terminal's cells, of which a Chinese character takes two."""
    lines = [""]
    for word in printable(text).split():
        for piece in chop_cells(word, width):
            if cell_len(joined := f"{lines[-1]} {piece}".lstrip()) <= width:
                lines[-1] = joined
            else:
                lines.append(piece)
    return lines


@contextmanager
def progress_bars() -> Iterator[Callable[[str, float], None]]:
    """Gives a function of a step's name and the share of it that is done."""
    from rich.console import Console
    from rich.progress import Progress, TaskID

    tasks: dict[str, TaskID] = {}
    with Progress(console=Console(stderr=True)) as progress:

        def report(step: str, share: float) -> None:
            if step not in tasks:
                tasks[step] = progress.add_task(step, total=1)
            progress.update(tasks[step], completed=share)

        yield report
