"""Installs and removes the system service: its user, folders and unit. All of it needs root."""

import grp
import os
import pwd
import shutil
import subprocess
import sys
from collections.abc import Iterable
from importlib import resources
from pathlib import Path

from assistant.config.file import STARTER, make_private
from assistant.errors import AssistantError, ConfigError
from assistant.paths import LINKS, NAME, PACKAGED_UNIT, SERVICE, UNIT, hidden_from_service
from assistant.runtime.control import client

_MAKEFILE_PROGRAM = "/opt/assistant/bin/assistant"
_LINK = Path("/usr/local/bin/assistant")
_COMPLETION = Path("/usr/local/share/bash-completion/completions/assistant")
START_FAULTS = ("config", "models")
"""With these the service is up to ring, but not as it was asked to run."""
_DEVICE_GROUPS = ("audio", "gpio", "spi")
_STICKS = (
    UNIT.with_name("assistant-stick@.service"),
    Path("/etc/udev/rules.d/90-assistant-sticks.rules"),
)
_MEDIA = UNIT.with_name(f"{UNIT.name}.d") / "media.conf"


def require_root(command: str) -> None:
    if os.geteuid() != 0:
        raise ConfigError(f"this needs root; run `sudo {sys.argv[0]} service {command}`")
    if not Path("/run/systemd/system").is_dir():
        raise AssistantError("systemd is not running here; use `assistant run` instead")


def packaged() -> bool:
    """Whether the Debian package is installed. The program and the unit are then dpkg's."""
    return PACKAGED_UNIT.exists()


def check_program(program: Path) -> None:
    """Refuse a program that the sandbox would hide from the service."""
    for path in (program, Path(__file__), Path(sys.executable)):
        if hidden_from_service(path):
            raise ConfigError(
                f"the service cannot see {path.resolve()}; use `sudo make install`, or install the "
                "package in a venv under /opt made with /usr/bin/python3"
            )


def unit_text(program: Path) -> str:
    return _shipped(UNIT).replace(_MAKEFILE_PROGRAM, quoted(program))


def media_text(folders: Iterable[Path]) -> str:
    """Settings that show the service these folders, and still nothing else of anyone's home."""
    lines = [f"BindReadOnlyPaths=-{quoted(folder)}" for folder in folders]
    head = ["# `assistant service install` writes this, from media.folders.", "[Service]"]
    return "\n".join([*head, "ProtectHome=tmpfs", *lines, ""])


def share(folders: Iterable[Path]) -> list[Path]:
    """From its next start, let the service read those that its sandbox hides. Returns them."""
    hidden = [folder for folder in folders if hidden_from_service(folder)]
    if hidden:
        _MEDIA.parent.mkdir(exist_ok=True)
        _MEDIA.write_text(media_text(hidden))
    else:
        _MEDIA.unlink(missing_ok=True)
    return hidden


def prepare(owner: str | None) -> None:
    """Make the user, the folders and the config, keeping any that exist; let `owner` share them."""
    groups = {group.gr_name for group in grp.getgrall()}
    if NAME not in groups:
        _run("groupadd", "--system", NAME)
    if NAME not in {user.pw_name for user in pwd.getpwall()}:
        home, shell = f"--home-dir={SERVICE.state}", "--shell=/usr/sbin/nologin"
        _run("useradd", "--system", f"--gid={NAME}", home, shell, NAME)
    if devices := groups.intersection(_DEVICE_GROUPS):
        _run("usermod", "--append", "--groups", ",".join(sorted(devices)), NAME)
    if owner:
        _run("usermod", "--append", "--groups", NAME, owner)
    for folder, user in [(SERVICE.config.parent, "root"), (SERVICE.state, NAME)]:
        folder.mkdir(exist_ok=True)
        shutil.chown(folder, user, NAME)
        folder.chmod(0o2770)  # what is made inside belongs to the group too
    if not SERVICE.config.exists():
        SERVICE.config.write_text(STARTER)
    make_private(SERVICE.config.resolve(), SERVICE.config.parent)


def start(program: Path, completion: str) -> None:
    """Write the unit, enable it, and wait until the daemon is ready."""
    if program.resolve() != _LINK:
        _LINK.unlink(missing_ok=True)
        _LINK.symlink_to(program)
    _COMPLETION.parent.mkdir(parents=True, exist_ok=True)
    _COMPLETION.write_text(completion)
    UNIT.write_text(unit_text(program))
    for file in _STICKS:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(_shipped(file))
    restart()


def stop() -> None:
    _run("systemctl", "stop", UNIT.name)


def restart() -> None:
    """Enable the unit, start it afresh, and wait until the daemon is ready."""
    _run("systemctl", "daemon-reload")
    _run("systemctl", "enable", UNIT.name)
    try:
        _run("systemctl", "restart", UNIT.name)
    except AssistantError as error:
        raise AssistantError(
            f"the service is installed but did not start; `sudo journalctl -u {NAME}` says why"
        ) from error
    faults = client.ask(SERVICE.socket, "status")["faults"]
    if causes := [faults[part] for part in START_FAULTS if part in faults]:
        raise AssistantError(f"the service has started, but {causes[0]}")


def remove(*, purge: bool) -> None:
    """Stop and remove the unit; with `purge`, also the config, data, models and user."""
    if packaged():
        verb = "purge" if purge else "remove"
        raise ConfigError(f"it was installed as a Debian package; run `sudo apt {verb} {NAME}`")
    if UNIT.exists():
        _run("systemctl", "disable", "--now", UNIT.name)
        UNIT.unlink()
        _run("systemctl", "daemon-reload")
    if _LINK.is_symlink():
        _LINK.unlink()
    for file in (_COMPLETION, _MEDIA, *_STICKS):
        file.unlink(missing_ok=True)
    if not purge:
        return
    for link in list(UNIT.parent.glob(f"{NAME}-link-*")):
        _run("systemctl", "disable", "--now", link.name)
        link.unlink()
    for folder in (SERVICE.config.parent, SERVICE.state, LINKS):
        if folder.exists():
            shutil.rmtree(folder)
    if any(user.pw_name == NAME and user.pw_dir == str(SERVICE.state) for user in pwd.getpwall()):
        _run("userdel", NAME)
        if any(group.gr_name == NAME for group in grp.getgrall()):
            _run("groupdel", NAME)


def _shipped(file: Path) -> str:
    return resources.files("assistant.install").joinpath(file.name).read_text()


def quoted(path: Path) -> str:
    if not str(path).isprintable() or set(str(path)) & set('"\\'):
        raise ConfigError(f"a unit cannot name {str(path)!r}; rename it without quotes or escapes")
    return '"' + str(path).replace("%", "%%") + '"'


def _run(*command: str) -> None:
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        raise AssistantError(
            f"`{' '.join(command)}` failed ({done.stderr.strip()}); fix that and try again"
        )
