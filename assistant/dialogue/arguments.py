"""The arguments of the owner's tools: from their examples, or else from the language model."""

import json
import re
from collections.abc import Mapping
from fractions import Fraction
from itertools import pairwise
from typing import Any

from assistant.dialogue.grammar import Parse, Reader, Readings, Templates
from assistant.dialogue.phrasebook import Phrasebook, Request
from assistant.dialogue.slots import code, table
from assistant.errors import ConfigError
from assistant.languages import Language
from assistant.languages.text import Text, normalize
from assistant.ports import CancelToken, LanguageModel, Message
from assistant.tools.definition import Tool

_SLOT = re.compile(r"{(\w+)}")
_SHORTEST_KEYWORD = 3
_STEM = 5


class CustomPhrases:
    """One tool's templates and examples. It adds a kind of slot to the book for each argument."""

    def __init__(self, tool: Tool, book: Phrasebook, language: Language) -> None:
        self._slots, self._clues = {}, []
        for name in tool.arguments:
            schema, kind = _argument_schema(tool, name), f"own_{len(book.readers)}"
            book.readers[kind] = _reader(schema)
            self._slots[name] = f"{{{kind}:{name}}}"
            if stands_out(tool, name):
                self._clues.append(Templates(self._slots[name]))
        sentences = [normalize(example, language) for example in tool.examples]
        lines = [_SLOT.sub(lambda found: self._slots[found[1]], _wordy(s)) for s in sentences]
        try:
            self.templates = Templates("\n".join(lines))
            self.templates.check(book.readers)
        except ConfigError as error:
            raise ConfigError(f"{tool.origin}: {error}") from error
        clues = [clue.lines[0] for clue in self._clues]
        self.follow_ups = Templates("\n".join(f"<what_about> {clue}" for clue in clues))
        self.examples = [normalize(tool.description, language), tool.name.replace("_", " ")]
        self.examples += [_SLOT.sub("", sentence) for sentence in sentences]
        asked = any(book.shows(book.read(sentence), "question") for sentence in sentences)
        deed = book.shows(book.read(self.examples[0]), "deed")
        self.changes = tool.changes or (deed and not asked)
        stems = [_stems(book.read(example)) for example in self.examples]
        self._keywords, self._words = stems[0] | stems[1], set().union(*stems)
        schemas = [_argument_schema(tool, name) for name in tool.arguments]
        described = book.read(" ".join([*self.examples, *_choices(schemas)]))
        has_flag = any(schema.get("type") == "boolean" for schema in schemas)
        self._undoes = has_flag or described.holds_outside("undoing", [])

    def may_serve(self, request: Request, question: bool) -> bool:
        """ "Close the garage" and "open the window" are both near "open the garage"."""
        if not (question or self._undoes) and request.holds_outside("undoing", []):
            return False
        shared = self._words & _stems(request) or self.spot(request)
        return bool(shared or not self._words or not self.changes)

    def keywords_in(self, request: Request) -> int:
        """How many telling words of its name and description the request has, in any form."""
        return len(self._keywords & _stems(request))

    def spot(self, request: Request) -> dict[str, Any]:
        spots = filter(None, map(request.spot, self._clues))
        return {name: value for spot in spots for name, value in spot.slots.items()}

    def answer(self, argument: str) -> Templates:
        return Templates(f"[<answer_lead_in>] {self._slots[argument]}")


def stands_out(tool: Tool, argument: str) -> bool:
    """Whether its value is known by its shape, so that the model could find no more than we do."""
    return bool({"pattern", "enum"} & _argument_schema(tool, argument).keys())


def valid(tool: Tool, arguments: Mapping[str, Any]) -> dict[str, Any]:
    """Those of a custom tool's arguments that its schema allows."""
    from jsonschema import Draft202012Validator
    from referencing import Registry

    # An empty registry, because the default one fetches any `$ref` that is an address.
    checker = Draft202012Validator(dict(tool.schema or {}), registry=Registry())
    known = {name: value for name, value in arguments.items() if name in tool.arguments}
    wrong = {error.path[0] for error in checker.iter_errors(known) if error.path}
    return {name: value for name, value in known.items() if name not in wrong}


def fill(
    tool: Tool, request: Request, model: LanguageModel, instruction: str, cancel: CancelToken
) -> dict[str, Any]:
    """Ask the language model, and keep only values that the user really said."""
    properties = {name: _argument_schema(tool, name) for name in tool.arguments}
    schema = {**(tool.schema or {}), "type": "object", "required": list(properties)}
    # A pattern would force a value of that shape out of a request that has none.
    schema["properties"] = {
        name: {key: value for key, value in found.items() if key not in ("pattern", "default")}
        for name, found in properties.items()
    }
    fields = "; ".join(
        f"{n} ({p.get('description', p.get('type'))})" for n, p in properties.items()
    )
    messages = [
        Message("system", instruction.format(description=tool.description, fields=fields)),
        Message("user", request.text.original),
    ]
    try:
        filled = json.loads(model.fill(messages, schema, cancel))
    except ValueError:
        return {}
    said = {name: value for name, value in filled.items() if _was_said(value, request, tool)}
    # The model adds capitals, which stay only where the schema needs them.
    spelled = {n: request.text.find(v) for n, v in said.items() if isinstance(v, str)}
    return valid(tool, said) | valid(tool, spelled)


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


def _argument_schema(tool: Tool, name: str) -> dict[str, Any]:
    """With `X | None` and a reference to an enum resolved."""
    whole = tool.schema or {}
    schema = whole["properties"][name]
    if not isinstance(schema, dict):
        return {}
    choices = [choice for choice in schema.get("anyOf", []) if choice.get("type") != "null"]
    if len(choices) == 1:
        schema = {key: value for key, value in schema.items() if key != "anyOf"} | choices[0]
    if shared := whole.get("$defs", {}).get(schema.get("$ref", "").rpartition("/")[2]):
        schema = {key: value for key, value in schema.items() if key != "$ref"} | shared
    return dict(schema)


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


def _choices(schemas: list[dict[str, Any]]) -> list[str]:
    return [str(choice) for schema in schemas for choice in schema.get("enum", ())]


def _reader(schema: Mapping[str, Any]) -> Reader:
    if "enum" in schema:
        return table({str(value): value for value in schema["enum"]})
    if "pattern" in schema:
        return code(schema["pattern"])
    kinds = {"integer": "whole", "number": "signed", "boolean": "truth", "array": "items"}

    def read(parse: Parse, start: int) -> Readings:
        return parse.read(kinds.get(str(schema.get("type")), "text"), start)

    return read


def _wordy(example: str) -> str:
    """Without its punctuation, which a request is matched without."""
    return re.sub(r"[,.?!;:。、\"#]|(?<=\w)-(?=\w)", " ", example).strip()
