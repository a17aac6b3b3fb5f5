"""The calendar: events, which ring only if they were imported with alerts."""

from assistant.schedule.moments import amended, referred
from assistant.tools.calendar import alerts, changing, finding, reading
from assistant.tools.definition import Arguments, Slot
from assistant.tools.family import Family, atomic, changes, lends, tells
from assistant.tools.kit import Kit


def _another(last: Arguments, said: Arguments) -> Arguments:
    """ "And another on Friday" keeps the title, the time of day and the length."""
    kept = {name: last[name] for name in ("title", "seconds") if name in last}
    return {**kept, **said, "when": amended(last.get("when", {}), said.get("when", {}))}


def _refresh(kit: Kit, changed: bool) -> None:
    if changed:
        kit.kept(finding.Diary).refresh()
    kit.kept(alerts.Alerts).refresh(changed)


FAMILY = Family(
    "calendar",
    [
        atomic(changes(changing.add, follow=_another)),
        tells(reading.read, "list", precise=True, follow=lends("title", "who", "when")),
        tells(reading.find),
        tells(reading.morning),
        changes(changing.change),
        changes(changing.shift),
        changes(changing.resize),
        changes(changing.rename),
        changes(
            changing.cancel, confirm_guess=changing.confirm_cancel, for_all="calendar.cancel_all"
        ),
        changes(changing.cancel_all, confirm=changing.confirm_cancel_all),
    ],
    {
        "when": Slot(whole=True, amend=amended, refer=referred),
        "old": Slot(amend=amended),
        "seconds": Slot(whole=True),
    },
    refresh=_refresh,
    holds=finding.holds,
    recall=finding.recall,
    undo=changing.UNDO,
)
