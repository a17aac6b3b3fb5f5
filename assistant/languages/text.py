"""Brings heard or typed text to one spelling."""

import unicodedata
from collections.abc import Callable
from functools import cache

from assistant.languages import Language
from assistant.languages.speakable import without_escapes

_PLAIN = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {
    0x2019: ord("'"),
    0x2212: ord("-"),
}


def normalize(text: str, language: Language) -> str:
    """One spelling: no control characters or full-width forms, and the language's own script."""
    spaced = " ".join(unicodedata.normalize("NFC", without_escapes(text)).translate(_PLAIN).split())
    plain = "".join(filter(str.isprintable, spaced))
    conversion = language.data("words").get("opencc")
    return _converter(conversion)(plain) if conversion else plain


@cache
def _converter(conversion: str) -> Callable[[str], str]:
    from opencc import OpenCC

    convert: Callable[[str], str] = OpenCC(conversion).convert
    return convert
