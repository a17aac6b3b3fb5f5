"""The IANA time zone for one that a calendar file names or defines in its own way."""

import re
from datetime import date, datetime, timedelta, tzinfo
from functools import cache, lru_cache
from zoneinfo import ZoneInfo, available_timezones

from icalendar.timezone.windows_to_olson import WINDOWS_TO_OLSON

_OFFSET = re.compile(r"\b(?:UTC|GMT) ?(?:([+-])(\d\d?)(?:[:.]?(\d\d))?)?", re.IGNORECASE)
_CONTINENTS = ("Africa/", "America/", "Asia/", "Atlantic/", "Australia/", "Europe/", "Pacific/")
_COUNTRIES = ("US/", "Canada/")
_FILLER = re.compile(r"\b(standard|daylight|time|us (&|and) canada)\b")


@lru_cache(256)
def labelled(label: str) -> str:
    """For Outlook's "(UTC+01:00) Amsterdam, Berlin" or "Eastern Time". Empty if it is in doubt."""
    if not (offset := _OFFSET.search(label)):
        known = (zone for name, zone in WINDOWS_TO_OLSON.items() if _words(name) == _words(label))
        return next(known, "")
    hours, minutes = (int(f"{offset[1] or ''}{number or 0}") for number in offset.groups()[1:])
    standard = timedelta(hours=hours, minutes=minutes)
    if offset[0] == label and not minutes and -12 <= hours <= 14:
        return f"Etc/GMT{-hours:+}"
    said = _words(_OFFSET.sub("", label))
    cities = [(zone.rpartition("/")[2], zone) for zone in names() if zone.startswith(_CONTINENTS)]
    states = [(zone.partition("/")[2], zone) for zone in names() if zone.startswith(_COUNTRIES)]
    for table in (cities, WINDOWS_TO_OLSON.items(), states):
        for name, zone in sorted(table, key=lambda pair: -len(pair[0])):
            if _words(name) in said and min(_seasons(zone)) == standard:
                return zone
    # In any language, the offset is enough where no zone with it changes its clocks differently.
    alike = {_seasons(z): z for z in WINDOWS_TO_OLSON.values() if min(_seasons(z)) == standard}
    return alike.popitem()[1] if len(alike) == 1 else ""


class Defined:
    """Finds the zones that behave as those that only the file defines."""

    def __init__(self) -> None:
        self._names: dict[tuple[int, int], str] = {}

    def name(self, zone: tzinfo, year: int) -> str:
        """UTC if there is none."""
        # Such a zone has one rule for all years, which a real one has kept only lately.
        year = max(year, date.today().year)
        if (id(zone), year) not in self._names:
            days = [datetime(year, 1, 1, 12) + timedelta(n) for n in range(365)]
            offsets = [(day, zone.utcoffset(day)) for day in days]
            known = map(ZoneInfo, names())
            alike = (z.key for z in known if all(z.utcoffset(d) == offset for d, offset in offsets))
            self._names[id(zone), year] = next(alike, "UTC")
        return self._names[id(zone), year]


@cache
def names() -> list[str]:
    return sorted(available_timezones() - {"localtime"})


def _seasons(zone: str) -> tuple[timedelta, ...]:
    """Its offsets in January and July."""
    days = (datetime(date.today().year, month, 1, tzinfo=ZoneInfo(zone)) for month in (1, 7))
    return tuple(day.utcoffset() or timedelta() for day in days)


def _words(name: str) -> str:
    """With a space at each end, so that `in` finds only whole words."""
    words = re.findall(r"[^\W_]+", _FILLER.sub("", name.lower()))
    return f" {' '.join(words)} "
