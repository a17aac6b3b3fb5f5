"""The time and the date, here or elsewhere."""

import math
from datetime import date, datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from assistant.languages.text import Text, squeeze
from assistant.tools.definition import RefusalError, Slot
from assistant.tools.family import Family, tells
from assistant.tools.kit import Kit
from assistant.tools.moments import Said, When

_LONGEST_PLACE = 6
_MOST_AHEAD_S = 366 * 86400


def tell_time(kit: Kit, place: str = "", seconds: float = 0) -> str:
    """`seconds` asks what the time will be after so long, or below 0 what it was."""
    if abs(seconds) > _MOST_AHEAD_S:
        raise RefusalError(kit.words.say("clock.no_such_date"))
    place, at = _time_in(kit, place, kit.clock.now() + seconds)
    here = "clock.time_later" if seconds > 0 else "clock.time_earlier" if seconds else "clock.time"
    key = "clock.time_in" if place else here
    return kit.words.say(key, place=place, time=kit.words.time(at.time()))


def tell_date(kit: Kit, when: Said | None = None, place: str = "", past: bool = False) -> str:
    today = _time_in(kit, place, kit.clock.now())[1].date()
    meant = _date(kit, When(**(when or {})), today, past)
    key = "clock.today" if meant == today else "clock.date" if meant > today else "clock.past_date"
    return kit.words.say(key, date=kit.words.date(meant, today))


def tell_year(kit: Kit) -> str:
    return kit.words.say("clock.year", year=kit.clock.local().year)


def until(kit: Kit, when: Said, past: bool = False) -> str:
    """In days until a date, or in hours and minutes until a time of day."""
    today, moment = kit.clock.local().date(), When(**when)
    if moment.hour is not None and not moment.names_day:
        due_at = min(kit.clock.next(minute) for minute in moment.minutes())
        length = kit.words.duration(math.ceil((due_at - kit.clock.now()) / 60) * 60)
        time = kit.words.time(kit.clock.local(due_at).time())
        return kit.words.say("clock.until_time", length=length, time=time)
    meant = _date(kit, moment, today, past)
    key = "clock.until" if meant >= today else "clock.since"
    return kit.words.say(key, count=abs((meant - today).days), date=kit.words.date(meant, today))


def _date(kit: Kit, when: When, today: date, past: bool) -> date:
    """The next day that fits the words, or with `past` the last one."""
    days = list(when.dates(today))[:1]
    if past and when.days_ahead is None and when.names_day:
        since = today - timedelta(7 if when.day is None else 4 * 366)
        days = [day for day in when.dates(since) if day < today][-1:] or days
    if not days:
        raise RefusalError(kit.words.say("clock.no_such_date"))
    return days[0]


def _time_in(kit: Kit, place: str, moment: float) -> tuple[str, datetime]:
    """The place as it was understood, and its time. Of "Austin, Texas", the first known counts."""
    if not place:
        return "", kit.clock.local(moment)
    zones = {squeeze(name): (name, zone) for name, zone in kit.language.aliases("places").items()}
    text = Text(place)
    parts = [text.letters[a:b] for a in text.edges for b in text.after(a, _LONGEST_PLACE)[::-1]]
    found = zones.get(text.letters) or _cities().get(text.letters)
    found = found or next((zones[part] for part in parts if part in zones), None)
    if found is None:
        raise RefusalError(kit.words.say("clock.unknown_place", place=place))
    return found[0], datetime.fromtimestamp(moment, ZoneInfo(found[1]))


@cache
def _cities() -> dict[str, tuple[str, str]]:
    """The cities that the time zone database names."""
    zones = (zone for zone in available_timezones() if "/" in zone and "Etc/" not in zone)
    cities = {zone.rpartition("/")[2].replace("_", " "): zone for zone in sorted(zones)}
    return {squeeze(city): (city, zone) for city, zone in cities.items()}


FAMILY = Family(
    "clock",
    [tells(tell_time, "time"), tells(tell_date, "date"), tells(tell_year, "year"), tells(until)],
    {"when": Slot(whole=True), "seconds": Slot(whole=True)},
    tables=lambda kit: {"known_place": {name: name for name in kit.language.aliases("places")}},
)
