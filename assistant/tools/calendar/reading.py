"""The verbs that say what is on."""

from collections import Counter
from datetime import date, datetime, timedelta
from itertools import islice

from assistant.schedule import repeats
from assistant.schedule.moments import Said, When, each_of
from assistant.tools.calendar import finding, speaking
from assistant.tools.calendar.finding import Diary, Stretch
from assistant.tools.calendar.occurrences import Occurrence, all_day, now
from assistant.tools.definition import QuestionError
from assistant.tools.kit import Kit
from assistant.tools.people import household

_MOST_RINGS = 2000
"""Of one series, looked through for a day: over five years of a daily one."""
_MOST_STRETCHES = 7
_LONGEST_NOTE = 200
"""Of a description that is read out. Nor is one with a link or markup."""
_DAILY = ("FREQ=DAILY", "FREQ=MINUTELY")


def read(kit: Kit, when: Said | None = None, title: str = "", who: str = "") -> str:
    """With no day, the coming week, or else the next event."""
    if who:
        parts = each_of(when or {"span": 7})[:_MOST_STRETCHES]
        return kit.words.sentences([_theirs(kit, part, title, who) for part in parts])
    if not when:
        if kit.kept(Diary).terms(title):
            return find(kit, title)
        start = now(kit.clock)
        when = {"span": 7}
        if not finding.during(kit, Stretch(start, finding.stretch(kit, when).end)):
            return kit.words.sentences([_agenda(kit, when, ""), _next(kit)])
    if len(parts := each_of(when)) > _MOST_STRETCHES:
        raise QuestionError(kit.words.say("questions.day"), "when")
    return kit.words.sentences([_agenda(kit, part, title) for part in parts])


def find(kit: Kit, title: str = "", when: Said | None = None) -> str:
    diary = kit.kept(Diary)
    title = title if diary.terms(title) else ""
    if when:
        found = finding.candidates(kit, {"title": title, "old": when})
        if not found:
            return read(kit, when, title)
    else:
        found = finding.upcoming(kit, title)[:1]
    diary.spoke_of(found, singly=True)
    if not found:
        return kit.words.say("calendar.unknown" if title else "calendar.empty")
    said = [
        kit.words.say(
            "calendar.placed" if one.event.place else "calendar.unplaced",
            event=speaking.titled(kit, one),
            place=one.event.place,
        )
        for one in found
    ]
    reply = kit.words.say("calendar.found", events=speaking.some(kit, said))
    note = " ".join(found[0].event.description.split()).rstrip(".。")
    if len(found) > 1 or not 0 < len(note) <= _LONGEST_NOTE or "://" in note or "<" in note:
        return reply
    return kit.words.sentences([reply, kit.words.say("calendar.described", note=note)])


def morning(kit: Kit) -> str:
    today = kit.clock.local().date()
    greeting = kit.words.say("calendar.morning", date=kit.words.date(today, today))
    more = [briefing() for briefing in kit.briefings]
    return kit.words.sentences([greeting, _agenda(kit, {"days_ahead": 0}, ""), *more])


def _theirs(kit: Kit, said: Said, title: str, who: str) -> str:
    """An event is a person's if its title names them."""
    time = finding.stretch(kit, said)
    found = finding.during(kit, time, title if kit.kept(Diary).terms(title) else "")
    found = [one for one in found if household.is_named_in(kit, who, one.event.title)]
    found, patterns = _condensed(kit, found, time)
    kit.kept(Diary).spoke_of(found, singly=True)
    events = [_item(kit, one, time, patterns[one.event.id]) for one in found]
    opening = kit.words.say(
        "calendar.theirs" if events else "calendar.none_theirs",
        who=household.spoken(kit, who),
        when=_name(kit, When(**said), time),
        events=speaking.some(kit, events),
    )
    dated = time.last_day != time.start.date()
    return kit.words.sentences([opening, _rings(kit, "reminder", time, dated, who)])


def _next(kit: Kit) -> str:
    found = finding.upcoming(kit)[:1]
    kit.kept(Diary).spoke_of(found, singly=True)
    return kit.words.say("calendar.next", event=speaking.titled(kit, found[0])) if found else ""


def _agenda(kit: Kit, said: Said, title: str) -> str:
    """Of today, only what is not over, unless a time was named."""
    words, when, time = kit.words, When(**said), finding.stretch(kit, said)
    title = title if kit.kept(Diary).terms(title) else ""
    found = finding.during(kit, time, title)
    found = [one for one in found if one.start.weekday() in (when.weekdays or range(7))]
    present, had = now(kit.clock), bool(found)
    if time.start < present < time.end and when.hour is None:
        found = [one for one in found if one.end > present]
    name, dated = _name(kit, when, time), time.last_day != time.start.date()
    found, patterns = _condensed(kit, found, time)
    kit.kept(Diary).spoke_of(found, singly=True)
    events = [_item(kit, one, time, patterns[one.event.id]) for one in found[: speaking.MOST_READ]]
    rings = [] if title else [_rings(kit, "reminder", time, dated)]
    rings += [] if title or dated else [_rings(kit, "alarm", time, dated)]
    if events:
        key = "had" if time.end <= present else "have"
    elif title:
        key = "none_called"
    elif time.end <= present:
        key = "had_nothing"
    else:
        key = "no_events" if any(rings) else "nothing_more" if had else "nothing"
    opening = words.say(f"calendar.{key}", when=name, events=speaking.some(kit, events, len(found)))
    return words.sentences([opening, *rings])


def _condensed(
    kit: Kit, found: list[Occurrence], time: Stretch
) -> tuple[list[Occurrence], dict[int | None, str]]:
    """A series that comes often, and with no day left out, is said once, with its days."""
    counts, days = Counter(one.event.id for one in found), {}
    kept = []
    for one in found:
        event = one.event
        if event.id not in days:
            regular = counts[event.id] > 2 and event.skips[-10:] < str(time.start.date())
            days[event.id] = speaking.pattern(kit, event) if regular else ""
        elif days[event.id]:
            continue
        kept.append(one)
    return kept, days


def _item(kit: Kit, one: Occurrence, time: Stretch, days: str) -> str:
    """One that began on an earlier day has no time to give."""
    begun, dated = one.start.date() < time.start.date(), time.last_day != time.start.date()
    at, timed = time.start if begun else one.start, not (begun or all_day(one.event))
    return speaking.brief(kit, one.event.title, at, timed, dated, days)


def _rings(kit: Kit, kind: str, time: Stretch, dated: bool, who: str = "") -> str:
    """The first time in the stretch that each rings. Over several days, daily ones are counted."""
    found: list[tuple[datetime, str]] = []
    daily = set()
    for entry in kit.agenda.entries(kind):
        if entry.off or (who and not household.owns(kit, who, entry.who, entry.name)):
            continue
        moments = islice(repeats.occurrences(entry, kit.clock), _MOST_RINGS)
        rings = (kit.clock.local(moment).replace(tzinfo=None) for moment in moments)
        if (at := next((at for at in rings if at >= time.start), time.end)) < time.end:
            if dated and (len(entry.weekdays) >= 5 or entry.rule.startswith(_DAILY)):
                daily.add((entry.who, entry.name))
            else:
                found.append((at, kit.agenda.name(entry)))
    said = [
        speaking.brief(kit, name, at, True, dated) if name or dated else kit.words.time(at.time())
        for at, name in sorted(found)
    ]
    listed = kit.words.say(f"calendar.{kind}s", count=len(said), entries=speaking.some(kit, said))
    counted = kit.words.say("calendar.daily", count=len(daily))
    return kit.words.sentences([listed * bool(said), counted * bool(daily)])


def _name(kit: Kit, when: When, time: Stretch) -> str:
    """Such as "on Friday afternoon"."""
    words, first = kit.words, time.start.date()
    times = {"time": words.time(time.start.time()), "end": words.time(time.end.time())}
    if time.last_day != first and time.end - time.start > timedelta(1):
        if usual := _usual_name(kit, when, first):
            return usual
        ends = [speaking.day(kit, day, "format.bare_day") for day in (first, time.last_day)]
        return words.say("calendar.days", first=ends[0], last=ends[1])
    day = speaking.day(kit, first)
    if time.end - time.start == timedelta(1):
        return day
    if when.hour is None and when.period:
        return words.say(
            "calendar.in_part", day=day, part=words.entry("calendar.parts")[when.period]
        )
    return words.say("calendar.from_to" if when.until else "calendar.at", day=day, **times)


def _usual_name(kit: Kit, when: When, first: date) -> str:
    """Such as "next week"."""
    if when.until or when.day is not None:
        return ""
    if when.month or when.months_ahead in (0, 1):
        month = kit.words.entry("format.months")[first.month - 1]
        return kit.words.say("calendar.in_month", month=month)
    if when.weeks_ahead in (0, 1):
        return kit.words.say(f"calendar.week{'end' if when.span else ''}", count=when.weeks_ahead)
    return (
        kit.words.say("calendar.coming", count=when.span)
        if when.span and not when.names_day
        else ""
    )
