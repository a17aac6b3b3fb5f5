"""A folder of the owner's own text and Markdown files, each of which is an article."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path

from assistant.errors import AssistantError
from assistant.knowledge.library.articles import (
    MAX_CHARACTERS,
    Article,
    from_markdown,
    without_front_matter,
)
from assistant.knowledge.library.index import Entry, Index, file_for
from assistant.knowledge.library.passages import Passage, passages
from assistant.ports import Embedder, Samples
from assistant.text import names

SUFFIXES = (".txt", ".text", ".md", ".markdown")
MAX_FILES, MAX_ENTRIES, MAX_BYTES = 5000, 50_000, 20_000_000
MOST_EMBEDDED = 2500
"""Passages that one call gives vectors to. That is about a megabyte of text."""
_BATCH = 100
"""Files that are indexed at once. A search waits only while one batch is stored."""
_TITLE = re.compile(r"\s*(?:# +(.+)|(.+)\n=+[ \t]*$)", re.MULTILINE)
_parsed = lru_cache(8)(from_markdown)


class Folder:
    """It can be searched while it is refreshed. Articles are read afresh, so none is stale."""

    is_own = True

    def __init__(self, path: Path, state: Path | None = None) -> None:
        """Its index is kept in the folder `state`, or else in memory."""
        self._path, self.name = path, path.name.replace("_", " ")
        self._index = Index(state and file_for(path, state))
        self.count = 0
        """Of the files that could be read at the last refresh."""
        self.skipped: dict[str, str] = {}
        """Why each file that is left out cannot be read."""
        self._tried: dict[str, str] = {}
        """The stamps of those files, which are tried again when they change."""

    def refresh(self) -> None:
        present = dict(self._walk())
        self._tried = {f: stamp for f, stamp in self._tried.items() if present.get(f) == stamp}
        self.skipped = {file: self.skipped[file] for file in self._tried}
        self._index.mending(partial(self._take_in, present))
        self.count = len(present) - len(self._tried)

    def _take_in(self, present: dict[str, str]) -> None:
        known = self._index.stamps()
        self._index.remove([file for file, stamp in known.items() if present.get(file) != stamp])
        new = sorted(f for f in present.keys() - self._tried if known.get(f) != present[f])
        for start in range(0, len(new), _BATCH):
            entries = []
            for file in new[start : start + _BATCH]:
                try:
                    text = _read(file)
                except AssistantError as why:
                    self._tried[file], self.skipped[file] = present[file], str(why)
                    continue
                titles = _titles(file, text)
                texts = [passage.text for passage in passages(from_markdown(titles[0], text))]
                entries.append(Entry(file, present[file], titles, texts))
            self._index.add(entries)

    def embed(self, embedder: Embedder) -> None:
        """A large folder takes several calls, and is meanwhile found by its words."""

        def update() -> None:
            for _ in range(MOST_EMBEDDED // _BATCH):
                if not self._index.embed(embedder.embed, _BATCH):
                    return

        self._index.mending(update)

    def describe(self) -> str:
        skipped = f", and {len(self.skipped):,} that cannot be read" if self.skipped else ""
        return f"{self.count:,} file{'' if self.count == 1 else 's'}{skipped}"

    def titled(self, name: str, misheard: bool = False) -> Article | None:
        file = names.choose(name, self._index.titled(name, misheard))
        return self._article(file) if file else None

    def search(self, words: Sequence[str]) -> Iterator[Article]:
        return filter(None, map(self._article, self._index.search(words)))

    def nearest(self, words: Sequence[str], vector: Samples, most: int) -> list[Passage]:
        """By words and by meaning. One that its file no longer holds is left out."""
        found = self._index.nearest(words, vector, most)
        articles = {file: self._article(file) for file in dict(found)}
        held = {p.text: p for article in filter(None, articles.values()) for p in passages(article)}
        return [held[text] for _, text in found if text in held]

    def _article(self, file: str) -> Article | None:
        with suppress(AssistantError):  # it has changed since, as the next refresh will see
            if text := _read(file):
                return _parsed(_titles(file, text)[0], text)
        return None

    def _walk(self) -> Iterator[tuple[str, str]]:
        """Each text and its stamp. Hidden files are left out, and so are links to folders."""
        os.scandir(self._path).close()  # for the system's own word on why it cannot be read
        entries = files = size = 0
        for folder, folders, found in os.walk(self._path):
            folders[:] = [name for name in folders if not name.startswith(".")]
            entries += len(folders) + len(found)
            for name in found:
                file = Path(folder, name)
                if name.lower().endswith(SUFFIXES) and name[0] != "." and file.is_file():
                    status = file.stat()
                    files, size = files + 1, size + min(status.st_size, MAX_CHARACTERS)
                    yield str(file), f"{status.st_mtime_ns} {status.st_ctime_ns} {status.st_size}"
            if files > MAX_FILES or size > MAX_BYTES or entries > MAX_ENTRIES:
                raise AssistantError(
                    f"{self._path} holds over {MAX_FILES:,} texts, {MAX_BYTES // 10**6} MB of text"
                    f" or {MAX_ENTRIES:,} files of any kind; add a smaller folder"
                )


def _read(file: str) -> str:
    try:
        with Path(file).open(encoding="utf-8-sig") as opened:
            text = opened.read(MAX_CHARACTERS + 1)
        if "\0" in text:
            raise UnicodeError
    except UnicodeError:
        raise AssistantError("is not UTF-8 text; save it again as UTF-8") from None
    except OSError as error:
        raise AssistantError(f"cannot be read ({error.strerror}); let everyone read it") from None
    if len(text) > MAX_CHARACTERS:
        raise AssistantError(f"is over {MAX_CHARACTERS:,} characters long; split it")
    return text


def _titles(file: str, text: str) -> list[str]:
    """The heading that it begins with, if it has one, and the name of the file."""
    heading = _TITLE.match(without_front_matter(text))
    named = re.sub(r"[-_\ud800-\udfff]+", " ", Path(file).stem)
    return [(heading[1] or heading[2]).strip("# ")[:200], named] if heading else [named]
