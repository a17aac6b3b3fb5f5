"""Arithmetic and units."""

from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.dialogue.talk import Talk


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    return Talk(tmp_path_factory.mktemp("sums"))


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("what's two plus three times four", "14"),
        ("what is (2 + 3) * 4", "20"),
        ("what's 0.1 plus 0.2", "0.3"),
        ("ten minus three minus two", "5"),
        ("what's 7 - 12", "Minus 5"),
        ("what's 1,250 divided by 8", "156.25"),
        ("what's ten divided by three", "About 3.333333"),
        ("what's 15% of 80", "12"),
        ("what's 20 percent off 45 dollars", "36 dollars"),
        ("what's 80 plus 15 percent", "92"),
        ("what percent of 80 is 12", "15"),
        ("subtract 4 from 19", "15"),
        ("what's the square root of 144", "12"),
        ("what's the cube root of minus 27", "Minus 3"),
        ("two to the power of sixty four", "18446744073709551616"),
        ("what's one point five million times two", "3000000"),
        ("what's two hundred and five plus three", "208"),
        ("what's twelve divided by half of four", "6"),
        ("what's twelve divided by twice three", "2"),
        ("what's twelve divided by two thirds of nine", "2"),
        ("how many feet are in a mile", "5280 feet"),
        ("convert 5 miles to kilometers", "About 8.05 kilometers"),
        ("what's minus 40 celsius in fahrenheit", "Minus 40 degrees Fahrenheit"),
        ("what is 98.6 °F in °C", "37 degrees Celsius"),
        ("how many ounces in a cup", "8 fluid ounces"),
        ("how many teaspoons are in half a cup", "24 teaspoons"),
        ("what's 5 foot 10 in centimeters", "177.8 centimeters"),
    ],
)
def test_answers(ask, question, answer):
    assert ask(question).partition(". ")[0] == answer


def test_the_reply_repeats_the_sum_with_its_brackets(ask):
    ask.goes("""
        what's six times seven | 42. That's 6 times 7.
        10 - (3 - 2) | 9. That's 10 minus (3 minus 2).
    """)


def test_what_has_no_answer_is_refused(ask):
    ask.goes("""
        nine to the power of nine to the power of nine | That's beyond me. I stop at 30 digits.
        what's 1000000 factorial | That's beyond me. I stop at 30 digits.
        what's one divided by zero | I can't divide by zero.
        what's the square root of minus four | That has no real answer.
        what's the log of zero | That has no real answer.
        3 miles in grams | I can't convert miles to grams. They measure different things.
    """)


@settings(max_examples=60)
@given(*[st.integers(0, 10**6)] * 3, st.integers(0, 99))
def test_sums_are_exact(ask, a, b, c, cents):
    reply = ask(f"what is {a:,} minus {b}.{cents:02} times {c}")
    said = reply.partition(". ")[0].replace("Minus ", "-")
    assert Fraction(said) == a - (b + Fraction(cents, 100)) * c
