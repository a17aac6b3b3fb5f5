"""Exact arithmetic on a parsed formula. Nothing is ever executed: only what is listed here runs."""

import ast
import math
import operator
from collections.abc import Callable, Mapping
from decimal import Context, Decimal
from fractions import Fraction

MAX_DIGITS = 30
_MAX_EXACT_BITS = 20_000
_CLOSE = Context(prec=60)


class TooLargeError(ArithmeticError):
    """A number has more than MAX_DIGITS digits, or as many zeros after the point."""


def _decimal(value: Fraction) -> Decimal:
    return _CLOSE.divide(Decimal(value.numerator), Decimal(value.denominator))


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    if base and abs(exponent * Fraction(_decimal(abs(base)).log10(_CLOSE))) > MAX_DIGITS:
        raise TooLargeError
    bits = max(base.numerator.bit_length(), base.denominator.bit_length())
    if exponent.denominator == 1 and bits * abs(exponent) <= _MAX_EXACT_BITS:
        return base**exponent.numerator
    if base < 0 and exponent.denominator % 2:
        return _power(-base, exponent) * (-1 if exponent.numerator % 2 else 1)
    close = _CLOSE.power(_decimal(base), _decimal(exponent))
    return Fraction(Context(prec=45).plus(close))  # so that the cube root of 27 is 3


def _factorial(value: Fraction) -> Fraction:
    if value > MAX_DIGITS:
        raise TooLargeError
    if value < 0 or value.denominator != 1:
        raise ArithmeticError
    return Fraction(math.factorial(value.numerator))


CURRENCIES = ("dollars", "cents", "euros", "sterling", "pounds", "yuan")
"""Each marks an amount, in whole units, and leaves its value as it is."""
OPERATIONS: dict[str, Callable[..., Fraction]] = {
    "Add": operator.add,
    "Sub": operator.sub,
    "Mult": operator.mul,
    "Div": operator.truediv,
    "Mod": operator.mod,
    "Pow": _power,
    "USub": operator.neg,
    "sqrt": lambda a: _power(a, Fraction(1, 2)),
    "cbrt": lambda a: _power(a, Fraction(1, 3)),
    "log": lambda a: Fraction(_decimal(a).log10(_CLOSE)),
    "factorial": _factorial,
    "percent": lambda a, b: a * b / 100,
    "percent_off": lambda a, b: b - a * b / 100,
    "percent_on": lambda a, b: b + a * b / 100,
    "share": lambda a, b: a / b * 100,
    **dict.fromkeys(CURRENCIES, operator.pos),
}


def parts(node: ast.expr) -> tuple[str, list[ast.expr]]:
    """The name of a node's operation, and its operands."""
    match node:
        case ast.BinOp(left, op, right):
            return type(op).__name__, [left, right]
        case ast.UnaryOp(op, operand):
            return type(op).__name__, [operand]
        case ast.Call(ast.Name(name), operands):
            return name, operands
    raise ValueError(f"{ast.unparse(node)} is not arithmetic")


def evaluate(node: ast.expr, names: Mapping[str, Fraction]) -> Fraction:
    """Raises ArithmeticError where there is no answer."""
    match node:
        case ast.Constant(int() | float() as number):
            value = Fraction(str(number))
        case ast.Name(name):
            value = names[name]
        case _:
            operation, operands = parts(node)
            value = OPERATIONS[operation](*(evaluate(operand, names) for operand in operands))
    if value and not Fraction(1, 10**MAX_DIGITS) <= abs(value) < 10**MAX_DIGITS:
        raise TooLargeError
    return value


def formula_text(value: Fraction) -> str:
    """The number as a part of a formula that `evaluate` reads back exactly."""
    if value.denominator == 1:
        return str(value)
    if abs(value) < 10**MAX_DIGITS and Fraction(str(float(value))) == value:
        return str(float(value))
    return f"({value.numerator} / {value.denominator})"
