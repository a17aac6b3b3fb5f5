"""Builds each turn's trace, and the log of it, from the machine's events and effects.

It runs on the machine's thread. Words pass through `Privacy` before they are kept. A turn that
holds a disclosure leaves no trace, and only its changes of state in the log.
"""

import logging
import secrets
from collections import deque
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

from assistant.conversation import effects as fx
from assistant.conversation import events as ev
from assistant.conversation.state import Phase
from assistant.ports import Clock
from assistant.runtime.records.privacy import Privacy
from assistant.understanding.plan import Outcome

log = logging.getLogger(__name__)

RECENT = 32
"""Turns that can still be added to, by a late tool or by "go on"."""
MAX_EVENTS = 100
MAX_UNSAVED = 200
_REPLY_TIMES = ("reply_start_at", "llm_first_token_at", "first_words_at", "tts_first_audio_at")
_FIELDS = (
    *("heard", "reply", "tool", "arguments", "source", "tool_output", "llm_request", "outcome"),
    "why",
    *("speech_start_at", "speech_end_at", "asr_start_at", "asr_done_at", "vad_final_at"),
    *("asr_final_at", *_REPLY_TIMES, "tool_start_at", "tool_end_at", "playback_start_at"),
    *("interrupted_at", "completed_at"),
)


def describe(transition: fx.Transition) -> str:
    return f"{transition.old} -> {transition.new} ({transition.reason})"


@dataclass
class _Turn:
    fields: dict[str, Any]
    offset: float
    """From uptime to epoch seconds. It is fixed for the turn, as the wall clock may jump."""
    jobs: dict[int, float] = field(default_factory=dict)
    """The jobs that are still wanted, and when each was asked for."""
    reply: int | None = None


class Traces:
    def __init__(self, language: str, privacy: Privacy, clock: Clock) -> None:
        self._language, self._privacy, self._clock = language, privacy, clock
        self._turns: dict[int, _Turn] = {}
        self._secret: deque[int] = deque(maxlen=RECENT)
        self.run = secrets.token_hex(3)
        self.device: str | None = None
        self.output_latency = 0.0
        self.unsaved: deque[dict[str, Any]] = deque()
        self.lost = 0

    def log_fields(self, turn: int) -> dict[str, str]:
        return {"trace_id": f"{self.run}-{turn}"}

    def effect(self, effect: fx.Effect, uptime_at: Callable[[int], float]) -> None:
        match effect:
            case fx.Transition():
                self._transition(effect)
            case fx.Commit():
                self._commit(effect, uptime_at(effect.start), uptime_at(effect.end))
            case fx.Finish():
                self._finish(effect)
            case fx.Forget(turn):
                self._turns.pop(turn, None)
            case fx.Cancel(job):
                for kept in self._turns.values():
                    kept.jobs.pop(job, None)
            case fx.Play(turn, reply):
                self._turn(turn).reply = reply
            case fx.Transcribe() | fx.Generate() | fx.Act() | fx.Query() | fx.Synthesize():
                self._job(effect)

    def event(self, event: ev.Event) -> None:
        if isinstance(event, ev.Transcript) and event.secret and event.turn not in self._secret:
            self._secret.append(event.turn)
        if isinstance(event, ev.Playout):
            for turn in self._turns.values():
                if turn.reply == event.reply and event.mark == "began":
                    self._stamp(turn, "playback_start_at", self.output_latency)
        elif isinstance(event, ev.Result) and (wanted := self._wanting(event.turn, event.job)):
            self._result(wanted, event)

    def forget(self) -> None:
        self._turns.clear()

    def first_token(self, turn: int, job: int) -> None:
        if wanted := self._wanting(turn, job):
            self._stamp(wanted, "llm_first_token_at")

    def answered_by(self, turn: int, job: int, source: str | None) -> None:
        if wanted := self._wanting(turn, job):
            wanted.fields["source"] = source

    def failed(self, turn: int, engine: str, error: Exception) -> None:
        cause = type(error).__name__ if turn in self._secret else self._privacy.error(error)
        log.error("the %s engine failed: %s", engine, cause, extra=self.log_fields(turn))

    def acted(self, number: int, outcome: Outcome, began: float) -> None:
        """A tool's outcome is kept even if its turn has ended."""
        if number in self._secret:
            return
        turn = self._turn(number)
        turn.fields |= {
            "tool": outcome.tool,
            "source": outcome.source,
            "arguments": self._privacy.values(outcome.arguments),
            "tool_output": self._privacy.words(outcome.reply),
            "tool_start_at": round(began + turn.offset, 3),
            "tool_end_at": self._now(turn),
        }
        if outcome.failed:
            self._note(turn, "tool_failed")
        if outcome.tool:
            result = "failed" if outcome.failed else "answered"
            log.info("tool %s %s", outcome.tool, result, extra=self.log_fields(number))
        if turn.fields["completed_at"]:
            self._keep(turn)

    def _job(self, job: fx.Job) -> None:
        turn = self._turn(job.turn)
        turn.jobs[job.job] = self._now(turn)
        if isinstance(job, fx.Transcribe):  # whatever was drafted before is stale
            turn.fields |= dict.fromkeys([*_REPLY_TIMES, "vad_final_at", "llm_request", "source"])
        elif not isinstance(job, fx.Synthesize):
            self._stamp(turn, "reply_start_at")
        if isinstance(job, fx.Generate):
            text = self._privacy.words(job.request)
            turn.fields["llm_request"] = {"text": text, "history_turns": len(job.history)}

    def _result(self, turn: _Turn, event: ev.Result) -> None:
        asked = turn.jobs[event.job]
        if not isinstance(event, ev.Phrase):
            del turn.jobs[event.job]
        match event:
            case ev.Transcript():
                turn.fields |= {"asr_start_at": asked, "asr_done_at": self._now(turn)}
                text = None if event.secret else self._privacy.words(event.text)
                self._note(turn, "partial", text=text, revision=event.revision, ending=event.ending)
            case ev.Phrase() | ev.Answer():
                self._stamp(turn, "first_words_at")
            case ev.Speech():
                turn.fields["first_words_at"] = turn.fields["first_words_at"] or asked
                turn.fields["synthesis_s"] += round(self._now(turn) - asked, 3)
                self._stamp(turn, "tts_first_audio_at")
            case ev.Failure():
                self._note(turn, "engine_failed")

    def _transition(self, move: fx.Transition) -> None:
        log.info(describe(move), extra=self.log_fields(move.turn))
        turn = self._turn(move.turn)
        self._note(turn, "state", state=str(move.new), reason=move.reason)
        if move.new == Phase.TRANSCRIBING:
            self._stamp(turn, "vad_final_at")
        elif move.new == Phase.INTERRUPTED:
            turn.fields["interrupted_at"] = self._now(turn)
        elif move.new in (Phase.THINKING, Phase.SPEAKING):
            turn.fields["interrupted_at"] = None

    def _commit(self, commit: fx.Commit, start: float, end: float) -> None:
        said, number = commit.transcript, commit.within or commit.transcript.turn
        if said.secret:
            return
        if said.turn in self._secret:  # only the words up to some pause seemed to be one
            self._secret.remove(said.turn)
        turn, text = self._turn(number), self._privacy.words(said.text)
        if text:
            log.info("heard: %s", text, extra=self.log_fields(number))
        if commit.within:
            self._note(turn, "noise" if said.intent == "nothing" else said.intent, text=text)
            if turn.fields["completed_at"]:
                self._keep(turn)
            return
        turn.fields |= {
            "heard": self._privacy.words(said.request if said.intent == "addition" else said.text),
            "why": self._privacy.unredacted(getattr(said.plan, "why", None)),
            "speech_start_at": round(start + turn.offset, 3),
            "speech_end_at": round(end + turn.offset, 3),
        }
        turn.fields["started_at"] = min(turn.fields["started_at"], turn.fields["speech_start_at"])
        self._stamp(turn, "vad_final_at")
        self._stamp(turn, "asr_final_at")

    def _finish(self, finish: fx.Finish) -> None:
        if finish.turn in self._secret:
            self._turns.pop(finish.turn, None)
            return
        turn, said = self._turn(finish.turn), self._privacy.words(finish.said or None)
        if said:
            log.info("said: %s", said, extra=self.log_fields(finish.turn))
        if finish.outcome in ("interrupted", "stopped", "muted"):
            self._stamp(turn, "interrupted_at")
        done = self._now(turn, self.output_latency)
        turn.fields |= {"reply": said, "outcome": finish.outcome, "completed_at": done}
        self._keep(turn)

    def _keep(self, turn: _Turn) -> None:
        if len(self.unsaved) < MAX_UNSAVED:
            self.unsaved.append(deepcopy(turn.fields))
        else:
            self.lost += 1
            log.error("a trace is lost, as %d wait for the disk; check the disk", MAX_UNSAVED)

    def _turn(self, number: int) -> _Turn:
        if number not in self._turns:
            now = self._clock.now()
            fields: dict[str, Any] = {**self.log_fields(number), **dict.fromkeys(_FIELDS)}
            fields |= {"started_at": round(now, 3), "language": self._language}
            fields |= {"device": self.device, "synthesis_s": 0, "events": []}
            self._turns[number] = _Turn(fields, now - self._clock.uptime())
            if len(self._turns) > RECENT:
                del self._turns[next(iter(self._turns))]
        return self._turns[number]

    def _wanting(self, number: int, job: int) -> _Turn | None:
        turn = self._turns.get(number)
        return turn if turn and job in turn.jobs else None

    def _now(self, turn: _Turn, later: float = 0) -> float:
        return round(self._clock.uptime() + later + turn.offset, 3)

    def _stamp(self, turn: _Turn, key: str, later: float = 0) -> None:
        """Only the first time counts."""
        turn.fields[key] = turn.fields[key] or self._now(turn, later)

    def _note(self, turn: _Turn, kind: str, **details: object) -> None:
        if len(turn.fields["events"]) < MAX_EVENTS:
            turn.fields["events"].append({"at": self._now(turn), "kind": kind, **details})
