"""Which currency a formula's result is in, and how to say an amount of it."""

import ast
from fractions import Fraction

from assistant.languages.wording import Wording
from assistant.text.arithmetic import CURRENCIES, parts
from assistant.tools.definition import RefusalError

_VAGUE = {"cents": ("dollars", "euros"), "pounds": ("sterling",)}
"""Cents are of either currency, and pounds may be a weight until a pence or a £ settles it."""


def named_in(formula: ast.expr) -> set[str]:
    named = {node.id for node in ast.walk(formula) if isinstance(node, ast.Name)} & set(CURRENCIES)
    return named - {vague for vague, exact in _VAGUE.items() if named & set(exact)}


def currency_of(formula: ast.expr, words: Wording) -> str | None:
    named = named_in(formula)
    if len(named) > 1:
        raise RefusalError(words.say("calculate.currencies"))
    return named.pop() if named else None


def is_money(node: ast.expr) -> bool:
    """Ten pounds over two is money; ten pounds over two pounds is not."""
    if isinstance(node, ast.Constant):
        return False
    operation, operands = parts(node)
    kinds = list(map(is_money, operands))
    if operation == "Div":
        return kinds == [True, False]
    return operation in CURRENCIES or (operation != "share" and any(kinds))


def amount(value: Fraction, currency: str, words: Wording) -> str:
    """To the nearest hundredth, and "about" if that changed it."""
    whole, hundredths = divmod(int(abs(value) * 100 + Fraction(1, 2)), 100)
    currency = "dollars" if currency == "cents" else currency
    form = "both" if whole and hundredths else "small" if hundredths else "whole"
    text = words.say(f"money.{currency}_{form}", count=whole or hundredths, hundredths=hundredths)
    text = words.say("format.negative", a=text) if value < 0 else text
    return text if (value * 100).denominator == 1 else words.say("format.about", a=text)
