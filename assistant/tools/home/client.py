"""Requests of Home Assistant's WebSocket API, sent to the link's unit through its Unix socket.

Its conversation API would take the words as they are, but tells what they meant only after acting,
which is too late to ask about a lock. So things are looked up first, and then named by their ids.
"""

import json
import shlex
import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Literal

from assistant.tools.home.link import NAME, UNIT, Link

Cause = Literal[
    "down",
    "slow",
    "token",
    "certificate",
    "remote",
    "strange",
    "refused",
    "unconfirmed",
    "broken",
    "denied",
    "outdated",
]


class LinkError(Exception):
    def __init__(self, cause: Cause, detail: str = "") -> None:
        super().__init__(cause)
        self.cause, self.detail = cause, detail


class Session:
    """`install/relay.py` is at the other end. All of it gets so many seconds."""

    def __init__(self, relay: socket.socket, seconds: float) -> None:
        self._relay, self._deadline = relay, time.monotonic() + seconds
        self.version = str(self._exchange(b"")["ha_version"])

    def ask(self, kind: str, **fields: object) -> Any:
        return self._exchange(json.dumps({"type": kind, **fields}).encode() + b"\n")["result"]

    def call(self, service: str, **data: object) -> None:
        """It is never sent twice, as one that is not answered may yet be carried out."""
        domain, name = service.split(".")
        try:
            self.ask("call_service", domain=domain, service=name, service_data=data)
        except LinkError as error:
            if error.cause == "refused":
                raise
            raise LinkError("unconfirmed") from error

    def _exchange(self, request: bytes) -> Any:
        line = bytearray()
        try:
            if request:
                self._in_time().sendall(request)
            while not line.endswith(b"\n"):
                if not (more := self._in_time().recv(1 << 16)):
                    raise LinkError("broken")
                line += more
        except TimeoutError as error:
            raise LinkError("slow") from error
        except OSError as error:
            raise LinkError("broken") from error
        answer = json.loads(line)
        if "fault" in answer:
            raise LinkError(answer["fault"], answer["detail"])
        return answer

    def _in_time(self) -> socket.socket:
        if (left := self._deadline - time.monotonic()) <= 0:
            raise TimeoutError
        self._relay.settimeout(left)
        return self._relay


@contextmanager
def connect(link: Link, seconds: float) -> Iterator[Session]:
    if not link.relayed:
        raise LinkError("outdated")
    with socket.socket(socket.AF_UNIX) as relay:
        try:
            relay.settimeout(seconds)
            relay.connect(str(link.socket))
        except OSError as error:
            raise LinkError("denied" if isinstance(error, PermissionError) else "broken") from error
        try:
            yield Session(relay, seconds)
        except (ValueError, KeyError, TypeError) as error:
            raise LinkError("strange") from error


def explain(error: LinkError, link: Link) -> str:
    """For the console: the cause, then the fix."""
    url, detail = link.url, f" ({error.detail})" if error.detail else ""
    room = f" --room {shlex.quote(link.room)}" if link.room else ""
    again = f"run `sudo assistant link {NAME} {url}{room}`"
    unanswered = f"{url} takes too long to answer; check Home Assistant, and the network"
    return {
        "down": f"no Home Assistant answers at {url}{detail}; check the address, and that it runs",
        "slow": unanswered,
        "unconfirmed": unanswered,
        "token": f"Home Assistant refuses the token; make a new one, and {again}",
        "certificate": f"the certificate of {url} is not trusted{detail}; use the name that it is "
        "for, or add its authority with `update-ca-certificates`",
        "remote": f"{url} is not on a local network, and plain http would show the token on the "
        "way; link by https, or by a local address",
        "strange": f"{url} does not answer as Home Assistant does{detail}; check the address and "
        "the port, and that it has not banned this device",
        "refused": f"Home Assistant refuses a request{detail}; upgrade it to 2024.4 or later",
        "broken": f"the link's unit does not answer; see `sudo journalctl -u {UNIT}`, or {again}",
        "denied": "this user may not use the link; try it with sudo",
        "outdated": "the link is from an earlier version, in which custom tools could read its "
        f"token; replace that token in Home Assistant, and {again}",
    }[error.cause]
