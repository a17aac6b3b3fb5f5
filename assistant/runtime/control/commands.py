"""What the control socket's commands do. They run on its threads, and only post to the machine."""

import queue
import threading
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from assistant.conversation import events as ev
from assistant.conversation.state import State
from assistant.errors import AssistantError
from assistant.languages.chunker import Chunker
from assistant.runtime.control.reloading import LiveConfig
from assistant.runtime.control.server import Answers
from assistant.runtime.control.watchers import Watcher, Watchers
from assistant.runtime.devices.mute import MuteButton
from assistant.runtime.loop.announcer import Announcer
from assistant.runtime.loop.inbox import Inbox, Message
from assistant.runtime.loop.voice import phrases_to_say

MAX_SAY_WAITING = 16
MAX_WATCHERS = 8
"""With the waiting `say`s, they must leave places on the socket for `mute` and `stop`."""
PATIENCE_S = 5
WITHOUT_MODELS = ("status", "stop", "mute", "unmute", "reload", "forget")


@dataclass(frozen=True)
class Commands:
    inbox: Inbox
    state: Callable[[], State]
    status: Callable[[], dict[str, Any]]
    mute: MuteButton
    config: LiveConfig
    announcer: Announcer
    chunker: Chunker
    watchers: Watchers
    microphone_open: Callable[[], bool]
    forget_turns: Callable[[], None]
    """So that "go on", or a late tool, saves no erased words again."""
    erase: Callable[[], int]
    families: Callable[[], Mapping[str, Callable[[Mapping[str, Any]], Mapping[str, Any]]]]
    ready: Callable[[], bool]
    """Whether the models have loaded."""
    _places: threading.Semaphore = field(default_factory=lambda: threading.Semaphore(MAX_WATCHERS))

    def answer(self, request: dict[str, Any]) -> Answers:
        simple: dict[str, Callable[[], dict[str, Any]]] = {
            "status": self.status,
            "talk": self._talk,
            "stop": partial(self._post, ev.Stop(music=True)),
            "mute": partial(self._set_muted, True),
            "unmute": partial(self._set_muted, False),
            "say": partial(self._say, request.get("text"), bool(request.get("wait"))),
            "reload": partial(self._reload, not request.get("dry")),
            "forget": self._forget,
        }
        command = request.get("command")
        if command not in WITHOUT_MODELS:
            self._wait_for_models()
        families = self.families()
        if command in ("monitor", "capture"):
            records = command == "capture"
            audio, words = records and bool(request.get("audio")), bool(request.get("words"))
            yield from self._watch(Watcher(records, audio, words))
        elif isinstance(command, str) and command in simple:
            yield simple[command]()
        elif isinstance(command, str) and command in families:
            answer = dict(families[command](request))
            self._post()
            yield answer
        else:
            known = ", ".join([*simple, *families])
            raise AssistantError(f"the commands are {known}, monitor and capture")

    def _post(self, *messages: Message) -> dict[str, Any]:
        """Answer once the machine has taken these, and all that came before."""
        taken = threading.Event()
        for message in (*messages, taken.set):
            self.inbox.post(message)
        if not taken.wait(PATIENCE_S):
            raise AssistantError("the assistant is stuck; see `assistant logs`")
        state = self.state()
        return {"state": str(state.phase), "muted": state.muted}

    def _wait_for_models(self) -> None:
        if cause := self.announcer.faults.get("models"):
            raise AssistantError(cause)
        if not _soon(self.ready):
            raise AssistantError("the assistant is still starting; try again in a moment")

    def _refuse_if_muted(self) -> None:
        if self.state().muted:
            by_switch = self.mute.switched()
            fix = "move the mute switch" if by_switch else "run `assistant unmute`"
            raise AssistantError(f"the microphone is muted; {fix}")

    def _talk(self) -> dict[str, Any]:
        self._refuse_if_muted()
        return self._post(ev.Talk())

    def _set_muted(self, muted: bool) -> dict[str, Any]:
        self.mute.set(muted)
        answer = self._post()
        if not muted:
            self._refuse_if_muted()
        elif not _soon(lambda: not (self.microphone_open() and self.state().muted)):
            raise AssistantError(
                "it is muted and drops all it hears, but the sound card has not closed; "
                "see `assistant logs`"
            )
        return answer

    def _say(self, text: object, wait: bool) -> dict[str, Any]:
        phrases = phrases_to_say(text, self.chunker)
        if len(self.state().waiting) >= MAX_SAY_WAITING:
            raise AssistantError(f"{MAX_SAY_WAITING} things are waiting to be said; try later")
        self._refuse_if_dumb()
        key = self.announcer.say(phrases)
        self._post()
        while wait and self._is_unsaid(key):
            self._refuse_if_dumb()
            time.sleep(0.05)
        return self._post()

    def _refuse_if_dumb(self) -> None:
        if cause := self.announcer.faults.get("speaker"):
            raise AssistantError(cause)

    def _is_unsaid(self, key: str) -> bool:
        state = self.state()
        current = state.reply.announcement if state.reply else None
        return any(one and one.key == key for one in (*state.waiting, current))

    def _reload(self, apply: bool) -> dict[str, Any]:
        changes = self.config.reload(apply)
        self._post()
        return changes

    def _forget(self) -> dict[str, Any]:
        self._post(ev.Stop(answers=False), self.forget_turns)
        return {"traces": self.erase()}

    def _watch(self, watcher: Watcher) -> Answers:
        """A row for each frame; with the microphone closed, some rows a second with no levels."""
        if not self._places.acquire(blocking=False):
            raise AssistantError(f"{MAX_WATCHERS} consoles are watching already; close one")
        self.inbox.post(partial(self.watchers.open.append, watcher))
        try:
            while True:
                if watcher.records:
                    self._refuse_if_muted()
                    if cause := self.announcer.faults.get("microphone"):
                        raise AssistantError(cause)
                yield watcher.rows.get(timeout=PATIENCE_S)
        except queue.Empty:
            raise AssistantError("the assistant is stuck; see `assistant logs`") from None
        finally:
            self.inbox.post(partial(self.watchers.open.remove, watcher))
            self._places.release()


def _soon(condition: Callable[[], bool]) -> bool:
    deadline = time.monotonic() + PATIENCE_S
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.01)
    return True
