"""Brings a name as it is written and as it is heard to one spelling, and to one rough sound."""

import re

from anyascii import anyascii

_UNITS = "zero one two three four five six seven eight nine".split()  # noqa: SIM905
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split()  # noqa: SIM905
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()  # noqa: SIM905
_NUMBERS = {word: n for n, word in enumerate(_UNITS + _TEENS)}
_NUMBERS |= {word: 10 * n for n, word in enumerate(_TENS, 2)} | {"hundred": 100, "thousand": 1000}
_NUMBERS |= {"ii": 2, "iii": 3, "iv": 4, "vi": 6, "vii": 7, "viii": 8, "ix": 9}
_HAN_DIGITS = str.maketrans("0123456789", "零一二三四五六七八九")
_HAN = re.compile(r"[\u3400-\u9fff]")
_SHORT = {
    "dr": "doctor", "mr": "mister", "mrs": "missus", "st": "saint", "jr": "junior", "n": "and",
    "vol": "volume", "pt": "part", "vs": "versus", "op": "opus", "okay": "ok",
}  # fmt: skip
_WRITTEN = [
    (re.compile(pattern), said)
    for pattern, said in (
        (r"(?<=[a-z])!(?=[a-z])", "i"),
        (r"\$(?=[a-z])", "s"),
        (r"[&+]", " and "),
        (r"(\bno\.? ?|#)(?=\d)", "number "),
        (r"'|(?<=\d),(?=\d{3})", ""),
    )
]
_SOUNDS = [
    (re.compile(pattern), sound)
    for pattern, sound in (
        (r"\btwo\b", "to"),
        (r"\bone\b", "won"),
        (r"\b[kgp]n", "n"),
        (r"\bwr", "r"),
        (r"mb\b", "m"),
        (r"(?<=o)l(?=[nk])|(?<=a)l(?=[km]\b)", ""),
        (r"(?<=[a-z]{3})(?:ou|eo|[aou])r(?=d?s?\b)", "er"),
        (r"a[iy]|ea", "e"),
        (r"igh", "i"),
        (r"(?<=[aeiou])gh", ""),
        (r"ph", "f"),
        (r"ch(?=[rl])|ck|q|c(?![eiyh])", "k"),
        (r"t?ch|sh|[ts]i(?=on)|dg|j|g(?=e\b)", "J"),
        (r"x", "ks"),
        (r"[cz]", "s"),
        (r"(?<=[aeiouy][^aeiouy ])e(?=s?\b)|(?<=[^aeiouy ]l)e\b", ""),
        (r"(?<=\w)h|(?<=[aeiou])w", ""),
        (r"ng\b", "n"),
        (r"\bu\b", "io"),
        (r"[eiy]+", "i"),
        (r"[ou]+", "o"),
        (r" ", ""),
        (r"(.)\1+", r"\1"),
    )
]
_VOICED = str.maketrans("bdgvm", "ptkfn")
_PINYIN = re.compile(r"(?<=[zcs])h|(?<=n)g\b")
"""What many speakers of Mandarin do not tell apart."""


def spelled(name: str) -> str:
    """Lower-case ASCII words, with pinyin for Chinese and digits for numbers."""
    if _HAN.search(name):
        name = _HAN.sub(_syllable, name.translate(_HAN_DIGITS))
    text = anyascii(name).lower()
    for pattern, said in _WRITTEN:
        text = pattern.sub(said, text)
    words = _with_digits([_SHORT.get(w, w) for w in re.findall(r"[a-z]+|\d+", text)])
    return " ".join(words[1:] if words[:1] == ["the"] and words[1:] else words)


def sounded(spelling: str) -> str:
    """Letters that are easily heard for one another become the same."""
    text = re.sub(r"\d", lambda digit: f" {_UNITS[int(digit[0])]} ", spelling)
    for pattern, sound in _SOUNDS:
        text = pattern.sub(sound, text)
    return text.translate(_VOICED)


def consonants(word: str) -> str:
    """Those that are heard, by Metaphone. Unlike `sounded`, it tells "b" from "p"."""
    from jellyfish import metaphone

    return metaphone(word) if word.isascii() and word.isalpha() else word


def _syllable(character: re.Match[str]) -> str:
    return f" {_PINYIN.sub('', anyascii(character[0]).lower())} "


def _with_digits(words: list[str]) -> list[str]:
    """ "One eighty two" is 1 82, and "a hundred and two" 102. Spaces do not count in a match."""
    said: list[str] = []
    total = room = 0
    for word, following in zip(words, [*words[1:], ""], strict=False):
        value = _NUMBERS.get(word)
        if word == "and" and room >= 100 and following in _NUMBERS:
            continue
        if value is None:
            said.append(word)
            total = room = 0
            continue
        if total and (value >= 100 or 0 < value < room):
            total = total + value if value < 100 else total + total % 1000 * (value - 1)
            said.pop()
        else:
            total = value
        room = value if value >= 100 else 10 if value >= 20 else 0
        said.append(str(total))
    return said
