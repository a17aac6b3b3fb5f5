"""Checks of how conversations go, from the settings and the recent traces."""

import statistics

from assistant.conversation.endpointing import WAITS
from assistant.diagnostics.budget import percentile
from assistant.diagnostics.doctor.check import Finding, Patient, Unchecked
from assistant.languages import load_language
from assistant.nodes.clock import SystemClock
from assistant.runtime.build.dialogue import custom_tools
from assistant.runtime.records import archive
from assistant.store import Store
from assistant.tools.kit import Kit

LEAST_TURNS = 5
"""Fewer show no habit."""
TAIL_MS = range(400, 1501)
LONG_REPLY_S = 15
"""A story may be longer, so this is held against the median."""
CUT_OFF_S = 1
"""Speech this soon after a turn was ended was most likely the rest of the request."""
OFTEN = 0.2


def endpointing(patient: Patient) -> Finding:
    vad, turns = patient.config.vad, patient.turns
    tune = "run `assistant tune`"
    if vad.tail_silence_ms not in TAIL_MS:
        effect = "cuts people off" if vad.tail_silence_ms < TAIL_MS.start else "makes it slow"
        detail = f"a vad.tail_silence_ms of {vad.tail_silence_ms} {effect}"
        return Finding("warn", detail, f"{tune}, unless that is the pace you want")
    ended = [turn for turn in turns if turn["speech_end_at"] and turn["vad_final_at"]]
    if len(turns) >= LEAST_TURNS:
        if (endless := sum(turn["outcome"] == "too_long" for turn in turns)) > OFTEN * len(turns):
            detail = f"{endless} of the last {len(turns)} turns never ended"
            return Finding("warn", detail, f"{tune} with the usual noise in the room")
        cut = sum(0 <= (t["interrupted_at"] or 0) - t["vad_final_at"] < CUT_OFF_S for t in ended)
        if cut > OFTEN * len(turns):
            detail = f"you were still speaking in {cut} of the last {len(turns)} turns"
            return Finding("warn", detail, f"raise vad.tail_silence_ms, or {tune}")
    least, most = (round(vad.tail_silence_ms * pick(WAITS.values())) for pick in (min, max))
    detail = f"a pause of {least} to {most} ms ends a turn"
    if ended:
        usual = statistics.median(turn["vad_final_at"] - turn["speech_end_at"] for turn in ended)
        detail += f"; lately {1000 * usual:.0f} ms"
    return Finding("ok", detail)


def reply_length(patient: Patient) -> Finding:
    replies = [turn for turn in patient.turns if turn["llm_request"] and turn["playback_start_at"]]
    if len(replies) < LEAST_TURNS:
        raise Unchecked(
            f"it needs {LEAST_TURNS} answers by the language model, and has {len(replies)}"
        )
    seconds = [turn["completed_at"] - turn["playback_start_at"] for turn in replies]
    usual = percentile(seconds, 50)
    detail = f"the model's replies last {usual:.0f} s at P50, and {max(seconds):.0f} s at most"
    if usual > LONG_REPLY_S:
        return Finding(
            "warn", detail, "ask for one short sentence in llm.prompt, or raise tts.speed"
        )
    return Finding("ok", detail)


def tracing(patient: Patient) -> Finding:
    paths, privacy = patient.paths, patient.config.privacy
    count = len(archive.traces(paths))
    if paths.database.exists():
        Store(paths.database).save_setting("checked_at", str(SystemClock().now()))
    if damaged := archive.damaged_databases(paths):
        detail = f"a damaged database was set aside as {damaged[-1]}"
        return Finding("warn", detail, "check your alarms and lists, then move or delete that file")
    words = {"off": "no words", "redacted": "redacted words", "full": "every word"}
    kept = f"kept for {privacy.keep_days} days, with {words[privacy.transcripts]}"
    return Finding("ok", f"turns traced: {count}; {kept}")


def fallback(patient: Patient) -> Finding:
    config, paths = patient.config, patient.paths
    kit = Kit(load_language(config.language), Store(paths.database), None, SystemClock())
    tools, last_resort = custom_tools(config, paths, kit)
    then = f"calls {last_resort.name}" if last_resort else "says what it can do"
    detail = f"after {config.dialogue.max_misunderstandings} misunderstandings, it {then}"
    return Finding("ok", detail + f"; custom tools that load: {len(tools)}" * bool(tools))
