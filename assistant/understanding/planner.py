"""Turns words into a plan, given what the conversation holds. It changes nothing."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from assistant.dialogue.compound import divide
from assistant.languages import Language
from assistant.languages.text import normalize
from assistant.ports import Cleaner
from assistant.text.names import closest
from assistant.tools.definition import Arguments, Tool
from assistant.understanding.grammar import TooDeepError
from assistant.understanding.leftovers import passed_over, swallowed
from assistant.understanding.phrasebook import Phrasebook, Request
from assistant.understanding.plan import Leftover, Plan
from assistant.understanding.router import Choice, Router
from assistant.understanding.topic import Topic

MAX_REQUEST_LENGTH = 800
_BARE_ANSWER = 2
"""In tokens. So few words are a failed answer, unless a template makes a request of them."""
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
    router: Router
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
        plain = Plan(heard, clean, corrected, for_model=False)
        request = self.book.read(clean)
        if question and (answer := self._answer(plain, request, question)):
            return answer
        if not request.text.tokens or self.book.shows(request, "complaint"):
            return replace(plain, step="unclear")
        choice = self.router.route(request, topic.tool if topic else None)
        choice, rest = divide(self.book, self.router, request, choice)
        if choice.tool:
            return self._call(
                replace(plain, rest=rest), request, topic.lend(choice) if topic else choice
            )
        if choice.negated or self.book.shows(request, "no"):
            return replace(plain, step="dropped")
        return replace(plain, for_model=True)

    def _call(
        self, plain: Plan, request: Request, choice: Choice, known: Arguments | None = None
    ) -> Plan:
        """`known` are the arguments of the request that this one answers a question about."""
        choice, leftover = swallowed(self.book, choice)
        assert choice.tool is not None
        tool, said = choice.tool, choice.arguments
        choice = replace(choice, arguments=tool.amended(known or {}, said))
        lacking = bool(tool.lacks(choice.arguments)) or choice.unclear
        if (tool.changes or tool.precise) and not (choice.exact or tool.description):
            leftover = (
                passed_over(self.book, request, tool, said, tool.lacks(choice.arguments))
                or leftover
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
            doubtful=choice.doubtful,
            closed=closed,
            whole=closed and not choice.rival and not self.book.shows(request, "may_go_on"),
            rival=choice.rival.name if choice.rival else None,
        )

    def _answer(self, plain: Plan, request: Request, question: Question) -> Plan | None:
        """None if the user has moved on to something else."""
        shows, tool = self.book.shows, question.tool
        about = replace(plain, tool=tool.name, arguments=question.arguments)
        doubtful = plain.clean.endswith("?") or shows(request, "doubt")
        if question.kind == "confirmation" and shows(request, "yes") and not doubtful:
            return replace(about, step="confirmed")  # never whole: "but wait" may follow
        if question.kind != "confirmation" and shows(request, "stalling"):
            return replace(plain, step="stalling")
        fresh = self.router.route(request, None)
        if answer := self._completed(request, question, fresh):
            if question.kind == "choice":
                first = self.book.read(question.plan.clean)
                return replace(self._call(plain, first, answer), step="answer")
            plan = replace(self._call(plain, request, answer, question.arguments), step="answer")
            if chatter := self._chatter(tool, question.argument, plan.arguments):
                return replace(plan, leftover=Leftover("stored", chatter))
            return plan
        if shows(request, "no") or fresh.negated:
            return replace(plain, step="dropped", whole=shows(request, "no"))
        if self._moved_on(request, fresh):
            return None
        return replace(plain, step="dropped" if question.kind == "confirmation" else "unclear")

    def _chatter(self, tool: Tool, argument: str, arguments: Arguments) -> str:
        """Of an answer whose words would be stored: any that seem to be mere talk."""
        value = arguments.get(argument, []) if tool.about(self.book.strays, argument) else []
        said = [value] if isinstance(value, str) else value
        return next((w for w in said if self.book.shows(self.book.read(w), "chatter")), "")

    def _moved_on(self, request: Request, fresh: Choice) -> bool:
        if fresh.tool and (fresh.exact or not fresh.tool.declines):
            return not fresh.unclear and (fresh.exact or len(request.text.tokens) > _BARE_ANSWER)
        signs = ("question", "knowledge", "deed") if fresh.tool else ("question", "knowledge")
        return any(self.book.shows(request, sign) for sign in signs)

    def _completed(self, request: Request, question: Question, fresh: Choice) -> Choice | None:
        shows, tool = self.book.shows, question.tool
        if question.kind == "choice" and question.rival:
            pair = [tool, question.rival]
            picked = [
                t for t, sign in zip(pair, ("first", "second"), strict=True) if shows(request, sign)
            ]
            if not picked and (fresh.exact or shows(request, "no")):
                return None
            chosen = picked[0] if picked else self.router.prefer(request, pair)
            asked = self.book.read(question.plan.clean)
            return Choice(chosen, self.router.with_clues(asked, chosen, {})) if chosen else None
        if question.kind != "argument":
            return None
        picking = question.argument not in tool.arguments
        if tool.for_all and picking and shows(request, "all"):
            return Choice(self.router.tool(tool.for_all), exact=True)
        if fresh.tool is tool and fresh.exact and question.argument in fresh.arguments:
            # "Remind me at five" goes on from the question, unless it is a request in itself.
            anew = len(tool.required) > 1 and not tool.lacks(fresh.arguments)
            return None if anew else fresh
        match = self.router.answer(request, tool, question.argument)
        if not match or (match.cost and self._is_something_else(request, fresh, match.loose)):
            return None
        names = [value for value in match.slots.values() if isinstance(value, str)]
        if picking and names and not closest(names[0], [question.text]):
            return None  # it is none of those that were offered
        return Choice(tool, match.slots, exact=not match.loose, open_end=match.open_end)

    def _is_something_else(self, request: Request, fresh: Choice, loose: bool) -> bool:
        """Free text could be anything, so it gives way to anything else."""
        commanding = fresh.exact and fresh.tool is not None and (loose or not fresh.tool.declines)
        signs = ("no", "question", "deed") if loose else ("no", "question")
        return commanding or fresh.negated or any(self.book.shows(request, s) for s in signs)
