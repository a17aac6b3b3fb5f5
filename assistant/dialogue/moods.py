"""Tells an order from talk and from a remark, by the request's grammar alone."""

import re
from collections.abc import Mapping
from typing import Any, Literal

from assistant.languages import Language
from assistant.languages.text import normalize
from assistant.text.tokens import Text
from assistant.tools.definition import Tool
from assistant.understanding.phrasebook import Phrasebook, Request

Verdict = Literal["run", "ask", "leave"]

# Arguments are named in code, so in English whatever the language.
_MOMENT = re.compile(r"\b(when|at|time|date|day|hour|delay|start|due|schedule|period)\b")
_LENGTH = re.compile(r"\b(second|minute|hour|day|duration|length|time)s?\b")
_PROSE = re.compile(r"\b(text|message|note|body|content|query|question|title|task|entry|words)\b")


def is_order(book: Phrasebook, request: Request) -> bool:
    """It asks for a deed, which a language model could only pretend to do."""
    asks = book.shows(request, "order") and not book.shows(request, "talk")
    return asks and not is_report(book, request)


def is_report(book: Phrasebook, request: Request) -> bool:
    """It tells of somebody's own deed, and has no second clause that might ask for one."""
    asks = book.shows(request, "question") or book.shows(request, "inquiry")
    return book.shows(request, "intent") and not (asks or request.holds_outside("comma", []))


def is_remark(book: Phrasebook, request: Request) -> bool:
    """It tells of something, and neither asks nor orders."""
    shows = book.shows
    if any(shows(request, sign) for sign in ("question", "inquiry")):
        return False
    if shows(request, "intent"):
        return True
    return shows(request, "remark") and not (shows(request, "order") or shows(request, "wish"))


class Guard:
    """Whether words that are near a custom tool ask for it, and ask for it now."""

    def __init__(self, tool: Tool, book: Phrasebook, language: Language) -> None:
        self._book = book
        description = book.read(normalize(tool.description, language))
        examples = [book.read(re.sub(r"{\w+}", "x", normalize(e, language))) for e in tool.examples]
        asked = any(book.shows(example, "question") for example in examples)
        looks_up = any(
            re.match(rf"{verb}(?:e?s)?(?![a-z])", description.text.original, re.IGNORECASE)
            for verb in language.section("words").get("looking_up", ())
        )
        deed = book.shows(description, "deed") or (
            not looks_up and any(is_order(book, said) for said in (description, *examples))
        )
        self.changes = tool.changes or (deed and not asked)
        self._takes_remarks = any(is_remark(book, example) for example in examples)
        shapes = {name: tool.slot(name).shape for name in tool.arguments}
        choices = [str(choice) for shape in shapes.values() for choice in shape.get("enum", ())]
        said = [example.text.original for example in (description, *examples)]
        self._own = Text(" ".join([*said, tool.name, *choices]))
        self._names = {
            name: re.sub("[_-]", " ", f"{name} {shape.get('format', '')}").lower()
            for name, shape in shapes.items()
        }

    def admits(self, request: Request) -> bool:
        """Of a request that fits an example, perhaps only by a wildcard or a courtesy."""
        return self._takes_remarks or not is_remark(self._book, request)

    def judge(self, request: Request, sure: bool) -> Verdict:
        """Of one that is only near in meaning. `sure` is for one that is very near."""
        shows = self._book.shows
        if not self.changes:
            asks = request.text.original.endswith("?") or shows(request, "curious")
            return "run" if asks or not is_remark(self._book, request) else "leave"
        if is_remark(self._book, request):
            return "ask" if shows(request, "nudge") and not shows(request, "intent") else "leave"
        if not (shows(request, "order") or shows(request, "wish")):
            return "ask"
        # "Wash the cat" and "feed the fish" are both near "feed the cat".
        text = request.text
        own = {place for place, token in enumerate(text.tokens) if token in self._own.tokens}
        own_verb = any(text.edges[at] in own and text.edges[at] < max(own) for at in request.starts)
        return "run" if own_verb or (sure and shows(request, "vague")) else "ask"

    def drops_time(self, request: Request, arguments: Mapping[str, Any], exact: bool) -> bool:
        """Whether a time was said that no argument can take, or that would end up in a name."""
        if exact:
            texts = [
                self._book.read(value)
                for name, value in arguments.items()
                if isinstance(value, str)
                and not any(kind.search(self._names[name]) for kind in (_MOMENT, _LENGTH, _PROSE))
            ]
            return any(self._holds(text, "timing", "lasting_for", whole=False) for text in texts)
        names = " ".join(self._names.values())
        if _PROSE.search(names):
            return False
        kinds = {"timing": _MOMENT, "lasting_for": _LENGTH}
        return self._holds(request, *(k for k, taker in kinds.items() if not taker.search(names)))

    def _holds(self, said: Request, *kinds: str, whole: bool = True) -> bool:
        """A phrase of these kinds that the tool's own words lack, and unless `whole`, not alone."""
        text = said.text
        places = [(at, end) for kind in kinds for at in text.edges for end in said.read(kind, at)]
        if not whole and (0, len(text.letters)) in places:
            return False
        return any(not self._own.holds(text.said(at, end)) for at, end in places)
