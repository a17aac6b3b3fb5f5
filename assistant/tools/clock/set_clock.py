"""Setting the time by voice, and following the system's clock when that is set."""

import threading
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, timedelta
from itertools import islice
from typing import Any

from assistant.errors import StorageError
from assistant.schedule.house_clock import KEY, Setting
from assistant.schedule.moments import Said, When
from assistant.tools.definition import QuestionError, RefusalError
from assistant.tools.journal import Changes, Undo
from assistant.tools.kit import Kit

YEARS = range(2020, 2100)
_REPLAN_FROM_S = 300
_SELDOM_FAST = 5
"""After a power cut a clock is behind, so a step back counts as this many times as far."""
_changing = threading.RLock()


def confirm_set(kit: Kit, when: Said) -> str:
    return _say(kit, "clock.confirm_set", _meant(kit, When(**when)))


def set_clock(kit: Kit, when: Said) -> str:
    moment = _meant(kit, When(**when))
    _change(kit, kit.house_clock.showing(moment))
    return _say(kit, "clock.set", moment)


def follow(kit: Kit, changed: bool) -> None:
    with _changing:
        if (setting := kit.house_clock.review(changed)) != kit.house_clock.setting:
            _change(kit, setting)


def status(kit: Kit) -> dict[str, Any]:
    clock = kit.house_clock
    return {"clock_trusted": bool(clock.kept_by), "clock_kept_by": clock.kept_by or None}


def _change(kit: Kit, setting: Setting) -> None:
    """The clock and the alarms move in the order in which nothing falls due between the two."""
    clock = kit.house_clock
    with _changing:
        was, doubted = clock.now(), clock.setting.boot == clock.boot and not clock.setting.keeper
        step = clock.by(setting) - was
        if step < 0:
            clock.adopt(setting)
        with suppress(StorageError):
            if doubted and abs(step) >= _REPLAN_FROM_S:
                kit.agenda.replan(was, step)
        if step >= 0:
            clock.adopt(setting)


def _meant(kit: Kit, when: When) -> float:
    """Of the moments that fit the words, the nearest to what the clock shows."""
    clock, say = kit.house_clock, kit.words.say
    now, minutes = clock.local(), when.minutes() if when.hour is not None else []
    if clock.kept_by == "network":
        raise RefusalError(_say(kit, "clock.kept_by_network", clock.now()))
    if when.repeats or when.seconds is not None or when.more or when.also:
        raise RefusalError(say("clock.one_moment"))
    if not minutes and (when.period or not clock.kept_by):
        raise QuestionError(say("questions.clock.set.when"), "when")
    if len(minutes) > 1 and not clock.kept_by:
        raise QuestionError(say("clock.which_half"), "when")
    second = 0 if minutes else now.second
    moments = [
        clock.on(day, minute) + second
        for day in _days(when, now)
        for minute in minutes or [now.hour * 60 + now.minute]
        if day.year in YEARS
    ]
    if not moments:
        raise RefusalError(say("clock.cannot_set", first=YEARS[0], last=YEARS[-1]))
    shown, back = clock.now(), 1 if clock.kept_by else _SELDOM_FAST
    return min(moments, key=lambda moment: max(moment - shown, (shown - moment) * back))


def _days(when: When, now: datetime) -> list[date]:
    today = now.date()
    if when.year and not when.names_day:
        when = replace(when, month=today.month, day=today.day)
    if not when.names_day:
        return [today + timedelta(ahead) for ahead in (-1, 0, 1)]
    fixed = when.year or when.days_ahead is not None
    earlier = [] if fixed else list(replace(when, last=True).dates(today))
    return [*earlier, *islice(when.dates(today), 1)]


def _say(kit: Kit, key: str, moment: float) -> str:
    """The year is always said: it is what a clock that was off gets wrong unnoticed."""
    at = kit.clock.local(moment)
    day = kit.words.date(at.date(), date.min)
    return kit.words.say(key, time=kit.words.time(at.time()), date=day)


def _restore(kit: Kit, changed: Changes) -> str:
    _change(kit, changed[KEY][0])
    return _say(kit, "clock.set", kit.clock.now())


UNDO = Undo(lambda kit: {KEY: kit.house_clock.setting}, _restore)
