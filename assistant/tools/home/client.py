"""Home Assistant's WebSocket API, through the link's Unix socket.

Its conversation API would take the words as they are, but tells what they meant only after acting,
which is too late to ask about a lock. So things are looked up first, and then named by their ids.
"""

import json
import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from typing import TYPE_CHECKING, Any, Literal

from assistant.tools.home.link import Link

if TYPE_CHECKING:
    from websockets.sync.client import ClientConnection

MOST_BYTES = 16_000_000
"""Of one answer. The states of ten thousand entities fit."""
Cause = Literal["down", "slow", "token", "certificate", "strange", "refused", "unconfirmed"]
_QUIET = logging.Logger(__name__, logging.CRITICAL)
"""The library's own log would hold the token."""


class LinkError(Exception):
    def __init__(self, cause: Cause, detail: str = "") -> None:
        super().__init__(cause)
        self.cause, self.detail = cause, detail


class Session:
    def __init__(self, connection: "ClientConnection", deadline: float) -> None:
        self._connection, self._deadline = connection, deadline
        self._ids = count(1)
        self.version = str(self._receive()["ha_version"])

    def log_in(self, token: str) -> None:
        self._connection.send(json.dumps({"type": "auth", "access_token": token}))
        if self._receive()["type"] != "auth_ok":
            raise LinkError("token")

    def ask(self, kind: str, **fields: object) -> Any:
        self._connection.send(json.dumps({"id": next(self._ids), "type": kind, **fields}))
        answer = self._receive()
        if not answer["success"]:
            raise LinkError("refused", str(answer["error"]["message"]))
        return answer["result"]

    def call(self, service: str, **data: object) -> None:
        """It is never sent twice, as one that is not answered may yet be carried out."""
        from websockets import ConnectionClosed

        domain, name = service.split(".")
        try:
            self.ask("call_service", domain=domain, service=name, service_data=data)
        except (TimeoutError, ConnectionClosed) as error:
            raise LinkError("unconfirmed") from error

    def _receive(self) -> Any:
        return json.loads(self._connection.recv(max(0, self._deadline - time.monotonic())))


@contextmanager
def connect(link: Link, seconds: float, *, direct: bool = False) -> Iterator[Session]:
    """All of it gets so many seconds. `direct` passes the socket by, which no daemon may do."""
    import ssl

    import websockets
    from websockets.sync import client

    deadline = time.monotonic() + seconds
    uri = f"ws{link.url.removeprefix('http')}/api/websocket"
    options: dict[str, Any] = {
        "open_timeout": seconds,
        "close_timeout": 0.1,
        "max_size": MOST_BYTES,
        "ping_interval": None,
        "proxy": None,
        "logger": _QUIET,
    }
    try:
        with (
            client.connect(uri, **options)
            if direct
            else client.unix_connect(str(link.socket), uri, **options)
        ) as connection:
            yield Session(connection, deadline)
    except TimeoutError as error:
        raise LinkError("slow") from error
    except ssl.SSLCertVerificationError as error:
        raise LinkError("certificate", error.verify_message) from error
    except websockets.InvalidStatus as error:
        # A proxy in front answers 502 to 504 for one that is down, and a ban is a 403.
        status = error.response.status_code
        raise LinkError("down" if status >= 500 else "strange", f"HTTP {status}") from error
    except (OSError, EOFError, websockets.WebSocketException) as error:
        raise LinkError("down", getattr(error, "strerror", None) or "") from error
    except (ValueError, KeyError, TypeError) as error:
        raise LinkError("strange") from error


def explain(error: LinkError, url: str) -> str:
    """For the console: the cause, then the fix."""
    detail = f" ({error.detail})" if error.detail else ""
    again = f"run `sudo assistant link home-assistant {url}`"
    unanswered = f"{url} takes too long to answer; check Home Assistant, and the network"
    return {
        "down": f"no Home Assistant answers at {url}{detail}; check the address, and that it runs",
        "slow": unanswered,
        "unconfirmed": unanswered,
        "token": f"Home Assistant refuses the token; make a new one, and {again}",
        "certificate": f"the certificate of {url} is not trusted{detail}; use the name that it is "
        "for, or add its authority with `update-ca-certificates`",
        "strange": f"{url} does not answer as Home Assistant does{detail}; check the address and "
        "the port, and that it has not banned this device",
        "refused": f"Home Assistant refuses a request{detail}; upgrade it to 2024.4 or later",
    }[error.cause]
