"""Requests that are a family's only if it has stored what they name.

"Where is the spare key?" is for the notes if there is one about it; "where is Peru?" is not.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from assistant.tools.definition import Tool
from assistant.tools.family import Family
from assistant.tools.kit import Kit
from assistant.understanding.phrasebook import Phrasebook
from assistant.understanding.plan import Plan

GENERAL = "general"
"""A slot that marks a question for the answer sources, if nothing that is stored fits it."""


class Claims:
    """A language's `claims` are templates like its `requests`, which `Family.holds` must admit."""

    def __init__(
        self, kit: Kit, book: Phrasebook, tools: Mapping[str, Tool], families: Sequence[Family]
    ) -> None:
        self._kit, self._book, self._tools = kit, book, tools
        self._families = {family.name: family for family in families}
        self._templates = book.compile(kit.language.section("claims"))

    def settle(self, plan: Plan) -> Plan:
        """The plan of the family that holds what was named, unless another is sure of the words."""
        tool = self._tools.get(plan.tool or "")
        if plan.step != "request" or plan.rest:
            return plan
        if tool and not tool.declines:
            if tool.description and not plan.doubtful:  # the owner's own
                return plan
            looks_up = tool.name in self._templates and not tool.changes
            if plan.exact and (not looks_up or self._holds(tool, plan.arguments)):
                return plan
        matches = self._book.read(plan.clean).matches(self._templates)
        held = next((m for m in matches if self._holds(self._tools[m.label], m.slots)), None)
        # A tool that was only guessed at still learns from its template what to look for.
        own = next((m for m in matches if m.label == plan.tool and not plan.exact), None)
        plain = Plan(plan.heard, plan.clean, plan.corrected)
        if not (match := held or own):
            return plan
        if not held and match.slots.get(GENERAL):
            return plain
        claimant = self._tools[match.label]
        arguments = claimant.amended({}, match.slots)
        if not held and claimant.changes:  # it is still a guess
            return replace(plan, arguments=arguments)
        return replace(plain, tool=match.label, arguments=arguments, for_model=False, exact=True)

    def recall(self, plan: Plan) -> Plan | None:
        """For a question about the household, the plan that reads out what is stored on it."""
        for name, family in self._families.items():
            if found := family.recall(self._kit, plan.clean):
                verb, arguments = found
                plain = Plan(plan.heard, plan.clean, plan.corrected, for_model=False, exact=True)
                return replace(plain, tool=f"{name}.{verb}", arguments=arguments)
        return None

    def _holds(self, tool: Tool, slots: Mapping[str, object]) -> bool:
        return self._families[tool.family].holds(self._kit, slots)
