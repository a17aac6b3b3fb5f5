"""One protocol for each kind of node. Audio is mono float32, at 16 kHz unless a rate is given."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo
from pathlib import Path
from typing import Any, Literal, Protocol, runtime_checkable

import numpy as np
from numpy.typing import NDArray

from assistant.conversation.history import History

Samples = NDArray[np.float32]
Look = Literal["idle", "recording", "thinking", "speaking", "muted", "error"]


@dataclass(frozen=True)
class Context:
    """What an engine gets besides its own section. It is built as `Engine(settings, context)`."""

    language: str
    """The config's code, such as `en` or `zh-CN`."""
    model: Path | None = None
    """The model file, already checked, if the slot has one."""
    threads: int = 1


class Clock(Protocol):
    zone: tzinfo | None = None
    """None is the system's."""
    boot: str
    """Differs each time that `uptime` starts afresh."""

    def now(self) -> float:
        """Epoch seconds, which may jump."""

    def uptime(self) -> float:
        """Seconds since the boot, which never jump."""

    def local(self, moment: float | None = None) -> datetime:
        return datetime.fromtimestamp(self.now() if moment is None else moment, self.zone)

    def on(self, day: date, minute_of_day: int) -> float:
        """A time that daylight saving skips comes an hour later; one that it repeats, first."""
        return datetime.combine(day, time(*divmod(minute_of_day, 60)), self.zone).timestamp()

    def next(self, minute_of_day: int, weekdays: Sequence[int] = (), after: float = 0) -> float:
        """The next time that the clock shows this, on one of these days or on any."""
        after = max(after, self.now())
        days = (self.local(after).date() + timedelta(ahead) for ahead in range(8))
        moments = (self.on(d, minute_of_day) for d in days if d.weekday() in (weekdays or range(7)))
        return next(moment for moment in moments if moment > after)


class CancelToken(Protocol):
    """Set once, when a job's result is no longer wanted. A `threading.Event` is one."""

    def is_set(self) -> bool: ...


@dataclass(frozen=True)
class Card:
    """A sound device, with its numbers of channels."""

    name: str
    inputs: int
    outputs: int
    default_input: bool = False
    default_output: bool = False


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


class Recognizer(Protocol):
    def transcribe(self, audio: Samples, hints: Hints, cancel: CancelToken) -> Recognition:
        """Up to 30 s of audio as text."""


@dataclass(frozen=True)
class Message:
    role: Literal["system", "user", "assistant"]
    text: str


@dataclass(frozen=True)
class Sampling:
    temperature: float = 0
    opening: str = ""
    """How the reply begins. It is not yielded again."""
    min_tokens: int = 0
    """The reply may not end sooner; the opening counts."""


class LanguageModel(Protocol):
    """Safe to call from any thread; calls take turns."""

    def prepare(self, messages: Sequence[Message], cancel: CancelToken) -> None:
        """Read ahead, so that a later call that begins with the same words starts sooner."""

    def stream(
        self, messages: Sequence[Message], sampling: Sampling, cancel: CancelToken
    ) -> Iterator[str]:
        """Yield the reply piece by piece, until it ends, is cancelled or is no longer read."""

    def fill(
        self, messages: Sequence[Message], schema: Mapping[str, Any], cancel: CancelToken
    ) -> str:
        """Reply with JSON, under a grammar made from the JSON Schema."""


@runtime_checkable
class Judge(Protocol):
    """What a language model may also be."""

    def judge(self, texts: Sequence[str], cancel: CancelToken) -> list[float] | None:
        """The log probability that a user says each. None if it is busy, as it must not wait."""


@dataclass(frozen=True)
class Question:
    """A request that no tool takes."""

    text: str
    heard: str | None = None
    """The raw words, where cleaning changed more than fillers."""
    history: History = ()
    opening: str = ""
    """The part of the answer that was made before a pause."""
    when_begun: Callable[[], None] = lambda: None
    """For a language model to call at its first token."""


class Answerer(Protocol):
    """A source of answers. It may be asked before the user has finished, so it changes nothing."""

    def answer(self, question: Question, cancel: CancelToken) -> str | Iterator[str] | None:
        """All of the answer, or the phrases that follow `opening`. None asks the next source."""

    def prepare(self, history: History, cancel: CancelToken) -> None:
        """Use idle time to get ready for a question that follows this history."""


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
