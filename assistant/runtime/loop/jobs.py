"""Carries out the machine's jobs on the workers. Each ends in exactly one event."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from assistant.conversation import effects as fx
from assistant.conversation import events as ev
from assistant.conversation.history import History
from assistant.dialogue.cues import Cues
from assistant.dialogue.manager import Dialogue
from assistant.dialogue.plan import Plan
from assistant.knowledge.model import Responder
from assistant.languages.chunker import Chunker
from assistant.ports import Clock, Hints, Recognizer, Samples
from assistant.runtime.loop.inbox import Inbox
from assistant.runtime.loop.voice import Voice
from assistant.runtime.loop.workers import Cores, Token, Urgency, Worker
from assistant.runtime.records.privacy import Privacy
from assistant.runtime.records.traces import Traces

log = logging.getLogger(__name__)

KEPT_PLANS = 64
HAND_OVER_S = 0.01
"""Time for a first phrase to reach the voice, before the model takes the cores for more."""


@dataclass(frozen=True)
class Skills:
    """What the jobs are done with."""

    recognizer: Recognizer
    hints: Hints
    wake_phrase: str
    cues: Cues
    dialogue: Dialogue
    responder: Responder | None
    chunker: Chunker
    voice: Voice


class Jobs:
    """Its public methods belong to the machine's thread."""

    def __init__(
        self, skills: Skills, inbox: Inbox, traces: Traces, privacy: Privacy, clock: Clock
    ) -> None:
        self.skills, self._inbox, self._traces = skills, inbox, traces
        self._privacy, self._clock = privacy, clock
        self.workers = {name: Worker(name) for name in ("asr", "tts", "llm", "tools")}
        self._cores = Cores()
        self._running: dict[int, tuple[fx.Job, Token]] = {}
        self._reading_ahead: Token | None = None
        self._plans: dict[str, Plan] = {}
        self._audio: dict[int, dict[int, Samples]] = {}

    def transcribe(self, job: fx.Transcribe, audio: Samples) -> None:
        self._submit(job, "asr", Urgency.HEARING, partial(self._transcribe, job, audio))

    def generate(self, job: fx.Generate) -> None:
        self._stop_reading_ahead()
        self._submit(job, "llm", Urgency.WORDS, partial(self._generate, job))

    def act(self, job: fx.Act | fx.Query) -> None:
        plan = self._plans[job.request] if isinstance(job, fx.Act) else None
        self._submit(job, "tools", None, partial(self._act, job, plan))

    def synthesize(self, job: fx.Synthesize) -> None:
        phrases = self._audio.setdefault(job.reply, {})
        if (known := self.skills.voice.known(job.text)) is not None:
            phrases[job.index] = known
            self._inbox.post(ev.Speech(job.turn, job.job))
        else:
            self._submit(job, "tts", Urgency.VOICE, partial(self._synthesize, job, phrases))

    def audio(self, reply: int, index: int) -> Samples:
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
                self._end(ev.Failure(job.turn, job.job))

    def read_ahead(self, history: History) -> None:
        if responder := self.skills.responder:
            self._stop_reading_ahead()
            task = partial(responder.prepare, history)
            self._reading_ahead = self._in_spare_time("llm", Urgency.HISTORY, task)

    def learn(self, phrase: str) -> None:
        self._in_spare_time("tts", Urgency.STOCK, lambda _: self.skills.voice.learn(phrase))

    def finished(self, finish: fx.Finish) -> None:
        if plan := self._plans.get(finish.request):
            self.workers["tools"].submit(partial(self.skills.dialogue.answered, plan, finish.said))

    def withdraw(self) -> None:
        self.workers["tools"].submit(self.skills.dialogue.unanswered)

    def _stop_reading_ahead(self) -> None:
        if self._reading_ahead:
            self._reading_ahead.cancelled = True

    def _in_spare_time(self, name: str, urgency: Urgency, work: Callable[[Token], None]) -> Token:
        token = Token(self.workers[name], self._cores, urgency)

        def task() -> None:
            with token.running():
                work(token)

        token.worker.submit(task)
        return token

    def _submit(
        self, job: fx.Job, name: str, urgency: Urgency | None, work: Callable[[Token], ev.Result]
    ) -> None:
        token = Token(self.workers[name], self._cores, urgency)

        def task() -> None:
            result: ev.Result = ev.Cancellation(job.turn, job.job)
            try:
                with token.running():
                    if not token.cancelled:
                        done = work(token)
                        result = result if token.cancelled else done
            except Exception as error:
                cause, where = self._privacy.error(error), self._traces.log_fields(job.turn)
                log.error("the %s engine failed: %s", name, cause, extra=where)
                result = ev.Failure(job.turn, job.job)
            self._inbox.post(partial(self._end, result))

        self._running[job.job] = job, token
        if not token.worker.submit(task):
            self._end(ev.Failure(job.turn, job.job))

    def _end(self, result: ev.Result) -> None:
        if self._running.pop(result.job, None):
            self._inbox.post(result)

    def _keep(self, plan: Plan) -> None:
        self._plans.pop(plan.clean, None)
        self._plans[plan.clean] = plan
        if len(self._plans) > KEPT_PLANS:
            del self._plans[next(iter(self._plans))]

    def _transcribe(self, job: fx.Transcribe, audio: Samples, token: Token) -> ev.Transcript:
        hints = self.skills.hints
        if job.after_wake and self.skills.wake_phrase:
            hints = replace(hints, opening=f"{self.skills.wake_phrase},")
        heard = self.skills.recognizer.transcribe(audio, hints, token)
        reading = self.skills.cues.read(heard, job)
        said = ev.Transcript(
            job.turn, job.job, job.revision, reading.text, reading.intent, reading.ending
        )
        if not (plan := reading.plan):
            return said
        self._inbox.post(partial(self._keep, plan))
        return replace(said, request=plan.clean, for_model=plan.for_model, corrected=plan.corrected)

    def _generate(self, job: fx.Generate, token: Token) -> ev.Answer:
        assert self.skills.responder
        begun = partial(self._inbox.post, partial(self._traces.first_token, job.turn, job.job))
        phrases = self.skills.responder.reply(
            job.history, job.request, job.heard, token, job.opening, begun
        )
        for index, phrase in enumerate(phrases):
            self._inbox.post(ev.Phrase(job.turn, job.job, phrase))
            token.give_way(HAND_OVER_S if index == 0 else 0)
        return ev.Answer(job.turn, job.job)

    def _act(self, job: fx.Act | fx.Query, plan: Plan | None, token: Token) -> ev.Answer:
        began, dialogue = self._clock.uptime(), self.skills.dialogue
        outcome = dialogue.act(dialogue.complete(plan, token)) if plan else dialogue.misunderstood()
        self._inbox.post(partial(self._traces.acted, job.turn, outcome, began))
        phrases = self.skills.chunker.split(outcome.reply)
        return ev.Answer(job.turn, job.job, phrases, outcome.expects)

    def _synthesize(
        self, job: fx.Synthesize, phrases: dict[int, Samples], token: Token
    ) -> ev.Speech:
        phrases[job.index] = self.skills.voice.speak(job.text)
        return ev.Speech(job.turn, job.job)
