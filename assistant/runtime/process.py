"""The daemon as a process: signals, the control socket, systemd's watchdog, and restarting."""

import contextlib
import ctypes
import gc
import logging
import os
import queue
import resource
import signal
import socket
import sys
import time
from collections.abc import Callable
from typing import NoReturn

from assistant.paths import Paths
from assistant.runtime import memory_lock
from assistant.runtime.build.daemon import Daemon
from assistant.runtime.control.server import only_daemon
from assistant.runtime.records import logs
from assistant.runtime.startup import Startup

log = logging.getLogger(__name__)

LOOK_EVERY_S = 0.5
MOVING_S = 5
MICROPHONE_S = 5
M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3
LARGE_BLOCK = 4 * 1024 * 1024
"""Above what Whisper takes and frees at each pass, as fresh pages cost it a tenth of its time."""


def favour_audio() -> None:
    """Keep Python from holding the audio callbacks up."""
    sys.setswitchinterval(0.001)
    gc.freeze()  # a full collection would otherwise walk every imported module


def return_large_blocks() -> None:
    """Left to itself, the C library keeps ever larger freed blocks, for each thread apart."""
    for limit in (M_MMAP_THRESHOLD, M_TRIM_THRESHOLD):
        ctypes.CDLL(None).mallopt(limit, LARGE_BLOCK)


def release_memory() -> None:
    """Loading a model frees tens of megabytes, which the C library would keep."""
    ctypes.CDLL(None).malloc_trim(0)


def is_service() -> bool:
    return "NOTIFY_SOCKET" in os.environ


def serve(paths: Paths) -> NoReturn:
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # memory holds microphone audio
    return_large_blocks()
    with contextlib.suppress(OSError):  # a bad disk is reported aloud, by the daemon
        paths.state.mkdir(parents=True, exist_ok=True)
    with only_daemon(paths.socket), logs.logging_to(paths.state):
        with contextlib.closing(Startup(paths, is_service())) as startup:
            daemon = startup.load()
            release_memory()
            memory_lock.lock()
            favour_audio()
            told_to_stop = stop_signals()
            startup.open()
            if not startup.failed:
                _wait_for_microphone(daemon)
                log.info("ready: %s", _how_to_begin(daemon))
            _notify("READY=1")  # even if it can only ring: systemd would otherwise end it
            while not (stop := told_to_stop(LOOK_EVERY_S)) and _is_alive(daemon):
                if daemon.stepper.state.at_rest and startup.is_mended():
                    break
            _notify("STOPPING=1")
        stop = stop or told_to_stop(0)
        log.info("stopped" if stop else "restarting")
    # Python's own exit would wait on, or pull memory from under, an engine in native code.
    if stop or is_service():
        os._exit(0 if stop else 1)
    os.execv(sys.executable, sys.orig_argv)


def stop_signals() -> Callable[[float], bool]:
    """Returns a function that waits up to so many seconds for one.

    A handler runs between any two steps of the main thread, which may hold an `Event`'s lock just
    then. A `SimpleQueue` is made to be filled from there.
    """
    received: queue.SimpleQueue[bool] = queue.SimpleQueue()
    for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        signal.signal(number, lambda *_: received.put(True))

    def wait(seconds: float) -> bool:
        try:
            return received.get(timeout=seconds)
        except queue.Empty:
            return False

    return wait


def _wait_for_microphone(daemon: Daemon) -> None:
    """A daemon that began by ringing opens it only once the models have loaded."""
    deadline = time.monotonic() + MICROPHONE_S
    while time.monotonic() < deadline:
        settled = daemon.streams.microphone_open or "microphone" in daemon.announcer.faults
        if daemon.ready and (settled or not daemon.stepper.state.wants_microphone):
            return
        time.sleep(0.02)


def _is_alive(daemon: Daemon) -> bool:
    """False when only a restart can help."""
    still = daemon.clock.uptime() - min(daemon.stepper.moved_at, daemon.beat_at)
    if still < MOVING_S:
        _notify("WATCHDOG=1")
    elif still > daemon.config.conversation.hang_s + MOVING_S:
        log.critical("the pipeline has stopped moving")
        return False
    return not daemon.hangs.must_restart


def _how_to_begin(daemon: Daemon) -> str:
    if daemon.stepper.state.muted:
        return "but muted"
    if daemon.config.wake.engine == "off":
        return "press the button, or run `assistant talk`"
    return f'say "{daemon.wake_phrase}"'


def _notify(message: str) -> None:
    if address := os.environ.get("NOTIFY_SOCKET"):
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as sink, contextlib.suppress(OSError):
            sink.sendto(message.encode(), "\0" + address[1:] if address[0] == "@" else address)
