"""Requests in two parts: a second request after "and", or a correction after "I meant"."""

from collections.abc import Iterator
from dataclasses import replace

from assistant.understanding.leftovers import swallowed
from assistant.understanding.phrasebook import Phrasebook, Request
from assistant.understanding.router import Choice, Router
from assistant.understanding.topic import Topic

_MOST_CUTS = 6


def divide(book: Phrasebook, router: Router, request: Request, whole: Choice) -> tuple[Choice, str]:
    """The first request, and the words of any second. `whole` is all of it read as one."""
    if whole.literal or whole.negated:
        return whole, ""
    fits = whole.exact and swallowed(book, whole) == (whole, None)
    for head, tail in _cuts(book, request):
        first = router.by_template(head)
        if first.tool is None or not first.exact or first.tool.lacks(first.arguments):
            continue
        second = router.route(tail, first.tool)
        corrects = _corrects(first, second)
        if not corrects and tail.read("amending", 0):
            continue
        joined, served = tail.read("joint", 0), whole.tool and not whole.tool.declines
        if second.tool is None and joined and served and not (fits or tail.read("correcting", 0)):
            return replace(first, open_end=True), tail.text.original  # it is said to be left
        if second.tool is None or not (
            joined or (second.exact and first.tool.changes and second.tool.changes)
        ):
            continue
        if corrects:
            meant = first.tool.amended(first.arguments, second.arguments)
            return replace(first, arguments=meant, open_end=True), ""
        if (second.tool, second.arguments) == (first.tool, first.arguments):
            return first, ""
        # "... and call it pasta" and "... to buy milk and add sugar" are one request.
        stands_alone = second.exact and not second.follows and not second.tool.declines
        if not fits or (stands_alone and not first.open_end):
            lent = Topic(first.tool, first.arguments).lend(second)
            return replace(first, open_end=not lent.literal), tail.text.original
    return whole, ""


def _corrects(first: Choice, second: Choice) -> bool:
    """Not if it says which other thing to change, as "and change the figs to dates" does."""
    if not (second.tool and second.follows and second.tool.corrects):
        return False
    said = {name for name, value in second.arguments.items() if value is not True}
    return said <= first.arguments.keys() & set(second.tool.required)


def _cuts(book: Phrasebook, request: Request) -> Iterator[tuple[Request, Request]]:
    text = request.text
    seams = {end for at in text.edges for end in request.read("seam", at)}
    inside = (at for at in text.edges if max(request.starts) < at < len(text.letters))
    for at in [at for at in inside if at in seams or request.read("joint", at)][:_MOST_CUTS]:
        yield book.read(text.said(0, at)), book.read(text.said(at, len(text.letters)))
