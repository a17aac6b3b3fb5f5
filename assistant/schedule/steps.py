"""What becomes of an alarm or a reminder when the time zone changes, or the clock is stepped."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

from assistant.ports import Clock
from assistant.schedule import repeats
from assistant.schedule.recurrence import DAY_S, start_before
from assistant.store.schedule import Entry


def with_offset(entry: Entry, clock: Clock) -> Entry:
    shown = clock.local(entry.due_at).replace(tzinfo=UTC).timestamp()
    return replace(entry, utc_offset=round(shown - entry.due_at))


def localised(entry: Entry, clock: Clock) -> Entry:
    """At the same day and time of day as in the zone in which it was stored."""
    here = with_offset(entry, clock)
    if entry.minute_of_day is None or entry.utc_offset in (None, here.utc_offset):
        return here
    day = datetime.fromtimestamp(entry.due_at + (entry.utc_offset or 0), UTC).date()
    return with_offset(replace(entry, due_at=clock.on(day, entry.minute_of_day)), clock)


def replanned(entry: Entry, step: float, clock: Clock) -> Entry:
    """As it would have been set, had the clock not then been behind by `step` seconds.

    "At seven" and "tomorrow" count from when they were really said. A later date stays if it can.
    """
    seemed = entry.saved_at or entry.due_at
    really = seemed + step
    if repeats.rule_of(entry):
        coming = (at for at in repeats.occurrences(entry, clock) if at > really)
        due_at = next(coming, entry.due_at)
        return replace(entry, due_at=due_at, saved_at=max(seemed, really))
    if entry.minute_of_day is None:
        return entry
    today = clock.local(really).date()
    ahead = (clock.local(entry.due_at).date() - clock.local(seemed).date()).days
    if entry.due_at - seemed <= DAY_S:
        ahead = int(clock.on(today, entry.minute_of_day) <= really)
    elif ahead > 1 and entry.due_at > really:
        return replace(entry, saved_at=really)
    due_at = clock.on(today + timedelta(ahead), entry.minute_of_day)
    return replace(entry, due_at=due_at, saved_at=really)


def rewound(entry: Entry, clock: Clock) -> Entry:
    """A series that the clock has gone back from goes on from now, unless it was to begin later."""
    now = clock.now()
    under_way = (
        repeats.rule_of(entry) and first_after(entry, entry.saved_at or now, clock) >= entry.due_at
    )
    return replace(
        entry, due_at=first_after(entry, now, clock) if under_way else entry.due_at, saved_at=now
    )


def first_after(entry: Entry, moment: float, clock: Clock) -> float:
    """Its first occurrence after then, had it begun before. "Every other week" keeps its weeks."""
    due, eve = clock.local(entry.due_at), clock.local(moment - DAY_S)
    begun = start_before(repeats.rule_of(entry), due, eve)
    coming = repeats.occurrences(replace(entry, due_at=begun.timestamp()), clock)
    return next((at for at in coming if at > moment), entry.due_at)
