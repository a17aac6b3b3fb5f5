"""How likely each label is, by logistic regression over a request's words and its embedding."""

import zlib
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from assistant.dialogue.cache import fingerprint, load, save
from assistant.dialogue.meaning import as_example, embed_once
from assistant.ports import Embedder, Samples
from assistant.text.tokens import Text

_RECIPE = 1
"""Raise it with any change to the features or the training, so that cached weights are not used."""
_ROUNDS, _BATCH, _RATE = 12, 32, 2.0
_STEM = 4
_ENOUGH = 24
"""A family with fewer examples is asked for no less often, so its odds are made up to this."""
_KINSHIP = 0.5
"""How much of what one verb learns, the others of its family learn too."""
_EMBEDDING_WEIGHT = 0.7
_DROPPED = 0.3
"""The share of its words that an example loses in each round, so that no one word carries it."""

Codes = NDArray[np.uint32]


class Classifier:
    """`cache` is a folder that saves a later start the training, if it can be written."""

    def __init__(
        self, examples: Mapping[str, Sequence[str]], embedder: Embedder | None, cache: Path | None
    ) -> None:
        self._labels, self._embedder = list(examples), embedder
        held = Counter(family_of(label) for label, group in examples.items() for _ in group)
        self._head_start = np.log([max(1, _ENOUGH / held[family_of(k)]) for k in examples])
        name = fingerprint([_RECIPE, examples], embedder)
        file = cache and cache / f"classifier-{name}.npz"
        if not (trained := load(file, "codes", "by_word", "by_meaning")):
            texts = [as_example(text) for group in examples.values() for text in group]
            rows = embed_once(embedder, texts, cache) if embedder else np.zeros((len(texts), 0))
            trained = _train(examples, [_codes(text) for text in texts], _with_bias(rows))
            save(file, trained)
        self._trained = trained

    def rank(self, text: str, bonus: Mapping[str, float]) -> dict[str, float]:
        """Each label's probability, likeliest first. `bonus` is added to its log-odds."""
        text, known = as_example(text), self._trained["codes"]
        row = self._embedder.embed([text]) if self._embedder else np.zeros((1, 0))
        codes = _codes(text)
        places = np.searchsorted(known, codes) % len(known)
        words = self._trained["by_word"][places[known[places] == codes]]
        scores = words.sum(axis=0, dtype=np.float32) / np.sqrt(len(codes))
        scores += _with_bias(row)[0] @ self._trained["by_meaning"] + self._head_start
        chances = _softmax(scores + [bonus.get(label, 0) for label in self._labels]).tolist()
        return dict(sorted(zip(self._labels, chances, strict=True), key=lambda item: -item[1]))


def _train(
    examples: Mapping[str, Sequence[str]], codes: list[Codes], rows: Samples
) -> dict[str, NDArray[np.generic]]:
    """By gradient descent, in NumPy alone: scikit-learn would stay in the daemon's memory."""
    sizes = np.array([len(group) for group in examples.values()])
    wanted = np.repeat(np.eye(len(sizes), dtype=np.float32), sizes, axis=0)
    # A label with few examples is shown them more often.
    turns = np.repeat(np.arange(len(rows)), np.repeat(np.clip(12 // sizes, 1, 4), sizes))
    families = np.array([family_of(label) for label in examples])
    kinship = (np.eye(len(sizes)) + _KINSHIP * (families[:, None] == families)).astype(np.float32)
    known = np.unique(np.concatenate(codes))
    places = [np.searchsorted(known, held) for held in codes]
    by_word = np.zeros((len(known), len(sizes)), np.float32)
    by_meaning = np.zeros((rows.shape[1], len(sizes)), np.float32)
    random = np.random.default_rng(0)
    for rate in np.linspace(_RATE, 0, _ROUNDS, endpoint=False, dtype=np.float32):
        for batch in np.array_split(random.permutation(turns), len(turns) // _BATCH + 1):
            counts = np.array([len(places[at]) for at in batch])
            used, columns = np.unique(np.concatenate([places[at] for at in batch]), False, True)
            kept = (random.random(len(columns)) >= _DROPPED) / (1 - _DROPPED)
            words = np.zeros((len(batch), len(used)), np.float32)
            words[np.arange(len(batch)).repeat(counts), columns] = kept / np.sqrt(counts).repeat(
                counts
            )
            chances = _softmax(words @ by_word[used] + rows[batch] @ by_meaning)
            step = rate * (wanted[batch] - chances) @ kinship
            by_word[used] += words.T @ step
            by_meaning += rows[batch].T @ step
    return {"codes": known, "by_word": by_word.astype(np.float16), "by_meaning": by_meaning}


def family_of(label: str) -> str:
    return label.partition(" ")[0].partition(".")[0]


def _codes(text: str) -> Codes:
    """Of its words, their beginnings and their pairs. In Chinese, each character is a word."""
    words = ["0" if token.isdigit() else token for token in Text(text).tokens]
    pairs = map(" ".join, pairwise(["", *words, ""]))
    features = {*words, *pairs, *(f"{word[:_STEM]}-" for word in words if len(word) >= _STEM)}
    return np.array(sorted(zlib.crc32(feature.encode()) for feature in features), np.uint32)


def _with_bias(rows: NDArray[np.floating]) -> Samples:
    return np.pad(rows * _EMBEDDING_WEIGHT, ((0, 0), (0, 1)), constant_values=0.3).astype(
        np.float32
    )


def _softmax(scores: Samples) -> Samples:
    raised = np.exp(scores - scores.max(axis=-1, keepdims=True))
    shares: Samples = raised / raised.sum(axis=-1, keepdims=True)
    return shares
