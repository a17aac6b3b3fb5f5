"""What the button does, from a shell, and `status` and `say`."""

import click

from assistant.cli.render.reports import show_status
from assistant.cli.render.terminal import show, show_json
from assistant.paths import locate
from assistant.runtime.control import client
from assistant.runtime.devices import mute as saved_mute

SAY_TIMEOUT_S = 600
MUTE_TIMEOUT_S = 180
"""It outwaits a daemon that is still loading its models."""


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def status(as_json: bool) -> None:
    """Show what it is doing. With no daemon, it exits with 1."""
    report = client.ask(locate().socket, "status")
    if as_json:
        show_json(report)
        return
    show_status(report)
    if report.get("ready") is False:
        show("Listening", "no: the models are not loaded, so it can only ring")
    for missed in report.get("missed", ()):
        show("Missed", f"{missed['text']} ({missed['cause']})")


@click.command()
def talk() -> None:
    """Listen now, as the button does. It cuts a reply short, but never overrides mute."""
    client.ask(locate().socket, "talk")


@click.command()
def stop() -> None:
    """Silence a reply or a ringing timer. The daemon keeps running."""
    client.ask(locate().socket, "stop")


@click.command()
def mute() -> None:
    """Close the microphone, until `unmute`. It lasts through restarts."""
    _set_muted(True)


@click.command()
def unmute() -> None:
    """Open the microphone again, unless the mute switch is on."""
    _set_muted(False)


def _set_muted(muted: bool) -> None:
    paths, word = locate(), "muted" if muted else "unmuted"
    try:
        client.ask(paths.socket, "mute" if muted else "unmute", MUTE_TIMEOUT_S)
    except client.NotRunning:
        saved_mute.save(paths, muted)
        click.echo(f"The assistant is not running. It will start {word}.")


@click.command()
@click.argument("text", nargs=-1, required=True)
def say(text: tuple[str, ...]) -> None:
    """Speak some text: through the daemon if it runs, and else straight to the speaker."""
    paths, words = locate(), " ".join(text)
    try:
        client.ask(paths.socket, "say", SAY_TIMEOUT_S, text=words, wait=True)
    except client.NotRunning:
        from assistant.config import file
        from assistant.standalone.speaking import speak_alone

        speak_alone(file.load(paths.config), paths, words)
