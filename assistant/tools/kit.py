"""What the built-in tools work with."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from random import Random, SystemRandom

from assistant.config.schema import Config
from assistant.languages import Language
from assistant.languages.wording import Wording
from assistant.ports import Clock, Outputs
from assistant.store import Store
from assistant.tools.agenda import Agenda
from assistant.tools.journal import MOST_CHANGES, Change


@dataclass
class Kit:
    language: Language
    store: Store
    outputs: Outputs | None
    clock: Clock
    random: Random = field(default_factory=SystemRandom)
    last_reply: str = ""
    volume_level: int | None = None
    """As last read from the store; None until it has been set."""
    custom_descriptions: list[str] = field(default_factory=list)
    config: Config = field(default_factory=Config)

    def __post_init__(self) -> None:
        self.words = Wording(self.language)
        self.agenda = Agenda(self.store.schedule, self.clock, self.words)
        self.journal: deque[Change] = deque(maxlen=MOST_CHANGES)

    def with_plurals(self, names: Iterable[str]) -> dict[str, str]:
        """By what each may be called. "The lights" means light, unless one is named lights."""
        known, ending = list(filter(None, names)), self.language.section("words")["plural_ending"]
        others = {said: n for n in known for said in (n + ending, n.removesuffix(ending) or n)}
        return others | {name: name for name in known}
