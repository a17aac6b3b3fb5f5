"""The commands that work through the running daemon."""

import json
import subprocess
import sys
import wave

import numpy as np
import pytest
from click.shell_completion import ShellComplete
from rich.cells import cell_len

from assistant.cli.main import COMMANDS, main
from assistant.cli.render import meters
from assistant.config.schema import Config
from assistant.errors import AssistantError
from assistant.runtime.control import client
from tests.sound_server import eventually
from tests.terminal import readable, rows, run

QUESTION = "What is the capital of Japan?"


def watching(r, terminal, monkeypatch, *options):
    """`assistant monitor` through one turn, at whose end Ctrl-C is pressed."""
    watch, begun = client.watch, []

    def until_answered(*arguments, **keywords):
        for row in watch(*arguments, **keywords):
            yield row
            if row["state"] == "speaking":
                raise KeyboardInterrupt

    def speak():
        if r.daemon.watchers.open and not begun:
            begun.append(r.room.say(r.user.speech(f"Hey Jarvis. {QUESTION}")))

    monkeypatch.setattr(client, "watch", until_answered)
    return terminal.run("monitor", *options, meanwhile=speak)


def test_status(console):
    _, terminal = console()
    (status,) = rows(terminal.run("status", "--json"))
    assert (status["state"], status["muted"], status["echo"]) == ("idle", False, "software")
    assert status["memory_mb"] > 100
    text = readable(terminal.run("status"))
    for expected in ("State idle", "Muted no", "Microphone Simulated room", "Last error none"):
        assert expected in text
    assert all(model in text for model in status["models"].values())


def test_talk_stop_and_say(console):
    r, terminal = console()
    terminal.run("talk")
    assert r.phase == "listening"
    terminal.run("stop")
    assert r.phase == "idle"
    assert terminal.run("say", "Dinner", "is \x1b ready.").exit_code == 0
    assert r.phase == "idle"
    assert r.traces()[-1]["reply"] == "Dinner is ready."


@pytest.mark.parametrize("words", [["talk"], ["tune"], ["record", "new.wav"]], ids=" ".join)
def test_no_command_hears_through_mute(console, words, short_home, monkeypatch):
    monkeypatch.chdir(short_home)
    r, terminal = console()
    terminal.run("mute")
    opened = []
    result = terminal.run(*words, meanwhile=lambda: opened.append(r.room.microphone_open))
    assert (result.exit_code, any(opened)) == (1, False)
    assert "assistant unmute" in result.stderr
    assert not (short_home / "new.wav").exists()


@pytest.mark.parametrize("command", ["status", "talk", "stop", "monitor", "tune"])
def test_with_no_daemon_it_says_how_to_start_one(paths, command):
    result = run(paths, command)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert "assistant run" in result.stderr


def test_a_threshold_applies_at_once_and_other_keys_wait(console):
    r, terminal = console()
    assert (
        "Applied at once" in terminal.run("config", "set", "vad.level_threshold_db", "-10").stdout
    )
    assert r.ask("What time is it?")["outcome"] == "silence"
    terminal.run("config", "set", "vad.level_threshold_db", "null")
    terminal.run("config", "set", "privacy.transcripts", "off")
    trace = r.ask("What time is it?")
    assert (trace["outcome"], trace["heard"]) == ("answered", None)
    terminal.run("config", "set", "wake.threshold", "0.8")
    assert r.daemon.listener.waking.threshold == 0.8
    assert (
        "Needs a restart: wake.word" in terminal.run("config", "set", "wake.word", "alexa").stdout
    )
    assert terminal.ask("status")["wake_word"] == "hey_jarvis"


def test_a_broken_config_file_leaves_the_running_settings_alone(console, paths):
    r, terminal = console()
    before = r.daemon.config
    paths.config.write_text("wake: {threshold: 7}")
    with pytest.raises(AssistantError, match=r"wake\.threshold"):
        terminal.ask("reload")
    assert r.daemon.config == before


def test_record_saves_the_microphone_with_the_light_on_and_overwrites_nothing(console, short_home):
    r, terminal = console(wake={"engine": "off"})
    out, looks = short_home / "me.wav", set()

    def meanwhile():
        if r.room.microphone_open:
            looks.add(r.daemon.stepper.look)
        if r.daemon.watchers.recording and not r.room.user_speaking:
            r.room.say(r.user.speech(QUESTION))

    assert terminal.run("record", str(out), "--seconds", "2", meanwhile=meanwhile).exit_code == 0
    with wave.open(str(out)) as sound:
        audio = np.frombuffer(sound.readframes(10**6), "<i2") / 32768
    assert len(audio) == pytest.approx(32_000, abs=512)
    assert audio.std() == pytest.approx(0.05, rel=0.3)
    assert (looks, out.stat().st_mode & 0o077) == ({"recording"}, 0)
    terminal.call(lambda: eventually(lambda: not r.room.microphone_open))
    saved = out.read_bytes()
    assert terminal.run("record", str(out)).exit_code == 2
    assert out.read_bytes() == saved


def test_monitor_gives_scripts_every_frame_but_no_words_by_default(console, monkeypatch):
    frames = rows(watching(*console(privacy={}), monkeypatch, "--json"))
    assert {"idle", "listening", "speaking"} <= {frame["state"] for frame in frames}
    assert max(frame["wake"] for frame in frames) > 0.5
    assert max(frame["speech"] for frame in frames) > 0.9
    assert max(frame["level"] for frame in frames) > -30
    assert "Japan" not in json.dumps(frames)


def test_monitor_shows_the_words_when_asked(console, monkeypatch):
    text = readable(watching(*console(privacy={}), monkeypatch, "--words"))
    assert "listening" in text
    assert "capital of Japan?" in " ".join(text.split())


def test_the_monitors_panel_fits_and_obeys_no_heard_text():
    row = {
        "state": "listening",
        "muted": False,
        "level": -100,
        "floor": -100,
        "speech": 1,
        "wake": 0,
    }
    row["partial"] = "[bold]\x1b[2J\x9b\u202e" + "很长的一句话" * 20
    lines = meters.panel([row], Config()).plain.split("\n")
    assert all(line.isprintable() and cell_len(line) <= 80 for line in lines)
    assert "[bold]" in "".join(lines)


def completions(*words):
    *before, begun = words
    return [item.value for item in ShellComplete(main, {}, "", "").get_completions(before, begun)]


def test_completion():
    assert completions("mo") == ["monitor", "models"]
    assert completions("stats", "--by", "d") == ["day", "device"]
    assert completions("config", "set", "wake.th") == ["wake.threshold"]
    for name in (name for group in COMMANDS.values() for name in group):
        assert "--help" in completions(name, "--")


def test_status_and_the_records_load_no_engine():
    program = (
        "import sys; from assistant.cli.commands import control, monitor, records;"
        "print(*sys.modules.keys() & {'numpy', 'onnxruntime', 'llama_cpp', 'pyaudio', 'piper'})"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True)
    assert done.stdout.split() == []
