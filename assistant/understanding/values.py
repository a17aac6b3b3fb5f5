"""Reads a tool's arguments from the spans that the model marked.

The model says where a value is and what it is for, and the grammar says what it is. A language's
`spans` has the templates for each, under a tool or its family, and a tag.
"""

from dataclasses import dataclass, field
from typing import Any

from assistant.text.tagging import ASIDE, VALUES, WORDS, Prediction
from assistant.tools.definition import Tool
from assistant.understanding.grammar import Templates, merged
from assistant.understanding.phrasebook import Phrasebook, Request, plain
from assistant.understanding.roles import Span, unbroken, with_own_asides

_OTHERWISE = {
    "when": ("old", "length"),
    "old": ("when", "length"),
    "length": ("when", "old"),
    "text": ("ref",),
    "ref": ("text",),
    "who": ("ref", "text"),
}
"""What a span is taken for if the tool has no use for its own tag."""
_SURELY_A_VALUE = 0.7
"""With less probability, words that the grammar cannot read are taken for no value at all."""
_SURELY_A_NAME = 0.9
"""With more, a second name that no argument can take is not passed over."""


@dataclass
class Values:
    arguments: dict[str, Any] = field(default_factory=dict)
    used: list[Span] = field(default_factory=list)
    """With the tags that they were taken for."""
    unread: list[Span] = field(default_factory=list)
    """Parts of a value that the grammar cannot read or that disagree, and names to spare."""


def read_values(
    book: Phrasebook, request: Request, tool: Tool, spans: list[Span], predicted: Prediction
) -> Values:
    found = Values()
    for tag in WORDS:
        own = [span for span in spans if span.tag == tag]
        slots = _slots_for(book, request, tool, own[0]) if own else {}
        if any(isinstance(value, str) for value in slots.values()):
            verbatim = any(tool.slot(name).verbatim for name in slots)
            if verbatim and not any(tool.about(book.spans, value) for value in VALUES):
                spans = [s._replace(tag=tag) if s.tag in VALUES else s for s in spans]
            spans = with_own_asides(request, spans, tag) if verbatim else spans
            spans = unbroken(request.text, spans, predicted, tag, verbatim, "who" in tool.arguments)
            lost = (s for s in own if not any(o.start <= s.start < o.end for o in spans))
            found.unread += (span for span in lost if span.chance >= _SURELY_A_NAME)
    for span in spans:
        is_value, taken = span.tag in VALUES, any(span.end <= used.end for used in found.used)
        for tag in () if taken or span.tag == ASIDE else (span.tag, *_OTHERWISE.get(span.tag, ())):
            if templates := tool.about(book.spans, tag):
                reach = _reach(span, spans, found) if is_value else None
                if pieces := _pieces(request, templates, tool, span._replace(tag=tag), reach):
                    _add(book, found, pieces)
                    break
        if is_value and not taken and span.chance >= _SURELY_A_VALUE:
            found.unread += _gaps(request, span, found.used)
    return found


def _slots_for(book: Phrasebook, request: Request, tool: Tool, span: Span) -> dict[str, Any]:
    """What a span of words would give."""
    tables = (tool.about(book.spans, tag) for tag in (span.tag, *_OTHERWISE.get(span.tag, ())))
    pieces = (_pieces(request, templates, tool, span, None) for templates in tables if templates)
    return next((found[0][1] for found in pieces if found), {})


def with_clues(book: Phrasebook, request: Request, tool: Tool, found: Values) -> Values:
    """Adds the values that a tool's `clues` spot anywhere, for arguments that no span gave."""
    for name in tool.arguments:
        if not (clue := tool.about(book.clues, name)):
            continue
        said, slot = found.arguments.get(name), tool.slot(name)
        # "That morning" may point at a day in the reason that was given.
        points_back = said is not None and slot.refer(None, said) is None
        taken = [range(s.start, s.end) for s in found.used if not points_back or s.tag != ASIDE]
        if not (spot := request.spot(clue, taken) if said is None or points_back else None):
            continue
        if points_back:
            found.arguments[name] = slot.refer(spot.slots[name], said) or said
        elif slot.whole and request.holds_outside("qualifier", [spot]):
            continue  # half of a sum would be a wrong one
        found.arguments = {**_own(tool, spot.slots), **found.arguments}
        found.used.append(Span(name, spot.place.start, spot.place.stop))
    return found


def _reach(span: Span, spans: list[Span], found: Values) -> range:
    """A value may run on into the plain words around its span, and into more of its own kind."""
    others = [other for other in spans if other.tag != span.tag]
    start = max((o.end for o in others + found.used if o.end <= span.start), default=0)
    return range(start, min((o.start for o in others if o.start >= span.end), default=10**6))


def _pieces(
    request: Request, templates: Templates, tool: Tool, span: Span, reach: range | None
) -> list[tuple[Span, dict[str, Any]]]:
    """The readings, fewest and longest, that cover most of a span. Words are taken only whole."""
    if reach is None:
        whole = templates(request, span.start).get(span.end)
        return [(span, slots)] if whole and (slots := _own(tool, plain(whole.value))) else []
    best: dict[int, tuple[float, list[tuple[Span, dict[str, Any]]]]] = {0: (0, [])}
    for start in (at for at in request.text.edges if reach.start <= at < span.end):
        if start < span.start and request.read("filler", start):
            continue  # "one for Sunday" is no time of day
        score, chain = max((v for end, v in best.items() if end <= start), key=lambda v: v[0])
        for end, reading in templates(request, start).items():
            covered = min(end, span.end) - max(start, span.start)
            slots = _own(tool, plain(reading.value))
            if covered > 0 and end <= reach.stop and end in request.text.edges and slots:
                total = score + covered - 0.5 + (end - start) / 1000
                if total > best.get(end, (0,))[0]:
                    best[end] = total, [*chain, (Span(span.tag, start, end), slots)]
    return max(best.values(), key=lambda v: v[0])[1]


def _add(book: Phrasebook, found: Values, pieces: list[tuple[Span, dict[str, Any]]]) -> None:
    for span, slots in pieces:
        both = merged(found.arguments, slots) if span.tag in VALUES else found.arguments | slots
        for name, old in () if span.tag in VALUES else found.arguments.items():
            if both and name in slots and not isinstance(old, dict):  # more items, or more words
                both[name] = old + (book.space if isinstance(old, str) else []) + slots[name]
        if both is not None:
            found.arguments = both
            found.used.append(span)


def _gaps(request: Request, span: Span, used: list[Span]) -> list[Span]:
    """What is left of a value's span, unless that is only small words such as "about"."""
    gaps, at = [], span.start
    for start, end in [*((u.start, u.end) for u in used if u.end > at), (span.end, span.end)]:
        if at < start <= span.end and start not in request.reachable("filler", at):
            gaps.append(Span(span.tag, at, start))
        at = max(at, end)
    return gaps


def _own(tool: Tool, slots: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in slots.items() if name in tool.arguments}
