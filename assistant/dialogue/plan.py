"""What a request is taken to mean, and what came of acting on it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal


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
    whole: bool = False
    """The words are surely a whole request or answer: a template matched, with nothing missing."""
    lacking: bool = False
    """A tool was asked for, but an argument that it needs was not said."""


@dataclass(frozen=True)
class Outcome:
    reply: str
    tool: str | None = None
    arguments: Mapping[str, Any] = field(default_factory=dict)
    expects: Literal["nothing", "answer", "confirmation"] = "nothing"
    failed: bool = False
