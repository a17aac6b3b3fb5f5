"""The time."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta, tzinfo
from typing import Protocol, runtime_checkable


class Clock(Protocol):
    zone: tzinfo | None = None
    """None is the system's."""
    boot: str
    """Differs each time that `uptime` starts afresh."""

    def now(self) -> float:
        """Epoch seconds, which may jump."""

    def uptime(self) -> float:
        """Seconds since the boot, which never jump."""

    def local(self, moment: float | None = None) -> datetime:
        return datetime.fromtimestamp(self.now() if moment is None else moment, self.zone)

    def on(self, day: date, minute_of_day: int) -> float:
        """A time that daylight saving skips comes an hour later; one that it repeats, first."""
        return datetime.combine(day, time(*divmod(minute_of_day, 60)), self.zone).timestamp()

    def next(self, minute_of_day: int, weekdays: Sequence[int] = (), after: float = 0) -> float:
        """The next time that the clock shows this, on one of these days or on any."""
        after = max(after, self.now())
        days = (self.local(after).date() + timedelta(ahead) for ahead in range(8))
        moments = (self.on(d, minute_of_day) for d in days if d.weekday() in (weekdays or range(7)))
        return next(moment for moment in moments if moment > after)


@runtime_checkable
class Watched(Protocol):
    """A clock may be this as well. One that is not counts as kept right by its host."""

    def look(self) -> str:
        """Take up any change of `zone`, and say what keeps the time right. It is called often.

        That is `network`, `battery` or `host`, or "" if nothing has since the boot.
        """
