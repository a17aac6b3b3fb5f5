"""One worker for each engine, and the rule that gives the cores to the most urgent of them."""

import contextlib
import logging
import queue
import threading
import time
from collections.abc import Callable
from enum import IntEnum
from typing import TypeVar

log = logging.getLogger(__name__)

T = TypeVar("T")

MAX_QUEUED = 256
MAX_WAIT_S = 3
"""For the cores. After that a job shares them, so that one hung engine cannot stop the others."""


class Urgency(IntEnum):
    STOCK = 0
    HISTORY = 1
    WORDS = 2
    VOICE = 3
    HEARING = 4


class Cores:
    """Each engine uses every core and waits for its slowest thread, so two at once both crawl."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._waiting: list[Urgency] = []
        self._users = 0

    def take(self, urgency: Urgency) -> None:
        with self._changed:
            self._waiting.append(urgency)
            self._changed.notify_all()
            self._changed.wait_for(
                lambda: not self._users and urgency == max(self._waiting), MAX_WAIT_S
            )
            self._waiting.remove(urgency)
            self._users += 1

    def give_back(self) -> None:
        with self._changed:
            self._users -= 1
            self._changed.notify_all()

    def give_way(self, urgency: Urgency, patience: float = 0) -> None:
        """Stand aside for anything more urgent that waits, or comes within `patience` seconds."""
        with self._changed:
            if self._changed.wait_for(lambda: max(self._waiting, default=0) > urgency, patience):
                self.give_back()
                self.take(urgency)


class Worker:
    """Runs on a thread of its own after `start`, or else whenever `pump` is called."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._queue: queue.Queue[Callable[[], object] | None] = queue.Queue(MAX_QUEUED)
        self._thread = threading.Thread(target=self._work, name=name, daemon=True)
        self.moved_at: float | None = None
        """When the running task last showed life, by the monotonic clock; None with no task."""

    @property
    def idle(self) -> bool:
        return not self._queue.unfinished_tasks

    def submit(self, task: Callable[[], object]) -> bool:
        try:
            self._queue.put_nowait(task)
        except queue.Full:
            return False
        return True

    def start(self) -> None:
        self._thread.start()

    def pump(self) -> bool:
        """Run one task, if there is one."""
        return not self._queue.empty() and self._run(self._queue.get())

    def close(self, wait: float) -> None:
        if self._thread.is_alive() and not self._queue.full():
            self._queue.put(None)
            self._thread.join(wait)

    def _work(self) -> None:
        while self._run(self._queue.get()):
            pass

    def _run(self, task: Callable[[], object] | None) -> bool:
        self.moved_at = time.monotonic()
        try:
            if task:
                task()
        except Exception as error:
            log.error("the %s worker's task raised %s", self.name, type(error).__name__)
        self.moved_at = None
        self._queue.task_done()
        return task is not None


class Token:
    """A job's cancel token. Looking at it is also a sign of life, and a chance to give way."""

    def __init__(self, worker: Worker, cores: Cores, urgency: Urgency | None) -> None:
        self.worker, self._cores, self._urgency = worker, cores, urgency
        self.cancelled = False

    def is_set(self) -> bool:
        self.give_way()
        return self.cancelled

    def give_way(self, patience: float = 0) -> None:
        if self._urgency is not None and not self.cancelled:
            self._cores.give_way(self._urgency, patience)
        self.worker.moved_at = time.monotonic()

    def run(self, work: Callable[["Token"], T]) -> T | None:
        """Once the cores are its own. None if it was cancelled by then."""
        with contextlib.ExitStack() as held:
            if self._urgency is not None and not self.cancelled:
                self._cores.take(self._urgency)
                held.callback(self._cores.give_back)
            return None if self.cancelled else work(self)
