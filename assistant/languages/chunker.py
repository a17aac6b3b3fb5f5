"""Cuts text into phrases for the voice as it arrives: the first short, later ones longer."""

import re
from collections.abc import Iterable, Iterator

from assistant.languages import Language
from assistant.languages.speakable import speakable

_BREAK = re.compile(r"""[.!?…,;:]+["'”’)]*(?=\s)|[。！？，；：、]+[”’）]*|\n""")
_SENTENCE_END = re.compile(r"""[.!?…。！？]["'”’)）]*$""")
_WORD = re.compile(r"\S+(?=\s)")
LONGEST = 60
"""Characters in a phrase. Piper takes 1.5 MB for each."""
A_DIGIT = 7
"""About how many characters a digit takes when spelt out."""


def ends_sentence(phrase: str) -> bool:
    return bool(_SENTENCE_END.search(phrase.rstrip()))


def _spoken_length(text: str) -> int:
    return sum(A_DIGIT if c.isdigit() else 1 for c in text.strip())


class Chunker:
    """The phrases, joined with nothing between them, are the speakable text."""

    def __init__(self, language: Language) -> None:
        rules = language.data("conversation")["chunking"]
        self._abbreviations = frozenset(rules["abbreviations"])
        self._leaning = frozenset(rules["leaning_words"])
        self._sizes: list[int] = rules["sizes"]
        self.spaces: bool = rules["spaces"]
        self._full_stop: str = rules["full_stop"]

    def split(self, text: str) -> tuple[str, ...]:
        """Cut a text that is all there. Only a long first clause is cut short of its end."""
        return tuple(self.stream([text], begun=True, limits=self._sizes[1:]))

    def heads(self, text: str) -> tuple[str, ...]:
        """The phrases of any reply that begins so, as far as they are certain."""
        if ends_sentence(text):
            return self.split(text)
        certain = list(self._phrases([f"{text} x"], self._sizes[1:]))[:-1]
        return tuple(part for phrase in certain for part in self._bounded(phrase))

    def ends(self, text: str) -> bool:
        """Whether it ends on a whole sentence, and not on the stop of "Dr." or of an initial."""
        mark = _SENTENCE_END.search(text.rstrip())
        return bool(mark and self._breaks(text, mark))

    def stream(
        self, pieces: Iterable[str], begun: bool = False, limits: list[int] | None = None
    ) -> Iterator[str]:
        """Yield each phrase as soon as it is certain. The last one always ends a sentence."""
        for phrase in self._phrases(pieces, limits or self._sizes[1 if begun else 0 :]):
            yield from self._bounded(phrase)

    def _phrases(self, pieces: Iterable[str], sizes: list[int]) -> Iterator[str]:
        raw, given = "", 0
        for piece in pieces:
            raw += piece
            text = self._tidy(raw)
            while end := self._cut(text[given:], sizes[0]):
                yield text[given : given + end]
                given += end
                if given >= sizes[0]:  # a short clause buys no time to make a long one
                    sizes = sizes[1:] or sizes
        rest = self._tidy(raw + "\n")[given:].rstrip()
        if any(c.isalnum() for c in rest):
            yield rest if ends_sentence(rest) else rest.rstrip(",;:，") + self._full_stop

    def _bounded(self, phrase: str) -> Iterator[str]:
        """Halve a phrase that is too long once its numbers are spelt out, at a plain word."""
        length = _spoken_length(phrase)
        cuts = [
            word.end()
            for word in _WORD.finditer(phrase)
            if self._is_plain(word[0]) and any(c.isalnum() for c in phrase[word.end() :])
        ]
        if length <= LONGEST or not cuts:
            yield phrase
            return
        cut = min(cuts, key=lambda end: abs(2 * _spoken_length(phrase[:end]) - length))
        yield from self._bounded(phrase[:cut])
        yield from self._bounded(phrase[cut:])

    def _is_plain(self, word: str) -> bool:
        return word.isalpha() and word.lower() not in self._leaning

    def _tidy(self, raw: str) -> str:
        """One line of speakable text, in which each of the raw lines ends in punctuation."""
        *lines, last = speakable(raw).split("\n")
        lines = [line.rstrip() for line in lines if line.strip()]
        closed = [line + self._full_stop * line[-1].isalnum() + " " for line in lines]
        return re.sub(r" +", " ", "".join(closed) + last)

    def _cut(self, text: str, size: int) -> int:
        """Where the first phrase of `text` ends, or 0 if that is not yet known."""
        found = next((m.end() for m in _BREAK.finditer(text) if self._breaks(text, m)), 0)
        if found and found <= min(2 * size, LONGEST):
            return found
        if not self.spaces:
            return 2 * size if len(text) > 3 * size else found
        for word in _WORD.finditer(text[:found] if found else text):
            if word.end() >= size and (self._is_plain(word[0]) or word.end() > 3 * size + 20):
                return word.end()
        return found

    def _breaks(self, text: str, mark: re.Match[str]) -> bool:
        before = text[: mark.start()]
        if not any(c.isalnum() for c in before):
            return False
        word = before.split()[-1]
        if mark[0] != ".":
            return True
        is_initial = bool(re.fullmatch(r"(?:[A-Za-z]\.)+[A-Za-z]|[A-HJ-Z]", word))
        return not is_initial and word.lower() not in self._abbreviations
