"""Draws one turn's trace: what was said and done, and when each part ran."""

import json
import time
from collections.abc import Iterator, Mapping
from typing import Any

import click

from assistant.cli.render.terminal import say, show
from assistant.diagnostics.turn_times import STAGES, stages

BAR = 46
TAIL_S = 0.3
"""How much is drawn of the speech and the playing, which would dwarf the wait between them."""
SPANS = (
    ("speech", "speech_start_at", "speech_end_at"),
    ("end of turn", "speech_end_at", "vad_final_at"),
    ("recognition", "asr_start_at", "asr_done_at"),
    ("first token", "reply_start_at", "llm_first_token_at"),
    ("first words", "llm_first_token_at", "first_words_at"),
    ("tool", "tool_start_at", "tool_end_at"),
    ("synthesis", "first_words_at", "tts_first_audio_at"),
    ("playing", "playback_start_at", "completed_at"),
)
HIDDEN = "(not kept; see privacy.transcripts)"

Trace = Mapping[str, Any]


def draw(trace: Trace) -> None:
    when = time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(trace["started_at"]))
    say(f"Turn {trace['trace_id']}, {when}: {trace['outcome']}")
    zero = trace["speech_end_at"] or trace["started_at"]
    for label, text in _words(trace, zero):
        show(f"  {label}", text, 14)
    for line in _bars(trace, zero):
        click.echo(line)
    if wait := describe_wait(trace):
        show("  Wait", wait, 14)
    if began := trace["playback_start_at"]:
        played = f"{trace['completed_at'] - began:.2f} s to play"
        show("  Voice", f"{trace['synthesis_s']:.2f} s to synthesise, {played}", 14)


def describe_wait(trace: Trace) -> str | None:
    if not (times := stages(trace)):
        return None
    names = {"llm": "tool" if trace["tool_start_at"] else "llm"}
    parts = " + ".join(f"{names.get(stage, stage)} {times[stage]:.0f}" for stage in STAGES)
    return f"{times['turn']:.0f} ms = {parts}"


def _words(trace: Trace, zero: float) -> Iterator[tuple[str, str]]:
    def timed(event: Trace, text: str) -> str:
        return f"{text} ({1000 * (event['at'] - zero):+.0f} ms)"

    for event in trace["events"]:
        if event["kind"] == "partial":
            words = "..." if event["text"] is None else event["text"]
            yield f"Partial {event['revision']}", timed(event, words)
    if trace["speech_end_at"]:
        yield "Heard", HIDDEN if trace["heard"] is None else trace["heard"]
    if request := trace["llm_request"]:
        earlier = f"(earlier turns: {request['history_turns']})"
        yield "To the LLM", f"{request['text'] or '...'} {earlier}"
    if trace["tool"]:
        given = trace["arguments"] and json.dumps(trace["arguments"], ensure_ascii=False)
        yield "Tool", f"{trace['tool']} {given or ''}"
    if trace["tool_output"]:
        yield "Tool output", trace["tool_output"]
    if trace["reply"]:
        yield "Said", trace["reply"]
    for event in trace["events"]:
        if event["kind"] not in ("partial", "state"):
            what = ": ".join(filter(None, [event["kind"].replace("_", " "), event.get("text")]))
            yield "Event", timed(event, what)
    if trace["interrupted_at"]:
        yield "Event", timed({"at": trace["interrupted_at"]}, "cut short")


def _bars(trace: Trace, zero: float) -> Iterator[str]:
    spans = [
        (name, trace[a] - zero, trace[b] - zero) for name, a, b in SPANS if trace[a] and trace[b]
    ]
    if not spans:
        return
    first = min([0, *(start for name, start, _ in spans if name != "speech")]) - TAIL_S
    last = max(start if name == "playing" else end for name, start, end in spans) + TAIL_S
    origin = "the end of speech" if trace["speech_end_at"] else "its start"
    yield f"{'':14}{'from':>7} {'to':>7}   ms after {origin}"
    for name, start, end in spans:
        left, right = (round(BAR * (at - first) / (last - first)) for at in (start, end))
        cells = ["#" if left <= cell < max(right, left + 1) else " " for cell in range(BAR)]
        bar = ("<" if left < 0 else " ") + "".join(cells) + ">" * (right > BAR)
        yield f"  {name:12}{1000 * start:7.0f} {1000 * end:7.0f}  {bar}".rstrip()
