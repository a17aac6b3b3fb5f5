"""Turns words into a plan, given what the conversation holds. It changes nothing."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from assistant.languages import Language
from assistant.languages.text import normalize
from assistant.ports import Cleaner
from assistant.text.names import closest
from assistant.tools.definition import Arguments, Tool
from assistant.understanding.candidates import PLAINLY
from assistant.understanding.choice import Choice
from assistant.understanding.decision import Decider, Decision
from assistant.understanding.grammar import Templates, TooDeepError
from assistant.understanding.phrasebook import Phrasebook, Request
from assistant.understanding.plan import Leftover, Plan
from assistant.understanding.topic import Topic, in_context

DOUBTFUL = 0.6
"""Under this probability, a tool that changes something asks first."""
MAX_REQUEST_LENGTH = 800
_BARE_ANSWER = 2
"""In tokens. So few words are a failed answer, unless a template makes a request of them."""
_LONGEST_CHOICE = 6
"""In tokens. More words are a new request, and no answer to "which?"."""
_TRAILS_OFF = re.compile(r"([,，、…—-]|\.\.)\s*$")


@dataclass(frozen=True)
class Question:
    """What the assistant has asked, and the request that the answer completes."""

    kind: Literal["argument", "confirmation", "choice"]
    plan: Plan
    tool: Tool
    arguments: Arguments
    argument: str = ""
    rival: Tool | None = None
    text: str = ""


@dataclass(frozen=True)
class Planner:
    language: Language
    cleaner: Cleaner | None
    book: Phrasebook
    decider: Decider
    taught: Callable[[str], str | None]
    """What the owner has said that some words mean."""
    model_fits: bool

    def plan(self, heard: str, question: Question | None, topic: Topic | None) -> Plan:
        if len(heard) > MAX_REQUEST_LENGTH:
            return Plan(heard, heard, for_model=False, step="too_long")
        try:
            return self._plan(heard, question, topic)
        except TooDeepError:
            return Plan(heard, heard, for_model=False, step="too_deep")

    def _plan(self, heard: str, question: Question | None, topic: Topic | None) -> Plan:
        text = normalize(heard, self.language)
        clean, corrected = self.cleaner.clean(text) if self.cleaner else (text, False)
        request = self.book.read(clean)
        if meant := self.taught(clean) or self.taught(request.gist()):
            request = self.book.read(meant)
        plain = Plan(heard, clean, corrected, for_model=False, why=(("words", meant or clean),))
        if not request.text.tokens or self.book.shows(request, "complaint"):
            return replace(plain, step="unclear")
        if question and (answer := self._answer(plain, request, question)):
            return answer
        decision = self.decider.decide(request, topic.tool if topic else None)
        choice, plain = decision.choice, replace(plain, why=plain.why + decision.why)
        no = self.book.shows(request, "no") and not choice.exact
        if choice.tool and not no:
            plain = replace(plain, rest=decision.rest)
            return self._call(plain, request, in_context(choice, topic))
        if choice.negated or no:
            return replace(plain, step="dropped", literal=no)
        return replace(plain, for_model=True)

    def _call(
        self, plain: Plan, request: Request, choice: Choice, known: Arguments | None = None
    ) -> Plan:
        """`known` are the arguments of the request that this one answers a question about."""
        assert choice.tool is not None
        tool, leftover = choice.tool, choice.leftover
        choice = replace(choice, arguments=tool.amended(known or {}, choice.arguments))
        lacking = bool(tool.lacks(choice.arguments)) or choice.unclear
        unexplained = self.decider.custom.has_unexplained_words(choice.said, tool, choice.arguments)
        guessed = choice.by == "model" and not (choice.exact or choice.follows or known)
        asks = (
            guessed and plain.clean.endswith(("?", "？")) and self.book.shows(request, "question")
        )
        closed = choice.exact and not (
            lacking or leftover or choice.open_end or _TRAILS_OFF.search(plain.heard)
        )
        return replace(
            plain,
            tool=tool.name,
            arguments=choice.arguments,
            lacking=lacking,
            declined=tool.declines,
            leftover=leftover,
            unclear=choice.unclear,
            exact=choice.exact,
            literal=choice.literal,
            doubtful=unexplained or (tool.changes and (choice.confidence < DOUBTFUL or asks)),
            sure=choice.confidence >= PLAINLY,
            said=choice.said,
            closed=closed,
            whole=closed and not choice.rival and not self.book.shows(request, "may_go_on"),
            rival=choice.rival.name if choice.rival else None,
        )

    def _answer(self, plain: Plan, request: Request, question: Question) -> Plan | None:
        """None if the user has moved on to something else."""
        shows, tool = self.book.shows, question.tool
        about = replace(plain, tool=tool.name, arguments=question.arguments)
        doubtful = plain.clean.endswith("?") or shows(request, "doubt")
        if question.kind == "confirmation" and shows(request, "yes"):
            # Never whole: "but wait" may follow.
            return replace(plain, step="dropped") if doubtful else replace(about, step="confirmed")
        if question.kind != "confirmation" and shows(request, "stalling"):
            return replace(plain, step="stalling")
        decision = self.decider.decide(request, None, tool)
        fresh, plain = decision.choice, replace(plain, why=plain.why + decision.why)
        if answer := self._completed(request, question, decision):
            answer = in_context(answer, None)
            if question.kind == "choice":
                first = self.book.read(question.plan.clean)
                return replace(self._call(plain, first, answer), step="answer")
            plan = replace(self._call(plain, request, answer, question.arguments), step="answer")
            if tool.description and question.plan.doubtful:  # an answer is no yes to the action
                plan = replace(plan, doubtful=True)
            if chatter := self._chatter(question, plan.arguments, decision.states):
                return replace(plan, leftover=Leftover("stored", chatter))
            return plan
        if shows(request, "no") or fresh.negated:
            return replace(plain, step="dropped", whole=shows(request, "no"))
        if self._moved_on(request, decision):
            return None
        return replace(plain, step="dropped" if question.kind == "confirmation" else "unclear")

    def _chatter(self, question: Question, arguments: Arguments, states: bool) -> str:
        """Of an answer whose words would be stored: any that seem to be mere talk."""
        checked = question.tool.about(self.book.strays, question.argument)
        value = arguments.get(question.argument, []) if checked else []
        said = [value] if isinstance(value, str) else value
        talk = (w for w in said if states or self.book.shows(self.book.read(w), "chatter"))
        return next(talk, "")

    def _moved_on(self, request: Request, decision: Decision) -> bool:
        fresh = decision.choice
        if not fresh.tool:
            return decision.asks and not self.book.shows(request, "yes")
        return not fresh.unclear and (fresh.exact or len(request.text.tokens) > _BARE_ANSWER)

    def _completed(self, request: Request, question: Question, decision: Decision) -> Choice | None:
        shows, tool, fresh = self.book.shows, question.tool, decision.choice
        if question.kind == "choice" and question.rival:
            pair = [tool, question.rival]
            picked = [
                t for t, sign in zip(pair, ("first", "second"), strict=True) if shows(request, sign)
            ]
            wordy = len(request.text.tokens) > _LONGEST_CHOICE
            if not picked and (fresh.exact or wordy or shows(request, "no")):
                return None
            chosen = picked[0] if picked else self.decider.prefer(request, pair)
            asked = self.book.read(question.plan.clean)
            return self.decider.as_meant_for(asked, chosen) if chosen else None
        if question.kind != "argument":
            return None
        picking = question.argument not in tool.arguments
        if tool.for_all and picking and shows(request, "all"):
            return Choice(self.decider.tools[tool.for_all], exact=True)
        restated = fresh.exact or (fresh.confidence >= PLAINLY and not fresh.follows)
        if fresh.tool is tool and restated and question.argument in fresh.arguments:
            # "Remind me at five" goes on from the question, unless it is a request in itself.
            anew = len(tool.required) > 1 and not tool.lacks(fresh.arguments)
            return None if anew else fresh
        match = request.match(tool.about(self.book.answers, question.argument) or Templates(""))
        commands = fresh.exact and fresh.tool and not (match and fresh.tool.declines)
        other = commands or fresh.negated or decision.asks or shows(request, "no")
        if other and not (match and not match.cost):  # free text gives way to anything else
            return None
        answer = self.decider.answer(request, tool, question.argument, match)
        if not answer:
            return None
        names = [value for value in answer.arguments.values() if isinstance(value, str)]
        if picking and names and not closest(names[0], [question.text]):
            return None  # it is none of those that were offered
        return answer
