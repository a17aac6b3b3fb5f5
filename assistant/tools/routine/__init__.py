"""Routines: requests that run together, on a phrase or at a time of day."""

import logging
import re
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from typing import NamedTuple

from assistant.errors import StorageError
from assistant.schedule import repeats
from assistant.schedule.moments import Said, When, amended
from assistant.store.schedule import Entry
from assistant.text.names import closest
from assistant.text.tokens import Text, squeeze
from assistant.tools.alarm.scheduling import entries_for
from assistant.tools.definition import Arguments, Done, QuestionError, RefusalError, Slot
from assistant.tools.family import Family, changes, tells
from assistant.tools.kit import Kit
from assistant.tools.rings import LATE_S
from assistant.tools.shelf import Shelf

log = logging.getLogger(__name__)

MAX_ROUTINES, MAX_STEPS, MAX_PHRASE_TOKENS = 50, 10, 10
SETTING = "routines_ran"


class Routine(NamedTuple):
    steps: tuple[str, ...]
    """As they were said, so that "in an hour" counts from each run."""
    phrase: str = ""
    minute: int | None = None
    """Of the day, for one that has no phrase."""
    weekdays: tuple[int, ...] = ()
    id: int | None = None
    """None for one in the config."""


ROUTINES = Shelf("routine", Routine)


def add(kit: Kit, steps: str, phrase: str = "", when: Said | None = None) -> str:
    """It takes the place of one with the same phrase or time."""
    routine = made(kit, [steps], phrase, when)
    stored = ROUTINES.all(kit)
    old = next((one for one in stored if _trigger(one) == _trigger(routine)), None)
    if not old and len(stored) >= MAX_ROUTINES:
        raise RefusalError(kit.words.say("routine.too_many", limit=MAX_ROUTINES))
    saved = ROUTINES.save(kit, routine._replace(id=old.id if old else None))
    return kit.words.say("routine.replaced" if old else "routine.added", title=title(kit, saved))


def run(kit: Kit, phrase: str) -> Done:
    return Done("", "routine.run", steps=_pick(kit, phrase, None, False).steps)


def read(kit: Kit, phrase: str = "") -> str:
    found = [_pick(kit, phrase, None, False)] if phrase else every(kit)
    said = [kit.words.say("routine.one", title=title(kit, routine)) for routine in found]
    opening = "" if phrase else kit.words.say("routine.count", count=len(found))
    return kit.words.sentences([opening, *said])


def confirm_remove(
    kit: Kit, phrase: str = "", old: Said | None = None, latest: bool = False
) -> str:
    return kit.words.say(
        "routine.confirm_remove", title=title(kit, _pick(kit, phrase, old, latest))
    )


def remove(kit: Kit, phrase: str = "", old: Said | None = None, latest: bool = False) -> str:
    if (routine := _pick(kit, phrase, old, latest)).id is None:
        raise RefusalError(kit.words.say("routine.in_config"))
    ROUTINES.delete(kit, [routine])
    return kit.words.say("routine.removed", title=title(kit, routine))


def made(kit: Kit, requests: list[str], phrase: str, when: Said | None) -> Routine:
    """Refuses it unless every step is understood now."""
    say, routine = kit.words.say, Routine((), phrase.strip("\"'“” ,"))
    if when and not phrase:
        routine = _timed(kit, when)
    elif not squeeze(phrase):
        raise QuestionError(say("questions.routine.phrase"), "phrase")
    elif len(Text(phrase).tokens) > MAX_PHRASE_TOKENS or kit.interpreter.is_reserved(phrase):
        raise RefusalError(say("routine.bad_phrase", limit=MAX_PHRASE_TOKENS))
    steps = [step for words in requests for step in kit.interpreter.steps(_as_orders(kit, words))]
    for words, tool in steps:
        if tool.startswith("routine.") or squeeze(words) == squeeze(phrase):
            raise RefusalError(say("routine.calls_one"))
        if not tool:
            raise RefusalError(say("routine.bad_step", words=words))
    if not 0 < len(steps) <= MAX_STEPS:
        raise RefusalError(say("routine.too_long", limit=MAX_STEPS))
    return routine._replace(steps=tuple(words for words, _ in steps))


def every(kit: Kit) -> list[Routine]:
    """From memory. One that was made by voice comes before the config's."""
    both = [*kit.kept(_Timetable).configured, *ROUTINES.known(kit)]
    return list({_trigger(routine): routine for routine in both}.values())


def title(kit: Kit, routine: Routine) -> str:
    steps = kit.words.say("routine.then").join(routine.steps)
    if routine.minute is None:
        return kit.words.say("routine.on_phrase", phrase=routine.phrase, steps=steps)
    entry = Entry("alarm", "", kit.clock.now(), None, minute_of_day=routine.minute)
    when = kit.agenda.when(replace(entry, weekdays=routine.weekdays))
    return kit.words.say("routine.at_time", when=when, steps=steps)


def _as_orders(kit: Kit, words: str) -> str:
    """ "A routine that sets an alarm and plays rain" tells of its steps."""
    verbs = kit.language.section("words").get("told_steps")
    return re.sub(verbs, r"\1", words) if verbs else words


def _holds(kit: Kit, slots: Arguments) -> bool:
    """ "Every day at seven, play rain" is a routine, and "every Monday, play football" is not."""
    return {"when", "steps"} <= slots.keys() and kit.interpreter.is_plain(slots["steps"])


def _timed(kit: Kit, when: Said) -> Routine:
    said = When(**when)
    daily = {} if said.repeats or said.names_day or said.seconds else {"every": "0123456"}
    first, *others = entries_for(kit, "alarm", "", {**when, **daily})
    if others or repeats.rule_of(first) != {"FREQ": "WEEKLY"}:
        raise RefusalError(kit.words.say("routine.bad_time"))
    return Routine((), "", first.minute_of_day, first.weekdays)


def _trigger(routine: Routine) -> object:
    return squeeze(routine.phrase), routine.minute, routine.weekdays


def _pick(kit: Kit, phrase: str, old: Said | None, latest: bool) -> Routine:
    found = every(kit)
    if phrase:
        called = closest(phrase, [routine.phrase for routine in found if routine.phrase])
        found = [routine for routine in found if routine.phrase in called]
    elif old:
        when = When(**old)
        timed = (r for r in found if r.minute is not None and when.in_period(r.minute))
        found = [routine for routine in timed if not when.hour or routine.minute in when.minutes()]
    elif latest:
        found = found[-1:]
    if not found:
        raise RefusalError(kit.words.say("routine.unknown"))
    if len(found) > 1:
        raise QuestionError(kit.words.say("routine.which"), "phrase")
    return found[0]


class _Timetable:
    """Each time is given once. As with an alarm, one that fell in a restart runs a little late."""

    def __init__(self, kit: Kit) -> None:
        self._kit, self._since, self._unsaved = kit, kit.clock.now() - LATE_S, False
        with suppress(StorageError):
            self._since = max(self._since, float(kit.store.setting(SETTING) or 0))
        self.configured: list[Routine] = []
        for trigger, steps in kit.config.dialogue.routines.items():
            try:
                when = kit.interpreter.moment(trigger)
                routine = _timed(kit, when) if when and "hour" in when else Routine((), trigger)
                self.configured.append(routine._replace(steps=tuple(steps)))
            except (RefusalError, QuestionError):
                log.error("dialogue.routines: %r is not one time on days of the week", trigger)

    def due(self) -> list[tuple[str, ...]]:
        clock = self._kit.clock
        now, today = clock.now(), clock.local().date()
        since, self._since = max(self._since, now - LATE_S), now
        due = [
            routine.steps
            for routine in every(self._kit)
            for day in (today - timedelta(1), today)
            if day.weekday() in routine.weekdays
            and since < clock.on(day, routine.minute or 0) <= now
        ]
        self._unsaved |= bool(due)
        return due

    def save(self) -> None:
        if self._unsaved:
            self._kit.store.save_setting(SETTING, str(self._since))
            self._unsaved = False


def _refresh(kit: Kit, changed: bool) -> None:
    ROUTINES.refresh(kit, changed)
    kit.kept(_Timetable).save()


def _phrases(kit: Kit) -> list[str]:
    """Tables are first asked for before anything can be understood, the config's times included."""
    return [r.phrase for r in ROUTINES.known(kit) if r.phrase] + list(kit.config.dialogue.routines)


FAMILY = Family(
    "routine",
    [
        changes(add, takes_requests=True),
        changes(run, aside=True),
        tells(read, "list"),
        changes(remove, confirm_guess=confirm_remove),
    ],
    {"steps": Slot(verbatim=True), "when": Slot(whole=True, amend=amended)},
    tables=lambda kit: {"routine_phrase": {phrase: phrase for phrase in _phrases(kit)}},
    names=lambda kit: {"routine": [routine.phrase for routine in every(kit)]},
    holds=_holds,
    errands=lambda kit: kit.kept(_Timetable).due(),
    refresh=_refresh,
    undo=ROUTINES.undo(title),
)
