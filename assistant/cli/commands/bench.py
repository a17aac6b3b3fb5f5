"""`assistant bench`."""

import contextlib
from functools import partial

import click

from assistant.cli.render import tables
from assistant.cli.render.terminal import show_json
from assistant.config import file
from assistant.errors import AssistantError
from assistant.paths import Paths, locate
from assistant.runtime.control import client


@click.command()
@click.option(
    "--turns",
    type=click.IntRange(1, 100),
    default=6,
    show_default=True,
    help="How many commands, and how many questions.",
)
@click.option(
    "--idle",
    type=click.IntRange(1, 120),
    default=10,
    show_default=True,
    help="The seconds for each measurement of idle CPU.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def bench(turns: int, idle: int, as_json: bool) -> None:
    """Measure speed and memory on this machine, and say which profile and threads suit it.

    A synthetic voice talks to the real engines in a simulated room, which takes a few minutes. It
    uses no microphone or speaker, and none of your data. Keep the machine otherwise idle.
    """
    from assistant.diagnostics.benchmark import measure

    paths = locate()
    config = file.load(paths.config)
    _mind_the_daemon(paths)
    report = measure(config, paths, turns, idle, partial(click.echo, err=True))
    (show_json if as_json else tables.show_bench)(report)


def _mind_the_daemon(paths: Paths) -> None:
    import psutil

    with contextlib.suppress(client.NotRunning):
        if (
            client.ask(paths.socket, "status")["memory_mb"] * 1.2e6
            > psutil.virtual_memory().available
        ):
            raise AssistantError("there is no memory for a second assistant; stop the running one")
        click.echo("The running assistant will slow this down if it is spoken to.", err=True)
