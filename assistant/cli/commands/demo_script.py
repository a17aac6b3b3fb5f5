"""The demo's script."""

from pathlib import Path
from typing import Any

import click
import numpy as np
import soundfile

from assistant.cli.render.waterfall import describe_wait
from assistant.config.schema import Config
from assistant.conversation.settings import RATE
from assistant.diagnostics.rehearsal import Rehearsal, User, apart
from assistant.languages import load_language
from assistant.paths import Paths
from assistant.runtime.build import wiring
from assistant.runtime.process import favour_audio
from assistant.simulation.room import Room


def run_demo(config: Config, paths: Paths, out: Path) -> None:
    samples = load_language(config.language).data("conversation")["samples"]
    requests = [samples["questions"][0], samples["commands"][0], samples["declined"]]
    click.echo("Loading the models. The user is a second voice, in a room with echo.")
    with apart(config, paths) as (config, paths):
        engines, user = wiring.load_engines(config, paths), User(config, paths)
        for text in (*requests, samples["story"], samples["stop"]):
            user.speech(text)
        favour_audio()
        with Rehearsal(config, paths, engines, user, Room(record=True)) as rehearsal:
            for request in requests:
                _show(rehearsal.ask(request))
            if engines.llm and config.barge_in == "speech":
                _cut_in(rehearsal, samples["story"], samples["stop"])
    assert rehearsal.room.recording
    soundfile.write(out, np.concatenate(rehearsal.room.recording), RATE, format="WAV")
    click.echo(f"\nSaved {out}: the assistant on the left, the user on the right.")


def _cut_in(rehearsal: Rehearsal, story: str, stop: str) -> None:
    rehearsal.summon()
    rehearsal.say(story)
    rehearsal.until(lambda: rehearsal.phase == "speaking")
    rehearsal.wait(4)
    began = rehearsal.room.now
    rehearsal.say(stop)
    rehearsal.until(lambda: not rehearsal.daemon.stepper.state.reply)
    quiet_ms = 1000 * max(0, rehearsal.room.sounded_at - began)
    _show(rehearsal.traces(1)[-1])
    click.echo(f"\n      You: {stop}\n           (cutting in; quiet after {quiet_ms:.0f} ms)")


def _show(trace: dict[str, Any]) -> None:
    click.echo(f"\n      You: {trace['heard'] or '(not heard)'}")
    cut = "" if trace["outcome"] == "answered" else f" ({trace['outcome']})"
    click.echo(f"Assistant: {trace['reply'] or ''}{cut}")
    if wait := describe_wait(trace):
        click.secho(f"           {wait}", dim=True)
