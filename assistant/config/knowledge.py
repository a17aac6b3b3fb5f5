"""Settings for the sources of answers."""

from pydantic import Field

from assistant.config.section import Section

_PHONE = r"^\+?[0-9][0-9 ()-]{1,22}$"


class KnowledgeSettings(Section):
    facts: bool = True
    """Whether to answer from the built-in dictionary, atlas and almanac before the model."""
    place: str | None = Field(None, max_length=100)
    """Where it is, for the sun and holidays: `Leeds`, `Portland, Maine` or `53.8, -1.55`."""
    library: list[str] = Field(default_factory=list, max_length=32)
    """ZIM files and folders of text to answer from. `assistant library add` fills it."""
    emergency_number: str | None = Field(None, pattern=_PHONE, coerce_numbers_to_str=True)
    """What it tells you to call in an emergency, such as 112. Put 000 in quotes. It cannot call."""
    poison_number: str | None = Field(None, pattern=_PHONE, coerce_numbers_to_str=True)
    """The poison advice line that it gives. Default: the emergency number."""
