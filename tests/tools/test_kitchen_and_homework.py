"""Spelling, school sums, money, ingredients, ovens and the region."""

import pytest

from assistant.languages import load_language
from assistant.tools.convert.kitchen import GRAMS_A_CUP


def test_spelling(talk):
    talk.goes("""
        how is friend spelt | Friend: F, R, I, E, N, D.
        what about rhythm | Rhythm: R, H, Y, T, H, M.
        spell the word don't for me | Don't: D, O, N, apostrophe, T.
        how many r's are in raspberry | Raspberry has 3 of the letter R.
        spell it | Which word?
        yacht | Yacht: Y, A, C, H, T.
    """)
    assert talk(f"spell {'ab' * 26}") == "That's too long to spell. I stop at 50 letters."


def test_ingredients_and_ovens(talk):
    talk.goes("""
        300 grams of sugar in cups | About 1.5 cups. That's 300 grams of sugar.
        two tablespoons of butter in grams | About 28 grams. That's 2 tablespoons of butter.
        how many ounces in a cup of flour | About 4.4 ounces. That's 1 cup of flour.
        how many ounces in a cup of milk | 8 fluid ounces. That's 1 cup.
        gas mark 6 in fahrenheit | 400 degrees Fahrenheit. That's gas mark 6.
        gas mark 14 | Gas marks are a quarter, a half, and 1 to 10, from 110 to 260 degrees Celsius.
    """)
    assert talk("what's 160 fan in gas mark").startswith("Gas mark 4.")
    assert "don't know what a cup of gravel weighs" in talk("how many grams in a cup of gravel")


@pytest.mark.parametrize("code", ["en", "zh-CN"])
def test_each_ingredient_has_a_name(code):
    assert load_language(code).section("words")["ingredients"].keys() == GRAMS_A_CUP.keys()


@pytest.mark.parametrize("region", ["GB", "UK"])
def test_the_british_region(start, region):
    start(region=region).goes("""
        how many ml in a pint | About 568.26 milliliters. That's 1 imperial pint.
        how many ml in a us pint | About 473.18 milliliters. That's 1 US pint.
        a cup of flour in grams | About 132 grams. That's 1 metric cup of flour.
        ten pounds minus nine pounds fifty | 50 pence. That's 10 pounds minus 9 pounds 50.
        what's the date | It's Wednesday, 4 March.
    """)
