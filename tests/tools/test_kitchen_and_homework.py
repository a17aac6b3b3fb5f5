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


def test_school_sums(talk):
    talk.goes("""
        29 divided by 6 with remainder | 4, remainder 5. That's 29 divided by 6.
        what's 30 over 6 and the remainder | 5, with no remainder. That's 30 divided by 6.
        5 divided by 0 with remainder | I can't divide by zero.
        what's ninety plus one | 91. That's 90 plus 1.
        the remainder | I can only give the remainder of a division, with no negative numbers.
        what's minus two plus seven | 5. That's minus 2 plus 7.
        minus two | 3. That's 5 minus 2.
        what is ate times to | 16. That's 8 times 2.
        three times table up to five | The 3 times table: 3, 6, 9, 12, 15.
        the 5000 times table | I know the tables from 1 to 1000, each up to times 20.
    """)


def test_money(talk):
    talk.goes("""
        what's 50p times 7 | 3 pounds 50. That's 50 pence times 7.
        2 euros plus 75 cents | 2 euros 75. That's 2 euros plus 75 cents.
        split 10 dollars between 3 people | About 3 dollars 33. That's 10 dollars divided by 3.
        what's 10 dollars divided by 2 dollars | 5. That's 10 dollars divided by 2 dollars.
        3 apples at 40 cents each | 1 dollar 20. That's 3 times 40 cents.
        what's $1 minus $1.25 | Minus 25 cents. That's 1 dollar minus 1 dollar 25.
        5 dollars plus 3 euros | I'm offline, so I have no exchange rate to mix currencies.
    """)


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


def test_in_mandarin(mandarin):
    mandarin.goes("""
        apple怎么拼 | Apple的拼写是：A, P, P, L, E。
        苹果怎么拼 | 我只会拼用字母写的单词，不会拆汉字。
        十七除以五 | 3.4，这是17除以5。
        余数是多少 | 3余2，这是17除以5。
        二的乘法口诀 | 2的乘法表：2、4、6、8、10、12、14、16、18。
        七八得几 | 56，这是7乘以8。
        我有二十块花了七块五还剩多少 | 12.50元，这是20元减7.50元。
        两百克白糖是几杯 | 约1杯，就是200克白糖。
        燃气四档是多少度 | 180摄氏度，热风160度，就是燃气4档。
    """)
