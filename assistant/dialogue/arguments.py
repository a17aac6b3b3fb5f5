"""A tool that describes itself: its templates, and its arguments from the language model."""

import json
import re
from collections.abc import Mapping
from fractions import Fraction
from itertools import pairwise
from types import SimpleNamespace
from typing import Any

from assistant.dialogue.moods import Guard
from assistant.errors import ConfigError
from assistant.languages import Language
from assistant.languages.text import normalize
from assistant.ports import CancelToken, LanguageModel, Message
from assistant.text.tokens import Text
from assistant.tools.definition import Tool
from assistant.tools.kit import Kit
from assistant.understanding.grammar import Reader, Templates
from assistant.understanding.phrasebook import Phrasebook, Request
from assistant.understanding.slots import code, table

_SLOT = re.compile(r"{(\w+)}")
_FILL_LIMIT_S = 15
_SHORTEST_KEYWORD = 3
_STEM = 5


class CustomPhrases:
    """Teaches the book a tool that has a description and examples in place of a language's file."""

    def __init__(self, tool: Tool, book: Phrasebook, language: Language) -> None:
        slots, self._clues = {}, []
        for name in tool.arguments:
            kind, key = f"own_{len(book.readers)}", f"{tool.name}.{name}"
            book.readers[kind], slots[name] = _reader(tool.slot(name).shape), f"{{{kind}:{name}}}"
            book.answers[key] = Templates(f"[<answer_lead_in>] {slots[name]}")
            if not tool.slot(name).sought:
                book.clues[key] = Templates(slots[name])
                self._clues.append(book.clues[key])
        sentences = [normalize(example, language) for example in tool.examples]
        lines = [_SLOT.sub(lambda found: slots[found[1]], _wordy(s)) for s in sentences]
        try:
            book.requests = book.compile({tool.name: "\n".join(lines)}) | book.requests
        except ConfigError as error:
            raise ConfigError(f"{tool.origin}: {error}") from error
        again = "\n".join(f"<what_about> {clue.lines[0]}" for clue in self._clues)
        book.follow_ups[tool.name] = {tool.name: Templates(again)}
        self.examples = [normalize(tool.description, language), tool.name.replace("_", " ")]
        if not language.data("words")["tool_names_are_words"]:
            self.examples[1] = self.examples[0]
        self.examples += [_SLOT.sub("", sentence) for sentence in sentences]
        self.guard = Guard(tool, book, language)
        self.changes = self.guard.changes
        stems = [_stems(book.read(example)) for example in self.examples]
        self._keywords, self._words = stems[0] | stems[1], set().union(*stems)
        shapes = [slot.shape for slot in tool.slots.values()]
        choices = [str(choice) for shape in shapes for choice in shape.get("enum", ())]
        described = book.read(" ".join([*self.examples, *choices]))
        has_flag = any(shape.get("type") == "boolean" for shape in shapes)
        self._undoes = has_flag or described.holds_outside("undoing", [])

    def may_serve(self, request: Request, question: bool) -> bool:
        """ "Close the garage" and "open the window" are both near "open the garage"."""
        if not (question or self._undoes) and request.holds_outside("undoing", []):
            return False
        if self.guard.judge(request, sure=False) == "leave":
            return False
        shared = self._words & _stems(request) or self.spot(request)
        return bool(shared or not self._words or not self.changes)

    def keywords_in(self, request: Request) -> int:
        """How many telling words of its name and description the request has, in any form."""
        return len(self._keywords & _stems(request))

    def spot(self, request: Request) -> bool:
        return any(map(request.spot, self._clues))


def fill(
    tool: Tool, request: Request, model: LanguageModel, kit: Kit, cancel: CancelToken | None
) -> dict[str, Any]:
    """Ask the language model, and keep only values that the user really said."""
    properties = {name: tool.slot(name).shape for name in tool.arguments}
    schema = {**(tool.schema or {}), "type": "object", "required": list(properties)}
    # A pattern would force a value of that shape out of a request that has none.
    schema["properties"] = {
        name: {key: value for key, value in found.items() if key not in ("pattern", "default")}
        for name, found in properties.items()
    }
    fields = "; ".join(
        f"{n} ({p.get('description', p.get('type'))})" for n, p in properties.items()
    )
    task = kit.words.say("dialogue.fill", description=tool.description, fields=fields)
    messages = [Message("system", task), Message("user", request.text.original)]
    end = kit.clock.uptime() + _FILL_LIMIT_S
    limit = SimpleNamespace(
        is_set=lambda: kit.clock.uptime() >= end or bool(cancel and cancel.is_set())
    )
    try:
        filled = json.loads(model.fill(messages, schema, limit))
    except ValueError:  # it was cut short
        return {}
    said = {name: value for name, value in filled.items() if _was_said(value, request, tool)}
    # The model adds capitals, which stay only where the schema needs them.
    spelled = {n: request.text.find(v) for n, v in said.items() if isinstance(v, str)}
    return {**tool.check(said), **tool.check(spelled)}


def _was_said(value: Any, request: Request, tool: Tool) -> bool:
    match value:
        case bool():
            return True
        case int() | float():
            return Fraction(str(value)) in request.numbers()
        case str():
            # With nothing to fill in, a small model copies the request or a word of the tool's.
            own_words = Text(f"{tool.description} {tool.name}").holds(value)
            whole = Text(value).letters == request.text.letters
            return request.text.holds(value) and not (own_words or whole)
        case list():
            return bool(value) and all(_was_said(item, request, tool) for item in value)
        case dict():
            return all(_was_said(item, request, tool) for item in value.values())
    return False


def _stems(request: Request) -> set[str]:
    """Of the words that tell what it is about, which an opening verb does not."""
    text = request.text
    return {
        word[:_STEM]
        for word, (start, end) in zip(text.tokens, pairwise(text.edges), strict=True)
        if len(word) >= _SHORTEST_KEYWORD
        and end not in request.read("common_word", start)
        and not (start in request.starts and end in request.read("deed", start))
    }


def _reader(schema: Mapping[str, Any]) -> Reader:
    if "enum" in schema:
        return table({str(value): value for value in schema["enum"]})
    if "pattern" in schema:
        return code(schema["pattern"])
    kinds = {"integer": "whole", "number": "signed", "boolean": "truth", "array": "items"}
    return lambda parse, start: parse.read(kinds.get(str(schema.get("type")), "text"), start)


def _wordy(example: str) -> str:
    """Without its punctuation, which a request is matched without."""
    return re.sub(r"[,.?!;:。、\"#]|(?<=\w)-(?=\w)", " ", example).strip()
