"""Reminders. A reminder is an alarm whose name is what to be reminded of."""

from dataclasses import replace

from assistant.schedule.moments import Said, When
from assistant.tools import alarm
from assistant.tools.calendar import finding
from assistant.tools.definition import Arguments, Slot
from assistant.tools.family import Family, changes
from assistant.tools.journal import Changes
from assistant.tools.kit import Kit
from assistant.tools.people import household
from assistant.tools.reminder import ties
from assistant.tools.timer import UNDO


def set_reminder(
    kit: Kit, text: str, when: Said, who: str = "", event: str = "", meal_at: Said | None = None
) -> str:
    """`meal_at` answers its question about a meal's time."""
    if event and "hour" in (moment := kit.interpreter.moment(event) or {}):
        when = {**when, **moment}  # "ten minutes before five"
    if ties.is_tied(when):
        entries = ties.entries(kit, text, when, event, meal_at)
    else:
        entries = alarm.ringing_for(kit, "reminder", text, when)
    said = alarm.add(kit, [replace(entry, who=household.spoken(kit, who)) for entry in entries])
    learnt = meal_at and When(**when).meal in ties.USUAL_MEALS
    return kit.words.sentences([said, ties.meal_time(kit, when["meal"]) if learnt else ""])


def meal(kit: Kit, meal: str, meal_at: Said) -> str:
    ties.learn_meals(kit, [meal], meal_at)
    return ties.meal_time(kit, meal)


def _holds(kit: Kit, slots: Arguments) -> bool:
    """A reminder that follows an event leaves the event's name to the calendar."""
    text, tied = slots.get("text", ""), (e for e in kit.agenda.known("reminder") if e.tie)
    if finding.holds(kit, {"title": text}) and kit.agenda.narrow(list(tied), text, 0, False):
        return False
    return kit.agenda.holds("reminder", text)


def _state(kit: Kit) -> dict[object, object]:
    return {**UNDO.state(kit), ties.SETTING: kit.store.setting(ties.SETTING) or "{}"}


def _restore(kit: Kit, changed: Changes) -> str:
    entries = {key: pair for key, pair in changed.items() if key != ties.SETTING}
    if ties.SETTING in changed:
        kit.store.save_setting(ties.SETTING, changed[ties.SETTING][0])
    return UNDO.restore(kit, entries) if entries else kit.words.say("reminder.meals_back")


FAMILY = Family(
    "reminder",
    [changes(set_reminder, "set", follow=alarm.another), changes(meal), *alarm.verbs("reminder")],
    alarm.SLOTS | {"text": Slot(verbatim=True)},
    undo=replace(UNDO, state=_state, restore=_restore),
    holds=_holds,
    refresh=lambda kit, changed: ties.follow(kit) if changed else None,
)
