"""Settings for understanding requests and for the tools."""

from pydantic import Field

from assistant.config.section import Node, Section


class CleanerSettings(Node):
    engine: str = "rules"
    """What tidies a transcript before routing; `off` leaves it as heard."""


class DialogueSettings(Section):
    pass


class ToolSettings(Section):
    custom: list[str] = Field(default_factory=list)
    """Your own tools, each as `file.py:function`."""
