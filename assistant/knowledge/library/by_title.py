"""Finds the article that "who was X?" asks for, or the page that lists the meanings of X."""

import re
from collections.abc import Sequence
from typing import Any

from assistant.knowledge._patterns import Patterns
from assistant.knowledge.library.articles import Article, Book, Meaning
from assistant.knowledge.library.by_words import about
from assistant.knowledge.library.readings import MOST_OFFERED, Place
from assistant.knowledge.library.wording import Wording
from assistant.ports import Question
from assistant.text.stems import stems


class ByTitle:
    def __init__(self, facts: dict[str, Any], patterns: Patterns, wording: Wording) -> None:
        self._rules, self._no_subject = facts["library"], facts["patterns"]["no_subject"]
        self._patterns, self._wording = patterns, wording

    def find(self, book: Book, question: Question, last: Place | None) -> Place | None:
        if last and last.book is book and (meanings := last.article.meanings):
            said = self._patterns.tidy(question.text)
            places = zip(self._rules["ordinals"], meanings[:MOST_OFFERED], strict=False)
            counted = next((one for words, one in places if re.fullmatch(words, said)), None)
            if chosen := self._opened(book, counted or self._meant(meanings, said)):
                return Place(book, chosen, 0)
        for kind, groups in self._patterns.read(question):
            name, the = groups["x"], groups.get("the", "")
            if (kind == "own" and not book.is_own) or re.fullmatch(self._no_subject, name):
                continue
            if not book.is_own and re.fullmatch(self._rules["not_titles"], the + name):
                continue
            if article := self._titled(book, name, the):
                return Place(book, article, 0)
            if kind == "search" and (sought := self._wording.sought(name)).stems:
                for article in book.search(sought.phrases):
                    if (found := about(article, article.title, sought, book.is_own)) is not None:
                        return Place(book, article, found)
        return None

    def _titled(self, book: Book, name: str, the: str) -> Article | None:
        """ "The planet Mercury" is no title, but one meaning of one."""
        article = book.titled(name, misheard=True) or (book.titled(the + name) if the else None)
        if article and len(article.meanings) == 1:
            return self._opened(book, article.meanings[0])
        if article and (article.meanings or article.sentences):
            return article
        named = () if book.is_own else self._wording.named(book, self._wording.sought(name), 3)
        chosen = (self._opened(book, self._meant(page.meanings, name)) for _, page in named)
        return next(filter(None, chosen), None)

    def _meant(self, meanings: Sequence[Meaning], said: str) -> Meaning | None:
        """The first whose title, or else whose whole line, has all the words."""
        groups = self._wording.sought(re.sub(self._rules["choosing"], " ", said)).stems
        lines = [(one, one.title) for one in meanings]
        lines += [(one, f"{one.title} {one.description}") for one in meanings]
        fitting = (one for one, line in lines if all(group & {*stems(line)} for group in groups))
        return next(fitting, None) if groups else None

    def _opened(self, book: Book, meaning: Meaning | None) -> Article | None:
        article = book.titled(meaning.title) if meaning else None
        return article if article and article.sentences and not article.meanings else None
