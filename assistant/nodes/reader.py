"""Two encoders on ONNX Runtime: one scores passages for a question, and one marks its answer."""

import re
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import numpy as np

from assistant.nodes.onnx import open_session
from assistant.ports import Samples
from assistant.ports.answers import Marked

MOST_PIECES = 256
LONGEST_ANSWER = 30
"""In pieces."""
_WORD = re.compile(r"\s*[^\s—]+|\s*—")


class _Encoder:
    def __init__(self, model: Path, threads: int) -> None:
        import tokenizers

        self._session = open_session(model, threads)
        described = self._session.get_modelmeta().custom_metadata_map["tokenizer"]
        self._tokenizer = tokenizers.Tokenizer.from_str(described).compile()

    def run(self, question: str, passage: str) -> tuple[Samples, list[tuple[int, int]]]:
        """Also where each piece's word is in the passage. Those pieces are the last but one."""
        *asked, end = self._tokenizer.encode((question, ""), encode_special_tokens=True).ids
        read = [
            (piece, word.span())
            for word in _WORD.finditer(passage)
            for piece in self._tokenizer.encode(
                word[0], add_special_tokens=False, encode_special_tokens=True
            ).ids
        ][: max(MOST_PIECES - len(asked) - 1, 0)]
        pieces = np.array([[*asked[: MOST_PIECES - 1], *(piece for piece, _ in read), end]])
        segments = (np.arange(pieces.size) >= len(asked))[None].astype(np.int64)
        result = self._session.run(None, {"pieces": pieces, "segments": segments})[0][0]
        return result, [span for _, span in read]


class Encoders:
    """Each is loaded on its first use."""

    def __init__(self, reranker: Path, reader: Path, threads: int) -> None:
        self._files, self._threads = (reranker, reader), threads

    @cached_property
    def _reranker(self) -> _Encoder:
        return _Encoder(self._files[0], self._threads)

    @cached_property
    def _reader(self) -> _Encoder:
        return _Encoder(self._files[1], self._threads)

    def rank(self, question: str, passages: Sequence[str]) -> list[float]:
        return [float(self._reranker.run(question, passage)[0][0]) for passage in passages]

    def mark(self, question: str, passage: str) -> Marked:
        """The first piece stands for "no answer", so that a passage with none gets a low chance."""
        logits, words = self._reader.run(question, passage)
        weights = np.exp(np.vstack([logits[:1], logits[-len(words) - 1 : -1]]) - logits.max(0))
        starts, ends = (weights / weights.sum(0))[1:].T
        spans = np.triu(np.tril(np.outer(starts, ends), LONGEST_ANSWER))
        if not spans.size:
            return Marked(0, 0, 0)
        first, last = divmod(int(spans.argmax()), len(words))
        # A longer or shorter wording of the same answer counts for it.
        return Marked(words[first][0], words[last][1], float(spans[: last + 1, first:].sum()))
