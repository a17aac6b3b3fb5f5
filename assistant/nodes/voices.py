"""Who speaks when, by pyannote's segmentation model on ONNX Runtime."""

from pathlib import Path

import numpy as np

from assistant.nodes.onnx import open_session
from assistant.ports import Samples

_SPEAKING = np.array(
    [[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1], [1, 1, 0], [1, 0, 1], [0, 1, 1]], np.float32
)
"""The model gives the chance of each of these sets of three speakers."""
SHORTEST = 4000


class Segmentation:
    def __init__(self, model: Path) -> None:
        self._session = open_session(model)

    def speakers(self, audio: Samples) -> Samples:
        audio = np.pad(audio, (0, max(SHORTEST - len(audio), 0)))
        logits = self._session.run(None, {"input_values": audio[None, None]})[0][0]
        chances: Samples = np.exp(logits) @ _SPEAKING
        return chances
