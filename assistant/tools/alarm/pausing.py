"""Alarms and reminders that are paused for some days, or switched on again."""

from dataclasses import replace
from datetime import date, timedelta
from itertools import takewhile

from assistant.schedule import repeats, steps
from assistant.schedule.moments import Said, When, day_name
from assistant.store.schedule import Entry
from assistant.tools.definition import RefusalError
from assistant.tools.kit import Kit

LONGEST = timedelta(366)


def stretch_in(old: Said) -> tuple[Said, Said]:
    """Parts "the 6:30 alarm, next week" into which alarm it is, and the days."""
    when = When(**old)
    keys = {"until", "lasting"} | ({"weeks_ahead"} if when.weekday is None else set())
    return {k: old[k] for k in old.keys() - keys}, {k: old[k] for k in old.keys() & keys}


def pause(kit: Kit, entries: list[Entry], during: Said) -> str:
    first, last = _days(kit, When(**during))
    clock, words, today = kit.clock, kit.words, kit.clock.local().date()
    said = []
    for entry in (entry for entry in entries if not entry.off):
        rings = (clock.local(at).date() for at in repeats.occurrences(entry, clock))
        if not (days := {str(day) for day in takewhile(last.__ge__, rings) if day >= first}):
            continue
        title, skips = kit.agenda.title(entry), tuple(sorted({*entry.skips, *days}))
        rest = repeats.rule_of(entry) and repeats.advanced(replace(entry, skips=skips), clock)
        saved = kit.agenda.save(rest or replace(entry, off="asked"))
        ends = [day_name(day, today, words, "format.bare_day") for day in (first, last)]
        said += [words.say("alarm.paused", entry=title, first=ends[0], last=ends[1])]
        if rest:
            back = repeats.advanced(saved, clock, clock.on(last + timedelta(1), 0) - 1)
            said += [next_ring(kit, saved)]
            said += [next_ring(kit, back, "alarm.then")] if back and back != saved else []
    if not said:
        raise RefusalError(words.say(f"{entries[0].kind}.none_then"))
    return words.sentences(said)


def switched_on(kit: Kit, entry: Entry) -> Entry | None:
    """One that is off comes on, and else its pause ends. None if its time is over."""
    clock, on = kit.clock, replace(entry, off="", skips=entry.skips if entry.off else ())
    if repeats.rule_of(on):
        if on.skips != entry.skips:
            on = replace(on, due_at=steps.first_after(on, clock.now(), clock))
        return repeats.advanced(on, clock)
    if kit.agenda.left(on) > 0:
        return on
    if on.minute_of_day is None or on.kind != "alarm":
        return None
    days = (clock.local().date() + timedelta(ahead) for ahead in (0, 1))
    moments = (clock.on(day, on.minute_of_day) for day in days)
    return replace(on, due_at=next(at for at in moments if at > clock.now()))


def next_ring(kit: Kit, entry: Entry, reply: str = "alarm.next") -> str:
    return kit.words.say(reply, when=kit.agenda.when(repeats.with_rule(entry, {})))


def _days(kit: Kit, when: When) -> tuple[date, date]:
    """The first and the last. With "until the 5th" it rings on the 5th, as that is the safer."""
    today = kit.clock.local().date()

    def day_of(said: When, since: date) -> date:
        monday = replace(said, weekday=0) if said.weeks_ahead is not None else said
        if day := next((said if said.weekday is not None else monday).dates(since), None):
            return day
        raise RefusalError(kit.words.say("clock.no_such_date"))

    first = day_of(replace(when, until=None, lasting=None), today)
    if when.until:
        end = When(**when.until)
        since = first + timedelta(1) if end.only_weekday or end.day else today
        last = day_of(end, since) - timedelta(1 - (when.span or 0))
    elif when.lasting:
        last = next(When(**when.lasting).dates(first), first + 2 * LONGEST) - timedelta(1)
    else:
        last = first + timedelta(6)
    if not max(first, today) <= last <= today + LONGEST:
        raise RefusalError(kit.words.say("alarm.bad_pause"))
    return max(first, today), last
