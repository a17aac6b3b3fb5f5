"""Reminders that follow an event, the sun or a meal.

An entry's `tie` is three words: which of those, the seconds after it, and which one.
"""

import json
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from assistant.schedule import repeats, steps
from assistant.schedule.moments import Said, When, at_minute, day_of, each_of, nearest
from assistant.store.schedule import Entry
from assistant.tools.alarm.scheduling import check_delay, entries_for
from assistant.tools.calendar import finding
from assistant.tools.calendar.occurrences import Occurrence, all_day, each, now
from assistant.tools.definition import QuestionError, RefusalError
from assistant.tools.kit import Kit

SETTING = "meals"
USUAL_MEALS = {"breakfast": 8 * 60, "lunch": 13 * 60, "dinner": 19 * 60}
"""Only for telling whether a bare hour is in the morning or the evening."""
AROUND_A_MEAL_S = 30 * 60
ALL_DAY_BEGINS = timedelta(hours=9)


def is_tied(said: Said) -> bool:
    """A time that is said outright comes first."""
    when = When(**said)
    anchored = when.sun or when.meal or when.early
    return bool(anchored) and when.hour is None and when.seconds is None


def entries(kit: Kit, text: str, said: Said, event: str, meal_at: Said | None) -> list[Entry]:
    when, days = When(**said), day_of(said)
    if abs(when.early) > (86400 if when.sun or when.meal else finding.HORIZON.total_seconds()):
        raise RefusalError(kit.words.say("calendar.too_far"))
    if not (when.sun or when.meal):
        return [_before_event(kit, text, event or text, days, -when.early)]
    after = round(-when.early or when.side * AROUND_A_MEAL_S * bool(when.meal))
    if when.sun:
        minute = _sun(kit, when.sun, kit.clock.local().date())
        if minute is None:
            raise RefusalError(kit.words.say("reminder.no_sun"))
        ties = {f"sun {after} {when.sun}": minute}
    else:
        names = [when.meal] if when.meal in USUAL_MEALS else list(USUAL_MEALS)
        days = days or ({"every": "0123456"} if len(names) > 1 else {})
        known = learn_meals(kit, names, meal_at)
        ties = {f"meal {after} {name}": known[name] for name in names}
    made = [
        replace(entry, tie=tie)
        for tie, minute in ties.items()
        for entry in entries_for(
            kit, "reminder", text, at_minute(days, (minute + after // 60) % 1440)
        )
    ]
    return [followed(kit, entry) for entry in made]


def meals(kit: Kit) -> dict[str, int]:
    """The minute of the day of each that it has been told."""
    return dict(json.loads(kit.store.setting(SETTING) or "{}"))


def learn_meals(kit: Kit, names: list[str], said: Said | None) -> dict[str, int]:
    """It asks for those that it does not know."""
    known, times = meals(kit), [When(**part).minutes() for part in each_of(said)] if said else []
    lacking = names if len(times) == len(names) else [n for n in names if n not in known]
    if len(times) != len(lacking) or not all(times):
        titles = kit.words.series([kit.words.entry("reminder.meals")[name] for name in lacking])
        question = kit.words.say("reminder.when_meal", count=len(lacking), meals=titles)
        raise QuestionError(question, "meal_at")
    if lacking:
        told = zip(lacking, times, strict=True)
        known |= {name: nearest(minutes, USUAL_MEALS[name]) for name, minutes in told}
        kit.store.save_setting(SETTING, json.dumps(known))
    return known


def meal_time(kit: Kit, name: str) -> str:
    at = kit.words.time(time(*divmod(meals(kit)[name], 60)))
    return kit.words.say("reminder.meal_is", meal=kit.words.entry("reminder.meals")[name], time=at)


def follow(kit: Kit) -> None:
    """Moves each to where its tie now is. One that is already due is left to ring."""

    def moves() -> list[Entry]:
        stored = (steps.localised(e, kit.clock) for e in kit.store.schedule.all() if e.tie)
        coming = (e for e in stored if e.off == "untied" or e.due_at > kit.clock.now())
        return [new for entry in coming if (new := followed(kit, entry)) != entry]

    if moves():
        with kit.store.transaction():
            for entry in moves():
                kit.store.schedule.save(steps.with_offset(entry, kit.clock))
        kit.agenda.read()


def followed(kit: Kit, entry: Entry) -> Entry:
    kind, seconds, which = entry.tie.split(" ", 2)
    clock, after = kit.clock, timedelta(seconds=int(seconds))
    was = clock.local(entry.due_at).replace(tzinfo=None) - after
    if kind == "event":
        if not (starts := _starts(kit, which, was, after)):  # it comes back if the event does
            return replace(entry, off=entry.off or "untied")
        at = min(starts, key=lambda start: abs(start - was)) + after
        entry = replace(entry, off="" if entry.off == "untied" else entry.off)
    else:
        minute = _sun(kit, which, was.date()) if kind == "sun" else meals(kit).get(which)
        if minute is None:
            return entry
        at = datetime.combine(was.date(), time(*divmod(minute, 60))) + after
    minute = at.hour * 60 + at.minute
    moved = replace(entry, due_at=clock.on(at.date(), minute), minute_of_day=minute)
    if moved.due_at > clock.now():
        return moved
    if kind == "event":  # it was brought so near that the reminder is due at once
        return replace(moved, due_at=clock.now(), minute_of_day=None)
    return repeats.advanced(moved, clock) or entry


def _before_event(kit: Kit, text: str, title: str, days: Said, after: float) -> Entry:
    if not (found := finding.candidates(kit, {"title": title, "old": days})):
        raise QuestionError(kit.words.say("reminder.no_event", title=title), "when")
    start = _start(found[0]) + timedelta(seconds=after)
    minute = start.hour * 60 + start.minute
    check_delay(kit, (due_at := kit.clock.on(start.date(), minute)) - kit.clock.now())
    tie = f"event {round(after)} {found[0].event.uid}"
    return Entry("reminder", text, due_at, minute_of_day=minute, tie=tie)


def _start(one: Occurrence) -> datetime:
    return one.start + ALL_DAY_BEGINS * all_day(one.event)


def _starts(kit: Kit, uid: str, was: datetime, after: timedelta) -> list[datetime]:
    """Those of an event that are to come. Of a series, only as far as a year past the old one."""
    present = now(kit.clock) - max(after, timedelta())
    return [
        _start(one)
        for event in kit.store.events.of_series(uid)
        for one in each(
            event, present, was + (timedelta(367) if event.rule else finding.HORIZON), kit.clock
        )
        if _start(one) > present
    ]


def _sun(kit: Kit, event: str, day: date) -> int | None:
    """The minute of the day. None if the place is not known, or the sun does not do so then."""
    from astral import Observer, sun
    from dateutil.tz import tzlocal

    if not (place := kit.place()):
        return None
    try:
        at: datetime = getattr(sun, event)(Observer(*place), day, kit.clock.zone or tzlocal())
    except ValueError:
        return None
    return round(at.hour * 60 + at.minute + at.second / 60)
