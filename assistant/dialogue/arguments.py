"""Has the language model fill in a custom tool's arguments."""

import json
from fractions import Fraction
from types import SimpleNamespace
from typing import Any

from assistant.ports import CancelToken, LanguageModel, Message
from assistant.text.tokens import Text
from assistant.tools.definition import Tool
from assistant.tools.kit import Kit
from assistant.understanding.phrasebook import Request

_FILL_LIMIT_S = 15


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
