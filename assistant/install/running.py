"""The assistant that `setup` tries out: the service, one that runs already, or one of its own."""

import subprocess
import sys
import time
from contextlib import AbstractContextManager, suppress
from tempfile import TemporaryFile
from typing import Any

from assistant.errors import AssistantError
from assistant.install import systemd
from assistant.paths import Paths
from assistant.runtime.control import client

START_S = 180


def status_of(paths: Paths) -> dict[str, Any] | None:
    """None if it is not running. One that is still loading its models is waited for."""
    deadline = time.monotonic() + START_S
    with suppress(client.NotRunning):
        while True:
            status = client.ask(paths.socket, "status", START_S)
            settled = status.get("ready", True) or "models" in status["faults"]
            if settled or time.monotonic() > deadline:
                return status
            time.sleep(0.2)
    return None


class Running(AbstractContextManager["Running"]):
    """Only a daemon that it started itself is stopped at the end."""

    def __init__(self, paths: Paths) -> None:
        self._paths = paths
        self.own: subprocess.Popen[bytes] | None = None

    def __exit__(self, *_: object) -> None:
        if self.own:
            self.own.terminate()
            with suppress(subprocess.TimeoutExpired):
                self.own.wait(10)
            self.own.kill()
            self.own = None

    def up_to_date(self) -> dict[str, Any]:
        """Its status, once it runs with the config as saved."""
        running = status_of(self._paths)
        stale = client.ask(self._paths.socket, "reload")["needs_restart"] if running else []
        failed = running and running["faults"].keys() & systemd.START_FAULTS
        if self._paths.service and (stale or failed or not running):
            systemd.restart()
        elif stale and not self.own:
            raise AssistantError(
                f"the running assistant has older values of {', '.join(stale)}; stop it, and run "
                "`assistant setup` again"
            )
        elif stale or not running:
            self.__exit__()
            self._start()
        return client.ask(self._paths.socket, "status", START_S)

    def _start(self) -> None:
        with TemporaryFile() as said:
            command = [sys.executable, "-m", "assistant", "run"]
            self.own = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=said, stderr=said)
            deadline = time.monotonic() + START_S
            while self.own.poll() is None and time.monotonic() < deadline:
                if status_of(self._paths):
                    return
                time.sleep(0.2)
            said.seek(0)
            last = said.read().decode(errors="replace").strip().rpartition("\n")[2]
        raise AssistantError(f"it did not start ({last}); `assistant doctor` may show why")
