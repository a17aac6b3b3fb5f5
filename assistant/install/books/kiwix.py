"""Reads Kiwix's OPDS catalogue. Whatever it says is checked before it is shown or used."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import urlencode, urljoin, urlsplit
from xml.etree import ElementTree

from babel.core import get_global

from assistant.errors import AssistantError, ConfigError
from assistant.languages.speakable import printable
from assistant.models import download

ADDRESS = "https://opds.library.kiwix.org"
PAGE = 50
NO_FLAVOUR = "none"
_MOST_BYTES = 2_000_000
_FILE = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.+-]{0,200}\.zim")
_DOWNLOAD = "{*}link[@rel='http://opds-spec.org/acquisition/open-access']"


@dataclass(frozen=True)
class Entry:
    """One edition of one flavour of a book."""

    name: str
    flavour: str
    title: str
    language: str
    date: str
    size: int
    """In bytes, but rounded: the server counts in units of 1,024."""
    articles: int
    file: str
    """A plain name, with no folder in it."""
    url: str


def split_date(file: str) -> tuple[str, str]:
    """`wikipedia_en_top_mini_2026-09.zim` gives `wikipedia_en_top_mini` and `2026-09`."""
    stem = file.removesuffix(".zim")
    dated = re.fullmatch(r"(.+)_(\d{4}-\d\d[a-z]*)", stem)
    return (dated[1], dated[2]) if dated else (stem, "")


class Catalogue:
    def __init__(self, address: str | None = None) -> None:
        address = address or os.environ.get("ASSISTANT_CATALOGUE") or ADDRESS
        if not _is_web(address):
            raise ConfigError(f"{address!r} is no catalogue; give an http or https address")
        root = re.sub(r"(/catalog(/v2(/entries|/root\.xml)?)?)?/*$", "", address)
        self._url, self.host = f"{root}/catalog/v2/entries", urlsplit(address).hostname

    def search(
        self, words: str, language: str, most_bytes: int | None, page: int
    ) -> tuple[list[Entry], int]:
        """One page of the books that match, and how many match in all."""
        codes = None if language == "all" else _codes(language)
        return self._entries(q=words, lang=codes, maxsize=most_bytes, start=(page - 1) * PAGE)

    def named(self, typed: str) -> list[Entry]:
        """The newest edition of each flavour that a name, name_flavour or file name can mean."""
        typed = typed.casefold().removesuffix(".zim")
        series, _ = split_date(typed)
        for name in filter(None, (series, series.rpartition("_")[0])):
            entries = sorted(self._entries(name=name)[0], key=lambda e: (e.date, e.file))
            if newest := {entry.flavour: entry for entry in entries if typed in _names(entry)}:
                return sorted(newest.values(), key=lambda entry: entry.size)
        return []

    def _entries(self, **filters: str | int | None) -> tuple[list[Entry], int]:
        query = urlencode({key: value for key, value in filters.items() if value} | {"count": PAGE})
        try:
            feed = _parse(download.read(f"{self._url}?{query}", _MOST_BYTES))
        except download.FetchError as error:
            raise AssistantError(
                f"cannot read the catalogue at {self.host} ({error}); check the network and the "
                "address, or copy a ZIM file here and run `assistant library add`"
            ) from error
        entries = [_entry(node, self._url) for node in feed.findall("{*}entry")[:PAGE]]
        return [entry for entry in entries if entry], _number(feed.findtext("{*}totalResults"))


def published_sha256(entry: Entry) -> str:
    """It comes from the host that the catalogue names, and so checks the mirror."""
    try:
        if found := re.match(
            rb"\s*([0-9a-fA-F]{64})\b", download.read(f"{entry.url}.sha256", 4096)
        ):
            return found[1].decode().lower()
        raise download.FetchError("it sent something else")
    except download.FetchError as error:
        raise AssistantError(
            f"cannot get the SHA-256 of {entry.url} ({error}); check the network, or try later"
        ) from error


class _NoDoctype(ElementTree.TreeBuilder):
    def doctype(self, *_: object) -> None:
        raise ValueError("a DOCTYPE could define entities that swell")


def _parse(data: bytes) -> ElementTree.Element:
    # Some versions of the server leave the & in a link unescaped.
    data = re.sub(rb"&(?!#?\w+;)", b"&amp;", data)
    with suppress(ElementTree.ParseError, ValueError, LookupError):
        feed = ElementTree.fromstring(data, ElementTree.XMLParser(target=_NoDoctype()))
        if feed.tag.rpartition("}")[2] == "feed":
            return feed
    raise download.FetchError("it sent no OPDS feed")


def _entry(node: ElementTree.Element, base: str) -> Entry | None:
    """None unless it has a size, and a web link to a plainly named ZIM file."""

    def text(tag: str) -> str:
        return " ".join(printable(node.findtext("{*}" + tag, "")[:200]).split())

    if (link := node.find(_DOWNLOAD)) is None:
        return None
    try:
        url = urljoin(base, link.get("href", "")).removesuffix(".meta4")
    except ValueError:
        return None
    file, size = url.rpartition("/")[2], _number(link.get("length"))
    if not (size and text("name") and _is_web(url) and _FILE.fullmatch(file)):
        return None
    return Entry(
        name=text("name"),
        flavour=text("flavour").lstrip("_") or NO_FLAVOUR,
        title=text("title"),
        language=text("language"),
        date=(text("issued") or text("updated"))[:10],
        size=size,
        articles=_number(text("articleCount")),
        file=file,
        url=url,
    )


def _names(entry: Entry) -> set[str]:
    names = entry.name, f"{entry.name}_{entry.flavour}", entry.file.removesuffix(".zim")
    return {name.casefold() for name in names}


def _number(text: str | None) -> int:
    return int(text) if text and re.fullmatch(r"[0-9]{1,15}", text) else 0


def _is_web(url: str) -> bool:
    with suppress(ValueError):
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and url.isprintable()
    return False


def _codes(language: str) -> str:
    """Kiwix knows a language by three letters. Of several such codes, it matches any."""
    code = re.split("[-_]", language.lower())[0]
    aliases = get_global("language_aliases")
    longer = [alias for alias, short in aliases.items() if short == code and len(alias) == 3]
    return ",".join(sorted(longer)) if len(code) == 2 and longer else code
