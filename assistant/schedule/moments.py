"""The dates and times that people's words point to."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import islice
from typing import Any

from dateutil.relativedelta import relativedelta

from assistant.languages.wording import Wording
from assistant.schedule import feasts

_USUAL_HOURS = {"am": 9, "noon": 12, "pm": 15, "afternoon": 15, "evening": 18, "night": 20}
_HOURS = {"am": range(12), "pm": range(12, 24), "noon": range(11, 14), "afternoon": range(12, 18)}
_SMALL_HOURS = 5 * 60
_CLOCK = {"hour", "minute", "more"}
_TIME = {*_CLOCK, "period"}
_DAY = {"days_ahead", "weekday", "weeks_ahead", "months_ahead", "year", "month", "day"}
_DAY |= {"not_today", "last", "plus_days", "span", "lunar", "feast"}
_REPEAT = {"every", "unit", "interval", "nth", "times", "but", "until", "lasting"}

Said = Mapping[str, Any]
"""The fields of a `When`."""


@dataclass(frozen=True)
class When:
    """As much of a moment as was said."""

    seconds: float | None = None
    """A delay from now."""
    hour: int | None = None
    minute: int = 0
    """Below 0 for "ten to"."""
    period: str | None = None
    """`am`, `noon`, `pm`, `afternoon`, `evening` or `night`; `exact` for the 24-hour clock."""
    days_ahead: int | None = None
    weekday: int | None = None
    weeks_ahead: int | None = None
    """With `weekday`: in which week, each from Monday. Otherwise the next such day is meant."""
    not_today: bool = False
    """ "Next Friday", said on a Friday."""
    year: int | None = None
    month: int | None = None
    day: int | None = None
    """-1 is the last of its month."""
    every: str | None = None
    """The weekdays on which it repeats, as digits from Monday's 0. `0-3` is a run of them."""
    months_ahead: int | None = None
    last: bool = False
    """ "Last Friday": the latest such day before today."""
    plus_days: int = 0
    """ "Two days before Christmas"."""
    unit: str | None = None
    """What it repeats by, as an iCalendar FREQ. A day that is named as well is the first."""
    interval: float = 1
    nth: int | None = None
    """With `every`: which of those days in the month; -1 is the last."""
    times: int | None = None
    """How many in each `unit`: "twice a day"."""
    but: str | None = None
    """The weekdays that are left out, written as `every` is."""
    until: Said | None = None
    lasting: Said | None = None
    """The day on which it has ended, counted from its first."""
    more: Said | None = None
    """Further times on the same days."""
    also: Said | None = None
    """A further moment, which shares what it leaves unsaid."""
    span: int | None = None
    """Of a stretch that is asked about: how many days it has."""
    early: float = 0
    """Of an alarm or a reminder: how many seconds before this moment it is to ring."""
    lunar: bool = False
    """Its `month` and `day` are of the Chinese calendar."""
    feast: str | None = None
    """A day that moves, such as `easter`."""
    sun: str | None = None
    """`sunrise` or `sunset`."""
    meal: str | None = None
    side: int = 0
    """-1 for before the meal, and 1 for after."""

    @property
    def weekdays(self) -> tuple[int, ...]:
        days = _weekdays(self.every or ("0-6" if self.but else "")) - _weekdays(self.but or "")
        return tuple(sorted(days))

    @property
    def repeats(self) -> bool:
        return bool(self.every or self.unit or self.but or self.until or self.lasting)

    @property
    def names_day(self) -> bool:
        named = (self.days_ahead, self.weekday, self.weeks_ahead, self.months_ahead, self.day)
        return bool(self.feast) or any(field is not None for field in named)

    @property
    def only_weekday(self) -> bool:
        """ "On Friday", which may as well be said of all Fridays."""
        others = (self.days_ahead, self.weeks_ahead, self.day)
        return self.weekday is not None and others == (None, None, None) and not self.not_today

    def dates(self, today: date) -> Iterator[date]:
        """The days that it may mean, earliest first; none for February 30, or a wrong weekday."""
        with suppress(OverflowError, ValueError):  # beyond the calendar
            found = self._dates(today)
            if self.last:
                since = today - timedelta(7 if self.day is None and not self.feast else 4 * 366)
                found = iter([day for day in self._dates(since) if day < today][-1:])
            for day in found:
                ahead = (day - today).days
                if self.weekday not in (None, day.weekday()) or self.days_ahead not in (
                    None,
                    ahead,
                ):
                    return
                yield day + timedelta(self.plus_days)

    def _dates(self, today: date) -> Iterator[date]:
        base = today + relativedelta(months=self.months_ahead or 0)
        if self.feast:
            days = (feasts.feast(self.feast, year) for year in range(today.year, today.year + 6))
            yield from (day for day in days if day + timedelta(self.plus_days) >= today)
        elif self.lunar and self.day is not None:
            year = self.year or (base.year if self.months_ahead is not None else None)
            since = date(year, 1, 1) if year else today - timedelta(self.plus_days)
            yield from islice(feasts.lunar_dates(self.month, self.day, since), 60)
        elif self.day is not None:
            fixed = self.year or (base.year if self.months_ahead is not None else None)
            month = self.month or (base.month if self.months_ahead is not None else None)
            for year in [fixed] if fixed else range(today.year, today.year + 9):
                for number in [month] if month else range(1, 13):
                    day = date(year, number, 1) + relativedelta(day=self.day % 32)
                    if self.day in (-1, day.day) and (fixed or day >= today):
                        yield day
        elif self.weekday is not None and self.weeks_ahead is not None:
            yield today + timedelta(self.weekday - today.weekday(), weeks=self.weeks_ahead)
        elif self.weekday is not None and self.days_ahead is None:
            first = base + timedelta((self.weekday - base.weekday()) % 7)
            skipped = timedelta(7 if self.not_today and first == today else 0)
            yield from (first + skipped, first + skipped + timedelta(7))
        elif self.names_day:
            yield base + timedelta(self.days_ahead or 0, weeks=self.weeks_ahead or 0)
        else:
            yield from (today, today + timedelta(1))

    def minutes(self) -> list[int]:
        """The minutes of the day that it may mean: two for a bare "at seven"."""
        if self.hour is None:
            return [_USUAL_HOURS[self.period] * 60] if self.period in _USUAL_HOURS else []
        early = self.hour % 12
        if not 1 <= self.hour <= 12 or self.period == "exact":
            hours = [self.hour]
        elif self.period is None:
            hours = [early, early + 12]
        else:
            late_from = {"am": 12, "pm": 0, "night": 5, "noon": 0 if early < 10 else 12}
            hours = [early + 12 if early >= late_from.get(self.period, 0) else early]
        return [(hour * 60 + self.minute) % 1440 for hour in hours]

    def in_period(self, minute_of_day: int) -> bool:
        return not self.period or minute_of_day // 60 in _HOURS.get(self.period, range(17, 24))

    @property
    def after_midnight(self) -> bool:
        """ "Tonight at one" falls on tomorrow's date."""
        return self.period == "night" and self.minutes()[0] < _SMALL_HOURS


def _weekdays(said: str) -> set[int]:
    days = {int(digit) for digit in said if digit.isdigit()}
    for first, last in re.findall(r"(\d)-(\d)", said):
        days |= {(int(first) + n) % 7 for n in range((int(last) - int(first)) % 7)}
    return days


def _only(when: Said, names: set[str]) -> dict[str, Any]:
    return {name: value for name, value in when.items() if name in names}


def day_of(when: Said) -> Said:
    return _only(when, _DAY | _REPEAT)


def each_of(when: Said) -> list[Said]:
    """ "At eight and at two on Monday and Friday", as its four moments."""
    parts = [dict(when)]
    while further := parts[-1].pop("also", None):
        parts.append(dict(further))
    for at, part in enumerate(parts):
        if "seconds" in part:
            continue
        others = [*reversed(parts[:at]), *parts[at + 1 :]]
        clock = next((other for other in others if "hour" in other), {})
        if "hour" not in part:
            part |= _only(clock, _TIME) | part
        if not _only(part, _DAY | {"every", "unit"}):
            # "Morning and evening every day" names the days last; "at five and tomorrow" does not.
            dated = (o for o in others if o in parts[:at] or When(**o).repeats or "hour" not in o)
            part |= {**next((day_of(o) for o in dated if day_of(o)), {}), **part}
        elif series := next((o for o in others if When(**o).repeats), None):
            parts[at] = part if When(**part).repeats else _in_series(part, series)
    return [moment for part in parts for moment in _each_time(part)]


def _in_series(when: dict[str, Any], series: Said) -> dict[str, Any]:
    """ "Every Monday at six and Friday at five", "the 1st and the 15th of every month"."""
    if (
        When(**when).only_weekday
        and When(**series).unit in (None, "WEEKLY")
        and series.keys() & {"every", "unit"}
    ):
        when = {**_only(when, set(when) - _DAY), "every": str(when["weekday"])}
    elif not ("day" in when and "day" in series):
        return when
    return _only(series, _REPEAT) | when


def _each_time(when: Said) -> list[Said]:
    if "more" not in when:
        return [when]
    later = _each_time({**day_of(when), **when["more"]})
    first = {name: value for name, value in when.items() if name != "more"}
    ends = When(**later[0]).minutes()
    if "period" not in first and len(ends) == 1:  # "six and eight PM"
        first = at_minute(
            first, min(When(**first).minutes(), key=lambda m: (ends[0] - m - 1) % 1440)
        )
    return [first, *later]


def in_days(when: Said) -> dict[str, Any]:
    """ "In three days" as a day, and not as 72 hours."""
    days, rest = divmod(when.get("seconds", 0), 86400)
    if rest or not days:
        return dict(when)
    return {**_only(when, set(when) - {"seconds"}), "days_ahead": int(days)}


def at_minute(when: Said, minute_of_day: int) -> dict[str, Any]:
    hour, minute = divmod(minute_of_day, 60)
    return {**when, "hour": hour, "minute": minute, "period": "exact"}


def nearest(minutes: list[int], old: int, day_begins: int = _SMALL_HOURS) -> int:
    """Which of a bare hour's two times is meant beside an old one. The small hours seldom are."""
    return min(minutes, key=lambda m: (m < day_begins <= old, abs((m - old + 720) % 1440 - 720)))


def amended(old: Said, new: Said) -> Said:
    """ "Tomorrow at 7:30 PM", then "eight": what was not said again still holds."""
    if "hour" in new:  # "in three days", then "at ten"
        old = in_days(old)
    was, now = When(**old), When(**new)
    if "seconds" in old or "seconds" in new:
        return {**_only(old, _REPEAT), **new}
    if was.every and not was.nth and now.only_weekday and not now.repeats:
        new = {**_only(new, set(new) - _DAY), "every": str(now.weekday)}
    dropped = {"also"} if day_of(new) or "also" in new else set()
    if now.names_day or now.every:
        dropped |= _DAY | {"every", "but"}
    if now.hour is not None:
        dropped |= _CLOCK
        if not now.period and was.period and was.hour is not None and len(now.minutes()) > 1:
            meant = nearest(now.minutes(), was.minutes()[0])
            halves = (was.period, "am", "pm")
            half = next(h for h in halves if replace(now, period=h).minutes() == [meant])
            new = {**new, "period": half}
    return {**_only(old, set(old) - dropped), **new}


def referred(last: Said | None, said: Said) -> Said | None:
    """ "The day after" and "ten minutes later" count from the moment that was last spoken of."""
    own = _only(said, set(said) - {"relative", "after"})
    if after := said.get("after"):
        was = each_of(last or {})[-1]
        key, step = ("seconds", after) if "seconds" in was else ("minute", round(after / 60))
        return {**was, key: was.get(key, 0) + step, **own} if was else None
    if "relative" not in said or When(**own).names_day:
        return own
    day = _only(in_days(last or {}), _DAY)
    step = day.get("plus_days", 0) + own.get("plus_days", 0)
    return {**day, **own, "plus_days": step} if day else None


def day_name(day: date, today: date, words: Wording, form: str = "format.on") -> str:
    ahead = (day - today).days
    if ahead in (0, 1):
        return words.say("format.tomorrow" if ahead else "format.today")
    return words.say(
        form, day=words.weekday(day.weekday()) if 1 < ahead < 7 else words.date(day, today)
    )
