"""Ranks tools by how near a request is to their example sentences."""

import json
import operator
import zlib
from collections.abc import Mapping, Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np

from assistant.dialogue.cache import fingerprint, load, save
from assistant.ports import Embedder, Samples
from assistant.text.tokens import Text

_NEAREST_WEIGHTS = (0.6, 0.25, 0.15)
"""One near example can be an accident of wording; three seldom are."""


class Meaning:
    def __init__(self, embedder: Embedder, examples: Mapping[str, Samples]) -> None:
        self._embedder = embedder
        self._examples = examples

    def rank(self, text: str) -> dict[str, float]:
        """Each label's nearness, which is 1 at most."""
        request = self._embedder.embed([as_example(text)])[0]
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
    texts = [as_example(text) for group in examples.values() for text in group]
    if not texts:
        return {}
    rows = embed_once(embedder, texts, cache) if cache else embedder.embed(texts)
    ends = np.cumsum([len(group) for group in examples.values()])
    return dict(zip(examples, np.split(rows, ends[:-1]), strict=True))


def embed_once(embedder: Embedder, texts: Sequence[str], cache: Path | None) -> Samples:
    """Only those texts are embedded that `cache` lacks, so a new example costs no more than one."""
    file = cache and cache / f"examples-{fingerprint('', embedder)}.npz"
    held = load(file, "texts", "rows")
    rows = dict(zip(json.loads(held["texts"].item()), held["rows"], strict=True)) if held else {}
    if new := [text for text in dict.fromkeys(texts) if text not in rows]:
        rows |= zip(new, embedder.embed(new).astype(np.float16), strict=True)
        save(file, {"texts": json.dumps(list(rows)).encode(), "rows": list(rows.values())})
    return np.array([rows[text] for text in texts], dtype=np.float32)


def as_example(text: str) -> str:
    """Whisper's capitals and full stops would move a request away from the examples."""
    return text.lower().strip(" .?!。")
