"""`assistant monitor`: what the running daemon hears, and what it makes of it."""

import contextlib

import click

from assistant.cli.render import meters
from assistant.cli.render.terminal import show_json
from assistant.config import file
from assistant.errors import AssistantError
from assistant.paths import locate
from assistant.runtime.control import client


@click.command()
@click.option("--words", is_flag=True, help="Show the words whatever `privacy.transcripts` is.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each 32 ms.")
def monitor(words: bool, as_json: bool) -> None:
    """Watch the level, the VAD and wake scores, the state and the partial transcript.

    It opens no microphone that is closed, and stores nothing. Into a pipe, it prints a line a
    second and one for each change. Ctrl-C ends it.
    """
    paths = locate()
    config = file.load(paths.config)
    with contextlib.closing(client.watch(paths.socket, "monitor", words=words)) as rows:
        try:
            if as_json:
                for row in rows:
                    show_json(row)
            else:
                meters.draw(rows, config)
        except KeyboardInterrupt:
            return
    raise AssistantError("the assistant has stopped; see `assistant logs`")
