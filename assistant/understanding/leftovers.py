"""Every word counts: finds a time, a number or a correction that a request's arguments miss."""

from collections.abc import Iterator
from dataclasses import replace

from assistant.tools.definition import Tool
from assistant.understanding.choice import Choice
from assistant.understanding.grammar import Reader
from assistant.understanding.phrasebook import Phrasebook, Request
from assistant.understanding.plan import Leftover
from assistant.understanding.roles import Span


def unused(book: Phrasebook, request: Request, tool: Tool, used: list[range]) -> Leftover | None:
    """The first words that count and lie outside those places, if the tool cannot do without."""
    if not (tool.changes or tool.precise) or tool.description:
        return None
    readers = request.readers
    courtesies = [range(max(request.starts)), range(min(request.ends), len(request.text.letters))]
    used = [*used, *courtesies, *_places(request, readers["uncounted"])]
    used += _places(request, book.implied[tool.name]) if tool.name in book.implied else []
    if words := _first(request, readers["amending"], used):
        return Leftover("amending", words)
    words = _first(request, readers["counted"], used)
    return Leftover("unused", words) if words else None


def cut_in_two(request: Request, spans: list[Span]) -> Leftover | None:
    """Words that count, and that lie partly in a span of free text and partly outside."""
    counted = request.readers["counted"]
    inner = [span.start for span in spans if not counted(request, span.start)]
    for place in _places(request, counted) if inner else ():
        outside = not any(span.start <= place.start < span.end for span in spans)
        if outside and any(start in place for start in inner):
            return Leftover("unused", request.text.said(place.start, place.stop))
    for place in _places(request, request.readers["stray_repeat"]):
        if any(span.start <= place.start < span.end < place.stop for span in spans):
            return Leftover("unused", request.text.said(place.start, place.stop))
    return None


def explained(request: Request, values: list[Span]) -> list[range]:
    """The "I meant" that comes before every value, and the "instead of" before an old one."""
    olds = {span.start for span in values if span.tag in ("old", "ref")}
    return [
        place
        for place in _places(request, request.readers["replacing"])
        if values
        and (place.stop <= values[0].start or olds & {*request.reachable("filler", place.stop)})
    ]


def checked(book: Phrasebook, choice: Choice, timed: bool) -> Choice:
    """Looks into the words that would be stored. A correction in them is applied or asked for.

    With `timed`, the request has its own time, so another may be part of those words.
    """
    assert choice.tool is not None
    arguments, leftover = dict(choice.arguments), None
    for name, value in choice.arguments.items():
        if not (strays := choice.tool.about(book.strays, name)):
            continue
        if isinstance(value, str):
            arguments[name] = value = _mended(book, book.read(value))
        for said in map(book.read, [value] if isinstance(value, str) else value):
            if not said.text.tokens or _first(said, book.readers["correction"], []):
                arguments.pop(name, None)
                continue
            words = _first(said, strays, [])
            if not (words or timed):
                words = _first(
                    said, book.readers["stray_time"], _places(said, book.readers["subject_time"])
                )
            leftover = leftover or (Leftover("stored", words) if words else None)
    return replace(choice, arguments=arguments, leftover=leftover)


def _mended(book: Phrasebook, said: Request) -> str:
    """ "Call the vet, I mean the dentist": the correction goes back to a word that it repeats."""
    text = said.text
    for place in _places(said, book.readers["correction"]):
        before, after = (
            text.tokens[: text.edges[place.start]],
            text.tokens[text.edges[place.stop] :],
        )
        if before and after and (after[0] in before or len(after) == 1):
            back = before[::-1].index(after[0]) + 1 if after[0] in before else 1
            kept = text.original[: text.spans[len(before) - back][0]]
            return kept + text.said(place.stop, len(text.letters))
    return text.original


def _places(request: Request, reader: Reader) -> list[range]:
    """Earliest first, and of those the longest."""
    edges = request.text.edges
    return [
        range(at, end)
        for at in edges
        for end in sorted(reader(request, at), reverse=True)
        if end in edges and end > at
    ]


def _untouched(request: Request, reader: Reader, used: list[range]) -> Iterator[range]:
    for place in _places(request, reader):
        if not any(place.start < other.stop and other.start < place.stop for other in used):
            yield place


def _first(request: Request, reader: Reader, used: list[range]) -> str:
    places = _untouched(request, reader, used)
    return next((request.text.said(place.start, place.stop) for place in places), "")
