"""The labelled values of a MediaWiki infobox, fit to be read aloud."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from assistant.knowledge.library.prose import BREAK, MAX_SENTENCE, spoken

if TYPE_CHECKING:
    from selectolax.lexbor import LexborNode

_UNREAD = (
    ".infobox-image, .infobox-caption, .infobox-below, .infobox-subheader, .url, .locmap,"
    ' [style*="display:none"], [style*="display: none"]'
)
_BULLETS = "•·-–— "
_VAGUE = re.compile(
    r"(?i)(details|information|data|statistics|资料|資料|信息|資訊|概况|概況|概要)$"
)
"""A header such as "Personal details" adds nothing to the labels under it."""
_RANK = re.compile(r" ?[(（](?:\d+(?:st|nd|rd|th)|第\d+[名位])[)）]")


def facts(box: LexborNode) -> Iterator[tuple[str, str]]:
    """A row's label follows that of its group: "Population, total"."""
    for node in reversed(box.css(_UNREAD)):
        if node.mem_id != box.mem_id:
            node.decompose(recursive=False)
    for node in box.css("abbr[title]"):
        if node.text().endswith("."):  # "m." for "married"
            node.replace_with(node.attrs["title"] or "")
    for node in box.css("li, p, div, dd, dt, td, th"):
        node.insert_before(BREAK)
        node.insert_after(BREAK)
    header = parent = ""
    after_header = False
    for number, (row, cells) in enumerate(_rows(box)):
        label, value = "", _text(cells[-1])
        if is_header := len(cells) == 1 and cells[0].tag == "th":
            # The first row is the subject's name.
            header = parent = value if number and not _VAGUE.search(value) else ""
        elif len(cells) == 1:
            label = header if after_header and not row.css_first("img") else ""
        elif len(cells) == 2:
            label = _text(cells[0], " ").rstrip(":： ")
            if cells[0].text().lstrip().startswith(tuple(_BULLETS)):
                label, header = _within(parent, label.lstrip(_BULLETS)), ""
            else:
                header = "" if "mergedtoprow" in (row.attrs.get("class") or "") else header
                label, parent = _within(header, label), label
        after_header = is_header
        if label and value:
            yield label, value


def _rows(table: LexborNode) -> Iterator[tuple[LexborNode, list[LexborNode]]]:
    """Those of a table that fills a row are among them. One beside a label is its value."""
    inside_value: set[int] = set()
    for row in table.css("tr"):
        cells = [cell for cell in row.iter() if cell.tag in ("th", "td")]
        inner = {node.mem_id for node in row.css("tr")} - {row.mem_id}
        if len(cells) > 1:
            inside_value |= inner
        if cells and row.mem_id not in inside_value and (len(cells) > 1 or not inner):
            yield row, cells


def _text(cell: LexborNode, between: str = ", ") -> str:
    """Its lines as one, as many of them as fit in a sentence."""
    text = ""
    for line in cell.text().split(BREAK):
        line = _RANK.sub("", spoken(line)).strip("•· ")
        if len(text) + len(line) > MAX_SENTENCE:
            break
        if line:
            runs_on = text.endswith(tuple(",;:，、：(–")) or re.match(r"[(（–]|(and|or|of) ", line)
            text += (" " if runs_on else between) + line if text else line
    return re.sub(r" [•·] ", ", ", text)


def _within(group: str, label: str) -> str:
    if not (group and label):
        return label
    return f"{group}, {label.lower() if label[1:].islower() else label}"
