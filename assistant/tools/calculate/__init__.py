"""Spoken sums. The reply repeats the sum, so that a misheard number is noticed."""

import ast
from fractions import Fraction

from assistant.languages.wording import Wording
from assistant.text.arithmetic import (
    CURRENCIES,
    MAX_DIGITS,
    TooLargeError,
    evaluate,
    formula_text,
    parts,
)
from assistant.tools.calculate import money
from assistant.tools.definition import Arguments, RefusalError, Slot
from assistant.tools.family import Family, lends, tells
from assistant.tools.kit import Kit

MOST_TABLE, MOST_ROWS = 1000, 20
_MOST_PARTS = 10**6
"""The largest denominator that it says."""
_BINDING = {"Add": 1, "Sub": 1, "Mult": 2, "Div": 2, "Mod": 2, "Pow": 3}
_LEFT_FIRST = ("Sub", "Div", "Mod")


def calculate(kit: Kit, expression: str, form: str = "", nearest: float = 0) -> str:
    """`form` is `fraction`, `decimal`, `both` or `percent`. A half rounds away from zero."""
    formula = ast.parse(expression, mode="eval").body
    currency = money.currency_of(formula, kit.words)
    result = _value(kit, formula)
    spoken = _spoken(formula, kit.words, currency)
    if step := Fraction(nearest).limit_denominator(10**12):
        result = step * int(abs(result) / step + Fraction(1, 2)) * (-1 if result < 0 else 1)
        spoken = kit.words.say("calculate.rounded", sum=spoken, step=kit.words.number(step, 12))
    if form == "percent":
        said = kit.words.say("calculate.percent", number=kit.words.number(result * 100))
    elif form == "fraction" and result.denominator > 1:
        said = _fraction(kit, result)
    elif form == "both" and 1 < result.denominator <= _MOST_PARTS:
        both = [_fraction(kit, result), kit.words.number(result, 6)]
        said = kit.words.series(both, "or")
    elif currency and money.is_money(formula):
        said = money.amount(result, currency, kit.words)
    else:
        said = kit.words.number(result, 12 if step else 6)
    key = "calculate.alone" if said == spoken else "calculate.result"
    return kit.words.say(key, sum=spoken, result=said)


def remainder(kit: Kit, expression: str) -> str:
    """A division as it is done at school."""
    formula = ast.parse(expression, mode="eval").body
    if not (isinstance(formula, ast.BinOp) and isinstance(formula.op, ast.Div | ast.Mod)):
        raise RefusalError(kit.words.say("calculate.no_division"))
    _value(kit, formula)
    a, b = _value(kit, formula.left), _value(kit, formula.right)
    if min(a, b) < 0:
        raise RefusalError(kit.words.say("calculate.no_division"))
    names = ("a", "b", "times", "left")
    numbers = map(kit.words.number, (a, b, Fraction(a // b), a % b))
    key = "calculate.remainder" if a % b else "calculate.no_remainder"
    return kit.words.say(key, **dict(zip(names, numbers, strict=True)))


def table(kit: Kit, number: int, up_to: int = 0) -> str:
    last = up_to or int(kit.words.entry("calculate.table_end"))
    if not (1 <= number <= MOST_TABLE and last <= MOST_ROWS):
        raise RefusalError(kit.words.say("calculate.no_table", limit=MOST_TABLE, rows=MOST_ROWS))
    products = kit.words.say("format.comma").join(str(number * n) for n in range(1, last + 1))
    return kit.words.say("calculate.table", number=number, products=products)


def _fraction(kit: Kit, value: Fraction) -> str:
    """In its lowest terms, and also as a mixed number if it is over 1."""
    if value.denominator > _MOST_PARTS:
        return kit.words.number(value, 6)
    whole, left = divmod(abs(value.numerator), value.denominator)

    def over(top: int) -> str:
        names = kit.words.entry("calculate.denominators").get(value.denominator)
        key = "calculate.named_fraction" if names else "calculate.fraction"
        return kit.words.say(key, top=top, bottom=names[top > 1] if names else value.denominator)

    said = over(abs(value.numerator))
    if value < 0:
        return kit.words.say("format.negative", a=said)
    return (
        kit.words.say("calculate.mixed", plain=said, whole=whole, part=over(left))
        if whole
        else said
    )


def _value(kit: Kit, formula: ast.expr) -> Fraction:
    try:
        return evaluate(formula, {})
    except TooLargeError as error:
        raise RefusalError(kit.words.say("calculate.too_large", limit=MAX_DIGITS)) from error
    except ZeroDivisionError as error:
        raise RefusalError(kit.words.say("calculate.by_zero")) from error
    except ArithmeticError as error:
        raise RefusalError(kit.words.say("calculate.no_answer")) from error


def _spoken(node: ast.expr, words: Wording, currency: str | None, inside: int = 0) -> str:
    if isinstance(node, ast.Constant):
        return words.number(evaluate(node, {}), MAX_DIGITS)
    operation, operands = parts(node)
    if currency and operation in CURRENCIES:
        return money.amount(evaluate(node, {}), currency, words)
    binding = _BINDING.get(operation, 4)
    said = [
        _spoken(operand, words, currency, binding + (place if operation in _LEFT_FIRST else 0))
        for place, operand in enumerate(operands)
    ]
    text = words.say(f"operations.{operation}", a=said[0], b=said[-1])
    return words.say("operations.bracket", a=text) if binding < inside else text


def _with_last_result(last: Arguments, said: Arguments) -> Arguments:
    """A follow-up's formula calls it `that`."""
    if "that" not in said.get("expression", ""):
        return said
    try:
        formula = ast.parse(last["expression"], mode="eval").body
        result = formula_text(evaluate(formula, {}))
    except (ArithmeticError, KeyError):
        return {}
    named = money.named_in(formula) if money.is_money(formula) else set()
    expression = said["expression"].replace("that", f"{min(named, default='')}({result})")
    return {**said, "expression": expression}


FAMILY = Family(
    "calculate",
    [
        tells(calculate, follow=_with_last_result),
        tells(remainder, follow=lends("expression")),
        tells(table),
    ],
    {"expression": Slot(whole=True)},
)
