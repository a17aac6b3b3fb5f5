"""Reads an article aloud a little at a time, and knows where to go on."""

import re
from collections import deque
from dataclasses import dataclass
from typing import Any

from assistant.conversation.history import Exchange
from assistant.knowledge.library.articles import Article, Book, Sentence
from assistant.ports.answers import AskingBack, Credited
from assistant.text.tokens import squeeze

MOST_OFFERED = 3
_ENDED = re.compile(r"[.!?:。！？：]\W?$")


@dataclass(frozen=True)
class Place:
    book: Book
    article: Article
    sentence: int
    alone: bool = False
    """Whether that one sentence is the answer."""
    answer: str = ""
    """The few words of it that answer, if they are known."""


def box(article: Article) -> Article:
    """Its infobox, with a sentence for each row."""
    rows = (Sentence(f"{label}: {value}", "") for label, value in article.facts)
    return Article(article.title, tuple(rows))


class Readings:
    def __init__(self, rules: dict[str, Any]) -> None:
        self._say, self._most = rules["say"], rules["characters"]
        self._recent: deque[tuple[str, Place]] = deque(maxlen=8)
        """Where recent replies came from. Only the history says which of them was given."""

    def read(self, place: Place, going_on: bool = False) -> str:
        say, own = self._say, "own_" if place.book.is_own else ""
        names = {"book": place.book.name, "title": place.article.title}
        if meanings := place.article.meanings[:MOST_OFFERED]:
            offered = (re.sub(r" ?[(（](.*)[)）]", say["kind"], one.title) for one in meanings)
            asked = AskingBack(say["which"].format(choices=say["or"].join(offered)))
            self._recent.append((asked, place))
            return asked
        reply = self._text(place) or say["end"].format(**names)
        if not going_on:
            within = place.sentence or place.alone
            source = say["own" if own else "article" if within else "book"].format(**names)
            answer = place.answer[:1].upper() + place.answer[1:]
            if not answer or squeeze(answer) == squeeze(reply):
                reply = say["reading"].format(text=reply, source=source)
            elif len(reply) <= self._most:
                reply = say["quoting"].format(answer=answer, source=source, text=reply)
            else:  # "tell me more" then reads it
                reply = say["reading"].format(text=answer + say["stop"], source=source)
        self._recent.append((reply, place))
        return Credited(reply, say[f"{own}credit"].format(**names))

    def after(self, exchange: Exchange) -> Place | None:
        """The first sentence that was not played in full, if the reply was a reading."""
        played = squeeze(exchange.reply)
        for reply, place in reversed(self._recent):
            if played and squeeze(reply).startswith(played):
                at, end = place.sentence, 0
                for sentence in place.article.sentences[at : self._end(place)]:
                    if (start := played.find(said := squeeze(sentence.text), end)) < 0:
                        break
                    at, end = at + 1, start + len(said)
                return Place(place.book, place.article, at)
        return None

    def _text(self, place: Place) -> str:
        """With the heading, if it begins under one."""
        sentences, at = place.article.sentences, place.sentence
        chosen = sentences[at : self._end(place)]
        parts = [s.text if _ENDED.search(s.text) else s.text + self._say["stop"] for s in chosen]
        heading = chosen[0].heading if chosen and not place.alone else ""
        if heading and not (at and sentences[at - 1].heading == heading):
            parts.insert(0, self._say["heading"].format(heading.rstrip(":：")))
        return str(self._say["space"].join(parts))

    def _end(self, place: Place) -> int:
        """Past one or two sentences, or a few more if they are as short as a list's."""
        sentences, length = place.article.sentences, 0
        for count, sentence in enumerate(sentences[place.sentence :]):
            length += len(sentence.text)
            moved_on = sentence.heading != sentences[place.sentence].heading
            if count and (place.alone or moved_on or length > self._most / min(count, 2)):
                return place.sentence + count
        return len(sentences)
