"""A spoken conversation through real PulseAudio, with the real models, watched by strace."""

import re
import signal
import threading
from pathlib import Path

import numpy as np
import psutil

from assistant.ports import Hints
from assistant.runtime import last_config
from tests.sound_server import COMMAND, eventually

WATCHED = "trace=socket,socketpair,open,openat,openat2,creat,set_robust_list"
"""strace stops a thread at every call until it makes one of these. Each begins with the last."""
OWN_FILES = {
    "assistant.db",
    "assistant.db-journal",
    "assistant.db.new",
    "assistant.db.last-good",
    "assistant.db.last-good-journal",
    "assistant.db.last-good.new",
    "assistant.log",
    "assistant.log.1",
    "control.lock",
    last_config.NAME,
    "undo.json",
}


def test_it_answers_aloud_opens_no_ip_socket_and_writes_no_audio(pulse, user, engines):
    pulse.configure("tts: {options: {noise_scale: 0, noise_w_scale: 0}}")  # a steady voice
    calls = pulse.home / "calls"
    strace = ["strace", "-f", "--seccomp-bpf", "-qq", "-e", WATCHED, "-o", str(calls)]
    tracer = pulse.daemon([*strace, *COMMAND, "run"])
    played = pulse.record()
    question = pulse.ask(user, "What is the capital of Germany?")
    eventually(lambda: len(played()) > 16_000 and not played()[-8000:].any())
    answer = np.trim_zeros(played())[-25 * 16_000 :]
    assert "Berlin" in engines.asr.transcribe(answer, Hints(), threading.Event()).text
    assert (question["outcome"], question["heard"]) == ("answered", None)
    assert pulse.ask(user, "Set a timer for ten minutes.")["tool"] == "timer.start"
    psutil.Process(pulse.status()["pid"]).send_signal(signal.SIGTERM)
    assert tracer.wait(30) == 0

    lines = calls.read_text()
    assert set(re.findall(r"socket(?:pair)?\((\w+)", lines)) == {"AF_UNIX"}
    written = {Path(path) for path in re.findall(r'"([^"]+)", \S*O_(?:WRONLY|RDWR|CREAT)', lines)}
    files = {
        path for path in written if not re.match(r"/dev/|.*/(__pycache__|\.cache)/", str(path))
    }
    assert pulse.home / "assistant.db" in files
    drafts = {path for path in files if path.name.startswith(f".{last_config.NAME}")}
    assert files - drafts <= {pulse.home / name for name in OWN_FILES}
    assert sum(path.stat().st_size for path in files if path.exists()) < 150_000
