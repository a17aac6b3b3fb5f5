"""Understands words that a tool is to keep for later. Nothing is acted on, and no topic counts."""

from collections.abc import Callable

from assistant.dialogue.stored import Stored
from assistant.schedule.moments import Said
from assistant.understanding.grammar import Templates
from assistant.understanding.plan import Plan
from assistant.understanding.planner import Planner

_MOMENT = Templates("{bare_moment:when}")


class Interpreter:
    def __init__(self, planner: Planner, stored: Stored, checked: Callable[[str], Plan]) -> None:
        """`checked` plans with the danger check."""
        self._planner, self._stored, self._checked = planner, stored, checked

    def plans(self, words: str) -> list[tuple[str, Plan]]:
        """Each request in the words, with its own."""
        found = []
        while words:
            plan = self._planner.plan(words, None, None)
            own = plan.clean.removesuffix(plan.rest).strip(" ,")
            found.append((self._bare(own), plan))
            words = plan.rest
        return found

    def steps(self, words: str) -> list[tuple[str, str]]:
        return [(own, _whole_tool(plan)) for own, plan in self.plans(words)]

    def is_plain(self, words: str) -> bool:
        tools = self._planner.decider.tools
        return all(
            (tool := _whole_tool(plan))
            and plan.exact
            and (plan.literal or self._stored.holds(tools[tool], plan.arguments))
            for _, plan in self.plans(words)
        )

    def moment(self, words: str) -> Said | None:
        match = self._planner.book.read(words).match(_MOMENT)
        return match.slots["when"] if match else None

    def is_reserved(self, words: str) -> bool:
        plan, book = self._checked(words), self._planner.book
        request = book.read(plan.clean)
        return plan.step == "danger" or any(book.shows(request, sign) for sign in ("yes", "no"))

    def _bare(self, words: str) -> str:
        """Without the "and then" that joined it to the request before."""
        request = self._planner.book.read(words)
        start, end = max(request.reachable("step_joint", 0)), len(request.text.letters)
        return request.text.said(start, end) if start < end else words


def _whole_tool(plan: Plan) -> str:
    """Its tool, if that would run with no question about the words."""
    unsure = plan.declined or plan.lacking or plan.leftover or plan.rival or plan.doubtful
    return "" if unsure else plan.tool or ""
