"""Installs and removes the link to Home Assistant: two small units, an address and a token."""

import ipaddress
import os
import pwd
import re
import socket
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import resources
from pathlib import Path
from tempfile import NamedTemporaryFile
from urllib.parse import urlsplit

from assistant.errors import AssistantError, ConfigError
from assistant.install import relay
from assistant.install.systemd import quoted
from assistant.paths import NAME, Paths, hidden_from_service
from assistant.tools.home import link
from assistant.tools.home.client import Session
from assistant.tools.home.link import UNIT, Link

UNITS = Path("/etc/systemd/system")
SOCKET = Path(f"/run/assistant-links/{link.NAME}.sock")
LONGEST_TOKEN = 4096
PORTS = {"https": (443, 8123), "http": (80, 8123)}
"""The scheme's own port, on which new installations serve, then that of older ones."""


def addresses(typed: str) -> list[str]:
    """Each scheme, host and port that it may mean, the safest first. With a scheme, only one."""
    text = typed.strip()
    wrong = ConfigError(f"{typed!r} is no address; give one like homeassistant.local")
    try:
        parts = urlsplit(text if "://" in text else f"http://{text}")
        host, port = parts.hostname or "", parts.port
    except ValueError:
        raise wrong from None
    if parts.username is not None:
        raise ConfigError("the address holds a user's name; leave it out, as the token logs in")
    plain = re.fullmatch(r"[a-z0-9_][a-z0-9_.-]{0,252}|[0-9a-f]*:[0-9a-f:.]+", host)
    if parts.scheme not in PORTS or not plain or port == 0:
        raise wrong
    host = f"[{host}]" if ":" in host else host
    if "://" in text:
        return [f"{parts.scheme}://{host}:{port or PORTS[parts.scheme][0]}"]
    return [f"{s}://{host}:{p}" for s, usual in PORTS.items() for p in ([port] if port else usual)]


@contextmanager
def trial(url: str, token: str | None, seconds: float) -> Iterator[Session]:
    """A session as the unit would give it, before there is a unit."""
    ours, theirs = socket.socketpair()
    with ours:
        threading.Thread(target=relay.carry, args=(theirs, url, token), daemon=True).start()
        yield Session(ours, seconds)


def clean_token(typed: str) -> str:
    token = typed.strip("\ufeff\"' \t\r\n").removeprefix("Bearer ")
    if not re.fullmatch(rf"[\w.~+/=-]{{1,{LONGEST_TOKEN}}}", token, re.ASCII):
        raise ConfigError(
            "that is no token; make one in Home Assistant, under your profile, Security, "
            "Long-lived access tokens"
        )
    return token


def unit_texts(paths: Paths, linked: Link, user: pwd.struct_passwd) -> dict[str, str]:
    """By file name. For a host's name, the kernel cannot be told which address to allow."""
    parts = urlsplit(linked.url)
    fence = ""
    with suppress(ValueError):
        fence = f"IPAddressDeny=any\nIPAddressAllow={ipaddress.ip_address(parts.hostname or '')}"
    python = Path(sys.executable)  # resolved whole, it would leave its venv
    program = (Path(sys.prefix), Path(sys.base_prefix), Path(__file__).parents[1])
    hidden = sorted({folder.resolve() for folder in program if hidden_from_service(folder)})
    blanks = {
        "python": quoted(python.parent.resolve() / python.name),
        "program": "\n".join(f"BindReadOnlyPaths={quoted(folder)}" for folder in hidden),
        "url": linked.url,
        "fence": fence,
        "token": str(link.token_file(paths)).replace("%", "%%"),
        "socket": linked.socket,
        "mode": "0660" if paths.service else "0600",
    }
    files = resources.files("assistant.install")
    return {
        f"{UNIT}.{kind}": files.joinpath(f"link.{kind}")
        .read_text()
        .format(user=user.pw_name, **blanks)
        for kind in ("socket", "service")
    }


def install(paths: Paths, linked: Link, token: str, user: pwd.struct_passwd) -> None:
    """`user` runs the assistant, so may use the socket, but not read the token."""
    for name, text in unit_texts(paths, linked, user).items():
        _write(UNITS / name, text, 0o644)
    link.folder(paths).mkdir(parents=True, exist_ok=True)
    link.folder(paths).chmod(0o755)
    _systemctl("daemon-reload")
    _systemctl("stop", f"{UNIT}.socket", f"{UNIT}.service")
    _write(link.token_file(paths), token, 0o400)
    _write(link.link_file(paths), linked.model_dump_json(), 0o644)
    _systemctl("enable", "--now", f"{UNIT}.socket")
    _restart(paths)


def remove(paths: Paths) -> bool:
    """False if there was nothing to remove."""
    units = sorted(UNITS.glob(f"{UNIT}.*"))
    files = [file for file in (link.link_file(paths), link.token_file(paths)) if file.exists()]
    for file in files:
        file.unlink()
    with suppress(OSError):
        link.folder(paths).rmdir()
    if units:
        _systemctl("disable", "--now", *(unit.name for unit in units))
        for unit in units:
            unit.unlink()
        _systemctl("daemon-reload")
    if files:
        _restart(paths)
    return bool(units or files)


def _restart(paths: Paths) -> None:
    """Some requests are recognised only where there is a link."""
    if paths.service:
        _systemctl("try-restart", "--no-block", f"{NAME}.service")


def _write(path: Path, text: str, mode: int) -> None:
    """Whole or not at all, and at no moment open to others."""
    with NamedTemporaryFile("w", encoding="utf-8", dir=path.parent, delete=False) as draft:
        draft.write(text)
        draft.flush()
        os.fchmod(draft.fileno(), mode)
        os.fsync(draft.fileno())
    Path(draft.name).replace(path)


def _systemctl(*words: str) -> None:
    done = subprocess.run(["systemctl", *words], capture_output=True, text=True, check=False)
    if done.returncode:
        raise AssistantError(
            f"`systemctl {' '.join(words)}` failed ({done.stderr.strip()}); fix that and try again"
        )
