"""Rings the alerts of events.

An alert becomes a reminder only as it falls due. So it follows every change to its event, and then
rings, is snoozed or is told as missed as any reminder is.
"""

from collections.abc import Iterator
from datetime import timedelta

from assistant.schedule.recurrence import DAY_S
from assistant.store.events import Event
from assistant.store.schedule import Entry
from assistant.tools.calendar import speaking
from assistant.tools.calendar.occurrences import Occurrence, all_day, each, midnight, now
from assistant.tools.kit import Kit
from assistant.tools.rings import LATE_S

SETTING = "alerted_until"
_PLANNED_S = 3600
_STEPPED_BACK_S = 12 * 3600
"""After a longer step back of the clock, alerts that have rung are to ring again."""
_NIGHT_ENDS, _NIGHT_BEGINS, _MORNING = 7, 22, 9


class Alerts:
    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self._events: list[Event] = []
        self._looked_at = self._next_at = 0.0

    def refresh(self, changed: bool) -> None:
        """Reads the disk only when it has changed or an alert is due, and once an hour."""
        kit, present = self._kit, self._kit.clock.now()
        due = not self._looked_at <= present < self._next_at
        if changed or due:
            events = kit.store.events.with_alerts(kit.clock.local().date())
            if due or events != self._events:
                self._ring(events, present)
        self._looked_at = present

    def _ring(self, events: list[Event], present: float) -> None:
        kit = self._kit
        planned = list(self._between(events, self._since(present), present + _PLANNED_S))
        if ripe := [(at, one) for at, one in planned if at <= present]:
            with kit.store.transaction():  # another process may be doing the same
                since = self._since(present)
                latest = {one: at for at, one in sorted(ripe, key=lambda p: p[0]) if at > since}
                for one, at in latest.items():
                    if present - at <= LATE_S or one.end > now(kit.clock):
                        kit.store.schedule.save(Entry("reminder", speaking.titled(kit, one), at))
                kit.store.save_setting(SETTING, str(present))
            kit.agenda.read()
        self._events = events
        self._next_at = min((at for at, _ in planned if at > present), default=present + _PLANNED_S)

    def _since(self, present: float) -> float:
        """Alerts up to then are dealt with. After a time switched off, it looks back a day."""
        marks = float(self._kit.store.setting(SETTING) or 0), self._looked_at, present - DAY_S
        return max(mark for mark in marks if mark < present + _STEPPED_BACK_S)

    def _between(
        self, events: list[Event], after: float, last: float
    ) -> Iterator[tuple[float, Occurrence]]:
        clock, slack = self._kit.clock, timedelta(hours=12)
        first, final = (clock.local(moment).replace(tzinfo=None) for moment in (after, last))
        for event in events:
            for offset in (timedelta(seconds=int(seconds)) for seconds in event.alerts.split()):
                for one in each(event, first - offset - slack, final - offset + slack, clock):
                    if after < (at := self._time(one, offset)) <= last:
                        yield at, one

    def _time(self, one: Occurrence, offset: timedelta) -> float:
        """Days follow the clock, and hours are exact. No all-day event wakes the house."""
        zone, at = self._kit.clock.zone, one.start + offset
        if all_day(one.event) and not _NIGHT_ENDS <= at.hour < _NIGHT_BEGINS:
            at = midnight(at.date()) + timedelta(at.hour >= _NIGHT_BEGINS, hours=_MORNING)
        elif offset.seconds and not all_day(one.event):
            return one.start.replace(tzinfo=zone).timestamp() + offset.total_seconds()
        return at.replace(tzinfo=zone).timestamp()
