"""Splits a turn's wait, from the end of speech to the first sound, among its stages."""

from collections.abc import Mapping
from typing import Any

STAGES = ("vad", "asr", "llm", "tts", "buffer")
_NEEDED = (
    "speech_end_at",
    "asr_start_at",
    "asr_done_at",
    "asr_final_at",
    "reply_start_at",
    "first_words_at",
    "tts_first_audio_at",
    "playback_start_at",
)


def stages(trace: Mapping[str, Any]) -> dict[str, float] | None:
    """Milliseconds for each stage and for the `turn`, their sum; None if nothing was answered.

    The other stages run during the pause that ends a turn, so `vad` is only the part of that pause
    which nothing overlapped. In a tool's turn, `llm` is the time that the tool took.
    """
    if any(trace.get(key) is None for key in _NEEDED):
        return None
    ended, asr_start, asr_done, final, start, words, audio, played = (trace[k] for k in _NEEDED)
    others = {
        "asr": asr_done - asr_start,
        "llm": words - start,
        "tts": audio - words,
        "buffer": played - max(audio, final),
    }
    seconds = {"vad": played - ended - sum(others.values()), **others, "turn": played - ended}
    return {stage: round(1000 * value, 1) for stage, value in seconds.items()}
