"""`assistant monitor`: what the running daemon hears, and what it makes of it."""

import contextlib
import time
from collections import deque
from collections.abc import Iterator, Sequence
from typing import Any

import click
from rich.console import Console
from rich.live import Live
from rich.text import Text

from assistant.cli.render.terminal import WIDTH, show, show_json, wrapped
from assistant.config import file
from assistant.config.schema import Config
from assistant.errors import AssistantError
from assistant.paths import locate
from assistant.runtime.control import client

REDRAW_S = 0.1
PEAK_ROWS = 64
"""About 2 s: long enough to read the score of a wake word."""
METER = 36
QUIETEST_DB = -90
HIDDEN = "(hidden by privacy.transcripts; `assistant monitor --words` shows it)"

Row = dict[str, Any]


@click.command()
@click.option("--words", is_flag=True, help="Show the words whatever `privacy.transcripts` is.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each 32 ms.")
def monitor(words: bool, as_json: bool) -> None:
    """Watch the level, the VAD and wake scores, the state and the partial transcript.

    It opens no microphone that is closed, and stores nothing. Into a pipe, it prints a line a
    second and one for each change. Ctrl-C ends it.
    """
    paths, console = locate(), Console()
    config = file.load(paths.config)
    with contextlib.closing(client.watch(paths.socket, "monitor", words=words)) as rows:
        try:
            if as_json:
                for row in rows:
                    show_json(row)
            elif console.is_terminal and not console.is_dumb_terminal:
                _draw_live(rows, config, console)
            else:
                _print_lines(rows)
        except KeyboardInterrupt:
            return
    raise AssistantError("the assistant has stopped; see `assistant logs`")


def _draw_live(rows: Iterator[Row], config: Config, console: Console) -> None:
    recent, drawn_at = deque([next(rows)], PEAK_ROWS), 0.0
    with Live(console=console, auto_refresh=False) as live:
        for row in rows:
            recent.append(row)
            if time.monotonic() >= drawn_at + REDRAW_S:
                live.update(panel(recent, config), refresh=True)
                drawn_at = time.monotonic()


def _print_lines(rows: Iterator[Row]) -> None:
    since: list[Row] = []
    shown, shown_at = None, 0.0
    for row in rows:
        since.append(row)
        if (now := (_state(row), row["partial"])) != shown or time.monotonic() >= shown_at + 1:
            scores = [
                f"{name} {peak:g}"
                for name in ("level", "speech", "wake")
                if (peak := _peak(since, name)) is not None
            ]
            show(time.strftime("%H:%M:%S"), ", ".join(filter(None, [now[0], *scores, now[1]])), 9)
            since, shown, shown_at = [], now, time.monotonic()


def panel(recent: Sequence[Row], config: Config) -> Text:
    """Built of `Text`, in which no heard word can be markup."""
    row = recent[-1]
    lines = [Text.assemble(f"{'State':8}", (_state(row), "bold"))]
    if row["level"] is None:
        lines.append(Text(f"{'Level':8}the microphone is closed"))
    else:
        lines += [
            _meter("Level", recent, "level", config.vad.level_threshold_db),
            _meter("Speech", recent, "speech", config.vad.threshold),
            _meter("Wake", recent, "wake", config.wake.threshold),
            Text(f"{'Noise':8}{row['floor']:.0f} dBFS"),
        ]
    words = wrapped(HIDDEN if row["partial"] is None else row["partial"], WIDTH - 8)
    lines += [Text(f"{'' if index else 'Words':8}{line}") for index, line in enumerate(words)]
    lines.append(Text("| is the threshold; the peak is of the last 2 s. Ctrl-C ends this.", "dim"))
    return Text("\n").join(lines)


def _state(row: Row) -> str:
    return f"{row['state']}{' (muted)' * row['muted']}"


def _peak(rows: Sequence[Row], key: str) -> float | None:
    return max((row[key] for row in rows if row[key] is not None), default=None)


def _meter(label: str, recent: Sequence[Row], key: str, threshold: float) -> Text:
    low, high, form = (QUIETEST_DB, 0, "4.0f") if key == "level" else (0, 1, "4.2f")
    value = recent[-1][key]
    filled, mark = (round(METER * (at - low) / (high - low)) for at in (value, threshold))
    cells = "".join("|" if n == mark else "#" if n < filled else "." for n in range(METER + 1))
    figures = f" {value:{form}}  peak {_peak(recent, key):{form}}  needs {threshold:{form}}"
    return Text.assemble(f"{label:8}", (cells, "green" if value >= threshold else "dim"), figures)
