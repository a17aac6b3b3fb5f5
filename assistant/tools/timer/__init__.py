"""Timers, of which several may run at once."""

import math
from dataclasses import replace
from typing import Any, TypedDict, Unpack

from assistant.store.schedule import Entry
from assistant.text.names import same
from assistant.tools import stopwatch
from assistant.tools.definition import ProposalError, RefusalError, Slot
from assistant.tools.family import Family, changes, tells
from assistant.tools.journal import Changes, Undo
from assistant.tools.kit import Kit
from assistant.tools.rings import rings

MAX_SECONDS = 7 * 86400
JUST_RANG_S = 20
_TO_THE_SECOND_S = 20 * 60
_SHORT_FORMS = ("extended", "shortened", "restarted", "paused", "resumed", "left", "left_paused")


class Which(TypedDict, total=False):
    """The ways to say which timer is meant."""

    name: str
    length: float
    """The seconds that it was set for."""
    latest: bool
    """The one last spoken of."""
    rank: int
    """From 1 for the soonest; -1 is the last."""


def start(kit: Kit, seconds: float, name: str = "") -> str:
    _check(kit, seconds)
    kit.agenda.save(kit.agenda.after(Entry("timer", name, 0, seconds), seconds))
    key = "timer.started_named" if name else "timer.started"
    return kit.words.say(key, name=name, length=kit.words.duration(seconds))


def extend(kit: Kit, seconds: float, **which: Unpack[Which]) -> str:
    return _move(kit, _pick(kit, which), seconds, "timer.extended")


def shorten(kit: Kit, seconds: float, **which: Unpack[Which]) -> str:
    timer = _pick(kit, which)
    if seconds >= kit.agenda.left(timer):
        raise RefusalError(_say(kit, "timer.too_little_left", timer))
    return _move(kit, timer, -seconds, "timer.shortened")


def change(kit: Kit, seconds: float, **which: Unpack[Which]) -> str:
    _check(kit, seconds)
    timer = replace(_pick(kit, which), seconds=seconds, paused_left=None)
    kit.agenda.save(kit.agenda.after(timer, seconds))
    key = "timer.changed_named" if timer.name else "timer.changed"
    return kit.words.say(key, name=timer.name, left=kit.words.duration(seconds))


def restart(kit: Kit, **which: Unpack[Which]) -> str:
    timer = replace(_pick(kit, which), paused_left=None)
    return _say(
        kit, "timer.restarted", kit.agenda.save(kit.agenda.after(timer, timer.seconds or 0))
    )


def pause(kit: Kit, every: bool = False, **which: Unpack[Which]) -> str:
    if _means_stopwatch(kit, which):
        return stopwatch.stopwatch(kit, "pause")
    timers = _find(kit, which) if every else [_pick(kit, which, paused=False)]
    paused = [replace(timer, paused_left=max(0, kit.agenda.left(timer))) for timer in timers]
    return kit.words.sentences([_say(kit, "timer.paused", kit.agenda.save(t)) for t in paused])


def resume(kit: Kit, every: bool = False, **which: Unpack[Which]) -> str:
    if _means_stopwatch(kit, which, "paused"):
        return stopwatch.stopwatch(kit, "resume")
    timers = _find(kit, which) if every else [_pick(kit, which, paused=True)]
    running = [kit.agenda.after(replace(t, paused_left=None), kit.agenda.left(t)) for t in timers]
    return kit.words.sentences([_say(kit, "timer.resumed", kit.agenda.save(t)) for t in running])


def rename(kit: Kit, new_name: str, **which: Unpack[Which]) -> str:
    return _say(kit, "timer.renamed", kit.agenda.save(replace(_pick(kit, which), name=new_name)))


def confirm_cancel(kit: Kit, **which: Unpack[Which]) -> str:
    return _say(kit, "timer.confirm_cancel", _doomed(kit, which))


def cancel(kit: Kit, **which: Unpack[Which]) -> str:
    # "Stop the timer" means the one that rang, not another that is still running.
    if which.keys() <= {"latest"} and kit.agenda.silence("timer", JUST_RANG_S):
        return kit.words.say("timer.silenced")
    if _means_stopwatch(kit, which):
        return stopwatch.stopwatch(kit, "stop")
    timer = _doomed(kit, which)
    kit.agenda.delete([timer])
    return _say(kit, "timer.cancelled", timer)


def cancel_all(kit: Kit, name: str = "", length: float = 0) -> str:
    timers = _find(kit, {"length": length} if length else {"name": name})
    if name and not same(name, timers[0].name):
        titles = kit.words.series([kit.agenda.title(timer) for timer in timers])
        raise ProposalError(
            kit.words.say("timer.confirm_cancel", timer=titles), name=timers[0].name
        )
    kit.agenda.delete(timers)
    return kit.words.say("timer.cancelled_all", count=len(timers))


def status(kit: Kit, **which: Unpack[Which]) -> str:
    if _means_stopwatch(kit, which):
        return kit.words.sentences([kit.words.say("timer.none"), stopwatch.stopwatch_read(kit)])
    timers = _find(kit, which)
    if len(timers) == 1:
        kit.agenda.latest = timers[0].id
    return kit.words.sentences([_say(kit, _state(kit, timer), timer) for timer in timers])


def _means_stopwatch(kit: Kit, which: Which, state: str = "running") -> bool:
    """People call it the timer too."""
    return not (which or kit.agenda.entries("timer")) and stopwatch.held(kit).state == state


def _state(kit: Kit, timer: Entry) -> str:
    if timer.paused_left is not None:
        return "timer.left_paused"
    return "timer.left" if kit.agenda.left(timer) > 0 else "timer.ended"


def _check(kit: Kit, seconds: float) -> None:
    if not 1 <= seconds <= MAX_SECONDS:
        raise RefusalError(kit.words.say("timer.range", limit=kit.words.duration(MAX_SECONDS)))


def _move(kit: Kit, timer: Entry, seconds: float, key: str) -> str:
    left = max(0, kit.agenda.left(timer)) + seconds
    _check(kit, math.ceil(left))
    paused = timer.paused_left is not None
    moved = replace(timer, paused_left=left) if paused else kit.agenda.after(timer, left)
    return _say(kit, key, kit.agenda.save(moved), change=kit.words.duration(abs(seconds)))


def _find(kit: Kit, which: Which, paused: bool | None = None) -> list[Entry]:
    """Of several that fit, only those that are `paused` or running, if that is asked for."""
    timers = kit.agenda.entries("timer")
    if not timers:
        raise RefusalError(kit.words.say("timer.none"))
    name, length = which.get("name", ""), which.get("length")
    timers = [t for t in kit.agenda.narrow(timers, name, 0, False) if length in (None, t.seconds)]
    timers = [timer for timer in timers if (timer.paused_left is not None) == paused] or timers
    timers = kit.agenda.narrow(timers, "", which.get("rank", 0), which.get("latest", False))
    if not timers:
        title = kit.agenda.title(Entry("timer", name, 0, length))
        key = "timer.unknown" if name or length else "timer.fewer"
        raise RefusalError(kit.words.say(key, timer=title))
    return timers


def _pick(kit: Kit, which: Which, paused: bool | None = None) -> Entry:
    timers = _find(kit, which, paused)
    if "length" in which:
        timers = [timer for timer in timers if not timer.name] or timers
    return kit.agenda.only(timers, "timer")


def _doomed(kit: Kit, which: Which) -> Entry:
    """It asks first if the name fits only in part, or if "it" is no longer there."""
    timer, name = _pick(kit, which), which.get("name")
    if (name and not same(name, timer.name)) or (
        which.get("latest") and timer.id != kit.agenda.latest
    ):
        raise ProposalError(_say(kit, "timer.confirm_cancel", timer), name=timer.name, latest=False)
    return timer


def _say(kit: Kit, key: str, timer: Entry, **values: str) -> str:
    """The only timer goes unnamed if it has no name, and a long one is told to the minute."""
    seconds, title = max(0, kit.agenda.left(timer)), kit.agenda.title(timer)
    left = kit.words.duration(seconds if seconds < _TO_THE_SECOND_S else round(seconds / 60) * 60)
    if (
        key.removeprefix("timer.") in _SHORT_FORMS
        and not timer.name
        and len(kit.agenda.entries("timer")) == 1
    ):
        key += "_only"
    return kit.words.say(key, timer=title, left=left, **values)


def _is_unchanged(now: object, then: object) -> bool:
    """A reboot moves one of a delay's two deadlines, and a step of the clock the other."""
    if not (
        isinstance(now, Entry) and isinstance(then, Entry) and now.due_uptime and then.due_uptime
    ):
        return now == then
    kept = min(abs(now.due_at - then.due_at), abs(now.due_uptime - then.due_uptime)) < 1
    return kept and replace(now, due_at=then.due_at, due_uptime=then.due_uptime) == then


UNDO = Undo(
    lambda kit: {entry.id: entry for entry in kit.store.schedule.all()},
    lambda kit, changed: kit.agenda.restore(changed),
    same=_is_unchanged,
)


def _state_with_stopwatch(kit: Kit) -> dict[Any, Any]:
    return {**UNDO.state(kit), stopwatch.KEY: stopwatch.held(kit)}


def _refresh(kit: Kit, changed: bool) -> None:
    rings(kit).refresh(changed)
    stopwatch.follow_step(kit)


def _restore(kit: Kit, changed: Changes) -> str:
    if stopwatch.KEY in changed:
        return stopwatch.restore(kit, changed[stopwatch.KEY][0])
    return UNDO.restore(kit, changed)


FAMILY = Family(
    "timer",
    [
        *map(changes, (start, extend, shorten, restart, pause, resume, rename, cancel_all)),
        changes(change),
        changes(cancel, confirm_guess=confirm_cancel, for_all="timer.cancel_all"),
        tells(status),
        changes(stopwatch.stopwatch),
        tells(stopwatch.stopwatch_read),
    ],
    {"seconds": Slot(whole=True)},
    tables=lambda kit: {"timer_name": kit.with_plurals(kit.agenda.names("timer"))},
    holds=lambda kit, slots: kit.agenda.holds("timer", slots.get("name", "")),
    running=lambda kit: bool(kit.agenda.names("timer")),
    names=lambda kit: {"timer": kit.agenda.names("timer")},
    undo=Undo(_state_with_stopwatch, _restore, same=_is_unchanged),
    # Alarms and reminders are in the same agenda, so they ring through these too.
    due=lambda kit: rings(kit).due(),
    status=lambda kit: {"missed": rings(kit).missed()},
    refresh=_refresh,
)
