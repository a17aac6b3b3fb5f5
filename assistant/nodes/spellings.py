"""Spells text in a recogniser's tokens, and scores those without their case and punctuation."""

from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import AnyStr

import numpy as np

from assistant.ports import Samples

_MARKS = ' .,?!;:"-'
LEAST = 1e-5
"""No one token costs more, as two recognisers may write the same word quite differently."""


def softmax(logits: Samples) -> Samples:
    weights: Samples = np.exp(logits - logits.max())
    weights /= weights.sum()
    return weights


def merged(letters: Iterable[AnyStr], numbers: Mapping[AnyStr, int]) -> list[int]:
    """The tokens of byte-pair encoding. A token's number is the rank of the merge that made it."""
    pieces = list(letters)
    while pairs := [
        (numbers[a + b], at) for at, (a, b) in enumerate(pairwise(pieces)) if a + b in numbers
    ]:
        at = min(pairs)[1]
        pieces[at : at + 2] = [pieces[at] + pieces[at + 1]]
    return [numbers[piece] for piece in pieces]


class Spellings:
    def __init__(self, pieces: Iterable[str]) -> None:
        """The text of each token."""
        numbers = {"": 0}
        letters = (piece.lower().strip(_MARKS) for piece in pieces)
        self._kinds = np.array([numbers.setdefault(word, len(numbers)) for word in letters])
        self._marks = np.flatnonzero(self._kinds == 0)

    def log_chance(self, chances: Samples, token: int) -> float:
        """Of the token or another spelling of it, given that no mark comes instead."""
        if not (kind := self._kinds[token]):
            return 0
        words = max(1 - float(chances[self._marks].sum()), LEAST)
        return float(np.log(np.clip(chances[self._kinds == kind].sum() / words, LEAST, 1)))
