"""Turns a survey of the room into settings."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce

from assistant.config.schema import Config
from assistant.conversation.endpointing import NOISY_DB, WAITS
from assistant.diagnostics.budget import percentile
from assistant.diagnostics.room_sound import Echo, Noise, Speech

SOFT_SYLLABLE_DB = 18
"""How far a word's soft parts lie under the voice's usual level."""
LEAST_PAUSES = 3
PAUSE_MARGIN = 1.25
LOUD_DB = -12

Value = float | str


@dataclass(frozen=True)
class Proposal:
    key: str
    now: Value
    value: Value
    why: str


def propose(config: Config, noise: Noise, echo: Echo, speech: Speech | None) -> list[Proposal]:
    """Only what differs enough to matter, so that a second run proposes nothing."""
    proposals = []
    for key, value, slack, why in _ideals(config, noise, echo, speech):
        now = reduce(getattr, key.split("."), config)
        assert isinstance(now, int | float | str)
        if now != value and (isinstance(now, str) or abs(now - float(value)) > slack):
            proposals.append(Proposal(key, now, value, why))
    return proposals


def _ideals(
    config: Config, noise: Noise, echo: Echo, speech: Speech | None
) -> Iterator[tuple[str, Value, float, str]]:
    if speech:
        between = min((noise.level_db + speech.level_db) / 2, speech.level_db - SOFT_SYLLABLE_DB)
        why = "It lets your softest syllables through, and keeps fainter sounds out."
        yield "vad.level_threshold_db", round(min(max(between, -90), -30)), 4, why
    if speech and len(speech.pauses_ms) >= LEAST_PAUSES:
        pause = percentile(speech.pauses_ms, 90)
        tail = 50 * round(PAUSE_MARGIN * pause / WAITS["plain"] / 50)
        why = f"Your longer pauses last {pause} ms, and a turn has to outlast them."
        yield "vad.tail_silence_ms", max(500, tail), 100, why
    if noise.speech_score > config.vad.threshold - 0.1:
        why = f"The room alone scores {noise.speech_score:.2f} as speech."
        value = max(config.vad.threshold, min(0.85, round(noise.speech_score + 0.15, 2)))
        yield "vad.threshold", value, 0, why
    false_wake = max(noise.wake_score, speech.wake_score if speech else 0)
    if false_wake > config.wake.threshold - 0.1:
        why = f"Other sounds scored {false_wake:.2f} as the wake word."
        value = max(config.wake.threshold, min(0.9, round(false_wake + 0.15, 2)))
        yield "wake.threshold", value, 0, why
    if echo.interrupted and config.echo.engine in ("off", "hardware"):
        yield "echo.engine", "software", 0, "It took its own voice for yours."
    elif echo.interrupted and config.barge_in == "speech":
        why = "It took its own voice for yours. First try a lower volume, and tune again."
        yield "barge_in", "wake_word", 0, why


def remarks(noise: Noise, echo: Echo, speech: Speech | None) -> Iterator[str]:
    """What no setting can fix."""
    if not speech:
        yield "Too little speech was heard to fit the level and the pauses. Try again, louder."
    elif speech.level_db - noise.level_db < NOISY_DB:
        margin = speech.level_db - noise.level_db
        yield (
            f"Your voice is only {margin:.0f} dB above the noise. Move the microphone nearer to "
            "you, or further from the noise."
        )
    if max(echo.level_db, speech.level_db if speech else -100) > LOUD_DB:
        yield "The microphone is near to clipping. Lower its gain in `alsamixer`."
