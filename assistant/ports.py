"""One protocol for each kind of node. Audio is mono float32, at 16 kHz unless a rate is given."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, Protocol

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]
Look = Literal["idle", "recording", "thinking", "speaking", "muted", "error"]


@dataclass(frozen=True)
class Context:
    """What an engine is given besides its own section: it is built as `Engine(settings, context)`."""

    language: str
    """The config's code, such as `en` or `zh-CN`."""
    model: Path | None = None
    """The model file, already checked, if the slot has one."""
    threads: int = 1


class CancelToken(Protocol):
    """Set once, when a job's result is no longer wanted. A `threading.Event` is one."""

    def is_set(self) -> bool: ...


@dataclass(frozen=True)
class Message:
    role: Literal["system", "user", "assistant"]
    text: str


class LanguageModel(Protocol):
    """Safe to call from any thread; calls take turns."""

    def prepare(self, messages: Sequence[Message], cancel: CancelToken) -> None:
        """Read ahead, so that a later call that begins with the same words starts sooner."""

    def stream(
        self, messages: Sequence[Message], cancel: CancelToken, *, temperature: float, opening: str
    ) -> Iterator[str]:
        """Yield the reply that follows `opening`, piece by piece, until it ends or is cancelled."""

    def fill(
        self, messages: Sequence[Message], schema: Mapping[str, Any], cancel: CancelToken
    ) -> str:
        """Reply with JSON, under a grammar made from the JSON Schema."""


class Embedder(Protocol):
    def embed(self, texts: Sequence[str]) -> Samples:
        """One row of unit length for each text; near rows mean the same."""


class Cleaner(Protocol):
    def clean(self, heard: str) -> tuple[str, bool]:
        """The tidied text, and whether more than fillers changed."""


class Synthesizer(Protocol):
    rate: int

    def synthesize(self, text: str) -> Samples:
        """One phrase as audio at `rate`."""


class Outputs(Protocol):
    """Named on/off outputs."""

    names: Sequence[str]

    def set(self, name: str, on: bool) -> None: ...

    def is_on(self, name: str) -> bool: ...


class Light(Protocol):
    def show(self, look: Look) -> None: ...

    def close(self) -> None: ...


@dataclass(frozen=True)
class Gestures:
    """What the button and the mute switch report to. Called on the GPIO library's threads."""

    when_pressed: Callable[[], None]
    """A short press; with hold-to-talk, the moment that the button goes down."""
    when_released: Callable[[], None]
    """Only with hold-to-talk."""
    when_held: Callable[[], None]
    """A long press; never with hold-to-talk."""
    when_switched: Callable[[bool], None]
    """The latching switch moved; true is muted."""
