"""The control socket: one line of JSON asks, and one or more lines answer."""

import contextlib
import errno
import fcntl
import json
import logging
import os
import socket
import socketserver
import threading
import time
from collections.abc import Callable, Generator, Iterator
from pathlib import Path
from typing import Any

from assistant.errors import AssistantError
from assistant.runtime.control.client import fileless, is_trusted, lock_of, short_address

log = logging.getLogger(__name__)

MAX_CLIENTS = 32
MAX_REQUEST_BYTES = 65_536
PATIENCE_S = 3
"""For a client to finish its request, or to take an answer."""

_SECOND = "another assistant is running; see `assistant status`, and stop that one first"

Answers = Generator[dict[str, Any], None, None]


@contextlib.contextmanager
def only_daemon(path: Path) -> Iterator[None]:
    """Refuse to be the second daemon. The kernel lets go of the lock however the first ends."""
    with contextlib.ExitStack() as held:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            lock = os.open(lock_of(path), os.O_RDONLY | os.O_CREAT, 0o660)
        except OSError as error:
            if not _is_disk_fault(error, path.parent):
                raise
            stand_in = held.enter_context(socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM))
            try:
                stand_in.bind(fileless(lock_of(path)))
            except OSError:
                raise AssistantError(_SECOND) from None
        else:
            held.callback(os.close, lock)
            _take(lock)
        with socket.socket(socket.AF_UNIX) as probe:  # one may have begun while the disk was bad
            probe.settimeout(PATIENCE_S)
            if not probe.connect_ex(fileless(path)) and is_trusted(probe, path):
                raise AssistantError(_SECOND)
        yield


def _take(lock: int) -> None:
    for _ in range(10):  # a client holds it for an instant, to see if a daemon is starting
        with contextlib.suppress(BlockingIOError):
            return fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        time.sleep(0.03)
    raise AssistantError(_SECOND)


def _is_disk_fault(error: OSError, folder: Path) -> bool:
    """Rather than a folder of somebody else's, whose daemon this must not rival."""
    if isinstance(error, PermissionError):
        return folder.is_dir() and folder.stat().st_uid == os.geteuid()
    return error.errno in (errno.EROFS, errno.ENOSPC, errno.EDQUOT, errno.EIO)


class ControlServer(socketserver.ThreadingUnixStreamServer):
    """Where the socket's file cannot be made, it listens without one, and only to its owner."""

    daemon_threads, request_queue_size = True, socket.SOMAXCONN

    def __init__(self, path: Path, answer: Callable[[dict[str, Any]], Answers]) -> None:
        self._path, self._answer, self._has_file = path, answer, True
        self._places = threading.BoundedSemaphore(MAX_CLIENTS)
        try:
            path.unlink(missing_ok=True)
            with short_address(path) as address:
                super().__init__(address, socketserver.BaseRequestHandler)
        except OSError as error:
            log.warning(
                "cannot make %s (%s), so only its owner has the console", path, error.strerror
            )
            self._has_file = False
            super().__init__(fileless(path), socketserver.BaseRequestHandler)
        threading.Thread(target=self.serve_forever, name="control", daemon=True).start()

    def server_activate(self) -> None:
        if self._has_file:
            self._path.chmod(0o660)  # nobody can connect before it listens
        super().server_activate()

    def close(self) -> None:
        with contextlib.suppress(OSError):
            self.socket.shutdown(socket.SHUT_RDWR)  # which ends the server's wait at once
            self._path.unlink()
        self.shutdown()
        self.server_close()

    def verify_request(self, request: Any, client_address: Any) -> bool:
        if not (self._has_file or is_trusted(request, self._path)):
            _send_error(request, "while its disk is read-only, only its owner can use the console")
            return False
        if not (admitted := self._places.acquire(timeout=PATIENCE_S + 1)):
            _send_error(request, f"{MAX_CLIENTS} clients are connected; close one")
        return admitted

    def finish_request(self, request: Any, client_address: Any) -> None:
        try:
            with contextlib.closing(self._answer(_receive(request))) as answers:
                for answer in answers:
                    _send(request, answer)
        except AssistantError as error:
            _send_error(request, str(error))
        except (BrokenPipeError, ConnectionResetError, TimeoutError):
            pass  # the client has left, or has stopped reading
        except Exception as error:
            cause = error.strerror if isinstance(error, OSError) else type(error).__name__
            log.error("a console command failed: %s", cause)
            _send_error(request, f"that failed ({cause}); run `assistant doctor`")
        finally:
            self._places.release()


def _receive(connection: socket.socket) -> dict[str, Any]:
    line, deadline = b"", time.monotonic() + PATIENCE_S
    while b"\n" not in line:
        connection.settimeout(max(0.001, deadline - time.monotonic()))
        try:
            part = connection.recv(4096)
        except TimeoutError:
            raise AssistantError(f"no whole line came within {PATIENCE_S} s") from None
        line += part or b"\n"
        if len(line) > MAX_REQUEST_BYTES:
            raise AssistantError(f"a request holds at most {MAX_REQUEST_BYTES} bytes")
    try:
        request = json.loads(line.partition(b"\n")[0])
    except (ValueError, RecursionError):
        request = None
    if not isinstance(request, dict):
        raise AssistantError('a request is one line of JSON, such as {"command": "status"}')
    return request


def _send(connection: socket.socket, answer: dict[str, Any]) -> None:
    connection.settimeout(PATIENCE_S)
    connection.sendall(json.dumps(answer).encode() + b"\n")


def _send_error(connection: socket.socket, message: str) -> None:
    with contextlib.suppress(OSError):
        _send(connection, {"error": message})
