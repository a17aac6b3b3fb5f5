"""What the machine asks for. A verb asks, and a noun in `events` answers."""

from dataclasses import dataclass
from typing import Any, Literal

from assistant.conversation.events import Transcript
from assistant.conversation.history import History
from assistant.conversation.state import Phase

Outcome = Literal[
    "answered", "interrupted", "stopped", "muted", "silence", "too_long", "failed", "announced"
]


@dataclass(frozen=True)
class Transcribe:
    turn: int
    job: int
    revision: int
    start: int
    end: int
    earlier: str = ""
    """The request whose reply these words cut into."""
    joins: bool = False
    """That reply had barely begun, so these words may be the rest of its request."""
    acted: bool = False
    """A tool has run for that request."""
    playing: str = ""
    """What the assistant was saying, which may have leaked into the microphone."""
    interrupts: bool = False
    """There is a paused reply, and it is not a question waiting for these words."""
    after_wake: bool = False
    """The audio begins with the wake word."""
    lead: int = 0
    """How many samples of it come before the request. Only the recogniser hears those."""
    voiced: int = 0
    """How many samples the VAD took for speech."""
    woken: bool = False
    """The wake word opened the turn."""
    among_talk: bool = False
    """Other people are talking, so some of the words may be theirs."""
    over_noise: float = 100
    """By how many dB the voice stood over the room's noise."""
    voice: tuple[int, int] | None = None
    """Where the user's voice was last heard before these words."""
    spoke_until: int | None = None
    """Where the user's voice stopped, if other sound went on."""


@dataclass(frozen=True)
class Glance:
    """Look at speech that goes on, to see whether it is still the user's."""

    turn: int
    job: int
    start: int
    end: int
    wary: bool
    """The user seemed to stop, but with no whole request."""
    voice: tuple[int, int] | None
    unasked: bool = False
    """No wake word or button came before it."""
    among_talk: bool = True
    """Otherwise it only looks for talk that has begun since the user did."""


@dataclass(frozen=True)
class Generate:
    turn: int
    job: int
    request: str
    heard: str | None
    history: History
    opening: str = ""
    """The part of the reply that was made before a pause."""
    plan: Any = None


@dataclass(frozen=True)
class Act:
    """Run the tool that a final transcript asks for. Never cancelled, never repeated."""

    turn: int
    job: int
    request: str
    plan: Any = None


@dataclass(frozen=True)
class Query:
    """Ask what the user meant."""

    turn: int
    job: int


@dataclass(frozen=True)
class Synthesize:
    turn: int
    job: int
    reply: int
    index: int
    text: str


@dataclass(frozen=True)
class Cancel:
    job: int


@dataclass(frozen=True)
class Prepare:
    """Let the language model read the history while nobody waits."""

    history: History


@dataclass(frozen=True)
class Play:
    turn: int
    reply: int
    index: int
    channel: Literal["speech", "alerts"] = "speech"


@dataclass(frozen=True)
class Pause:
    """Fade out and empty the play queue."""


@dataclass(frozen=True)
class StopMusic:
    pass


@dataclass(frozen=True)
class Discard:
    """This reply's audio will not be played again."""

    reply: int


@dataclass(frozen=True)
class Chime:
    pass


@dataclass(frozen=True)
class Report:
    """What has become of a ring. A postscript that has been heard counts as answered."""

    key: str
    news: Literal["began", "answered", "unanswered"]


@dataclass(frozen=True)
class Withdraw:
    """The assistant's question will get no answer."""


@dataclass(frozen=True)
class Transition:
    turn: int
    old: Phase
    new: Phase
    reason: str


@dataclass(frozen=True)
class Commit:
    """The user's words are final. `within` names the turn in which they are only an aside."""

    transcript: Transcript
    start: int
    end: int
    within: int | None = None


@dataclass(frozen=True)
class Finish:
    """A turn is over; `said` is what was played."""

    turn: int
    outcome: Outcome
    said: str = ""
    plan: Any = None


@dataclass(frozen=True)
class Forget:
    """Listening came to nothing, and was no turn."""

    turn: int


Job = Glance | Transcribe | Generate | Act | Query | Synthesize
Record = Transition | Commit | Finish | Forget
Sound = Play | Pause | StopMusic | Discard | Chime
Effect = Job | Record | Sound | Cancel | Prepare | Report | Withdraw
