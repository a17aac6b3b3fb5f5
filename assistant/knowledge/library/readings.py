"""Reads an article aloud a little at a time, and knows where to go on."""

import re
from collections import deque
from dataclasses import dataclass
from typing import Any

from assistant.conversation.history import Exchange
from assistant.knowledge.library.articles import Article, Book
from assistant.ports.answers import Credited
from assistant.text.tokens import squeeze

_ENDED = re.compile(r"[.!?:。！？：]\W?$")


@dataclass(frozen=True)
class Place:
    book: Book
    article: Article
    sentence: int
    alone: bool = False
    """Whether that one sentence is the answer."""


class Readings:
    def __init__(self, rules: dict[str, Any]) -> None:
        self._say, self._most = rules["say"], rules["characters"]
        self._recent: deque[tuple[str, Place]] = deque(maxlen=8)
        """Where recent replies came from. Only the history says which of them was given."""

    def read(self, place: Place, going_on: bool = False) -> str:
        say, own = self._say, "own_" if place.book.is_own else ""
        names = {"book": place.book.name, "title": place.article.title}
        reply = self._text(place) or say["end"].format(**names)
        if not going_on:
            form = f"{own}from" if own or not place.sentence else "from_within"
            reply = say[form].format(**names, text=reply)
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
