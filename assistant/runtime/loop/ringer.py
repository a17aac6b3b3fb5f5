"""Keeps the machine's rings in step with what is due, and has what was missed told."""

import threading
from collections.abc import Callable
from functools import partial
from typing import Protocol

from assistant.conversation.effects import Finish, Report
from assistant.conversation.events import Announcement, Retraction
from assistant.dialogue.manager import is_grave
from assistant.languages import Language
from assistant.languages.chunker import Chunker
from assistant.languages.wording import Wording
from assistant.runtime.loop.inbox import Inbox
from assistant.runtime.loop.voice import BELL, REST
from assistant.runtime.loop.workers import Worker
from assistant.schedule.agenda import MOST_TOLD, Due

MAX_RINGING = 16
"""At once. The rest stay due until there is room."""


class Source(Protocol):
    def due(self) -> list[Due]: ...

    def announced(self, due: Due) -> None: ...


class Ringer:
    """Safe from any thread. Nothing here waits for the disk, so a slow one delays no alarm."""

    def __init__(
        self,
        language: Language,
        source: Callable[[], Source],
        tools: Worker,
        inbox: Inbox,
        has_speaker: Callable[[], bool],
    ) -> None:
        self._source, self._tools, self._inbox = source, tools, inbox
        self._has_speaker = has_speaker
        self._chunker, self._words = Chunker(language), Wording(language)
        self._lock = threading.Lock()
        self._ringing: dict[str, Due] = {}
        self._answered: set[str] = set()
        """Until the tools' worker has stopped them being due."""

    def look(self) -> None:
        with self._lock:
            dues, audible = self._due(), self._has_speaker()
            for key, old in list(self._ringing.items()):
                new = dues.get(key)
                if not (audible and new and not new.missed and new.music == old.music):
                    self._retract(key)
            for due in dues.values():
                if due.missed or not audible:
                    if due.report:
                        due.report("missed" if due.missed else "no_speaker")
                elif due.key not in self._ringing and len(self._ringing) < MAX_RINGING:
                    self._ring(due)

    def start_over(self) -> None:
        """What rang with the bell alone has a voice now."""
        with self._lock:
            for key in list(self._ringing):
                self._retract(key)
        self.look()

    def finished(self, turn: Finish) -> None:
        """Somebody has just heard a reply out, so they are there to be told."""
        if turn.outcome == "answered" and turn.plan and not is_grave(turn.plan):
            with self._lock:
                missed = [due for due in self._due().values() if due.missed]
            for due in missed[:MOST_TOLD]:
                phrases = self._chunker.split(due.with_reason(self._words))
                self._inbox.post(Announcement(due.key, phrases, postscript=True))

    def report(self, report: Report) -> None:
        with self._lock:
            if not (due := self._due().get(report.key)):
                return
            if report.news == "began" or due.missed:
                self._source().announced(due)
            if report.news != "began":
                self._retract(due.key)
            if report.news != "answered" and due.report:
                due.report(report.news)
            elif report.news != "began":  # a family that takes no reports has it rung only once
                self._answered.add(due.key)
                self._tools.submit(partial(self._retire, due))

    def _due(self) -> dict[str, Due]:
        return {due.key: due for due in self._source().due() if due.key not in self._answered}

    def _ring(self, due: Due) -> None:
        self._ringing[due.key] = due
        phrases = (REST,) if due.music else (BELL, *self._chunker.split(due.text), REST)
        self._inbox.post(Announcement(due.key, phrases, rings=True, music=due.music))

    def _retract(self, key: str) -> None:
        if self._ringing.pop(key, None):
            self._inbox.post(Retraction(key))

    def _retire(self, due: Due) -> None:
        try:
            due.heard()
        finally:
            with self._lock:
                self._answered.discard(due.key)
