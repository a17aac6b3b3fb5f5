"""Keeps text fit for a speaker and for a terminal."""

import re
import unicodedata

_MARKUP = re.compile(r"\(https?://[^)]*\)|<[^<>\s]{1,40}>|[*_`#~|\\\[\]{}]")
_LIST_MARK = re.compile(
    r"(?m)^[ \t]*[-•+>](?:[ \t]+|$)|(?:\A[ \t]*1|(?<=\n)[ \t]*\d{1,2})[.)][ \t]+"
)
"""A list begins with 1, so a reply that opens on "42." keeps its number."""
_UNSAID = frozenset({"Cc", "Cf", "Co", "Cs", "Cn", "So", "Sk", "Me"})


def printable(text: str) -> str:
    """The text on one line, with nothing that a terminal would obey."""
    return "".join(" " if unicodedata.category(c)[0] == "C" or c.isspace() else c for c in text)


def speakable(text: str) -> str:
    """The text without Markdown, list marks or emoji. Line breaks stay."""
    text = re.sub(r"(?<=\d) ?\* ?(?=\d)", " × ", text)
    text = _MARKUP.sub("", _LIST_MARK.sub("", text))
    return "".join(
        c for c in text if c in "\n°" or (unicodedata.category(c) not in _UNSAID and c != "\ufe0f")
    )
