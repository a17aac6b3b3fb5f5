"""The program of the link's unit, which alone holds the token and reaches Home Assistant.

For each connection to its Unix socket it logs in, and then passes on only the requests that the
assistant needs: another could make a new token. Each message is one line of JSON. The first that it
sends has `ha_version`, each later one a `result`, and the last may have a `fault` and its `detail`.

It starts on demand, so it imports little.
"""

import json
import logging
import os
import socket
import ssl
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from ipaddress import ip_address, ip_network
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import websockets
from websockets.sync.client import ClientConnection, connect

MOST_BYTES = 16_000_000
"""Of one message. The states of ten thousand entities fit."""
MOST_CONNECTIONS = 8
CONNECT_S, ANSWER_S, IDLE_S = 3, 60, 300
LOCAL = [
    *map(ip_network, ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "fc00::/7")),
    *map(ip_network, ("127.0.0.0/8", "::1/128", "169.254.0.0/16", "fe80::/10")),
]
_READS = {"get_states", "get_config", "config/entity_registry/get_entries"} | {
    f"config/{kind}_registry/list" for kind in ("device", "area", "floor")
}
_ACTIONS = {
    **dict.fromkeys(
        ("light", "switch", "fan", "humidifier", "water_heater", "media_player", "input_boolean"),
        ("turn_on", "turn_off"),
    ),
    "climate": ("turn_on", "turn_off", "set_temperature"),
    "cover": ("open_cover", "close_cover", "stop_cover"),
    "valve": ("open_valve", "close_valve", "stop_valve"),
    "lock": ("lock", "unlock"),
    "vacuum": ("start", "return_to_base"),
    "scene": ("turn_on", "apply"),
    "script": ("turn_on", "turn_off"),
}
_QUIET = logging.Logger(__name__, logging.CRITICAL)
"""The library's own log would hold the token."""
_FIRST_SYSTEMD_FD = 3


class _FaultError(Exception):
    """Its arguments are the cause and the detail."""


def serve(listener: socket.socket, url: str, token: str) -> None:
    """Until nobody has connected for a while."""
    listener.settimeout(IDLE_S)
    with ThreadPoolExecutor(MOST_CONNECTIONS) as pool, suppress(TimeoutError):
        while True:
            pool.submit(carry, listener.accept()[0], url, token)


def carry(caller: socket.socket, url: str, token: str | None) -> None:
    """Serve one connection. With no token it only knocks, which counts as no failed login."""

    def tell(**fields: object) -> None:
        caller.sendall(json.dumps(fields).encode() + b"\n")

    caller.settimeout(ANSWER_S)
    with suppress(OSError), caller, caller.makefile("rb") as lines:
        try:
            with _connected(url) as server:
                version = json.loads(server.recv(ANSWER_S))["ha_version"]
                login = {"type": "auth", "access_token": token}
                if token is not None and _exchange(server, login)["type"] != "auth_ok":
                    raise _FaultError("token", "")
                tell(ha_version=version)
                for number, line in enumerate(iter(lambda: lines.readline(MOST_BYTES), b""), 1):
                    answer = _exchange(server, _allowed(json.loads(line)) | {"id": number})
                    if not answer["success"]:
                        raise _FaultError("refused", str(answer["error"]["message"]))
                    tell(result=answer["result"])
        except _FaultError as error:
            tell(fault=error.args[0], detail=error.args[1])


def is_local(address: str) -> bool:
    return any(ip_address(address) in network for network in LOCAL)


def _allowed(request: dict[str, Any]) -> dict[str, Any]:
    if request["type"] in _READS or (
        request["type"] == "call_service"
        and request["service"] in _ACTIONS.get(request["domain"], ())
    ):
        return request
    raise _FaultError("refused", "the link does not pass that on")


def _exchange(server: ClientConnection, message: dict[str, Any]) -> Any:
    server.send(json.dumps(message))
    return json.loads(server.recv(ANSWER_S))


@contextmanager
def _connected(url: str) -> Iterator[ClientConnection]:
    """Given its socket, the library follows no redirect."""
    try:
        with connect(
            f"ws{url.removeprefix('http')}/api/websocket",
            sock=_dial(url),
            max_size=MOST_BYTES,
            close_timeout=0.1,
            ping_interval=None,
            logger=_QUIET,
        ) as server:
            yield server
    except TimeoutError as error:
        raise _FaultError("slow", "") from error
    except ssl.SSLCertVerificationError as error:
        raise _FaultError("certificate", error.verify_message) from error
    except websockets.InvalidStatus as error:
        # A proxy in front answers 502 to 504 for one that is down, and a ban is a 403.
        status = error.response.status_code
        raise _FaultError("down" if status >= 500 else "strange", f"HTTP {status}") from error
    except (OSError, EOFError, websockets.WebSocketException) as error:
        raise _FaultError("down", getattr(error, "strerror", None) or "") from error
    except (ValueError, KeyError, TypeError) as error:
        raise _FaultError("strange", "") from error


def _dial(url: str) -> socket.socket:
    """The first of the host's addresses that answers. Plain http goes only to a local one.

    That is checked each time, as a name may come to lead elsewhere.
    """
    parts = urlsplit(url)
    failure = _FaultError("remote", "")
    for family, _, _, _, address in socket.getaddrinfo(
        parts.hostname, parts.port, type=socket.SOCK_STREAM
    ):
        if parts.scheme == "https" or is_local(str(address[0])):
            try:
                with socket.socket(family) as attempt:
                    attempt.settimeout(CONNECT_S)
                    attempt.connect(address)
                    attempt.settimeout(None)
                    return attempt.dup()
            except OSError as error:
                failure = _FaultError("down", error.strerror or "")
    raise failure


if __name__ == "__main__":
    _token = Path(os.environ["CREDENTIALS_DIRECTORY"], "token").read_text()
    serve(socket.socket(fileno=_FIRST_SYSTEMD_FD), sys.argv[1], _token)
