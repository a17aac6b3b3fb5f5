"""`assistant trace`, `stats`, `logs` and `forget`. None needs the daemon to be running."""

import itertools
import sys
import time

import click

from assistant.cli.render import reports, tables, waterfall
from assistant.cli.render.terminal import say, show_json
from assistant.config import file
from assistant.diagnostics import budget
from assistant.errors import AssistantError
from assistant.paths import locate
from assistant.runtime.control import client
from assistant.runtime.records import archive

PUBLIC_FIELDS = (
    *("trace_id", "heard", "reply", "tool", "arguments", "source", "outcome", "why"),
    *("speech_start_at", "speech_end_at", "vad_final_at", "asr_final_at", "llm_first_token_at"),
    *("tts_first_audio_at", "playback_start_at", "interrupted_at", "completed_at"),
)
LEVELS = ("info", "warning", "error", "critical")
_RECORDS = {
    "people": ["people"],
    "messages": ["message"],
    "routines": ["routine"],
    "done": ["done", "ending"],
}
"""The kinds of record that each option of `forget` erases."""
_COUNT = click.IntRange(1, 10**9)


@click.command()
@click.argument("trace_id", metavar="[ID]", required=False)
@click.option("--last", type=_COUNT, default=1, metavar="N", help="Show the last N turns.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a turn.")
@click.option("--full", is_flag=True, help="Print JSON with every field, and the turn's events.")
def trace(trace_id: str | None, last: int, as_json: bool, full: bool) -> None:
    """Show the last turn, or the one with that ID, as a waterfall.

    Its words are there only as far as `privacy.transcripts` allowed at the time.
    """
    turns = archive.traces(locate(), None if trace_id else last)
    if trace_id:
        turns = [turn for turn in turns if turn["trace_id"] == trace_id.strip("[] ").lower()]
        if not turns:
            raise AssistantError(f"there is no turn {trace_id}; see `assistant trace --last 10`")
    for index, turn in enumerate(turns):
        if as_json or full:
            show_json(turn if full else {key: turn.get(key) for key in PUBLIC_FIELDS})
        else:
            click.echo("\n" * bool(index), nl=False)
            waterfall.draw(turn)
    if not (turns or as_json or full):
        say("There are no turns yet.")


@click.command()
@click.option(
    "--days", type=click.IntRange(1, 3650), metavar="N", help="Count only the last N days."
)
@click.option(
    "--by", type=click.Choice(list(budget.GROUPINGS)), help="Show every stage for each of these."
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def stats(days: int | None, by: str | None, as_json: bool) -> None:
    """Compare each stage's time with its budget, and name the stage to work on.

    Times are in milliseconds. A stage is `over` when its P95 is. The `budget` keys set the budgets.
    """
    paths = locate()
    turns = archive.traces(paths, since=days and time.time() - days * 86_400)
    limits = file.load(paths.config).budget
    summary = budget.summarise(turns, limits)
    groups = {
        key: budget.summarise_by(turns, key, limits) for key in ([by] if by else budget.GROUPINGS)
    }
    try:
        status = client.ask(paths.socket, "status")
    except client.NotRunning:
        status = {}
    late = {key: status.get(key) for key in ("overruns", "underruns")}
    if as_json:
        work_on = budget.stage_to_work_on(summary)
        show_json({"stages": summary, "work_on": work_on, "by": groups, **late})
        return
    if summary:
        tables.show_times("All turns, in ms", summary)
        for key, summaries in groups.items():
            whole = {f"Whole turn, by {key}": {name: s["turn"] for name, s in summaries.items()}}
            for heading, rows in (summaries if by else whole).items():
                tables.show_times(heading, rows)
        tables.show_verdict(summary)
    else:
        say("No turn has been answered yet. `assistant bench` measures without any.")
    if late["overruns"] is not None:
        say(
            f"Since it started, the microphone overran {late['overruns']} times and the speaker"
            f" ran dry {late['underruns']} times."
        )


@click.command()
@click.option("-f", "--follow", is_flag=True, help="Go on showing new lines, until Ctrl-C.")
@click.option("--trace", "trace_id", metavar="ID", help="Show only that turn's lines.")
@click.option("--level", type=click.Choice(LEVELS[:3]), default="info", help="Hide what is milder.")
@click.option("-n", "--last", type=_COUNT, metavar="N", help="Show only the last N lines.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
def logs(follow: bool, trace_id: str | None, level: str, last: int | None, as_json: bool) -> None:
    """Show the log, under systemd or not. With -f it begins with the last 20 lines."""
    reader, levels = archive.LogReader(locate().state), LEVELS[LEVELS.index(level) :]

    def wanted(entry: archive.Entry) -> bool:
        in_turn = not trace_id or entry["trace_id"] == trace_id.strip("[] ").lower()
        return in_turn and entry["level"] in levels

    past = list(filter(wanted, reader.read()))[-(last or 20 * follow) :]
    entries = itertools.chain(past, filter(wanted, reader.follow()) if follow else ())
    if as_json:
        for entry in entries:
            show_json(entry)
    elif past or follow:
        reports.show_log(entries)
    else:
        say("The log has no such lines." if trace_id or level != "info" else "The log is empty.")


@click.command()
@click.option("-y", "--yes", is_flag=True, help="Do not ask first.")
@click.option("--notes", is_flag=True, help="Erase the notes too.")
@click.option("--people", is_flag=True, help="Erase the household's names too.")
@click.option("--messages", is_flag=True, help="Erase the messages too.")
@click.option("--routines", is_flag=True, help="Erase the routines too.")
@click.option("--done", is_flag=True, help="Erase the record of doses, chores and answers too.")
def forget(yes: bool, notes: bool = False, **named: bool) -> None:
    """Erase the traces, the event log and the log, overwriting them in their files.

    Timers, alarms, reminders, lists and the calendar stay. At a terminal, it asks first, and then
    about the notes, if there are any. Otherwise they are erased only with --notes. People,
    messages, routines and the record of what was done are erased only if they are named.
    """
    paths = locate()
    kept = archive.count_notes(paths)
    its_notes = f"{kept} note{'s' * (kept != 1)}"
    if not yes and sys.stdin.isatty():
        click.confirm("Erase every trace and the log?", abort=True)
        notes = click.confirm(f"Erase {its_notes} too?", default=notes) if kept else notes
    try:
        count = client.ask(paths.socket, "forget", 60)["traces"]
    except client.NotRunning:
        count = archive.erase(paths)
    say(f"Erased {count} trace{'s' * (count != 1)}, the event log and the log.")
    if notes:
        archive.erase_notes(paths)
        say(f"Erased {its_notes}.")
    elif kept:
        say(f"Kept {its_notes}; `assistant forget --notes` erases notes too.")
    for name in filter(named.get, _RECORDS):
        erased = sum(archive.erase_records(paths, kind) for kind in _RECORDS[name])
        say(f"Erased {erased} record{'s' * (erased != 1)} for --{name}.")
    archive.erase_drafts(paths)  # not by the daemon, which may not open another user's
    if paths.service:
        say(
            "The journal has its own copy of the log, with words in it only if privacy.transcripts"
            " allowed them. `sudo journalctl --rotate --vacuum-time=1s` empties the whole journal."
        )
