"""The danger check's classifier: a fine-tuned multilingual MiniLM, on ONNX Runtime.

Its weights ship in the package, so that a cry for help is heard with no model pulled.
"""

from pathlib import Path

import numpy as np

from assistant.nodes.onnx import open_session

SHIPPED = Path(__file__).with_name("danger_model")
LANGUAGES = ("en", "zh-CN")
MOST_TOKENS = 96


class DangerModel:
    def __init__(self, folder: Path = SHIPPED) -> None:
        import tokenizers

        self._session = open_session(folder / "model.onnx")
        self._labels = self._session.get_modelmeta().custom_metadata_map["labels"].split()
        self._tokenizer = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json")).compile()

    def classify(self, text: str) -> dict[str, float]:
        """Each label's probability."""
        tokens = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)[:, :MOST_TOKENS]
        chances = self._session.run(None, {"tokens": tokens})[0][0]
        return dict(zip(self._labels, chances.tolist(), strict=True))
