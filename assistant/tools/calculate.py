"""Spoken sums. The reply repeats the sum, so that a misheard number is noticed."""

import ast

from assistant.languages.wording import Wording
from assistant.tools.arithmetic import MAX_DIGITS, TooLargeError, evaluate, formula_text, parts
from assistant.tools.definition import Arguments, RefusalError, Slot
from assistant.tools.family import Family, tells
from assistant.tools.kit import Kit

_BINDING = {"Add": 1, "Sub": 1, "Mult": 2, "Div": 2, "Mod": 2, "Pow": 3}
_LEFT_FIRST = ("Sub", "Div", "Mod")


def calculate(kit: Kit, expression: str) -> str:
    formula = ast.parse(expression, mode="eval").body
    try:
        result = evaluate(formula, {})
    except TooLargeError as error:
        raise RefusalError(kit.words.say("calculate.too_large", limit=MAX_DIGITS)) from error
    except ZeroDivisionError as error:
        raise RefusalError(kit.words.say("calculate.by_zero")) from error
    except ArithmeticError as error:
        raise RefusalError(kit.words.say("calculate.no_answer")) from error
    spoken = _spoken(formula, kit.words)
    return kit.words.say("calculate.result", sum=spoken, result=kit.words.number(result, 6))


def _spoken(node: ast.expr, words: Wording, inside: int = 0) -> str:
    if isinstance(node, ast.Constant):
        return words.number(evaluate(node, {}), MAX_DIGITS)
    operation, operands = parts(node)
    binding = _BINDING.get(operation, 4)
    said = [
        _spoken(operand, words, binding + (place if operation in _LEFT_FIRST else 0))
        for place, operand in enumerate(operands)
    ]
    text = words.say(f"operations.{operation}", a=said[0], b=said[-1])
    return words.say("operations.bracket", a=text) if binding < inside else text


def _with_last_result(last: Arguments, said: Arguments) -> Arguments:
    """A follow-up's formula calls it `that`."""
    try:
        result = formula_text(evaluate(ast.parse(last["expression"], mode="eval").body, {}))
    except ArithmeticError:
        return {}
    return {"expression": said["expression"].replace("that", f"({result})")}


FAMILY = Family(
    "calculate", [tells(calculate, follow=_with_last_result)], {"expression": Slot(whole=True)}
)
