"""What a backup holds, and its limits."""

from fnmatch import fnmatch
from pathlib import PurePosixPath
from typing import Literal

from pydantic import BaseModel

VERSION = 1
MANIFEST, CONFIG, DATABASE, FILES = "backup.json", "config.yaml", "assistant.db", "files/"
"""Under FILES, each name is a path from the config's folder."""
OUTSIDE = "restored"
"""The folder, among FILES, for those that the config names elsewhere."""
KEYS = ("tools.custom", "tools.fallback", "llm.prompt", "wake.word")
"""The keys whose files go in, wherever they are."""
MAX_BYTES = 500_000_000
MAX_FILES = 2000
MAX_FILE_BYTES = 20_000_000
MAX_MANIFEST_BYTES = 2_000_000
MAX_NOTES = 100
SAFETY_COPIES = "before-restore-*.zip"
_RESERVED = (
    *("config.yaml", "assistant.db*", "assistant.log*", "events.jsonl", "control.sock"),
    *("control.lock", "muted", "links", "media.db*", "library-*.db*", "undo.json*", SAFETY_COPIES),
    *("config.last-started.json", "books"),
)
"""What the assistant itself keeps beside the config, under ASSISTANT_HOME. `links` has a token."""


class Manifest(BaseModel, frozen=True):
    format: Literal["assistant-backup"]
    version: int
    made: str = ""
    members: list[str] = []
    places: dict[str, list[str]] = {}
    """For each of KEYS, the path among FILES of each file that it names; "" if that was missing."""
    notes: list[str] = [
        "Left out, though the backup does not list them: any music, playlists, library folders,"
        " dot files and links"
    ]
    """A line for each thing that was left out."""


def is_reserved(name: str) -> bool:
    return any(fnmatch(name, pattern) for pattern in _RESERVED)


def is_owners(name: str) -> bool:
    """Whether this is a plain path, inside the config's folder, to a file of the owner's."""
    path = PurePosixPath(name)
    plain = bool(path.parts) and str(path) == name and name.isprintable() and not path.is_absolute()
    return plain and ".." not in path.parts and not is_reserved(path.parts[0])
