"""Events in words."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta

from assistant.schedule import repeats
from assistant.schedule.moments import day_name
from assistant.schedule.recurrence import DAY_S, DAYS
from assistant.store.events import Event
from assistant.tools.calendar.occurrences import Occurrence, all_day, parts_of
from assistant.tools.kit import Kit

MOST_READ = 10
_PLAIN_PARTS = {"FREQ", "INTERVAL", "UNTIL", "WKST", "BYDAY", "BYMONTH", "BYMONTHDAY", "BYSETPOS"}


def day(kit: Kit, on: date, form: str = "format.on") -> str:
    today = kit.clock.local().date()
    if on == today - timedelta(1):
        return kit.words.say("calendar.yesterday")
    return day_name(on, today, kit.words, form)


def some(kit: Kit, parts: Sequence[str], count: int = 0) -> str:
    """The first few, of `count` in all if `parts` has only those."""
    said = kit.words.few(parts, MOST_READ, count)
    most = kit.words.say("calendar.between").join(said[:-1])
    return kit.words.say("calendar.and", a=most, b=said[-1]) if most else "".join(said)


def titled(kit: Kit, one: Occurrence, series: bool = False) -> str:
    """Such as "dentist, at 3 PM on Friday". With `series`, it says how the event repeats."""
    return kit.words.say("calendar.titled", title=one.event.title, when=when(kit, one, series))


def brief(kit: Kit, title: str, at: datetime, timed: bool, dated: bool, days: str = "") -> str:
    """For a list: "dentist at 3 PM", with the day only if the list has several."""
    key = f"calendar.brief{'_timed' * timed}{'_dated' * dated}"
    return kit.words.say(
        key, title=title, time=kit.words.time(at.time()), day=days or day(kit, at.date())
    )


def when(kit: Kit, one: Occurrence, series: bool = False) -> str:
    words, event, series = kit.words, one.event, series and bool(one.event.rule)
    days = pattern(kit, event) if series else ""
    times = {"time": words.time(one.start.time()), "end": words.time(one.end.time())}
    if event.seconds > DAY_S or (event.seconds == DAY_S and not all_day(event)):
        ends = (one.start, one.end - timedelta(all_day(event)))
        first, last = (day(kit, end.date(), "format.bare_day") for end in ends)
        key = "calendar.days" if all_day(event) else "calendar.days_timed"
        text = words.say(key, first=first, last=last, **times)
        text = words.say("repeats.only", text=text, days=days) if days else text
    else:
        key = "all_day" if all_day(event) else "from_to" if event.seconds else "at"
        text = words.say(f"calendar.{key}", day=days or day(kit, one.start.date()), **times)
    if not series:
        return text
    rule = parts_of(event)
    if not days:
        return words.say("calendar.repeating", text=text)
    far = rule["FREQ"] != "YEARLY" and (one.start.date() - kit.clock.local().date()).days > 7
    if "INTERVAL" in rule or far:
        text = words.say("repeats.starting", text=text, day=day(kit, one.start.date()))
    if "UNTIL" in rule:
        last = day(kit, date.fromisoformat(rule["UNTIL"][:8]), "format.bare_day")
        text = words.say("repeats.until", text=text, day=last)
    return text


def pattern(kit: Kit, event: Event) -> str:
    """Such as "every Monday". Nothing for an imported rule that is too involved to say."""
    rule = parts_of(event)
    if "RSCALE" in rule:
        return repeats.spoken_days(rule, (), kit.words)
    named = rule["BYDAY"].split(",") if "BYDAY" in rule else []
    if len(named) == 1 and (nth := named[0][:-2]):
        rule, named = rule | {"BYSETPOS": nth}, [named[0][-2:]]
    if rule["FREQ"] == "DAILY" and "INTERVAL" not in rule:
        rule, named = rule | {"FREQ": "WEEKLY"}, named or list(DAYS)
    numbers, nth = rule.get("BYMONTHDAY", ""), rule.get("BYSETPOS", "")
    if rule["FREQ"] in ("DAILY", "WEEKLY"):
        plain = not (numbers or nth or "BYMONTH" in rule or (rule["FREQ"] == "DAILY" and named))
    else:
        dated = not named and ("," not in numbers or nth == "-1")
        plain = dated if numbers else len(named) == 1 and nth in ("-1", *"12345")
        plain &= rule.get("BYMONTH", "").isdigit() == (rule["FREQ"] == "YEARLY")
    if not (plain and rule.keys() <= _PLAIN_PARTS and set(named) <= set(DAYS)):
        return ""
    return repeats.spoken_days(rule, tuple(sorted(map(DAYS.index, named))), kit.words)
