"""WebRTC's AEC3. It removes what Speex leaves, but mangles words that overlap the echo."""

import numpy as np

from assistant.ports import Samples

BLOCK = 160
LAG = 128
"""The most that is left over when frames of 512 are cut into blocks of 160."""


class Aec3:
    def __init__(self) -> None:
        from pywebrtc_audio import EchoCanceller

        self._canceller = EchoCanceller(16_000)
        self._waiting = np.zeros((2, 0), np.float32)
        self._done = np.zeros(LAG, np.float32)

    def cancel(self, microphone: Samples, played: Samples) -> Samples:
        both = np.concatenate([self._waiting, [microphone, played]], axis=1)
        whole = both.shape[1] // BLOCK * BLOCK
        self._waiting = both[:, whole:]
        clean = self._canceller.process(both[0, :whole].copy(), both[1, :whole].copy())
        done = np.concatenate([self._done, clean])
        self._done = done[len(microphone) :]
        return done[: len(microphone)]
