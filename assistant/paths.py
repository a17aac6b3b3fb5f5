"""Where the config, the data, the control socket and the models live."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

import platformdirs

NAME = "assistant"
UNIT = Path("/etc/systemd/system/assistant.service")
"""Written by `service install`. It would hide the package's."""
PACKAGED_UNIT = Path("/lib/systemd/system/assistant.service")
LINKS = Path("/etc/assistant-links")
"""Not under the config's folder, in which the whole group may replace files."""


@dataclass(frozen=True)
class Paths:
    """None of these need exist yet: whoever writes there makes the folder."""

    config: Path
    """The config file."""
    state: Path
    """The folder for the database and the logs."""
    socket: Path
    models: Path
    service: bool = False
    """Whether config, state and socket are the system service's."""

    @property
    def database(self) -> Path:
        return self.state / "assistant.db"

    @property
    def cache(self) -> Path:
        """The folder for things that can be rebuilt. It may be unwritable."""
        return self.models / ".cache"


SERVICE = Paths(
    config=Path("/etc/assistant/config.yaml"),
    state=Path("/var/lib/assistant"),
    socket=Path("/run/assistant/control.sock"),
    models=Path("/var/lib/assistant/models"),
    service=True,
)


def locate() -> Paths:
    """The service's folders if it is installed, else XDG's; the environment overrides both."""
    paths = SERVICE if UNIT.exists() or PACKAGED_UNIT.exists() else of_user()
    if home := _folder_from("ASSISTANT_HOME"):
        paths = Paths(home / "config.yaml", home, home / "control.sock", paths.models)
    if models := _folder_from("ASSISTANT_MODELS"):
        paths = replace(paths, models=models)
    return paths


def of_user() -> Paths:
    """XDG's folders. The socket is beside the data, as cron and sudo have no runtime folder."""
    state = platformdirs.user_state_path(NAME)
    return Paths(
        config=platformdirs.user_config_path(NAME) / "config.yaml",
        state=state,
        socket=state / "control.sock",
        models=platformdirs.user_data_path(NAME) / "models",
    )


def hidden_from_service(path: Path) -> bool:
    """Whether the unit's sandbox hides this from the service."""
    hidden = ("/home", "/root", "/run/user", "/tmp", "/var/tmp")
    return any(path.resolve().is_relative_to(folder) for folder in hidden)


def _folder_from(variable: str) -> Path | None:
    value = os.environ.get(variable)
    return Path(value).expanduser().absolute() if value else None
