"""Settings for the button, the mute switch, the light and named outputs."""

from pydantic import Field

from assistant.config.section import Section


class GpioSettings(Section):
    hold_to_talk: bool = False
    """Listen for as long as the button is held."""
    switches: dict[str, int] = Field(default_factory=dict)
    """Outputs that can be switched by voice, as `name: pin`."""
