"""The one way into the machine's thread. Audio and events keep the order in which they came."""

import contextlib
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from queue import Empty, SimpleQueue

from assistant.conversation.events import Event, Press, Talk
from assistant.ports import Samples

MAX_AUDIO = 2048
"""About 20 s of blocks. Past that, audio is dropped and counted."""
MAX_MESSAGES = 2 * MAX_AUDIO
"""Past this, so are presses. All else must arrive, and is bounded by the jobs, clients and parts
that there are to post it."""


@dataclass(frozen=True)
class Heard:
    block: Samples
    at: float
    """The uptime at which its last sample was in the air."""


@dataclass(frozen=True)
class Played:
    """It wakes nobody, as it can wait for the microphone's next block."""

    block: Samples


Message = Heard | Played | Event | Callable[[], object]


class Inbox:
    def __init__(self) -> None:
        self._messages: deque[Message] = deque()
        self._bell: SimpleQueue[None] = SimpleQueue()
        """Unlike an `Event`, it is rung with no lock, as the sound card's callbacks need."""
        self.dropped = 0
        self.dozing = False
        """The microphone's blocks then gather until `take` stops waiting."""

    def post(self, message: Message) -> None:
        """From any thread; it never waits. A function is called on the machine's thread."""
        limit = MAX_AUDIO if isinstance(message, Heard | Played) else MAX_MESSAGES
        if len(self._messages) >= limit and isinstance(message, Heard | Played | Press | Talk):
            self.dropped += 1
            return
        self._messages.append(message)
        if not isinstance(message, Played | Heard if self.dozing else Played):
            self.wake()

    def wake(self) -> None:
        if self._bell.empty():
            self._bell.put(None)

    def take(self, wait: float = 0) -> Iterator[Message]:
        with contextlib.suppress(Empty):
            self._bell.get(timeout=wait)
        while self._messages:
            yield self._messages.popleft()
