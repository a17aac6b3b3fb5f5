"""Units of measure, by their exact definitions. The region says which pint or cup is meant."""

from fractions import Fraction
from typing import NamedTuple

from assistant.text.arithmetic import MAX_DIGITS
from assistant.tools.convert.kitchen import GRAMS_A_CUP, POURED, oven
from assistant.tools.definition import Arguments, QuestionError, RefusalError
from assistant.tools.family import Family, tells
from assistant.tools.kit import Kit


class Unit(NamedTuple):
    measures: str
    size: Fraction
    zero: Fraction = Fraction(0)


def _units(measures: str, **sizes: str | int | Fraction) -> dict[str, Unit]:
    return {name: Unit(measures, Fraction(size)) for name, size in sizes.items()}


_INCH, _POUND, _GALLON = Fraction("0.0254"), Fraction("453.59237"), Fraction("3785.411784")
_FOOT, _MILE, _DAY = 12 * _INCH, 63360 * _INCH, 86400
UNITS = {
    **_units("length", millimeter="0.001", centimeter="0.01", meter=1, kilometer=1000),
    **_units("length", inch=_INCH, foot=_FOOT, yard=3 * _FOOT, mile=_MILE, nautical_mile=1852),
    **_units("length", li=500, chi="1/3", cun="1/30"),
    **_units("mass", milligram="0.001", gram=1, kilogram=1000, tonne=10**6, jin=500, liang=50),
    **_units("mass", ounce=_POUND / 16, pound=_POUND, stone=14 * _POUND, ton=2000 * _POUND),
    **_units("volume", milliliter=1, centiliter=10, deciliter=100, liter=1000, cubic_meter=10**6),
    **_units("volume", teaspoon=_GALLON / 768, tablespoon=_GALLON / 256, fluid_ounce=_GALLON / 128),
    **_units("volume", cup=_GALLON / 16, pint=_GALLON / 8, quart=_GALLON / 4, gallon=_GALLON),
    **_units("volume", imperial_pint="568.26125", imperial_gallon="4546.09"),
    **_units("volume", imperial_quart="1136.5225", imperial_fluid_ounce="28.4130625"),
    **_units("volume", metric_cup=250, metric_tablespoon=15, metric_teaspoon=5),
    **_units("volume", us_cup=_GALLON / 16, us_pint=_GALLON / 8, us_gallon=_GALLON),
    **_units("volume", dessertspoon=10),
    **_units("mass", long_ton=2240 * _POUND, stick=_POUND / 4),
    **_units("area", square_meter=1, hectare=10**4, square_kilometer=10**6, mu="2000/3"),
    **_units("area", square_foot=_FOOT**2, acre=43560 * _FOOT**2, square_mile=_MILE**2),
    **_units("time", millisecond="0.001", second=1, minute=60, hour=3600, day=_DAY, week=7 * _DAY),
    **_units("time", month=365 * _DAY // 12, year=365 * _DAY),
    **_units(
        "speed", kilometer_per_hour=1000, mile_per_hour=_MILE, meter_per_second=3600, knot=1852
    ),
    **_units("data", bit="1/8", byte=1, kilobyte=10**3, megabyte=10**6, gigabyte=10**9),
    **_units("data", terabyte=10**12),
    **_units("pressure", kilopascal=1, bar=100, psi=_POUND * Fraction("9.80665e-6") / _INCH**2),
    "kelvin": Unit("temperature", Fraction(1)),
    "celsius": Unit("temperature", Fraction(1), Fraction("273.15")),
    "fahrenheit": Unit("temperature", Fraction(5, 9), Fraction("459.67")),
}


def convert(
    kit: Kit, source: str, target: str, amount: float = 1, ingredient: str = "", minor: str = ""
) -> str:
    """`minor` is the unit of what is left over, as in feet and inches."""
    if abs(amount) >= 10**MAX_DIGITS:
        raise RefusalError(kit.words.say("calculate.too_large", limit=MAX_DIGITS))
    if "stick" in (source, target):
        ingredient = ingredient or "butter"
        if ingredient != "butter":
            raise RefusalError(kit.words.say("convert.only_butter"))
    weighed = ingredient in GRAMS_A_CUP.keys() - POURED
    if "volume" in (UNITS[source].measures, UNITS[target].measures) and not weighed:
        source, target = ("fluid_ounce" if unit == "ounce" else unit for unit in (source, target))
    local = kit.language.section("words").get("local_units", {})
    source, target = local.get(source, source), local.get(target, target)
    old, new = UNITS[source], UNITS[target]
    given = Fraction(amount).limit_denominator(10**12)
    result = (given + old.zero) * old.size / new.size - new.zero
    said = _amount(kit, given, source)
    if {old.measures, new.measures} == {"mass", "volume"}:
        density = _density(kit, ingredient)
        result = result * density if new.measures == "mass" else result / density
        return _of_ingredient(kit, ingredient, said, _roughly(kit, result, target))
    if old.measures != new.measures:
        a, b = (kit.words.say(f"units.{unit}", count=2) for unit in (source, target))
        raise RefusalError(kit.words.say("convert.unlike", source=a, target=b))
    if minor and result > 0 and UNITS[minor].measures == new.measures:
        exact, each = result * new.size / UNITS[minor].size, new.size / UNITS[minor].size
        whole, left = divmod(round(exact, 1), each)
        parts = [_amount(kit, Fraction(whole), target), _amount(kit, left, minor)]
        both = kit.words.say("format.space").join(parts[not whole : 1 + bool(left or not whole)])
        both = both if round(exact, 1) == exact else kit.words.say("format.about", a=both)
        return kit.words.say("convert.result", given=said, result=both)
    if source == "stick":
        return _of_ingredient(kit, ingredient, said, _roughly(kit, result, target))
    return kit.words.say("convert.result", given=said, result=_amount(kit, result, target))


def _of_ingredient(kit: Kit, ingredient: str, given: str, result: str) -> str:
    name = kit.language.section("words")["ingredients"][ingredient].partition(",")[0]
    given = kit.words.say("convert.of", amount=given, ingredient=name)
    return kit.words.say("convert.result", given=given, result=result)


def _density(kit: Kit, ingredient: str) -> Fraction:
    if not ingredient:
        raise QuestionError(kit.words.say("questions.convert.ingredient"), "ingredient")
    if ingredient not in GRAMS_A_CUP:
        raise RefusalError(kit.words.say("convert.unknown_weight", ingredient=ingredient))
    return Fraction(GRAMS_A_CUP[ingredient]) / UNITS["cup"].size


def _roughly(kit: Kit, value: Fraction, unit: str) -> str:
    """No closer than a kitchen scale or a spoon can tell."""
    rounded = round(value, 0 if abs(value) >= 20 else 1 if abs(value) >= 2 else 2) or value
    said = _amount(kit, rounded, unit)
    return kit.words.say("format.about", a=said) if (rounded * 100).denominator == 1 else said


def _amount(kit: Kit, value: Fraction, unit: str) -> str:
    exact_enough = (value * 10**4).denominator == 1
    number = kit.words.number(value, 4 if exact_enough else 2 if abs(value) >= 1 else 3)
    name = kit.words.say(f"units.{unit}", count=value)
    return kit.words.say("convert.amount", number=number, unit=name)


def _following(last: Arguments, said: Arguments) -> Arguments:
    """ "And in ounces" and "what about sugar" keep the rest of the question."""
    return {**last, **({"minor": ""} if "target" in said else {}), **said}


FAMILY = Family(
    "convert",
    [tells(convert, follow=_following), tells(oven)],
    tables=lambda kit: {
        "unit": kit.language.aliases("units"),
        "foodstuff": kit.language.aliases("ingredients"),
    },
)
