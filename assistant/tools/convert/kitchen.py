"""What cooks convert by custom rather than by definition: ingredients and oven settings."""

from fractions import Fraction

from assistant.tools.definition import RefusalError
from assistant.tools.kit import Kit

GRAMS_A_CUP: dict[str, int | Fraction] = {
    **{"flour": 125, "cornflour": 128, "cocoa": 85, "ground_almonds": 96, "breadcrumbs": 110},
    **{"sugar": 200, "brown_sugar": 220, "icing_sugar": 120, "honey": 340, "syrup": 320},
    **{"butter": Fraction("226.796185"), "oil": 218, "peanut_butter": 258, "cheese": 110},
    **{"water": Fraction("236.5882365"), "milk": 245, "cream": 238, "yogurt": 245, "salt": 290},
    **{"rice": 185, "oats": 90, "lentils": 190, "raisins": 150, "nuts": 120},
    "chocolate_chips": 170,
}
"""In a level US cup, as recipes usually take them. Real ones vary by a tenth with the packing."""
POURED = frozenset({"water", "milk", "cream", "oil"})
"""An ounce of these is a fluid ounce."""

_GAS_MARKS = {0.25: (110, 225), 0.5: (120, 250), 1: (140, 275), 2: (150, 300), 3: (170, 325)}
_GAS_MARKS |= {4: (180, 350), 5: (190, 375), 6: (200, 400), 7: (220, 425), 8: (230, 450)}
_GAS_MARKS |= {9: (240, 475), 10: (260, 500)}
"""In Celsius and Fahrenheit, as cookbooks round them."""
_FAN_LESS, _NEAR = 20, 15


def oven(kit: Kit, mark: float | None = None, degrees: float | None = None, scale: str = "") -> str:
    """From a gas mark, or to the nearest. No oven is set to over 260 Celsius."""
    if degrees is not None:
        column = int(scale == "fahrenheit" or (not scale and degrees > _GAS_MARKS[10][0]))
        wanted = degrees + _FAN_LESS * (scale == "fan")
        off, nearest = min((abs(row[column] - wanted), m) for m, row in _GAS_MARKS.items())
        mark = nearest if off <= _NEAR else None
    if mark not in _GAS_MARKS:
        raise RefusalError(kit.words.say("convert.no_mark"))
    celsius, fahrenheit = _GAS_MARKS[mark]
    key = "fahrenheit" if scale == "fahrenheit" else "celsius"
    return kit.words.say(
        f"convert.oven_{key if degrees is None else 'mark'}",
        mark=kit.words.say("convert.mark", count=mark),
        celsius=celsius,
        fan=celsius - _FAN_LESS,
        fahrenheit=fahrenheit,
    )
