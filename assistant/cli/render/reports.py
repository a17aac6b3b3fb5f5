"""Shows people what `status`, `logs`, `tune` and `wake train` print as JSON for programs."""

import time
from collections.abc import Iterable, Mapping
from typing import Any

import click

from assistant.cli.render.terminal import say, show

_COLOURS = {"warning": "yellow", "error": "red", "critical": "red"}

Report = Mapping[str, Any]


def show_status(status: Report) -> None:
    hours, minutes = divmod(status["uptime_s"] // 60, 60)
    show("State", f"{status['state']}, up for {hours} h {minutes} min")
    by = " by the switch" if status["muted_by_switch"] else ""
    show("Muted", f"yes{by}" if status["muted"] else "no")
    show("Wake word", f"{status['wake_word'] or 'off'} (language: {status['language']})")
    closed = "" if status["microphone_open"] else " (closed)"
    show("Microphone", f"{status['microphone'] or 'none yet'}{closed}")
    show("Speaker", status["speaker"] or "none yet")
    delay = f", delay {status['echo_delay_ms']} ms" if status["echo_delay_ms"] else ""
    show("Echo", status["echo"] + delay + (f", on {status['board']}" if status["board"] else ""))
    show("GPIO", status["gpio"])
    show("Models", ", ".join(status["models"].values()))
    show("Memory", f"{status['memory_mb']} MB")
    if status.get("clock_trusted") is False:
        show("Clock", "may be wrong; see `assistant doctor`")
    for link in status.get("links", ()):
        fault = f" (last fault: {link['fault']})" if link["fault"] else ""
        show("Link", f"{link['name']} at {link['url']}{fault}")
    for cause in status["faults"].values():
        show("Fault", cause)
    if damage := status.get("database_damage"):
        show("Database", damage)
    if error := status["last_error"]:
        when = time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(error["at"]))
        show("Last error", f"{when} {error['message']}")
    else:
        show("Last error", "none")


def show_log(entries: Iterable[Report]) -> None:
    shown_day = None
    for entry in entries:
        day, clock = time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(entry["at"])).split()
        if day != shown_day:
            click.secho(shown_day := day, bold=True)
        turn = f"[{entry['trace_id']}] " if entry["trace_id"] else ""
        level = "" if entry["level"] == "info" else f"{entry['level']}: "
        show(
            click.style(clock, fg=_COLOURS.get(entry["level"])), turn + level + entry["message"], 9
        )


def show_tuning(report: Report, echo_heard: bool) -> None:
    click.echo()
    noise = report["noise"]
    show("Noise", f"{noise['level_db']:.0f} dBFS, scoring {noise['speech_score']:.2f} as speech", 8)
    echo = "{level_db:.0f} dBFS, of which {removed_db:.0f} dB is filtered".format(**report["echo"])
    unheard = "none heard: the board cancels it, or the speaker is silent"
    show("Echo", echo if echo_heard else unheard, 8)
    if speech := report["speech"]:
        pauses = speech["pauses_ms"]
        longest = f", the longest {max(pauses)} ms" if pauses else ""
        show("Voice", f"{speech['level_db']:.0f} dBFS; pauses: {len(pauses)}{longest}", 8)
    click.echo()
    for remark in report["remarks"]:
        say(remark)
    for proposal in report["proposals"]:
        click.secho("{key}: {now} -> {value}".format(**proposal), bold=True)
        show("", proposal["why"], 2)
    if not report["proposals"]:
        say("There is no setting to change.")


def show_wake_results(report: Report) -> None:
    say("On synthetic speech that it did not learn from, in noisy, echoing rooms:")
    show("Hits", f"{report['hit_rate']:.0%} of the times that the phrase was said", 14)
    if (own := report["own_hit_rate"]) is not None:
        show("Your voice", f"{own:.0%}, with the recordings that were held out", 14)
    show("Near misses", f"it woke at {report['near_miss_rate']:.0%} of similar phrases", 14)
    show(
        "False wakes",
        f"{report['false_wakes']} in {report['minutes']:g} minutes of talk and noise",
        14,
    )
    show("Saved", report["path"], 14)
