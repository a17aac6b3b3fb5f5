"""The one path from a plan to a spoken or typed reply: a tool, or the first source that knows."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from itertools import accumulate

from assistant.conversation.history import History
from assistant.dialogue.manager import Dialogue
from assistant.languages import Language
from assistant.languages.chunker import Chunker
from assistant.languages.wording import Wording
from assistant.ports import Answerer, CancelToken, Question
from assistant.ports.answers import AskingBack, Credited
from assistant.text.tokens import squeeze
from assistant.understanding.plan import Outcome, Plan

_Found = tuple[str | None, Iterable[str]]
"""A source's name, and its answer."""
SAFETY = "safety"
"""The source that has a reply for each danger."""
_REMEMBERED = 16
"""Answers whose credit is kept. Drafts for half-said questions count too."""


class Replies:
    def __init__(
        self, dialogue: Dialogue, sources: Mapping[str, Answerer], language: Language
    ) -> None:
        self._dialogue, self._sources = dialogue, sources
        self._words, self.chunker = Wording(language), Chunker(language)
        self._credits = language.data("conversation").get("credits", {})
        self._asks_how = re.compile(self._credits.get("asking", "(?!)"), re.VERBOSE)
        self._told: deque[tuple[str, str | None, str]] = deque(maxlen=_REMEMBERED)
        """Each answer, squeezed, with its source and credit. The newest is first."""

    def prepare(self, history: History, cancel: CancelToken) -> None:
        for source in self._sources.values():
            source.prepare(history, cancel)

    def reply(
        self,
        plan: Plan,
        cancel: CancelToken,
        history: History = (),
        opening: str = "",
        when_begun: Callable[[], None] = lambda: None,
        when_phrase: Callable[[str, str | None], None] = lambda *_: None,
    ) -> Outcome:
        """`when_phrase` gets each phrase past `opening` as it comes, and the name of its source."""
        caution = self._fixed("doubt", cancel) if plan.caution else ""
        if caution and opening.endswith(caution):
            return Outcome(opening)
        outcome = self._reply(plan, cancel, history, opening, when_begun, when_phrase)
        if not caution or cancel.is_set():
            return outcome
        if not plan.for_model:  # first, as a tool's reply may be long, or end on a question
            return replace(outcome, reply=self._words.sentences([caution, outcome.reply]))
        when_phrase(" " * self.chunker.spaces + caution, outcome.source)
        return replace(outcome, reply=self._words.sentences([outcome.reply, caution]))

    def _reply(
        self,
        plan: Plan,
        cancel: CancelToken,
        history: History,
        opening: str,
        when_begun: Callable[[], None],
        when_phrase: Callable[[str, str | None], None],
    ) -> Outcome:
        heard = plan.heard if plan.corrected else None
        history = tuple(e for e in history if not self._asks_how.fullmatch(squeeze(e.request)))
        question = Question(plan.clean, heard, history, opening, when_begun, plan.kind)
        if not (found := self._ask(plan, question, cancel)):
            outcome = self._dialogue.act(plan)
            if outcome.danger:
                return replace(outcome, reply=self._fixed(outcome.danger, cancel))
            return outcome
        source, answer = found
        credit, asks = self._credit(source, answer), isinstance(answer, AskingBack)
        if isinstance(answer, str):
            # A short first phrase is voiced sooner, but our own wording may be voiced ahead.
            phrases = tuple(self.chunker.stream([answer]) if source else self.chunker.split(answer))
            ends = accumulate(map(len, phrases))
            answer = [p for p, end in zip(phrases, ends, strict=True) if end > len(opening)]
        for phrase in answer:
            opening += phrase
            when_phrase(phrase, source)
        if not plan.secret:
            self._told.appendleft((squeeze(opening), source, credit))
        if not plan.for_model:
            self._dialogue.unanswered()
        reply = " ".join(opening.split())
        return Outcome(reply, expects="answer" if asks else "nothing", source=source)

    def _ask(self, plan: Plan, question: Question, cancel: CancelToken) -> _Found | None:
        """None leaves it to the tool."""
        if plan.step == "danger":
            return SAFETY, self._fixed(plan.kind, cancel)
        unsettled = plan.step == "request" and (plan.declined or not plan.exact)
        if (plan.for_model or unsettled) and self._asks_how.fullmatch(squeeze(plan.clean)):
            return self._how_it_knows()
        for name, source in self._sources.items():
            if plan.for_model and (answer := source.answer(question, cancel)):
                return name, answer
        return (None, self._words.say("dialogue.no_model")) if plan.for_model else None

    def _fixed(self, kind: str, cancel: CancelToken) -> str:
        return str(self._sources[SAFETY].answer(Question("", kind=kind), cancel))

    def _how_it_knows(self) -> _Found:
        """The last reply is as much as was played, so it may be only the start of an answer."""
        if not (last := squeeze(self._dialogue.last_reply)):
            return None, Credited(self._credits["nothing"], self._credits["nothing"])
        fitting = (
            (source, credit) for said, source, credit in tuple(self._told) if said.startswith(last)
        )
        source, credit = next(fitting, (None, self._credits["tool"]))
        return source, Credited(credit, credit)

    def _credit(self, name: str | None, answer: Iterable[str]) -> str:
        own = getattr(answer, "credit", "") or getattr(self._sources.get(name or ""), "credit", "")
        return str(own or self._credits.get("named" if name else "tool", "").format(name=name))
