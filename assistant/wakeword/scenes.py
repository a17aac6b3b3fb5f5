"""Stages takes in made-up rooms, so that a few clean voices stand for many people and places."""

from collections.abc import Mapping

import numpy as np
import soxr

from assistant.conversation.settings import RATE
from assistant.ports import Samples
from assistant.wakeword.takes import Takes

SCENE_S = 12
LESSON = {
    "phrase": 0.3,
    "talk": 0.245,
    "near": 0.21,
    "part": 0.05,
    "splice": 0.09,
    "backwards": 0.035,
    "clatter": 0.07,
}
"""The share of each kind of clip in a scene to learn from."""


class Stage:
    def __init__(self, takes: Takes, seed: int) -> None:
        self._takes, self._random = takes, np.random.default_rng(seed)

    def scene(self, mix: Mapping[str, float]) -> tuple[Samples, list[int]]:
        """Some audio with those kinds of clip, and the samples at which the phrase ends in it."""
        random, parts, ends, length = self._random, [np.zeros(2 * RATE)], [], 2 * RATE
        while length < SCENE_S * RATE:
            kind = random.choice(list(mix), p=list(mix.values()))
            clip = getattr(self, f"_{kind}")()
            # Playing faster or slower moves pitch and formants together: another person.
            clip = soxr.resample(clip, RATE, RATE * np.exp(random.uniform(-0.2, 0.2)), "LQ")
            if kind == "phrase":
                ends.append(length + len(clip))
            pause = random.uniform(0.5, 1.5) if random.random() < 0.6 else random.uniform(0, 0.3)
            parts += [clip * self._gain(-6, 3), np.zeros(round(pause * RATE))]
            length += len(clip) + len(parts[-1])
        return self._heard(np.concatenate([*parts, np.zeros(RATE // 2)])), ends

    def warp(self, mels: Samples) -> tuple[Samples, float]:
        """The spectrogram with its bands and its pace bent a little, and how much longer it is."""
        random, bands = self._random, np.arange(mels.shape[1])
        bent = bands + np.interp(bands, np.linspace(0, bands[-1], 5), random.normal(0, 0.6, 5))
        stretch = float(np.exp(random.uniform(-0.2, 0.3)))
        frames = np.arange(int(len(mels) * stretch)) / stretch
        return _between(_between(mels, frames).T, bent).T, stretch

    def _pick(self, clips: list[Samples]) -> Samples:
        return clips[self._random.integers(len(clips))]

    def _gain(self, least_db: float, most_db: float) -> float:
        return float(10 ** (self._random.uniform(least_db, most_db) / 20))

    def _phrase(self) -> Samples:
        return self._pick(self._takes.phrase)

    def _talk(self) -> Samples:
        return self._pick(self._takes.talk)

    def _near(self) -> Samples:
        return self._pick(self._takes.near)

    def _backwards(self) -> Samples:
        return (self._phrase() if self._random.random() < 0.5 else self._talk())[::-1].copy()

    def _part(self) -> Samples:
        """The beginning or the end of the phrase, alone."""
        clip = self._phrase()
        kept = round(len(clip) * self._random.uniform(0.3, 0.55))
        return clip[:kept] if self._random.random() < 0.5 else clip[-kept:]

    def _splice(self) -> Samples:
        """A part of the phrase, inside other talk."""
        before, after = self._talk()[: RATE // 2], self._talk()[-RATE // 2 :]
        return np.concatenate([before, self._part(), after][self._random.integers(2) :][:2])

    def _clatter(self) -> Samples:
        """Knocks, hisses and wails."""
        random = self._random
        length = round(RATE * random.uniform(0.2, 1.5))
        sound = random.normal(size=length)
        if random.random() < 0.5:
            pitch = random.uniform(120, 900) * np.exp(self._wander(length, 0.25))
            sound = np.cumsum(pitch) / RATE % 1 * 2 - 1 + 0.2 * sound
        sound = self._coloured(sound * np.exp(self._wander(length, 1.5, 12)), 12)
        return np.asarray(0.1 * sound / sound.std(), np.float32)

    def _wander(self, length: int, spread: float, turns: int = 5) -> np.ndarray:
        points = self._random.normal(0, spread, turns)
        return np.interp(np.arange(length), np.linspace(0, length, turns), points)

    def _coloured(self, audio: np.ndarray, spread_db: float) -> np.ndarray:
        """Through a random equaliser."""
        hertz = [0, 150, 300, 600, 1200, 2400, 4000, 6000, RATE // 2]
        gains = 10 ** (self._random.normal(0, spread_db, len(hertz)) / 20)
        response = np.fft.irfft(np.interp(np.fft.rfftfreq(512, 1 / RATE), hertz, gains))
        taps = np.roll(response, 64)[:129] * np.hamming(129)
        return _convolved(audio, taps)[64:-64]

    def _heard(self, dry: np.ndarray) -> Samples:
        """With a room's reverberation and noise, through some microphone at some gain."""
        random, audio = self._random, dry
        if random.random() < 0.75:
            length = round(RATE * random.uniform(0.15, 0.8))
            tail = random.normal(size=length) * np.geomspace(1, 1e-3, length)
            tail *= self._gain(-16, 3) / np.linalg.norm(tail)
            tail[0] = 1
            audio = _convolved(audio, tail)[: len(dry)]
        dulling = random.uniform(0, 0.99) ** np.arange(512)
        noise = _convolved(random.normal(size=len(dry)), dulling)[: len(dry)]
        noise = noise / noise.std() * np.exp(self._wander(len(dry), random.uniform(0, 0.6), 30))
        audio = audio + 0.1 * noise * self._gain(-45, -8)
        if random.random() < 0.3:
            behind = np.concatenate(
                [(self._talk, self._clatter)[random.integers(2)]() for _ in range(8)]
            )
            audio += np.resize(behind, len(dry)) * self._gain(-28, -12)
        audio = self._coloured(audio, 4)
        return np.asarray(
            np.clip(audio / np.abs(audio).max() * self._gain(-32, 3), -1, 1), np.float32
        )


def _convolved(audio: np.ndarray, response: np.ndarray) -> np.ndarray:
    length = len(audio) + len(response) - 1
    size = 1 << length.bit_length()
    return np.fft.irfft(np.fft.rfft(audio, size) * np.fft.rfft(response, size))[:length]


def _between(rows: Samples, places: np.ndarray) -> Samples:
    """Rows at fractional places, by linear interpolation."""
    places = places.clip(0, len(rows) - 1.001)
    below, share = places.astype(int), (places % 1)[:, None]
    return np.asarray(rows[below] * (1 - share) + rows[below + 1] * share, np.float32)
