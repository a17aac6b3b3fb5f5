"""What the built-in tools work with."""

import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from random import Random, SystemRandom
from typing import Any, Protocol, TypeVar, cast

from assistant.config.schema import Config
from assistant.languages import Language
from assistant.languages.wording import Wording
from assistant.paths import Paths
from assistant.ports import Clock, Embedder, Outputs
from assistant.schedule.agenda import Agenda
from assistant.schedule.house_clock import HouseClock
from assistant.schedule.moments import Said
from assistant.store import Store
from assistant.tools.journal import Journal

T = TypeVar("T")
SOURCES = ""
"""Stands for the sources of answers, among the names of families."""


class Interpreter(Protocol):
    """Understands words that a tool is to keep for later."""

    def steps(self, words: str) -> list[tuple[str, str]]:
        """Each request in them, with its tool's name, or "" if no tool takes it as it stands."""

    def is_plain(self, words: str) -> bool:
        """Whether templates take them all, with no free text but the name of something held."""

    def moment(self, words: str) -> Said | None: ...

    def is_reserved(self, words: str) -> bool:
        """Whether they are a yes, a no or a cry for help."""


@dataclass
class Kit:
    language: Language
    store: Store
    outputs: Outputs | None
    clock: Clock
    random: Random = field(default_factory=SystemRandom)
    last_reply: str = ""
    turns: int = 0
    """How many requests have had their reply."""
    answerers: tuple[str, ...] = ()
    """The families that have been the topic, and `SOURCES`: each once, and the latest last."""
    live: bool = False
    """True in the daemon, where planning must not wait for the disk."""
    volume_level: int | None = None
    """As last read from the store; None until it has been set."""
    custom_descriptions: list[str] = field(default_factory=list)
    config: Config = field(default_factory=Config)
    paths: Paths | None = None
    embedder: Embedder | None = None
    place: Callable[[], tuple[float, float] | None] = lambda: None
    """The latitude and longitude of `knowledge.place`."""
    briefings: list[Callable[[], str]] = field(default_factory=list)
    """What each family adds to "good morning"."""
    interpreter: Interpreter = field(init=False)
    """The dialogue sets it."""

    def __post_init__(self) -> None:
        self.clock = self.house_clock = HouseClock(self.clock, self.store)
        self.words = Wording(self.language)
        self.agenda = Agenda(self.store.schedule, self.clock, self.words)
        self.journal = Journal(self)
        self._kept: dict[object, Any] = {}
        self._keeping = threading.RLock()

    def kept(self, make: "Callable[[Kit], T]") -> T:
        """What a family holds in memory: made from the kit on the first call, then the same."""
        if make not in self._kept:
            with self._keeping:
                if make not in self._kept:
                    self._kept[make] = make(self)
        return cast(T, self._kept[make])

    def answered(self, family: str) -> None:
        self.answerers = (*(other for other in self.answerers if other != family), family)

    def answered_last(self) -> str | None:
        return self.answerers[-1] if self.answerers else None

    def answered_since(self, family: str) -> tuple[str, ...]:
        order = self.answerers
        return order[order.index(family) + 1 :] if family in order else order

    def with_plurals(self, names: Iterable[str]) -> dict[str, str]:
        """By what each may be called. "The lights" means light, unless one is named lights."""
        known, ending = list(filter(None, names)), self.language.section("words")["plural_ending"]
        others = {said: n for n in known for said in (n + ending, n.removesuffix(ending) or n)}
        return others | {name: name for name in known}
