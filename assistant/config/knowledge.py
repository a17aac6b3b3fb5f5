"""Settings for the sources of answers."""

from assistant.config.section import Section


class KnowledgeSettings(Section):
    place: str | None = None
    """Where the device is, for sunrise, sunset and public holidays."""
