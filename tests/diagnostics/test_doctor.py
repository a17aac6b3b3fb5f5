"""`assistant doctor` and `devices`: each check passes when all is well, and only then."""

import os
import shutil
from dataclasses import replace
from types import SimpleNamespace

import psutil
import pytest

from assistant.diagnostics import doctor
from assistant.diagnostics.doctor.check import Patient
from assistant.nodes import ggml
from assistant.simulation.room import Acoustics
from tests.cli.turns import save, turn
from tests.sound_server import eventually
from tests.terminal import readable, rows, run


def examine(paths, *names):
    """The last of these checks' findings, as one line."""
    *_, (_, finding) = doctor.examine(Patient(paths), names)
    assert bool(finding.fix) == (finding.verdict in ("warn", "fail"))
    return f"{finding.verdict}: {finding.detail}; {finding.fix}"


@pytest.fixture
def program(short_home, monkeypatch):
    """Puts a stand-in on the path for a program that only a Pi, or systemd, has."""
    monkeypatch.setenv("PATH", f"{short_home}:{os.environ['PATH']}")

    def make(name, output):
        (short_home / name).write_text(f"#!/bin/sh\nprintf '{output}'\n")
        (short_home / name).chmod(0o700)

    return make


def test_a_healthy_assistant(console):
    _, terminal = console()
    result = terminal.run("doctor", "--json")
    found = {row["check"]: row for row in rows(result)}
    engines = ["portaudio", "openwakeword", "silero", "whisper.cpp", "rules", "llama.cpp", "piper"]
    assert (result.exit_code, list(found)) == (0, [*doctor.CHECKS, *engines])
    for name in (
        "config",
        "models",
        "daemon",
        "devices",
        "echo",
        "barge-in",
        "tracing",
        "fallback",
    ):
        assert found[name]["verdict"] == "ok", found[name]
    assert all(found[name]["detail"].startswith("uses ") for name in ("whisper.cpp", "llama.cpp"))


def test_a_broken_config_is_one_failure_with_its_fix(paths):
    paths.config.write_text("wake: {treshold: 0.4}")
    result = run(paths, "doctor")
    text = readable(result)
    assert result.exit_code == 1
    assert "fail config" in text
    assert "wake.threshold" in text
    assert " 1 fail" in text


@pytest.mark.parametrize(
    ("config", "check", "expected"),
    [
        ("llm: {prompt: gone.txt}", "config", "fail: "),
        ("asr: {model: gone.bin}", "models", "fail: "),
        ("gpio: {button: 17}", "gpio", "fail: this machine has no Raspberry Pi header"),
        ("audio: {input: Nonesuch}", "devices", "fail: there is no microphone named 'Nonesuch'"),
        ("echo: {engine: 'off'}", "barge-in", "fail: with echo.engine off"),
        ("vad: {tail_silence_ms: 200}", "endpointing", "warn: a vad.tail_silence_ms of 200 cuts"),
        ("tools: {fallback: 'gone.py:help'}", "fallback", "fail: "),
        ("", "daemon", "warn: it is not running"),
        ("", "sandbox", "warn: outside the service"),
    ],
)
def test_a_setting_that_cannot_work(paths, monkeypatch, config, check, expected):
    monkeypatch.setattr("assistant.nodes.gpio.pins._HEADER_LABELS", ())  # even on a Pi
    paths.config.write_text(config)
    assert examine(paths, check).startswith(expected)


def test_missing_models(paths):
    assert "assistant models pull" in examine(replace(paths, models=paths.state), "models")


def test_a_database_that_every_user_can_read(paths):
    save(paths, [turn(1)])
    assert examine(paths, "permissions").startswith("ok")
    paths.database.chmod(0o664)
    assert "chmod o=" in examine(paths, "permissions")


def test_too_little_disk_or_memory(paths, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=10**6))
    monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(available=5 * 10**8))
    assert examine(paths, "disk").startswith("fail: 1 MB free")
    assert "profile small" in examine(paths, "memory")


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ("0x0", "ok: "),
        ("0x50005", "fail: the voltage is too low"),
        ("0x80008", "fail: the processor is being slowed"),
        ("0x50000", "warn: the voltage has been"),
        ("0x20000", "warn: the processor has been"),
    ],
)
def test_throttling(paths, program, flags, expected):
    program("vcgencmd", f"throttled={flags}")
    assert examine(paths, "throttling").startswith(expected)


def test_vector_instructions_that_the_build_leaves_unused(paths, monkeypatch):
    monkeypatch.setattr(ggml, "CPU_INFO", paths.state / "cpuinfo")
    ggml.CPU_INFO.write_text("flags: avx2 asimd")  # no build has both
    assert "but not this processor's" in examine(paths, "whisper.cpp")


def test_a_unit_that_was_opened_to_the_network(paths, program):
    program("systemctl", r"PrivateNetwork=no\nRestrictAddressFamilies=AF_UNIX\nLimitCORE=0\n")
    found = examine(replace(paths, service=True), "sandbox")
    assert found.startswith("fail: the unit lacks PrivateNetwork=yes;")


@pytest.mark.parametrize(
    ("check", "habit"),
    [
        ("endpointing", lambda t: {"outcome": "too_long"}),
        ("endpointing", lambda t: {"interrupted_at": t["vad_final_at"] + 0.4}),
        ("reply length", lambda t: {"completed_at": t["playback_start_at"] + 25}),
        ("barge-in", lambda t: {"events": [{"kind": "noise"}]}),
    ],
)
def test_bad_habits_show_in_the_traces(paths, check, habit):
    turns = [turn(number, llm_request={"text": None}) for number in range(6)]
    save(paths, turns)
    assert examine(paths, check).startswith("ok")
    save(paths, [one | habit(one) for one in turns])
    assert examine(paths, check).startswith("warn")


def test_a_speaker_that_the_microphone_cannot_hear(console, paths):
    _, terminal = console(Acoustics(echo_db=None))
    assert "the microphone did not hear it" in terminal.call(lambda: examine(paths, "echo"))


def test_a_board_that_is_wrongly_trusted_to_cancel_the_echo(console, paths):
    _, terminal = console(echo={"engine": "hardware"})
    found = terminal.call(lambda: examine(paths, "echo", "barge-in"))
    assert found.startswith("fail: it interrupted itself")
    assert "echo.engine" in found


def test_a_saved_setting_that_the_daemon_has_not_taken(console, paths):
    _, terminal = console()
    terminal.run("config", "set", "wake.word", "alexa")
    assert "older values of wake.word" in terminal.call(lambda: examine(paths, "config"))


def test_devices_through_the_daemon(console):
    _, terminal = console()
    (card,) = rows(terminal.run("devices", "--json"))
    assert (card["name"], card["used_as"]) == ("Simulated room", ["microphone", "speaker"])
    assert "(the microphone, the speaker)" in readable(terminal.run("devices"))


def test_devices_and_say_on_a_real_server_with_no_daemon(pulse):
    uses = {card["name"]: card["used_as"] for card in pulse.rows("devices")}
    assert uses["default"] == ["microphone", "speaker"]
    played = pulse.record()
    pulse.run("say", "Dinner is ready.")
    assert eventually(lambda: (abs(played()) > 0.02).sum() > 4000)
    assert pulse.captures_so_far == 1  # this test's own
