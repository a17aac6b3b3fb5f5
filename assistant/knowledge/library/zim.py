"""A ZIM file, such as Kiwix makes of Wikipedia."""

import contextlib
import html
import posixpath
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import chain, islice
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from assistant.errors import AssistantError
from assistant.knowledge.library import prose
from assistant.knowledge.library.articles import (
    MAX_CHARACTERS,
    MOST_MEANINGS,
    QUALIFIED,
    Article,
    Meaning,
    Sentence,
    from_html,
    from_markdown,
    from_section,
)
from assistant.languages.speakable import printable
from assistant.text import names

CACHE_BYTES, CACHED_ARTICLES = 8 << 20, 16
MOST_FOUND, MOST_HITS, MOST_SUGGESTED = 3, 8, 20
MOST_RETRIES, MOST_REDIRECTS = 6, 8
MAX_ARTICLE_BYTES = 16 << 20
MAX_REDIRECT_CHARACTERS = 4000
"""A longer page that refreshes is an article all the same."""
_READABLE = ("text/html", "text/plain", "text/markdown")
_REFRESH = re.compile(r"""(?i)<meta\b[^>]*http-equiv=["']?refresh[^>]*>""")
_URL = re.compile(r"""(?i)url\s*=\s*(?:'(.+)'"|"?(.+?)(?:"|'[\s/>]))""")


class Zim:
    is_own = False

    def __init__(self, path: Path) -> None:
        from libzim.reader import Archive, set_cluster_cache_max_size

        self._path = path
        self._open = lru_cache(CACHED_ARTICLES)(self._read)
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
        """In any letter case. Without "Harbour", the book's "Harbour (film)" will do."""
        if not (key := names.key(name)):
            return None
        with self._reading():
            for title in dict.fromkeys((name, name.capitalize(), name.title(), name.upper())):
                if self._archive.has_entry_by_title(title) and (
                    article := self._open(self._archive.get_entry_by_title(title).path)
                ):
                    return article
            # The space ends the last word, which spares the index every word that starts so.
            paths = self._suggested(name, end="" if misheard else " ")
            for title, path in paths.items():
                if names.key(title) == key and (article := self._open(path)):
                    return article
            if (article := self._qualified(key, paths)) or not misheard:
                return article
            shortened = re.sub(r"(?<=\w{3})\w+$", "", name, flags=re.ASCII)
            near = names.choose(name, paths) or names.choose(name, self._suggested(shortened))
            return self._open(near) if near else None

    def search(self, words: Sequence[str]) -> Iterator[Article]:
        with self._reading():
            if not self._archive.has_fulltext_index:
                return
            seen: list[tuple[Sentence, ...]] = [()]  # nothing to read is no find
            for path in (self._found(words) or self._found_by_fewer(words))[:MOST_HITS]:
                if (article := self._open(path)) and article.sentences not in seen:
                    seen.append(article.sentences)
                    yield article
                    if len(seen) > MOST_FOUND:
                        return

    def _found(self, words: Sequence[str]) -> list[str]:
        """The paths of the best pages with all of the words."""
        from libzim.search import Query, Searcher

        query = Query().set_query(" ".join(words).lower())
        return list(Searcher(self._archive).search(query).getResults(0, MOST_HITS))

    def _found_by_fewer(self, phrases: Sequence[str]) -> list[str]:
        """Leaves out each word in turn, then all but names: capitalised words, or whole titles."""
        kept: list[str] = []
        others: list[str] = []
        for phrase in phrases:
            titles = (phrase.title(), phrase.capitalize()) if " " in phrase else ()
            is_title = any(map(self._archive.has_entry_by_title, titles))
            for word in phrase.split():
                (kept if is_title or word != word.lower() else others).append(word)
        fewer = ([*kept, *others[:n], *others[n + 1 :]] for n in range(len(others)))
        # The query with the fewest hits has kept the words that tell most.
        hits = sorted(map(self._found, islice(fewer, MOST_RETRIES)), key=len)
        paths = list(dict.fromkeys(chain.from_iterable(hits)))
        return paths or (self._found(kept) if kept and others[1:] else [])

    def _suggested(self, name: str, end: str = "") -> dict[str, str]:
        """The titles that are like the name, with their paths."""
        from libzim.suggestion import SuggestionSearcher

        searcher = SuggestionSearcher(self._archive)

        def suggest(typed: str, most: int = MOST_SUGGESTED) -> list[str]:
            return list(searcher.suggest(typed).getResults(0, most))

        starts = [name.lower() + end]
        if not self._archive.has_title_index:
            # libzim then only lists titles that start exactly so: try each letter in both cases.
            starts = [""]
            for letter in name:
                cases = dict.fromkeys((letter.upper(), letter.lower()))
                longer = (start + case for start in starts for case in cases)
                starts = [start for start in longer if suggest(start, 1)]
            starts += [f"{start} (" for start in starts]
        paths = chain.from_iterable(map(suggest, starts))
        return {self._archive.get_entry_by_path(path).title: path for path in paths}

    def _qualified(self, key: str, paths: dict[str, str]) -> Article | None:
        """The one title that is the name and a bracket, or else a choice among them."""
        split = filter(None, map(QUALIFIED.fullmatch, paths))
        found = [title for title in split if names.key(title[1]) == key and title[0].isprintable()]
        if len(found) < 2:
            return self._open(paths[found[0][0]]) if found else None
        meanings = tuple(Meaning(title[0], prose.plain(title[2])) for title in found)
        return Article(prose.plain(found[0][1]), (), meanings=meanings[:MOST_MEANINGS])

    def _read(self, path: str) -> Article | None:
        """Follows redirects. The ZIM format has none to a section, so those are small web pages."""
        entry, anchor, section_title = self._archive.get_entry_by_path(path), "", ""
        for _ in range(MOST_REDIRECTS):
            if entry.is_redirect:
                entry = entry.get_redirect_entry()
                continue
            item = entry.get_item()
            kind = item.mimetype.partition(";")[0]
            if kind not in _READABLE or item.size > MAX_ARTICLE_BYTES:
                return None
            text = bytes(item.content[:MAX_CHARACTERS]).decode(errors="ignore")
            if kind != "text/html":
                return from_markdown(item.title, text)
            if not (url := _refreshes_to(text)):
                article = from_section(section_title, text, anchor) if anchor else None
                article = article or from_html(item.title, text, linked=partial(self._title, entry))
                return article if article.sentences or article.facts or article.meanings else None
            if not anchor:
                anchor, section_title = url.partition("#")[2], item.title
            if not (entry := self._linked(entry, url)):
                return None
        return None

    def _linked(self, page: Any, url: str) -> Any:
        """The entry that a page's link leads to. mwoffliner encodes links, but not redirects."""
        relative = url.partition("#")[0]
        for spelling in (unquote(relative), relative) if relative else ():
            path = posixpath.normpath(posixpath.join("/", posixpath.dirname(page.path), spelling))
            if self._archive.has_entry_by_path(path[1:]):
                return self._archive.get_entry_by_path(path[1:])
        return None

    def _title(self, page: Any, url: str) -> str | None:
        entry = self._linked(page, url)
        title = entry.title if entry and entry.path != page.path else ""
        return title if title and title.isprintable() else None

    @contextlib.contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (RuntimeError, KeyError, ValueError) as error:
            raise AssistantError(
                f"{self._path} is damaged, half copied or no ZIM file; copy it again"
            ) from error


def _refreshes_to(page: str) -> str | None:
    """The URL that a redirecting page gives. mwoffliner leaves the quotes in it unescaped."""
    tag = len(page) < MAX_REDIRECT_CHARACTERS and _REFRESH.search(page)
    url = tag and _URL.search(tag[0])
    return html.unescape(url[1] or url[2]) if url else None
