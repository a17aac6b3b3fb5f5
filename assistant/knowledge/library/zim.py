"""A ZIM file, such as Kiwix makes of Wikipedia."""

import contextlib
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from assistant.errors import AssistantError
from assistant.knowledge.library.articles import MAX_CHARACTERS, Article, from_html, from_markdown
from assistant.languages.speakable import printable
from assistant.text import names

CACHE_BYTES = 8 << 20
MOST_FOUND, MOST_SUGGESTED = 3, 20
MAX_ARTICLE_BYTES = 16 << 20
LEAD_BYTES = 120_000
"""What is read of an article that a search finds. Its markup may be ten times its text."""


class Zim:
    is_own = False

    def __init__(self, path: Path) -> None:
        from libzim.reader import Archive, set_cluster_cache_max_size

        self._path = path
        path.open("rb").close()  # for the system's own word on why it cannot be read
        set_cluster_cache_max_size(CACHE_BYTES)
        with self._reading():
            self._archive = Archive(path)
            has = {"Title", "Creator"}.intersection(self._archive.metadata_keys)
            given = {key: self._archive.get_metadata(key).decode(errors="replace") for key in has}
        title = "Wikipedia" if given.get("Creator") == "Wikipedia" else given.get("Title")
        self.name = " ".join(printable(title or path.stem).split())[:60]

    def verify(self) -> None:
        """Reads all of it."""
        with self._reading():
            if self._archive.has_checksum and not self._archive.check():
                raise RuntimeError("its checksum is wrong")

    def refresh(self) -> None:
        pass

    def describe(self) -> str:
        by = "title and text" if self._archive.has_fulltext_index else "title only"
        return f"{self._archive.article_count:,} articles, searched by {by}"

    def titled(self, name: str, misheard: bool = False) -> Article | None:
        from libzim.suggestion import SuggestionSearcher

        with self._reading():
            for title in dict.fromkeys((name.title(), name.capitalize(), name, name.upper())):
                if self._archive.has_entry_by_title(title):
                    return self._article(self._archive.get_entry_by_title(title))
            if not misheard:
                return None
            for typed in (name, re.sub(r"(?<=\w{3})\w+$", "", name, flags=re.ASCII)):
                found = SuggestionSearcher(self._archive).suggest(typed)
                entries = map(self._archive.get_entry_by_path, found.getResults(0, MOST_SUGGESTED))
                if entry := names.choose(name, {entry.title: entry for entry in entries}):
                    return self._article(entry)
        return None

    def search(self, words: Sequence[str]) -> Iterator[Article]:
        from libzim.search import Query, Searcher

        with self._reading():
            if self._archive.has_fulltext_index:
                found = Searcher(self._archive).search(Query().set_query(" ".join(words)))
                for path in list(found.getResults(0, MOST_FOUND)):
                    if article := self._article(self._archive.get_entry_by_path(path), LEAD_BYTES):
                        yield article

    def _article(self, entry: Any, most: int = MAX_CHARACTERS) -> Article | None:
        item = entry.get_item()
        kind = item.mimetype.partition(";")[0]
        if (
            kind not in ("text/html", "text/plain", "text/markdown")
            or item.size > MAX_ARTICLE_BYTES
        ):
            return None
        text = bytes(item.content[:most]).decode(errors="ignore")
        return (
            from_html(item.title, text) if kind == "text/html" else from_markdown(item.title, text)
        )

    @contextlib.contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (RuntimeError, KeyError, ValueError) as error:
            raise AssistantError(
                f"{self._path} is damaged, half copied or no ZIM file; copy it again"
            ) from error
