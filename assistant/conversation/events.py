"""What the machine is told. Events carry scores, text and sample positions, never audio.

The machine decides by an event's flags and never reads its text, so a log whose words were
masked still replays exactly.
"""

from dataclasses import dataclass
from typing import Any, Literal

from assistant.conversation.settings import NO_LEVEL, Settings

Intent = Literal[
    "nothing", "backchannel", "stop", "go_on", "addition", "request", "unclear", "garbled", "danger"
]
Ending = Literal["whole", "question", "plain", "open"]
Expects = Literal["nothing", "answer", "confirmation"]


@dataclass(frozen=True)
class Frame:
    """32 ms of microphone, with the echo removed, ending now. Levels are in dBFS."""

    speech: float
    level: float
    floor: float
    excess: float = 0
    """How much louder it is than the room's noise and the assistant's own voice explain."""
    talk: float = NO_LEVEL
    """How loud other people's talk has lately been, if there was any."""
    own: float = 0
    """By how many dB the level would drop without what is left of the assistant's voice."""
    echoing: bool = False
    """Something that was played may still be arriving."""


@dataclass(frozen=True)
class Tick:
    """Time passed with no microphone."""


@dataclass(frozen=True)
class Wake:
    """The wake word is ending."""

    level: float = NO_LEVEL
    """Its peak."""


@dataclass(frozen=True)
class Talk:
    """The button, or `assistant talk`."""

    hold: bool = False


@dataclass(frozen=True)
class Press:
    """A short press of the button: it silences a ring, and otherwise talks."""


@dataclass(frozen=True)
class Release:
    """The button came up, in hold-to-talk."""


@dataclass(frozen=True)
class Stop:
    """`assistant stop`."""

    music: bool = False
    """With nothing else to stop, it stops that."""
    answers: bool = True
    """False for a shutdown or `forget`, which end the turn but answer no ring."""


@dataclass(frozen=True)
class Music:
    """Music, a book or a sleep sound has begun or ended."""

    playing: bool


@dataclass(frozen=True)
class Mute:
    muted: bool


@dataclass(frozen=True)
class Configure:
    settings: Settings


@dataclass(frozen=True)
class Fault:
    part: str
    broken: bool = True


@dataclass(frozen=True)
class Announcement:
    """Something to say once the floor is free."""

    key: str
    phrases: tuple[str, ...]
    rings: bool = False
    """It is repeated until a person answers. Its first and last phrases need no voice."""
    music: bool = False
    """It rings with the music that is playing, and its phrases are silent."""
    postscript: bool = False
    """It follows the reply that has just ended, or is dropped. It is reported once heard."""


@dataclass(frozen=True)
class Retraction:
    """A ring is no longer due."""

    key: str


@dataclass(frozen=True)
class Transcript:
    """The end of a `Transcribe` job. Only the machine makes one final."""

    turn: int
    job: int
    revision: int
    text: str
    intent: Intent = "request"
    ending: Ending = "plain"
    request: str = ""
    """What to act on: `text` tidied and, for an addition, joined to the earlier request."""
    for_model: bool = True
    corrected: bool = False
    secret: bool = False
    """A disclosure, which nothing may keep or show."""
    final: bool = False
    plan: Any = None
    """What the dialogue made of the words. The machine only hands it on, and no log holds it."""


@dataclass(frozen=True)
class Glimpse:
    """The end of a `Glance` job."""

    turn: int
    job: int
    spoke_until: int | None = None
    """When the user's voice was last heard, if it was told from others."""
    whole: bool = False
    """The words so far hold a whole request or a cry for help, or are only overheard."""


@dataclass(frozen=True)
class Phrase:
    """The next part of what the language model is saying."""

    turn: int
    job: int
    text: str
    answers: bool = False
    """It is part of an answer, and not of an apology for having none."""


@dataclass(frozen=True)
class Answer:
    """The end of a `Generate`, `Act` or `Query` job, with any phrases not yet given."""

    turn: int
    job: int
    phrases: tuple[str, ...] = ()
    expects: Expects = "nothing"


@dataclass(frozen=True)
class Speech:
    """The end of a `Synthesize` job: the phrase's audio can be played."""

    turn: int
    job: int


@dataclass(frozen=True)
class Failure:
    """The end of any job whose engine raised or hung."""

    turn: int
    job: int


@dataclass(frozen=True)
class Cancellation:
    """The end of any job whose token was set."""

    turn: int
    job: int


@dataclass(frozen=True)
class Playout:
    """The play cursor began a phrase, finished it, or was cut off `share` of the way through."""

    reply: int
    index: int
    mark: Literal["began", "finished", "cut"]
    share: float = 0


Result = Glimpse | Transcript | Phrase | Answer | Speech | Failure | Cancellation
Gesture = Wake | Talk | Press | Release | Stop
Command = Gesture | Music | Mute | Configure | Fault | Announcement | Retraction
Event = Frame | Tick | Command | Result | Playout
