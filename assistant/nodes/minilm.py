"""Sentence embeddings from MiniLM, on ONNX Runtime."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from assistant.nodes.onnx import open_session
from assistant.ports import Samples

_MAX_TOKENS = 128


class MiniLM:
    def __init__(self, model: Path) -> None:
        import tokenizers

        self._session = open_session(model)
        tokenizer = tokenizers.Tokenizer.from_file(str(model.with_name("tokenizer.json")))
        tokenizer.padding = None
        tokenizer.truncation = tokenizers.Truncation(max_length=_MAX_TOKENS)
        self._tokenizer = tokenizer.compile()

    def embed(self, texts: Sequence[str]) -> Samples:
        # One at a time: the model quantizes each batch as a whole, so a batch shifts its rows.
        return np.stack([self._embed(text) for text in texts])

    def _embed(self, text: str) -> Samples:
        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": ids * 0}
        mean: Samples = self._session.run(None, inputs)[0][0].mean(axis=0)
        return mean / np.linalg.norm(mean)
