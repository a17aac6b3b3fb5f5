"""Percentiles of each stage's time over many turns, against the budget."""

import math
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from assistant.config.records import BudgetSettings
from assistant.diagnostics.turn_times import stages

PERCENTILES = (50, 90, 95, 99)
ROWS = ("vad", "asr", "llm", "tool", "tts", "buffer", "turn")
ADVICE = {
    "vad": "lower vad.tail_silence_ms, or let `assistant tune` fit it",
    "asr": "try a smaller asr.model, or the thread counts from `assistant bench`",
    "llm": "try a smaller llm.model, a shorter llm.prompt or fewer llm.history_turns",
    "tool": "find the slow tool with `assistant trace`",
    "tts": "try the thread counts from `assistant bench`, or a smaller voice as tts.model",
    "buffer": "name the card itself as audio.output, so that no sound server is in between",
}

Trace = Mapping[str, Any]
Summary = dict[str, dict[str, int]]
"""For each stage: `turns`, `budget`, and `p50` to `p99` in milliseconds."""

GROUPINGS: dict[str, Callable[[Trace], str]] = {
    "day": lambda trace: time.strftime("%Y-%m-%d", time.localtime(trace["started_at"])),
    "language": lambda trace: trace["language"],
    "device": lambda trace: trace["device"] or "none",
    "tool": lambda trace: "with a tool" if trace["tool"] else "without",
}


def percentile(values: Iterable[float], share: float) -> float:
    """By nearest rank, so that it is always a value that was measured."""
    ordered = sorted(values)
    return ordered[max(1, math.ceil(len(ordered) * share / 100)) - 1]


def summarise(traces: Iterable[Trace], budget: BudgetSettings) -> Summary:
    """A tool takes the language model's place in a turn, and its budget, but has its own row."""
    times: defaultdict[str, list[float]] = defaultdict(list)
    for trace in traces:
        for stage, value in (stages(trace) or {}).items():
            times["tool" if stage == "llm" and trace["tool_start_at"] else stage].append(value)
    return {
        stage: {
            "turns": len(times[stage]),
            "budget": getattr(budget, f"{'llm' if stage == 'tool' else stage}_ms"),
            **{f"p{share}": round(percentile(times[stage], share)) for share in PERCENTILES},
        }
        for stage in ROWS
        if stage in times
    }


def summarise_by(traces: Sequence[Trace], by: str, budget: BudgetSettings) -> dict[str, Summary]:
    groups: defaultdict[str, list[Trace]] = defaultdict(list)
    for trace in filter(stages, traces):
        groups[GROUPINGS[by](trace)].append(trace)
    return {name: summarise(groups[name], budget) for name in sorted(groups)}


def stage_to_work_on(summary: Summary) -> str | None:
    """The one whose P95 is furthest over its budget, or, if only the turn is over, nearest."""
    over = {stage: row["p95"] - row["budget"] for stage, row in summary.items()}
    if max(over.values(), default=0) <= 0:
        return None
    return max((stage for stage in over if stage != "turn"), key=over.__getitem__)
