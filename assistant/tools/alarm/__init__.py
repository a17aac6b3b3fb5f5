"""Alarms, and the verbs that reminders share with them."""

from dataclasses import replace
from functools import partial
from typing import TypedDict, Unpack

from assistant.schedule import repeats
from assistant.schedule.moments import Said, When, amended, day_of, each_of, referred
from assistant.store.schedule import Entry
from assistant.text.names import same
from assistant.tools.alarm import editing, pausing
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
from assistant.tools.people import household
from assistant.tools.timer import JUST_RANG_S, UNDO

SNOOZE_S = 9 * 60
_SNOOZE_WITHIN_S = 15 * 60
_MOST_READ = 10

Doomed = list[tuple[Entry, Entry | None]]
"""What is to be cancelled, each with what is left of its series."""


class Which(TypedDict, total=False):
    """The ways to say which alarm or reminder is meant."""

    old: Said
    text: str
    latest: bool
    """The one last spoken of."""
    rank: int
    """From 1 for the soonest; -1 is the last."""
    who: str


def set_alarm(
    kit: Kit,
    when: Said,
    name: str = "",
    also: Said | None = None,
    waking: bool = False,
    music: str = "",
) -> str:
    said = {**when, "also": also} if also else when
    return add(kit, ringing_for(kit, "alarm", name, said, waking), music)


def ringing_for(kit: Kit, kind: str, name: str, when: Said, waking: bool = False) -> list[Entry]:
    """ "An hour before my class at six" rings at five."""
    early, moment = when.get("early", 0), {k: v for k, v in when.items() if k != "early"}
    entries = entries_for(kit, kind, name, moment, waking)
    return [editing.shifted(kit, entry, -early) if early else entry for entry in entries]


def change(kind: str, kit: Kit, when: Said, **which: Unpack[Which]) -> str:
    """Of a series, only the day that is named: "tomorrow's alarm", or "to nine tomorrow"."""
    entry, was, new = _pick(kind, kit, which), When(**which.get("old", {})), When(**when)
    if len(each_of(when)) > 1:
        raise QuestionError(kit.words.say("alarm.one_time"), "when")
    days = was if was.names_day or was.repeats or new.repeats else new
    if days.only_weekday and len(entry.weekdays) == 1:
        days = When()
    part, rest = editing.split(kit, entry, days, once=new.seconds is not None)
    return _move(kit, editing.moved(kit, part, when), rest)


def shift(kind: str, kit: Kit, later: float, earlier: bool = False, **which: Unpack[Which]) -> str:
    """Move it by so many seconds. One that has just rung is snoozed."""
    later = -abs(later) if earlier else later
    if later > 0 and not _is_named(which) and kit.agenda.rang(JUST_RANG_S):
        return snooze(kit, later)
    part, rest = editing.split(kit, _pick(kind, kit, which), When(**which.get("old", {})))
    return _move(kit, editing.shifted(kit, part, later), rest)


def rename(kind: str, kit: Kit, new_name: str, **which: Unpack[Which]) -> str:
    renamed = [kit.agenda.save(replace(e, name=new_name)) for e in _pick_alike(kind, kit, which)]
    return kit.words.say(f"{kind}.renamed", name=new_name, when=_times(kit, renamed))


def read(kind: str, kit: Kit, **which: Unpack[Which]) -> str:
    if not (entries := _fitting(kind, kit, which | {"latest": False})):
        if who := household.spoken(kit, which.get("who", "")):
            return kit.words.say("reminder.none_for", who=who)
        return kit.words.say(f"{kind}.none_then" if "old" in which else f"{kind}.unknown")
    if which.get("text") and not which.get("who") and len({e.who for e in entries}) > 1:
        raise QuestionError(kit.words.say("people.who"), "who")  # "when do I take my tablets?"
    key = "alarm.ranked" if "rank" in which else f"{kind}.list"
    said, first = kit.words.say(key, count=len(entries), entries=_titles(kit, entries)), entries[0]
    unclear = "rank" in which and first.skips and not first.off
    return kit.words.sentences([said, pausing.next_ring(kit, first) if unclear else ""])


def confirm_cancel(
    kind: str,
    kit: Kit,
    once: bool = False,
    keep: bool = False,
    during: Said | None = None,
    **which: Unpack[Which],
) -> str:
    if during or pausing.stretch_in(which.get("old", {}))[1]:
        return ""
    parts = [part for part, _ in _doomed(kind, kit, which, once, keep)]
    return kit.words.say(f"{kind}.confirm_cancel", entry=_titles(kit, parts))


def cancel(
    kind: str,
    kit: Kit,
    once: bool = False,
    keep: bool = False,
    during: Said | None = None,
    **which: Unpack[Which],
) -> str:
    """`once` spares the rest of a series, as naming a day does. `keep` only switches it off."""
    old, days = pausing.stretch_in(which.get("old", {}))
    if during := during or days:
        return pausing.pause(kit, _pick_alike(kind, kit, which | {"old": old}), during)
    # "Turn off the alarm" means the one that rang, and must not delete tomorrow's.
    if not (_is_named(which) or once):
        played = kind == "alarm" and alarm_music.silence(kit)
        if kit.agenda.silence(kind, JUST_RANG_S) or played:
            return kit.words.say(f"{kind}.silenced")
    doomed = _doomed(kind, kit, which, once, keep)
    _remove(kit, doomed, keep)
    parts, rests = [part for part, _ in doomed], [rest for _, rest in doomed if rest]
    titles = _titles(kit, [replace(part, off="") for part in parts])
    if not rests:
        off = keep and any(map(repeats.rule_of, parts))
        return kit.words.say("alarm.off" if off else f"{kind}.cancelled", entry=titles)
    following = repeats.with_rule(min(rests, key=kit.agenda.left), {})
    return kit.words.say("alarm.skipped", entry=titles, next=kit.agenda.when(following))


def confirm_cancel_all(
    kind: str, kit: Kit, keep: bool = False, during: Said | None = None, **which: Unpack[Which]
) -> str:
    if during or pausing.stretch_in(which.get("old", {}))[1]:
        return ""
    parts = [part for part, _ in _all_doomed(kind, kit, which)]
    if keep and all(map(repeats.rule_of, parts)):
        return ""
    if _is_named(which):
        return kit.words.say(f"{kind}.confirm_cancel", entry=_titles(kit, parts))
    return kit.words.say(f"{kind}.confirm_cancel_all", count=len(parts))


def cancel_all(
    kind: str, kit: Kit, keep: bool = False, during: Said | None = None, **which: Unpack[Which]
) -> str:
    old, days = pausing.stretch_in(which.get("old", {}))
    which |= {"old": old, "latest": False}
    doomed = _all_doomed(kind, kit, which)
    if during := during or days:
        return pausing.pause(kit, _fitting(kind, kit, which), during)
    _remove(kit, doomed, keep)
    if keep and any(repeats.rule_of(part) and not rest for part, rest in doomed):
        return kit.words.say(
            "alarm.off", entry=_titles(kit, [replace(p, off="") for p, _ in doomed])
        )
    return kit.words.say(f"{kind}.cancelled_all", count=len(doomed))


def resume(kind: str, kit: Kit, every: bool = False, **which: Unpack[Which]) -> str:
    """Switches it on, or ends its pause. "Turn on the alarm for six" sets one if there is none."""
    old, entries = which.get("old", {}), kit.agenda.entries(kind, all_off=True)
    fitting = _fitting(kind, kit, which | {"old": pausing.stretch_in(old)[0]}, entries)
    if not fitting and kind == "alarm" and "hour" in old:
        return set_alarm(kit, old)
    if not (resting := [entry for entry in fitting if entry.off or entry.skips] or fitting):
        raise RefusalError(kit.words.say(f"{kind}.unknown" if entries else f"{kind}.none"))
    alike = len({entry.name for entry in resting}) == 1 and resting[0].name
    chosen = resting if every or alike else [kit.agenda.only(resting, "entry")]
    kit.agenda.check_room(kind, sum(bool(e.off) and not repeats.rule_of(e) for e in chosen))
    woken = filter(None, (pausing.switched_on(kit, entry) for entry in chosen))
    if not (saved := list(map(kit.agenda.save, woken))):
        raise RefusalError(kit.words.say("alarm.past"))
    said = kit.words.say("alarm.on", entry=_titles(kit, saved))
    soonest = min(saved, key=kit.agenda.left)
    repeating = any(map(repeats.rule_of, saved))
    return kit.words.sentences([said, pausing.next_ring(kit, soonest) * repeating])


def snooze(kit: Kit, seconds: float = SNOOZE_S) -> str:
    check_delay(kit, seconds)
    within_s = alarm_music.PLAYS_FOR_S if alarm_music.silence(kit) else _SNOOZE_WITHIN_S
    rung = kit.agenda.silence(None, within_s)
    if not rung:
        raise RefusalError(kit.words.say("alarm.nothing_to_snooze"))
    for entry in rung:
        again = kit.agenda.after(Entry(entry.kind, entry.name, 0, seconds, who=entry.who), seconds)
        alarm_music.pass_on(kit, entry, kit.agenda.save(again))
    return kit.words.say("alarm.snoozed", length=kit.words.duration(seconds))


def add(kit: Kit, entries: list[Entry], music: str = "") -> str:
    """Asking twice for the same alarm sets it once."""
    kind, name = entries[0].kind, entries[0].name
    known = kit.agenda.entries(kind, all_off=True)
    on = (pausing.switched_on(kit, entry) if entry.off else entry for entry in known)
    ids = {replace(entry, id=None): entry.id for entry in on if entry}
    entries = list(dict.fromkeys(entries))
    kit.agenda.check_room(kind, len(set(entries) - ids.keys()))
    saved = [kit.agenda.save(replace(entry, id=ids.get(entry))) for entry in entries]
    key = f"{kind}.set{'_named' if name else ''}"
    said = kit.words.say(key, name=kit.agenda.name(saved[0]), when=_times(kit, saved))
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
    saved = kit.agenda.save(replace(part, off="", tie=""))
    if rest:
        alarm_music.pass_on(kit, rest, saved)
    said = kit.words.say(key, name=kit.agenda.name(part), when=_times(kit, [saved]))
    others = kit.words.say("alarm.others_stay") if rest else ""
    return kit.words.sentences([said, others, _caveat(kit, part)])


def _remove(kit: Kit, doomed: Doomed, keep: bool) -> None:
    whole = [part for part, rest in doomed if not rest]
    kit.agenda.delete([] if keep else whole)
    for entry in whole if keep else ():
        kit.agenda.save(replace(entry, off="asked"))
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
        groups.setdefault((entry.who, entry.name or entry, entry.off), []).append(entry)
    titles = [kit.agenda.title(*group) for group in groups.values()]
    return kit.words.series(kit.words.few(titles, _MOST_READ, len(entries)))


def _is_named(which: Which) -> bool:
    return bool(which.get("old") or which.get("text") or which.get("rank") or which.get("who"))


def _fitting(kind: str, kit: Kit, which: Which, entries: list[Entry] | None = None) -> list[Entry]:
    if entries is None and not (entries := kit.agenda.entries(kind)):
        raise RefusalError(kit.words.say(f"{kind}.none"))
    if who := which.get("who"):
        entries = [e for e in entries if household.owns(kit, who, e.who, e.name)]
    moments = [When(**part) for part in each_of(which.get("old", {}))]
    entries = [e for e in entries if any(editing.fits(kit, e, when) for when in moments)]
    latest = which.get("latest", False) and not _is_named(which)
    return kit.agenda.narrow(entries, which.get("text", ""), which.get("rank", 0), latest)


def _pick_alike(kind: str, kit: Kit, which: Which) -> list[Entry]:
    """One entry, or the times of one that was asked for by name, such as pills twice a day."""
    entries, by_name = _fitting(kind, kit, which), which.get("text") or which.get("latest")
    if by_name and len({(entry.who, entry.name) for entry in entries}) == 1 and entries[0].name:
        return entries
    return [_pick(kind, kit, which)]


def _pick(kind: str, kit: Kit, which: Which) -> Entry:
    if entries := _fitting(kind, kit, which):
        return kit.agenda.only(entries, "entry")
    raise RefusalError(kit.words.say(f"{kind}.unknown"))


def _doomed(kind: str, kit: Kit, which: Which, once: bool, keep: bool = False) -> Doomed:
    """It asks first if "it" is no longer there, or before it deletes by a part of a name."""
    picked = [
        (entry, When(**said))
        for said in each_of(which.get("old", {}))
        for entry in _pick_alike(kind, kit, which | {"old": said})
    ]
    doomed, first, text = _split_each(kit, picked, once), picked[0][0], which.get("text")
    stale = which.get("latest") and not _is_named(which) and first.id != kit.agenda.latest
    if stale or (text and not (keep or once or same(text, first.name))):
        titles = _titles(kit, [part for part, _ in doomed])
        question = kit.words.say(f"{kind}.confirm_cancel", entry=titles)
        raise ProposalError(question, text=first.name, latest=False)
    return doomed


def _all_doomed(kind: str, kit: Kit, which: Which) -> Doomed:
    picked = [
        (entry, When(**said))
        for said in each_of(which.get("old", {}))
        for entry in _fitting(kind, kit, which | {"old": said, "latest": False})
    ]
    if not picked:
        raise RefusalError(kit.words.say(f"{kind}.{'unknown' if 'text' in which else 'none_then'}"))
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
    was, new = dict(each_of(last.get("when", {}))[-1]), said.get("when", {})
    was.pop("early", None)
    kept = {name: last[name] for name in ("text", "waking", "music", "who") if name in last}
    when = amended(was, new) if new else was
    arguments = {**kept, **said, "when": when if said else day_of(was)}
    return {name: value for name, value in arguments.items() if value}


def _holds(kit: Kit, slots: Arguments) -> bool:
    if "music" in slots:
        return hearing.holds(kit, {"query": slots["music"]})
    return kit.agenda.holds("alarm", slots.get("text", ""))


def verbs(kind: str) -> list[Tool]:
    sure, all_sure = partial(confirm_cancel, kind), partial(confirm_cancel_all, kind)
    return [
        tells(partial(read, kind), "list"),
        changes(partial(change, kind)),
        changes(partial(shift, kind)),
        changes(partial(rename, kind)),
        changes(partial(resume, kind)),
        changes(partial(cancel, kind), confirm_guess=sure, for_all=f"{kind}.cancel_all"),
        changes(partial(cancel_all, kind), confirm=all_sure),
    ]


SLOTS = {
    "when": Slot(whole=True, amend=amended, refer=referred),
    "old": Slot(amend=amended),
    "seconds": Slot(whole=True),
}
FAMILY = Family(
    "alarm",
    [changes(set_alarm, "set", follow=another), changes(snooze), *verbs("alarm")],
    SLOTS,
    undo=UNDO,
    holds=_holds,
)
