"""openWakeWord's three models: mel spectrogram, speech embedding, and one for the word.

They are run here rather than through the package's own class, which imports SciPy and
scikit-learn (seconds and over 100 MB), and whose `reset` leaves old audio in its features.
"""

import re
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np

from assistant.config.pipeline import WakeSettings
from assistant.config.registry import Engine, ModelFile
from assistant.errors import ConfigError
from assistant.nodes.onnx import open_session
from assistant.ports import Context, Samples

HOP = 1280
OVERLAP = 480
MEL_FRAMES = 76
PHRASE = "phrase"
"""The key of a model's metadata that says what it listens for."""
QUIET = 20
"""The level of the hiss that stands for silence, on the 16-bit scale."""


def shipped(name: str) -> Path:
    package = find_spec("openwakeword")
    assert package and package.origin
    return Path(package.origin).parent / "resources" / "models" / f"{name}.onnx"


def to_mels(session: Any, audio: Samples) -> Samples:
    """From audio on the 16-bit scale, a row for each 10 ms."""
    mels: Samples = session.run(None, {"input": audio[None]})[0].reshape(-1, 32) / 10 + 2
    return mels


def stated_phrase(file: Path) -> str:
    """The phrase in a model's metadata, as plain words. Empty if it has none."""
    stated = open_session(file).get_modelmeta().custom_metadata_map.get(PHRASE, "")
    return " ".join(re.findall(r"[\w']+", stated[:100]))


class OpenWakeWord:
    def __init__(self, settings: WakeSettings, context: Context) -> None:
        self._mel = open_session(shipped("melspectrogram"))
        self._embedding = open_session(shipped("embedding_model"))
        file = context.model or shipped(f"{settings.word}_v0.1")
        self._word = open_session(file)
        self._input = self._word.get_inputs()[0]
        shape = self._input.shape
        if len(shape) != 3 or shape[2] != 96 or not isinstance(shape[1], int):
            raise ConfigError(f"{file} is not an openWakeWord model; name another as wake.word")
        hiss = np.random.default_rng(0).normal(0, QUIET, OVERLAP + MEL_FRAMES * 160)
        self._quiet_mels = to_mels(self._mel, hiss.astype(np.float32))[-MEL_FRAMES:]
        self._quiet_features = np.tile(self._embed(self._quiet_mels), (shape[1], 1))
        self.reset()

    def reset(self) -> None:
        self._audio = np.zeros(OVERLAP, np.float32)
        self._mels, self._features = self._quiet_mels, self._quiet_features
        self._score = 0.0

    def score(self, frame: Samples) -> float:
        self._audio = np.concatenate([self._audio, frame * np.float32(32767)])
        if len(self._audio) >= OVERLAP + HOP:
            mels = to_mels(self._mel, self._audio[: OVERLAP + HOP])
            self._audio = self._audio[HOP:]
            self._mels = np.concatenate([self._mels, mels])[-MEL_FRAMES:]
            self._features = np.concatenate([self._features[1:], self._embed(self._mels)])
            self._score = float(
                self._word.run(None, {self._input.name: self._features[None]})[0].max()
            )
        return self._score

    def _embed(self, mels: Samples) -> Samples:
        row: Samples = self._embedding.run(None, {"input_1": mels[None, :, :, None]})[0]
        return row.reshape(1, 96)


WORD = ModelFile("ONNX", b"\x08", key="word", phrase=stated_phrase)
ENGINE = Engine("wake", "openwakeword", OpenWakeWord, WORD)
