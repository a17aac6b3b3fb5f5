"""The button, the light and the outputs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

Look = Literal["idle", "message", "recording", "thinking", "speaking", "muted", "error"]


class Outputs(Protocol):
    """Named on/off outputs."""

    @property
    def names(self) -> Sequence[str]: ...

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
