"""Days that move in the Western calendar: Easter and the like, and Chinese lunar dates."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from dateutil.easter import easter
from dateutil.relativedelta import SU, TH, relativedelta

LUNAR_YEARS = range(1900, 2100)


class LunarDay(NamedTuple):
    month: int
    day: int
    leap: bool


def feast(name: str, year: int) -> date:
    if name == "qingming":
        import holidays

        return min(holidays.country_holidays("CN", years=year, language="zh_CN").get_named("清明"))
    return {
        "easter": easter(year),
        "thanksgiving": date(year, 11, 1) + relativedelta(weekday=TH(4)),
        "mothers": date(year, 5, 1) + relativedelta(weekday=SU(2)),
        "fathers": date(year, 6, 1) + relativedelta(weekday=SU(3)),
    }[name]


def lunar_day(day: date) -> LunarDay:
    """Raises ValueError outside `LUNAR_YEARS`."""
    from lunardate import LunarDate

    if day.year not in LUNAR_YEARS[1:]:
        raise ValueError(f"no lunar date is known for {day}")
    found = LunarDate.from_solar_date(day.year, day.month, day.day)
    return LunarDay(found.month, found.day, bool(found.is_leap_month))


def lunar_dates(month: int | None, day: int, since: date) -> Iterator[date]:
    """From then on. A leap month does not count, and the 30th of a short month is its last day."""
    from lunardate import LunarDate

    for year in range(since.year - 1, LUNAR_YEARS.stop):
        for number in [month] if month else range(1, 13):
            with suppress(ValueError):
                found = LunarDate(year, number, 1).to_solar_date() + timedelta(day - 1)
                found -= timedelta(lunar_day(found).day != day)
                if found >= since and day <= 30:
                    yield found
