"""Speech to text with Moonshine on ONNX Runtime. It is quick, English only, and takes no prompt."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from assistant.conversation.settings import RATE
from assistant.nodes.onnx import open_session
from assistant.nodes.spellings import Spellings, merged, softmax
from assistant.ports import CancelToken, Hints, Recognition, Samples

START, END = 1, 2
FIRST_WORD = 259
"""The tokens before it are special, or single bytes."""
VOCABULARY = 32_768
"""The last few hundred are unused."""
TOKENS_A_SECOND = 7
LOUDNESS = 0.1
MARGIN = RATE // 10

Past = dict[str, Samples]
"""The keys and values of the sound, and of the tokens that have been read."""


class Network:
    """As `models/to_moonshine.py` lays it out. It keeps no state, so threads may share it."""

    def __init__(self, encoder: Path, threads: int) -> None:
        self._encoder = open_session(encoder, threads)
        self._decoder = open_session(encoder.with_name("decoder.onnx"), threads)
        pieces = json.loads(self._decoder.get_modelmeta().custom_metadata_map["pieces"])
        self.pieces = [piece.replace("▁", " ") for piece in pieces]
        self.numbers = {
            piece: token for token, piece in enumerate(self.pieces[FIRST_WORD:], FIRST_WORD)
        }
        self.pieces += [""] * (VOCABULARY - len(pieces))
        self._nothing_yet = {
            given.name: np.zeros((1, given.shape[1], 0, given.shape[3]), np.float32)
            for given in self._decoder.get_inputs()
            if ".decoder." in given.name
        }

    def hear(self, audio: Samples) -> Past:
        audio = audio * np.float32(LOUDNESS / max(float(audio.std()), LOUDNESS / 1000))
        heard = self._encoder.run(None, {"input_values": np.pad(audio, MARGIN)[None]})
        names = (result.name for result in self._encoder.get_outputs())
        return dict(zip(names, heard, strict=True)) | self._nothing_yet

    def read(self, tokens: Sequence[int], past: Past) -> tuple[Samples, Past]:
        """For each token, the logits of the one that follows it."""
        logits, *present = self._decoder.run(None, past | {"input_ids": np.array([tokens])})
        return logits[0], past | dict(zip(self._nothing_yet, present, strict=True))

    def spell(self, text: str) -> list[int]:
        """The tokenizers package would keep 25 MB."""
        return merged((letter for letter in f" {text}" if letter in self.numbers), self.numbers)


class Moonshine:
    def __init__(self, network: Network) -> None:
        self._network, self._spellings = network, Spellings(network.pieces)
        self._heard: tuple[int, Past] | None = None

    def transcribe(self, audio: Samples, hints: Hints, cancel: CancelToken) -> Recognition:
        past, unread = self._hear(audio), self._opening(hints)
        tokens: list[int] = []
        chances, doubt = [], 0.0
        while len(tokens) < 3 + TOKENS_A_SECOND * len(audio) / RATE and not cancel.is_set():
            logits, past = self._network.read(unread, past)
            row = softmax(logits[-1])
            if (token := int(row.argmax())) == END:
                break
            tokens += (unread := [token])
            chances.append(self._spellings.log_chance(row, token))
            doubt = max(doubt, min(float(np.exp(-chances[-1])) - 1, 1))
        confidence = float(np.exp(np.mean(chances))) if chances else 0
        text = "".join(self._network.pieces[token] for token in tokens if token >= FIRST_WORD)
        return Recognition(text.strip(), confidence, doubt=doubt)

    def weigh(
        self, audio: Samples, hints: Hints, texts: Sequence[str], cancel: CancelToken
    ) -> list[float]:
        sound, opening, scores = self._hear(audio), self._opening(hints), []
        for tokens in map(self._network.spell, texts):
            rows = self._network.read(opening + tokens, sound)[0]
            steps = zip(map(softmax, rows[len(opening) - 1 :]), [*tokens, END], strict=True)
            scores.append(sum(self._spellings.log_chance(row, token) for row, token in steps))
        return scores

    def _opening(self, hints: Hints) -> list[int]:
        return [START, *self._network.spell(hints.opening)] if hints.opening else [START]

    def _hear(self, audio: Samples) -> Past:
        key = hash(audio.tobytes())
        if not self._heard or self._heard[0] != key:
            self._heard = key, self._network.hear(audio)
        return self._heard[1]
