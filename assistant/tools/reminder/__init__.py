"""Reminders. A reminder is an alarm whose name is what to be reminded of."""

from assistant.schedule.moments import Said
from assistant.tools import alarm
from assistant.tools.alarm.scheduling import entries_for
from assistant.tools.family import Family, changes
from assistant.tools.kit import Kit
from assistant.tools.timer import UNDO


def set_reminder(kit: Kit, text: str, when: Said) -> str:
    return alarm.add(kit, entries_for(kit, "reminder", text, when))


FAMILY = Family(
    "reminder",
    [changes(set_reminder, "set", follow=alarm.another), *alarm.verbs("reminder")],
    alarm.SLOTS,
    undo=UNDO,
)
