"""What the last request lends to the next: the "it" of "take it off", the "that" of a sum."""

import ast
from collections.abc import Mapping
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from typing import Any

from assistant.dialogue.router import Choice
from assistant.tools.arithmetic import evaluate, formula_text
from assistant.tools.definition import Tool

_ALWAYS_LENT = {"list": ["name"], "switch": ["name"]}
"""What any request of the same family takes, if it names none."""
_LENT_TO_FOLLOW_UPS = {
    "list.remove": ["items"],
    "decline": ["topic"],
    "chance.coin": ["count"],
    "chance.dice": ["count", "sides"],
    "chance.number": ["low", "high"],
}
_LAST_RESULT = "that"
"""Its name in the formula of a follow-up."""


@dataclass(frozen=True)
class Topic:
    tool: Tool
    arguments: Mapping[str, Any]

    def lend(self, choice: Choice) -> Choice:
        """The choice, with the arguments that its words left to the topic."""
        tool, last = choice.tool, self.arguments
        if tool is None or tool.family != self.tool.family:
            return choice
        names = _ALWAYS_LENT.get(tool.family, [])
        if choice.follows:
            names = [*names, *(last if tool.schema else _LENT_TO_FOLLOW_UPS.get(tool.name, []))]
        arguments = {n: last[n] for n in names if n in last and n in tool.arguments}
        arguments |= choice.arguments
        if choice.follows and tool.name == "list.swap" and "items" in last:
            arguments["old"] = [misheard(last["items"], arguments["items"])]
        if choice.follows and tool.name == "calculate":
            try:
                result = evaluate(ast.parse(last["expression"], mode="eval").body, {})
            except ArithmeticError:
                return Choice(tool)
            formula = arguments["expression"].replace(_LAST_RESULT, f"({formula_text(result)})")
            arguments["expression"] = formula
        return replace(choice, arguments=arguments)


def misheard(items: list[str], meant: list[str]) -> str:
    """Which item "I meant ..." corrects: the most alike, or else the last."""
    return max(reversed(items), key=lambda item: SequenceMatcher(None, item, meant[0]).ratio())
