"""Every word counts: finds a time, a number or a correction that a request's arguments miss."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from assistant.text.tokens import squeeze
from assistant.tools.definition import Arguments, Tool
from assistant.understanding.grammar import Reader
from assistant.understanding.phrasebook import Phrasebook, Request, plain
from assistant.understanding.plan import Leftover
from assistant.understanding.router import Choice

_VALUED = ("bare_moment", "duration", "number")


def passed_over(
    book: Phrasebook, request: Request, tool: Tool, arguments: Arguments, missing: list[str]
) -> Leftover | None:
    """In a request that no template fitted word for word. What is `missing` will be asked for."""
    values, text = list(_within(arguments)), request.text
    used = [range(max(request.starts)), *_places(request, book.readers["uncounted"])]
    for kind in _VALUED:
        for at in text.edges:
            found = request.read(kind, at).items()
            used += [range(at, end) for end, read in found if _is_among(plain(read.value), values)]
    clues = filter(None, (tool.about(book.clues, name) for name in arguments))
    spots = filter(None, map(request.spot, clues))
    used += [spot.place for spot in spots if _is_among(spot.slots, values)]
    answers = [tool.about(book.answers, name) for name in missing if tool.slot(name).whole]
    for said in (squeeze(value) for value in values if isinstance(value, str)):
        used += [
            range(at, at + len(said)) for at in text.edges if text.letters.startswith(said, at)
        ]
    for place in _places(request, book.readers["amending"]):
        if not any(other.start <= place.start and place.stop <= other.stop for other in used):
            return Leftover("amending", text.said(place.start, place.stop))
    for place in _untouched(request, book.readers["counted"], used):
        words = text.said(place.start, place.stop)
        if not any(book.read(words).match(answer) for answer in answers if answer):
            return Leftover("amending" if answers else "unused", words)
        used.append(place)
    return None


def swallowed(book: Phrasebook, choice: Choice) -> tuple[Choice, Leftover | None]:
    """In the words that a tool would store. A correction in them is applied, or else asked for."""
    assert choice.tool is not None
    arguments, leftover = dict(choice.arguments), None
    # After "remind me at two", a time belongs to the message: "that the game starts at three".
    timed = choice.exact and choice.open_end and dict in map(type, arguments.values())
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
    return replace(choice, arguments=arguments), leftover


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


def _within(value: Any) -> Iterator[Any]:
    yield value
    if isinstance(value, Mapping | list):
        for part in value.values() if isinstance(value, Mapping) else value:
            yield from _within(part)


def _is_among(value: Any, values: list[Any]) -> bool:
    if not isinstance(value, dict):
        return any(value == other and not isinstance(other, bool) for other in values)
    tables = (other for other in values if isinstance(other, Mapping))
    return any(all(other.get(key) == part for key, part in value.items()) for other in tables)
