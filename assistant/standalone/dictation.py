"""Transcribes a file as the daemon would hear it: only where there is speech, 28 s at a time."""

import threading
from collections.abc import Callable, Iterator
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
from assistant.ports import Samples, Weigher
from assistant.runtime.build import engines, wiring
from assistant.runtime.loop import second_hearing
from assistant.runtime.loop.second_hearing import DOUBT, SecondHearing

MAX_SECONDS = 3600
UNKNOWN_LENGTH = 1 << 28
"""In samples. A header that claims more may hold a placeholder, so the samples are counted."""
LONGEST, SHORTEST = ms(28_000) // FRAME, ms(10_000) // FRAME
"""In frames: a longer recording is cut between these, where it is least like speech."""
QUIET_PEAK, MOST_GAIN, LEVEL_REACH = 0.2, 100, ms(2000) // FRAME
"""Sound that stays under this peak for so many frames either side is raised to it."""

Progress = Callable[[float, float], object]
"""Takes the seconds that are done, and the recording's length."""


class Dictation:
    def __init__(self, config: Config, paths: Paths) -> None:
        self._language, self._threshold = load_language(config.language), config.vad.threshold
        self._recognizer = engines.build("asr", config, paths)
        self._second = engines.second_recognizer(config, paths)
        self._vad = engines.build("vad", config, paths)
        self._hints = wiring.recognition_hints(config, [])

    def transcribe(self, path: Path, progress: Progress = lambda done, length: None) -> str:
        parts = self._parts(read(path), progress)
        return " ".join(filter(None, map(self._words, parts)))

    def _words(self, audio: Samples) -> str:
        first, second, never = self._recognizer, self._second, threading.Event()
        heard = first.transcribe(audio, self._hints, never)
        doubtful = heard.doubt > DOUBT and len(audio) <= second_hearing.LONGEST
        if doubtful and second and isinstance(first, Weigher):
            heard = SecondHearing(first, second).reconsider(heard, audio, self._hints, never)
        return spoken_words(heard.text, self._language)

    def _parts(self, audio: Samples, progress: Progress) -> Iterator[Samples]:
        length = len(audio) / RATE
        audio = np.pad(audio, (PRE_ROLL, PRE_ROLL + -(len(audio) + 2 * PRE_ROLL) % FRAME))
        frames = audio.reshape(-1, FRAME)
        frames *= _gains(frames)[:, None]
        scores = np.zeros(len(frames))
        start, scored, margin = 0, 0, PRE_ROLL // FRAME
        while start < len(scores):
            progress(length * start / len(scores), length)
            end = len(scores)
            ahead = min(end, start + LONGEST)
            scores[scored:ahead] = [self._vad.score(frame) for frame in frames[scored:ahead]]
            scored = ahead
            if end - start > LONGEST:
                calm = np.convolve(scores[start + SHORTEST : start + LONGEST], np.ones(7), "valid")
                end = start + SHORTEST + int(calm.argmin()) + 3
            voiced = start + np.flatnonzero(scores[start:end] >= self._threshold)
            if len(voiced):
                first, last = max(start, voiced[0] - margin), min(end, voiced[-1] + margin)
                yield audio[first * FRAME : last * FRAME]
            start = end
        progress(length, length)


def _gains(frames: Samples) -> Samples:
    """For each frame. The speech detector takes a quiet voice for silence."""
    peaks = np.pad(np.maximum(frames.max(axis=1), -frames.min(axis=1)), LEVEL_REACH)
    nearby = np.lib.stride_tricks.sliding_window_view(peaks, 2 * LEVEL_REACH + 1).max(axis=1)
    gains: Samples = QUIET_PEAK / np.clip(nearby, QUIET_PEAK / MOST_GAIN, QUIET_PEAK)
    return gains


class _Stream(soundfile.SoundFile):  # type: ignore[misc]
    """Read from start to end. A file that was written to a pipe does not state its length."""

    def seekable(self) -> bool:
        return False


def read(path: Path) -> Samples:
    """The file's loudest channel, at 16 kHz."""
    too_long = AssistantError(f"{path} is over {MAX_SECONDS // 60} minutes long; split it")
    try:
        with _Stream(path) as sound:
            room = MAX_SECONDS * sound.samplerate
            if room < sound.frames < UNKNOWN_LENGTH:
                raise too_long
            stream, parts = soxr.ResampleStream(sound.samplerate, RATE, sound.channels), []
            while len(block := sound.read(1 << 16, dtype="float32", always_2d=True)):
                if (room := room - len(block)) < 0:
                    raise too_long
                parts.append(stream.resample_chunk(np.nan_to_num(block)))
            parts.append(stream.resample_chunk(np.zeros((0, sound.channels), np.float32), True))
    except soundfile.LibsndfileError as error:
        raise AssistantError(
            f"{path} cannot be read as audio ({error.error_string.rstrip('.')}); give WAV or FLAC"
        ) from error
    channels = np.concatenate(parts)
    loudest: Samples = channels[:, np.einsum("ij,ij->j", channels, channels).argmax()]
    return loudest
