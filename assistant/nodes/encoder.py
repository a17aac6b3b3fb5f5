"""A fine-tuned multilingual MiniLM on ONNX Runtime, whose weights ship in the package.

Its lower layers, the trunk, are shared. One branch on them finds dangers, and one reads requests.
"""

from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np

from assistant.nodes.onnx import open_session
from assistant.text.tagging import TAGS, Prediction
from assistant.text.tokens import Text

SHIPPED = Path(__file__).with_name("weights")
LANGUAGES = ("en", "zh-CN")
MOST_PIECES = 96
START, END, UNKNOWN = 0, 2, 3


class Pieces:
    """Cuts text into the pieces of the encoder's vocabulary."""

    def __init__(self, file: Path) -> None:
        import tokenizers

        self._tokenizer = tokenizers.Tokenizer.from_file(str(file)).compile()

    def of(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text).ids)[:MOST_PIECES]

    def aligned(self, text: Text) -> tuple[list[int], list[int], list[int]]:
        """The pieces; 1 for each that follows a pause; and the place of each token's first piece.

        Several Chinese characters may share a piece, and a sign such as "+" takes the one before.
        """
        pieces, pauses, places = [START], [0], []
        said = [text.original[start:end] for start, end in text.spans]
        runs, run = [], 0
        for at, word in enumerate(said):
            joined = at and _is_character(word) and _is_character(said[at - 1])
            runs.append(run := run + (not joined or text.pause_before(at)))
        for _, group in groupby(range(len(said)), runs.__getitem__):
            tokens = list(group)
            own = self.of("".join(said[at] for at in tokens))[1:-1]
            sizes = [len(str(self._tokenizer.id_to_token(piece)).lstrip("▁")) for piece in own]
            kept = [(p, 1 if p == UNKNOWN else n) for p, n in zip(own, sizes, strict=True) if n]
            letters = [len(pieces) + at for at, (_, size) in enumerate(kept) for _ in range(size)]
            pauses += [int(not at and text.pause_before(tokens[0])) for at in range(len(kept))]
            pieces += [piece for piece, _ in kept]
            places += (letters + [len(pieces) - 1] * len(tokens))[: len(tokens)]
        last = MOST_PIECES - 1
        return [*pieces[:last], END], [*pauses[:last], 0], [min(at, last) for at in places]


class Encoder:
    def __init__(self, folder: Path = SHIPPED) -> None:
        self._pieces = Pieces(folder / "tokenizer.json")
        self._trunk, self._danger, self._requests = (
            open_session(folder / f"{name}.onnx", threads=2)
            for name in ("trunk", "danger", "requests")
        )
        self._vectors = lru_cache(maxsize=4)(self._through_trunk)
        """Both branches often ask for the same."""
        self._kinds = _listed(self._danger, "labels")
        self.intents, self._topics = (_listed(self._requests, key) for key in ("labels", "topics"))

    def classify(self, text: str) -> dict[str, float]:
        """The probability of each of the danger check's labels."""
        chances = self._danger.run(None, {"vectors": self._vectors(*self._pieces.of(text))})[0][0]
        return dict(zip(self._kinds, chances.tolist(), strict=True))

    def predict(self, text: Text, topic: str) -> Prediction:
        pieces, pauses, places = self._pieces.aligned(text)
        known = topic if topic in self._topics else "?" * topic.endswith("?")
        given = {
            "vectors": self._vectors(*pieces),
            "pauses": np.array([pauses]),
            "topic": np.array([self._topics.index(known)]),
        }
        intents, follows, tags, edges = (out[0] for out in self._requests.run(None, given))
        edges = edges[places] * (np.diff([0, *places]) > 0)[:, None]
        return Prediction(
            dict(zip(self.intents, intents.tolist(), strict=True)),
            float(follows[0]),
            [dict(zip(TAGS, row, strict=True)) for row in tags[places].tolist()],
            *edges.T.tolist(),
        )

    def _through_trunk(self, *pieces: int) -> Any:
        return self._trunk.run(None, {"pieces": np.array([pieces])})[0]


def _listed(session: Any, key: str) -> list[str]:
    return str(session.get_modelmeta().custom_metadata_map[key]).split(",")


def _is_character(word: str) -> bool:
    return "\u4e00" <= word[0] <= "\u9fff"
