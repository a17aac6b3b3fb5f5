"""Transcribes a file as the daemon would hear it: only where there is speech, 28 s at a time."""

import threading
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile
import soxr

from assistant.config.schema import Config
from assistant.conversation.hearing import PRE_ROLL
from assistant.conversation.settings import FRAME, RATE, ms
from assistant.dialogue.cues import spoken_words
from assistant.errors import AssistantError
from assistant.languages import load_language
from assistant.paths import Paths
from assistant.ports import Samples
from assistant.runtime.build import engines, wiring

MAX_SECONDS = 3600
LONGEST, SHORTEST = ms(28_000) // FRAME, ms(10_000) // FRAME
"""In frames: a longer recording is cut between these, where it is least like speech."""


class Dictation:
    def __init__(self, config: Config, paths: Paths) -> None:
        self._language, self._threshold = load_language(config.language), config.vad.threshold
        self._recognizer = engines.build("asr", config, paths)
        self._vad = engines.build("vad", config, paths)
        self._hints = wiring.recognition_hints(config, [])

    def transcribe(self, path: Path) -> str:
        never = threading.Event()
        heard = (
            self._recognizer.transcribe(p, self._hints, never) for p in self._parts(read(path))
        )
        return " ".join(filter(None, (spoken_words(part.text, self._language) for part in heard)))

    def _parts(self, audio: Samples) -> Iterator[Samples]:
        audio = np.pad(audio, (PRE_ROLL, PRE_ROLL + -len(audio) % FRAME))
        scores = np.array([self._vad.score(frame) for frame in audio.reshape(-1, FRAME)])
        start, margin = 0, PRE_ROLL // FRAME
        while start < len(scores):
            end = len(scores)
            if end - start > LONGEST:
                calm = np.convolve(scores[start + SHORTEST : start + LONGEST], np.ones(7), "valid")
                end = start + SHORTEST + int(calm.argmin()) + 3
            voiced = start + np.flatnonzero(scores[start:end] >= self._threshold)
            if len(voiced):
                first, last = max(start, voiced[0] - margin), min(end, voiced[-1] + margin)
                yield audio[first * FRAME : last * FRAME]
            start = end


def read(path: Path) -> Samples:
    """The file's loudest channel, at 16 kHz."""
    try:
        with soundfile.SoundFile(path) as sound:
            if sound.frames > MAX_SECONDS * sound.samplerate:
                raise AssistantError(f"{path} is over {MAX_SECONDS // 60} minutes long; split it")
            stream = soxr.ResampleStream(sound.samplerate, RATE, sound.channels)
            blocks = sound.blocks(1 << 16, dtype="float32", always_2d=True)
            parts = [stream.resample_chunk(np.nan_to_num(block)) for block in blocks]
            parts.append(stream.resample_chunk(np.zeros((0, sound.channels), np.float32), True))
    except soundfile.LibsndfileError as error:
        raise AssistantError(
            f"{path} cannot be read as audio ({error.error_string.rstrip('.')}); give WAV or FLAC"
        ) from error
    channels = np.concatenate(parts)
    loudest: Samples = channels[:, np.einsum("ij,ij->j", channels, channels).argmax()]
    return loudest
