"""What a request is taken to mean, and what came of acting on it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

Step = Literal[
    "request",
    "answer",
    "confirmed",
    "dropped",
    "stalling",
    "unclear",
    "too_long",
    "too_deep",
    "danger",
]
"""`answer` and `confirmed` reply to the assistant's question. `dropped` is a no or a "don't"."""


class Leftover(NamedTuple):
    """Words that count, and that the tool would drop (`unused`, `amending`) or keep as a name."""

    kind: Literal["unused", "amending", "stored"]
    words: str


@dataclass(frozen=True)
class Plan:
    """Making a plan changes nothing, so one can be made for each partial transcript."""

    heard: str
    clean: str
    corrected: bool = False
    """Cleaning changed more than fillers, so the language model also sees `heard`."""
    tool: str | None = None
    arguments: Mapping[str, Any] = field(default_factory=dict)
    for_model: bool = True
    """The language model answers; otherwise `Dialogue.act` does."""
    closed: bool = False
    """A template matched with nothing missing, and does not end on free text."""
    whole: bool = False
    """Nor is more likely to follow, as "thirty" may follow "at seven"."""
    lacking: bool = False
    """A tool was asked for, but an argument that it needs was not said."""
    exact: bool = False
    """A template accounted for every word, so no argument is left to find."""
    literal: bool = False
    """It needed no free text for that."""
    rival: str | None = None
    """A tool that fits as well as `tool`, so the user is asked which."""
    step: Step = "request"
    rest: str = ""
    """The words of a second request, said in the same breath. It is acted on after this one."""
    declined: bool = False
    """The tool only says what cannot be done."""
    unclear: bool = False
    """It says that the words are not enough, which counts as a misunderstanding."""
    leftover: Leftover | None = None
    """The user is asked about it, or told, and the tool does not run yet."""
    doubtful: bool = False
    """The words only hint at the tool, so the user is asked first."""
    sure: bool = False
    """No template fitted, but the model has little doubt of the tool, or of the danger."""
    said: tuple[str, ...] = ()
    """The words of the arguments, for a confirmation."""
    why: tuple[tuple[str, str], ...] = field(default=(), compare=False)
    """Each step's name, and its result in words."""
    kind: str = "request"
    """The danger check's label for the words."""
    caution: bool = False
    """A danger is suspected, so a sentence is added to the reply."""
    secret: bool = False
    """Nothing may keep or show the words, their kind or the reply."""


@dataclass(frozen=True)
class Outcome:
    reply: str
    tool: str | None = None
    arguments: Mapping[str, Any] = field(default_factory=dict)
    expects: Literal["nothing", "answer", "confirmation"] = "nothing"
    failed: bool = False
    source: str | None = None
    """What answered a question."""
    steps: Sequence[str] = ()
    danger: str = ""
    """These two are as a tool's `Done` gave them."""
