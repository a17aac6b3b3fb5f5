"""Lets a model's words through only as far as it is sure of them, and stops them if they loop.

Its chance for a word is low either because it does not know, or because there are many ways to put
the thing. So only words that tell something new are judged, and only against rivals that do too.
"""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from assistant.languages.chunker import Chunker
from assistant.ports.answers import Piece
from assistant.text.stems import stem, stems
from assistant.text.tokens import Text

FLUENCY = 0.25
"""The weight of its doubt about any token, as it falters all through an answer that it lacks."""
_STUTTER = re.compile(r"(?=.{0,40}?[^\W\d])(.{4,40}?)\1{3}$|(.{16,80}?)\2$", re.DOTALL)
_SENTENCES = re.compile(r"(?<=[.!?])\s+|(?<=[。！？])")
_CLAUSE_MARKS = tuple(",;:，；：")
_SHORT = 8
"""A sentence of no more characters may be said twice, as "Knock." is."""
_STEM = 4
"""Words that share so many first letters count as one, as "boil" and "boils" do."""


class UnsureError(Exception):
    """The rest of the reply is not to be trusted."""


@dataclass(frozen=True)
class Floors:
    """The least chances."""

    part: float = 0
    """Of all the new words in a part of the reply together."""
    name: float = 0
    """Of each name or number."""
    word: float = 0
    """Of each other new word."""
    early: float = math.inf
    """Of the answer's first token, for the words before it to be spoken at once."""
    alone: float = 0
    """As `part`, for words that no dictionary entry links with the question."""

    def times(self, caution: float) -> "Floors":
        floors = self.part, self.name, self.word, self.alone
        part, name, word, alone = (min(floor * caution, 0.9) for floor in floors)
        return Floors(part, name, word, self.early * max(caution, 1), alone)


def unlooped(pieces: Iterable[str]) -> Iterator[str]:
    """A sentence is held back for as long as it is the start of an earlier one."""
    text, held = "", []
    for piece in pieces:
        text += piece
        held.append(piece)
        *earlier, last = _SENTENCES.split(text.strip().removesuffix("。"))
        stutters = _STUTTER.search(text[-160:])
        if any(sentence.startswith(last) for sentence in earlier):
            if stutters or (len(last) > _SHORT and {last, f"{last}。"} & set(earlier)):
                return
        elif stutters:
            raise UnsureError
        else:
            yield from held
            held.clear()
    yield from held


class Gate:
    """For one reply. Text goes through in parts, after each of which the sentence could end."""

    def __init__(
        self,
        rules: Mapping[str, Any],
        chunker: Chunker,
        asked: str,
        floors: Floors,
        wants: str,
        define: Callable[[str], str] = lambda word: "",
    ) -> None:
        """`wants` is what would answer the question: a `name`, `number`, `word` or `clause`."""
        self._chunker, self._floors, self._wants, self._define = chunker, floors, wants, define
        self._news: list[str] = []
        """The words of this part that tell something."""
        self._common, self._joining, self._numbers = (
            _tokens(rules.get(f"{sort}_words", "")) for sort in ("common", "joining", "number")
        )
        self._asked = Text(asked).tokens
        self._text, self._given, self._word_at = "", 0, 0
        self._chance = self._part_chance = 1.0
        """Of the word that is being made, and of the rest of its part."""
        self._answered = not (floors.part or floors.word)
        self._may_end = False
        """It has answered, and its last word does not lead on to another."""
        self.whole = False
        """What has gone through can stand as a reply."""

    def vet(self, pieces: Iterable[str], check: Callable[[str], None]) -> Iterator[str]:
        """Raises `UnsureError` at the first doubtful word, or if a sentence holds no answer.

        So may `check`, which gets all the text before each part of it goes through.
        """
        for piece in pieces:
            if not isinstance(piece, Piece):  # nothing to judge it by, so it need not wait
                self._text += piece
                self._word_at = self._given = len(self._text)
                self.whole = True
                yield piece
                continue
            if self._begins_word(piece):
                self._end_word()
                yield from self._give_part(self._end_of_part(piece), check, piece)
            first = not self._word()
            self._text += piece
            self._part_chance *= piece.chance**FLUENCY
            if piece.strip():
                self._chance *= self._against_rivals(piece) if first else piece.chance
            sort = self._judge(begun=True)
            if first and not self._given and self._is_promising(sort):
                self._given = len(self._text) - len(self._word())
                yield self._text[: self._given]
        self._end_word()
        yield from self._give_part(len(self._text), check)

    def _word(self) -> str:
        return self._text[self._word_at :].strip()

    def _begins_word(self, piece: str) -> bool:
        meeting = (self._word()[-1:] + piece[:1]).replace("'", "a")
        return not (meeting.isalnum() and len(Text(meeting).tokens) == 1)

    def _sort(self, word: str, begun: bool = False) -> str | None:
        """None if it tells nothing new. If it is only `begun`, it may become one that was asked."""
        tokens = [token for token in Text(word).tokens if token.isalnum()]
        if all(token in self._common or self._was_asked(token, begun) for token in tokens):
            return None
        if tokens[0].isdigit() or tokens[0] in self._numbers:
            return "number"
        return "name" if word.strip()[0].isupper() else "word"

    def _was_asked(self, token: str, begun: bool) -> bool:
        if stem(token) in map(stem, self._asked):
            return True
        start = token if token.isdigit() else token[: max(_STEM, len(token) - 3)]
        if begun or (len(token) >= _STEM and not token.isdigit()):
            return any(word.startswith(start) for word in self._asked)
        return False

    def _against_rivals(self, piece: Piece) -> float:
        """Another spelling of it counts for it, and another way to word the sentence not at all."""
        own, same, wording = piece.strip().lower(), 0.0, 0.0
        for rival, chance in piece.rivals:
            other = rival.strip().lower()
            if min(len(own), len(other)) > 2 and (own.startswith(other) or other.startswith(own)):
                same += chance
            elif not other.isdigit() and not self._sort(rival, begun=True):
                wording += chance
        return min(1.0, (piece.chance + same) / max(1 - wording, piece.chance, 1e-9))

    def _judge(self, begun: bool = False) -> str | None:
        """The word's sort."""
        sort, before = self._sort(self._word(), begun), self._text[: self._word_at]
        if sort == "name" and self._wants == "clause" and self._chunker.ends(before or "So."):
            sort = "word"  # it has its capital for opening a sentence
        floor = {None: 0, "word": self._floors.word}.get(sort, self._floors.name)
        if sort and (self._chance < floor or self._chance * self._part_chance < self._floors.part):
            raise UnsureError
        return sort

    def _end_word(self) -> None:
        is_list_mark = self._word() == "1" and self._text[:-1].rstrip().endswith(":")
        if any(character.isalnum() for character in self._word()) and not is_list_mark:
            sort = self._judge()
            self._part_chance *= self._chance if sort else 1
            self._news += [self._word()] * bool(sort)
            self._answered |= bool(sort) and self._wants in (sort, "word", "clause")
            self._may_end = self._answered and self._word().lower() not in self._common
        self._word_at, self._chance = len(self._text), 1.0

    def _end_of_part(self, coming: str) -> int:
        """Where the text may be cut, now that the next piece is known; or 0."""
        text, gap = self._text, coming[:1].isspace()
        if text.strip() and (gap or not self._chunker.spaces):
            if self._chunker.ends(text) or ("\n" in coming and self._answered):
                return len(text) + gap
            if text.endswith(_CLAUSE_MARKS) and self._may_end:
                return len(text) - 1
        joins = self._wants != "clause" and coming.strip().lower() in self._joining
        return len(text) if joins and self._may_end else 0

    def _is_promising(self, sort: str | None) -> bool:
        """Whether it has restated the question, and is sure of how the answer begins."""
        fits = bool(sort) and self._wants in (sort, "word", "clause") and self._word().isalpha()
        if not fits or self._chance * self._part_chance < self._floors.early:
            return False
        return bool(set(Text(self._text).tokens) & set(self._asked) - self._common)

    def _is_supported(self) -> bool:
        """Whether the dictionary defines the answer with a word of the question."""
        defined = stems(" ".join(map(self._define, {*self._news, " ".join(self._news)})))
        return any(stem(word) in defined for word in self._asked if word not in self._common)

    def _give_part(self, end: int, check: Callable[[str], None], coming: str = "") -> Iterator[str]:
        if end <= self._given:
            return
        check(self._text + coming)
        if not self._answered or self._part_chance < self._floors.part:
            raise UnsureError
        if self._part_chance < self._floors.alone and not self._is_supported():
            raise UnsureError
        part, self._given = (self._text + coming)[self._given : end], end
        self._part_chance, self.whole, self._news = 1.0, True, []
        yield part


@cache
def _tokens(words: str) -> frozenset[str]:
    return frozenset(Text(words).tokens)
