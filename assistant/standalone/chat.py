"""The assistant by keyboard: the daemon's dialogue and sources, with no sound."""

import contextlib
import threading
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from assistant.config.schema import Config
from assistant.conversation.history import Exchange, History, remember
from assistant.dialogue.replies import Replies
from assistant.languages import load_language
from assistant.paths import Paths
from assistant.ports import Clock, Gestures, Outputs
from assistant.runtime.build import engines
from assistant.runtime.build.answers import build_sources
from assistant.runtime.build.dialogue import build_dialogue
from assistant.store import Store
from assistant.understanding.plan import Plan

_STATES = {"nothing": "idle", "answer": "listening", "confirmation": "waiting_confirmation"}


@dataclass(frozen=True)
class Turn:
    heard: str
    reply: str = ""
    tool: str | None = None
    arguments: Mapping[str, Any] = field(default_factory=dict)
    state: str = "idle"
    """What the daemon would be in after this reply."""
    source: str | None = None


class Chat:
    """The language model is loaded only when a line needs it."""

    def __init__(
        self,
        config: Config,
        paths: Paths,
        outputs: Outputs | None = None,
        clock: Clock | None = None,
    ) -> None:
        llm = cache(lambda: engines.build("llm", config, paths))
        self.store, self._history_turns = Store(paths.database), config.llm.history_turns
        self.dialogue = build_dialogue(config, paths, self.store, llm, outputs, clock)
        sources = build_sources(config, paths, llm, self.dialogue.clock)
        self._replies = Replies(self.dialogue, sources, load_language(config.language))
        self.history: History = ()
        self._state = "idle"

    def say(self, line: str) -> Turn:
        """A blank line is no turn: it neither answers a question nor counts as misunderstood."""
        if not line.strip():
            return Turn("", state=self._state)
        self.dialogue.set_missed_aside()
        plan = self.route(line)
        outcome = self._replies.reply(plan, threading.Event(), self.history)
        self.dialogue.answered(plan, outcome.reply)
        if plan.for_model and not plan.secret:
            exchange = Exchange(plan.clean, outcome.reply, line if plan.corrected else None)
            self.history = remember(self.history, exchange, self._history_turns)
        self._state = _STATES[outcome.expects]
        reply = self.dialogue.with_missed(plan, outcome)
        return Turn(line, reply, outcome.tool, outcome.arguments, self._state, outcome.source)

    def route(self, line: str) -> Plan:
        """Acts on nothing, so no line bears on the next."""
        return self.dialogue.complete(self.dialogue.plan(line))


@contextlib.contextmanager
def open_switches(config: Config, paths: Paths) -> Iterator[Outputs | None]:
    """The named outputs, without the button or the light. A daemon that holds them keeps them."""
    if not config.gpio.switches:
        yield None
        return
    from assistant.nodes.gpio import open_panel

    alone = config.gpio.model_copy(update={"button": "off", "light": "off", "mute_switch": None})
    unheard = Gestures(lambda: None, lambda: None, lambda: None, lambda _: None)
    with contextlib.closing(open_panel(alone, None, unheard, paths.state)) as panel:
        yield panel.outputs
