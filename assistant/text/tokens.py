"""Text as tokens, so that case, spacing and punctuation do not matter, with or without spaces."""

import re
import unicodedata
from collections.abc import Iterable

_UNSPACED = "\u3007\u3040-\u30ff\u3400-\u9fff"  # Chinese and Japanese: each character is a token
# Accents and the vowel signs of scripts such as Tamil, which `\w` leaves out of a word.
_MARKS = "".join(c for c in map(chr, range(0x300, 0x2000)) if unicodedata.category(c)[0] == "M")
_LETTERS = rf"(?:[^\W\d_½¼¾²³{_UNSPACED}]|[{_MARKS}])+"
_TOKEN = re.compile(
    rf"""\d+ | [{_UNSPACED}] | {_LETTERS}(?:'{_LETTERS})*
    | [+*\u00d7÷/^%°℃℉$€£¥½¼¾²³√()&]
    | (?<=\d)[.:,](?=\d) | (?<![\w.])\.(?=\d)
    | (?<![a-zA-Z])-(?=\s*[\d(])""",
    re.VERBOSE,
)
_SPACED = rf"(?-i:[^\W{_UNSPACED}]|[{_MARKS}])"  # folding so many cases is slow to compile
_WORD_START = rf"(?:(?<!{_SPACED})(?<!{_SPACED}')|(?!{_SPACED}))"
_WORD_END = rf"(?:(?<!{_SPACED})|(?!'?{_SPACED}))"


class Text:
    """`letters` is the tokens run together, in lower case. Positions count in it."""

    def __init__(self, original: str) -> None:
        self.original = original
        self.tokens: list[str] = []
        self.spans: list[tuple[int, int]] = []
        """Where each token is in the original."""
        self.edges = {0: 0}
        """For each position between tokens, the number of the token that follows."""
        position = 0
        for found in _TOKEN.finditer(original):
            self.tokens.append(found[0].casefold().replace("'", ""))
            self.spans.append(found.span())
            position += len(self.tokens[-1])
            self.edges[position] = len(self.tokens)
        self.letters = "".join(self.tokens)
        self._positions = list(self.edges)

    def after(self, start: int, most: int) -> list[int]:
        """Where each of the next tokens ends."""
        first = self.edges[start] + 1
        return self._positions[first : first + most]

    def said(self, start: int, end: int) -> str:
        """The original words between two positions."""
        return self.original[self.spans[self.edges[start]][0] : self.spans[self.edges[end] - 1][1]]

    def pause_before(self, token: int) -> bool:
        """Whether a comma or a full stop stands between this token and the one before."""
        gap = self.original[self.spans[token - 1][1] : self.spans[token][0]] if token else ""
        return bool(re.search(r"[,;!?、。…—]|\. ", gap))

    def find(self, phrase: str) -> str | None:
        """The phrase as it is spelled here, if it is here as whole tokens."""
        sought = squeeze(phrase)
        for start in self.edges if sought else ():
            if self.letters.startswith(sought, start) and start + len(sought) in self.edges:
                return self.said(start, start + len(sought))
        return None

    def holds(self, phrase: str) -> bool:
        return self.find(phrase) is not None


def plain(text: str) -> str:
    """Without accents, which a recogniser and a typist both leave out."""
    if text.isascii():
        return text
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))


def squeeze(phrase: str) -> str:
    """The same for "To-do", "to do" and "todo"."""
    return "".join(_TOKEN.findall(phrase)).casefold().replace("'", "")


def any_of(phrases: Iterable[str], between: str = r"[\s,-]*") -> str:
    """A regular expression for any of them as whole words, with any spaces or commas inside."""
    spelled = [
        between.join(re.escape(phrase[a:b]) for a, b in Text(phrase).spans) or re.escape(phrase)
        for phrase in sorted(phrases, key=len, reverse=True)
    ]
    return f"{_WORD_START}(?:{'|'.join(spelled)}){_WORD_END}" if spelled else "(?!)"
