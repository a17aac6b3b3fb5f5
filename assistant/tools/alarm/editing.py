"""Finding the alarm or reminder that is meant, and moving all of it, or one day of its series."""

from dataclasses import replace
from datetime import date, timedelta
from itertools import islice

from assistant.schedule import repeats
from assistant.schedule.moments import Said, When, at_minute, nearest
from assistant.store.schedule import Entry
from assistant.tools.alarm.scheduling import DAY_BEGINS, check_delay, ending, entry_for
from assistant.tools.definition import RefusalError
from assistant.tools.kit import Kit


def fits(kit: Kit, entry: Entry, when: When) -> bool:
    minute = _minute(kit, entry)
    if when.hour is not None and minute not in when.minutes():
        return False
    if when.hour is None and not when.in_period(minute):
        return False
    if when.repeats and not (repeats.rule_of(entry) and set(when.weekdays) <= set(entry.weekdays)):
        return False
    if when.seconds is not None and when.seconds != entry.seconds:
        return False
    return not when.names_day or _day(kit, entry, when) is not None


def split(kit: Kit, entry: Entry, which: When, once: bool = False) -> tuple[Entry, Entry | None]:
    """The part of a series that the words name, as an entry of its own, and what is left of it.

    With `once`, or a day on which it does not ring, that part is the next time that it does.
    """
    rule, clock = repeats.rule_of(entry), kit.clock
    others = tuple(day for day in entry.weekdays if day not in which.weekdays)
    if which.weekdays and others:
        part = repeats.advanced(repeats.with_rule(entry, rule, which.weekdays), clock)
        rest = repeats.advanced(repeats.with_rule(entry, rule, others), clock)
    elif rule and (once or which.names_day):
        named = _day(kit, entry, which) if which.names_day else None
        day = named or clock.local(entry.due_at).date()
        part = repeats.with_rule(
            replace(entry, due_at=repeats.occurrence_on(entry, day, clock) or 0), {}
        )
        skips = tuple(sorted({*entry.skips, day.isoformat()}))
        rest = repeats.advanced(replace(entry, skips=skips), clock)
    else:
        return entry, None
    return (replace(part, id=None), rest) if part and rest else (part or entry, None)


def moved(kit: Kit, entry: Entry, said: Said) -> Entry:
    """What was not said again still holds: its day, its time, its half of the day, its repeats."""
    when, clock, rule = When(**said), kit.clock, repeats.rule_of(entry)
    if when.seconds is None:
        old = _minute(kit, entry)
        if when.hour is None:
            # "No, PM" means the same hour; "tomorrow morning" does not, if that is before dawn.
            other = [(old + 720) % 1440] if (old + 720) % 1440 >= DAY_BEGINS[entry.kind] else []
            if fitting := list(filter(when.in_period, [old, *other])):
                when = When(**at_minute(said, fitting[0]))
        elif len(when.minutes()) > 1:
            when = When(**at_minute(said, nearest(when.minutes(), old, DAY_BEGINS[entry.kind])))
    if rule and not (when.every or when.unit or when.names_day or when.seconds):
        return _retimed(kit, entry, when)
    if rule and when.only_weekday:
        when = replace(
            when, weekday=None, every=str(when.weekday), interval=int(rule.get("INTERVAL", 1))
        )
    if not (when.names_day or when.repeats or when.seconds):
        ahead = (clock.local(entry.due_at).date() - clock.local().date()).days
        when = When(**at_minute({"days_ahead": ahead or None}, when.minutes()[0]))
    new = replace(entry_for(kit, entry.kind, entry.name, when), id=entry.id, who=entry.who)
    if "UNTIL" in rule and when.repeats:
        return _to_come(
            kit,
            repeats.with_rule(new, {"UNTIL": rule["UNTIL"]} | repeats.rule_of(new), new.weekdays),
        )
    return new


def shifted(kit: Kit, entry: Entry, seconds: float) -> Entry:
    clock, rule, left = kit.clock, repeats.rule_of(entry), kit.agenda.left(entry) + seconds
    if not rule or abs(seconds) >= 7 * 86400:
        check_delay(kit, left)
    if entry.minute_of_day is None and not rule:
        return kit.agenda.after(replace(entry, seconds=left), left)
    days, minute = divmod(_minute(kit, entry) + round(seconds / 60), 1440)
    if days and rule.keys() & {"BYMONTHDAY", "BYSETPOS"}:
        raise RefusalError(kit.words.say("alarm.name_the_day"))
    due_at = clock.on(clock.local(entry.due_at).date() + timedelta(days), minute)
    weekdays = tuple(sorted((day + days) % 7 for day in entry.weekdays))
    return _to_come(
        kit, repeats.with_rule(_at(replace(entry, due_at=due_at), minute), rule, weekdays)
    )


def _retimed(kit: Kit, entry: Entry, when: When) -> Entry:
    """The same series at another time of day, with another end, or without some days."""
    clock, minute = kit.clock, when.minutes()[0]
    first = clock.local(None if repeats.is_in_step(entry, clock) else entry.due_at)
    weekdays = (
        tuple(d for d in entry.weekdays or range(7) if d in when.weekdays)
        if when.but
        else entry.weekdays
    )
    if when.but and (not weekdays or repeats.rule_of(entry).keys() & {"BYMONTHDAY", "BYSETPOS"}):
        raise RefusalError(kit.words.say("alarm.name_the_day"))
    entry = _at(replace(entry, due_at=clock.on(first.date(), minute)), minute)
    rule = {**repeats.rule_of(entry), **ending(kit, when, clock.local(entry.due_at))}
    return _to_come(kit, repeats.with_rule(entry, rule, weekdays))


def _at(entry: Entry, minute: int) -> Entry:
    """A series that repeats within the day has no time of day."""
    within_day = repeats.rule_of(entry).get("FREQ") == "MINUTELY"
    return replace(entry, minute_of_day=None if within_day else minute)


def _to_come(kit: Kit, entry: Entry) -> Entry:
    if coming := repeats.advanced(entry, kit.clock):
        return coming
    raise RefusalError(kit.words.say("alarm.past"))


def _minute(kit: Kit, entry: Entry) -> int:
    at = kit.clock.local(entry.due_at)
    return at.hour * 60 + at.minute if entry.minute_of_day is None else entry.minute_of_day


def _day(kit: Kit, entry: Entry, when: When) -> date | None:
    """The first day that the words may mean on which it rings."""
    today = kit.clock.local().date()
    days = [day for day in islice(when.dates(today), 2) if day.year < today.year + 6]
    days = days if today in days else days[:1]  # "on Wednesday", said after it rang that day
    return next((day for day in days if repeats.occurrence_on(entry, day, kit.clock)), None)
