"""Reads a series of items: where each ends, and which of them the speaker took back."""

import re
from collections.abc import Mapping
from typing import Any

from assistant.text.tokens import any_of, squeeze
from assistant.understanding.grammar import Parse, Reader, Readings


class _Splitter:
    def __init__(self, words: Mapping[str, Any]) -> None:
        def listed(*keys: str) -> str:
            return any_of(phrase for key in keys for phrase in words.get(key, ()))

        known, joiner = listed("items_alone", "items_known"), listed("item_joiners")
        whole = any_of(words["single_items"], between=r"[\s-]*")  # "milk, chocolate" is two
        self._marks = re.compile(
            rf"(?P<join>(?<!\d),|,(?!\d)|(?:{joiner})(?=\s*(?:{known})))"
            rf"|(?P<whole>{whole})"
            rf"|(?P<oops>{listed('item_corrections')})|(?P<without>{listed('item_exclusions')})"
            rf"|(?P<word>{joiner})|(?P<run>{listed('items_alone')})(?=\s*(?:{known}))"
        )
        self._lead_in = re.compile(rf"^(?:{listed('item_lead_ins')}\s*)+(?=.)")

    def __call__(self, said: str) -> list[str]:
        """A word that would join or correct is part of the item if it opens it: "no more nails"."""
        said, at, wanted, corrected = said.lower(), 0, True, False
        items: list[str] = []
        for mark in [*self._marks.finditer(said), None]:
            kind = mark.lastgroup if mark else "join"
            end = len(said) if mark is None else mark.end() if kind == "run" else mark.start()
            item = self._lead_in.sub("", said[at:end].strip(" ."))
            is_item, unspaced = bool(squeeze(item)), mark and said[mark.end() :][:1].isalpha()
            if kind == "whole" or (
                kind != "join" and not is_item and (not at or (kind == "word" and unspaced))
            ):
                continue
            items += [item] if is_item and wanted else []
            corrected = corrected and not is_item  # "no, sorry, I mean" takes back one item
            if kind == "oops" and not corrected:
                items, corrected = items[:-1], True
            at, wanted = mark.end() if mark else end, wanted and kind != "without"
        return items


def items_reader(words: Mapping[str, Any]) -> Reader:
    split = _Splitter(words)

    def read(parse: Parse, start: int) -> Readings:
        found, vague = {}, parse.read("not_an_item", start)
        limit = _first_end(parse, "never_in_items", start)
        for end, reading in parse.read("text", start).items():
            if end < limit and end not in vague and (items := split(reading.value)):
                found[end] = reading._replace(value=items)
        return found

    return read


def plain_items(parse: Parse, start: int) -> Readings:
    """Items where no verb says that they are: "and eggs", but not "and what is a quark"."""
    inside = (at for at in parse.text.edges if at >= start)
    limit = next((at for at in inside if parse.read("never_in_item", at)), len(parse.text.letters))
    return {end: reading for end, reading in parse.read("items", start).items() if end <= limit}


def _first_end(parse: Parse, kind: str, start: int) -> float:
    ends = (end for at in parse.text.edges if at >= start for end in parse.read(kind, at))
    return min(ends, default=float("inf"))
