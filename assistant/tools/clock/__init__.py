"""The time and the date, here or elsewhere."""

import math
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, date, datetime, time
from functools import cache, wraps
from itertools import islice
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from dateutil.relativedelta import relativedelta

from assistant.schedule import feasts
from assistant.schedule.moments import Said, When, amended
from assistant.text.tokens import Text, squeeze
from assistant.tools.clock import set_clock
from assistant.tools.definition import QuestionError, RefusalError, Slot
from assistant.tools.family import Family, changes, lends, tells
from assistant.tools.kit import Kit

_LONGEST_PLACE = 6
_DAY_BEGINS = 7 * 60
_MOST_AHEAD_S = 366 * 86400


def tell_time(kit: Kit, place: str = "", seconds: float = 0) -> str:
    """`seconds` asks what the time will be after so long, or below 0 what it was."""
    if abs(seconds) > _MOST_AHEAD_S:
        raise RefusalError(kit.words.say("clock.no_such_date"))
    place, at = _time_in(kit, place, kit.clock.now() + seconds)
    key = "clock.time_later" if seconds > 0 else "clock.time_earlier" if seconds else "clock.time"
    return kit.words.say(f"{key}_in" if place else key, place=place, time=kit.words.time(at.time()))


def tell_date(kit: Kit, when: Said | None = None, place: str = "", past: bool = False) -> str:
    today = _time_in(kit, place, kit.clock.now())[1].date()
    meant = _date(kit, When(**(when or {})), today, past)
    key = "clock.today" if meant == today else "clock.date" if meant > today else "clock.past_date"
    return kit.words.say(key, date=kit.words.date(meant, today))


def lunar(kit: Kit, when: Said | None = None) -> str:
    """One day in both calendars, whichever it was named in."""
    today = kit.clock.local().date()
    day = _date(kit, When(**(when or {})), today, past=False)
    try:
        other = kit.words.lunar_date(*feasts.lunar_day(day))
    except ValueError as error:
        raise RefusalError(kit.words.say("clock.no_such_date")) from error
    return kit.words.say("lunar.both", date=kit.words.date(day, today), lunar=other)


def convert(kit: Kit, when: Said, place: str = "", origin: str = "") -> str:
    """A time of day at `origin`, as the clocks at `place` show it. Either may be here."""
    moment, (origin, now) = When(**when), _time_in(kit, origin, kit.clock.now())
    if moment.hour is None:
        raise QuestionError(kit.words.say("questions.hour"), "when")
    minute = min(moment.minutes(), key=lambda minute: (minute - _DAY_BEGINS) % 1440)
    day = _date(kit, moment, now.date(), past=False)
    given = datetime.combine(day, time(*divmod(minute, 60)), now.tzinfo)
    place, there = _time_in(kit, place, given.timestamp())
    here, say = kit.words.say("clock.here"), kit.words.say
    return say(
        "clock.converted",
        count=(there.date() - day).days,
        time=kit.words.time(there.time()),
        place=say("clock.in_place", place=place) if place else here,
        given=kit.words.time(given.time()),
        origin=say("clock.in_place", place=origin) if origin else here,
    )


def difference(kit: Kit, place: str, origin: str = "", when: Said | None = None) -> str:
    """How far the clocks at `place` are ahead of those at `origin`, or here: now, or on a day."""
    today, say = kit.clock.local().date(), kit.words.say
    day = _date(kit, When(**(when or {})), today, past=False)
    moment = kit.clock.now() if day == today else kit.clock.on(day, 12 * 60)
    (place, there), (origin, here) = (_time_in(kit, name, moment) for name in (place, origin))
    ahead = (there.replace(tzinfo=None) - here.replace(tzinfo=None)).total_seconds()
    key = "clock.ahead" if ahead > 0 else "clock.behind" if ahead else "clock.level"
    length = kit.words.duration(abs(ahead))
    if abs(ahead) >= 86400:  # nobody calls it a day and an hour
        length = say("time_units.hour", count=round(abs(ahead) / 3600))
    said = say(key, place=place, origin=origin or say("clock.us"), length=length)
    if day != today:
        return say("clock.on_day", said=said, date=kit.words.date(day, today))
    return say("clock.just_now", said=said)


def zone(kit: Kit, place: str = "", change: bool = False) -> str:
    if change:
        raise RefusalError(kit.words.say("clock.zone_is_the_systems"))
    place, at = _time_in(kit, place, kit.clock.now())
    ahead = (at.replace(tzinfo=UTC) - at.astimezone(UTC)).total_seconds()
    key = "clock.ahead" if ahead > 0 else "clock.behind" if ahead else "clock.level"
    name = place or kit.words.say("clock.own_zone")
    said = kit.words.say(key, place=name, origin="UTC", length=kit.words.duration(abs(ahead)))
    return kit.words.say("clock.just_now", said=said)


def tell_year(kit: Kit, when: Said | None = None) -> str:
    today = kit.clock.local().date()
    year = _date(kit, When(**(when or {})), today, past=False).year
    return kit.words.say("clock.year" if year == today.year else "clock.other_year", year=year)


def between(kit: Kit, since: Said, when: Said) -> str:
    today = kit.clock.local().date()
    start, last = When(**since), When(**when)
    if start.hour is not None or last.hour is not None:
        return _between_times(kit, start, last)
    first = _date(kit, start, today, past=False)
    second = _date(kit, last, first if last.day or last.only_weekday else today, past=False)
    a, b = (kit.words.date(day, today) for day in (first, second))
    return kit.words.say("clock.between", count=abs((second - first).days), a=a, b=b)


def until(kit: Kit, when: Said, past: bool = False, unit: str = "") -> str:
    """In days, or in the `unit` weeks or months, until a date; or in hours until a time."""
    today, moment = kit.clock.local().date(), When(**when)
    if moment.hour is not None and not past:
        days = list(islice(moment.dates(today), 2)) or [_date(kit, moment, today, past)]
        moments = [kit.clock.on(day, minute) for day in days for minute in moment.minutes()]
        if not (due_at := min((at for at in moments if at > kit.clock.now()), default=0)):
            raise RefusalError(kit.words.say("clock.passed"))
        length = kit.words.duration(math.ceil((due_at - kit.clock.now()) / 60) * 60)
        shown = kit.words.time(kit.clock.local(due_at).time())
        return kit.words.say("clock.until_time", length=length, time=shown)
    meant = _date(kit, moment, today, past)
    apart, ahead = relativedelta(meant, today), (meant - today).days
    whole, over = (
        divmod(ahead, 7) if unit == "weeks" else (apart.years * 12 + apart.months, apart.days)
    )
    if unit and whole > 0:
        parts = [kit.words.say(f"clock.{unit}", count=whole), kit.words.duration(over * 86400)]
        length = kit.words.series(parts[: 1 + bool(over)])
        return kit.words.say("clock.until_time", length=length, time=kit.words.date(meant, today))
    key = "clock.until" if meant >= today else "clock.since"
    return kit.words.say(key, count=abs((meant - today).days), date=kit.words.date(meant, today))


def _between_times(kit: Kit, start: When, end: When) -> str:
    if None in (start.hour, end.hour) or start.names_day or end.names_day:
        raise RefusalError(kit.words.say("clock.two_of_a_kind"))
    spans = [
        ((b - a) % 1440, (a - _DAY_BEGINS) % 1440, a, b)
        for a in start.minutes()
        for b in end.minutes()
    ]
    minutes, _, *ends = min(spans)
    a, b = (kit.words.time(time(*divmod(minute, 60))) for minute in ends)
    return kit.words.say("clock.between_times", length=kit.words.duration(minutes * 60), a=a, b=b)


def _date(kit: Kit, when: When, today: date, past: bool) -> date:
    """The next day that fits the words, or with `past` the last one."""
    relative = (when.days_ahead, when.weeks_ahead, when.months_ahead, when.year) != (None,) * 4
    last = when.last or (past and when.names_day and not relative)
    days = list(islice(replace(when, last=last).dates(today), 1))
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


def _hedged(verb: Callable[..., str]) -> Callable[..., str]:
    @wraps(verb)
    def hedging(kit: Kit, **arguments: Any) -> str:
        return kit.words.sentences([verb(kit, **arguments), kit.house_clock.caveat(kit.words)])

    return hedging


FAMILY = Family(
    "clock",
    [
        tells(_hedged(tell_time), "time", precise=True),
        tells(_hedged(tell_date), "date", precise=True),
        tells(_hedged(tell_year), "year"),
        tells(convert, follow=lends("when", "origin")),
        tells(difference, follow=lends("origin", "place", "when"), precise=True),
        tells(zone),
        tells(_hedged(lunar), follow=lends("when")),
        tells(_hedged(until)),
        tells(between),
        changes(set_clock.set_clock, "set", confirm=set_clock.confirm_set),
    ],
    {"when": Slot(whole=True, amend=amended), "seconds": Slot(whole=True)},
    tables=lambda kit: {"known_place": {name: name for name in kit.language.aliases("places")}},
    refresh=set_clock.follow,
    status=set_clock.status,
    undo=set_clock.UNDO,
)
