"""Alarms, and the verbs that reminders share with them."""

from dataclasses import replace
from functools import partial

from assistant.schedule import repeats
from assistant.schedule.moments import Said, When, amended, day_of, each_of
from assistant.store.schedule import Entry
from assistant.text.names import same
from assistant.tools.alarm import editing
from assistant.tools.alarm.scheduling import check_delay, entries_for
from assistant.tools.definition import (
    Arguments,
    ProposalError,
    QuestionError,
    RefusalError,
    Slot,
    Tool,
)
from assistant.tools.family import Family, changes, tells
from assistant.tools.kit import Kit
from assistant.tools.media import hearing
from assistant.tools.media import waking as alarm_music
from assistant.tools.timer import JUST_RANG_S, UNDO

SNOOZE_S = 9 * 60
_SNOOZE_WITHIN_S = 15 * 60
_MOST_READ = 10

Doomed = list[tuple[Entry, Entry | None]]
"""What is to be cancelled, each with what is left of its series."""


def set_alarm(
    kit: Kit,
    when: Said,
    name: str = "",
    also: Said | None = None,
    waking: bool = False,
    music: str = "",
) -> str:
    said = {**when, "also": also} if also else when
    return add(kit, entries_for(kit, "alarm", name, said, waking), music)


def change(
    kind: str,
    kit: Kit,
    when: Said,
    old: Said | None = None,
    text: str = "",
    latest: bool = False,
    rank: int = 0,
) -> str:
    """Of a series, only the day that is named: "tomorrow's alarm", or "to nine tomorrow"."""
    entry, was, new = _pick(kind, kit, old, text, latest, rank), When(**(old or {})), When(**when)
    if len(each_of(when)) > 1:
        raise QuestionError(kit.words.say("alarm.one_time"), "when")
    which = was if was.names_day or was.repeats or new.repeats else new
    if which.only_weekday and len(entry.weekdays) == 1:
        which = When()
    part, rest = editing.split(kit, entry, which, once=new.seconds is not None)
    return _move(kit, editing.moved(kit, part, when), rest)


def shift(
    kit: Kit,
    later: float,
    old: Said | None = None,
    latest: bool = False,
    text: str = "",
    rank: int = 0,
    kind: str = "alarm",
) -> str:
    """Move it by so many seconds. One that has just rung is snoozed."""
    if later > 0 and not (old or text or rank) and kit.agenda.rang(JUST_RANG_S):
        return snooze(kit, later)
    part, rest = editing.split(kit, _pick(kind, kit, old, text, latest, rank), When(**(old or {})))
    return _move(kit, editing.shifted(kit, part, later), rest)


def rename(
    kind: str,
    kit: Kit,
    new_name: str,
    old: Said | None = None,
    text: str = "",
    latest: bool = False,
    rank: int = 0,
) -> str:
    entries = _pick_alike(kind, kit, old, text, latest, rank)
    renamed = [kit.agenda.save(replace(entry, name=new_name)) for entry in entries]
    return kit.words.say(f"{kind}.renamed", name=new_name, when=_times(kit, renamed))


def read(kind: str, kit: Kit, old: Said | None = None, text: str = "") -> str:
    entries = _fitting(kind, kit, old, text)
    if not entries:
        return kit.words.say(f"{kind}.unknown" if text else f"{kind}.none_then")
    return kit.words.say(f"{kind}.list", count=len(entries), entries=_titles(kit, entries))


def confirm_cancel(
    kind: str, kit: Kit, old: Said | None = None, text: str = "", **_: object
) -> str:
    parts = [part for part, _ in _doomed(kind, kit, old, text)]
    return kit.words.say(f"{kind}.confirm_cancel", entry=_titles(kit, parts))


def cancel(
    kind: str,
    kit: Kit,
    old: Said | None = None,
    text: str = "",
    latest: bool = False,
    rank: int = 0,
    once: bool = False,
) -> str:
    """`once` spares the rest of a series, as naming a day does."""
    # "Turn off the alarm" means the one that rang, and must not delete tomorrow's.
    if not (old or text or rank or once):
        played = kind == "alarm" and alarm_music.silence(kit)
        if kit.agenda.silence(kind, JUST_RANG_S) or played:
            return kit.words.say(f"{kind}.silenced")
    doomed = _doomed(kind, kit, old, text, latest, rank, once)
    _remove(kit, doomed)
    titles, rests = _titles(kit, [part for part, _ in doomed]), [r for _, r in doomed if r]
    if not rests:
        return kit.words.say(f"{kind}.cancelled", entry=titles)
    following = repeats.with_rule(min(rests, key=kit.agenda.left), {})
    return kit.words.say("alarm.skipped", entry=titles, next=kit.agenda.when(following))


def confirm_cancel_all(kind: str, kit: Kit, old: Said | None = None, text: str = "") -> str:
    parts = [part for part, _ in _all_doomed(kind, kit, old, text)]
    if old or text:
        return kit.words.say(f"{kind}.confirm_cancel", entry=_titles(kit, parts))
    return kit.words.say(f"{kind}.confirm_cancel_all", count=len(parts))


def cancel_all(kind: str, kit: Kit, old: Said | None = None, text: str = "") -> str:
    doomed = _all_doomed(kind, kit, old, text)
    _remove(kit, doomed)
    return kit.words.say(f"{kind}.cancelled_all", count=len(doomed))


def snooze(kit: Kit, seconds: float = SNOOZE_S) -> str:
    check_delay(kit, seconds)
    within_s = alarm_music.PLAYS_FOR_S if alarm_music.silence(kit) else _SNOOZE_WITHIN_S
    rung = kit.agenda.silence(None, within_s)
    if not rung:
        raise RefusalError(kit.words.say("alarm.nothing_to_snooze"))
    for entry in rung:
        again = kit.agenda.after(Entry(entry.kind, entry.name, 0, seconds), seconds)
        alarm_music.pass_on(kit, entry, kit.agenda.save(again))
    return kit.words.say("alarm.snoozed", length=kit.words.duration(seconds))


def add(kit: Kit, entries: list[Entry], music: str = "") -> str:
    """Asking twice for the same alarm sets it once."""
    kind, name = entries[0].kind, entries[0].name
    ids = {replace(entry, id=None): entry.id for entry in kit.agenda.entries(kind)}
    entries = list(dict.fromkeys(entries))
    kit.agenda.check_room(kind, len(set(entries) - ids.keys()))
    saved = [kit.agenda.save(replace(entry, id=ids.get(entry))) for entry in entries]
    key = f"{kind}.set{'_named' if name else ''}"
    said = kit.words.say(key, name=name, when=_times(kit, saved))
    return kit.words.sentences(
        [said, alarm_music.assign(kit, saved, music), _caveat(kit, saved[0])]
    )


def _caveat(kit: Kit, entry: Entry) -> str:
    """A delay is right whatever the clock shows."""
    return "" if entry.due_uptime is not None else kit.house_clock.caveat(kit.words)


def _move(kit: Kit, part: Entry, rest: Entry | None) -> str:
    kit.agenda.check_room(part.kind, int(part.id is None))
    if rest:
        kit.agenda.save(rest)
    key = f"{part.kind}.moved{'_named' if part.name else ''}"
    saved = kit.agenda.save(part)
    if rest:
        alarm_music.pass_on(kit, rest, saved)
    said = kit.words.say(key, name=part.name, when=_times(kit, [saved]))
    others = kit.words.say("alarm.others_stay") if rest else ""
    return kit.words.sentences([said, others, _caveat(kit, part)])


def _remove(kit: Kit, doomed: Doomed) -> None:
    kit.agenda.delete([part for part, rest in doomed if not rest])
    for rest in filter(None, (rest for _, rest in doomed)):
        kit.agenda.save(rest)


def _times(kit: Kit, entries: list[Entry]) -> str:
    if all(entry.seconds is None for entry in entries):
        return repeats.spoken_together(entries, kit.clock, kit.words)
    return kit.words.series(
        [
            kit.words.say("format.delay", length=kit.words.duration(kit.agenda.left(entry)))
            for entry in entries
        ]
    )


def _titles(kit: Kit, entries: list[Entry]) -> str:
    """Entries of one name say it once."""
    groups: dict[object, list[Entry]] = {}
    for entry in entries[:_MOST_READ]:
        groups.setdefault(entry.name or entry, []).append(entry)
    titles = [kit.agenda.title(*group) for group in groups.values()]
    return kit.words.series(kit.words.few(titles, _MOST_READ, len(entries)))


def _fitting(
    kind: str, kit: Kit, old: Said | None, text: str, latest: bool = False, rank: int = 0
) -> list[Entry]:
    if not (entries := kit.agenda.entries(kind)):
        raise RefusalError(kit.words.say(f"{kind}.none"))
    moments = [When(**part) for part in each_of(old or {})]
    entries = [e for e in entries if any(editing.fits(kit, e, when) for when in moments)]
    return kit.agenda.narrow(entries, text, rank, latest and not (old or text))


def _pick_alike(
    kind: str, kit: Kit, old: Said | None, text: str, latest: bool = False, rank: int = 0
) -> list[Entry]:
    """One entry, or the times of one that was asked for by name, such as pills twice a day."""
    entries = _fitting(kind, kit, old, text, latest, rank)
    if (text or latest) and len({entry.name for entry in entries}) == 1 and entries[0].name:
        return entries
    return [_pick(kind, kit, old, text, latest, rank)]


def _pick(kind: str, kit: Kit, old: Said | None, text: str, latest: bool, rank: int = 0) -> Entry:
    if entries := _fitting(kind, kit, old, text, latest, rank):
        return kit.agenda.only(entries, "entry")
    raise RefusalError(kit.words.say(f"{kind}.unknown"))


def _doomed(
    kind: str,
    kit: Kit,
    old: Said | None,
    text: str,
    latest: bool = False,
    rank: int = 0,
    once: bool = False,
) -> Doomed:
    """It asks first if a name fits only in part, or if "it" is no longer there."""
    picked = [
        (entry, When(**said))
        for said in each_of(old or {})
        for entry in _pick_alike(kind, kit, said, text, latest, rank)
    ]
    doomed, first = _split_each(kit, picked, once), picked[0][0]
    stale = latest and not (old or text or rank) and first.id != kit.agenda.latest
    if stale or (text and not same(text, first.name)):
        titles = _titles(kit, [part for part, _ in doomed])
        question = kit.words.say(f"{kind}.confirm_cancel", entry=titles)
        raise ProposalError(question, text=first.name, latest=False)
    return doomed


def _all_doomed(kind: str, kit: Kit, old: Said | None, text: str) -> Doomed:
    parts = each_of(old or {})
    picked = [(entry, When(**said)) for said in parts for entry in _fitting(kind, kit, said, text)]
    if not picked:
        raise RefusalError(kit.words.say(f"{kind}.unknown" if text else f"{kind}.none_then"))
    return _split_each(kit, picked)


def _split_each(kit: Kit, picked: list[tuple[Entry, When]], once: bool = False) -> Doomed:
    """Two days of one series are taken from it one after the other."""
    parts: list[tuple[Entry, int | None]] = []
    left: dict[int | None, Entry | None] = {}
    for entry, which in picked:
        if series := left.get(entry.id, entry):
            part, left[entry.id] = editing.split(kit, series, which, once)
            parts.append((part, entry.id))
    return [(replace(part, id=key), left[key]) for part, key in parts]


def another(last: Arguments, said: Arguments) -> Arguments:
    """ "Another at seven thirty" keeps the days, the half of the day and a reminder's words."""
    was, new = each_of(last.get("when", {}))[-1], dict(said.get("when", {}))
    if after := new.pop("after", 0):  # "ten minutes later"
        key, step = ("seconds", after) if "seconds" in was else ("minute", round(after / 60))
        was = {**was, key: was.get(key, 0) + step} if was else was
    kept = {name: last[name] for name in ("text", "waking", "music") if name in last}
    when = amended(was, new) if new else was
    arguments = {**kept, **said, "when": when if said else day_of(was)}
    return {name: value for name, value in arguments.items() if value}


def verbs(kind: str) -> list[Tool]:
    sure, all_sure = partial(confirm_cancel, kind), partial(confirm_cancel_all, kind)
    return [
        tells(partial(read, kind), "list"),
        changes(partial(change, kind), corrects=True),
        changes(partial(shift, kind=kind)),
        changes(partial(rename, kind)),
        changes(partial(cancel, kind), confirm_guess=sure, for_all=f"{kind}.cancel_all"),
        changes(partial(cancel_all, kind), confirm=all_sure),
    ]


SLOTS = {
    "when": Slot(whole=True, amend=amended),
    "old": Slot(amend=amended),
    "seconds": Slot(whole=True),
}
FAMILY = Family(
    "alarm",
    [changes(set_alarm, "set", follow=another), changes(snooze), *verbs("alarm")],
    SLOTS,
    undo=UNDO,
    holds=lambda kit, slots: hearing.holds(kit, {"query": slots.get("music", "")}),
)
