"""Draws what `monitor` watches: as a live panel, or as lines for a pipe."""

import time
from collections import deque
from collections.abc import Iterator, Sequence
from typing import Any

from rich.console import Console
from rich.live import Live
from rich.text import Text

from assistant.cli.render.terminal import WIDTH, show, wrapped
from assistant.config.schema import Config

REDRAW_S = 0.1
PEAK_ROWS = 64
"""About 2 s: long enough to read the score of a wake word."""
METER = 36
QUIETEST_DB = -90
HIDDEN = "(hidden by privacy.transcripts; `assistant monitor --words` shows it)"

Row = dict[str, Any]


def draw(rows: Iterator[Row], config: Config) -> None:
    if not (console := Console()).is_terminal or console.is_dumb_terminal:
        return _print_lines(rows)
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
