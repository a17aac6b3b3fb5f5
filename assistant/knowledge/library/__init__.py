"""Reads from the owner's ZIM files and folders of text, and says which one it read."""

import logging
import os
import re
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property, partial
from pathlib import Path

from assistant.config.schema import Config
from assistant.conversation.history import History
from assistant.errors import AssistantError
from assistant.knowledge import Means
from assistant.knowledge._patterns import MAX_CHARACTERS, Patterns
from assistant.knowledge.library import index
from assistant.knowledge.library.articles import Book
from assistant.knowledge.library.by_reading import ByReading
from assistant.knowledge.library.by_title import ByTitle
from assistant.knowledge.library.by_words import ByWords
from assistant.knowledge.library.folder import Folder
from assistant.knowledge.library.readings import Place, Readings
from assistant.knowledge.library.wording import NAME, Wording
from assistant.knowledge.library.zim import Zim
from assistant.paths import Paths
from assistant.ports import Answerer, CancelToken, Question

RANK = 50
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
        self._state, self._reader, self._embedder = means.paths.state, means.reader, means.embedder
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
                goes_on = last and not last.article.meanings
                return self._readings.read(last, going_on=True) if last and goes_on else None
            for find in (ByTitle(self._facts, self._patterns, self._wording).find, self._by_text):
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
    def _wording(self) -> Wording:
        return Wording(self._rules, self._facts.get("notes", {}).get("alike", []))

    @cached_property
    def _finder(self) -> ByReading | ByWords:
        if self._reader and self._embedder:
            return ByReading(self._rules, self._wording, self._reader, self._embedder)
        return ByWords(self._rules, self._wording)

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
        for path, book in self._open_books():
            if isinstance(book, Folder) and self._embedder:
                self._using(path, partial(book.embed, self._embedder))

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

    def _by_text(self, book: Book, question: Question, last: Place | None) -> Place | None:
        rules, tidy = self._rules, self._patterns.tidy
        text = re.sub(self._facts["patterns"]["joining"], "", tidy(question.text))
        if not re.search(rules["question"], text):
            return None
        unnamed = tidy(NAME.sub("", question.text))  # "who wrote My Antonia?"
        if not book.is_own and re.search(rules["personal"], unnamed):
            return None
        sought, topic = self._wording.sought(text), None
        if re.search(rules["pronoun"], text) and unnamed == tidy(question.text):
            topic = last.article if last and last.book is book else None
            if not topic and (last or re.search(rules["person"], text)):
                return None
        if not topic and len(sought.stems) < (1 if sought.shape else rules["least_words"]):
            return None
        return self._finder.find(book, question.text, sought, topic)


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise AssistantError(
            f"cannot read {path}: {error.strerror}; put it back, or `assistant library remove` it"
        ) from error
