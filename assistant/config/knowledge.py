"""Settings for the sources of answers."""

from pydantic import Field

from assistant.config.section import Section

SERVICES = ("ambulance", "fire", "police", "crisis")
"""Those whose numbers the owner is asked for."""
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
    ambulance_number: str | None = Field(None, pattern=_PHONE, coerce_numbers_to_str=True)
    """The number for an ambulance. Default: the emergency number."""
    fire_number: str | None = Field(None, pattern=_PHONE, coerce_numbers_to_str=True)
    """The number for a fire or gas. Default: the emergency number."""
    police_number: str | None = Field(None, pattern=_PHONE, coerce_numbers_to_str=True)
    """The police's emergency number. Default: the emergency number."""
    crisis_number: str | None = Field(None, pattern=_PHONE, coerce_numbers_to_str=True)
    """The crisis line that it gives for thoughts of self-harm."""
    poison_number: str | None = Field(None, pattern=_PHONE, coerce_numbers_to_str=True)
    """The poison advice line that it gives. Default: the number for an ambulance."""

    def numbers(self) -> dict[str, str | None]:
        """Each service's, with its default. None where the owner has given none."""
        own = {
            "ambulance": self.ambulance_number or self.emergency_number,
            "fire": self.fire_number or self.emergency_number,
            "police": self.police_number or self.emergency_number,
        }
        shared = own["ambulance"] if len(set(own.values())) == 1 else None
        return own | {
            "emergency": self.emergency_number or shared,
            "poison": self.poison_number or own["ambulance"],
            "crisis": self.crisis_number,
        }
