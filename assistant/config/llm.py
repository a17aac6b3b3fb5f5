"""Settings of the language model."""

from pydantic import Field

from assistant.config.section import Node


class LlmSettings(Node):
    engine: str = "llama"
    """What answers when no tool does."""
    model: str | None = None
    """A name from `assistant models list`, or the path of a GGUF file. Default: the profile's."""
    threads: int | None = Field(None, ge=1, le=64)
    """Default: one for each core, up to 4."""
    prompt: str | None = None
    """The path of a text file that replaces the language's own prompt."""
    temperature: float = Field(0.0, ge=0, le=2)
    """0 always gives the likeliest answer. Stories are told with at least 0.5."""
    context_tokens: int = Field(1024, ge=256, le=32768)
    """Room for the prompt, the history and a reply. The standard model takes 42 MB for 1,024."""
    caution: float = Field(1.0, ge=0, le=2)
    """How sure it must be not to say "I don't know". At 0 it always answers, and is often wrong."""
    history_turns: int = Field(4, ge=0, le=12)
    """How many of its own last turns the model is sure to see. It never sees a tool's."""
    history_minutes: float = Field(5, gt=0, le=1440)
    """The idle time after which those turns are forgotten."""
