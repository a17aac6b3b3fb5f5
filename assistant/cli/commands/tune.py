"""`assistant tune` and `record`. Both hear through the daemon, with its light on."""

import base64
import sys
import wave
from dataclasses import asdict
from functools import partial
from pathlib import Path

import click

from assistant.cli.render.reports import show_tuning
from assistant.cli.render.terminal import say, show_json
from assistant.config import file
from assistant.conversation.settings import RATE
from assistant.diagnostics import room_settings, room_sound
from assistant.paths import locate
from assistant.runtime.control import client

MAX_RECORDING_S = 300


@click.command()
@click.option("--apply", is_flag=True, help="Save the proposed settings without asking.")
@click.option(
    "--seconds",
    type=click.IntRange(4, 60),
    default=15,
    show_default=True,
    help="How long you speak. It listens to the quiet room for a third of that.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object at the end.")
def tune(apply: bool, seconds: int, as_json: bool) -> None:
    """Measure the room's noise, the echo and your pauses, and propose settings.

    It needs the assistant running and unmuted, and you where you usually speak to it.
    """
    paths = locate()
    config, prompt = file.load(paths.config), partial(click.secho, err=True, bold=True)
    with room_sound.listening(paths.socket) as rows:
        prompt(f"1. Stay quiet for {seconds / 3:.0f} s, with the room's usual noise.")
        noise = room_sound.noise_in(room_sound.take(rows, seconds / 3))
    prompt("2. Stay quiet while it speaks.")
    echo = room_sound.play_and_listen(paths.socket)
    with room_sound.listening(paths.socket) as rows:
        prompt(f"3. Talk for {seconds} s at your own pace, without the wake word.")
        prompt("   Say what you would buy for a week, thinking as you go.", bold=False)
        speech = room_sound.speech_in(room_sound.take(rows, seconds), noise)
    proposals = room_settings.propose(config, noise, echo, speech)
    report = {
        "noise": asdict(noise),
        "echo": asdict(echo),
        "speech": speech and asdict(speech),
        "proposals": [asdict(one) for one in proposals],
        "remarks": list(room_settings.remarks(noise, echo, speech)),
    }
    if not as_json:
        show_tuning(report, echo.heard)
        if proposals and not apply and sys.stdin.isatty():
            apply = click.confirm("Apply these?")
    waiting = []
    if apply and proposals:
        for proposal in proposals:
            file.set_value(paths.config, proposal.key, str(proposal.value))
        waiting = client.ask(paths.socket, "reload")["needs_restart"]
    if as_json:
        show_json(report | {"applied": apply, "needs_restart": waiting})
    elif waiting:
        say(f"Saved. Needs a restart: {', '.join(waiting)}.")
    elif proposals:
        say("Applied." if apply else "Nothing was changed. `assistant config set` takes each one.")


@click.command()
@click.argument("out", metavar="FILE", type=click.Path(dir_okay=False, path_type=Path))
@click.option(
    "--seconds",
    type=click.IntRange(1, MAX_RECORDING_S),
    default=10,
    show_default=True,
    help="How long to record.",
)
def record(out: Path, seconds: int) -> None:
    """Save one recording from the microphone as a new WAV file, with any echo still in it.

    Nothing else writes the microphone's audio to disk. Ctrl-C or mute discards the recording.
    """
    try:
        out.touch(0o600, exist_ok=False)
    except OSError as error:
        raise click.BadParameter(
            f"{out}: {error.strerror}; name a new file", param_hint="FILE"
        ) from None
    try:
        with room_sound.listening(locate().socket, audio=True) as rows:
            click.echo(f"Recording for {seconds} s.", err=True)
            audio = b"".join(
                base64.b64decode(row["audio"]) for row in room_sound.take(rows, seconds)
            )
        with wave.open(str(out), "wb") as sound:
            sound.setparams((1, 2, RATE, 0, "NONE", ""))
            sound.writeframes(audio)
    except BaseException:
        out.unlink()
        raise
    say(f"Saved {out}.")
