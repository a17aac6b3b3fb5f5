"""The assistant by keyboard: the daemon's dialogue and language model, with no sound."""

import contextlib
import threading
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any

from assistant.config.schema import Config
from assistant.conversation.history import Exchange, History, remember
from assistant.dialogue.plan import Outcome, Plan
from assistant.knowledge.model import Responder
from assistant.paths import Paths
from assistant.ports import Clock, Gestures, Outputs
from assistant.runtime.build import engines
from assistant.runtime.build.answers import build_responder, read_prompt
from assistant.runtime.build.dialogue import build_dialogue
from assistant.store import Store

_STATES = {"nothing": "idle", "answer": "listening", "confirmation": "waiting_confirmation"}


@dataclass(frozen=True)
class Turn:
    heard: str
    reply: str = ""
    tool: str | None = None
    arguments: Mapping[str, Any] = field(default_factory=dict)
    state: str = "idle"
    """What the daemon would be in after this reply."""


class Chat:
    """The language model is loaded only when a line needs it."""

    def __init__(
        self,
        config: Config,
        paths: Paths,
        outputs: Outputs | None = None,
        clock: Clock | None = None,
    ) -> None:
        read_prompt(config, paths)  # so that a bad one is reported before the first line
        self._config, self._paths = config, paths
        self._llm = cache(lambda: engines.build("llm", config, paths))
        self.store = Store(paths.database)
        self.dialogue = build_dialogue(config, paths, self.store, self._llm, outputs, clock)
        self.history: History = ()
        self._state = "idle"

    def say(self, line: str) -> Turn:
        """A blank line is no turn: it neither answers a question nor counts as misunderstood."""
        if not line.strip():
            return Turn("", state=self._state)
        plan = self.route(line)
        raw = line if plan.corrected else None
        outcome = self._ask_model(plan, raw) if plan.for_model else self.dialogue.act(plan)
        self.dialogue.answered(plan, outcome.reply)
        if plan.clean and plan.step != "too_long":
            exchange = Exchange(plan.clean, outcome.reply, raw)
            self.history = remember(self.history, exchange, self._config.llm.history_turns)
        self._state = _STATES[outcome.expects]
        return Turn(line, outcome.reply, outcome.tool, outcome.arguments, self._state)

    def route(self, line: str) -> Plan:
        """Acts on nothing, so no line bears on the next."""
        return self.dialogue.complete(self.dialogue.plan(line))

    @cached_property
    def _responder(self) -> Responder:
        return build_responder(self._config, self._paths, self._llm())

    def _ask_model(self, plan: Plan, raw: str | None) -> Outcome:
        phrases = self._responder.reply(self.history, plan.clean, raw, threading.Event())
        return Outcome(" ".join("".join(phrases).split()))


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
