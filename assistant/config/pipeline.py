"""Settings of the nodes that hear and speak."""

from pydantic import Field

from assistant.config.section import Node, Section


class AudioSettings(Node):
    engine: str = "portaudio"
    """What opens the sound card."""
    input: str = "default"
    """The microphone: part of its name in `assistant devices`."""
    output: str = "default"
    """The speaker: part of its name. A board that cancels echo itself always plays its own."""
    input_gain_db: float | None = Field(None, ge=-20, le=40)
    """Makes the microphone louder. Default: 30 on the AIY HAT, which has no mixer, else 0."""


class EchoSettings(Node):
    engine: str = "auto"
    """`software` cancels echo here, `hardware` trusts the board, `auto` picks by the board."""
    channel: int = Field(0, ge=0, le=31)
    """The microphone channel to read. Unless it is set, a known board uses its own best one."""


class WakeSettings(Node):
    engine: str = "openwakeword"
    """With `off`, the microphone stays closed until a press or `assistant talk`."""
    word: str = "hey_jarvis"
    """`alexa`, `hey_jarvis`, `hey_marvin`, `hey_mycroft`, or the path of your own ONNX model."""
    threshold: float = Field(0.5, gt=0, lt=1)
    """Raise it if the assistant wakes unasked; lower it if it misses you."""
    check: bool = True
    """Have a small recogniser confirm each wake, if the word is written in English letters."""
    chime: bool = True
    """Play a short chime on waking."""


class VadSettings(Node):
    engine: str = "silero"
    """What tells speech from other sound."""
    threshold: float = Field(0.5, gt=0, lt=1)
    """The score from which a sound counts as speech."""
    level_threshold_db: float = Field(-60, ge=-90, le=-10)
    """Sound under this level (dBFS) is never speech."""
    tail_silence_ms: int = Field(700, ge=200, le=3000)
    """The usual pause that ends a turn: less after a whole request, more after an open one."""
    max_turn_s: int = Field(28, ge=5, le=28)
    """The longest request. Whisper hears 30 s at once."""


class AsrSettings(Node):
    engine: str = "whisper"
    """What turns speech into text."""
    model: str | None = None
    """A name from `assistant models list`, or the path of a ggml file. Default: the profile's."""
    threads: int | None = Field(None, ge=1, le=64)
    """Default: one for each core, up to 4."""
    vocabulary: list[str] = Field(default_factory=list, max_length=30)
    """Names and rare words that it should expect to hear."""
    second_pass: bool = True
    """Have the profile's second model hear doubtful words again, and check commands in noise."""


class TtsSettings(Node):
    engine: str = "piper"
    """What speaks. `espeak` needs no model, and knows many languages."""
    model: str | None = None
    """A name from `assistant models list`, or the path of a Piper voice. Default: the profile's."""
    threads: int | None = Field(None, ge=1, le=64)
    """Default: one for each core, up to 4."""
    speed: float = Field(1.0, ge=0.5, le=2)
    """Above 1 is faster."""


class ConversationSettings(Section):
    listen_s: float = Field(6, ge=1, le=30)
    """How long it waits for you to begin, after the wake word or a question of its own."""
    follow_up_s: float = Field(0, ge=0, le=30)
    """How long it listens without the wake word after any reply. 0 is off."""
    ring_s: float = Field(60, ge=5, le=900)
    """How long a timer, alarm or reminder rings at a time. Unanswered, it rings 3 times more."""
    hang_s: float = Field(40, ge=2, le=600)
    """An engine that shows no life for this long has hung, and the assistant restarts."""
