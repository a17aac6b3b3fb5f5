"""The time and the date, here or elsewhere."""

from collections.abc import Mapping
from datetime import date, datetime
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from assistant.languages.text import Text, squeeze
from assistant.tools.definition import RefusalError
from assistant.tools.kit import Kit
from assistant.tools.moments import When

_LONGEST_PLACE = 6


def tell_time(kit: Kit, place: str = "") -> str:
    place, now = _now(kit, place)
    key = "clock.time_in" if place else "clock.time"
    return kit.words.say(key, place=place, time=kit.words.time(now.time()))


def tell_date(kit: Kit, day: Mapping[str, Any] | None = None, place: str = "") -> str:
    today = _now(kit, place)[1].date()
    meant = _date(kit, day or {}, today)
    key = "clock.today" if meant == today else "clock.date" if meant > today else "clock.past_date"
    return kit.words.say(key, date=kit.words.date(meant, today))


def tell_year(kit: Kit) -> str:
    return kit.words.say("clock.year", year=kit.clock.local().year)


def days_until(kit: Kit, day: Mapping[str, Any]) -> str:
    today = kit.clock.local().date()
    meant = _date(kit, day, today)
    key = "clock.until" if meant >= today else "clock.since"
    return kit.words.say(key, count=abs((meant - today).days), date=kit.words.date(meant, today))


def _date(kit: Kit, day: Mapping[str, Any], today: date) -> date:
    for meant in When(**day).dates(today):
        return meant
    raise RefusalError(kit.words.say("clock.no_such_date"))


def _now(kit: Kit, place: str) -> tuple[str, datetime]:
    """The place as it was understood, and its time. Of "Austin, Texas", the first known counts."""
    if not place:
        return "", kit.clock.local()
    places = kit.language.data("words")["places"]
    zones = {squeeze(n): (n.strip(), zone) for zone, ns in places.items() for n in ns.split(",")}
    text = Text(place)
    parts = [text.letters[a:b] for a in text.edges for b in text.after(a, _LONGEST_PLACE)[::-1]]
    found = zones.get(text.letters) or _cities().get(text.letters)
    found = found or next((zones[part] for part in parts if part in zones), None)
    if found is None:
        raise RefusalError(kit.words.say("clock.unknown_place", place=place))
    return found[0], datetime.fromtimestamp(kit.clock.now(), ZoneInfo(found[1]))


@cache
def _cities() -> dict[str, tuple[str, str]]:
    """The cities that the time zone database names."""
    zones = (zone for zone in available_timezones() if "/" in zone and "Etc/" not in zone)
    cities = {zone.rpartition("/")[2].replace("_", " "): zone for zone in sorted(zones)}
    return {squeeze(city): (city, zone) for city, zone in cities.items()}
