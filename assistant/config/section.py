"""What all sections of the config have in common."""

from typing import Any

from pydantic import BaseModel, ConfigDict, Field


class Section(BaseModel):
    """Settings that refuse unknown keys. The docstring under a key is its line in the manual."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, use_attribute_docstrings=True, allow_inf_nan=False
    )


class Node(Section):
    """A slot of the pipeline. Each subclass adds `engine`, the name of what fills the slot."""

    options: dict[str, Any] = Field(default_factory=dict)
    """Settings for an engine that another package adds."""
