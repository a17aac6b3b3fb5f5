"""How fast it speaks, and the hours in which it speaks softly."""

import json
from datetime import time
from typing import NamedTuple

from assistant.schedule.moments import Said, When
from assistant.tools.definition import QuestionError, RefusalError
from assistant.tools.family import Family, changes, tells
from assistant.tools.journal import Changes, Undo
from assistant.tools.kit import Kit

SETTING = "manners"
PACES = {-3: 0.6, -2: 0.7, -1: 0.85, 0: 1, 1: 1.15, 2: 1.3}
"""Factors of `tts.speed`, by step."""
SOFT_GAIN = 0.4
_ENGINES_WITH_A_PACE = ("piper", "espeak")
_BEDTIME = 21 * 60


class Manners(NamedTuple):
    step: int = 0
    quiet_from: int | None = None
    quiet_until: int = 0
    """Minutes of the day."""


def slower(kit: Kit) -> str:
    return _set_pace(kit, _read(kit).step - 1, "slower")


def faster(kit: Kit) -> str:
    return _set_pace(kit, _read(kit).step + 1, "faster")


def normal(kit: Kit) -> str:
    return _set_pace(kit, 0, "normal")


def quiet(kit: Kit, start: Said | None = None, end: Said | None = None) -> str:
    """Bare hours are the evening's and the morning's, unless a nap fits them: "one to three"."""
    old = _read(kit)
    kept = ([old.quiet_from], [old.quiet_until]) if old.quiet_from is not None else ([], [])
    starts, stops = When(**start).minutes() if start else kept[0], When(**(end or {})).minutes()
    pairs = [(a, b) for a in starts for b in stops or kept[1] if a != b]
    if not (pairs and (start or end)):
        lacking = "end" if start and not end else "start"
        raise QuestionError(kit.words.say(f"questions.manners.{lacking}"), lacking)

    def oddness(pair: tuple[int, int]) -> tuple[bool, int]:
        return (pair[1] - pair[0]) % 1440 > 14 * 60, abs((pair[0] - _BEDTIME + 900) % 1440 - 900)

    naps = [(a, b) for a, b in pairs if 12 * 60 <= a < b <= min(a + 4 * 60, 18 * 60)]
    begins, ends = naps[0] if naps else min(pairs, key=oddness)
    _save(kit, old._replace(quiet_from=begins, quiet_until=ends))
    return hours(kit)


def quiet_off(kit: Kit) -> str:
    _save(kit, _read(kit)._replace(quiet_from=None))
    return hours(kit)


def hours(kit: Kit) -> str:
    if (manners := _read(kit)).quiet_from is None:
        return kit.words.say("manners.no_hours")
    ends = manners.quiet_from, manners.quiet_until
    start, end = (kit.words.time(time(*divmod(minute, 60))) for minute in ends)
    return kit.words.say("manners.hours", start=start, end=end)


def gain(kit: Kit) -> float:
    """While anything is due to ring, it is as loud as ever."""
    _, start, end = kit.kept(_memory)[0]
    now = kit.clock.local()
    within = (
        start is not None and (now.hour * 60 + now.minute - start) % 1440 < (end - start) % 1440
    )
    return SOFT_GAIN if within and not kit.agenda.ripe() else 1


def _set_pace(kit: Kit, step: int, reply: str) -> str:
    if kit.config.tts.engine not in _ENGINES_WITH_A_PACE:
        raise RefusalError(kit.words.say("manners.fixed"))
    if step not in PACES:
        raise RefusalError(kit.words.say(f"manners.no_{reply}"))
    _save(kit, _read(kit)._replace(step=step))
    return kit.words.say(f"manners.{reply}")


def _memory(kit: Kit) -> list[Manners]:
    return [Manners()]


def _read(kit: Kit) -> Manners:
    kit.kept(_memory)[0] = found = Manners(**json.loads(kit.store.setting(SETTING) or "{}"))
    return found


def _save(kit: Kit, manners: Manners) -> None:
    kit.store.save_setting(SETTING, json.dumps(manners._asdict()))
    kit.kept(_memory)[0] = manners


def _restore(kit: Kit, changed: Changes) -> str:
    old, new = changed[SETTING]
    _save(kit, old)
    return hours(kit) if old.step == new.step else kit.words.say("manners.as_before")


FAMILY = Family(
    "manners",
    [
        *(changes(verb, aside=True) for verb in (slower, faster, normal)),
        changes(quiet),
        changes(quiet_off),
        tells(hours),
    ],
    gain=gain,
    pace=lambda kit: PACES[kit.kept(_memory)[0].step],
    refresh=lambda kit, changed: changed and _read(kit),
    undo=Undo(lambda kit: {SETTING: _read(kit)}, _restore),
)
