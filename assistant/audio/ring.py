"""The last seconds of a stream, by sample position. It lives only in memory."""

import numpy as np

from assistant.ports import Samples


class Ring:
    def __init__(self, size: int) -> None:
        self._samples = np.zeros(size, np.float32)
        self.end = 0

    def write(self, block: Samples) -> None:
        while len(block):
            at = self.end % len(self._samples)
            part, block = block[: len(self._samples) - at], block[len(self._samples) - at :]
            self._samples[at : at + len(part)] = part
            self.end += len(part)

    def read(self, start: int, end: int) -> Samples:
        """Silence stands for what is too old, or has not come yet."""
        out = np.zeros(end - start, np.float32)
        first, last = max(start, self.end - len(self._samples), 0), min(end, self.end)
        if first < last:
            out[first - start : last - start] = self._samples[
                np.arange(first, last) % len(self._samples)
            ]
        return out

    def erase(self) -> None:
        self._samples[:] = 0
