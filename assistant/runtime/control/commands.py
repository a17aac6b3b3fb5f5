"""What the control socket's commands do. They run on its threads, and only post to the machine."""

import os
import queue
import threading
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import psutil

from assistant.config import file
from assistant.conversation import events as ev
from assistant.conversation.settings import RATE
from assistant.errors import AssistantError
from assistant.models import catalogue
from assistant.runtime.build import engines
from assistant.runtime.control import reloading
from assistant.runtime.control.server import Answers
from assistant.runtime.control.watchers import Tap
from assistant.runtime.daemon import Daemon
from assistant.runtime.loop.inbox import Message
from assistant.runtime.records import archive
from assistant.standalone.speaking import phrases_to_say

MAX_SAY_WAITING = 16
MAX_WATCHERS = 8
"""With the waiting `say`s, they must leave places on the socket for `mute` and `stop`."""
PATIENCE_S = 5


class Commands:
    def __init__(self, daemon: Daemon) -> None:
        self._daemon = daemon
        self._reloading = threading.Lock()
        self._watchers = threading.BoundedSemaphore(MAX_WATCHERS)

    def answer(self, request: dict[str, Any]) -> Answers:
        simple: dict[str, Callable[[], dict[str, Any]]] = {
            "status": self.status,
            "talk": self._talk,
            "stop": partial(self._post, ev.Stop()),
            "mute": partial(self._set_muted, True),
            "unmute": partial(self._set_muted, False),
            "say": partial(self._say, request.get("text"), bool(request.get("wait"))),
            "reload": partial(self._reload, not request.get("dry")),
            "forget": self._forget,
        }
        command = request.get("command")
        if command in ("monitor", "capture"):
            records = command == "capture"
            audio, words = records and bool(request.get("audio")), bool(request.get("words"))
            yield from self._watch(Tap(records, audio, words))
        elif isinstance(command, str) and command in simple:
            yield simple[command]()
        else:
            raise AssistantError(f"the commands are {', '.join(simple)}, monitor and capture")

    def status(self) -> dict[str, Any]:
        daemon = self._daemon
        config, state, sound = daemon.config, daemon.stepper.state, daemon.sound
        hookup, echo = sound.hookup, daemon.listener.echo
        delay = echo.alignment.delay if echo else None
        models = {role: model.name for role, model in catalogue.active(config).items()}
        if "tts" not in models or not engines.describe("tts", config).model:
            models["tts"] = engines.engine_name("tts", config)
        return {
            "state": str(state.phase),
            "muted": state.muted,
            "muted_by_switch": daemon.panel.switch_muted,
            "light": daemon.stepper.look,
            "microphone": hookup and hookup.microphone.name,
            "microphone_open": sound.microphone_open,
            "speaker": sound.speaker and sound.speaker.name,
            "cards": [vars(card) for card in sound.cards],
            "board": hookup and hookup.board and hookup.board.name,
            "echo": hookup.echo if hookup else config.echo.engine,
            "echo_delay_ms": delay and round(1000 * delay / RATE),
            "gpio": daemon.panel.description,
            "gpio_faults": daemon.panel.faults,
            "language": config.language,
            "wake_word": None if config.wake.engine == "off" else config.wake.word,
            "models": models,
            "memory_mb": round(psutil.Process().memory_info().rss / 1e6),
            "dropped_audio_blocks": daemon.inbox.dropped,
            "uptime_s": round(daemon.clock.uptime() - daemon.started_at),
            "pid": os.getpid(),
            "faults": daemon.announcer.faults,
            "last_error": daemon.last_error.entry,
        }

    def _post(self, *messages: Message) -> dict[str, Any]:
        """Answer once the machine has taken these, and all that came before."""
        taken = threading.Event()
        for message in (*messages, taken.set):
            self._daemon.inbox.post(message)
        if not taken.wait(PATIENCE_S):
            raise AssistantError("the assistant is stuck; see `assistant logs`")
        state = self._daemon.stepper.state
        return {"state": str(state.phase), "muted": state.muted}

    def _refuse_if_muted(self) -> None:
        if self._daemon.stepper.state.muted:
            by_switch = self._daemon.panel.switch_muted
            fix = "move the mute switch" if by_switch else "run `assistant unmute`"
            raise AssistantError(f"the microphone is muted; {fix}")

    def _talk(self) -> dict[str, Any]:
        self._refuse_if_muted()
        return self._post(ev.Talk())

    def _set_muted(self, muted: bool) -> dict[str, Any]:
        self._daemon.set_muted(muted)
        answer, daemon = self._post(), self._daemon
        if not muted:
            self._refuse_if_muted()
        elif not _soon(lambda: not (daemon.sound.microphone_open and daemon.stepper.state.muted)):
            raise AssistantError(
                "it is muted and drops all it hears, but the sound card has not closed; "
                "see `assistant logs`"
            )
        return answer

    def _say(self, text: object, wait: bool) -> dict[str, Any]:
        daemon = self._daemon
        phrases = phrases_to_say(text, daemon.jobs.skills.chunker)
        if len(daemon.stepper.state.waiting) >= MAX_SAY_WAITING:
            raise AssistantError(f"{MAX_SAY_WAITING} things are waiting to be said; try later")
        self._refuse_if_dumb()
        key = daemon.announcer.say(phrases)
        self._post()
        while wait and self._is_unsaid(key):
            self._refuse_if_dumb()
            time.sleep(0.05)
        return self._post()

    def _refuse_if_dumb(self) -> None:
        if cause := self._daemon.announcer.faults.get("speaker"):
            raise AssistantError(cause)

    def _is_unsaid(self, key: str) -> bool:
        state = self._daemon.stepper.state
        current = state.reply.announcement if state.reply else None
        return any(one and one.key == key for one in (*state.waiting, current))

    def _reload(self, apply: bool) -> dict[str, Any]:
        with self._reloading:
            saved = file.load(self._daemon.paths.config)
            config, applied, waiting = reloading.merge(self._daemon.config, saved)
            if apply:
                self._daemon.configure(config)
        self._post()
        return {"applied": applied, "needs_restart": waiting}

    def _forget(self) -> dict[str, Any]:
        daemon = self._daemon
        self._post(daemon.forget)
        if not _soon(lambda: not daemon.traces.unsaved):
            raise AssistantError(
                daemon.announcer.faults.get("storage") or "the disk is too slow; try again"
            )
        return {"traces": archive.erase(daemon.paths)}

    def _watch(self, tap: Tap) -> Answers:
        """A row for each frame; with the microphone closed, some rows a second with no levels."""
        taps, inbox = self._daemon.taps, self._daemon.inbox
        if not self._watchers.acquire(blocking=False):
            raise AssistantError(f"{MAX_WATCHERS} consoles are watching already; close one")
        inbox.post(partial(taps.open.append, tap))
        try:
            while True:
                if tap.records:
                    self._refuse_if_muted()
                    if cause := self._daemon.announcer.faults.get("microphone"):
                        raise AssistantError(cause)
                yield tap.rows.get(timeout=PATIENCE_S)
        except queue.Empty:
            raise AssistantError("the assistant is stuck; see `assistant logs`") from None
        finally:
            inbox.post(partial(taps.open.remove, tap))
            self._watchers.release()


def _soon(condition: Callable[[], bool]) -> bool:
    deadline = time.monotonic() + PATIENCE_S
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.01)
    return True
