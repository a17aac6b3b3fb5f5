"""The sound card, and what first hears or last shapes its sound."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from assistant.ports.base import Samples


@dataclass(frozen=True)
class Card:
    """A sound device, with its numbers of channels."""

    name: str
    inputs: int
    outputs: int
    default_input: bool = False
    default_output: bool = False
    rate: int = 0
    """Its own, if it has one."""


class Stream(Protocol):
    @property
    def rate(self) -> int: ...

    @property
    def latency(self) -> float:
        """The seconds that sound spends in the device's buffers."""

    def start(self) -> None: ...

    def close(self) -> None: ...


class AudioDevice(Protocol):
    """Raises `DeviceError`. `push` and `pull` are called on the device's own threads."""

    def cards(self) -> list[Card]: ...

    def open_input(
        self,
        card: Card,
        rates: Sequence[int],
        channels: int,
        channel: int,
        push: Callable[[Samples], None],
    ) -> Stream:
        """Open at least `channels`, at the first of `rates` that works, and push one channel."""

    def open_output(
        self, card: Card, rates: Sequence[int], pull: Callable[[int], Samples]
    ) -> Stream: ...

    def close(self) -> None:
        """Let go of everything, so that the next `cards` sees what was plugged in since."""


@runtime_checkable
class StereoDevice(Protocol):
    """What an audio device may also be."""

    def open_stereo(
        self, card: Card, rates: Sequence[int], pull: Callable[[int], Samples]
    ) -> Stream:
        """Like `open_output`, but `pull` gives rows of left and right."""


@runtime_checkable
class Watched(Protocol):
    """What a stream may also be."""

    @property
    def late(self) -> int:
        """How often sound was lost because the callback came too late."""

    @property
    def realtime(self) -> bool:
        """Whether its thread runs ahead of the engines."""


class EchoCanceller(Protocol):
    def cancel(self, microphone: Samples, played: Samples) -> Samples:
        """512 samples of microphone without the echo of `played`, which is a little ahead."""


class WakeDetector(Protocol):
    def score(self, frame: Samples) -> float:
        """Take 512 more samples. From 0 to 1: has the wake word just been said?"""

    def reset(self) -> None:
        """Forget all audio."""


class VoiceDetector(Protocol):
    def score(self, frame: Samples) -> float:
        """Take 512 more samples. From 0 to 1: are they speech?"""


@runtime_checkable
class Forgetful(Protocol):
    """What a voice detector may also be, if it remembers what it has heard."""

    def reset(self) -> None: ...


class Programme(Protocol):
    """What plays on under the assistant's own sounds: music, a book, a sleep sound.

    Its members are called on the sound card's thread and on the machine's, so none may wait.
    """

    @property
    def playing(self) -> bool: ...

    @property
    def spoken(self) -> bool:
        """A book waits for a turn to end, where music only ducks."""

    def opened(self, rate: int) -> None:
        """The speaker has opened, or opened again, at this rate."""

    def read(self, count: int) -> Samples | None:
        """The next `count` rows of left and right, at its own volume. None while it is silent."""

    def stop(self) -> None: ...
