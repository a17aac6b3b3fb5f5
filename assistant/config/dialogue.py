"""Settings for understanding requests and for the tools."""

from typing import Annotated

from pydantic import Field, StringConstraints

from assistant.config.section import Node, Section

Phrase = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100)]


class CleanerSettings(Node):
    engine: str = "rules"
    """What tidies a transcript before routing; `off` leaves it as heard."""
    fillers: list[Phrase] | None = Field(None, max_length=200)
    """Words to drop wherever they stand. Default: the language's own, such as "um"."""
    stutters: bool = True
    """Drop a small word that was said twice running, as in "set a set a timer"."""
    corrections: dict[Phrase, Phrase] = Field(default_factory=dict, max_length=500)
    """Words that it mishears, as `heard: meant`."""
    default_corrections: bool = True
    """Also apply the language's own corrections of words that sound alike, if it has any."""


class DialogueSettings(Section):
    topic_s: float = Field(120, ge=1, le=3600)
    """How long "cancel it" and "add eggs too" refer to the last request."""
    max_misunderstandings: int = Field(3, ge=1, le=10)
    """After this many in a row, it says what it can do and calls `tools.fallback`."""
    routines: dict[Phrase, Annotated[list[Phrase], Field(min_length=1, max_length=10)]] = Field(
        default_factory=dict, max_length=50
    )
    """Requests to run on a phrase or at a time, as `goodnight: [volume 2, play rain]`."""


class ToolSettings(Section):
    custom: list[str] = Field(default_factory=list, max_length=100)
    """Your own tools, each as `file.py:function`."""
    fallback: str | None = None
    """A tool without arguments, as `file.py:function`, to call after repeated misunderstandings."""
    time_limit_s: float = Field(10, gt=0, le=120)
    """How long a tool may take before it is reported as unfinished."""
