"""From a moment as it was said to an event's start, length and rule."""

from datetime import datetime, timedelta
from typing import Any
from uuid import uuid4

from assistant.languages.terms import listed, mentions
from assistant.schedule.moments import Said, When, at_minute, in_days, nearest
from assistant.schedule.recurrence import DAY_S
from assistant.store.events import Event
from assistant.text.tokens import squeeze
from assistant.tools.alarm.scheduling import entries_for
from assistant.tools.calendar.finding import date_of
from assistant.tools.calendar.occurrences import Occurrence, all_day, midnight, parts_of
from assistant.tools.definition import QuestionError, RefusalError
from assistant.tools.kit import Kit

LONGEST_S = 366 * DAY_S
_LAST_MINUTE = 24 * 60 - 1
"""An all-day event is scheduled as if at this one, so that today still counts."""


def new_event(
    kit: Kit, title: str, said: Said, end: Said | None, seconds: float | None, whole_day: bool
) -> Event:
    if end and "day" in said and "month" not in said and said["day"] < end.get("day", 0):
        # "From the 12th to the 16th of October" names the month only once.
        said = {**{k: end[k] for k in ("month", "year", "months_ahead") if k in end}, **said}
    said = _settled(kit, title, said)
    if seconds and seconds % DAY_S == 0 and _comes_within(When(**said), seconds):
        said, seconds = {**said, "lasting": {"days_ahead": int(seconds // DAY_S)}}, None
    when, until = When(**said), When(**said.get("until", {}))
    if when.unit == "MINUTELY" or (when.times or 0) > 1:
        raise RefusalError(kit.words.say("calendar.cannot_repeat"))
    # "Until five" and "for three days" end the event itself, unless they end its series.
    repeats, lasting = bool(when.every or when.unit or when.but), None
    if when.until and not end and not (repeats and until.names_day):
        end = said.pop("until")
    if when.lasting and not repeats:
        lasting = When(**said.pop("lasting"))
    ends = When(**(end or {}))
    if whole_day and (when.hour is not None or ends.hour is not None):
        raise RefusalError(kit.words.say("calendar.timed_all_day"))
    if when.hour is None and when.seconds is None:
        by_the_hour = ends.hour is not None or (seconds or 0) % DAY_S or when.period
        usually_timed = mentions(kit.language, "timed_event", title) and not (end or seconds)
        if not whole_day and (by_the_hour or (usually_timed and not _is_yearly(kit, title))):
            raise QuestionError(kit.words.say("questions.hour"), "when")
        said, whole_day = at_minute(said, _LAST_MINUTE), True
    elif len(when.minutes()) > 1:
        said = _with_half(kit, title, said, ends)
    (entry,) = entries_for(kit, "reminder", title, said)
    start = kit.clock.local(entry.due_at).replace(tzinfo=None, second=0, microsecond=0)
    if entry.minute_of_day is not None:  # which a change of the clocks may have moved
        start = midnight(start.date()) + timedelta(minutes=0 if whole_day else entry.minute_of_day)
    if lasting:
        seconds = (date_of(kit, lasting, start.date()) - start.date()).total_seconds()
    length = length_of(kit, start, end, seconds) or DAY_S * whole_day
    return Event(str(uuid4()), title, stamp(start, whole_day), length, rule=entry.rule)


def stamp(start: datetime, whole_day: bool) -> str:
    return start.date().isoformat() if whole_day else start.isoformat(timespec="seconds")


def length_of(kit: Kit, start: datetime, end: Said | None, seconds: float | None) -> int:
    """0 if neither was said. An end with no time takes in all of its day."""
    if end:
        when, today = When(**end), kit.clock.local().date()
        last = start.date()
        if when.names_day:
            last = date_of(kit, when, today if when.day is None and not when.only_weekday else last)
        ends = [midnight(last) + timedelta(minutes=m) for m in when.minutes() or [24 * 60]]
        ends += [] if when.names_day else [at + timedelta(1) for at in ends]
        seconds = (min((at for at in ends if at > start), default=start) - start).total_seconds()
    if seconds is not None and not 60 <= seconds <= LONGEST_S:
        raise RefusalError(kit.words.say("calendar.bad_length"))
    return round(seconds or 0)


def moved(kit: Kit, one: Occurrence, said: Said, end: Said | None, seconds: float | None) -> Event:
    """One day, or a series with a new rule. What was not said again still holds."""
    event, said = one.event, retimed(one, in_days(said))
    when, today = When(**said), kit.clock.local().date()
    if when.only_weekday and not (when.last or when.repeats):  # the one nearest to where it was
        days = (one.start.date() + timedelta(step) for step in range(-3, 4))
        day = next(day for day in days if day.weekday() == when.weekday)
        said = {**said, "days_ahead": (day - today).days} if day > today else said
    elif when.weeks_ahead is not None and when.weekday is None:
        said = {**said, "weekday": one.start.weekday()}
    elif when.months_ahead is not None and when.day is None:
        said = {**said, "day": one.start.day}
    elif not (when.names_day or when.every or when.seconds):
        said = {**said, "days_ahead": (one.start.date() - today).days}
    whole_day = when.hour is None and when.seconds is None and not when.period
    new = new_event(kit, event.title, said, end, seconds, whole_day)
    if not (end or seconds or when.until or when.lasting) and all_day(event) == all_day(new):
        new = new._replace(seconds=event.seconds)
    if event.rule and new.rule and "UNTIL" not in new.rule and "UNTIL" in event.rule:
        new = new._replace(rule=f"{new.rule};UNTIL={parts_of(event)['UNTIL']}")
    return event._replace(start=new.start, seconds=new.seconds, zone="", rule=new.rule)


def retimed(one: Occurrence, said: Said) -> Said:
    """With the event's own time of day if none was said, or the nearer of a bare hour's two."""
    when, old = When(**said), one.start.hour * 60 + one.start.minute
    if all_day(one.event) or when.seconds is not None:
        return said
    if when.hour is not None:
        return at_minute(said, nearest(when.minutes(), old, 7 * 60))
    other = [(old + 720) % 1440] if (old + 720) % 1440 >= 7 * 60 else []
    fitting = [minute for minute in (old, *other) if when.in_period(minute)]
    return at_minute(said, fitting[0]) if fitting else said


def _settled(kit: Kit, title: str, said: Said) -> dict[str, Any]:
    """A birthday comes every year, and a week or a month is not yet a day."""
    said, today = in_days(said), kit.clock.local().date()
    when = When(**said)
    if when.but and when.names_day and not (when.every or when.unit):
        raise RefusalError(kit.words.say("calendar.say_the_days"))
    vague = when.day is None and when.weekday is None and not when.every
    if vague and (when.weeks_ahead is not None or when.months_ahead is not None):
        raise QuestionError(kit.words.say("questions.day"), "when")
    if when.names_day and not when.repeats and _is_yearly(kit, title):
        day = date_of(kit, when, today)
        timed = {k: v for k, v in said.items() if k in ("hour", "minute", "period")}
        if when.lunar:
            return {**timed, "unit": "YEARLY", "lunar": True, "month": when.month, "day": when.day}
        return {**timed, "unit": "YEARLY", "month": day.month, "day": day.day}
    return dict(said)


def _comes_within(when: When, seconds: float) -> bool:
    """Whether it would overlap itself: "every Monday for six weeks" is how long a series lasts."""
    if when.unit == "DAILY" or len(when.weekdays) > 1:
        return seconds > DAY_S
    return when.unit in (None, "WEEKLY") and bool(when.every or when.unit) and seconds >= 7 * DAY_S


def _is_yearly(kit: Kit, title: str) -> bool:
    return squeeze(title).endswith(tuple(listed(kit.language, "yearly_event")))


def _with_half(kit: Kit, title: str, said: Said, ends: When) -> dict[str, Any]:
    """ "From seven to nine PM" and "dinner at seven" are in the evening."""
    if ends.hour is not None and len(ends.minutes()) == 1 and not ends.names_day:
        before = min(When(**said).minutes(), key=lambda m: (ends.minutes()[0] - m - 1) % 1440)
        return at_minute(said, before)
    for period, name in (("am", "morning_event"), ("evening", "evening_event")):
        if mentions(kit.language, name, title) and said["hour"] in range(5, 10):
            return {**said, "period": period}
    return dict(said)
