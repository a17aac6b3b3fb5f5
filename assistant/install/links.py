"""Installs and removes the link to Home Assistant: two small units, an address and a token."""

import ipaddress
import os
import pwd
import re
import subprocess
from contextlib import suppress
from importlib import resources
from pathlib import Path
from tempfile import NamedTemporaryFile
from urllib.parse import urlsplit

from assistant.errors import AssistantError, ConfigError
from assistant.paths import NAME, Paths
from assistant.tools.home import link
from assistant.tools.home.link import Link

UNITS = Path("/etc/systemd/system")
SOCKET = Path(f"/run/assistant-links/{link.NAME}.sock")
UNIT = f"assistant-link-{link.NAME}"
LONGEST_TOKEN = 4096
_PORTS = {"http": 80, "https": 443}
_USUAL_PORT = 8123


def address(typed: str) -> str:
    """Scheme, host and port, from what a browser shows or from the host alone."""
    text = typed.strip()
    wrong = ConfigError(f"{typed!r} is no address; give one like http://homeassistant.local:8123")
    try:
        parts = urlsplit(text if "://" in text else f"http://{text}")
        host, port = parts.hostname or "", parts.port
    except ValueError:
        raise wrong from None
    if parts.username is not None:
        raise ConfigError("the address holds a user's name; leave it out, as the token logs in")
    plain = re.fullmatch(r"[a-z0-9_][a-z0-9_.-]{0,252}|[0-9a-f]*:[0-9a-f:.]+", host)
    if parts.scheme not in _PORTS or not plain or port == 0:
        raise wrong
    port = port or (_PORTS[parts.scheme] if "://" in text else _USUAL_PORT)
    return f"{parts.scheme}://{f'[{host}]' if ':' in host else host}:{port}"


def clean_token(typed: str) -> str:
    token = typed.strip("\ufeff\"' \t\r\n").removeprefix("Bearer ")
    if not re.fullmatch(rf"[\w.~+/=-]{{1,{LONGEST_TOKEN}}}", token, re.ASCII):
        raise ConfigError(
            "that is no token; make one in Home Assistant, under your profile, Security, "
            "Long-lived access tokens"
        )
    return token


def unit_texts(linked: Link, user: pwd.struct_passwd) -> dict[str, str]:
    """By file name. For a host's name, the kernel cannot be told which address to allow."""
    parts = urlsplit(linked.url)
    fence = ""
    with suppress(ValueError):
        fence = f"IPAddressDeny=any\nIPAddressAllow={ipaddress.ip_address(parts.hostname or '')}"
    blanks = {"target": f"{parts.hostname}:{parts.port}", "fence": fence, "socket": linked.socket}
    files = resources.files("assistant.install")
    return {
        f"{UNIT}.{kind}": files.joinpath(f"link.{kind}")
        .read_text()
        .format(user=user.pw_name, **blanks)
        for kind in ("socket", "service")
    }


def install(paths: Paths, linked: Link, token: str, user: pwd.struct_passwd) -> None:
    """`user` runs the assistant, and is the only one who may read the token."""
    for name, text in unit_texts(linked, user).items():
        _write(UNITS / name, text, 0o644)
    link.folder(paths).mkdir(parents=True, exist_ok=True)
    link.folder(paths).chmod(0o755)
    _systemctl("daemon-reload")
    _systemctl("stop", f"{UNIT}.socket", f"{UNIT}.service")
    _write(link.token_file(paths), token, 0o400, user.pw_uid)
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


def _write(path: Path, text: str, mode: int, owner: int = -1) -> None:
    """Whole or not at all, and at no moment open to others."""
    with NamedTemporaryFile("w", encoding="utf-8", dir=path.parent, delete=False) as draft:
        draft.write(text)
        draft.flush()
        os.fchown(draft.fileno(), owner, -1)
        os.fchmod(draft.fileno(), mode)
        os.fsync(draft.fileno())
    Path(draft.name).replace(path)


def _systemctl(*words: str) -> None:
    done = subprocess.run(["systemctl", *words], capture_output=True, text=True, check=False)
    if done.returncode:
        raise AssistantError(
            f"`systemctl {' '.join(words)}` failed ({done.stderr.strip()}); fix that and try again"
        )
