"""Reads from the owner's ZIM files and folders of text, and says which one it read."""

import logging
import os
import re
import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import chain
from pathlib import Path

from assistant.conversation.history import Exchange, History
from assistant.errors import AssistantError
from assistant.knowledge import Means
from assistant.knowledge._patterns import MAX_CHARACTERS, Patterns
from assistant.knowledge.library.articles import Article, Book
from assistant.knowledge.library.folder import Folder
from assistant.knowledge.library.passages import Passages
from assistant.knowledge.library.zim import Zim
from assistant.languages.text import Text, squeeze
from assistant.ports import Answerer, CancelToken, Question
from assistant.ports.answers import Credited

RANK = 50
MOST_TITLES = 12
_log = logging.getLogger(__name__)


def locate(listed: str, config: Path) -> Path:
    """Where an entry of `knowledge.library` is, given the config file."""
    return config.parent / os.path.expanduser(listed)  # noqa: PTH111 - pathlib's raises on `~name`


def open_book(path: Path) -> Book:
    try:
        if path.exists() and not (path.is_dir() or path.is_file()):
            raise AssistantError(f"{path} is no file or folder; give a ZIM file or a folder")
        return Folder(path) if path.is_dir() else Zim(path)
    except OSError as error:
        raise AssistantError(
            f"cannot read {path}: {error.strerror}; put it back, or `assistant library remove` it"
        ) from error


def build(means: Means) -> Answerer | None:
    return Library(means) if means.config.knowledge.library and "library" in means.facts else None


@dataclass(frozen=True)
class _Place:
    book: Book
    article: Article
    sentence: int


class Library:
    def __init__(self, means: Means) -> None:
        self._facts, self._rules = means.facts, means.facts["library"]
        self._paths = [locate(name, means.paths.config) for name in means.config.knowledge.library]
        self._books: dict[Path, Book] = {}
        self._faults: dict[Path, str] = {}
        self._lock, self._opened = threading.RLock(), False
        self._read: deque[tuple[str, _Place]] = deque(maxlen=8)
        """Where recent answers came from. Only the history says which of them was given."""

    def prepare(self, history: History, cancel: CancelToken) -> None:
        """Takes in files that have changed, and books that have come back."""
        with self._lock:
            self._opened = True
            for path in self._paths:
                if not cancel.is_set():
                    self._using(path, partial(self._open, path))

    def answer(self, question: Question, cancel: CancelToken) -> str | None:
        if len(question.text) > MAX_CHARACTERS:
            return None
        with self._lock:
            if not self._opened:
                self.prepare((), threading.Event())
            text = self._patterns.tidy(question.text)
            last = self._last(question.history[-1]) if question.history else None
            if re.fullmatch(self._rules["more"], text):
                return self._say(last, going_on=True) if last else None
            for find in (self._by_title, self._by_text):
                for path, book in sorted(self._books.items(), key=lambda pair: not pair[1].is_own):
                    if cancel.is_set():
                        return None
                    if place := self._using(path, partial(find, book, question, last)):
                        return self._say(place)
        return None

    @cached_property
    def _patterns(self) -> Patterns:
        return Patterns(self._facts, self._rules["asks"])

    @cached_property
    def _passages(self) -> Passages:
        return Passages(self._rules, self._facts.get("notes", {}).get("alike", []))

    def _open(self, path: Path) -> None:
        if path in self._books:
            self._books[path].refresh()
        else:
            self._books[path] = open_book(path)

    def _using(self, path: Path, work: Callable[[], _Place | None]) -> _Place | None:
        """A book that fails is closed, and its fault is logged once."""
        try:
            return work()
        except (AssistantError, OSError) as error:
            self._books.pop(path, None)
            if self._faults.get(path) != str(error):
                self._faults[path] = str(error)
                _log.warning("%s", error)
            return None

    def _by_title(self, book: Book, question: Question, last: _Place | None) -> _Place | None:
        for kind, groups in self._patterns.read(question):
            name, the = groups["x"], groups.get("the", "")
            if kind == "own" and not book.is_own:
                continue
            if re.fullmatch(self._facts["patterns"]["no_subject"], name):
                continue
            if not book.is_own and re.fullmatch(self._rules["not_titles"], the + name):
                continue
            article = book.titled(name, misheard=True) or (the and book.titled(the + name))
            if article and self._is_prose(article):
                return _Place(book, article, 0)
        return None

    def _by_text(self, book: Book, question: Question, last: _Place | None) -> _Place | None:
        text = re.sub(self._facts["patterns"]["joining"], "", self._patterns.tidy(question.text))
        if not re.search(self._rules["question"], text):
            return None
        if not book.is_own and re.search(self._rules["personal"], text):
            return None
        if last and re.search(self._rules["pronoun"], text) and last.book is book:
            about = self._patterns.tidy(re.sub(r"\(.*", "", last.article.title))
            sought = self._passages.sought(f"{text}, {about}")
            if (found := self._passages.find(last.article, sought, book.is_own)) is not None:
                return _Place(book, last.article, found)
        sought = self._passages.sought(text)
        if len(sought.stems) < self._rules["least_words"]:
            return None
        titles = sorted(_runs(sought.phrases), key=len, reverse=True)[:MOST_TITLES]
        articles = chain(filter(None, map(book.titled, titles)), book.search(sought.phrases))
        for article in filter(self._is_prose, articles):
            if (found := self._passages.find(article, sought, book.is_own)) is not None:
                return _Place(book, article, found)
        return None

    def _is_prose(self, article: Article) -> bool:
        lead = " ".join(sentence.text for sentence in article.sentences[:2])
        return bool(lead) and not re.search(self._rules["disambiguation"], lead)

    def _last(self, exchange: Exchange) -> _Place | None:
        """The first sentence that was not played in full, if the last reply was a reading."""
        played = squeeze(exchange.reply)
        for reply, place in reversed(self._read):
            if played and squeeze(reply).startswith(played):
                at, sentences, end = place.sentence, place.article.sentences, 0
                while at < min(self._end(place), len(sentences)):
                    own = squeeze(sentences[at].text)
                    if (start := played.find(own, end)) < 0:
                        break
                    at, end = at + 1, start + len(own)
                return _Place(place.book, place.article, at)
        return None

    def _end(self, place: _Place) -> int:
        """Past one or two sentences, or a few more if they are as short as a list's."""
        most, length, at = self._rules["characters"], 0, place.sentence
        for count, sentence in enumerate(place.article.sentences[at:]):
            length += len(sentence.text)
            moved_on = sentence.heading != place.article.sentences[at].heading
            if count and (moved_on or length > (most if count < 2 else most / 2)):
                return at + count
        return len(place.article.sentences)

    def _say(self, place: _Place, going_on: bool = False) -> str:
        say, sentences = self._rules["say"], place.article.sentences
        names = {"book": place.book.name, "title": place.article.title}
        own = "own_" if place.book.is_own else ""
        chosen = sentences[place.sentence : self._end(place)]
        parts = [
            s.text if re.search(r"[.!?:。！？：]\W?$", s.text) else s.text + say["stop"]
            for s in chosen
        ]
        if chosen and chosen[0].heading != (
            sentences[place.sentence - 1].heading if place.sentence else ""
        ):
            parts.insert(
                0,
                say["heading"].format(chosen[0].heading.rstrip(":：")) if chosen[0].heading else "",
            )
        reply = say["space"].join(filter(None, parts)) if chosen else say["end"].format(**names)
        if not going_on:
            reply = say[f"{own}from"].format(**names, text=reply)
        self._read.append((reply, place))
        return Credited(reply, say[f"{own}credit"].format(**names))


def _runs(phrases: list[str]) -> list[str]:
    """Every run of words in them, any of which may be a title."""
    runs = []
    for phrase in phrases:
        spans = Text(phrase).spans
        runs += [phrase[a[0] : b[1]] for n, a in enumerate(spans) for b in spans[n : n + 8]]
    return [run for run in dict.fromkeys(runs) if len(run) > 1]
