"""The machine's events as JSON lines, for `assistant replay`. There is no audio in them."""

import json
import logging
from collections import deque
from collections.abc import Iterator
from dataclasses import asdict, replace
from functools import cache
from pathlib import Path
from typing import Any, get_args

from pydantic import TypeAdapter

from assistant.conversation import effects as fx
from assistant.conversation import events as ev
from assistant.conversation.machine import step
from assistant.conversation.state import Phase, State
from assistant.errors import ConfigError
from assistant.runtime.records.privacy import Privacy

log = logging.getLogger(__name__)

NAME = "events.jsonl"
MAX_BYTES = 100_000_000
"""About eight hours of conversation; idle time takes no room."""
MAX_LINE = 100_000
MAX_PENDING = 50_000
_LASTING = ("Mute", "Configure", "Fault", "Music")
_KINDS: dict[str, type] = {kind.__name__: kind for kind in get_args(ev.Event)}


def encode(event: ev.Event, now: int) -> dict[str, Any]:
    bare = replace(event, plan=None) if isinstance(event, ev.Transcript) else event
    return {"now": now, "event": type(event).__name__, **asdict(bare)}


def decode(record: dict[str, Any]) -> tuple[ev.Event, int]:
    return _adapter(record["event"]).validate_python(record), int(record["now"])


@cache
def _adapter(name: str) -> TypeAdapter[Any]:
    return TypeAdapter(_KINDS[name])


class EventLog:
    """The machine's thread records and another writes, so that the disk delays nothing."""

    def __init__(self, path: Path, run: str, privacy: Privacy) -> None:
        self._path, self._privacy = path, privacy
        self._pending: deque[dict[str, Any]] = deque([{"run": run}])
        self._held: list[dict[str, Any]] = []
        """Those of the utterance in progress, which may yet turn out to be a disclosure."""
        self._secret: set[int] = set()
        """The turns among them whose latest words are one."""
        self._stopped = False

    def record(self, event: ev.Event, now: int, state: State) -> None:
        """`state` is the one after the event. A disclosure is left out, until all is at rest."""
        if self._stopped or len(self._pending) + len(self._held) >= MAX_PENDING:
            self.stop("the disk is too slow")
            return
        if isinstance(event, ev.Transcript):
            (self._secret.add if event.secret else self._secret.discard)(event.turn)
            event = replace(event, text="", secret=False) if event.secret else event
        record = encode(event, now)
        for key in record.keys() & {"text", "request"}:
            record[key] = self._privacy.words(record[key]) or ""
        if "phrases" in record:
            record["phrases"] = [self._privacy.words(text) or "" for text in record["phrases"]]
        self._held.append(record)
        if self._secret and state.at_rest:
            lasting = [held for held in self._held if held["event"] in _LASTING]
            self._held, self._secret = [{"last_id": state.last_id}, *lasting], set()
        if not (self._secret or state.utterance):
            self._pending.extend(self._held)
            self._held = []

    def flush(self) -> None:
        lines = [json.dumps(self._pending.popleft()) + "\n" for _ in range(len(self._pending))]
        if not lines or self._stopped:
            return
        try:
            self._path.touch(0o660)  # it may hold words
            with self._path.open("a") as file:
                file.writelines(lines)
                if file.tell() > MAX_BYTES:
                    self.stop(f"it has reached {MAX_BYTES // 10**6} MB")
        except OSError as error:
            self.stop(str(error.strerror))

    def stop(self, why: str) -> None:
        """A log with a hole in it would replay wrongly, so it is not taken up again."""
        if not self._stopped:
            log.warning("no more is written to %s until the next start: %s", self._path, why)
        self._stopped = True


def replay(path: Path) -> Iterator[tuple[str, int, fx.Transition]]:
    """Each transition, with its trace's id and its time in samples."""
    state, run = State(), None
    with path.open("rb") as file:
        for number, line in enumerate(iter(lambda: file.readline(MAX_LINE), b""), 1):
            if not line.strip():
                continue
            try:
                record = json.loads(line)
                if "run" in record:
                    state, run = State(), str(record["run"])
                    continue
                if "last_id" in record:
                    last_id = int(record["last_id"])
                    state = replace(state, phase=Phase.IDLE, last_id=last_id, waiting=())
                    state.utterance = state.reply = state.held = None
                    continue
                event, now = decode(record)
            except (ValueError, KeyError, TypeError, RecursionError, OverflowError) as error:
                raise ConfigError(
                    f"line {number} of {path} is not an event; name an {NAME} that was "
                    "recorded with privacy.record_events"
                ) from error
            if run is None:
                raise ConfigError(f"{path} lacks its first line, so the run cannot be replayed")
            state, effects = step(state, event, now)
            yield from (
                (f"{run}-{e.turn}", now, e) for e in effects if isinstance(e, fx.Transition)
            )
