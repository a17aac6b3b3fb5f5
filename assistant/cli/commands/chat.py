"""`assistant chat` and `assistant route`: requests as lines of text."""

import contextlib
import io
import json
import re
import sys
from collections.abc import Iterator, Mapping
from dataclasses import asdict
from typing import Any, TextIO

import click

from assistant.config import file
from assistant.errors import ConfigError
from assistant.languages.speakable import printable
from assistant.paths import locate
from assistant.understanding.plan import Plan

_MOST_KEPT = 2000
"""Of a line. It is well past the limit on a request, so a longer one is still refused as such."""
_NOT_UTF8 = re.compile("[\0\udc80-\udcff]")


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each line.")
def chat(as_json: bool) -> None:
    """Talk to it by keyboard, a request a line. Ctrl-D ends it.

    It needs no daemon or sound card. Timers and lists are the real ones, but only a running
    daemon rings. It leaves no trace; `assistant route --why` shows how a line is understood.
    """
    from assistant.standalone.chat import Chat, open_switches

    paths = locate()
    config = file.load(paths.config)
    with open_switches(config, paths) as outputs, _own_output() as output:
        session = Chat(config, paths, outputs)
        for line in _lines(prompt="> " if sys.stdin.isatty() and not as_json else ""):
            turn = session.say(line)
            click.echo(_json(asdict(turn)) if as_json else printable(turn.reply), output)


@click.command()
@click.argument("sentence", nargs=-1)
@click.option("--why", is_flag=True, help="Print the result of each step of understanding.")
def route(sentence: tuple[str, ...], why: bool) -> None:
    """Show which tool a SENTENCE, or each line read, would reach, as JSON. It acts on nothing.

    The tool is null where the language model would answer.
    """
    from assistant.standalone.chat import Chat

    paths = locate()
    with _own_output() as output:
        session = Chat(file.load(paths.config), paths)
        for line in [printable(" ".join(sentence))] if sentence else _lines():
            plan = session.route(line)
            for step, result in (*plan.why, ("decision", _decision(plan))) if why else ():
                click.echo(printable(f"{step:>14}  {result}"), output)
            click.echo(_json({"tool": plan.tool, "arguments": plan.arguments}), output)


def _decision(plan: Plan) -> str:
    if plan.for_model or not plan.tool:
        return "to the sources of answers" if plan.for_model else plan.step
    asks = {
        f"ask whether {plan.rival} is meant": plan.rival,
        "ask about unused words": plan.leftover,
        "ask for what is missing": plan.lacking,
        "confirm": plan.doubtful,
        "decline": plan.declined,
    }
    return next((what for what, applies in asks.items() if applies), "run")


@contextlib.contextmanager
def _own_output() -> Iterator[TextIO]:
    """Standard output, kept for replies: what a custom tool prints goes to standard error."""
    output = sys.stdout
    with contextlib.redirect_stdout(sys.stderr):
        yield output


def _lines(prompt: str = "") -> Iterator[str]:
    source = io.TextIOWrapper(sys.stdin.buffer, "utf-8-sig", "surrogateescape")
    number = 0
    while True:
        click.echo(prompt, nl=False, err=True)
        line = rest = source.readline(_MOST_KEPT)
        if not line:
            return
        number += 1
        if _NOT_UTF8.search(line):
            raise ConfigError(f"line {number} of the input is not UTF-8 text; save it as UTF-8")
        while rest and not rest.endswith("\n"):
            rest = source.readline(_MOST_KEPT)
        yield printable(line) if len(line) == _MOST_KEPT else " ".join(printable(line).split())


def _json(fields: Mapping[str, Any]) -> str:
    return printable(json.dumps(fields, ensure_ascii=False))
