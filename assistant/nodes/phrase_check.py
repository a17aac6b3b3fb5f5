"""Scores one phrase against a second or so of sound, with the recogniser Moonshine.

The decoder is given the phrase instead of writing a transcript, so it runs only once.
"""

import numpy as np

from assistant.conversation.settings import ms
from assistant.nodes.moonshine import START, Network
from assistant.ports import Samples

SPAN, SPAN_A_LETTER = ms(700), ms(50)
"""How much it hears. Any more would take in the words before the phrase."""
DOUBT_A_LETTER = 1.0
"""In nats. The recogniser is less sure of a longer phrase, however well it is said."""
MARKS = ",.!?-"


class PhraseCheck:
    def __init__(self, network: Network, phrase: str) -> None:
        """The phrase is in plain English letters."""
        self._network, self._tokens, numbers = network, network.spell(phrase), network.numbers
        pieces = (network.pieces[token] for token in self._tokens)
        cases = ({piece, piece.lower(), piece.title()} & numbers.keys() for piece in pieces)
        self._spellings = [[numbers[piece] for piece in case] for case in cases]
        self._marks = [numbers[mark] for mark in MARKS]
        letters = sum(map(str.isalpha, phrase))
        self._allowed = DOUBT_A_LETTER * letters
        self.span = SPAN + SPAN_A_LETTER * letters
        self.evidence(np.zeros(self.span, np.float32))  # the first run is the slowest

    def evidence(self, audio: Samples) -> float:
        rows = self._network.read([START, *self._tokens[:-1]], self._network.hear(audio))[0]
        rows[:, self._marks] = -np.inf  # "Hey, Jarvis" is as good as "Hey Jarvis"
        weights = np.exp(rows - rows.max(1, keepdims=True), dtype=np.float64)
        steps = zip(weights, self._spellings, strict=True)
        return self._allowed + float(sum(np.log(row[ids].sum() / row.sum()) for row, ids in steps))
