"""How near a request is in meaning to a few example sentences."""

import zlib
from collections.abc import Mapping, Sequence
from itertools import pairwise

import numpy as np

from assistant.ports import Embedder, Samples
from assistant.text.tokens import Text

_NEAREST_WEIGHTS = (0.6, 0.25, 0.15)
"""One near example can be an accident of wording; three seldom are."""


class Nearness:
    def __init__(self, embedder: Embedder, examples: Mapping[str, Sequence[str]]) -> None:
        self._embedder = embedder
        self._rows = {label: self._embed(texts) for label, texts in examples.items()}

    def rank(self, text: str) -> dict[str, float]:
        """Each label's nearness, which is 1 at most."""
        request, scores = self._embed([text])[0], {}
        for label, rows in self._rows.items():
            nearest = np.sort(rows @ request)[::-1][: len(_NEAREST_WEIGHTS)]
            scores[label] = float(np.average(nearest, weights=_NEAREST_WEIGHTS[: len(nearest)]))
        return scores

    def _embed(self, texts: Sequence[str]) -> Samples:
        """Whisper's capitals and full stops would move a request away from the examples."""
        return self._embedder.embed([text.lower().strip(" .?!。") for text in texts])


class SharedWords:
    """An embedder for any language, with no model: near rows share words and pairs of words."""

    _WIDTH = 4096

    def embed(self, texts: Sequence[str]) -> Samples:
        rows = np.zeros((len(texts), self._WIDTH), dtype=np.float32)
        for row, text in zip(rows, texts, strict=True):
            tokens = Text(text).tokens or [""]
            for feature in [*tokens, *map(" ".join, pairwise(tokens))]:
                row[zlib.crc32(feature.encode()) % self._WIDTH] = 1
            row /= np.linalg.norm(row)
        return rows
