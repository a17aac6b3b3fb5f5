"""Timers. One is picked by its `name`, the `length` it was set for, or as the `latest`."""

import math
from dataclasses import replace

from assistant.store.schedule import Entry
from assistant.tools.definition import QuestionError, RefusalError
from assistant.tools.kit import Kit
from assistant.tools.names import closest

MAX_SECONDS = 7 * 86400
JUST_RANG_S = 20


def start(kit: Kit, seconds: float, name: str = "") -> str:
    _check(kit, seconds)
    kit.agenda.save(kit.agenda.after(Entry("timer", name, 0, seconds), seconds))
    key = "timer.started_named" if name else "timer.started"
    return kit.words.say(key, name=name, length=kit.words.duration(seconds))


def extend(kit: Kit, seconds: float, name: str = "", length: float = 0, latest: bool = False) -> str:
    return _move(kit, _pick(kit, name, length, latest), seconds, "timer.extended")


def shorten(kit: Kit, seconds: float, name: str = "", length: float = 0, latest: bool = False) -> str:
    timer = _pick(kit, name, length, latest)
    if seconds >= kit.agenda.left(timer):
        raise RefusalError(_say(kit, "timer.too_little_left", timer))
    return _move(kit, timer, -seconds, "timer.shortened")


def change(kit: Kit, seconds: float, name: str = "", length: float = 0, latest: bool = False) -> str:
    _check(kit, seconds)
    timer = replace(_pick(kit, name, length, latest), seconds=seconds, paused_left=None)
    return _say(kit, "timer.changed", kit.agenda.save(kit.agenda.after(timer, seconds)))


def pause(kit: Kit, name: str = "", length: float = 0, latest: bool = False) -> str:
    timer = _pick(kit, name, length, latest, paused=False)
    paused = replace(timer, paused_left=max(0, kit.agenda.left(timer)))
    return _say(kit, "timer.paused", kit.agenda.save(paused))


def resume(kit: Kit, name: str = "", length: float = 0, latest: bool = False) -> str:
    timer = _pick(kit, name, length, latest, paused=True)
    running = kit.agenda.after(replace(timer, paused_left=None), kit.agenda.left(timer))
    return _say(kit, "timer.resumed", kit.agenda.save(running))


def cancel(kit: Kit, name: str = "", length: float = 0, latest: bool = False) -> str:
    # "Stop the timer" means the one that rang, not another that is still running.
    if not (name or length) and kit.agenda.silence("timer", JUST_RANG_S):
        return kit.words.say("timer.silenced")
    timer = _pick(kit, name, length, latest)
    kit.agenda.delete([timer])
    return _say(kit, "timer.cancelled", timer)


def cancel_all(kit: Kit, name: str = "") -> str:
    timers = _find(kit, name, 0, latest=False)
    kit.agenda.delete(timers)
    return kit.words.say("timer.cancelled_all", count=len(timers))


def status(kit: Kit, name: str = "", length: float = 0, latest: bool = False) -> str:
    timers = _find(kit, name, length, latest)
    if len(timers) == 1:
        kit.agenda.latest = timers[0].id
    return kit.words.sentences([_say(kit, _state(kit, timer), timer) for timer in timers])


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


def _find(kit: Kit, name: str, length: float, latest: bool) -> list[Entry]:
    timers = kit.agenda.entries("timer")
    if not timers:
        raise RefusalError(kit.words.say("timer.none"))
    if name:
        names = closest(name, (timer.name for timer in timers))
        timers = [timer for timer in timers if timer.name in names]
    elif length:
        timers = [timer for timer in timers if timer.seconds == length]
    elif latest:
        timers = [timer for timer in timers if timer.id == kit.agenda.latest] or timers
    if not timers:
        title = _title(kit, Entry("timer", name, 0, length))
        raise RefusalError(kit.words.say("timer.unknown", timer=title))
    return timers


def _pick(kit: Kit, name: str, length: float, latest: bool, paused: bool | None = None) -> Entry:
    timers = _find(kit, name, length, latest)
    if length:
        timers = [timer for timer in timers if not timer.name] or timers
    timers = [timer for timer in timers if (timer.paused_left is not None) == paused] or timers
    titles = list(dict.fromkeys(_title(kit, timer) for timer in timers))
    if len(titles) > 1:
        choices = kit.words.series(titles, "or")
        raise QuestionError(kit.words.say("timer.which", choices=choices), "timer")
    return timers[0]


def _title(kit: Kit, timer: Entry) -> str:
    if timer.name:
        return kit.words.say("timer.title_named", name=timer.name)
    return kit.words.say("timer.title", length=kit.words.duration(timer.seconds or 0, "lasting"))


def _say(kit: Kit, key: str, timer: Entry, **values: str) -> str:
    left = kit.words.duration(max(0, kit.agenda.left(timer)))
    return kit.words.say(key, timer=_title(kit, timer), left=left, **values)
