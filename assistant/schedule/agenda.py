"""Keeps timers, alarms and reminders, and says which are due."""

import threading
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from assistant.errors import QuestionError, RefusalError, StorageError
from assistant.languages.terms import terms
from assistant.languages.wording import Wording
from assistant.ports import Clock
from assistant.schedule import repeats, steps
from assistant.schedule.house_clock import STEP_S, HouseClock
from assistant.store.schedule import Entry, Schedule
from assistant.text.names import closest

MAX_ENTRIES = {"timer": 20, "alarm": 50, "reminder": 100}
MOST_TOLD = 5
"""Of what was missed, in one turn."""
_TOGETHER_S = 3
"""Rings that are answered within this time were answered by the same words."""
_REWIND_FROM_S = 12 * 3600
"""After a shorter step back, a series that was rewound would ring twice in one day."""
_MOST_OFFERED = 10
_OFF_KEPT_S = 7 * 86400
"""After its time, a single alarm that was switched off can be switched on for so long."""

News = Literal["began", "unanswered", "no_speaker", "missed"]


@dataclass(frozen=True)
class Due:
    key: str
    text: str
    missed: bool
    """It does not ring now, and is told at the next turn."""
    entry: Any
    topic: str
    """The tool that "it" means once this has been heard."""
    heard: Callable[[], None] = field(compare=False)
    """Stops it being due."""
    report: Callable[[News], None] | None = field(default=None, compare=False)
    """Told how the ringing goes, and must not wait. Without it, one ring counts as `heard`."""
    reason: str = ""
    """Why it was missed."""
    music: bool = False
    """Its own music is playing, in place of the bell."""

    def with_reason(self, words: Wording) -> str:
        return words.sentences([self.text, self.reason and words.say(f"alarm.why_{self.reason}")])


class Agenda:
    """`ripe` answers from memory and takes no lock, so that a slow disk cannot delay an alarm."""

    def __init__(self, schedule: Schedule, clock: Clock, words: Wording) -> None:
        self._schedule = schedule
        self._clock = clock
        self._words = words
        self._lock = threading.RLock()
        self._known: list[Entry] = []
        """Replaced whole."""
        self._unsaved: dict[str, Entry | None] = {}
        """Entries that are over, each with the next of its series, until the disk has that."""
        self.before_retiring: Callable[[], None] = lambda: None
        """Stores whatever must be on the disk before an entry leaves it."""
        self._missed: list[Entry] = []
        """As they were before they were passed over, in case the clock goes back again."""
        self._unstamped: list[Entry] = []
        """Entries from before their time zone was stored."""
        self._zone = clock.zone
        self._rung: tuple[list[Entry], float] = [], 0
        self.latest: int | None = None
        """The entry that was last spoken of."""
        self.ended: deque[tuple[Entry, bool, float]] = deque(maxlen=sum(MAX_ENTRIES.values()))
        """What is over and not yet on record: whether a person answered it, and when."""

    def entries(self, kind: str, all_off: bool = False) -> list[Entry]:
        """Soonest first, then any series that is off. With `all_off`, single ones that are too."""
        self.read()
        shown = (e for e in self._waiting() if all_off or not e.off or repeats.rule_of(e))
        own = (entry for entry in shown if entry.kind == kind)
        return sorted(own, key=lambda entry: (bool(entry.off), self.left(entry)))

    def known(self, kind: str) -> list[Entry]:
        """From memory."""
        return [entry for entry in self._known if entry.kind == kind]

    def names(self, kind: str) -> list[str]:
        """From memory."""
        return [entry.name for entry in self.known(kind)]

    def holds(self, kind: str, name: str) -> bool:
        """From memory."""
        return bool(name and self._closest(name, self.names(kind)))

    def _closest(self, said: str, names: list[str]) -> list[str]:
        """ "The tablets" finds "take my tablet"."""
        sought = terms(self._words.language, said)
        return closest(said, names) or [
            name for name in names if sought and sought <= terms(self._words.language, name)
        ]

    def narrow(self, entries: list[Entry], name: str, rank: int, latest: bool) -> list[Entry]:
        """Those of that name; then the one of that rank, or else the one last spoken of."""
        names = self._closest(name, [entry.name for entry in entries]) if name else []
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
        title = words.say(key, name=self.name(entry), when=when) if entry.name else when
        return words.say("alarm.title_off", title=title) if entry.off else title

    def name(self, entry: Entry) -> str:
        """With the person that it is for."""
        if not entry.who:
            return entry.name
        return self._words.say("reminder.whose", who=entry.who, name=entry.name)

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

    def ripe(self) -> list[Entry]:
        """What has fallen due, oldest first."""
        ripe = (e for e in self._waiting() if self.left(e) <= 0 and e.paused_left is None)
        return sorted((entry for entry in ripe if not entry.off), key=self.left)

    def soon(self, within_s: float) -> list[Entry]:
        """From memory: what will fall due within this time, and has not yet."""
        near = (e for e in self._waiting() if 0 < self.left(e) <= within_s)
        return [entry for entry in near if entry.paused_left is None and not entry.off]

    def acknowledge(self, entry: Entry) -> None:
        """A person has answered it. The next `refresh` stores that."""
        others = [e for e in self._rung_within(_TOGETHER_S) if key_of(e) != key_of(entry)]
        self._rung = [*others, entry], self._clock.uptime()
        self.ended.append((entry, True, self._clock.now()))
        self._end(entry, 0)

    def pass_over(self, entry: Entry, catch_up_s: float) -> None:
        """It was missed. Its series goes on with the first time that is no later than this."""
        self._missed = [*self._missed, entry][-sum(MAX_ENTRIES.values()) :]
        self.ended.append((entry, False, self._clock.now()))
        self._end(entry, catch_up_s)

    def refresh(self, changed: bool = True) -> None:
        """Read what another process stored, and write what the disk does not have yet."""
        if changed or self._clock.zone is not self._zone:
            self.read()
        with self._lock, suppress(StorageError):  # it is tried again at the next call
            if self._unsaved or any(map(self._adrift, self._known)):
                self.read()
                self._retire()
                for entry in filter(self._adrift, self._known):
                    self._store(self.after(entry, self.left(entry)))
                self.read()
            if self._unstamped:
                self._retime(self._unstamped)
            self._follow_step_back()
            single = (e for e in self._known if e.off and not repeats.rule_of(e))
            if stale := [entry for entry in single if self.left(entry) < -_OFF_KEPT_S]:
                self._schedule.delete(stale)
                self.read()

    def replan(self, was: float, step: float) -> None:
        """The clock showed `was`, wrongly, and is stepped: mend what was set by it in this boot."""
        with self._lock:
            self.read()
            mine = (e for e in self._waiting() if e.boot == self._clock.boot and e.due_at > was)
            timed = (entry for entry in mine if entry.due_uptime is None)
            self._retime([steps.replanned(entry, step, self._clock) for entry in timed])

    def rang(self, within_s: float) -> bool:
        """Whether something is ringing, or rang a moment ago."""
        return bool(self._rung_within(within_s) or self.ripe())

    def silence(self, kind: str | None, within_s: float) -> list[Entry]:
        """What is ringing, which now counts as heard, or else what rang a moment ago. Once only."""
        with self._lock:
            for entry in self.ripe():
                if kind in (None, entry.kind):
                    self.acknowledge(entry)
            self.refresh(changed=False)
            if rung := [e for e in self._rung_within(within_s) if kind in (None, e.kind)]:
                self._rung = [], 0
            return rung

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
            if self.left(old) <= 0 and not old.off:
                old = None if new or old.seconds else repeats.advanced(old, self._clock)
            if old:
                title, left = self.title(self.save(old)), self._words.duration(self.left(old))
                key = "alarm.off_again" if old.off else f"{old.kind}.restored"
                said.append(self._words.say(key, entry=title, left=left))
        return self._words.sentences(said)

    def read(self) -> None:
        """What is stored, into memory."""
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
            self.read()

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
                    self.read()
                self._missed = [other for other in self._missed if other is not passed]
        limit = self._clock.now() + _REWIND_FROM_S
        ahead = [e for e in self._known if (e.saved_at or 0) > limit and e.due_uptime is None]
        if ahead and self._is_trusted():
            self._retime([steps.rewound(entry, self._clock) for entry in ahead])

    def _rung_within(self, seconds: float) -> list[Entry]:
        entries, at = self._rung
        return entries if self._clock.uptime() - at <= seconds else []

    def _waiting(self) -> list[Entry]:
        over = dict(self._unsaved)  # read first: an entry leaves `_known` before it leaves this
        return list(filter(None, (_in_place_of(entry, over) for entry in self._known)))

    def _end(self, ended: Entry, catch_up_s: float) -> None:
        """In memory, so that a series goes on whatever the disk does."""
        clock, key = self._clock, key_of(ended)
        for entry in [entry for entry in self._waiting() if key_of(entry) == key]:
            following = None
            if repeats.rule_of(entry):
                since = max(entry.due_at, clock.now() - catch_up_s)
                at = next((at for at in repeats.occurrences(entry, clock) if at > since), None)
                following = repeats.advanced(entry, clock, entry.due_at)
                if at is not None and at <= clock.now():
                    following = replace(entry, due_at=at)
            self._unsaved[key] = following and steps.with_offset(following, clock)

    def _retire(self) -> None:
        if not (over := dict(self._unsaved)):
            return
        self.before_retiring()
        for entry in [entry for entry in self._known if key_of(entry) in over]:
            if following := _in_place_of(entry, over):
                self._store(following)
            else:
                self._schedule.delete([entry])
        self.read()
        for key in over:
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


def _in_place_of(entry: Entry | None, over: Mapping[str, Entry | None]) -> Entry | None:
    for _ in over:  # on a full disk, a series may have gone on several times
        entry = entry and over.get(key_of(entry), entry)
    return entry


def _but_for_its_day(entry: Entry) -> Entry:
    return replace(entry, due_at=0, skips=())


def key_of(entry: Entry) -> str:
    """It holds through a change of time zone."""
    offset = 0 if entry.minute_of_day is None else entry.utc_offset or 0
    return f"{entry.kind}-{entry.id}-{entry.due_at + offset:.0f}"
