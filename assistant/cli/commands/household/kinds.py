"""What the shell can do with each kind of stored thing. Changes go through the tools' own rules."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from assistant.errors import ConfigError
from assistant.schedule.moments import Said
from assistant.store.events import Event
from assistant.store.notes import Note
from assistant.store.schedule import Entry
from assistant.tools import alarm, done, message, note, people, reminder, routine, timer
from assistant.tools.alarm import editing, pausing
from assistant.tools.calendar import changing, speaking, timing
from assistant.tools.definition import RefusalError
from assistant.tools.kit import Kit
from assistant.tools.people import household
from assistant.tools.rings import ENDINGS, Ending

Row = dict[str, Any]
"""For `--json`. Its `title` is the line that is shown otherwise."""


@dataclass(frozen=True)
class Typed:
    """What was given on the command line."""

    text: str = ""
    at: str = ""
    who: str = ""
    phrase: str = ""
    also: tuple[str, ...] = ()
    on: bool | None = None
    dose: bool = False

    def when(self, kit: Kit) -> Said:
        """In the words of the assistant's language, after an ISO date if there is one."""
        found = re.fullmatch(r"(\d{4}-\d\d-\d\d)?[T ]?(.*)", self.at.strip(), re.DOTALL)
        assert found
        try:
            day = found[1] and date.fromisoformat(found[1])
        except ValueError as error:
            raise ConfigError(f"--at: there is no day {found[1]}") from error
        said = kit.interpreter.moment(found[2]) if found[2] else {}
        if said is None or not (said or day):
            raise ConfigError(
                '--at needs a time, such as "7:30 am on weekdays" or "2027-03-05 14:00"'
            )
        if day and re.fullmatch(r"\d\d?:\d\d", found[2]):
            said = {**said, "period": "exact"}
        return {**said, "year": day.year, "month": day.month, "day": day.day} if day else said


@dataclass(frozen=True)
class Kind:
    family: str
    things: Callable[[Kit], Iterable[Any]]
    row: Callable[[Kit, Any], Row]
    remove: Callable[[Kit, Any], object]
    add: Callable[[Kit, Typed], object]
    change: Callable[[Kit, Any, Typed], object]


def _stamp(kit: Kit, moment: float) -> str:
    return kit.clock.local(moment).astimezone(kit.clock.zone).isoformat(timespec="seconds")


def _entry_row(kit: Kit, entry: Entry) -> Row:
    paused = entry.off or entry.paused_left is not None
    return {
        "title": kit.agenda.title(entry),
        "text": entry.name,
        "for": entry.who or None,
        "next": None if paused else _stamp(kit, kit.clock.now() + kit.agenda.left(entry)),
        "rule": entry.rule or None,
        "skips": list(entry.skips),
        "on": not paused,
    }


def _seconds(kit: Kit, typed: Typed) -> float:
    if not (seconds := typed.when(kit).get("seconds")):
        raise ConfigError('a timer\'s --at is its length, such as "10 minutes"')
    return float(seconds)


def _change_entry(kit: Kit, entry: Entry, typed: Typed) -> None:
    if typed.at:
        entry = replace(editing.moved(kit, entry, typed.when(kit)), off="", tie="")
    if typed.on:
        if not (woken := pausing.switched_on(kit, entry)):
            raise RefusalError(kit.words.say("alarm.past"))
        entry = woken
    who = household.spoken(kit, typed.who) or entry.who
    off = "asked" if typed.on is False else entry.off
    kit.agenda.save(replace(entry, name=typed.text or entry.name, who=who, off=off))


def _change_timer(kit: Kit, entry: Entry, typed: Typed) -> None:
    kit.agenda.save(replace(entry, name=typed.text or entry.name))  # which makes it the latest
    if typed.at:
        timer.change(kit, _seconds(kit, typed), latest=True)


def _ringing(
    kind: str,
    add: Callable[[Kit, Typed], object],
    change: Callable[[Kit, Entry, Typed], object] = _change_entry,
) -> Kind:
    return Kind(
        kind,
        lambda kit: kit.agenda.entries(kind, all_off=True),
        _entry_row,
        lambda kit, entry: kit.agenda.delete([entry]),
        add,
        change,
    )


def _event_row(kit: Kit, event: Event) -> Row:
    title = speaking.titled(kit, changing.next_of(kit, event), series=True)
    names = ("start", "seconds", "zone", "rule", "place", "description")
    fields = {name: getattr(event, name) or None for name in names}
    alerts = list(map(int, event.alerts.split()))
    return {"title": title, "text": event.title, **fields, "alerts": alerts}


def _change_event(kit: Kit, event: Event, typed: Typed) -> None:
    changing.check_title(kit, typed.text)
    if typed.at:
        said = typed.when(kit)
        if event.rule and not said.keys() & {"every", "unit"}:
            raise RefusalError(kit.words.say("calendar.say_the_days"))
        event = timing.moved(kit, changing.next_of(kit, event), said, None, None)
    kit.store.events.change([event._replace(title=typed.text or event.title)])


def _remove_event(kit: Kit, event: Event) -> None:
    kit.store.events.cancel(kit.store.events.of_series(event.uid) if event.rule else [event])


def _change_note(kit: Kit, old: Note, typed: Typed) -> None:
    note.write(kit, typed.text, old, "note.changed")


def _add_person(kit: Kit, typed: Typed) -> None:
    people.add(kit, [typed.text])
    for name in typed.also:
        people.alias(kit, typed.text, name)


def _change_person(kit: Kit, person: household.Person, typed: Typed) -> None:
    with kit.store.transaction():
        names = [people.proper(kit, name) for name in (typed.text or person.name, *typed.also)]
        if taken := [n for n in names if household.find(kit, n) not in (None, person)]:
            raise ConfigError(f"{taken[0]} is somebody else's name; remove it there first")
        people.save(kit, person._replace(name=names[0], also=tuple(names[1:]) or person.also))


def _message_row(kit: Kit, one: message.Message) -> Row:
    heard = one.heard_at and _stamp(kit, one.heard_at)
    title = message.title(kit, one) + " (heard)" * bool(heard)
    left = _stamp(kit, one.at)
    return {"title": title, "text": one.text, "for": one.who or None, "at": left, "heard": heard}


def _change_message(kit: Kit, old: message.Message, typed: Typed) -> None:
    who = message.addressee(kit, typed.who) if typed.who else old.who
    message.MESSAGES.save(kit, old._replace(text=typed.text or old.text, who=who, heard_at=None))


def _routine_row(kit: Kit, one: routine.Routine) -> Row:
    at = None if one.minute is None else "{:02}:{:02}".format(*divmod(one.minute, 60))
    row = {"title": routine.title(kit, one), "phrase": one.phrase or None, "at": at}
    return row | {"weekdays": list(one.weekdays), "steps": list(one.steps)}


def _add_routine(kit: Kit, typed: Typed) -> str:
    if bool(typed.at) == bool(typed.phrase):
        raise ConfigError("a routine needs either --phrase or --at")
    return routine.add(kit, typed.text, typed.phrase, typed.when(kit) if typed.at else None)


def _change_routine(kit: Kit, old: routine.Routine, typed: Typed) -> None:
    when = typed.when(kit) if typed.at else None
    if old.minute is not None and not when:
        hour, minute = divmod(old.minute, 60)
        days = "".join(map(str, old.weekdays))
        when = {"hour": hour, "minute": minute, "period": "exact", "every": days}
    phrase = typed.phrase or ("" if typed.at else old.phrase)
    new = routine.made(kit, [typed.text] if typed.text else list(old.steps), phrase, when)
    routine.ROUTINES.save(kit, new._replace(id=old.id))


def _deed_row(kit: Kit, deed: done.Deed) -> Row:
    row = {"title": done.title(kit, deed), "text": deed.what, "for": deed.who or None}
    return row | {"at": _stamp(kit, deed.at), "dose": deed.dose}


def _add_deed(kit: Kit, typed: Typed) -> object:
    return done.add(kit, typed.text, typed.who, typed.when(kit) if typed.at else None, typed.dose)


def _change_deed(kit: Kit, deed: done.Deed, typed: Typed) -> None:
    at = done.moment(kit, typed.when(kit)) if typed.at else deed.at
    who = household.spoken(kit, typed.who) or deed.who
    done.DEEDS.save(kit, deed._replace(what=typed.text or deed.what, who=who, at=at))


def ending_row(kit: Kit, ending: Ending) -> Row:
    due, name = _stamp(kit, ending.due_at), ", ".join(filter(None, (ending.who, ending.name)))
    outcome = f"answered at {_stamp(kit, ending.at)[11:16]}" if ending.answered else "not answered"
    return {
        "title": f"{due[:10]} {due[11:16]}  {name}: {outcome}",
        "text": ending.name,
        "for": ending.who or None,
        "due": due,
        "answered": _stamp(kit, ending.at) if ending.answered else None,
    }


def endings(kit: Kit) -> list[Row]:
    return [ending_row(kit, ending) for ending in ENDINGS.all(kit)]


KINDS = {
    "alarm": _ringing("alarm", lambda kit, t: alarm.set_alarm(kit, t.when(kit), t.text)),
    "timer": _ringing(
        "timer", lambda kit, t: timer.start(kit, _seconds(kit, t), t.text), _change_timer
    ),
    "reminder": _ringing(
        "reminder", lambda kit, t: reminder.set_reminder(kit, t.text, t.when(kit), t.who)
    ),
    "event": Kind(
        "calendar",
        lambda kit: kit.store.events.all(),
        _event_row,
        _remove_event,
        lambda kit, typed: changing.add(kit, typed.text, typed.when(kit)),
        _change_event,
    ),
    "note": Kind(
        "note",
        lambda kit: kit.store.notes.all(),
        lambda kit, one: {"title": one.text, "text": one.text, "at": _stamp(kit, one.at)},
        lambda kit, one: kit.store.notes.change(deleted=[one]),
        lambda kit, typed: note.add(kit, typed.text),
        _change_note,
    ),
    "person": Kind(
        "people",
        household.PEOPLE.all,
        lambda kit, p: {"title": people.title(kit, p), "text": p.name, "also": list(p.also)},
        lambda kit, person: household.PEOPLE.delete(kit, [person]),
        _add_person,
        _change_person,
    ),
    "message": Kind(
        "message",
        message.MESSAGES.all,
        _message_row,
        lambda kit, one: message.MESSAGES.delete(kit, [one]),
        lambda kit, typed: message.leave(kit, typed.who, typed.text),
        _change_message,
    ),
    "routine": Kind(
        "routine",
        routine.ROUTINES.all,
        _routine_row,
        lambda kit, one: routine.ROUTINES.delete(kit, [one]),
        _add_routine,
        _change_routine,
    ),
    "done": Kind(
        "done",
        done.DEEDS.all,
        _deed_row,
        lambda kit, deed: done.DEEDS.delete(kit, [deed]),
        _add_deed,
        _change_deed,
    ),
}
