"""Keeps text fit for a speaker and for a terminal."""

import re
import unicodedata

_MARKUP = re.compile(r"\(https?://[^)]*\)|<[^<>\s]{1,40}>|[*_`#~|\\\[\]{}]")
_LIST_MARK = re.compile(
    r"(?m)^[ \t]*[-•+>](?:[ \t]+|$)|(?:\A[ \t]*1|(?<=\n)[ \t]*\d{1,2})[.)][ \t]+"
)
"""A list begins with 1, so a reply that opens on "42." keeps its number."""
_UNSAID = frozenset({"Cc", "Cf", "Co", "Cs", "Cn", "So", "Sk", "Me"})
_ESCAPES = re.compile(
    r"""\x1b\[[0-?]*[ -/]*[@-~] | \x9b[\d;:]*m   # colours and cursor moves
    | \x1b[]PX^_][^\x07\x1b]*(?:\x07|\x1b\\)     # titles and links
    | \x1b[(-/][0-~] | \x1b[78=>McDE]            # character sets and resets""",
    re.VERBOSE,
)


def without_escapes(text: str) -> str:
    """Each of a terminal's escape sequences goes whole, so that no "31m" is left of a colour."""
    return _ESCAPES.sub("", text)


def printable(text: str) -> str:
    """The text on one line, with nothing that a terminal would obey."""
    text = without_escapes(text)
    return "".join(" " if unicodedata.category(c)[0] == "C" or c.isspace() else c for c in text)


def speakable(text: str) -> str:
    """The text without Markdown, list marks or emoji. Line breaks stay."""
    text = re.sub(r"(?<=\d) ?\* ?(?=\d)", " × ", without_escapes(text))
    text = _MARKUP.sub("", _LIST_MARK.sub("", text))
    return "".join(
        c for c in text if c in "\n°" or (unicodedata.category(c) not in _UNSAID and c != "\ufe0f")
    )
