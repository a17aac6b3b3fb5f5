"""The daemon's recurring chores: each on a thread of its own, so that none delays another."""

import threading
import time
from collections.abc import Callable

BEAT_S = 0.25


class Threads:
    def __init__(self, when_failed: Callable[[str, Exception], None]) -> None:
        self._when_failed = when_failed
        self._threads: list[threading.Thread] = []
        self.closing = threading.Event()

    @property
    def started(self) -> bool:
        return bool(self._threads)

    def repeat(self, name: str, chore: Callable[[], None], wake: threading.Event | None) -> None:
        """Each beat and on `wake`. With no `wake`, the chore does its own waiting."""

        def run() -> None:
            try:
                while not self.closing.is_set():
                    chore()
                    if wake:
                        wake.wait(BEAT_S)
            except Exception as error:
                self._when_failed(name, error)

        self._threads.append(threading.Thread(target=run, name=name, daemon=True))
        self._threads[-1].start()

    def join(self, deadline: float) -> None:
        for thread in self._threads:
            thread.join(max(0, deadline - time.monotonic()))
