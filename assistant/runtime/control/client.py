"""The console's end of the control socket. It loads no engine."""

import contextlib
import fcntl
import hashlib
import json
import os
import socket
import struct
import time
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import Any

from assistant.errors import AssistantError

TIMEOUT_S = 10


class NotRunning(AssistantError):
    def __init__(self) -> None:
        super().__init__(
            "the assistant is not running; start it with `assistant run`, "
            "or `sudo systemctl start assistant`"
        )


@contextlib.contextmanager
def short_address(path: Path) -> Iterator[str]:
    """A socket's address holds only 107 bytes, so it is reached through its open folder."""
    folder = os.open(path.parent, os.O_PATH)
    try:
        yield f"/proc/self/fd/{folder}/{path.name}"
    finally:
        os.close(folder)


def lock_of(path: Path) -> Path:
    """The file that a daemon holds from before it loads its models until it has stopped."""
    return path.with_suffix(".lock")


def fileless(path: Path) -> str:
    """The address that stands in for a file which cannot be made: it is in the kernel alone."""
    return f"\0assistant-{hashlib.sha256(bytes(path.resolve())).hexdigest()[:32]}"


def is_trusted(connection: socket.socket, path: Path) -> bool:
    """A fileless address has no permissions, so each end checks who is at the other."""
    credentials = connection.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, 12)
    owner = next(folder for folder in path.absolute().parents if folder.exists()).stat().st_uid
    return struct.unpack("iII", credentials)[1] in (0, os.geteuid(), owner)


def reaches_fileless(connection: socket.socket, path: Path) -> bool:
    if connection.connect_ex(fileless(path)):
        return False
    if not is_trusted(connection, path):
        raise AssistantError(f"another user's program stands in for {path}; stop that program")
    return True


def _is_held(lock: Path) -> bool:
    try:
        with lock.open("rb") as file:
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except BlockingIOError:
        return True
    except FileNotFoundError:
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as probe:
            return not probe.connect_ex(fileless(lock))
    return False


def _connect(connection: socket.socket, path: Path, timeout: float) -> None:
    """It waits for a daemon that is starting, which would otherwise miss a `mute`."""
    deadline = time.monotonic() + timeout
    while time.monotonic() < deadline:
        try:
            with short_address(path) as address:
                return connection.connect(address)
        except (FileNotFoundError, ConnectionRefusedError) as error:
            if reaches_fileless(connection, path):
                return None
            if not _is_held(lock_of(path)):
                raise NotRunning from error
        except PermissionError as error:
            raise AssistantError(
                f"no permission to use {path}; join the group that owns it, and log in again"
            ) from error
        except (BlockingIOError, TimeoutError) as error:
            raise AssistantError("the assistant takes no more clients; try again") from error
        time.sleep(0.05)
    raise AssistantError("the assistant is still starting; try again in a moment")


def watch(
    path: Path, command: str, timeout: float = TIMEOUT_S, **arguments: Any
) -> Generator[dict[str, Any], None, None]:
    """Each answer to a command, until the daemon has no more or this generator is closed."""
    with socket.socket(socket.AF_UNIX) as connection:
        connection.settimeout(timeout)
        _connect(connection, path, timeout)
        try:
            with contextlib.suppress(BrokenPipeError):  # it has refused, and said why
                connection.sendall(json.dumps({"command": command, **arguments}).encode() + b"\n")
            with connection.makefile("rb") as answers:
                for line in answers:
                    answer = json.loads(line)
                    if "error" in answer:
                        raise AssistantError(answer["error"])
                    yield answer
        except (OSError, ValueError) as error:
            raise AssistantError(
                f"the assistant does not answer ({error}); see `assistant logs`"
            ) from error


def ask(path: Path, command: str, timeout: float = TIMEOUT_S, **arguments: Any) -> dict[str, Any]:
    with contextlib.closing(watch(path, command, timeout, **arguments)) as answers:
        for answer in answers:
            return answer
    raise AssistantError("the assistant stopped before it answered; see `assistant logs`")
