"""`assistant run`, `demo` and `replay`."""

import contextlib
import json
from pathlib import Path

import click

from assistant.config import file
from assistant.config.schema import Config
from assistant.errors import DeviceError
from assistant.paths import Paths, locate


@click.command()
@click.option("--or-demo", is_flag=True, help="With no microphone, run the demo instead.")
@click.pass_context
def run(context: click.Context, or_demo: bool) -> None:
    """Start the assistant in the foreground. Ctrl-C stops it.

    It waits for a microphone or speaker that is missing. If the models cannot load, it stays up
    to ring any alarms that are set.
    """
    paths = locate()
    if or_demo and not _has_microphone(file.load(paths.config), paths):
        click.echo("There is no microphone, so here is the demo.")
        context.invoke(demo)
        return
    from assistant.runtime.process import serve

    serve(paths)


def _has_microphone(config: Config, paths: Paths) -> bool:
    from assistant.diagnostics.doctor.sound import cards_without_daemon
    from assistant.runtime.control.server import only_daemon
    from assistant.runtime.devices.cards import pick_microphone

    # A daemon may hold the card, which would then not be listed.
    with only_daemon(paths.socket), contextlib.suppress(DeviceError):
        return bool(pick_microphone(config, cards_without_daemon(config, paths)))
    return False


@click.command()
@click.option(
    "--out",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    default="demo.wav",
    show_default=True,
    help="Where to save the recording.",
)
def demo(out: Path) -> None:
    """Hold a spoken conversation with the real models in a simulated room.

    It needs no microphone or speaker, and touches none of your timers or lists.
    """
    from assistant.cli.commands.demo_script import run_demo

    if not out.absolute().parent.is_dir():
        raise click.BadParameter(f"there is no folder {out.parent}", param_hint="--out")
    paths = locate()
    run_demo(file.load(paths.config), paths, out)


@click.command()
@click.argument("log", metavar="FILE", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a transition.")
def replay(log: Path, as_json: bool) -> None:
    """Step the machine through an event log, and print its transitions.

    With `privacy.record_events` on, the daemon writes events.jsonl beside its database.
    """
    from assistant.conversation.settings import RATE
    from assistant.languages.speakable import printable
    from assistant.runtime.records import eventlog
    from assistant.runtime.records.traces import describe

    for trace_id, now, move in eventlog.replay(log):
        row = {"at": round(now / RATE, 3), "trace_id": trace_id, **vars(move)}
        line = json.dumps(row) if as_json else f"{now / RATE:9.3f} [{trace_id}] {describe(move)}"
        click.echo(printable(line))
