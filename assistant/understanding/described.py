"""A tool that describes itself, in place of a language's file: its templates, and its times."""

import re
from collections.abc import Mapping
from typing import Any

from assistant.errors import ConfigError
from assistant.languages import Language
from assistant.languages.text import normalize
from assistant.text.tokens import Text
from assistant.tools.definition import Tool
from assistant.understanding.choice import Choice
from assistant.understanding.grammar import Reader, Templates
from assistant.understanding.phrasebook import Phrasebook, Request
from assistant.understanding.slots import code, table

ARGUMENT = re.compile(r"{(\w+)}")
# Arguments are named in code, so in English whatever the language.
_MOMENT = re.compile(r"\b(when|at|time|date|day|hour|delay|start|due|schedule|period)\b")
_LENGTH = re.compile(r"\b(second|minute|hour|day|duration|length|time)s?\b")
_PROSE = re.compile(r"\b(text|message|note|body|content|query|question|title|task|entry|words)\b")


def teach(tool: Tool, book: Phrasebook, language: Language) -> list[str]:
    """Makes templates of its examples, and returns those in the language's own spelling."""
    slots, again = {}, []
    for name in tool.arguments:
        kind, key = f"own_{len(book.readers)}", f"{tool.name}.{name}"
        book.readers[kind], slots[name] = _reader(tool.slot(name).shape), f"{{{kind}:{name}}}"
        book.answers[key] = Templates(f"[<answer_lead_in>] {slots[name]}")
        if not tool.slot(name).sought:
            book.clues[key] = Templates(slots[name])
            again.append(f"<what_about> {slots[name]}")
    sentences = [normalize(example, language) for example in tool.examples]
    lines = [ARGUMENT.sub(lambda found: slots[found[1]], _wordy(s)) for s in sentences]
    try:
        book.requests = book.compile({tool.name: "\n".join(lines)}) | book.requests
    except ConfigError as error:
        raise ConfigError(f"{tool.origin}: {error}") from error
    book.follow_ups[tool.name] = {tool.name: Templates("\n".join(again))}
    return sentences


def drops_time(book: Phrasebook, request: Request, choice: Choice, own: Text) -> bool:
    """Whether a time was said that no argument can take, or that would end up in a name.

    One among the tool's `own` words does not count.
    """
    assert choice.tool
    names = {
        name: re.sub(
            "[_-]", " ", f"{name} {choice.tool.slot(name).shape.get('format', '')}"
        ).lower()
        for name in choice.tool.arguments
    }
    takers = {"timing": _MOMENT, "lasting_for": _LENGTH}
    if choice.exact:
        plain = (
            book.read(value)
            for name, value in choice.arguments.items()
            if isinstance(value, str)
            and not any(kind.search(names[name]) for kind in (_MOMENT, _LENGTH, _PROSE))
        )
        found = [(said, _phrases(said, list(takers))) for said in plain]
        times = [t for said, times in found if said.text.original not in times for t in times]
    elif _PROSE.search(every := " ".join(names.values())):
        return False
    else:
        times = _phrases(
            request, [kind for kind, taker in takers.items() if not taker.search(every)]
        )
    return not all(map(own.holds, times))


def _phrases(said: Request, kinds: list[str]) -> list[str]:
    edges = said.text.edges
    return [
        said.text.said(at, end) for kind in kinds for at in edges for end in said.read(kind, at)
    ]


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
