"""The stretch of time, and the event, that people's words point to."""

from collections.abc import Collection, Mapping
from datetime import date, datetime, timedelta
from typing import Any, NamedTuple, TypedDict

from dateutil.relativedelta import relativedelta

from assistant.languages.terms import asked_about, listed, terms
from assistant.schedule.moments import Said, When, each_of, in_days
from assistant.store.events import Event
from assistant.tools.calendar import speaking
from assistant.tools.calendar.occurrences import Occurrence, all_day, between, each, midnight, now
from assistant.tools.definition import QuestionError, RefusalError
from assistant.tools.kit import Kit

HORIZON = timedelta(5 * 366)
LONGEST_STRETCH = timedelta(366)
_PERIOD_HOURS = {"am": (0, 12), "noon": (11, 14), "afternoon": (12, 18), "pm": (12, 24)}
_EVENING_HOURS = (17, 24)
_DAY_BEGINS = 7 * 60


class Which(TypedDict, total=False):
    title: str
    old: Said
    latest: bool
    """It is among those last spoken of."""
    rank: int
    whole: bool
    """All of a series is meant."""
    once: bool
    """Only its next time is meant."""
    sure: bool
    """The user has said yes to it."""


class Stretch(NamedTuple):
    start: datetime
    end: datetime

    @property
    def last_day(self) -> date:
        return (self.end - timedelta(seconds=1)).date()


class Diary:
    """What the family holds in memory."""

    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self._vague, self._loose = (
            terms(kit.language, " ".join(listed(kit.language, name)))
            for name in ("any_event", "loose_event")
        )
        self._titles: dict[str, frozenset[str]] = {}
        """Of the events to come. Replaced whole."""
        self.spoken: list[Occurrence] = []
        """Those last spoken of."""
        self.spoken_singly = False
        """As days of their series, and not as all of them."""

    def refresh(self) -> None:
        coming = self._kit.store.events.titles(self._kit.clock.local().date())
        self._titles = {title: self.terms(title) for title in coming}

    @property
    def titles(self) -> Collection[str]:
        return self._titles.keys()

    def spoke_of(self, found: list[Occurrence], singly: bool) -> None:
        self.spoken, self.spoken_singly = found[: speaking.MOST_READ], singly

    def terms(self, title: str) -> frozenset[str]:
        """Without words such as "appointment", which may be said of any event."""
        known = self._titles.get(title)
        return terms(self._kit.language, title) - self._vague if known is None else known

    def holds(self, said: str) -> bool:
        sought = self.terms(said)
        return bool(sought) and any(sought <= found for found in self._titles.values())

    def called(self, said: str, titles: Collection[str] | None = None) -> set[str]:
        """The titles with all its words; or else all but "meeting"; or else with only some."""
        known = self._titles if titles is None else {t: self.terms(t) for t in titles}
        sought = self.terms(said)
        return (
            {title for title, found in known.items() if sought <= found}
            or {title for title, found in known.items() if sought - self._loose <= found}
            or {t for t, found in known.items() if found - self._loose and found <= sought}
        )


def holds(kit: Kit, slots: Mapping[str, Any]) -> bool:
    return kit.kept(Diary).holds(slots.get("title", ""))


def recall(kit: Kit, question: str) -> tuple[str, dict[str, str]] | None:
    title = asked_about(kit.language, question, kit.kept(Diary).titles)
    return ("find", {"title": title}) if title else None


def stretch(kit: Kit, said: Said) -> Stretch:
    """A day, a part of one, a week or a month. For a time of day, one minute."""
    when, today = When(**in_days(said)), kit.clock.local().date()
    if when.seconds is not None:
        if when.seconds > HORIZON.total_seconds():
            raise RefusalError(kit.words.say("calendar.too_far"))
        at = kit.clock.local(kit.clock.now() + when.seconds).replace(tzinfo=None)
        return Stretch(at, at + timedelta(minutes=1))
    first, days = _days(kit, when, today)
    start, until = midnight(first), When(**(when.until or {}))
    if until.names_day:
        days = (date_of(kit, until, first if until.only_weekday else today) - first).days + 1
    if not 0 < days <= LONGEST_STRETCH.days:
        raise RefusalError(kit.words.say("calendar.too_long"))
    if when.hour is not None:
        minute, length = _hours(when)
        start += timedelta(minutes=minute)
        return Stretch(start, start + timedelta(days - 1, minutes=length))
    if when.period and days == 1:
        hours = _PERIOD_HOURS.get(when.period, _EVENING_HOURS)
        return Stretch(*(start + timedelta(hours=hour) for hour in hours))
    return Stretch(start, start + timedelta(days))


def _hours(when: When) -> tuple[int, int]:
    """The minute of the day at which it begins, and how many it has."""
    minute = min(when.minutes(), key=lambda m: (m - _DAY_BEGINS) % 1440)
    ends, since = When(**(when.until or {})).minutes(), minute or _DAY_BEGINS
    end = min(ends, key=lambda m: (m - since - 1) % 1440, default=minute + 1)
    return minute, (end - minute - 1) % 1440 + 1


def date_of(kit: Kit, when: When, today: date) -> date:
    day = next(when.dates(today), None)
    if day is None:
        raise RefusalError(kit.words.say("clock.no_such_date"))
    if abs(day.year - today.year) > 100:
        raise RefusalError(kit.words.say("calendar.too_far"))
    return day


def _days(kit: Kit, when: When, today: date) -> tuple[date, int]:
    """The first day, and how many. A week or a month that has begun counts from today."""
    if when.day is None and when.weekday is None and when.weeks_ahead is not None:
        first, count = date_of(kit, When(weekday=0, weeks_ahead=when.weeks_ahead), today), 7
    elif when.day is None and (when.month or when.months_ahead is not None):
        ahead = (when.month - today.month) % 12 if when.month else when.months_ahead
        first = date_of(kit, When(months_ahead=ahead, day=1), today)
        count = (first + relativedelta(months=1) - first).days
    elif when.weekdays and not when.names_day:  # "on weekdays": those of the coming week
        return today, 7
    else:
        first, count = date_of(kit, when, today), min(when.span or 1, HORIZON.days)
    passed = (today - first).days
    return (today, count - passed) if 0 < passed < count else (first, count)


def during(kit: Kit, time: Stretch, title: str = "") -> list[Occurrence]:
    events = kit.store.events.around(time.start.date(), time.end.date())
    return between(_called(kit, events, title), *time, kit.clock)


def upcoming(kit: Kit, title: str = "") -> list[Occurrence]:
    """The next few. It looks no further ahead than it must."""
    start, titles = now(kit.clock), kit.kept(Diary).called(title)
    for days in (1, 7, 31, 366, HORIZON.days) if titles else ():
        end = start + timedelta(days)
        events = [e for e in kit.store.events.around(start.date(), end.date()) if e.title in titles]
        found = between(events, start, end, kit.clock)
        if found := [one for one in found if title or one.start >= start]:
            return found
    return []


def candidates(kit: Kit, which: Which) -> list[Occurrence]:
    """The events that fit, earliest first: each at the time that was named, or else at its next."""
    title, diary = which.get("title", ""), kit.kept(Diary)
    found: list[Occurrence] = []
    for said in each_of(which.get("old", {})):
        when, start = When(**said), now(kit.clock)
        time = Stretch(start, start + HORIZON)
        if is_dated(said):
            time = stretch(kit, {k: v for k, v in said.items() if k not in ("hour", "period")})
        events = kit.store.events.around(time.start.date(), time.end.date())
        if which.get("latest"):
            spoken = {(one.event.uid, one.event.replaces): one for one in diary.spoken}
            events = [event for event in events if (event.uid, event.replaces) in spoken]
            if diary.spoken_singly and diary.spoken and not is_dated(said):
                time = Stretch(diary.spoken[0].start, max(one.end for one in diary.spoken))
        for event in _called(kit, events, title):
            fitting = (one for one in each(event, *time, kit.clock) if _fits(one, when))
            found += fitting if is_dated(said) else filter(None, [next(fitting, None)])
    return sorted(set(found), key=lambda one: (one.start, not all_day(one.event), one.event.id))


def pick(kit: Kit, which: Which) -> Occurrence:
    """If several events may be meant, the user is asked."""
    found, diary, rank = candidates(kit, which), kit.kept(Diary), which.get("rank", 0)
    if sought := diary.terms(which.get("title", "")):
        found = [one for one in found if diary.terms(one.event.title) == sought] or found
    if len({one.event.uid for one in found}) == 1 and not (rank or which.get("old")):
        found = [one for one in found if one.event.rule and not which.get("once")] or found[:1]
    if rank:
        found = found[-1:] if rank < 0 else found[rank - 1 : rank]
    if not found:
        raise RefusalError(kit.words.say("calendar.unknown"))
    if len(found) > 1:
        choices = [speaking.titled(kit, one) for one in found[: speaking.MOST_READ]]
        key = "calendar.which" if len(found) <= speaking.MOST_READ else "calendar.which_of_many"
        raise QuestionError(kit.words.say(key, choices=kit.words.series(choices, "or")), "event")
    return found[0]


def is_dated(said: Said) -> bool:
    when = When(**said)
    return when.names_day or when.seconds is not None or bool(when.month or when.span)


def is_single(kit: Kit, which: Which) -> bool:
    """Whether one day of a series is meant."""
    spoken = which.get("latest") and kit.kept(Diary).spoken_singly
    return not which.get("whole") and bool(
        which.get("once") or spoken or is_dated(which.get("old", {}))
    )


def _called(kit: Kit, events: list[Event], title: str) -> list[Event]:
    if not title:
        return events
    titles = kit.kept(Diary).called(title, {event.title for event in events})
    return [event for event in events if event.title in titles]


def _fits(one: Occurrence, when: When) -> bool:
    minute = one.start.hour * 60 + one.start.minute
    if when.repeats and not when.until and not one.event.rule:
        return False
    if when.weekdays and one.start.weekday() not in when.weekdays:
        return False
    if when.hour is None and when.period is None:
        return True
    if all_day(one.event) or when.hour is None:
        return not all_day(one.event) and when.in_period(minute)
    begins, length = _hours(when)
    return (minute - begins) % 1440 < length if when.until else minute in when.minutes()
