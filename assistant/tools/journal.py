"""Remembers what each request changed, for an hour, so that it can be taken back."""

import json
import logging
import operator
import secrets
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from assistant.errors import StorageError
from assistant.tools import plain_data
from assistant.tools.definition import Done
from assistant.tools.journal_file import NAME, JournalFile

if TYPE_CHECKING:
    from assistant.tools.kit import Kit

log = logging.getLogger(__name__)

MOST_CHANGES = 20
KEPT_S = 3600
Changes = Mapping[Any, tuple[Any, Any]]
"""By key, the old value and the new. None stands for no value."""


@dataclass(frozen=True)
class Undo:
    """How a family's changes are taken back."""

    state: Callable[["Kit"], Mapping[Any, Any]]
    """All that its verbs can change. It is read before and after each, and compared."""
    restore: Callable[["Kit", Changes], str]
    """Puts the old values back, and says what it did, or nothing if it is too late."""
    on_disk: Callable[[Changes], Changes] | None = None
    """For private values: the part of a change that may be written. Its reply then never is."""
    same: Callable[[Any, Any], bool] = operator.eq
    """Whether a value is still as the change left it. If not, it is too late for that key."""
    check: Callable[["Kit", Changes], object] = lambda kit, changes: None
    """Raises RefusalError for a change that it never takes back, so that nobody is asked first."""
    discard: Callable[["Kit", Changes], object] = lambda kit, changes: None
    """Drops whatever else it holds in memory for a change that has left the journal."""


class Change(NamedTuple):
    number: int
    """A later change has a higher one."""
    key: str
    family: str
    values: Changes
    said: str
    """The reply that it got, in `language`."""
    language: str
    boot: str
    uptime: float
    at: float
    """By the system's clock, which counts only after a reboot."""


class Journal:
    """The changes of every process in this home. What the disk will not take stays in memory."""

    def __init__(self, kit: "Kit") -> None:
        self._kit, self._clock = kit, kit.house_clock.system
        self._file = JournalFile(kit.paths.state / NAME) if kit.paths else None
        self._lock = threading.Lock()
        self._changes: dict[str, Change] = {}
        self._written: set[str] = set()
        """The keys that were last seen in the file."""
        self._stamp: object = None
        self._expected = "", 0
        self.undos: dict[str, Undo | None] = {}
        """By family."""

    def last(self) -> Change | None:
        with self._lock:
            self._sync()
            return max(self._changes.values(), default=None)

    def expect(self, change: Change, turn: int) -> None:
        """An "undo" straight after this turn can only mean this change."""
        self._expected = change.key, turn + 1

    def is_expected(self, change: Change) -> bool:
        return change.key == self._expected[0] and self._kit.turns <= self._expected[1]

    def add(self, family: str, values: Changes, said: str) -> Change:
        with self._lock:
            self._sync()
            number = max((change.number for change in self._changes.values()), default=0) + 1
            key, clock, language = secrets.token_hex(8), self._clock, self._kit.config.language
            when = clock.boot, clock.uptime(), clock.now()
            self._changes[key] = change = Change(number, key, family, values, said, language, *when)
            self._sync(change)
            return change

    def remove(self, change: Change) -> None:
        with self._lock:
            self._drop(change.key)
            self._sync()

    def refresh(self) -> None:
        """Erases what has expired, and follows `forget`. With neither, it reads nothing."""
        with self._lock:
            if self._expire() or (self._file and self._file.stamp() != self._stamp):
                self._sync()

    def _sync(self, new: Change | None = None) -> None:
        if file := self._file:
            try:
                if file.was_removed():
                    for key in list(self._changes):
                        self._drop(key)
                    new = None
                self._stamp = file.stamp()
                if new or self._stamp or self._written:
                    with file.locked(create=bool(new)):
                        self._merge(file)
                        if new:
                            file.add(new.key, self._encode(new))
                            self._written.add(new.key)
            except OSError as error:
                if new:
                    log.warning("undo will not outlast a restart: %s; check the disk", error)
        self._expire()

    def _merge(self, file: JournalFile) -> None:
        """Takes in what other processes added and erased, then erases what this one has dropped."""
        lines = file.read()
        for key in self._written - lines.keys():
            self._drop(key)
        for key in lines.keys() - self._written:
            with suppress(ValueError, TypeError):  # another version's line, which is erased
                self._changes[key] = _decode(lines[key])
        self._written = set(lines)
        self._expire()
        for key in lines.keys() - self._changes.keys():
            file.erase(key)

    def _expire(self) -> bool:
        """Whether any change was too old, or one too many."""
        newest_first = enumerate(sorted(self._changes.values(), reverse=True))
        old = [c for n, c in newest_first if n >= MOST_CHANGES or self._age(c) > KEPT_S]
        for change in old:
            self._drop(change.key)
        return bool(old)

    def _age(self, change: Change) -> float:
        if change.boot == self._clock.boot:
            return self._clock.uptime() - change.uptime
        return max(self._clock.uptime(), self._clock.now() - change.at)  # the clock may be behind

    def _drop(self, key: str) -> None:
        if (change := self._changes.pop(key, None)) and (undo := self.undos.get(change.family)):
            undo.discard(self._kit, change.values)

    def _encode(self, change: Change) -> bytes:
        """Without values that cannot be written, it is too late for them after a restart."""
        values, said, undo = change.values, change.said, self.undos[change.family]
        if undo and undo.on_disk:
            values, said = undo.on_disk(values), ""
        try:
            data = plain_data.encode(dict(values))
        except TypeError:
            data = plain_data.encode({})
        line = change._replace(values=data, said=said)._asdict()
        return json.dumps(line, separators=(",", ":")).encode()


def _decode(line: bytes) -> Change:
    change = Change(**json.loads(line))
    try:
        return change._replace(values=plain_data.decode(change.values))
    except (ValueError, TypeError):  # a class has changed since
        return change._replace(values={})


def recorded(
    kit: "Kit", family: str, undo: Undo | None, run: Callable[..., Any]
) -> Callable[..., Any]:
    """One that cannot be undone is noted too, or "undo" would take back an earlier one instead."""
    kit.journal.undos[family] = undo

    def recording(**arguments: Any) -> Any:
        turn = kit.turns
        old = new = undo.state(kit) if undo else {}
        result = run(**arguments)
        with suppress(StorageError):
            new = undo.state(kit) if undo else {}
        pairs = {key: (old.get(key), new.get(key)) for key in {**old, **new}}
        values = {key: pair for key, pair in pairs.items() if pair[0] != pair[1]}
        if values or not undo:
            said = result.reply if isinstance(result, Done) else result
            kit.journal.expect(kit.journal.add(family, values, said if values else ""), turn)
        return result

    return recording
