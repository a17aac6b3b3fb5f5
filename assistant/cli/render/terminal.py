"""Printing for the console. Whatever text it is given, the terminal obeys none of it."""

import json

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
