"""A web page as its headings, paragraphs and infoboxes, without menus or references."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import dropwhile, takewhile
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import unquote

from assistant.knowledge.library import infobox
from assistant.knowledge.library.prose import BREAK, FOREIGN, SOUND

if TYPE_CHECKING:
    from selectolax.lexbor import LexborNode

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6", "dt")
"""By rank. A glossary's term heads its definition."""
_BLOCKS = (*HEADINGS, "p", "li", "dd", "tr")
_UNREAD_TAGS = "script, style, noscript, nav, aside, footer, button, figure, math, pre, rt, rp"
_UNREAD_ROLES = re.compile(
    r"navigation|menu|menubar|banner|contentinfo|search|complementary|dialog"
)
_UNREAD_CLASSES = frozenset(
    """mw-ref references reflist mw-references-wrap refbegin hatnote dablink thumb gallery navbox
    sidebar toc mw-editsection noprint metadata shortdescription sortkey geo-inline geo-default
    geo-nondefault geo-multi-punct nav navbar menu breadcrumb breadcrumbs pagination footer
    pg-boilerplate pagenum""".split()  # noqa: SIM905
)
_SOUND_CLASSES = frozenset({"IPA", "IPA-label", "ext-phonos", "haudio"})
_SOUNDS = 'i[title$="respelling"]'
# Whole sections are hidden only until they are tapped, so only hidden spans go.
_HIDDEN = 'sup.reference, span[style*="display:none"], span[style*="display: none"]'
_SAYS_DISAMBIGUATION = re.compile(r'"(?:mw:PageProp/disambiguation|disambigbox|disambig)"')
_BACK_MATTER = re.compile(
    r"""(?ix) ((references?|(foot)?notes|citations|sources|bibliography)(\ and\ )?)+
    | see\ also | external\ links | further\ reading | works\ cited | related\ (pages|wikihows)
    | other\ websites | [参參]考(文[献獻]|[资資]料|[来來]源|[书書]目)?
    | [注註][释釋解脚腳] | [脚腳][注註]
    | 外部([链鏈]接|[连連][结結]) | [参參][见見看] | 延伸[阅閱][读讀] | 相[关關][条條]目"""
)
_RAISED = str.maketrans("0123456789-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻")


class Link(NamedTuple):
    text: str
    href: str


class Block(NamedTuple):
    tag: str
    text: str
    node: LexborNode
    facts: tuple[tuple[str, str], ...] = ()

    def link(self) -> Link | None:
        """Its first."""
        node = self.node.css_first("a[href]")
        return Link(node.text(), node.attrs["href"] or "") if node and node.text() else None


class Page:
    def __init__(self, html: str, whole: bool = False, anchor: str = "") -> None:
        """If `whole`, its tables, lists of links and closing notes are read too."""
        from selectolax.lexbor import LexborHTMLParser

        self.says_disambiguation = bool(_SAYS_DISAMBIGUATION.search(html))
        tree = LexborHTMLParser(html)
        self.blocks: list[Block] = []
        self._start: int | None = None
        if not (root := tree.css_first("main, [role=main]") or tree.body):
            return
        start = _anchored(root, anchor) if anchor else None
        _tidy(root)
        blocks = _blocks(root, whole, start)
        self.blocks = list(filter(_has_content, blocks))
        if start:
            rest = dropwhile(lambda block: block.node.mem_id != start.mem_id, blocks)
            self._start = len(self.blocks) - sum(map(_has_content, rest))
        elif not whole:
            self.blocks = list(_body(self.blocks))

    def section(self) -> list[Block]:
        """What the anchor leads to: what a heading heads, an item, or the rest of a section."""
        if self._start is None or self._start == len(self.blocks):
            return []
        first, *rest = self.blocks[self._start :]
        if first.tag in HEADINGS:
            ends = HEADINGS[: HEADINGS.index(first.tag) + 1]
            return list(_body(list(takewhile(lambda block: block.tag not in ends, rest))))
        ends = (*HEADINGS, "li") if first.tag == "li" else HEADINGS
        return [first, *takewhile(lambda block: block.tag not in ends, rest)]


def _anchored(root: LexborNode, anchor: str) -> LexborNode | None:
    """The block that holds the anchor, or else the anchor itself."""
    spellings = {text.replace(" ", "_") for text in (anchor, unquote(anchor))}
    named = (n for n in root.css("[id], a[name]") if (n.id or n.attrs.get("name")) in spellings)
    block = node = next(named, None)
    while block and block.tag not in _BLOCKS:
        block = block.parent
    if start := block or node:
        start.attrs["data-start"] = ""
    return start


def _tidy(root: LexborNode) -> None:
    """Leaves only what is to be read, in such a form that its bare text is right."""
    # One pass with sets is several times quicker than a selector for each class.
    for node in reversed(root.css("[class]")):
        classes = (node.attrs["class"] or "").split()
        if not _UNREAD_CLASSES.isdisjoint(classes) and node.mem_id != root.mem_id:
            node.decompose(recursive=False)
        elif not _SOUND_CLASSES.isdisjoint(classes):
            node.replace_with(SOUND)
    menus = [n for n in root.css("[role]") if _UNREAD_ROLES.fullmatch(n.attrs["role"] or "")]
    for node in (*menus, *root.css(f"{_UNREAD_TAGS}, {_HIDDEN}")):
        node.decompose(recursive=False)
    for node in _last_first(root, f"br, sup, {_SOUNDS}, p [lang]"):
        if node.tag == "br":
            node.replace_with(BREAK)
        elif node.tag == "sup":
            if re.fullmatch(r"[-−]?\d+", power := node.text()):  # or 10²⁴ would be read as 1024
                node.replace_with(power.translate(_RAISED))
        elif "lang" not in node.attrs:
            node.replace_with(SOUND)
        elif not (node.attrs["lang"] or "").startswith("zh"):  # which marks variants in Chinese
            node.insert_before(FOREIGN)


def _blocks(root: LexborNode, tables: bool, start: LexborNode | None) -> list[Block]:
    """In the page's order. An anchor that is no block is among them, as an empty one."""
    facts = {}
    inner = {table.mem_id for table in root.css("table table")}
    for table in [] if tables else root.css("table"):
        if table.mem_id in inner:
            continue
        if "infobox" in (table.attrs.get("class") or ""):
            facts[table.mem_id] = tuple(infobox.facts(table))
        for part in list(table.iter()):
            part.decompose(recursive=False)
    blocks = []
    selector = ", ".join((*_BLOCKS, "table", "[data-start]") if start else (*_BLOCKS, "table"))
    for node in _last_first(root, selector):
        tag, text = node.tag or "", ""
        if tag in _BLOCKS:
            text = node.text(separator=", ", strip=True) if tag == "tr" else node.text()
            node.decompose(recursive=False)  # so that a block around it does not read it again
        blocks.append(Block(tag, text, node, facts.get(node.mem_id, ())))
    return blocks[::-1]


def _last_first(root: LexborNode, selectors: str) -> list[LexborNode]:
    """So an inner node comes before its parent. One that fits two selectors comes only once."""
    return list({node.mem_id: node for node in root.css(selectors)}.values())[::-1]


def _has_content(block: Block) -> bool:
    return bool(block.facts or block.text.strip())


def _body(blocks: list[Block]) -> Iterator[Block]:
    """Without closing sections such as "References", or bare links above the first paragraph."""
    begun = False
    until: tuple[str, ...] = ()
    for block in blocks:
        if block.tag in HEADINGS and (not until or block.tag in until):
            skip = begun and _BACK_MATTER.fullmatch(block.text.strip())
            until = HEADINGS[: HEADINGS.index(block.tag) + 1] if skip else ()
        begun = begun or block.tag == "p"
        link = block.link() if block.tag == "li" and not begun else None
        if not until and not (link and link.text.strip() == block.text.strip()):
            yield block
