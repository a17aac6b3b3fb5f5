"""Alarms and reminders. A reminder is an alarm whose name is what to be reminded of."""

from dataclasses import replace
from datetime import timedelta
from functools import partial

from assistant.store.schedule import Entry
from assistant.tools.definition import QuestionError, RefusalError, Slot, Tool
from assistant.tools.family import Family, changes, tells
from assistant.tools.kit import Kit
from assistant.tools.moments import Said, When, amended, day_of
from assistant.tools.names import closest
from assistant.tools.timer import JUST_RANG_S

MAX_AHEAD_S = 5 * 366 * 86400
SNOOZE_S = 9 * 60
_SNOOZE_WITHIN_S = 15 * 60
_MOST_READ = 10
_DAY_BEGINS = {"alarm": 4 * 60, "reminder": 7 * 60}
"""A bare "at five tomorrow" is in the morning for an alarm, but not for a reminder."""
_DAWN = 6 * 60


def set_alarm(
    kit: Kit, when: Said, name: str = "", also: Said | None = None, waking: bool = False
) -> str:
    moments = [When(**when), When(**{**day_of(when), **also})] if also else [When(**when)]
    entries = [_entry(kit, "alarm", name, moment, waking) for moment in moments]
    return kit.words.sentences([_confirm(kit, _add(kit, entry)) for entry in entries])


def set_reminder(kit: Kit, text: str, when: Said) -> str:
    return _confirm(kit, _add(kit, _entry(kit, "reminder", text, When(**when))))


def change(
    kind: str,
    kit: Kit,
    when: Said,
    old: Said | None = None,
    text: str = "",
    latest: bool = False,
    rank: int = 0,
) -> str:
    entry, wanted = _pick(kind, kit, old, text, latest, rank), When(**when)
    if wanted.seconds is None:
        was = kit.clock.local(entry.due_at)
        if wanted.hour is None and wanted.period is None:
            wanted = replace(wanted, hour=was.hour, minute=was.minute, period="exact")
        elif wanted.hour is None:
            wanted = replace(wanted, hour=was.hour % 12 or 12, minute=was.minute)
        elif wanted.period is None:
            wanted = replace(wanted, period="am" if was.hour < 12 else "pm")
        if not (wanted.names_day or wanted.every):
            ahead = (was.date() - kit.clock.local().date()).days
            every = "".join(map(str, entry.weekdays))
            wanted = replace(wanted, every=every or None, days_ahead=ahead or None)
    moved = replace(_entry(kit, kind, entry.name, wanted), id=entry.id)
    return _confirm(kit, kit.agenda.save(moved))


def shift(kit: Kit, later: float, old: Said | None = None, latest: bool = False) -> str:
    """Move an alarm by so many seconds. One that has just rung is snoozed."""
    if later > 0 and not old and kit.agenda.rang(JUST_RANG_S):
        return snooze(kit, later)
    entry = _pick("alarm", kit, old, "", latest, rank=0)
    _check_delay(kit, kit.agenda.left(entry) + later)
    if entry.minute_of_day is None:
        delay = kit.agenda.left(entry) + later
        return _confirm(
            kit, kit.agenda.save(kit.agenda.after(replace(entry, seconds=delay), delay))
        )
    days, minute = divmod(entry.minute_of_day + round(later / 60), 1440)
    due_at = kit.clock.on(kit.clock.local(entry.due_at).date() + timedelta(days), minute)
    weekdays = tuple(sorted((day + days) % 7 for day in entry.weekdays))
    moved = replace(entry, due_at=due_at, minute_of_day=minute, weekdays=weekdays)
    return _confirm(kit, kit.agenda.save(moved))


def read(kind: str, kit: Kit) -> str:
    entries = _all(kind, kit)
    titles = [_title(kit, entry) for entry in entries[:_MOST_READ]]
    if len(entries) > _MOST_READ:
        titles.append(kit.words.say("format.more", count=len(entries) - _MOST_READ))
    return kit.words.say(f"{kind}.list", count=len(entries), entries=kit.words.series(titles))


def confirm_cancel(kind: str, kit: Kit, old: Said | None = None, text: str = "") -> str:
    entry = _pick(kind, kit, old, text, latest=False, rank=0)
    return kit.words.say(f"{kind}.confirm_cancel", entry=_title(kit, entry))


def cancel(
    kind: str,
    kit: Kit,
    old: Said | None = None,
    text: str = "",
    latest: bool = False,
    rank: int = 0,
) -> str:
    # "Turn off the alarm" means the one that rang, and must not delete tomorrow's.
    if not (old or text or rank) and kit.agenda.silence(kind, JUST_RANG_S):
        return kit.words.say(f"{kind}.silenced")
    entry = _pick(kind, kit, old, text, latest, rank)
    if entry.weekdays and entry.minute_of_day is not None and old and When(**old).names_day:
        due_at = kit.clock.next(entry.minute_of_day, entry.weekdays, after=entry.due_at)
        kit.agenda.save(replace(entry, due_at=due_at))
        skipped, following = (
            replace(entry, weekdays=(), due_at=at) for at in (entry.due_at, due_at)
        )
        return kit.words.say(
            "alarm.skipped", entry=_title(kit, skipped), next=kit.agenda.when(following)
        )
    kit.agenda.delete([entry])
    return kit.words.say(f"{kind}.cancelled", entry=_title(kit, entry))


def confirm_cancel_all(kind: str, kit: Kit) -> str:
    return kit.words.say(f"{kind}.confirm_cancel_all", count=len(_all(kind, kit)))


def cancel_all(kind: str, kit: Kit) -> str:
    entries = _all(kind, kit)
    kit.agenda.delete(entries)
    return kit.words.say(f"{kind}.cancelled_all", count=len(entries))


def snooze(kit: Kit, seconds: float = SNOOZE_S) -> str:
    _check_delay(kit, seconds)
    rung = kit.agenda.silence(None, _SNOOZE_WITHIN_S)
    if rung is None:
        raise RefusalError(kit.words.say("alarm.nothing_to_snooze"))
    kit.agenda.save(kit.agenda.after(Entry(rung.kind, rung.name, 0, seconds), seconds))
    return kit.words.say("alarm.snoozed", length=kit.words.duration(seconds))


def _check_delay(kit: Kit, seconds: float) -> None:
    if not 0 < seconds <= MAX_AHEAD_S:
        raise RefusalError(kit.words.say("alarm.too_far" if seconds > 0 else "alarm.past"))


def _entry(kit: Kit, kind: str, name: str, when: When, waking: bool = False) -> Entry:
    clock = kit.clock
    if when.every and (not when.weekdays or when.seconds is not None):
        raise RefusalError(kit.words.say("alarm.cannot_repeat"))
    if when.seconds is not None:
        _check_delay(kit, when.seconds)
        return kit.agenda.after(Entry(kind, name, 0, when.seconds), when.seconds)
    minutes = when.minutes()
    if not minutes or (kind == "alarm" and when.hour is None):
        raise QuestionError(kit.words.say("questions.hour"), "when")
    likeliest = min(minutes, key=lambda minute: (minute - _DAY_BEGINS[kind]) % 1440)
    if when.every:
        due_at = clock.next(likeliest, when.weekdays)
        return Entry(kind, name, due_at, minute_of_day=likeliest, weekdays=when.weekdays)
    at_night = kind == "reminder" and min(minutes) < _DAWN <= clock.local().hour * 60
    if (when.names_day and when.days_ahead != 0) or (waking and likeliest < 12 * 60) or at_night:
        minutes = [likeliest]
    today = clock.local().date()
    days = [day for day in when.dates(today) if day.year < today.year + 10]
    if not days:
        raise RefusalError(kit.words.say("clock.no_such_date"))
    small_hours_now = when.days_ahead == 0 and clock.local().hour < 5
    if when.names_day and when.after_midnight and not small_hours_now:
        days = [day + timedelta(1) for day in days]
    moments = sorted((clock.on(day, m), m) for day in days if day >= today for m in minutes)
    due_at, minute = next((found for found in moments if found[0] > clock.now()), (0, 0))
    _check_delay(kit, due_at - clock.now())
    return Entry(kind, name, due_at, minute_of_day=minute)


def _add(kit: Kit, entry: Entry) -> Entry:
    """Asking twice for the same alarm sets it once."""
    same = (e.id for e in kit.agenda.entries(entry.kind) if replace(e, id=None) == entry)
    return kit.agenda.save(replace(entry, id=next(same, None)))


def _confirm(kit: Kit, entry: Entry) -> str:
    if entry.seconds is None:
        when = kit.agenda.when(entry)
    else:
        when = kit.words.say("format.delay", length=kit.words.duration(entry.seconds))
    key = f"{entry.kind}.set{'_named' if entry.name else ''}"
    return kit.words.say(key, name=entry.name, when=when)


def _title(kit: Kit, entry: Entry) -> str:
    when = kit.agenda.when(entry)
    named = kit.words.say(f"{entry.kind}.title_named", name=entry.name, when=when)
    return named if entry.name else when


def _all(kind: str, kit: Kit) -> list[Entry]:
    if entries := kit.agenda.entries(kind):
        return entries
    raise RefusalError(kit.words.say(f"{kind}.none"))


def _pick(kind: str, kit: Kit, old: Said | None, text: str, latest: bool, rank: int) -> Entry:
    entries = _all(kind, kit)
    if old:
        entries = [entry for entry in entries if _fits(kit, entry, When(**old))]
    if text:
        names = closest(text, (entry.name for entry in entries))
        entries = [entry for entry in entries if entry.name in names]
    if latest and not (old or text):
        entries = [entry for entry in entries if entry.id == kit.agenda.latest] or entries
    if rank:
        entries = entries[-1:] if rank < 0 else entries[rank - 1 : rank]
    if not entries:
        raise RefusalError(kit.words.say(f"{kind}.unknown"))
    titles = list(dict.fromkeys(_title(kit, entry) for entry in entries))
    if len(titles) > 1:
        choices = kit.words.series(titles[:_MOST_READ], "or")
        raise QuestionError(kit.words.say("alarm.which", choices=choices), "entry")
    return entries[0]


def _fits(kit: Kit, entry: Entry, when: When) -> bool:
    at = kit.clock.local(entry.due_at)
    if when.hour is not None and at.hour * 60 + at.minute not in when.minutes():
        return False
    if when.hour is None and when.period and (at.hour < 12) != (when.period == "am"):
        return False
    if when.every and when.weekdays != entry.weekdays:
        return False
    if when.seconds is not None and when.seconds != entry.seconds:
        return False
    return not when.names_day or at.date() in when.dates(kit.clock.local().date())


def _verbs(kind: str) -> list[Tool]:
    sure, all_sure = partial(confirm_cancel, kind), partial(confirm_cancel_all, kind)
    return [
        tells(partial(read, kind), "list"),
        changes(partial(change, kind), corrects=True),
        changes(partial(cancel, kind), confirm_guess=sure, for_all=f"{kind}.cancel_all"),
        changes(partial(cancel_all, kind), confirm=all_sure),
    ]


_SLOTS = {"when": Slot(whole=True, amend=amended), "seconds": Slot(whole=True)}
ALARMS = Family(
    "alarm", [changes(set_alarm, "set"), changes(shift), changes(snooze), *_verbs("alarm")], _SLOTS
)
REMINDERS = Family("reminder", [changes(set_reminder, "set"), *_verbs("reminder")], _SLOTS)
