"""Sleep sounds. They are made as they play, so there is no loop and no seam."""

from collections.abc import Generator

import numpy as np

from assistant.ports import Samples

SLOPES = {"white": 0.0, "pink": 0.5, "brown": 1.0, "rain": 0.4}
"""The power of the frequency by which the amplitude falls."""
_LEVEL = 0.12
_HOP = 8192
_LOWEST_HZ = 60
_DROPS_A_SECOND = 90


def endless(name: str, rate: int) -> Generator[tuple[Samples, int]]:
    """Blocks of noise overlap by half, under a window that keeps their summed power even."""
    size, random = 2 * _HOP, np.random.default_rng()
    hertz = np.fft.rfftfreq(size, 1 / rate)
    shape = np.maximum(hertz, _LOWEST_HZ) ** -SLOPES[name] * (hertz > _LOWEST_HZ / 2)
    if name == "rain":
        shape *= _band(hertz, 1500, 2.5)
    window = np.sin(np.pi * (np.arange(size) + 0.5) / size)
    tail = np.zeros((2, _HOP))
    while True:
        block = _filtered(random.standard_normal((2, size)), shape)
        if name == "rain":
            falls = random.random((2, size)) < _DROPS_A_SECOND / rate
            drops = falls * np.minimum(random.exponential(size=(2, size)), 3)
            block = 0.85 * block + 8 * _filtered(drops, _band(hertz, 2800, 0.8))
        block *= _LEVEL * window
        yield np.ascontiguousarray((tail + block[:, :_HOP]).T, np.float32), rate
        tail = block[:, _HOP:]


def _band(hertz: np.ndarray, middle: float, octaves: float) -> np.ndarray:
    return np.asarray(np.exp(-0.5 * (np.log2((hertz + 1) / middle) / octaves) ** 2))


def _filtered(sound: np.ndarray, shape: np.ndarray) -> np.ndarray:
    return np.fft.irfft(np.fft.rfft(sound) * (shape / np.sqrt(np.mean(shape**2))))
