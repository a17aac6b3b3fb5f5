"""`assistant doctor` and `devices`."""

import contextlib
from collections import Counter
from dataclasses import asdict

import click

from assistant.boards import find_board
from assistant.cli.render.terminal import say, show, show_json
from assistant.config import file
from assistant.diagnostics.doctor import examine
from assistant.diagnostics.doctor.check import Patient
from assistant.diagnostics.doctor.sound import cards_without_daemon
from assistant.errors import DeviceError
from assistant.paths import locate
from assistant.ports import Card
from assistant.runtime.control import client
from assistant.runtime.devices.cards import pick_microphone, pick_speaker

_COLOURS = {"ok": "green", "warn": "yellow", "fail": "red"}
_INDENT = 20


@click.command()
@click.option("--silent", is_flag=True, help="Leave out the echo test, which speaks.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a check.")
@click.pass_context
def doctor(context: click.Context, silent: bool, as_json: bool) -> None:
    """Check everything, and say how to fix what is wrong. It exits with 1 if a check fails.

    If the assistant is running, it speaks a sentence and listens to it, so stay quiet.
    """
    counts: Counter[str] = Counter()
    for name, finding in examine(Patient(locate(), silent)):
        counts[finding.verdict] += 1
        if as_json:
            show_json({"check": name, **asdict(finding)})
            continue
        verdict = click.style(f"{finding.verdict:6}", fg=_COLOURS.get(finding.verdict))
        show(verdict + name, finding.detail, _INDENT)
        if finding.fix:
            show(click.style("fix: ".rjust(_INDENT), bold=True), finding.fix, _INDENT)
    if not as_json:
        click.echo()
        say(", ".join(f"{counts[v]} {v}" for v in ("ok", "warn", "fail", "skip") if counts[v]))
    context.exit(int(counts["fail"] > 0))


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a card.")
def devices(as_json: bool) -> None:
    """List microphones and speakers, and mark those that the config picks.

    While the assistant runs, this is the list that it saw when it last opened its devices.
    """
    paths = locate()
    config = file.load(paths.config)
    try:
        cards = [Card(**card) for card in client.ask(paths.socket, "status")["cards"]]
    except client.NotRunning:
        cards = cards_without_daemon(config, paths)
    picked: dict[str, Card] = {}
    with contextlib.suppress(DeviceError):
        picked["microphone"] = pick_microphone(config, cards).microphone
    with contextlib.suppress(DeviceError):
        picked["speaker"] = pick_speaker(config, cards)
    if cards and not as_json:
        click.secho(" In Out  Name", bold=True)
    for card in cards:
        board, uses = find_board(card.name), [use for use in picked if picked[use] == card]
        if as_json:
            show_json({**asdict(card), "board": board and board.name, "used_as": uses})
            continue
        notes = [*(f"the {use}" for use in uses), *([f"profile: {board.name}"] if board else [])]
        name = card.name + f" ({', '.join(notes)})" * bool(notes)
        show(f"{card.inputs:3} {card.outputs:3}", name, 9)
    if not as_json:
        if missing := [use for use in ("microphone", "speaker") if use not in picked]:
            say(f"No {' or '.join(missing)} fits the config. A busy card is not listed.")
        say("To choose, set audio.input or audio.output to a part of a name.")
