"""When speech begins and ends: idle, speaking, maybe-end, ended."""

from dataclasses import dataclass, replace
from typing import Literal

from assistant.conversation import talkers
from assistant.conversation.events import Ending, Frame
from assistant.conversation.settings import FRAME, NO_LEVEL, Settings, ms

WAITS: dict[Ending, float] = {"whole": 0.4, "question": 0.6, "plain": 1.4, "open": 2.6}
"""The pause that ends a turn, as a multiple of the tail silence."""

FIRST_SILENCE = ms(64)
"""Transcription starts here, in the hope that the turn is over."""
LONG_SPEECH = ms(4000)
FIRST_SILENCE_AFTER_LONG_SPEECH = ms(224)
"""A long transcription cannot be stopped at once, so it is not started on a breath."""

FADED_DB = 27
"""The VAD's score lingers after a word; a frame this far under the voice's peak is silence."""
ABOVE_FLOOR_DB = 3
LOUD_DB = 25
"""A sound this far over the floor may be speech that the VAD doubts."""
SOFT_ENDING, SOFT_ENDING_IN_TALK = ms(640), ms(384)
"""For this long after a stressed syllable, softer speech is taken to be the same voice."""
NOISY_DB = 20
"""With the voice less than this above the noise, soft syllables pass for pauses."""


@dataclass(frozen=True)
class Endpoint:
    stage: Literal["idle", "speaking", "maybe_end", "ended"] = "idle"
    began: int = 0
    last_voice: int = 0
    peak: float = -100
    floor: float = -100
    longest_pause: int = 0
    voiced: int = 0
    last_stress: int = 0
    """When the voice was last loud enough to be surely the user's."""


def is_loud(frame: Frame) -> bool:
    return frame.level > frame.floor + LOUD_DB


def is_voice(frame: Frame, settings: Settings, endpoint: Endpoint) -> bool:
    """Whether the frame is speech. Once a voice has begun, a lower score keeps it going."""
    goes_on = endpoint.stage == "speaking" or (endpoint.stage == "maybe_end" and is_loud(frame))
    needed = settings.speech_threshold * (0.7 if goes_on else 1)
    quietest = max(
        settings.level_threshold_db, frame.floor + ABOVE_FLOOR_DB, endpoint.peak - FADED_DB
    )
    return frame.speech >= needed and frame.level > quietest


def begin(frame: Frame, now: int) -> Endpoint:
    return Endpoint("speaking", now - FRAME, now, frame.level, frame.floor, last_stress=now)


def advance(
    endpoint: Endpoint,
    frame: Frame,
    settings: Settings,
    now: int,
    loud: bool = False,
    user: float = NO_LEVEL,
) -> Endpoint:
    """Take one more frame. A `loud` one holds the floor even if the VAD doubts it.

    `user` is the level expected of the user, until this utterance shows its own.
    """
    if endpoint.stage == "ended":
        return endpoint
    voice, talk = is_voice(frame, settings, endpoint), talkers.has_talk(frame)
    stressed = talkers.is_stressed(frame, user, endpoint.peak)
    soft_for = SOFT_ENDING_IN_TALK if talk else SOFT_ENDING
    trails = endpoint.stage != "idle" and now - endpoint.last_stress <= soft_for
    if (voice or loud) and (stressed or trails):
        if endpoint.stage == "idle":
            return begin(frame, now)
        return replace(
            endpoint,
            stage="speaking",
            last_voice=now,
            last_stress=now if stressed else endpoint.last_stress,
            voiced=endpoint.voiced + FRAME * voice,
            peak=max(endpoint.peak - 0.1 * stressed, frame.level),  # so that no bang deafens it
            longest_pause=max(endpoint.longest_pause, now - FRAME - endpoint.last_voice),
        )
    long = endpoint.last_voice - endpoint.began > LONG_SPEECH
    unsure = long or (user > NO_LEVEL and talkers.is_crowded(frame, user))
    enough = FIRST_SILENCE_AFTER_LONG_SPEECH if unsure else FIRST_SILENCE
    if endpoint.stage == "speaking" and now - endpoint.last_voice >= enough:
        return replace(endpoint, stage="maybe_end")
    return endpoint


def wait(endpoint: Endpoint, ending: Ending, settings: Settings, answered: bool = False) -> int:
    """The silence that ends this utterance, given how its words end.

    A question that can be `answered` as it stands is most likely whole.
    """
    usual = settings.tail_silence * WAITS["whole" if answered and ending == "question" else ending]
    if endpoint.peak - endpoint.floor < NOISY_DB:
        usual *= 1.25
    at_this_pace = endpoint.longest_pause * (1.0 if ending == "whole" else 1.5)
    return round(max(usual, min(at_this_pace, settings.tail_silence * WAITS["open"])))
