"""Replies, numbers, lengths of time and dates in the words of a language."""

import datetime
from collections.abc import Sequence
from decimal import Context, Decimal
from fractions import Fraction
from typing import Any

from assistant.languages import Language

_TIME_UNITS = (("day", 86400), ("hour", 3600), ("minute", 60), ("second", 1))


class Wording:
    def __init__(self, language: Language) -> None:
        self._replies = language.section("replies")
        self.language = language

    def entry(self, key: str) -> Any:
        """What stands under a dotted key, such as `timer.started`."""
        section, name = key.split(".", 1)
        return self._replies[section][name]

    def say(self, key: str, /, **values: object) -> str:
        """An entry may have forms: for a `count`, for its plural category, and for any `other`."""
        entry = self.entry(key)
        if isinstance(entry, dict):
            form: Any = values["count"]
            if form not in entry and entry.keys() & {"zero", "one", "two", "few", "many"}:
                from babel import Locale  # slow to load, and English and Mandarin do without it

                form = Locale.parse(self.language.code, sep="-").plural_form(float(form))
            entry = entry.get(form, entry["other"])
        return str(entry).format(**values)

    def sentences(self, parts: Sequence[str]) -> str:
        return self.say("format.space").join(p[0].upper() + p[1:] for p in parts if p)

    def series(self, parts: Sequence[str], last: str = "and") -> str:
        if len(parts) < 2:
            return "".join(parts)
        most = self.say("format.comma").join(parts[:-1])
        return self.say(f"format.{last}", a=most, b=parts[-1])

    def few(self, parts: Sequence[str], most: int, total: int = 0) -> list[str]:
        """The first parts, then "5 more". `total` is the count of all, if `parts` lacks some."""
        left = max(total, len(parts)) - most
        return [*parts[:most], self.say("format.more", count=left)] if left > 0 else list(parts)

    def number(self, value: Fraction, places: int = 4) -> str:
        """Rounded to so many places, or digits if it is under 1; "about" if that changed it."""
        exact = Context(prec=150).divide(Decimal(value.numerator), Decimal(value.denominator))
        digits = places + max(0, exact.adjusted() + 1)
        rounded = Context(prec=digits).normalize(exact)
        whole, _, decimals = f"{rounded.copy_abs():f}".partition(".")
        text = self.say("format.decimal", a=whole, b=decimals) if decimals else whole
        if value < 0:
            text = self.say("format.negative", a=text)
        return text if Fraction(rounded) == value else self.say("format.about", a=text)

    def duration(self, seconds: float, form: str = "time_units") -> str:
        """`form` is `lasting` where it describes a noun: "the 5 minute timer"."""
        left, parts = round(seconds), []
        for unit, size in _TIME_UNITS:
            count, left = divmod(left, size)
            if count:
                parts.append(self.say(f"{form}.{unit}", count=count))
        return self.say("format.space").join(parts) or self.say(f"{form}.second", count=0)

    def time(self, at: datetime.time) -> str:
        periods = self.entry("format.periods")
        return self.say(
            "format.time" if at.minute else "format.full_hour",
            count=at.hour % 12 or 12,
            hour=at.hour % 12 or 12,
            hour24=at.hour,
            minute=at.minute,
            period=periods[max(start for start in periods if start <= at.hour)],
        )

    def weekday(self, number: int) -> str:
        return str(self.entry("format.weekdays")[number])

    def lunar_date(self, month: int, day: int, leap: bool = False) -> str:
        return self.say(
            "lunar.leap_date" if leap else "lunar.date",
            month=self.entry("lunar.months")[month - 1],
            day=self.say("lunar.day", count=day),
        )

    def date(self, day: datetime.date, today: datetime.date) -> str:
        return self.say(
            "format.date" if day.year == today.year else "format.date_and_year",
            weekday=self.weekday(day.weekday()),
            month=self.entry("format.months")[day.month - 1],
            day=day.day,
            year=day.year,
        )
