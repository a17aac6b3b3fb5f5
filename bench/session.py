"""One run of the assistant on a private sound server, with a user who speaks and listens."""

import contextlib
import math
import os
import re
import sys
import tempfile
import time
from argparse import Namespace
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

import numpy as np
import psutil
import yaml

from assistant.config.schema import Config
from assistant.errors import AssistantError
from assistant.models import catalogue
from assistant.paths import locate
from assistant.ports import Samples
from assistant.runtime.control import client
from assistant.simulation.room import Acoustics, Room
from bench import timing
from bench.air import Air
from bench.options import at_microphone, noise, response, settings
from bench.recordings import MARGIN, Clip, Row
from bench.sound_files import tone, write
from tests.sound_server import COMMAND, RATE, SoundServer

BASELINE_MODELS = ("whisper-base-q8_0", "smollm2-360m", "en_US-ljspeech-medium")
T = TypeVar("T")


def wait_for(condition: Callable[[], T], within: float) -> T:
    deadline = time.monotonic() + within
    while not (value := condition()) and time.monotonic() < deadline:
        time.sleep(0.05)
    return value


class Session:
    """Moments are by `time.monotonic`, and come from the recordings."""

    def __init__(self, server: SoundServer, air: Air, options: Namespace, command: list[str]):
        self._server, self.air, self._options = server, air, options
        pinned = ["taskset", "-c", str(max(os.sched_getaffinity(0)))] * options.one_core
        began = time.monotonic()
        self.process = psutil.Process(server.daemon([*pinned, *command]).pid)
        self.ready_s = time.monotonic() - began
        self.epoch = time.time() - time.monotonic()
        """What to add to a moment to get its time in a trace."""

    @property
    def peak_mb(self) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) * 1024 / 1e6

    @property
    def state(self) -> str:
        return str(self._server.status()["state"])

    @property
    def silent_for(self) -> float:
        return float(self.air.room.now - self.air.room.sounded_at)

    def say(self, *clips: Clip) -> tuple[float, float]:
        """Returns when the last clip's words began and ended at the microphone."""
        voice = np.concatenate([clip.audio for clip in clips])
        sound, asked = at_microphone(voice, self._options), time.monotonic()
        self.air.room.say(sound, float(sound.std()))
        wait_for(lambda: not self.air.room.user_speaking, 30 + len(sound) / RATE)
        time.sleep(0.2)
        heard, zero = self.air.microphone.since(asked)
        end = float(zero + timing.locate(sound, heard) + len(voice) / RATE)
        return end - (len(clips[-1].audio) - MARGIN) / RATE, end - MARGIN / RATE

    def on_speaker(
        self, find: Callable[[Samples, float], float | None], moment: float, within: float
    ) -> float:
        """Seconds from that moment to what `find` finds; infinite if that never comes."""

        def look() -> list[float]:
            audio, zero = self.air.speaker.since(moment - 0.5)
            found = find(audio, moment - zero)
            return [] if found is None else [float(zero + found - moment)]

        return min(wait_for(look, within), default=math.inf)

    def played(self, start: float, end: float) -> Samples:
        audio, zero = self.air.speaker.since(start)
        return audio[: max(1, round((end - zero) * RATE))]

    def turns(self, since: float) -> list[Row]:
        """The finished turns whose request ended after that moment."""
        return [t for t in self._server.traces() if (t["speech_end_at"] or 0) > since + self.epoch]

    def hear_out(self, within: float = 30) -> None:
        wait_for(lambda: self.state in ("idle", "listening", "waiting_confirmation"), within)

    def settle(self) -> None:
        """End whatever turn is open. With none open, "stop" would stop the music."""
        if self.state != "idle":
            client.ask(self._server.home / "control.sock", "stop")
            wait_for(lambda: self.state == "idle", 8)
        time.sleep(0.6)  # for the echo to die away, and the trace to be saved


@contextlib.contextmanager
def session(options: Namespace, baseline: bool = False, music: bool = False) -> Iterator[Session]:
    """The baseline has no echo canceller, so it gets no echo."""
    with contextlib.ExitStack() as running:
        home = Path(running.enter_context(tempfile.TemporaryDirectory(prefix="bench")))
        models = locate().models
        server = running.enter_context(contextlib.closing(SoundServer(home, models)))
        server.start(hiss=False)
        acoustics = Acoustics(None if baseline else options.echo_db, options.echo_delay)
        room = Room(acoustics, measured=response(options.room) if options.room else None)
        room.background = noise(options)
        air = running.enter_context(contextlib.closing(Air(server, room)))
        config = settings("privacy.transcripts=full", f"wake.word={options.wake}", *options.set)
        if music:
            config.setdefault("media", {})["folders"] = [str(options.music or _tones(home))]
        Config.model_validate(config)
        server.configure(yaml.safe_dump(config))
        if music:
            server.run("media", "scan")
        command = [*COMMAND, "run"]
        if baseline:
            files = [str(catalogue.installed(name, models)) for name in BASELINE_MODELS]
            command = [str(options.baseline), "-P", str(Path(__file__).with_name("baseline.py"))]
            command += files
        try:
            yield Session(server, air, options, command)
        except AssistantError as error:
            raise SystemExit(f"{error}. Its log ends:\n{server.log.read_text()[-2000:]}") from error


def _tones(home: Path) -> Path:
    print("There is no folder of music, so it plays tones.", file=sys.stderr)
    notes = [tone(0.5, hertz=[220 * 2 ** (step % 13 / 12)]) / 3 for step in range(0, 600, 5)]
    write(home / "music" / "tones.flac", np.concatenate(notes))
    return home / "music"
