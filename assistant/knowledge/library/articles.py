"""An article as sentences that can be read aloud, from HTML, Markdown or plain text."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

from assistant.knowledge.library import prose
from assistant.knowledge.library.pages import HEADINGS, Block, Page

MAX_CHARACTERS = 1_000_000
"""Of an article's source. The rest is not read."""
MOST_MEANINGS = 30
QUALIFIED = re.compile(r"(.+?) ?[(（]([^()（）]+)[)）]")
"""A title such as "Mercury (planet)"."""
_DISAMBIGUATION = re.compile(r"\((disambiguation|消歧[义義])\)$")
_OFFERS_MEANINGS = re.compile(
    r"""(\b(refers?\ to|stands?\ for|(may|can)(\ also)?\ mean|is\ the\ name\ of)\b
    | 可[以能]?是?指 | 可[以能]是 | [下多][列种種個个](意思|含[义義]|解[释釋]))
    [^.。]{0,40}[:：]\s*$""",
    re.VERBOSE,
)
_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n.*?\n---[ \t]*\n", re.DOTALL)


@dataclass(frozen=True)
class Sentence:
    text: str
    heading: str
    paragraph: int = 0
    """Shared by the sentences of one paragraph, list item or row. It rises through the article."""


@dataclass(frozen=True)
class Meaning:
    title: str
    """`Book.titled` opens it."""
    description: str
    """The rest of its line on the page: "the planet nearest the Sun"."""


@dataclass(frozen=True)
class Article:
    title: str
    sentences: tuple[Sentence, ...]
    facts: tuple[tuple[str, str], ...] = ()
    """The labels and values of its infobox."""
    meanings: tuple[Meaning, ...] = ()
    """Of a disambiguation page, which has no sentences: those that the book holds, in order."""


class Book(Protocol):
    """Its methods raise `AssistantError` if it is damaged."""

    name: str
    is_own: bool
    """Whether the owner wrote it."""

    def refresh(self) -> None: ...

    def describe(self) -> str: ...

    def titled(self, name: str, misheard: bool = False) -> Article | None: ...

    def search(self, words: Sequence[str]) -> Iterator[Article]:
        """A few that have all of the words, or failing that most of them, likeliest first."""


def from_html(
    title: str,
    html: str,
    tables: bool = False,
    linked: Callable[[str], str | None] = lambda href: None,
) -> Article:
    """With `tables` it is the owner's own text, and all of it is read.

    `linked` gives the title of the article that a link leads to, if the book holds it.
    """
    page = Page(html[:MAX_CHARACTERS], whole=tables)
    if not tables and _is_disambiguation(title, page):
        return Article(prose.plain(title), (), meanings=_meanings(title, page.blocks, linked))
    return _article(title, page.blocks, encyclopedia=not tables)


def from_section(title: str, html: str, anchor: str) -> Article | None:
    """The section that a URL's fragment names, with its subsections, if the page has it."""
    article = _article(title, Page(html[:MAX_CHARACTERS], anchor=anchor).section())
    return article if article.sentences else None


def from_markdown(title: str, text: str) -> Article:
    """Plain text is read the same way."""
    from markdown_it import MarkdownIt

    markdown = MarkdownIt("commonmark", {"breaks": True}).enable("table").disable("code")
    return from_html(title, markdown.render(without_front_matter(text)), tables=True)


def without_front_matter(text: str) -> str:
    return _FRONT_MATTER.sub("", text)


def _article(title: str, blocks: list[Block], encyclopedia: bool = True) -> Article:
    heading, paragraph = "", 0
    sentences: list[Sentence] = []
    facts: list[tuple[str, str]] = []
    for block in blocks:
        if block.tag in HEADINGS:
            heading = prose.spoken(block.text) if block.tag != "h1" or sentences else ""
        elif block.facts:
            if not (heading and sentences):  # a later infobox is about something else
                facts += block.facts
        elif texts := list(prose.sentences(block.text, lead=encyclopedia and not heading)):
            sentences += [Sentence(text, heading, paragraph) for text in texts]
            paragraph += 1
    return Article(prose.plain(title), tuple(sentences), tuple(dict.fromkeys(facts)))


def _is_disambiguation(title: str, page: Page) -> bool:
    """mwoffliner deletes the notice that says so, so often only the wording is left to tell by."""
    paragraphs = [block.text for block in page.blocks if block.tag == "p"]
    is_a_list = sum(block.tag == "li" for block in page.blocks) >= len(paragraphs)
    offers = is_a_list and any(_OFFERS_MEANINGS.search(text) for text in paragraphs[:2])
    return offers or page.says_disambiguation or bool(_DISAMBIGUATION.search(title))


def _meanings(
    title: str, blocks: list[Block], linked: Callable[[str], str | None]
) -> tuple[Meaning, ...]:
    name = _DISAMBIGUATION.sub("", title).strip().casefold()
    found: dict[str, Meaning] = {}
    for block in blocks:
        if block.tag in HEADINGS or not (link := block.link()):
            continue
        before, _, rest = block.text.partition(link.text)
        # In "Tide, a song by The Gulls" the link is to the band, which is no meaning of "Tide".
        is_meaning = name in link.text.casefold() or re.fullmatch(r"(?i)\W*(an? |the )?\W*", before)
        if is_meaning and (target := linked(link.href)) and not _DISAMBIGUATION.search(target):
            found.setdefault(target, Meaning(target, _description(target, rest)))
        if len(found) == MOST_MEANINGS:
            break
    return tuple(found.values())


def _description(title: str, rest: str) -> str:
    """A line with nothing after its link is described by the brackets of its title."""
    first = next(prose.sentences(rest.lstrip('"”》」'), lead=True), "")
    text = re.sub(r"^([(（][^()（）]*[)）](?=.*\w))?[\s,，:：–—-]*((is|was|are) |是)?", "", first)
    qualified = QUALIFIED.fullmatch(title)
    return text.rstrip(".。:：;；") or (prose.plain(qualified[2]) if qualified else "")
