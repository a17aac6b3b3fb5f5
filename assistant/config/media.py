"""Settings for music, audiobooks and sleep sounds."""

from pydantic import Field, field_validator

from assistant.config.section import Section


class MediaSettings(Section):
    folders: list[str] = Field(default_factory=list, max_length=100)
    """Where the music and the audiobooks are. A relative path starts at this file's folder."""
    usb: bool = True
    """Under the system service, also play from USB sticks."""

    @field_validator("folders")
    @classmethod
    def _are_paths(cls, folders: list[str]) -> list[str]:
        if not all(folder.strip() and "\0" not in folder for folder in folders):
            raise ValueError("each must be the path of a folder")
        return folders
