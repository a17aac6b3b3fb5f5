"""Series of alarms and reminders. A rule counts from `due_at`, always its next occurrence."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, time

from assistant.languages.wording import Wording
from assistant.ports import Clock
from assistant.schedule import recurrence
from assistant.schedule.moments import day_name
from assistant.schedule.recurrence import DAYS, END_OF_DAY, STAMP, Rule, interval
from assistant.store.schedule import Entry


def rule_of(entry: Entry) -> dict[str, str]:
    """Without BYDAY, which is its `weekdays`. Empty if it rings only once."""
    if not entry.rule:
        return {"FREQ": "WEEKLY"} if entry.weekdays else {}
    return {name: value for name, value in recurrence.parse(entry.rule).items() if name != "BYDAY"}


def with_rule(entry: Entry, rule: Rule, weekdays: tuple[int, ...] = ()) -> Entry:
    text = recurrence.write({**rule, "BYDAY": ",".join(DAYS[day] for day in weekdays)})
    skips = (d for d in entry.skips if date.fromisoformat(d).weekday() in (weekdays or range(7)))
    return replace(entry, rule=text, weekdays=weekdays, skips=tuple(skips) if rule else ())


def on_day_of_month(day: int) -> Rule:
    """The 31st is the last day of a shorter month, which a plain BYMONTHDAY would pass over."""
    if day <= 28:
        return {"BYMONTHDAY": str(day)}
    return {"BYMONTHDAY": ",".join(map(str, range(28, day + 1))), "BYSETPOS": "-1"}


def occurrences(entry: Entry, clock: Clock) -> Iterator[float]:
    """A time that daylight saving skips comes an hour later; one that it repeats, once."""
    if not (rule := rule_of(entry)):
        yield entry.due_at
        return
    start = clock.local(entry.due_at).replace(tzinfo=None, fold=0)
    if entry.minute_of_day is not None:
        start = datetime.combine(start.date(), time(*divmod(entry.minute_of_day, 60)))
    rule = recurrence.parse(with_rule(entry, rule, entry.weekdays).rule)
    for at in recurrence.follow(rule, start):
        if at.date().isoformat() not in entry.skips:
            yield at.replace(tzinfo=clock.zone).timestamp()


def advanced(entry: Entry, clock: Clock, after: float = 0) -> Entry | None:
    """The entry at its first occurrence that is still to come, if it has one."""
    after, today = max(after, clock.now()), clock.local().date().isoformat()
    skips = tuple(day for day in entry.skips if day >= today)
    coming = (at for at in occurrences(entry, clock) if at > after)
    return next((replace(entry, due_at=at, skips=skips) for at in coming), None)


def occurrence_on(entry: Entry, day: date, clock: Clock) -> float | None:
    first = next((at for at in occurrences(entry, clock) if clock.local(at).date() >= day), None)
    return first if first is not None and clock.local(first).date() == day else None


def is_in_step(entry: Entry, clock: Clock) -> bool:
    """Whether the rule alone tells when it next rings, as "on weekdays" does."""
    if "INTERVAL" in rule_of(entry) or entry.minute_of_day is None:
        return False
    from_today = advanced(replace(entry, due_at=clock.now()), clock)
    return from_today is None or from_today.due_at >= entry.due_at


def spoken_together(entries: list[Entry], clock: Clock, words: Wording) -> str:
    """Times on the same days name those days once: "8 AM and 8 PM every day"."""
    times: dict[str, list[str]] = {}
    for entry in sorted(entries, key=lambda e: (e.minute_of_day or 0) if rule_of(e) else e.due_at):
        times.setdefault(_frame(entry, clock, words), []).append(_time(entry, clock, words))
    return words.series([frame.format(time=words.series(said)) for frame, said in times.items()])


def _time(entry: Entry, clock: Clock, words: Wording) -> str:
    if entry.minute_of_day is None or not rule_of(entry):
        return words.time(clock.local(entry.due_at).time())
    return words.time(time(*divmod(entry.minute_of_day, 60)))


def _frame(entry: Entry, clock: Clock, words: Wording) -> str:
    """Such as "{time} on weekdays, until Friday"."""
    at, today, rule = clock.local(entry.due_at), clock.local().date(), rule_of(entry)
    day = day_name(at.date(), today, words)
    if not rule:
        return words.say("format.moment", time="{time}", day=day)
    if rule["FREQ"] == "MINUTELY":
        first = words.say("format.moment", time="{time}", day=day)
        text = words.say(
            "repeats.MINUTELY",
            count=interval(rule),
            length=words.duration(60 * interval(rule)),
            first=first,
        )
    else:
        text = words.say(
            "format.moment", time="{time}", day=spoken_days(rule, entry.weekdays, words)
        )
    if entry.weekdays and rule["FREQ"] in ("MINUTELY", "DAILY"):
        text = words.say("repeats.only", text=text, days=_weekly(entry.weekdays, words))
    if rule["FREQ"] != "MINUTELY" and not is_in_step(entry, clock):
        text = words.say("repeats.starting", text=text, day=day)
    if skips := [day for day in map(date.fromisoformat, entry.skips) if day >= today]:
        days = words.series([day_name(day, today, words) for day in skips])
        later = (clock.local(moment).date() for moment in occurrences(entry, clock))
        if len(skips) > 2 and next((d for d in later if d > skips[0]), date.max) > skips[-1]:
            first, last = (day_name(skips[n], today, words, "format.bare_day") for n in (0, -1))
            days = words.say("calendar.days", first=first, last=last)
        text = words.say("repeats.except", text=text, days=days)
    if "UNTIL" in rule:
        end = datetime.strptime(rule["UNTIL"], STAMP)
        last = day_name(end.date(), today, words, "format.bare_day")
        if end.time() != END_OF_DAY:
            on = day_name(end.date(), today, words)
            last = words.say("format.moment", time=words.time(end.time()), day=on)
        text = words.say("repeats.until", text=text, day=last)
    return text


def spoken_days(rule: Rule, weekdays: tuple[int, ...], words: Wording) -> str:
    """Such as "every other Thursday"."""
    unit, count = rule["FREQ"], interval(rule)
    if unit == "WEEKLY" and count == 1:
        return _weekly(weekdays, words)
    day = words.series([words.weekday(day) for day in weekdays])
    if "BYMONTHDAY" in rule:
        number = int(rule["BYMONTHDAY"].rpartition(",")[2])
        day = words.say("repeats.day_of_month", count=number)
    elif "BYSETPOS" in rule:
        day = words.say("repeats.nth", count=int(rule["BYSETPOS"]), day=day)
    if "RSCALE" in rule:
        lunar = words.lunar_date(int(rule["BYMONTH"]), int(rule["BYMONTHDAY"]))
        return words.say("repeats.lunar", date=lunar)
    month = words.entry("format.months")[int(rule.get("BYMONTH", 1)) - 1]
    return words.say(f"repeats.{unit}", count=count, day=day, month=month)


def _weekly(days: tuple[int, ...], words: Wording) -> str:
    names = [words.weekday(day) for day in days]
    if usual := words.entry("format.repeats").get("".join(map(str, days))):
        return str(usual)
    if len(days) > 2 and days[-1] - days[0] == len(days) - 1:
        return words.say("repeats.run", first=names[0], last=names[-1])
    return words.say("format.every", days=words.series(names))
