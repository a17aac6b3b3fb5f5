"""Coins, dice and random numbers."""

from assistant.tools.definition import RefusalError
from assistant.tools.family import Family, lends, tells
from assistant.tools.kit import Kit

MAX_THROWS = 20
MAX_SIDES = 1000


def coin(kit: Kit, count: int = 1) -> str:
    _check(kit, count, 2)
    sides = [kit.random.choice(kit.words.entry("chance.sides")) for _ in range(count)]
    return kit.words.say("chance.coin", sides=kit.words.series(sides))


def dice(kit: Kit, count: int = 1, sides: int = 6) -> str:
    _check(kit, count, sides)
    rolls = [kit.random.randint(1, sides) for _ in range(count)]
    said = kit.words.series([str(roll) for roll in rolls])
    return kit.words.say("chance.dice", count=count, rolls=said, total=sum(rolls), sides=sides)


def number(kit: Kit, low: int = 1, high: int = 100) -> str:
    low, high = sorted((low, high))
    return kit.words.say("chance.number", number=kit.random.randint(low, high), low=low, high=high)


def _check(kit: Kit, count: int, sides: int) -> None:
    if not (1 <= count <= MAX_THROWS and 2 <= sides <= MAX_SIDES):
        raise RefusalError(kit.words.say("chance.range", throws=MAX_THROWS, sides=MAX_SIDES))


_AGAIN = [
    tells(verb, follow=lends("count", "sides", "low", "high")) for verb in (coin, dice, number)
]
FAMILY = Family("chance", _AGAIN)
