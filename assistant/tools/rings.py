"""What becomes of a timer, alarm or reminder from when it falls due until a person answers it.

It rings, rests and rings again. If it is never answered, or is too late to ring, a record of it
takes its place in the agenda, so that a series goes on. The record lasts until it has been told.
"""

import json
import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from assistant.errors import StorageError
from assistant.schedule.agenda import Due, News, key_of
from assistant.store.schedule import Entry
from assistant.tools.kit import Kit
from assistant.tools.shelf import Shelf

log = logging.getLogger(__name__)

SETTING = "rings"
LATE_S = 15 * 60
"""Any later than this, it does not ring."""
NOTICEABLY_LATE_S = 15
RINGS, REST_S = 4, 5 * 60
MOST_OF_A_SERIES = 3
REASONS = {
    "unanswered": "it rang, and nobody answered",
    "speaker": "the speaker was not working",
    "off": "the assistant was not running",
    "clock": "the clock was moved past it",
}


class Record(NamedTuple):
    rings: int = 0
    """How many have gone unanswered."""
    rings_at: float | None = None
    """When the latest began or the next begins, in seconds after it fell due."""
    reason: str = ""
    text: str = ""
    """What to tell. This and the rest are set once it will ring no more."""
    kind: str = ""
    entry_id: int | None = None
    due_at: float = 0
    name: str = ""
    who: str = ""


class Ending(NamedTuple):
    """What came of a reminder, for someone who looks after its owner from afar."""

    name: str
    who: str
    due_at: float
    answered: bool
    at: float
    passed_on: bool = False
    """It has become a message."""
    id: int | None = None


ENDINGS = Shelf("ending", Ending, newest=500)


class Rings:
    """Only `refresh` and a due's `heard` use the disk, so a slow or full one delays no ring."""

    def __init__(self, kit: Kit) -> None:
        self._kit, self._agenda = kit, kit.agenda
        self._stored: dict[str, Record] = {}
        self._unsaved: dict[str, Record | None] = {}
        """None stands for a record that is to go."""
        self._noting, self._saving = threading.Lock(), threading.Lock()
        self._booted_at = kit.clock.now() - kit.clock.uptime()
        self.has_music: Callable[[str], bool] = lambda key: False
        """Whether an alarm's own music is playing, in place of the bell."""
        kit.agenda.before_retiring = self._save

    def due(self) -> list[Due]:
        """Oldest first."""
        ripe, records = self._agenda.ripe(), self._records()
        waiting = {key_of(e): self._due(e, records.get(key_of(e), Record())) for e in ripe}
        given_up = {key: self._given_up(key, r) for key, r in records.items() if r.text}
        return list((given_up | waiting).values())

    def missed(self) -> list[dict[str, Any]]:
        """For `status` and `doctor`."""
        return [
            {"kind": due.entry.kind, "due_at": due.entry.due_at, "text": due.text}
            | {"reason": due.reason, "cause": REASONS[due.reason]}
            for due in self.due()
            if due.missed
        ]

    def read(self) -> None:
        with self._saving:
            self._stored = self._read()

    def refresh(self, changed: bool) -> None:
        self._agenda.refresh(changed)
        if changed:
            self.read()
        if records := self._records():
            ripe = set(map(key_of, self._agenda.ripe()))
            coming = set(map(key_of, self._agenda.soon(float("inf"))))  # as the clock went back
            for key, record in records.items():
                if key in coming or not (record.text or key in ripe):
                    self._note(key, None)
        with suppress(StorageError):  # it is tried again at the next call
            self._save()

    def _due(self, entry: Entry, record: Record) -> Due:
        key, late = key_of(entry), -self._agenda.left(entry)
        resting = record.rings > 0 and late < (record.rings_at or 0)
        missed = resting or self._is_over(entry, record)
        return Due(
            key,
            self._text(entry, "missed") if missed else self._ringing_text(entry, late),
            missed,
            entry,
            f"{entry.kind}.cancel",
            partial(self._heard, key, entry),
            partial(self._report, entry),
            reason=self._reason(entry, record) if missed else "",
            music=self.has_music(key),
        )

    def _given_up(self, key: str, record: Record) -> Due:
        entry = Entry(record.kind, record.name, record.due_at, who=record.who)
        heard = partial(self._heard, key, None)
        return Due(
            key, record.text, True, entry, f"{entry.kind}.cancel", heard, None, record.reason
        )

    def _is_over(self, entry: Entry, record: Record) -> bool:
        """A ring that was cut short, as by a power cut, may be as late again."""
        ends = 0 if record.rings_at is None else record.rings_at + self._ring_s
        return bool(record.text) or -self._agenda.left(entry) > ends + LATE_S

    @property
    def _ring_s(self) -> float:
        return self._kit.config.conversation.ring_s

    def _reason(self, entry: Entry, record: Record) -> str:
        clock = self._kit.clock
        stepped = clock.now() - clock.uptime() - self._booted_at
        by_step = entry.due_uptime is None and -self._agenda.left(entry) - stepped <= LATE_S
        return record.reason or ("clock" if by_step else "off")

    def _report(self, entry: Entry, news: News) -> None:
        key, late = key_of(entry), -self._agenda.left(entry)
        record = self._records().get(key, Record())
        if news == "began":
            first = late if record.rings_at is None else record.rings_at
            self._note(key, record._replace(rings_at=first, reason="unanswered"))
        elif news == "no_speaker" and record.reason != "speaker":
            self._note(key, record._replace(reason="speaker"))
        elif news == "unanswered" and self.has_music(key):  # it takes no rest while that plays
            self._note(key, record._replace(rings_at=late))
        elif news == "unanswered" and record.rings + 1 < RINGS:
            self._note(key, Record(record.rings + 1, late + REST_S, news))
        elif news == "unanswered":
            self._give_up(entry, news, 0)
        elif news == "missed" and self._is_over(entry, record):
            self._give_up(entry, self._reason(entry, record), LATE_S)

    def _give_up(self, entry: Entry, reason: str, catch_up_s: float) -> None:
        log.warning("a missed %s will be told at the next turn: %s", entry.kind, REASONS[reason])
        text = self._text(entry, "missed")
        earlier = [(k, r) for k, r in self._records().items() if r.entry_id == entry.id]
        for age, (key, record) in enumerate(reversed(earlier), 1):
            if age >= MOST_OF_A_SERIES or record.text == text:
                self._note(key, None)
        about = entry.kind, entry.id, entry.due_at, entry.name, entry.who
        self._note(key_of(entry), Record(0, None, reason, text, *about))
        self._agenda.pass_over(entry, catch_up_s)

    def _heard(self, key: str, entry: Entry | None) -> None:
        if entry and self._is_over(entry, self._records().get(key, Record())):
            self._agenda.pass_over(entry, LATE_S)
        elif entry:
            self._agenda.acknowledge(entry)
        self._note(key, None)
        with suppress(StorageError):
            self.refresh(changed=False)

    def _ringing_text(self, entry: Entry, late: float) -> str:
        if late < NOTICEABLY_LATE_S:
            return self._text(entry, "due")
        words = self._kit.words
        length = words.duration(late if late < 60 else round(late / 60) * 60)
        form = "late" if entry.kind == "alarm" else "due"  # which would say that it's seven now
        return self._text(entry, form, words.say("alarm.late_by", length=length))

    def _text(self, entry: Entry, form: str, more: str = "") -> str:
        words, clock = self._kit.words, self._kit.house_clock
        text = words.say(
            f"{entry.kind}.{form}{'_for' if entry.who else '_named' if entry.name else ''}",
            name=entry.name,
            who=entry.who,
            length=words.duration(entry.seconds or 0),
            time=words.time(clock.local(entry.due_at).time()),
        )
        unsure = entry.minute_of_day is not None and not clock.kept_by
        return words.sentences([text, more, words.say("clock.unsure") if unsure else ""])

    def _records(self) -> dict[str, Record]:
        unsaved = dict(self._unsaved)  # read first: a record is in `_stored` before it leaves this
        return _merged(self._stored, unsaved)

    def _note(self, key: str, record: Record | None) -> None:
        with self._noting:
            self._unsaved[key] = record

    def _read(self) -> dict[str, Record]:
        try:
            stored = json.loads(self._kit.store.setting(SETTING) or "{}")
            return {key: Record(**fields) for key, fields in stored.items()}
        except (ValueError, TypeError, AttributeError):  # damage must not keep an alarm silent
            return {}

    def _save(self) -> None:
        with self._saving:
            while self._agenda.ended:
                entry, answered, at = self._agenda.ended[0]
                if entry.kind == "reminder":
                    ENDINGS.save(
                        self._kit, Ending(entry.name, entry.who, entry.due_at, answered, at)
                    )
                self._agenda.ended.popleft()
            if not (unsaved := dict(self._unsaved)):
                return
            stored = self._read()  # `assistant chat` may have told one meanwhile
            if (wanted := _merged(stored, unsaved)) != stored:
                text = json.dumps({key: record._asdict() for key, record in wanted.items()})
                self._kit.store.save_setting(SETTING, text)
            self._stored = wanted
            with self._noting:
                left = self._unsaved.items() - unsaved.items()
                self._unsaved = dict(left)


def _merged(stored: dict[str, Record], changes: dict[str, Record | None]) -> dict[str, Record]:
    return {key: record for key, record in {**stored, **changes}.items() if record is not None}


def rings(kit: Kit) -> Rings:
    return kit.kept(Rings)
