"""Tables of stage times, for `stats` and `bench`."""

from collections.abc import Mapping

import click
from rich.cells import set_cell_size

from assistant.cli.render.terminal import say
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
