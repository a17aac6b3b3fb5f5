"""From a moment as it was said to the entries of the agenda that ring then."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta
from itertools import pairwise

from assistant.schedule import recurrence, repeats
from assistant.schedule.moments import Said, When, at_minute, day_of, each_of
from assistant.store.schedule import Entry
from assistant.tools.definition import QuestionError, RefusalError
from assistant.tools.kit import Kit

MAX_AHEAD_S = 5 * 366 * 86400
MAX_TIMES = 12
"""In one request."""
SHORTEST_REPEAT_MIN = 5
DAY_BEGINS = {"alarm": 4 * 60, "reminder": 7 * 60}
"""A bare "at five tomorrow" is in the morning for an alarm, but not for a reminder."""
_DAWN = 6 * 60


def entries_for(kit: Kit, kind: str, name: str, said: Said, waking: bool = False) -> list[Entry]:
    """One for each time that was said. Nothing is stored."""
    entries: list[Entry] = []
    parts = each_of(said)
    if len(parts) > MAX_TIMES:
        raise RefusalError(kit.words.say("alarm.too_many_times", limit=MAX_TIMES))
    first = When(**parts[0])
    gap = 1440 // first.times if first.times and first.unit == "DAILY" else 0
    for earlier, part in pairwise([{}, *parts]):
        minutes, last = When(**part).minutes(), entries[-1].minute_of_day if entries else None
        if len(minutes) > 1 and last is not None and day_of(earlier) == day_of(part):
            # "Nine and five" runs forwards, and "twice a day, seven and nine" is spread out.
            part = at_minute(part, min(minutes, key=lambda m: abs((m - last - 1) % 1440 - gap)))
        entries.append(entry_for(kit, kind, name, When(**part), waking))
    by_days = first.unit not in (None, "DAILY")
    count = sum(len(entry.weekdays) or 1 for entry in entries) if by_days else len(entries)
    if first.times not in (None, 1, count):
        raise _ask(kit, "days" if by_days else "times")
    return entries


def entry_for(kit: Kit, kind: str, name: str, when: When, waking: bool = False) -> Entry:
    if when.repeats:
        return _series(kit, Entry(kind, name, 0), when)
    if when.seconds is not None:
        check_delay(kit, when.seconds)
        return kit.agenda.after(Entry(kind, name, 0, when.seconds), when.seconds)
    clock, minutes = kit.clock, _minutes(kit, kind, when)
    at_night = kind == "reminder" and min(minutes) < _DAWN <= clock.local().hour * 60
    if (when.names_day and when.days_ahead != 0) or (waking and minutes[0] < 12 * 60) or at_night:
        minutes = minutes[:1]
    today = clock.local().date()
    days = _dates(kit, when, today)
    small_hours_now = when.days_ahead == 0 and clock.local().hour < 5
    if when.names_day and when.after_midnight and not small_hours_now:
        days = [day + timedelta(1) for day in days]
    moments = sorted((clock.on(day, m), m) for day in days if day >= today for m in minutes)
    due_at, minute = next((found for found in moments if found[0] > clock.now()), (0, 0))
    if not due_at and when.hour is None and today in days:  # "tonight", said late in the evening
        raise _ask(kit, "hour")
    check_delay(kit, due_at - clock.now())
    return Entry(kind, name, due_at, minute_of_day=minute)


def check_delay(kit: Kit, seconds: float) -> None:
    if not 0 < seconds <= MAX_AHEAD_S:
        raise RefusalError(kit.words.say("alarm.too_far" if seconds > 0 else "alarm.past"))


def ending(kit: Kit, when: When, first: datetime) -> recurrence.Rule:
    """The UNTIL of a series that begins then, if an end was said."""
    if not (said := when.until or when.lasting):
        return {}
    end, start = When(**said), first.replace(tzinfo=None)
    if when.lasting and when.unit == "MINUTELY" and not end.months_ahead:
        seconds = end.seconds or (end.days_ahead or 0) * 86400
        check_delay(kit, seconds)
        last = start + timedelta(seconds=seconds, minutes=-when.interval)
        return {"UNTIL": last.strftime(recurrence.STAMP)}
    from_start = when.lasting or end.only_weekday or not end.names_day
    days = _dates(kit, end, start.date() if from_start else kit.clock.local().date())
    times = [time(*divmod(m, 60)) for m in end.minutes() if end.hour is not None]
    ends = [
        datetime.combine(day - timedelta(bool(when.lasting)), at)
        for day in days[:2]
        for at in times or [recurrence.END_OF_DAY]
    ]
    last = min((at for at in ends if at >= start), default=ends[0])
    return {"UNTIL": last.strftime(recurrence.STAMP)}


def _series(kit: Kit, entry: Entry, when: When) -> Entry:
    clock, unit = kit.clock, when.unit or "WEEKLY"
    today, weekdays = clock.local().date(), when.weekdays
    start = _dates(kit, when, today)[0]
    if not (when.unit or when.every or when.but) or (unit == "DAILY" and when.interval == 1):
        unit, weekdays = "WEEKLY", weekdays or tuple(range(7))
    least = SHORTEST_REPEAT_MIN if unit == "MINUTELY" else 1
    timed_end = unit == "MINUTELY" and weekdays and "hour" in (when.until or {})
    if when.interval % 1 or not least <= when.interval <= 10**4 or timed_end:
        raise RefusalError(kit.words.say("alarm.cannot_repeat", limit=SHORTEST_REPEAT_MIN))
    if when.seconds is not None and unit != "MINUTELY":
        raise RefusalError(kit.words.say("alarm.delay_repeats"))
    rule = {"FREQ": unit}
    if unit in ("WEEKLY", "MONTHLY", "YEARLY") and not weekdays:
        if not when.names_day or (unit != "WEEKLY" and when.only_weekday):
            raise _ask(kit, "days" if (when.times or 0) > 1 else "day")
        if unit == "WEEKLY":
            weekdays = (start.weekday(),)
        elif when.lunar:
            if unit != "YEARLY" or not when.month or when.interval != 1:
                raise RefusalError(kit.words.say("lunar.only_yearly"))
            rule = recurrence.LUNAR | {"BYMONTH": str(when.month), "BYMONTHDAY": str(when.day)}
        else:
            rule |= repeats.on_day_of_month(when.day or start.day)
            rule |= {"BYMONTH": str(start.month)} if unit == "YEARLY" else {}
    elif unit == "MONTHLY" and when.nth:
        rule["BYSETPOS"] = str(when.nth)
    elif unit in ("MONTHLY", "YEARLY"):
        raise _ask(kit, "day")
    if unit == "MINUTELY" and not when.minutes():
        delay = when.interval * 60 if when.seconds is None else when.seconds
        check_delay(kit, delay)
        if start != today:
            raise _ask(kit, "hour")
        entry = replace(entry, due_at=round(clock.now() + delay))
    else:
        minute = _minutes(kit, entry.kind, when)[0]
        if when.after_midnight:  # "every Friday night at one"
            weekdays = tuple(sorted((day + 1) % 7 for day in weekdays))
        entry = replace(entry, due_at=clock.on(start, minute), minute_of_day=minute)
    if unit == "MINUTELY":
        first = replace(entry, minute_of_day=None)
    else:  # the interval counts from the first time that it rings
        first = repeats.advanced(repeats.with_rule(entry, rule, weekdays), clock) or entry
    rule |= {"INTERVAL": str(int(when.interval))} if when.interval != 1 else {}
    rule |= ending(kit, when, clock.local(first.due_at))
    check_delay(kit, max(1, first.due_at - clock.now()))
    if series := repeats.advanced(repeats.with_rule(first, rule, weekdays), clock):
        return series
    raise RefusalError(kit.words.say("alarm.past"))


def _minutes(kit: Kit, kind: str, when: When) -> list[int]:
    """The likeliest first."""
    if not when.minutes() or (kind == "alarm" and when.hour is None):
        raise _ask(
            kit, "times" if when.times and when.unit == "DAILY" and when.times > 1 else "hour"
        )
    return sorted(when.minutes(), key=lambda minute: (minute - DAY_BEGINS[kind]) % 1440)


def _dates(kit: Kit, when: When, today: date) -> list[date]:
    days = list(when.dates(today))
    if not days:
        raise RefusalError(kit.words.say("clock.no_such_date"))
    if days[0].year > today.year + 10:
        raise RefusalError(kit.words.say("alarm.too_far"))
    return days


def _ask(kit: Kit, what: str) -> QuestionError:
    return QuestionError(kit.words.say(f"questions.{what}"), "when")
