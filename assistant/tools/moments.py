"""The dates and times that people's words point to."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from assistant.languages.wording import Wording

_USUAL_HOURS = {"am": 9, "noon": 12, "pm": 15, "night": 20}
_TIME_FIELDS = {"hour", "minute", "period"}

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
    """`am`, `noon`, `pm` or `night`; `exact` for the 24-hour clock."""
    days_ahead: int | None = None
    weekday: int | None = None
    weeks_ahead: int | None = None
    """With `weekday`: in which week, each from Monday. Otherwise the next such day is meant."""
    not_today: bool = False
    """ "Next Friday", said on a Friday."""
    year: int | None = None
    month: int | None = None
    day: int | None = None
    every: str | None = None
    """The weekdays on which it repeats, as digits from Monday's 0; or `other`."""

    @property
    def weekdays(self) -> tuple[int, ...]:
        return tuple(sorted({int(digit) for digit in self.every or "" if digit.isdigit()}))

    @property
    def names_day(self) -> bool:
        return (self.days_ahead, self.weekday, self.day) != (None, None, None)

    def dates(self, today: date) -> Iterator[date]:
        """The days that it may mean, earliest first; none for February 30."""
        if self.day is not None:
            for year in [self.year] if self.year else range(today.year, today.year + 9):
                for month in [self.month] if self.month else range(1, 13):
                    with suppress(ValueError):
                        if (found := date(year, month, self.day)) >= today or self.year:
                            yield found
        elif self.weekday is not None and self.weeks_ahead is not None:
            yield today + timedelta(self.weekday - today.weekday(), weeks=self.weeks_ahead)
        elif self.weekday is not None:
            first = today + timedelta((self.weekday - today.weekday()) % 7)
            skipped = timedelta(7 if self.not_today and first == today else 0)
            yield from (first + skipped, first + skipped + timedelta(7))
        elif self.days_ahead is not None:
            with suppress(OverflowError):
                yield today + timedelta(self.days_ahead)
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
            hours = [early + 12 if early >= late_from[self.period] else early]
        return [(hour * 60 + self.minute) % 1440 for hour in hours]

    @property
    def after_midnight(self) -> bool:
        """ "Tonight at one" falls on tomorrow's date."""
        return self.period == "night" and self.minutes()[0] < 5 * 60


def day_of(when: Said) -> Said:
    return {name: value for name, value in when.items() if name not in {*_TIME_FIELDS, "seconds"}}


def amended(old: Said, new: Said) -> Said:
    """ "Tomorrow at 7:30 PM", then "eight": what was not said again still holds."""
    if "seconds" in old or "seconds" in new:
        return new
    kept = {"period"} if "hour" in new else _TIME_FIELDS
    time_of_day = {name: value for name, value in old.items() if name in kept}
    return {**(day_of(new) or day_of(old)), **time_of_day, **new}


def day_name(day: date, today: date, words: Wording) -> str:
    ahead = (day - today).days
    if ahead in (0, 1):
        return words.say("format.tomorrow" if ahead else "format.today")
    if 1 < ahead < 7:
        return words.say("format.on", day=words.weekday(day.weekday()))
    return words.say("format.on", day=words.date(day, today))
