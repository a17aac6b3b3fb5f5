"""Tables of stage times, for `stats` and `bench`."""

from collections.abc import Mapping
from typing import Any

import click
from rich.cells import set_cell_size

from assistant.cli.render.terminal import say, show
from assistant.diagnostics.budget import ADVICE, PERCENTILES, Summary, stage_to_work_on
from assistant.languages.speakable import printable

NAME_WIDTH = 26
_COLUMNS = ("turns", *(f"p{share}" for share in PERCENTILES), "budget")


def show_times(heading: str, rows: Mapping[str, Mapping[str, int]]) -> None:
    click.secho(_name(heading) + "".join(f"{c.capitalize():>8}" for c in _COLUMNS), bold=True)
    for name, row in rows.items():
        over = click.style("  over", fg="red") if row["p95"] > row["budget"] else ""
        click.echo(_name(f"  {name}") + "".join(f"{row[c]:8}" for c in _COLUMNS) + over)
    click.echo()


def show_verdict(summary: Summary) -> None:
    if stage := stage_to_work_on(summary):
        row = summary[stage]
        say(f"Work on {stage} (P95 {row['p95']} ms, budget {row['budget']}): {ADVICE[stage]}.")
    else:
        say("Every stage is within its budget at P95.")


def _name(text: str) -> str:
    return set_cell_size(printable(text), NAME_WIDTH)


def show_bench(report: dict[str, Any]) -> None:
    click.echo()
    for kind, summary in report["stages"].items():
        show_times(f"{kind.capitalize()}, in ms", summary)
    idle, advice = report["idle_cpu_percent"], report["advice"]
    show("Machine", f"{report['cores']} cores, {report['total_memory_mb']:,} MB")
    show("Loading", f"{report['load_s']} s for the {report['profile']} profile's engines")
    show("Idle CPU", f"{idle['quiet']}% of one core in quiet, {idle['talk']}% while people talk")
    show("Memory", f"{report['peak_memory_mb']:,} MB at its peak")
    if dropped := report["dropped_audio_blocks"]:
        show("Dropped", f"{dropped} blocks of audio")
    for slot, times in report["threads_ms"].items():
        show(f"{slot} threads", ", ".join(f"{count}: {ms} ms" for count, ms in times.items()))
    click.echo()
    say(f"The {advice['profile']} profile suits this machine: {advice['why']}. To take the advice:")
    click.echo(f"  assistant config set profile {advice['profile']}")
    for slot, count in advice["threads"].items():
        click.echo(f"  assistant config set {slot}.threads {count}")
