"""Keeps timers, alarms and reminders, and says which are due."""

import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from assistant.errors import StorageError
from assistant.languages.wording import Wording
from assistant.ports import Clock
from assistant.store.schedule import Entry, Schedule
from assistant.tools import repeats, steps
from assistant.tools.definition import QuestionError, RefusalError
from assistant.tools.house_clock import STEP_S, HouseClock
from assistant.tools.names import closest

MAX_ENTRIES = {"timer": 20, "alarm": 50, "reminder": 100}
_MISSED_AFTER_S = 20 * 60
"""Longer than the longest ringing, during which an entry is still due."""
_REWIND_FROM_S = 12 * 3600
"""After a shorter step back, a series that was rewound would ring twice in one day."""
_MOST_OFFERED = 10


@dataclass(frozen=True)
class Due:
    key: str
    text: str
    missed: bool
    """It fell due while the assistant was not running."""
    entry: Any
    topic: str
    """The tool that "it" means once this has been heard."""
    heard: Callable[[], None] = field(compare=False)
    """Stops it being due."""


class Agenda:
    """`due` answers from memory and takes no lock, so that a slow disk cannot delay an alarm."""

    def __init__(self, schedule: Schedule, clock: Clock, words: Wording) -> None:
        self._schedule = schedule
        self._clock = clock
        self._words = words
        self._started = clock.uptime()
        self._lock = threading.RLock()
        self._known: list[Entry] = []
        """Replaced whole."""
        self._unsaved: dict[str, Entry] = {}
        """Entries that have rung, until the disk has recorded it."""
        self._missed: list[Entry] = []
        """As they were before they were passed over, in case the clock goes back again."""
        self._unstamped: list[Entry] = []
        """Entries from before their time zone was stored."""
        self._zone = clock.zone
        self._rung: tuple[Entry, float] | None = None
        self.latest: int | None = None
        """The entry that was last spoken of."""

    def entries(self, kind: str) -> list[Entry]:
        """Soonest first."""
        self._load()
        return sorted((entry for entry in self._waiting() if entry.kind == kind), key=self.left)

    def names(self, kind: str) -> list[str]:
        """From memory."""
        return [entry.name for entry in self._known if entry.kind == kind]

    def narrow(self, entries: list[Entry], name: str, rank: int, latest: bool) -> list[Entry]:
        """Those of that name; then the one of that rank, or else the one last spoken of."""
        names = closest(name, (entry.name for entry in entries)) if name else []
        entries = [entry for entry in entries if not name or entry.name in names]
        if rank:
            return entries[-1:] if rank < 0 else entries[rank - 1 : rank]
        return [entry for entry in entries if latest and entry.id == self.latest] or entries

    def only(self, entries: list[Entry], argument: str) -> Entry:
        """The one entry that is meant. If several may be, the user is asked for `argument`."""
        titles = list(dict.fromkeys(map(self.title, entries)))
        if len(titles) > 1:
            choices = self._words.series(titles[:_MOST_OFFERED], "or")
            raise QuestionError(self._words.say("timer.which", choices=choices), argument)
        return entries[0]

    def title(self, entry: Entry, *others: Entry) -> str:
        """Such as "the pasta timer", or "call Ann at 5 PM today"."""
        words, key = self._words, f"{entry.kind}.title{'_named' if entry.name else ''}"
        if entry.kind == "timer":
            return words.say(
                key, name=entry.name, length=words.duration(entry.seconds or 0, "lasting")
            )
        when = repeats.spoken_together([entry, *others], self._clock, words)
        return words.say(key, name=entry.name, when=when) if entry.name else when

    def left(self, entry: Entry) -> float:
        if entry.paused_left is not None:
            return entry.paused_left
        if entry.due_uptime is not None and entry.boot == self._clock.boot:
            return entry.due_uptime - self._clock.uptime()
        return entry.due_at - self._clock.now()

    def after(self, entry: Entry, seconds: float) -> Entry:
        """The entry, falling due after a delay that no change of the wall clock moves."""
        clock = self._clock
        due_at, due_uptime = clock.now() + seconds, clock.uptime() + seconds
        return replace(entry, due_at=due_at, due_uptime=due_uptime, boot=clock.boot)

    def check_room(self, kind: str, more: int) -> None:
        if more and len(self.entries(kind)) + more > MAX_ENTRIES[kind]:
            raise RefusalError(self._words.say(f"{kind}.too_many", limit=MAX_ENTRIES[kind]))

    def save(self, entry: Entry) -> Entry:
        with self._lock:
            self.check_room(entry.kind, int(entry.id is None))
            saved = self._store(entry)
            self._known = [*(e for e in self._known if e.id != saved.id), saved]
            self.latest = saved.id
            return saved

    def delete(self, entries: list[Entry]) -> None:
        with self._lock:
            self._schedule.delete(entries)
            self._known = [e for e in self._known if e.id not in {gone.id for gone in entries}]
            self.latest = None

    def due(self) -> list[Due]:
        ripe = [e for e in self._waiting() if self.left(e) <= 0 and e.paused_left is None]
        return [self._announcement(entry) for entry in sorted(ripe, key=self.left)]

    def soon(self, within_s: float) -> list[Due]:
        """From memory: what will fall due within this time, and has not yet."""
        near = (e for e in self._waiting() if 0 < self.left(e) <= within_s)
        return [self._announcement(entry) for entry in near if entry.paused_left is None]

    def acknowledge(self, due: Due) -> None:
        if due.missed:
            self._missed = [*self._missed, due.entry][-sum(MAX_ENTRIES.values()) :]
        self._rung = (due.entry, self._clock.uptime())
        self._unsaved[due.key] = due.entry
        self.refresh(changed=False)

    def refresh(self, changed: bool = True) -> None:
        """Read what another process stored, and write what the disk does not have yet."""
        if changed or self._clock.zone is not self._zone:
            self._load()
        with self._lock, suppress(StorageError):  # it is tried again at the next call
            if self._unsaved or any(map(self._adrift, self._known)):
                self._load()
                for key in list(self._unsaved):
                    self._retire(key)
                for entry in filter(self._adrift, self._known):
                    self._store(self.after(entry, self.left(entry)))
                self._load()
            if self._unstamped:
                self._retime(self._unstamped)
            self._follow_step_back()

    def replan(self, was: float, step: float) -> None:
        """The clock showed `was`, wrongly, and is stepped: mend what was set by it in this boot."""
        with self._lock:
            self._load()
            mine = (e for e in self._waiting() if e.boot == self._clock.boot and e.due_at > was)
            timed = (entry for entry in mine if entry.due_uptime is None)
            self._retime([steps.replanned(entry, step, self._clock) for entry in timed])

    def rang(self, within_s: float) -> bool:
        """Whether something is ringing, or rang a moment ago."""
        lately = self._rung and self._clock.uptime() - self._rung[1] <= within_s
        return bool(lately) or any(not due.missed for due in self.due())

    def silence(self, kind: str | None, within_s: float) -> Entry | None:
        """What is ringing, which now counts as heard, or else what rang a moment ago. Once only."""
        with self._lock:
            for due in self.due():
                if kind in (None, due.entry.kind) and not due.missed:
                    self.acknowledge(due)
            if self._rung is None or kind not in (None, self._rung[0].kind):
                return None
            entry, at = self._rung
            if self._clock.uptime() - at > within_s:
                return None
            self._rung = None
            return entry

    def when(self, entry: Entry) -> str:
        """Such as "7:30 AM on weekdays"."""
        return repeats.spoken_together([entry], self._clock, self._words)

    def restore(self, changes: Mapping[Any, tuple[Any, Any]]) -> str:
        """Put entries back as they were. One that would have rung by now stays as it is."""
        said = []
        for old, new in changes.values():
            if old is None:
                self.delete([new := steps.localised(new, self._clock)])
                said.append(
                    self._words.say(
                        f"{new.kind}.cancelled", entry=self.title(new), timer=self.title(new)
                    )
                )
                continue
            old = steps.localised(old, self._clock)
            if self.left(old) <= 0:
                old = None if new or old.seconds else repeats.advanced(old, self._clock)
            if old:
                title, left = self.title(self.save(old)), self._words.duration(self.left(old))
                said.append(self._words.say(f"{old.kind}.restored", entry=title, left=left))
        return self._words.sentences(said)

    def _load(self) -> None:
        with self._lock:
            self._zone, stored = self._clock.zone, self._schedule.all()
            self._known = [steps.localised(entry, self._clock) for entry in stored]
            self._unstamped = [e for e in stored if e.utc_offset is None and e.due_uptime is None]

    def _store(self, entry: Entry) -> Entry:
        boot = self._clock.boot if entry.due_uptime is None else entry.boot
        stamped = replace(entry, boot=boot, saved_at=self._clock.now())
        return self._schedule.save(steps.with_offset(stamped, self._clock))

    def _retime(self, entries: list[Entry]) -> None:
        if entries:
            self._schedule.retime([steps.with_offset(entry, self._clock) for entry in entries])
            self._load()

    def _is_trusted(self) -> bool:
        return not isinstance(self._clock, HouseClock) or bool(self._clock.kept_by)

    def _follow_step_back(self) -> None:
        """What a wrong step forward passed over is still to ring, and no series waits for years."""
        for passed in reversed(self._missed):
            if self.left(entry := steps.localised(passed, self._clock)) > 0:
                since = next((e for e in self._known if e.id == entry.id), None)
                ended = not repeats.rule_of(entry) or "UNTIL" in repeats.rule_of(entry)
                if ended if since is None else _but_for_its_day(since) == _but_for_its_day(entry):
                    self._schedule.save(entry)
                    self._load()
                self._missed = [other for other in self._missed if other is not passed]
        limit = self._clock.now() + _REWIND_FROM_S
        ahead = [e for e in self._known if (e.saved_at or 0) > limit and e.due_uptime is None]
        if ahead and self._is_trusted():
            self._retime([steps.rewound(entry, self._clock) for entry in ahead])

    def _waiting(self) -> list[Entry]:
        rung = set(self._unsaved)  # read first: an entry leaves `_known` before it leaves this
        return [entry for entry in self._known if _key(entry) not in rung]

    def _retire(self, key: str) -> None:
        for entry in [entry for entry in self._known if _key(entry) == key]:
            if repeats.rule_of(entry) and (
                following := repeats.advanced(entry, self._clock, entry.due_at)
            ):
                self._store(following)
            else:
                self._schedule.delete([entry])
        self._load()
        del self._unsaved[key]

    def _adrift(self, entry: Entry) -> bool:
        """Whether a reboot or a jump of the wall clock has parted a delay's two deadlines.

        Until the clock is trusted, the time that is left of an earlier boot's is only a guess.
        """
        left = self.left(entry)
        if entry.due_uptime is None or entry.paused_left is not None or left <= 0:
            return False
        if entry.boot != self._clock.boot:
            return self._is_trusted()
        return abs(entry.due_at - self._clock.now() - left) >= STEP_S

    def _announcement(self, entry: Entry) -> Due:
        late = -self.left(entry)
        missed = late > min(self._clock.uptime() - self._started, _MISSED_AFTER_S)
        key = f"{entry.kind}.{'missed' if missed else 'due'}{'_named' if entry.name else ''}"
        text = self._words.say(
            key,
            name=entry.name,
            length=self._words.duration(entry.seconds or 0),
            time=self._words.time(self._clock.local(entry.due_at).time()),
        )
        unsure = entry.minute_of_day is not None and not self._is_trusted()
        text = self._words.sentences([text, self._words.say("clock.unsure") if unsure else ""])
        topic = f"{entry.kind}.cancel"
        due = Due(_key(entry), text, missed, entry, topic, lambda: self.acknowledge(due))
        return due


def _but_for_its_day(entry: Entry) -> Entry:
    return replace(entry, due_at=0, skips=())


def _key(entry: Entry) -> str:
    """It holds through a change of time zone."""
    offset = 0 if entry.minute_of_day is None else entry.utc_offset or 0
    return f"{entry.kind}-{entry.id}-{entry.due_at + offset:.0f}"
