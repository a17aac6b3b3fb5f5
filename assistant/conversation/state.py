"""Everything that the machine knows, deadlines included."""

from copy import copy
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Literal

from assistant.conversation.endpointing import Endpoint
from assistant.conversation.events import Announcement, Expects, Transcript
from assistant.conversation.history import History
from assistant.conversation.settings import NO_LEVEL, Settings


class Phase(StrEnum):
    IDLE = "idle"
    LISTENING = "listening"
    TRANSCRIBING = "transcribing"
    THINKING = "thinking"
    SPEAKING = "speaking"
    INTERRUPTED = "interrupted"
    WAITING_CONFIRMATION = "waiting_confirmation"
    ERROR = "error"


Purpose = Literal["request", "answer", "confirmation", "follow_up", "cut_in", "after_stop"]


@dataclass
class Reply:
    """The assistant's side of a turn. Its phrases pass `voiced`, `queued`, then `played`."""

    id: int
    turn: int
    source: Literal["model", "tool", "notice"]
    deadline: int
    """When to give up, unless something moves."""
    request: str = ""
    heard: str | None = None
    plan: Any = None
    history: History = ()
    job: int | None = None
    """What is making the words."""
    done: bool = False
    expects: Expects = "nothing"
    phrases: tuple[str, ...] = ()
    answers: bool = False
    """As its first phrase does."""
    fillers: int = 0
    """How many of the first phrases only fill a wait."""
    filler_at: int | None = None
    voice_job: int | None = None
    voiced: int = 0
    queued: int = 0
    played: int = 0
    share: float = 0
    """How much of the next phrase was played before a pause."""
    began: int | None = None
    talk_peak: float = NO_LEVEL
    talk_until: int = 0
    """Until then, a voice no louder than `talk_peak` is taken for talk that it has heard."""
    false_alarms: int = 0
    """Pauses for nothing since the last phrase ended."""
    wary: bool = False
    """A mere noise has paused it, so from now on it takes more."""
    urgent: bool = False
    """It tells someone in danger what to do, so mere talk does not take its place."""
    secret: bool = False
    """It answers a disclosure. Whoever walks in must not be able to resume it."""
    announcement: Announcement | None = None
    ring_until: int | None = None
    outcome: Literal["answered", "too_long", "failed", "announced"] = "answered"

    @property
    def grave(self) -> bool:
        return self.urgent or self.secret

    @property
    def sounding(self) -> str:
        """The phrase at the cursor and the one before, which the room may still hold."""
        around = self.phrases[max(0, self.played - 1) : self.played + 1]
        return "" if self.began is None else "".join(around)

    @property
    def said(self) -> str:
        """The words that the play cursor has passed."""
        whole = "".join(self.phrases[self.fillers : self.played])
        if not self.share or not self.fillers <= self.played < len(self.phrases):
            return whole.strip()
        cut = self.phrases[self.played]
        part = cut[: int(len(cut) * self.share)]
        return (whole + (part.rpartition(" ")[0] if " " in cut.strip() else "")).strip()


@dataclass
class Utterance:
    """The user's side of a turn."""

    turn: int
    purpose: Purpose
    opened: int
    deadline: int
    """When to give up waiting for a voice."""
    earliest: int
    """No audio before this belongs to the request."""
    deaf_until: int = 0
    loud_since: int | None = None
    """When the sound began in which the VAD later found speech."""
    wake_tail: int | None = None
    """Until then, a voice may still be the end of the wake word."""
    after_wake: bool = False
    hold: bool = False
    endpoint: Endpoint = field(default_factory=Endpoint)
    woken: bool = False
    silenced: bool = False
    """Calling the assistant cut a ring or a reply short, so a "stop" has done its work."""
    among_talk: bool = False
    overheard: bool = False
    """Talk that could not be told from the user's came while the transcript was awaited."""
    glance: int | None = None
    glanced_at: int = 0
    left: bool = False
    """The user's voice has stopped while other sound goes on, so only a glance can resume it."""
    wary: bool = False
    """It seemed to stop once, and went on."""
    overlong: bool = False
    """It reached the limit. Its words are heard only for a danger."""
    revision: int = 0
    job: int | None = None
    transcript: Transcript | None = None
    draft: Reply | None = None
    """A reply made on speculation, which nothing plays."""


@dataclass(frozen=True)
class Ring:
    announcement: Announcement
    until: int = 0
    """When its time is up; 0 until it has begun."""
    heard: bool = False
    """It has played through, words and all."""
    held_until: int = 0


@dataclass
class State:
    settings: Settings = field(default_factory=Settings)
    phase: Phase = Phase.IDLE
    muted: bool = False
    music: bool = False
    last_id: int = 0
    """Turns, replies and jobs are numbered from one series."""
    turn: int = 0
    user_level: float = NO_LEVEL
    """The peak of the last wake word or request: how loud the user is from where they stand."""
    voice: tuple[int, int] | None = None
    """The samples of that wake word or request, by which the user's voice is known."""
    utterance: Utterance | None = None
    reply: Reply | None = None
    held: Reply | None = None
    """A stopped reply, which "go on" resumes."""
    history: History = ()
    forget_at: int | None = None
    waiting: tuple[Announcement, ...] = ()
    rings: tuple[Ring, ...] = ()
    """Unanswered, in the order in which they sound."""
    faults: frozenset[str] = frozenset()

    def copy(self) -> "State":
        twin = copy(self)
        twin.reply, twin.held = copy(self.reply), copy(self.held)
        twin.utterance = copy(self.utterance)
        if twin.utterance:
            twin.utterance.draft = copy(twin.utterance.draft)
        return twin

    @property
    def at_rest(self) -> bool:
        return not (self.utterance or self.reply or self.waiting or self.rings)

    @property
    def wants_microphone(self) -> bool:
        in_turn = self.utterance is not None or (self.reply and not self.reply.announcement)
        return self.settings.hears and not self.muted and bool(self.settings.wake_word or in_turn)
