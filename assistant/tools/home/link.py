"""What `assistant link` leaves: an address and a socket for the daemon, a token for the unit."""

from pathlib import Path

from pydantic import BaseModel, ValidationError

from assistant.errors import AssistantError
from assistant.paths import LINKS, SERVICE, Paths, of_user

NAME = "home-assistant"
UNIT = f"assistant-link-{NAME}"


class Link(BaseModel, frozen=True):
    url: str
    socket: Path
    room: str = ""
    """Where the assistant stands, so which ones "the lights" are."""
    relayed: bool = False
    """Whether its unit holds the token. If not, the link has to be made again."""


def folder(paths: Paths) -> Path:
    """A home of its own, as ASSISTANT_HOME names, never reaches the real house."""
    usual = paths.state in (SERVICE.state, of_user().state)
    return LINKS if usual else paths.state / "links"


def link_file(paths: Paths) -> Path:
    return folder(paths) / f"{NAME}.json"


def token_file(paths: Paths) -> Path:
    return folder(paths) / f"{NAME}.token"


def read(paths: Paths | None) -> Link | None:
    if paths is None:
        return None
    try:
        return Link.model_validate_json(link_file(paths).read_bytes())
    except FileNotFoundError:
        return None
    except (OSError, ValidationError) as error:
        raise AssistantError(
            f"{link_file(paths)} cannot be read; run `sudo assistant link {NAME} URL` again"
        ) from error
