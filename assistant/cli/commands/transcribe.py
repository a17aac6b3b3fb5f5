"""`assistant transcribe`: the daemon's own recogniser on files."""

import json
import sys
from functools import partial
from pathlib import Path

import click

from assistant.config import file
from assistant.errors import AssistantError
from assistant.languages.speakable import printable
from assistant.paths import locate

LONG_S = 60


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=click.Path(exists=True))
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each file.")
def transcribe(files: tuple[str, ...], as_json: bool) -> int:
    """Turn WAV or FLAC recordings, at any rate and up to an hour long, into text.

    Of several channels it takes the loudest. A file that cannot be read does not stop the others.
    For one of over a minute, progress goes to standard error.
    """
    from assistant.standalone.dictation import Dictation

    paths = locate()
    dictation, failed = Dictation(file.load(paths.config), paths), False
    for name in files:
        try:
            text = dictation.transcribe(Path(name), partial(_show_progress, name))
        except AssistantError as error:
            click.echo(f"assistant: {printable(str(error))}", err=True)
            failed = True
            continue
        plain = text if len(files) == 1 else f"{name}: {text}"
        row = json.dumps({"file": name, "text": text}, ensure_ascii=False)
        click.echo(printable(row if as_json else plain))
    return int(failed)


def _show_progress(name: str, done: float, length: float) -> None:
    if length > LONG_S:
        end = "\r" if sys.stderr.isatty() and done < length else "\n"
        line = f"{printable(name)}: {done / length:.0%} of {length / 60:.1f} minutes"
        click.echo(line + end, nl=False, err=True)
