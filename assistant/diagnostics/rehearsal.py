"""The real daemon in the simulated room, with a synthetic user: for the demo, benches and tests."""

import contextlib
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any, Self

import soxr

from assistant import ports
from assistant.audio import sounds
from assistant.config.gpio import GpioSettings
from assistant.config.pipeline import TtsSettings
from assistant.config.records import PrivacySettings
from assistant.config.schema import Config
from assistant.conversation import events as ev
from assistant.conversation.settings import RATE
from assistant.errors import AssistantError
from assistant.models import catalogue, lock
from assistant.nodes.clock import SystemClock
from assistant.paths import Paths
from assistant.runtime.build import wiring
from assistant.runtime.build.daemon import Daemon
from assistant.simulation.room import Room


@contextlib.contextmanager
def apart(config: Config, paths: Paths) -> Iterator[tuple[Config, Paths]]:
    """The owner's engines and tuning, but none of their data, pins, tools or sound cards."""
    defaults = Config()
    own = {name: getattr(defaults, name) for name in ("audio", "echo", "tools", "media")}
    own["privacy"] = PrivacySettings(transcripts="full")
    own["gpio"] = GpioSettings(button="off", light="off")
    with tempfile.TemporaryDirectory(prefix="assistant-") as folder:
        yield config.model_copy(update=own), replace(paths, state=Path(folder))


class User:
    """Speaks with the profile's second voice, or with eSpeak in a language that it lacks."""

    def __init__(self, config: Config, paths: Paths) -> None:
        name = lock.read().profiles[config.profile].get("demo")
        self._voice: ports.Synthesizer
        if name and config.language == "en":
            from assistant.nodes.piper import Piper

            model = catalogue.installed(name, paths.models)
            steady = TtsSettings(options={"noise_scale": 0, "noise_w_scale": 0})
            self._voice = Piper(steady, ports.Context(config.language, model))
        else:
            from assistant.nodes.espeak import Espeak

            self._voice = Espeak(TtsSettings(), ports.Context(config.language))
        self.speech = lru_cache(maxsize=256)(self._speech)

    def _speech(self, text: str) -> ports.Samples:
        audio = soxr.resample(self._voice.synthesize(text), self._voice.rate, RATE)
        return sounds.shape(audio, RATE, pause=0)


class RoomClock(SystemClock):
    """In lockstep, time passes only when the room steps."""

    def __init__(self, room: Room) -> None:
        super().__init__()
        self._room, self._began, self._booted = room, super().now(), super().uptime()

    def now(self) -> float:
        return self._began + self._room.now

    def uptime(self) -> float:
        return self._booted + self._room.now


class Rehearsal:
    """In lockstep nothing sleeps or races, and engines take no time. Otherwise all is real."""

    def __init__(
        self,
        config: Config,
        paths: Paths,
        engines: wiring.Engines,
        user: User,
        room: Room | None = None,
        lockstep: bool = False,
        pin_factory: Any = None,
    ) -> None:
        self.room, self.user, self._lockstep = room or Room(), user, lockstep
        clock = RoomClock(self.room) if lockstep else None
        self.daemon = Daemon(config, paths, engines, self.room, clock, pin_factory, not lockstep)
        if not lockstep:
            self.daemon.warm_up()
            self.room.start()
            self.daemon.start()
        self.wait(0.5)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        """Python aborts if it exits while an engine is in native code, so they are waited for."""
        self.daemon.close()
        self.room.stop()
        for worker in self.daemon.jobs.workers.values():
            worker.close(self.daemon.config.conversation.hang_s)

    @property
    def phase(self) -> str:
        return str(self.daemon.stepper.state.phase)

    def until(self, condition: Callable[[], object], within: float = 60) -> bool:
        deadline = self.room.now + within
        while not condition():
            if self.room.now >= deadline:
                return False
            if self._lockstep:
                self.room.step()
                self.daemon.pump()
            else:
                time.sleep(0.02)
        return True

    def wait(self, seconds: float) -> None:
        self.until(lambda: False, seconds)

    def say(self, *texts: str, gap: float = 0.3) -> None:
        """Returns when the user has finished."""
        for index, speech in enumerate([self.user.speech(text) for text in texts]):
            self.room.say(sounds.silence(gap * bool(index), RATE))
            self.room.say(speech)
        self.until(lambda: not self.room.user_speaking)

    def press(self) -> None:
        taken = threading.Event()
        self.daemon.inbox.post(ev.Press())
        self.daemon.inbox.post(taken.set)
        self.until(taken.is_set)

    def summon(self) -> None:
        """By the wake word, or by the button where the synthetic user cannot say it."""
        if self.daemon.config.wake.engine != "off":
            self.say(f"{self.daemon.wake_phrase}.")
        if not self.until(lambda: self.phase == "listening", 0.6):
            self.press()
        self.wait(0.3)

    def ask(self, text: str) -> dict[str, Any]:
        """A whole turn; returns its trace."""
        self.user.speech(text)
        self.summon()
        self.say(text)
        self.until(lambda: self.phase not in ("listening", "transcribing"), 30)
        self.until(lambda: not self.daemon.stepper.state.reply, 120)
        return self.traces(1)[-1]

    def traces(self, last: int | None = None) -> list[dict[str, Any]]:
        self.wait(0.3)
        if not self.until(lambda: not self.daemon.traces.unsaved, 10):
            raise AssistantError("the rehearsal's traces cannot be saved; free some disk space")
        return self.daemon.store.traces(last)
