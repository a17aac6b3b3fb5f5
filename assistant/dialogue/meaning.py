"""Ranks tools by how near a request is to their example sentences."""

import hashlib
import json
import operator
import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from tempfile import NamedTemporaryFile

import numpy as np

from assistant.languages.text import Text
from assistant.ports import Embedder, Samples

_NEAREST_WEIGHTS = (0.6, 0.25, 0.15)
"""One near example can be an accident of wording; three seldom are."""


class Meaning:
    def __init__(self, embedder: Embedder, examples: Mapping[str, Samples]) -> None:
        self._embedder = embedder
        self._examples = examples

    def rank(self, text: str) -> dict[str, float]:
        """Each label's nearness, which is 1 at most."""
        request = self._embedder.embed([_as_example(text)])[0]
        scores = {}
        for label, examples in self._examples.items():
            nearest = sorted((examples @ request).tolist(), reverse=True)
            weights = _NEAREST_WEIGHTS[: len(nearest)]
            scores[label] = sum(map(operator.mul, nearest, weights)) / sum(weights)
        return scores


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


def embed_examples(
    embedder: Embedder, examples: Mapping[str, Sequence[str]], cache: Path | None = None
) -> dict[str, Samples]:
    """`cache` is a folder that saves a later start the work, if it can be written."""
    texts = [_as_example(text) for group in examples.values() for text in group]
    if not texts:
        return {}
    rows = _cached(embedder, texts, cache) if cache else embedder.embed(texts)
    ends = np.cumsum([len(group) for group in examples.values()])
    return dict(zip(examples, np.split(rows, ends[:-1]), strict=True))


def _cached(embedder: Embedder, texts: list[str], cache: Path) -> Samples:
    model_mark = embedder.embed(texts[:1]).tobytes()  # differs if the model does
    key = hashlib.sha256(json.dumps(texts).encode() + model_mark).hexdigest()[:24]
    file = cache / f"examples-{key}.npy"
    with suppress(OSError, ValueError, EOFError):
        rows: Samples = np.load(file)
        if len(rows) == len(texts) and np.allclose(np.linalg.norm(rows, axis=1), 1, atol=0.01):
            return rows
    rows = embedder.embed(texts)
    with suppress(OSError):
        cache.mkdir(parents=True, exist_ok=True)
        with NamedTemporaryFile(dir=cache) as draft:
            np.save(draft, rows)
            draft.flush()
            Path(draft.name).chmod(0o644)
            file.unlink(missing_ok=True)
            file.hardlink_to(draft.name)
    return rows


def _as_example(text: str) -> str:
    """Whisper's capitals and full stops would move a request away from the examples."""
    return text.lower().strip(" .?!。")
