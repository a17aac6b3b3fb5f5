"""One way to take a request: a tool with its arguments, or none."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from assistant.tools.definition import Tool
from assistant.understanding.plan import Leftover

UNCLEAR = "unclear"
"""As the argument of a tool that declines: the words are not enough."""


@dataclass(frozen=True)
class Choice:
    tool: Tool | None = None
    arguments: Mapping[str, Any] = field(default_factory=dict)
    score: float = 0
    by: Literal["template", "stored name", "model", "nearness"] = "model"
    exact: bool = False
    """A template accounted for every word."""
    literal: bool = False
    """It needed no wildcard for that."""
    open_end: bool = False
    follows: bool = False
    """The words made sense only through the topic: "take it off"."""
    negated: bool = False
    leftover: Leftover | None = None
    said: tuple[str, ...] = ()
    """The words of its arguments, for a confirmation. Found by nearness, all but its asides."""
    picks: bool = False
    """Some of those say which stored thing is meant."""
    confidence: float = 1
    """The probability of its tool."""
    rival: Tool | None = None

    @property
    def unclear(self) -> bool:
        """A command with nothing to apply it to, such as "cancel it" out of the blue."""
        return bool(self.tool and self.tool.declines and UNCLEAR in self.arguments.values())

    @property
    def serves(self) -> bool:
        return self.tool is not None and not self.tool.declines
