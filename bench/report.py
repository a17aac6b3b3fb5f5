"""Trials, and the figures that are made of them."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from assistant.diagnostics.budget import percentile
from assistant.diagnostics.turn_times import stages

MARKS = {
    "VAD final": "vad_final_at",
    "ASR final": "asr_final_at",
    "first token": "llm_first_token_at",
    "first audio": "tts_first_audio_at",
    "playback start": "playback_start_at",
}


@dataclass
class Trial:
    said: str
    ms: float | None
    """Infinite if it never happened, and None if the scenario is not timed."""
    spoiled: list[str]
    turn: dict[str, Any] = field(default_factory=dict)
    parts: dict[str, float] = field(default_factory=dict)

    def check(self, fault: str, passed: object) -> bool:
        if not passed:
            self.spoiled.append(fault)
        return bool(passed)

    def __str__(self) -> str:
        heard, reply = self.turn.get("heard"), self.turn.get("reply")
        fault = f"  SPOILED: {', '.join(self.spoiled)}; heard {heard!r}, said {reply!r}"
        return f"{_ms(self.ms):>8}  {self.said}{fault * bool(self.spoiled)}"


def parts(turn: Mapping[str, Any], ended: float, wait: float) -> dict[str, float]:
    """The milliseconds up to each mark from the one before, which add up to `wait`.

    Work that was done ahead of an earlier mark, or not at all, counts for nothing.
    """
    if not turn.get("playback_start_at"):
        return {}
    found, at = {}, ended
    for name, key in MARKS.items():
        before, at = at, max(at, turn.get(key) or at)
        found[name] = 1000 * (at - before)
    return found | {"heard": 1000 * (ended + wait - at)}


def summarise(trials: list[Trial]) -> dict[str, Any]:
    times = [trial.ms for trial in trials if trial.ms is not None]
    return {
        "trials": len(trials),
        "p50_ms": percentile(times, 50) if times else None,
        "p95_ms": percentile(times, 95) if times else None,
        "spoiled": sum(bool(trial.spoiled) for trial in trials),
        "why": dict(Counter(why for trial in trials for why in trial.spoiled)),
    }


def show(results: Mapping[str, list[Trial]]) -> None:
    rows = {kind: summarise(trials) for kind, trials in results.items()}
    print(f"\n{'':20}{'Trials':>7}{'P50':>9}{'P95':>9}  Spoiled")
    for kind, row in rows.items():
        why = ", ".join(f"{count} {name}" for name, count in row["why"].items())
        figures = f"{row['trials']:7}{_ms(row['p50_ms']):>9}{_ms(row['p95_ms']):>9}"
        print(f"{kind:20}{figures}  {row['spoiled']}" + f" ({why})" * bool(why))
    for kind, row in rows.items():
        if base := rows.get(f"baseline {kind}"):
            p50, p95 = (row[key] / base[key] for key in ("p50_ms", "p95_ms"))
            print(f"\n{kind} over the baseline: {p50:.2f} at P50, {p95:.2f} at P95")
        median = next(trial for trial in results[kind] if trial.ms == row["p50_ms"])
        if median.parts:
            print(f"\nThe median of {kind}, {_ms(median.ms)} from the end of speech:")
            print("  to " + ", to ".join(f"{k} {_ms(ms)}" for k, ms in median.parts.items()))
            if work := stages(median.turn):
                print("  by its trace alone:", ", ".join(f"{k} {_ms(v)}" for k, v in work.items()))


def _ms(value: float | None) -> str:
    return "" if value is None else "never" if value == math.inf else f"{value:.0f} ms"
