"""Settings for music, audiobooks and sleep sounds."""

from pydantic import Field

from assistant.config.section import Section


class MediaSettings(Section):
    folders: list[str] = Field(default_factory=list, max_length=100)
    """Where the music and the audiobooks are."""
