"""Carries out the machine's jobs on the workers. Each ends in exactly one event."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from assistant.conversation import effects as fx
from assistant.conversation import events as ev
from assistant.conversation.history import History
from assistant.dialogue.manager import Dialogue
from assistant.dialogue.replies import Replies
from assistant.ports import Clock, Samples
from assistant.ports.answers import NoAnswer
from assistant.runtime.loop.inbox import Inbox
from assistant.runtime.loop.transcriber import Transcriber
from assistant.runtime.loop.voice import Voice
from assistant.runtime.loop.workers import Cores, Token, Urgency, Worker
from assistant.runtime.records.traces import Traces
from assistant.understanding.plan import Plan

HAND_OVER_S = 0.01
"""Time for a first phrase to reach the voice, before the model takes the cores for more."""


@dataclass(frozen=True)
class Talker:
    """What takes a request from sound to a reply. It needs the models, which a ring does not."""

    transcriber: Transcriber
    dialogue: Dialogue
    replies: Replies


class Jobs:
    """Its public methods belong to the machine's thread."""

    def __init__(self, voice: Voice, inbox: Inbox, traces: Traces, clock: Clock) -> None:
        self.voice, self._inbox, self._traces, self._clock = voice, inbox, traces, clock
        self.talker: Talker | None = None
        self.workers = {name: Worker(name) for name in ("asr", "tts", "llm", "tools")}
        self._cores = Cores()
        self._running: dict[int, tuple[fx.Job, Token]] = {}
        self._reading_ahead: Token | None = None
        self._audio: dict[int, dict[int, tuple[Samples, int]]] = {}
        self.unlearnt: list[str] = []
        """Fixed phrases, to be synthesised in idle time."""

    @property
    def _talker(self) -> Talker:
        assert self.talker, "the machine takes no request until it is told that it hears"
        return self.talker

    def glance(self, job: fx.Glance, audio: Samples, voice: Samples) -> None:
        work = partial(self._talker.transcriber.bystanders.glance, job, audio, voice)
        self._submit(job, "asr", Urgency.HEARING, work)

    def transcribe(
        self, job: fx.Transcribe, audio: Samples, played: Samples, voice: Samples
    ) -> None:
        work = partial(self._talker.transcriber.transcribe, job, audio, played, voice)
        self._submit(job, "asr", Urgency.HEARING, work)

    def generate(self, job: fx.Generate) -> None:
        self._stop_reading_ahead()
        self._submit(job, "llm", Urgency.WORDS, partial(self._generate, job))

    def act(self, job: fx.Act | fx.Query) -> None:
        """Arguments that need the model are filled in first, as one of its jobs."""
        plan = job.plan if isinstance(job, fx.Act) else None
        if plan and self._talker.dialogue.needs_model(plan):
            self._stop_reading_ahead()
            self._submit(job, "llm", Urgency.WORDS, partial(self._talker.dialogue.complete, plan))
        else:
            self._run_tool(job, plan)

    def synthesize(self, job: fx.Synthesize) -> None:
        phrases, voice = self._audio.setdefault(job.reply, {}), self.voice
        voice.set_pace(self.talker.dialogue.pace if self.talker else 1)

        def speak(_: object) -> ev.Speech:
            phrases[job.index] = voice.speak(job.text), voice.rate
            return ev.Speech(job.turn, job.job)

        if voice.knows(job.text):
            self._inbox.post(speak(None))
        else:
            self._submit(job, "tts", Urgency.VOICE, speak)

    def audio(self, reply: int, index: int) -> tuple[Samples, int]:
        """With its rate."""
        return self._audio[reply][index]

    def discard(self, reply: int) -> None:
        self._audio.pop(reply, None)

    def cancel(self, job: int) -> None:
        if job in self._running:
            self._running[job][1].cancelled = True

    def give_up(self, worker: Worker) -> None:
        """End the jobs of a worker that hangs."""
        for job, token in list(self._running.values()):
            if token.worker is worker:
                token.cancelled = True
                self._end(job, ev.Failure(job.turn, job.job))

    def read_ahead(self, history: History) -> None:
        self._stop_reading_ahead()
        if self.talker:
            task = partial(self.talker.replies.prepare, history)
            self._reading_ahead = self._in_spare_time("llm", Urgency.HISTORY, task)

    def learn_a_phrase(self) -> None:
        if self.unlearnt and all(worker.idle for worker in self.workers.values()):
            phrase = self.unlearnt.pop(0)
            self.voice.set_pace(self.talker.dialogue.pace if self.talker else 1)
            self._in_spare_time("tts", Urgency.STOCK, lambda _: self.voice.learn(phrase))

    def finished(self, finish: fx.Finish) -> None:
        """A tool whose arguments are still being filled in has not begun, and now never will."""
        for job, token in self._running.values():
            token.cancelled |= job.turn == finish.turn and token.worker.name == "llm"
        if finish.plan:
            self.workers["tools"].submit(
                partial(self._talker.dialogue.answered, finish.plan, finish.said)
            )

    def withdraw(self) -> None:
        self.workers["tools"].submit(self._talker.dialogue.unanswered)

    def _stop_reading_ahead(self) -> None:
        if self._reading_ahead:
            self._reading_ahead.cancelled = True

    def _in_spare_time(self, name: str, urgency: Urgency, work: Callable[[Token], None]) -> Token:
        token = Token(self.workers[name], self._cores, urgency)
        token.worker.submit(partial(token.run, work))
        return token

    def _submit(
        self,
        job: fx.Job,
        name: str,
        urgency: Urgency | None,
        work: Callable[[Token], ev.Result | Plan],
    ) -> None:
        token = Token(self.workers[name], self._cores, urgency)

        def task() -> None:
            try:
                result = token.run(work)
            except Exception as error:
                self._inbox.post(partial(self._traces.failed, job.turn, name, error))
                result = ev.Failure(job.turn, job.job)
            self._inbox.post(partial(self._end, job, result))

        self._running[job.job] = job, token
        if not token.worker.submit(task):
            self._end(job, ev.Failure(job.turn, job.job))

    def _end(self, job: fx.Job, result: ev.Result | Plan | None) -> None:
        if not (running := self._running.pop(job.job, None)):
            return
        if result is None or (running[1].cancelled and not isinstance(result, ev.Failure)):
            self._inbox.post(ev.Cancellation(job.turn, job.job))
        elif isinstance(result, Plan):
            self._run_tool(job, result)
        else:
            self._inbox.post(result)

    def _generate(self, job: fx.Generate, token: Token) -> ev.Answer:
        hand_overs = [HAND_OVER_S]

        def say(phrase: str, source: str | None) -> None:
            self._inbox.post(partial(self._traces.answered_by, job.turn, job.job, source))
            self._inbox.post(ev.Phrase(job.turn, job.job, phrase, not isinstance(phrase, NoAnswer)))
            token.give_way(hand_overs.pop() if hand_overs else 0)

        begun = partial(self._inbox.post, partial(self._traces.first_token, job.turn, job.job))
        outcome = self._talker.replies.reply(job.plan, token, job.history, job.opening, begun, say)
        return ev.Answer(job.turn, job.job, expects=outcome.expects)

    def _run_tool(self, job: fx.Job, plan: Plan | None) -> None:
        def run(token: Token) -> ev.Answer:
            began = self._clock.uptime()
            outcome = (
                self._talker.replies.reply(plan, token)
                if plan
                else self._talker.dialogue.misunderstood()
            )
            self._inbox.post(partial(self._traces.acted, job.turn, outcome, began))
            phrases = self._talker.replies.chunker.split(outcome.reply)
            return ev.Answer(job.turn, job.job, phrases, outcome.expects)

        self._submit(job, "tools", None, run)
