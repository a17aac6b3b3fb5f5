"""From sound to words, and back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from assistant.ports.base import CancelToken, Samples


@dataclass(frozen=True)
class Recognition:
    text: str
    confidence: float = 1
    """From 0 to 1."""
    scale: tuple[float, float] = (0.25, 0.45)
    """On this recogniser's scale: where words stop being garbled, and where they become sure."""
    doubt: float = 0
    """From 0 to 1: the highest odds of another word against one that was chosen."""
    rivals: tuple[tuple[str, float], ...] = ()
    """Other readings, if `Hints` asked for them, each with its log odds against `text`."""

    @property
    def garbled(self) -> bool:
        """Such words are not worth answering, unless they reach a tool."""
        return self.confidence < self.scale[0]

    @property
    def sure(self) -> bool:
        return self.confidence >= self.scale[1]


@dataclass(frozen=True)
class Hints:
    prompt: str = ""
    """Words to expect. It seldom changes."""
    opening: str = ""
    """The wake word, when the audio begins with it. It is left out of the text."""
    phrases: tuple[str, ...] = ()
    """Short commands that are likelier than they sound."""
    rivals: int = 0
    """How many other readings would be of use."""
    named: tuple[str, ...] = ()
    """Requests for the user's own things, whose names are far likelier than they seem."""


class Recognizer(Protocol):
    def transcribe(self, audio: Samples, hints: Hints, cancel: CancelToken) -> Recognition:
        """Up to 30 s of audio as text."""


@runtime_checkable
class Weigher(Recognizer, Protocol):
    """A recogniser that can also judge another's words."""

    def weigh(
        self, audio: Samples, hints: Hints, texts: Sequence[str], cancel: CancelToken
    ) -> list[float]:
        """The log probability of each, whatever its case and punctuation."""


class Diarizer(Protocol):
    def speakers(self, audio: Samples) -> Samples:
        """For each of some equal frames, the chance of each speaker. Up to 10 s are told apart."""


class Embedder(Protocol):
    def embed(self, texts: Sequence[str]) -> Samples:
        """One row of unit length for each text; near rows mean the same."""


class Cleaner(Protocol):
    def clean(self, heard: str) -> tuple[str, bool]:
        """The tidied text, and whether more than fillers changed."""


@runtime_checkable
class Paced(Protocol):
    """A synthesizer whose speed can change between phrases."""

    pace: float
    """A factor of its usual speed."""


class Synthesizer(Protocol):
    rate: int

    def synthesize(self, text: str) -> Samples:
        """One phrase as audio at `rate`."""
