"""What the machine needs of the config and the language. Durations are in samples."""

from dataclasses import dataclass
from typing import Literal

RATE = 16_000
FRAME = 512
NO_LEVEL = -100.0
"""In dBFS: the level of something that has not been heard."""


def ms(milliseconds: float) -> int:
    """A duration in samples."""
    return round(milliseconds * RATE / 1000)


@dataclass(frozen=True)
class Settings:
    barge_in: Literal["speech", "wake_word", "off"] = "speech"
    hears: bool = True
    """False until the models have loaded. It can ring without them."""
    glances: bool = False
    """Whether speech is looked at before its first pause."""
    wake_word: bool = True
    chime: bool = True
    speech_threshold: float = 0.5
    level_threshold_db: float = -60
    tail_silence: int = ms(700)
    max_turn: int = ms(28_000)
    listen: int = ms(6000)
    follow_up: int = 0
    ring: int = ms(60_000)
    history_turns: int = 4
    history_expiry: int = ms(300_000)
    checking: str = "checking"
    """Said while a slow tool runs."""
    too_long: str = "too long"
    """Said when a request reaches `max_turn`."""
    failed: str = "failed"
    """Said when an engine fails."""
