"""An article as sentences that can be read aloud, from HTML, Markdown or plain text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol
from unicodedata import category, normalize

from assistant.languages.speakable import printable, speakable

MAX_CHARACTERS = 1_000_000
"""Of an article's source. The rest is not read."""
MAX_SENTENCE = 600
_UNREAD = (
    "script, style, nav, footer, figure, math, pre, sup.reference, sup.mw-ref, .hatnote, .thumb,"
    " .infobox, .navbox, .sidebar, .references, .reflist, .mw-editsection, .noprint, .toc, .gallery"
)
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_BLOCKS = ", ".join((*_HEADINGS, "p", "li", "dd", "tr"))
_END = re.compile(
    r"""(?<=[.!?]) (?<!\b[A-Z]\.) (?<!\b(?:Mr|Ms|Dr|St|Mt|Jr|Sr|vs|No)\.) (?<!\bMrs\.) (?<!\bc\.)
    \s+ (?=["“]?[A-Z\d]) | (?<=[。！？])(?![”」）])""",
    re.VERBOSE,
)
_ASIDE = re.compile(r"\s*[(（]([^()（）]*)[)）]")
_SPELLS_A_SOUND = re.compile(r"[\u0250-\u02ff\u0370-\u1fff:：]|^\W*$")
_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n.*?\n---[ \t]*\n", re.DOTALL)
_SHORT_LINE = 45
"""A shorter one was ended on purpose, as in a list of ingredients; a longer one was wrapped."""


@dataclass(frozen=True)
class Sentence:
    text: str
    heading: str


@dataclass(frozen=True)
class Article:
    title: str
    sentences: tuple[Sentence, ...]


class Book(Protocol):
    """Its methods raise `AssistantError` if it is damaged."""

    name: str
    is_own: bool
    """Whether the owner wrote it."""

    def refresh(self) -> None: ...

    def describe(self) -> str: ...

    def titled(self, name: str, misheard: bool = False) -> Article | None: ...

    def search(self, words: Sequence[str]) -> Iterator[Article]:
        """A few that have all of the words, likeliest first."""


def from_html(title: str, html: str, tables: bool = False) -> Article:
    from selectolax.lexbor import LexborHTMLParser

    page = LexborHTMLParser(re.sub(r"<br ?/?>", "\u2028", html[:MAX_CHARACTERS]))
    while unread := page.css(_UNREAD if tables else f"{_UNREAD}, table"):
        for node in reversed(unread):
            node.decompose()
    blocks = []
    for node in reversed(page.css(_BLOCKS)):  # an inner one first, so that it is read only once
        blocks.append(
            (node.tag, node.text(separator=", ", strip=True) if node.tag == "tr" else node.text())
        )
        node.decompose()
    heading = ""
    sentences: list[Sentence] = []
    for tag, text in reversed(blocks):
        if tag in _HEADINGS:
            heading = _plain(text) if tag != "h1" or sentences else ""
        else:
            sentences += [Sentence(sentence, heading) for sentence in _sentences(text)]
    return Article(_plain(title), tuple(sentences))


def from_markdown(title: str, text: str) -> Article:
    """Plain text is read the same way."""
    from markdown_it import MarkdownIt

    markdown = MarkdownIt("commonmark", {"breaks": True}).enable("table").disable("code")
    return from_html(title, markdown.render(without_front_matter(text)), tables=True)


def without_front_matter(text: str) -> str:
    return _FRONT_MATTER.sub("", text)


def _sentences(block: str) -> Iterator[str]:
    lines = block.split("\u2028")
    text = "".join(line + ("\0" if len(line.strip()) < _SHORT_LINE else " ") for line in lines)
    for line in text.split("\0"):
        for sentence in _END.split(_plain(_ASIDE.sub(_aside, _ASIDE.sub(_aside, line)))):
            if sentence := re.sub(r"(, )+", ", ", sentence).strip(" ,"):
                while len(sentence) > MAX_SENTENCE:
                    cut = sentence.rfind(" ", 1, MAX_SENTENCE) + 1 or MAX_SENTENCE
                    yield sentence[:cut].strip()
                    sentence = sentence[cut:]
                yield sentence


def _aside(found: re.Match[str]) -> str:
    """Without the pronunciations and foreign spellings with which an encyclopedia begins."""
    parts = re.split("[;；]", found[1])
    kept = [part.strip() for part in parts if not _SPELLS_A_SOUND.search(part)]
    return found[0] if len(kept) == len(parts) else f" ({'; '.join(kept)})" if kept else ""


def _plain(text: str) -> str:
    text = " ".join(re.sub(r"\[\d+\]", "", text).split())
    if re.search(r"[^\w ,.;:()'\"!?%°–，。、-]|_", text):  # the full cleaning is slow
        text = "".join(normalize("NFKC", c) if category(c) == "So" else c for c in text)  # ℃, ㎡
        text = " ".join(printable(speakable(text)).split())
    return text
