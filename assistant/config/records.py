"""Settings for what is recorded about each turn, and what it is judged against."""

from typing import Literal

from pydantic import Field

from assistant.config.section import Section


class PrivacySettings(Section):
    transcripts: Literal["off", "redacted", "full"] = "off"
    """What traces and logs hold of words and tool arguments."""
    redact_words: list[str] = Field(default_factory=list, max_length=500)
    """Names and other words that `redacted` masks, besides numbers and addresses."""
    keep_days: int = Field(14, ge=1, le=3650)
    """How long traces are kept."""
    record_events: bool = False
    """Write `events.jsonl` for `assistant replay`. It holds no audio."""


class BudgetSettings(Section):
    vad_ms: int = Field(100, ge=1)
    """The part of the pause that ends a turn in which no other work is done."""
    asr_ms: int = Field(150, ge=1)
    """The transcription that is used."""
    llm_ms: int = Field(350, ge=1)
    """From the transcript to the first words of the reply."""
    tts_ms: int = Field(200, ge=1)
    """From those words to their audio."""
    buffer_ms: int = Field(100, ge=1)
    """From that audio to the speaker."""
    turn_ms: int = Field(800, ge=1)
    """From the end of speech to the first sound of the answer."""
