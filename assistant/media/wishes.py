"""The ways to read what is asked for: "some jazz by Miles Davis", "the album Some Girls"."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from hassil.parse_expression import parse_sentence
from hassil.sample import sample_sentence

from assistant.languages import Language
from assistant.languages.text import normalize
from assistant.text.tokens import Text

LONGEST_WISH = 40
"""In tokens."""
_MOST_CUTS = 3
_LONGEST_RUN = 20


class Span(NamedTuple):
    """Words that may be a name, and what those around them call it."""

    words: str
    kinds: frozenset[str]
    size: int
    """In tokens."""


@dataclass(frozen=True)
class Wish:
    spans: list[Span]
    """Shortest first."""
    pairs: list[tuple[list[Span], list[Span]]]
    """As two names, one on each side of a word such as "by"."""
    runs: list[tuple[list[Span], list[Span]]]
    """As two names with nothing between them, cut at each token."""
    kinds: frozenset[str]
    """Of all the words that are no part of the shortest name."""
    name: str
    """As it was said. Empty if the words may name nothing: "some music"."""


class Wishes:
    """Any word around a name may also be a part of it, so each choice is kept."""

    def __init__(self, language: Language) -> None:
        self._language = language
        lines = language.section("phrases").get("media_where", "").splitlines()
        places = (place for line in lines for place in sample_sentence(parse_sentence(line)))
        self._around = _by_tokens(language.aliases("media_words") | dict.fromkeys(places, "place"))
        self._joints = _by_tokens(dict.fromkeys(language.section("words")["media_joints"], ""))
        self._genres = _by_tokens(language.aliases("media_genres"))

    def read(self, words: str) -> Wish:
        text = Text(normalize(words, self._language).replace("'s ", " ' s "))
        end = min(len(text.tokens), LONGEST_WISH)
        spans, kinds, bare = self._spans(text, 0, end)
        pairs = [
            (self._spans(text, 0, at)[0], self._spans(text, at + len(joint), end)[0])
            for at in range(end - 2, 0, -1)
            for joint in self._joints
            if tuple(text.tokens[at : at + len(joint)]) == joint
        ]
        if end and kinds <= {"other", "loose", "place"}:  # all but a place may be the name's
            place = [size for size, kind in self._at(text.tokens, end, -1) if kind == "place"]
            bare = 0, end - max(place, default=0) or end
        name = _said(text, *bare) if bare else ""
        cuts = range(1, end) if end <= _LONGEST_RUN else ()
        runs = [(self._spans(text, 0, at)[0], self._spans(text, at, end)[0]) for at in cuts]
        return Wish(spans, pairs[:_MOST_CUTS], runs, kinds, name)

    def mentions(self, words: str, kind: str) -> bool:
        tokens = Text(words).tokens
        return any(kind == k for at in range(len(tokens)) for _, k in self._at(tokens, at, 1))

    def _spans(
        self, text: Text, start: int, end: int
    ) -> tuple[list[Span], frozenset[str], tuple[int, int] | None]:
        tokens = text.tokens[:end]
        heads, tails = self._peeled(tokens, start, 1), self._peeled(tokens, end, -1)
        places = sorted(((a, b) for a in heads for b in tails if a < b), key=lambda p: p[1] - p[0])
        spans = []
        for a, b in places:
            spans.append(Span(_said(text, a, b), heads[a] | tails[b], b - a))
            if genre := self._genres.get(tuple(tokens[a:b])):
                spans.append(spans[-1]._replace(words=genre))
        if end in heads or not spans:
            return spans, heads.get(end, frozenset()), None
        return spans, spans[0].kinds, places[0]

    def _peeled(self, tokens: list[str], edge: int, step: int) -> dict[int, frozenset[str]]:
        """Each place that the words around a name reach from this edge, with their kinds."""
        reached: dict[int, frozenset[str]] = {edge: frozenset()}
        for at in range(edge, len(tokens) if step > 0 else 0, step):
            for size, kind in self._at(tokens, at, step) if at in reached else ():
                reached.setdefault(at + step * size, reached[at] | {kind})
        return reached

    def _at(self, tokens: list[str], at: int, step: int) -> Iterator[tuple[int, str]]:
        for size in range(1, min(6, len(tokens) - at if step > 0 else at) + 1):
            phrase = tokens[at : at + size] if step > 0 else tokens[at - size : at]
            if kind := self._around.get(tuple(phrase)):
                yield size, kind


def _said(text: Text, start: int, end: int) -> str:
    return text.original[text.spans[start][0] : text.spans[end - 1][1]].replace(" ' s", "'s")


def _by_tokens(table: dict[str, str]) -> dict[tuple[str, ...], str]:
    return {tuple(Text(phrase).tokens): value for phrase, value in table.items()}
