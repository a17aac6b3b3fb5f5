"""Finds a sentence that has all of a question's words, where there is no model to read with."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import Any

from assistant.knowledge.library.articles import Article, Book, Sentence
from assistant.knowledge.library.readings import Place, box
from assistant.knowledge.library.wording import Group, Sought, Wording
from assistant.text.stems import stems
from assistant.text.tokens import plain

_LEAD = 6
"""The sentences in which an article says what its subject is."""


class ByWords:
    def __init__(self, rules: dict[str, Any], wording: Wording) -> None:
        self._rules, self._wording = rules, wording

    def find(self, book: Book, asked: str, sought: Sought, topic: Article | None) -> Place | None:
        """`topic` is the article that "it" in the question stands for."""
        if book.is_own:
            return self._in_folder(book, sought, topic)
        named = [("", topic)] if topic else self._wording.named(book, sought, 2)
        if re.search(self._rules["superlative"], sought.question) and not topic:
            named = []
        for name, article in named:
            for part in () if article.meanings else (article, box(article)):
                if (found := about(part, name, sought, False)) is not None:
                    return Place(book, part, found, alone=True)
        for article in book.search(sought.phrases) if sought.stems[1:] and not topic else ():
            if (found := self._describing(article, sought)) is not None:
                return Place(book, article, found, alone=True)
        return None

    def _in_folder(self, book: Book, sought: Sought, topic: Article | None) -> Place | None:
        """The owner's few files are seldom there by chance, so any with the words will do."""
        first = [topic] if topic else [found for _, found in self._wording.named(book, sought, 1)]
        for article in chain(first, book.search(sought.phrases)):
            if (found := about(article, article.title, sought, True)) is not None:
                return Place(book, article, found)
        return None

    def _describing(self, article: Article, sought: Sought) -> int | None:
        """Where an article says just that of its subject: "was the first woman in space"."""
        anywhere = self._rules["anywhere"]
        asked = [group for group in sought.stems if not any(re.search(anywhere, s) for s in group)]
        for place, sentence in _shaped(article.sentences[:_LEAD], sought):
            for claim in re.finditer(self._rules["claim"], plain(sentence.text).lower()):
                words = stems(self._wording.small.sub(" ", re.sub(anywhere, " ", claim[1])))
                if len(words) == len(asked) and all(map(frozenset.__contains__, asked, words)):
                    return place
        return None


def about(article: Article, name: str, sought: Sought, headings: bool) -> int | None:
    """In an article on `name`, whose words need not be said again. Nor need a heading's."""
    named = set(stems(name))
    left = [group for group in sought.stems if not group & named]
    under_heading = None
    for place, sentence in _shaped(article.sentences[: None if left or headings else 1], sought):
        if _holds(sentence.text, left):
            return place
        if (
            headings
            and under_heading is None
            and _holds(sentence.heading + " " + sentence.text, left)
        ):
            under_heading = place
    return under_heading


def mentions(lower: str, group: Group) -> bool:
    """Far quicker than stemming. A stem may end in letters that its word lacks: "citi", "city"."""
    return any(stem.rstrip("eily") in lower for stem in group)


def _shaped(sentences: tuple[Sentence, ...], sought: Sought) -> Iterator[tuple[int, Sentence]]:
    return ((n, s) for n, s in enumerate(sentences) if re.search(sought.shape, s.text))


def _holds(text: str, groups: list[Group]) -> bool:
    lower = plain(text).lower()
    if not all(mentions(lower, group) for group in groups):
        return False
    words = set(stems(text))
    return all(group & words for group in groups)
