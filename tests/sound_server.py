"""A private PulseAudio server, with `assistant` commands run against it as a user runs them."""

import json
import os
import subprocess
import sys
import time

import numpy as np

from assistant.runtime.control import client
from assistant.store import Store

RATE = 16_000
RAW = ["--raw", "--format=float32le", f"--rate={RATE}", "--channels=1"]
COMMAND = [sys.executable, "-m", "assistant"]


def eventually(condition, within=90):
    """The condition's first true value. The limit only ends a test that has already failed."""
    deadline = time.monotonic() + within
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.1)
    return value


class SoundServer:
    def __init__(self, home, models):
        self.home, self._server, self._others = home, None, []
        self.log = home / "daemon.out"
        (home / ".asoundrc").write_text("pcm.!default { type pulse }\n")
        self.env = os.environ | {
            "HOME": str(home),
            "XDG_RUNTIME_DIR": str(home),
            "ASSISTANT_HOME": str(home),
            "ASSISTANT_MODELS": str(models),
            "PULSE_SERVER": f"unix:{home}/sound",
            "PULSE_SINK": "speaker",
            "PULSE_SOURCE": "air.monitor",
        }

    def start(self, hiss=True):
        """The microphone hears a faint hiss, as a real one does, and whatever `speak` says."""
        modules = [
            f"native-protocol-unix socket={self.home}/sound auth-anonymous=1",
            "null-sink sink_name=speaker rate=48000 channels=2 norewinds=1",
            "null-sink sink_name=air rate=44100 channels=1 norewinds=1",
        ]
        options = ["-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"]
        loads = [f"--load=module-{module}" for module in modules]
        options += ["--disable-shm=yes", "--log-level=info", "--log-target=stderr"]
        with (self.home / "server.out").open("wb") as log:
            self._server = self._spawn(["pulseaudio", *options, *loads], log)
        eventually(lambda: "air.monitor" in self._list("sources"))
        if hiss:
            file = self.home / "hiss.raw"
            np.random.default_rng(0).normal(0, 0.0005, 300 * RATE).astype("<f4").tofile(file)
            self._spawn(["pacat", "-d", "air", *RAW, str(file)])

    def stop(self):
        self._server.terminate()
        self._server.wait()

    def close(self):
        for process in self._others:
            process.kill()
            process.wait()

    @property
    def microphone_open(self):
        air = next(row for row in self._list("sources").splitlines() if "air.monitor" in row)
        readers = [row.split()[1] for row in self._list("source-outputs").splitlines()]
        return air.split()[0] in readers

    @property
    def captures_so_far(self):
        """How many capture streams this run of the server has made, however briefly."""
        return (self.home / "server.out").read_text().count("Created output ")

    def speak(self, *voices):
        gap = np.zeros(RATE * 3 // 10)
        audio = np.concatenate([part for voice in voices for part in (gap, voice / 2)] + [gap])
        raw = audio.astype("<f4").tobytes()
        subprocess.run(["pacat", "-d", "air", *RAW], input=raw, env=self.env, check=True)

    def record(self):
        """Returns a function that gives what the speaker has played since this call."""
        file = self.home / f"speaker{len(self._others)}.raw"
        file.touch()
        self._spawn(["parec", "-d", "speaker.monitor", "--latency-msec=50", *RAW, str(file)])
        return lambda: np.fromfile(file, "<f4", file.stat().st_size // 4)

    def run(self, *words, check=True):
        done = subprocess.run([*COMMAND, *words], env=self.env, capture_output=True, text=True)
        assert done.returncode == 0 or not check, done.stderr
        return done

    def rows(self, *words):
        return [json.loads(line) for line in self.run(*words, "--json").stdout.splitlines()]

    def configure(self, yaml):
        (self.home / "config.yaml").write_text(yaml)

    def status(self):
        return client.ask(self.home / "control.sock", "status")

    def traces(self):
        return Store(self.home / "assistant.db").traces()

    def ask(self, user, text):
        """Once it is idle, say the wake word and the text. Returns that turn's trace."""
        voices = user.speech("Hey Jarvis."), user.speech(text)
        eventually(lambda: self.status()["state"] == "idle")
        began = time.time()
        self.speak(*voices)
        return eventually(
            lambda: [t for t in self.traces() if (t["speech_end_at"] or 0) > began], 60
        )[0]

    def daemon(self, command=(*COMMAND, "run"), until="ready"):
        """Start the daemon, and return its process once it has logged that."""
        with self.log.open("wb") as log:
            process = self._spawn(command, log)
        eventually(lambda: until in self.log.read_text() or process.poll() is not None)
        assert process.poll() is None, self.log.read_text()
        return process

    def _list(self, kind):
        words = ["pactl", "list", "short", kind]
        return subprocess.run(words, env=self.env, capture_output=True, text=True).stdout

    def _spawn(self, command, output=subprocess.DEVNULL):
        self._others.append(
            subprocess.Popen(
                command, env=self.env, stdin=subprocess.DEVNULL, stdout=output, stderr=output
            )
        )
        return self._others[-1]
