"""Reads from the owner's ZIM files and folders of text, and says which one it read."""

import logging
import os
import re
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property, partial
from itertools import chain, islice
from pathlib import Path

from assistant.config.schema import Config
from assistant.conversation.history import History
from assistant.errors import AssistantError
from assistant.knowledge import Means
from assistant.knowledge._patterns import MAX_CHARACTERS, Patterns
from assistant.knowledge.library import index
from assistant.knowledge.library.articles import Article, Book
from assistant.knowledge.library.folder import Folder
from assistant.knowledge.library.passages import Passages, Sought
from assistant.knowledge.library.readings import Place, Readings
from assistant.knowledge.library.zim import Zim
from assistant.paths import Paths
from assistant.ports import Answerer, CancelToken, Question
from assistant.text.tokens import Text

RANK = 50
MOST_TITLES = 12
_log = logging.getLogger(__name__)


def locate(listed: str, config: Path) -> Path:
    """Where an entry of `knowledge.library` is, given the config file."""
    return config.parent / os.path.expanduser(listed)  # noqa: PTH111 - pathlib's raises on `~name`


def open_book(path: Path, state: Path | None = None, refresh: bool = True) -> Book:
    """A folder's index is kept in `state`. Without `refresh`, it is taken as it was left."""
    with _naming(path):
        if path.exists() and not (path.is_dir() or path.is_file()):
            raise AssistantError(f"{path} is no file or folder; give a ZIM file or a folder")
        book = Folder(path, state) if path.is_dir() else Zim(path)
        if refresh:
            book.refresh()
        return book


def drop_unlisted_indexes(config: Config, paths: Paths) -> None:
    listed = [locate(entry, paths.config) for entry in config.knowledge.library]
    index.keep_only(listed, paths.state)


def build(means: Means) -> Answerer | None:
    drop_unlisted_indexes(means.config, means.paths)
    return Library(means) if means.config.knowledge.library and "library" in means.facts else None


class Library:
    def __init__(self, means: Means) -> None:
        self._facts, self._rules = means.facts, means.facts["library"]
        self._paths = [locate(name, means.paths.config) for name in means.config.knowledge.library]
        self._state = means.paths.state
        self._books: dict[Path, Book] = {}
        self._faults: dict[Path, str] = {}
        self._lock = threading.RLock()
        self._refreshing: threading.Thread | None = None
        self._readings = Readings(self._rules)

    def prepare(self, history: History, cancel: CancelToken) -> None:
        """Begins to take in files that have changed, and books that have come back."""
        with self._lock:
            if not (self._refreshing and self._refreshing.is_alive()):
                self._refreshing = threading.Thread(
                    target=self._refresh, name="library", daemon=True
                )
                self._refreshing.start()

    def wait(self) -> None:
        """Until what `prepare` began is done."""
        if self._refreshing:
            self._refreshing.join()

    def answer(self, question: Question, cancel: CancelToken) -> str | None:
        if len(question.text) > MAX_CHARACTERS:
            return None
        with self._lock:
            if not self._refreshing:  # as in `chat`, whose answer must not depend on a race
                self.prepare((), cancel)
                self.wait()
            books = sorted(self._open_books(), key=lambda pair: not pair[1].is_own)
            text = self._patterns.tidy(question.text)
            last = self._readings.after(question.history[-1]) if question.history else None
            if re.fullmatch(self._rules["more"], text):
                return self._readings.read(last, going_on=True) if last else None
            for find in (self._by_title, self._by_text):
                for path, book in books:
                    if cancel.is_set():
                        return None
                    if place := self._using(path, partial(find, book, question, last)):
                        return self._readings.read(place)
        return None

    @cached_property
    def _patterns(self) -> Patterns:
        return Patterns(self._facts, self._rules["asks"])

    @cached_property
    def _passages(self) -> Passages:
        return Passages(self._rules, self._facts.get("notes", {}).get("alike", []))

    def _open_books(self) -> list[tuple[Path, Book]]:
        """In the config's order. Another thread opens and closes them."""
        return [(path, book) for path in self._paths if (book := self._books.get(path))]

    def _refresh(self) -> None:
        """All are opened first, so that none waits for another's index to be made."""
        for path in self._paths:
            if path not in self._books:
                self._using(path, partial(self._open, path))
        for path, book in self._open_books():
            self._using(path, book.refresh)

    def _open(self, path: Path) -> None:
        self._books[path] = open_book(path, self._state, refresh=False)

    def _using(self, path: Path, work: Callable[[], Place | None]) -> Place | None:
        """A book that fails is closed, and its fault is logged once."""
        try:
            with _naming(path):
                return work()
        except AssistantError as error:
            self._books.pop(path, None)
            if self._faults.get(path) != str(error):
                self._faults[path] = str(error)
                _log.warning("%s", error)
            return None

    def _by_title(self, book: Book, question: Question, last: Place | None) -> Place | None:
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
                return Place(book, article, 0)
            if kind == "search" and (sought := self._passages.sought(name)).stems:
                for article in book.search(sought.phrases):
                    found = self._passages.about(article, article.title, sought, book.is_own)
                    if found is not None:
                        return Place(book, article, found)
        return None

    def _by_text(self, book: Book, question: Question, last: Place | None) -> Place | None:
        text = re.sub(self._facts["patterns"]["joining"], "", self._patterns.tidy(question.text))
        if not re.search(self._rules["question"], text):
            return None
        if book.is_own:
            return self._in_folder(book, self._passages.sought(text), last)
        if re.search(self._rules["personal"], text):
            return None
        sought = self._passages.sought(text)
        if re.search(self._rules["pronoun"], text):
            named = [("", last.article)] if last and last.book is book else []
        elif len(sought.stems) < self._rules["least_words"] and not sought.shape:
            return None
        else:
            names = [] if re.search(self._rules["superlative"], text) else _runs(sought.phrases)
            titled = ((name, book.titled(name)) for name in names[:MOST_TITLES])
            named = list(islice(((n, a) for n, a in titled if a and self._is_prose(a)), 2))
        for name, article in named:
            if (found := self._passages.about(article, name, sought, False)) is not None:
                return Place(book, article, found, alone=True)
        if not re.search(self._rules["pronoun"], text) and sought.stems[1:]:
            for article in book.search(sought.phrases):
                if (found := self._passages.describing(article, sought)) is not None:
                    return Place(book, article, found, alone=True)
        return None

    def _in_folder(self, book: Book, sought: Sought, last: Place | None) -> Place | None:
        """The owner's few files are seldom there by chance, so any with the words will do."""
        if len(sought.stems) < (1 if sought.shape else self._rules["least_words"]):
            return None
        titled = filter(None, map(book.titled, _runs(sought.phrases)[:MOST_TITLES]))
        articles = [*islice(titled, 1)]
        if last and last.book is book and not articles:
            articles.append(last.article)
        for article in chain(articles, book.search(sought.phrases)):
            if (found := self._passages.about(article, article.title, sought, True)) is not None:
                return Place(book, article, found)
        return None

    def _is_prose(self, article: Article) -> bool:
        lead = " ".join(sentence.text for sentence in article.sentences[:2])
        return bool(lead) and not re.search(self._rules["disambiguation"], lead)


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise AssistantError(
            f"cannot read {path}: {error.strerror}; put it back, or `assistant library remove` it"
        ) from error


def _runs(phrases: list[str]) -> list[str]:
    """Every run of words in them, longest first, as any may be a title."""
    runs = []
    for phrase in phrases:
        spans = Text(phrase).spans
        runs += [phrase[a[0] : b[1]] for n, a in enumerate(spans) for b in spans[n : n + 8]]
    return sorted((run for run in dict.fromkeys(runs) if run[1:]), key=len, reverse=True)
