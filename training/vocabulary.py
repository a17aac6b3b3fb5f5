"""Cuts a vocabulary for a hundred languages down to English and Simplified Chinese."""

import json
import re
from collections import Counter
from pathlib import Path

from tokenizers import Tokenizer

from assistant.knowledge._index import WORDNET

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


def cut(original: Path, texts: list[str]) -> tuple[str, list[int]]:
    """The smaller tokenizer as JSON, and the original's number for each of its pieces.

    It keeps the pieces of `texts` and the commoner ones of Chinese, then those most used in a
    dictionary of English.
    """
    spec = json.loads(original.read_text())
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
    numbers = sorted([*kept, *others[: MOST_PIECES - len(kept)]])
    spec["model"]["vocab"] = [[pieces[n][0], round(pieces[n][1], 3)] for n in numbers]
    return json.dumps(spec, ensure_ascii=False, separators=(",", ":")), numbers


def _is_basic(piece: str, odds: float) -> bool:
    if len(piece.lstrip("▁")) > 1 and not piece[-1].isdigit() and odds < RAREST_WORD:
        return False
    if not re.fullmatch(f"▁?([{_CHINESE}]+|[a-z]|[0-9]{{1,2}})", piece):
        return False
    return "?" not in piece.lstrip("▁").encode("gb2312", "replace").decode("gb2312")
