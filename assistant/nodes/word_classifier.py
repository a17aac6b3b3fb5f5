"""Logistic regression over a sentence's words, trained on the device and cached."""

import hashlib
import json
import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from assistant.text.tokens import Text

_RECIPE = 2
"""Raise it with any change to the features or the training, so that cached weights are not used."""
_ROUNDS, _BATCH, _RATE, _BIAS = 12, 32, 3.0, 0.3
_PREFIX = 4
_DROPPED = 0.3
"""The share of its words that an example loses in each round, so that no one word carries it."""
_MOST_FILES = 12
_DAMAGED = (OSError, ValueError, EOFError, KeyError, BadZipFile, NotImplementedError)

Weights = dict[str, NDArray[Any]]


class WordClassifier:
    """`cache` is a folder that saves a later start the training, if it can be written."""

    def __init__(self, examples: Mapping[str, Sequence[str]], cache: Path) -> None:
        self._labels = list(examples)
        name = hashlib.sha256(json.dumps([_RECIPE, examples]).encode()).hexdigest()[:24]
        file = cache / f"classifier-{name}.npz"
        try:
            with file.open("rb") as opened, np.lib.npyio.NpzFile(opened) as held:
                self._weights = {key: held[key] for key in ("codes", "by_word", "bias")}
        except _DAMAGED:
            self._weights = _train(list(examples.values()))
            with suppress(OSError):
                _save(file, self._weights)

    def classify(self, text: str) -> dict[str, float]:
        """Each label's probability."""
        codes, known = _codes(text), self._weights["codes"]
        places = np.searchsorted(known, codes) % len(known)
        words = self._weights["by_word"][places[known[places] == codes]]
        scores = words.sum(axis=0, dtype=np.float32) / np.sqrt(len(codes))
        chances = _softmax(scores + _BIAS * self._weights["bias"]).tolist()
        return dict(zip(self._labels, chances, strict=True))


def _train(groups: list[Sequence[str]]) -> Weights:
    """By gradient descent."""
    codes, sizes = (
        [_codes(text) for group in groups for text in group],
        np.array([*map(len, groups)]),
    )
    wanted = np.repeat(np.eye(len(sizes), dtype=np.float32), sizes, axis=0)
    # A label with few examples is shown them more often.
    turns = np.repeat(np.arange(len(codes)), np.repeat(np.clip(12 // sizes, 1, 4), sizes))
    known = np.unique(np.concatenate(codes))
    places = [np.searchsorted(known, held) for held in codes]
    by_word, bias = np.zeros((len(known), len(sizes)), np.float32), np.zeros(len(sizes), np.float32)
    random = np.random.default_rng(0)
    for rate in np.linspace(_RATE, 0, _ROUNDS, endpoint=False, dtype=np.float32):
        for batch in np.array_split(random.permutation(turns), len(turns) // _BATCH + 1):
            counts = np.array([len(places[at]) for at in batch])
            used, columns = np.unique(np.concatenate([places[at] for at in batch]), False, True)
            kept = (random.random(len(columns)) >= _DROPPED) / (1 - _DROPPED)
            words, rows = np.zeros((len(batch), len(used)), np.float32), np.arange(len(batch))
            words[rows.repeat(counts), columns] = kept / np.sqrt(counts).repeat(counts)
            step = rate * (wanted[batch] - _softmax(words @ by_word[used] + _BIAS * bias))
            by_word[used] += words.T @ step
            bias += _BIAS * step.sum(axis=0)
    return {"codes": known, "by_word": by_word.astype(np.float16), "bias": bias}


def _codes(text: str) -> NDArray[np.uint32]:
    """Of its words, their beginnings and their pairs. In Chinese, each character is a word."""
    words = ["0" if token.isdigit() else token for token in Text(text).tokens]
    pairs = map(" ".join, pairwise(["", *words, ""]))
    features = {*words, *pairs, *(f"{word[:_PREFIX]}-" for word in words if len(word) >= _PREFIX)}
    return np.array(sorted(zlib.crc32(feature.encode()) for feature in features), np.uint32)


def _softmax(scores: NDArray[Any]) -> NDArray[Any]:
    raised = np.exp(scores - scores.max(axis=-1, keepdims=True))
    shares: NDArray[Any] = raised / raised.sum(axis=-1, keepdims=True)
    return shares


def _save(file: Path, weights: Mapping[str, Any]) -> None:
    """Each language, and each version of its examples, has its own file. The oldest are deleted."""
    file.parent.mkdir(parents=True, exist_ok=True)
    with NamedTemporaryFile(dir=file.parent) as draft:
        np.savez(draft, **weights)
        draft.flush()
        Path(draft.name).chmod(0o644)
        file.unlink(missing_ok=True)
        file.hardlink_to(draft.name)
    for old in sorted(file.parent.glob("*-*.npz"), key=lambda f: f.stat().st_mtime)[:-_MOST_FILES]:
        old.unlink()
