"""Asks Whisper how well each of some known phrases fits the audio that it has just encoded.

Greedy decoding of two words in noise often takes a first token that leads nowhere ("Last time"
for "pause timer"). The phrases share a tree of tokens, and a branch is left as soon as it is less
likely than the best so far, so a search takes a handful of steps.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

import numpy as np

from assistant.nodes.spellings import merged
from assistant.nodes.whisper.library import WhisperModel

LEAST_FOR_A_TOKEN = -2.5
"""In log probability. Any bark or cough is a little like one short word."""


@dataclass
class _Branch:
    phrase: str | None = None
    least: float = 0
    onward: dict[int, "_Branch"] = field(default_factory=dict)


@dataclass(frozen=True)
class Fit:
    log_chance: float
    phrase: str | None = None


class Speller:
    """Cuts text into the tokens that Whisper was trained on.

    whisper.cpp takes the longest token that fits, which for a rare word is a spelling that the
    model never writes.
    """

    def __init__(self, model: WhisperModel) -> None:
        self._ranks = {model.piece(token): token for token in range(model.constant("token_eot"))}

    def __call__(self, text: str) -> list[int]:
        tokens = []
        for word in re.findall(r"'s\b|'t\b| ?[^\W\d]+| ?\d+| ?[^\s\w]+", text):
            tokens += merged((bytes([byte]) for byte in word.encode()), self._ranks)
        return tokens


class Phrases:
    def __init__(
        self,
        model: WhisperModel,
        phrases: Iterable[str],
        spell: Callable[[str], list[int]] | None = None,
        least_for_a_token: float = LEAST_FOR_A_TOKEN,
    ) -> None:
        self._model, self._root = model, _Branch()
        for phrase in phrases:
            cased = phrase != phrase.lower()  # a script without case has no spaces either
            for spelling in (f" {phrase}", f" {phrase.lower()}") if cased else (phrase,):
                branch = self._root
                tokens = (spell or model.tokenize)(spelling)
                for token in tokens:
                    branch = branch.onward.setdefault(token, _Branch())
                branch.phrase, branch.least = phrase, least_for_a_token * len(tokens)
        marks = [model.tokenize(mark)[0] for mark in ".?!。"]
        self._endings = np.r_[marks, model.constant("token_eot") : model.constant("n_vocab")]

    def best(self, start: list[int], kept: int, least: float) -> Fit:
        """The likeliest phrase to follow `start`, if its log probability is over `least`."""
        return self._search(start, kept, self._root, 0, Fit(least))

    def _search(
        self, tokens: list[int], kept: int, branch: _Branch, so_far: float, best: Fit
    ) -> Fit:
        logits = self._model.decode(tokens, kept)
        chances = np.exp(logits - logits.max()) + 1e-20
        chances /= chances.sum()
        ended = so_far + float(np.log(chances[self._endings].sum()))
        if branch.phrase and ended > max(best.log_chance, branch.least):
            best = Fit(ended, branch.phrase)
        for token in sorted(branch.onward, key=lambda token: -chances[token]):
            if (further := so_far + float(np.log(chances[token]))) > best.log_chance:
                best = self._search(
                    [token], kept + len(tokens), branch.onward[token], further, best
                )
        return best
