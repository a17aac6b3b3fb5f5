"""Requests in two parts: a second request after "and", or a correction after "I meant"."""

from collections.abc import Iterator
from dataclasses import replace

from assistant.dialogue.phrasebook import Phrasebook, Request
from assistant.dialogue.router import Choice, Router
from assistant.dialogue.topic import Topic

_MOST_CUTS = 6


def divide(book: Phrasebook, router: Router, request: Request, whole: Choice) -> tuple[Choice, str]:
    """The first request, and the words of any second. `whole` is all of it read as one."""
    if whole.literal or whole.negated:
        return whole, ""
    for head, tail in _cuts(book, request):
        first = router.by_template(head)
        if first.tool is None or not first.exact or first.tool.lacks(first.arguments):
            continue
        second = router.route(tail, first.tool)
        if second.tool is None:
            continue
        if second.follows and second.tool.corrects:
            meant = first.tool.amended(first.arguments, second.arguments)
            return replace(first, arguments=meant, open_end=True), ""
        if (second.tool, second.arguments) == (first.tool, first.arguments):
            return first, ""
        # "... and call it pasta" and "... to buy milk and add sugar" are one request.
        stands_alone = second.exact and not second.follows and not second.tool.declines
        if not whole.exact or (stands_alone and not first.open_end):
            lent = Topic(first.tool, first.arguments).lend(second)
            return replace(first, open_end=not lent.literal), tail.text.original
    return whole, ""


def _cuts(book: Phrasebook, request: Request) -> Iterator[tuple[Request, Request]]:
    text = request.text
    joints = [at for at in text.edges if 0 < at < len(text.letters) and request.read("joint", at)]
    for at in joints[:_MOST_CUTS]:
        yield book.read(text.said(0, at)), book.read(text.said(at, len(text.letters)))
