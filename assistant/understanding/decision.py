"""Decides what a request is for: it ranks whole candidates once, and looks for a second request."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Protocol

from assistant.languages import Language
from assistant.ports import Embedder
from assistant.text.tagging import ANSWER, MODEL, Prediction
from assistant.text.tokens import Text
from assistant.tools.definition import Arguments, Tool
from assistant.understanding import leftovers
from assistant.understanding.candidates import PLAINLY, Candidates, template_choice
from assistant.understanding.choice import UNCLEAR, Choice
from assistant.understanding.custom import CustomTools
from assistant.understanding.intents import Intents, split_label
from assistant.understanding.phrasebook import Match, Phrasebook, Request
from assistant.understanding.roles import LIKELY, seams
from assistant.understanding.values import Values, with_clues

CLOSE_CALL = 0.15
"""Two families that both change things, with scores this close, get a question."""
_MOST_SEAMS = 3
_LONGEST_TAIL = 3
"""In tokens. So few words may be the end of a title, as in "rock and roll"."""

Predict = Callable[[Text, str], Prediction]
"""Is also given the topic's family, with "?" if that has asked a question."""
Why = tuple[tuple[str, str], ...]
"""Each step's name, and its result in words."""


class Household(Protocol):
    """A view of what is stored, from memory."""

    def holds(self, tool: Tool, arguments: Arguments) -> bool:
        """Whether the tool's family has what these arguments name."""

    def running(self) -> str:
        """The family that has something playing or counting, if any."""

    def standing(self) -> list[str]:
        """The groups of follow-ups that hold whatever the topic is."""


@dataclass(frozen=True)
class Decision:
    choice: Choice
    rest: str = ""
    """The words of a second request."""
    asks: bool = False
    """The words ask to be told something."""
    states: bool = False
    """They are a remark."""
    why: Why = ()


class Decider:
    def __init__(
        self,
        language: Language,
        book: Phrasebook,
        tools: Mapping[str, Tool],
        predict: Predict,
        embedder: Embedder,
        household: Household,
    ) -> None:
        self._book, self.tools, self.predict, self._household = book, tools, predict, household
        labels = predict(Text(""), "").intents
        telling = (k for k in labels if (tool := tools.get(split_label(k)[0])) and not tool.changes)
        self._questions = {MODEL, *telling} - set(language.data("examples")["declined_orders"])
        self._reports = language.data("examples").get("reports", ())
        self.custom = CustomTools(language, book, tools, embedder, self._intents, set(labels))

    def decide(self, request: Request, topic: Tool | None, asking: Tool | None = None) -> Decision:
        """`asking` is the tool whose question is open."""
        matches = self._follow_ups(request, topic) + request.matches(self._book.requests)
        matches.sort(key=lambda match: match.cost)
        about = topic.family if topic else self._household.running()
        found = self._candidates(request, f"{asking.family}?" if asking else about)
        if found.intents.asks >= PLAINLY and self._book.shows(request, "question"):
            matches = [match for match in matches if match.cost or not self._changes(match)]
        # Templates with no free text need no ranking.
        literal = [
            template_choice(self._book, self.tools, request, m) for m in matches if not m.cost
        ]
        ranked = literal or found.ranked(self.custom.admitted(found, matches))
        choice = self.custom.in_place_of(found, _with_rival(ranked))
        leans_on = about or asking or (choice.literal and self._household.standing())
        if choice.follows and not leans_on:  # "bump it to ten", out of the blue
            acts = choice.tool and (choice.tool.changes or choice.tool.declines)
            choice = replace(choice, confidence=0) if acts else Choice()
        if not (choice.tool or choice.negated or literal) and _is_an_order(found.intents):
            choice = Choice(self.custom.refusal, {self.custom.refusal.arguments[0]: UNCLEAR})
        asks, states = found.intents.asks >= LIKELY, found.intents.states >= LIKELY
        whole = Decision(choice, "", asks, states, _why(found, [choice, *ranked]))
        return self._divided(found, whole, topic) or whole

    def answer(
        self, request: Request, tool: Tool, argument: str, match: Match | None
    ) -> Choice | None:
        """The words as the answer to the tool's question: by its template, or else by spans."""
        if match:
            answer = Choice(tool, match.slots, exact=True, open_end=match.open_end)
            timed = match.open_end and dict in map(type, match.slots.values())
            return leftovers.checked(self._book, answer, timed)
        found = self._candidates(request, f"{tool.family}?")
        if (
            found.intents.tools[ANSWER] + found.intents.tools[tool.name] >= LIKELY
            or tool.description
        ):
            choice = replace(found.guess(tool.name), confidence=1)
            picks = argument not in tool.arguments and choice.picks
            return choice if argument in choice.arguments or picks else None
        return None

    def as_meant_for(self, request: Request, tool: Tool) -> Choice:
        """Once the user has said which of two tools was meant."""
        if tool.description:
            return Choice(tool, with_clues(self._book, request, tool, Values()).arguments)
        return replace(self._candidates(request, "").guess(tool.name), confidence=1)

    def prefer(self, request: Request, tools: list[Tool]) -> Tool | None:
        """Which of two tools an answer such as "the timer" means, if either."""
        if any(tool.description for tool in tools):
            return self.custom.prefer(request, tools)
        families = self._intents(request.text.original).families
        best, other = sorted(tools, key=lambda tool: -families[tool.family])
        return best if families[best.family] > 4 * families[other.family] + 0.05 else None

    def _follow_ups(self, request: Request, topic: Tool | None) -> list[Match]:
        keys = dict.fromkeys(self._household.standing())
        keys |= dict.fromkeys((topic.name, topic.family) if topic else ())
        groups = (request.matches(self._book.follow_ups.get(key, {})) for key in keys)
        return [replace(match, follows=True) for group in groups for match in group]

    def _candidates(self, request: Request, topic: str) -> Candidates:
        predicted = self.predict(request.text, topic)
        intents = Intents(predicted.intents, self._questions, self._reports)
        return Candidates(
            self._book, self.tools, self._household.holds, request, predicted, intents
        )

    def _intents(self, words: str) -> Intents:
        return Intents(self.predict(Text(words), "").intents, self._questions, self._reports)

    def _changes(self, match: Match) -> bool:
        tool = self.tools.get(split_label(match.label)[0])
        return tool is not None and tool.changes

    def _divided(self, found: Candidates, whole: Decision, topic: Tool | None) -> Decision | None:
        """ "Remind me to buy milk and add sugar" is one request, unless both halves plainly are."""
        one = whole.choice
        if one.literal or one.negated or (one.tool and one.tool.takes_requests):
            return None
        for head, tail, chance in seams(found.request, found.predicted)[:_MOST_SEAMS]:
            clean, second = one.exact and not one.leftover, self._book.read(tail)
            fits = self._cuts_in(second, one) if clean else self._fits(second, one)
            if chance < (PLAINLY if clean else LIKELY) and not fits:
                continue
            first = self.decide(self._book.read(head), topic)
            if not first.choice.tool or first.rest or (chance < LIKELY and not first.choice.exact):
                continue
            then = self.decide(second, None if clean else first.choice.tool).choice
            plain = all(c.serves and c.confidence >= PLAINLY for c in (first.choice, then))
            if (clean or chance < LIKELY) and not plain:
                continue
            if then.tool is first.choice.tool and then.tool.lacks(first.choice.arguments):
                continue  # "she weighs 58 kilos, what's that in stones?"
            if (then.tool, then.arguments) == (first.choice.tool, first.choice.arguments):
                return first  # "too quiet, I can't hear" says one thing twice
            why = (*first.why, ("second request", tail))
            return replace(first, choice=replace(first.choice, open_end=True), rest=tail, why=why)
        return None

    def _cuts_in(self, request: Request, first: Choice) -> bool:
        """Whether these words are a command, word for word, where the first would store none."""
        tool = first.tool
        stores = tool and any(tool.about(self._book.strays, name) for name in first.arguments)
        commands = (not match.cost for match in request.matches(self._book.requests))
        return not stores and len(request.text.tokens) > _LONGEST_TAIL and any(commands)

    def _fits(self, request: Request, first: Choice) -> bool:
        """Whether a template takes these words, and not merely as more items for the first."""
        follow_ups = (
            m for m in self._follow_ups(request, first.tool) if first.leftover or not m.open_end
        )
        return any(not m.loose for m in (*request.matches(self._book.requests), *follow_ups))


def _is_an_order(intents: Intents) -> bool:
    """Of some tool, though none is likely enough. The language model must not play along."""
    return intents.no_tool + intents.asks + intents.states <= 1 - PLAINLY


def _with_rival(ranked: list[Choice]) -> Choice:
    """Telling costs nothing, so only two tools that both act are worth a question."""
    best = ranked[0]
    for other in ranked[1:]:
        if best.tool and other.tool and best.score - other.score < CLOSE_CALL:
            guessed = best.by == other.by == "model" and best.tool.family != other.tool.family
            own = best.tool.description and other.tool.description and best.tool is not other.tool
            if own or (guessed and best.tool.changes and other.tool.changes):
                return replace(best, rival=other.tool)
    return best


def _why(found: Candidates, ranked: list[Choice]) -> Why:
    text, intents = found.request.text, found.intents
    spans = "; ".join(f"{span.tag}: {text.said(span.start, span.end)}" for span in found.spans)
    likeliest = ", ".join(f"{label} {p:.2f}" for label, p in list(intents.labels.items())[:3])
    acts = {"asks": intents.asks, "states": intents.states, "denies": intents.denies}
    acts["follows"] = found.predicted.follows
    candidates = (
        f"{c.tool.name if c.tool else 'denial' if c.negated else 'no tool'} {dict(c.arguments)}"
        f" by {c.by}, {c.score:.2f}" + (f', unused "{c.leftover.words}"' if c.leftover else "")
        for c in ranked[:5]
    )
    return (
        ("spans", spans or "none"),
        ("speech act", ", ".join(f"{act} {chance:.2f}" for act, chance in acts.items())),
        ("intents", likeliest),
        *(("candidate", line) for line in dict.fromkeys(candidates)),
    )
