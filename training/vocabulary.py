"""Cuts a vocabulary for a hundred languages down to English and Simplified Chinese."""

import json
import re
from collections import Counter
from pathlib import Path

from tokenizers import Tokenizer

from assistant.knowledge._index import WORDNET
from training.network import original

MOST_PIECES = 22_000
RAREST_WORD = -12.5
"""In log odds. A rarer Chinese word is read character by character."""
_CHINESE = "\u4e00-\u9fff"
_PLAIN = {
    "[’‘]": "'",
    r"[^\p{L}\p{N}']+": " ",
    f" (?=[{_CHINESE}])": "",
}
"""A recogniser's capitals, punctuation and spaces between characters tell nothing."""


def cut(texts: list[str]) -> str:
    """The smaller tokenizer as JSON.

    It keeps the pieces of `texts` and the commoner ones of Chinese, then those most used in a
    dictionary of English.
    """
    spec = json.loads(original("tokenizer.json").read_text())
    steps = [{"type": "Replace", "pattern": {"Regex": a}, "content": b} for a, b in _PLAIN.items()]
    spec["normalizer"] = {
        "type": "Sequence",
        "normalizers": [{"type": "NFKC"}, {"type": "Lowercase"}, *steps],
    }
    spec["padding"], spec["added_tokens"] = None, []  # so that no text is read as a special token
    pieces, whole = spec["model"]["vocab"], Tokenizer.from_str(json.dumps(spec)).compile()
    english = " ".join(file.read_text() for file in sorted(WORDNET.glob("data.*")))
    uses: Counter[int] = Counter()
    for word, count in Counter(re.findall("[a-z]+", english.lower())).items():
        uses.update(dict.fromkeys(whole.encode(word).ids, count))
    kept = {*range(4), *(number for text in texts for number in whole.encode(text).ids)}
    kept |= {number for number, (piece, odds) in enumerate(pieces) if _is_basic(piece, odds)}
    others = [number for number, _ in uses.most_common() if number not in kept]
    chosen = sorted([*kept, *others[: MOST_PIECES - len(kept)]])
    spec["model"]["vocab"] = [[pieces[n][0], round(pieces[n][1], 3)] for n in chosen]
    return json.dumps(spec, ensure_ascii=False, separators=(",", ":"))


def numbers(smaller: Path) -> list[int]:
    """The original's number for each piece of a smaller tokenizer."""
    old, new = (
        json.loads(file.read_text())["model"]["vocab"]
        for file in (original("tokenizer.json"), smaller)
    )
    places = {piece: number for number, (piece, _) in enumerate(old)}
    return [places[piece] for piece, _ in new]


def words(file: Path) -> dict[str, list[int]]:
    """By language, the numbers of the pieces that can stand as a word."""
    pieces = [piece for piece, _ in json.loads(file.read_text())["model"]["vocab"]]
    shapes = {"en": "▁[a-z]{3,}", "zh-CN": f"[{_CHINESE}]+"}
    return {
        code: [number for number, piece in enumerate(pieces) if re.fullmatch(shape, piece)]
        for code, shape in shapes.items()
    }


def _is_basic(piece: str, odds: float) -> bool:
    if len(piece.lstrip("▁")) > 1 and not piece[-1].isdigit() and odds < RAREST_WORD:
        return False
    if not re.fullmatch(f"▁?([{_CHINESE}]+|[a-z]|[0-9]{{1,2}})", piece):
        return False
    return "?" not in piece.lstrip("▁").encode("gb2312", "replace").decode("gb2312")
