"""Chooses `audio.input_gain_db` from how loud the user, and its own voice, come in."""

from collections.abc import Sequence

from assistant.diagnostics.room_settings import LOUD_DB
from assistant.diagnostics.room_sound import Echo, Row, noise_in, speech_in

IDEAL_DB, SLACK_DB = -30, 8
"""A voice's usual level, which leaves room for its peaks; and how far off is near enough."""
ECHO_DB = LOUD_DB - 3
FAINT_ECHO_DB = -45
MOST_GAIN_DB = 40


def voice_db(quiet: Sequence[Row], talking: Sequence[Row]) -> float | None:
    """As the microphone gives it. None if too little was said."""
    before, during = ([r | {"level": r["raw_level"]} for r in rows] for rows in (quiet, talking))
    speech = speech_in(during, noise_in(before))
    return speech.level_db if speech else None


def gain_for(now_db: float, voice: float | None, echo: Echo) -> float:
    """With nobody speaking, only an echo that is far too faint or too loud tells of the level.

    It goes no lower than 0: what the card has clipped, less gain afterwards cannot mend.
    """
    change = 0.0
    if voice is not None:
        change = IDEAL_DB - voice if abs(IDEAL_DB - voice) > SLACK_DB else 0
    elif echo.heard and echo.level_db < FAINT_ECHO_DB:
        change = IDEAL_DB - echo.level_db
    if echo.heard and echo.level_db + change > LOUD_DB:
        change = ECHO_DB - echo.level_db
    return min(max(round(now_db + change), min(now_db, 0)), MOST_GAIN_DB) if change else now_db
