"""What the built-in tools work with."""

from dataclasses import dataclass, field
from random import Random, SystemRandom

from assistant.config.schema import Config
from assistant.languages import Language
from assistant.languages.wording import Wording
from assistant.ports import Clock, Outputs
from assistant.store import Store
from assistant.tools.agenda import Agenda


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
