"""Language models, and the sources of answers."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Protocol, Self, runtime_checkable

from assistant.conversation.history import History
from assistant.ports.base import CancelToken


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
    guess: str = ""
    """Words that the reply may well hold. Checking them at once saves time, and changes nothing."""


class Piece(str):
    """Part of a reply, from an engine that can tell how sure it is. Plain text counts as sure."""

    chance: float
    rivals: tuple[tuple[str, float], ...]
    """The likeliest other pieces that could have stood here, with their chances."""

    def __new__(
        cls, text: str, chance: float = 1, rivals: tuple[tuple[str, float], ...] = ()
    ) -> Self:
        piece = super().__new__(cls, text)
        piece.chance, piece.rivals = chance, rivals
        return piece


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


@runtime_checkable
class Paired(Protocol):
    """What a slow language model may also be."""

    quick: LanguageModel | None
    """A smaller one, which is asked first."""


class Marked(NamedTuple):
    """The characters of a passage that answer a question."""

    start: int
    end: int
    chance: float


class Reader(Protocol):
    def rank(self, question: str, passages: Sequence[str]) -> list[float]:
        """How well each bears on the question, as log odds."""

    def mark(self, question: str, passage: str) -> Marked:
        """The likeliest answer, however unlikely."""


class Credited(str):
    """An answer with its own reply to "how do you know?", in place of its source's `credit`."""

    credit: str

    def __new__(cls, text: str, credit: str = "") -> Self:
        answer = super().__new__(cls, text)
        answer.credit = credit
        return answer


class AskingBack(str):
    """An answer that ends on a question, so the user's reply is listened for."""


class NoAnswer(str):
    """A first phrase such as "I don't know", which half a question gets as well as a whole one."""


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
    kind: str = "request"
    """The danger check's label for the words, such as `household` or `medicine`."""


class Answerer(Protocol):
    """A source of answers. It may be asked before the user has finished, so it changes nothing.

    It may have a `credit`: the sentence that answers "how do you know?".
    """

    def answer(self, question: Question, cancel: CancelToken) -> str | Iterator[str] | None:
        """All of the answer, or the phrases that follow `opening`. None asks the next source."""

    def prepare(self, history: History, cancel: CancelToken) -> None:
        """Use idle time to get ready for a question that follows this history."""
