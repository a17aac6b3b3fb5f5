"""Checks of the microphone, the speaker, and the path between them."""

import contextlib

from assistant.config.schema import Config
from assistant.diagnostics import room_sound
from assistant.diagnostics.doctor.check import Finding, Patient, Unchecked, failure
from assistant.diagnostics.doctor.conversations import LEAST_TURNS
from assistant.diagnostics.room_settings import LOUD_DB
from assistant.paths import Paths
from assistant.ports import Card
from assistant.runtime.build import engines
from assistant.runtime.devices.cards import pick_microphone, pick_speaker

FALSE_PAUSES = 0.25
"""The share of replies that noise may pause."""
GLITCHES = 10
"""In an hour. Each overrun also makes the canceller find the echo again."""


def cards_without_daemon(config: Config, paths: Paths) -> list[Card]:
    with contextlib.closing(engines.build("audio", config, paths)) as audio:
        return list(audio.cards())


def devices(patient: Patient) -> Finding:
    if status := patient.status:
        for part in ("microphone", "speaker"):
            if cause := status["faults"].get(part):
                return failure(cause)
        microphone = status["microphone"] or "a microphone not yet opened"
        speaker = status["speaker"]
    else:
        cards = cards_without_daemon(patient.config, patient.paths)
        microphone = pick_microphone(patient.config, cards).microphone.name
        speaker = pick_speaker(patient.config, cards).name
    return Finding("ok", f"hears with {microphone}, speaks with {speaker}")


def glitches(patient: Patient) -> Finding:
    if not (status := patient.status):
        raise Unchecked("it needs the assistant running")
    over, under = status["overruns"], status["underruns"]
    detail = f"since it started, microphone overruns: {over}, speaker underruns: {under}"
    refused = status["realtime_audio"] is False
    detail += ", and the audio threads have no real-time priority" * refused
    if over + under <= GLITCHES * max(1, status["uptime_s"] / 3600):
        return Finding("ok", detail)
    if refused:
        return Finding("warn", detail, "run it as the service, or raise `ulimit -r` to 2 or more")
    return Finding("warn", detail, "stop other programs, or lower asr.threads and llm.threads")


def echo(patient: Patient) -> Finding:
    if patient.silent:
        raise Unchecked("--silent was given")
    if not (status := patient.status):
        raise Unchecked("it needs the assistant running")
    if status["muted"]:
        raise Unchecked("the microphone is muted")
    if status["faults"].keys() & {"microphone", "speaker"}:
        raise Unchecked("the devices have to be fixed first")
    if status["state"] not in ("idle", "error"):
        raise Unchecked("the assistant is in a conversation")
    patient.echo = test = room_sound.play_and_listen(patient.paths.socket)
    mode = f"cancellation: {status['echo']}"
    if not test.heard and status["echo"] == "hardware":
        return Finding("ok", "the board let no echo through; only you can tell if it was played")
    if not test.heard:
        fix = "unless you use headphones, check audio.output, and both volumes in `alsamixer`"
        return Finding("fail", "it played a sentence, and the microphone did not hear it", fix)
    detail = f"played, and heard {test.over_noise_db:.0f} dB over the noise; {mode}"
    if test.level_db > LOUD_DB:
        fix = "lower the volume, or the microphone's gain in `alsamixer`"
        return Finding("warn", f"{detail}; so loud an echo clips, and cannot be cancelled", fix)
    return Finding("ok", detail + f", {test.removed_db:.0f} dB" * (status["echo"] == "software"))


def barge_in(patient: Patient) -> Finding:
    config = patient.config
    if config.barge_in != "speech":
        by = "the wake word and the button" if config.barge_in == "wake_word" else "the button"
        return Finding("ok", f"as set, only {by} can interrupt")
    instead = "or run `assistant config set barge_in wake_word`"
    if config.echo.engine == "off":
        fix = f"set echo.engine to auto, {instead}"
        return Finding("fail", "with echo.engine off, its own voice interrupts it", fix)
    if patient.echo and patient.echo.interrupted:
        fix = f"lower the volume, move the speaker away from the microphone, {instead}"
        if patient.status and patient.status["echo"] == "hardware":
            fix = f"the board does not cancel this speaker: set echo.engine to software, {instead}"
        return Finding("fail", "it interrupted itself in the echo test", fix)
    replies = [turn for turn in patient.turns if turn["playback_start_at"]]
    paused = sum(any(event["kind"] == "noise" for event in turn["events"]) for turn in replies)
    detail = f"noise paused {paused} of the last {len(replies)} replies"
    if len(replies) >= LEAST_TURNS and paused > FALSE_PAUSES * len(replies):
        return Finding("warn", detail, f"run `assistant tune`, {instead}")
    if patient.echo:
        return Finding("ok", "speech interrupts it, and its own voice did not")
    if len(replies) < LEAST_TURNS:
        raise Unchecked("it needs the echo test, or some more turns")
    return Finding("ok", detail)
