"""Asks the families what they have stored, for understanding. All of it is from memory."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.tools.definition import Arguments, Tool
from assistant.tools.family import Family
from assistant.tools.kit import Kit
from assistant.understanding.plan import Plan


class Stored:
    def __init__(self, kit: Kit, families: Sequence[Family]) -> None:
        self._kit, self._families = kit, {family.name: family for family in families}

    def holds(self, tool: Tool, arguments: Arguments) -> bool:
        family = self._families.get(tool.family)
        return bool(family and family.holds and family.holds(self._kit, arguments))

    def is_harmless(self, plan: Plan) -> bool:
        """Whether a tool's template vouches for every word, however alarming they sound."""
        family = self._families.get((plan.tool or "").partition(".")[0])
        if family and family.expects:
            return plan.exact and family.expects(self._kit, plan.arguments)
        return plan.literal

    def running(self) -> str:
        """Of several, the one that was last spoken to."""
        names = (*reversed(self._kit.answerers), *self._families)
        families = filter(None, map(self._families.get, names))
        return next((family.name for family in families if family.running(self._kit)), "")

    def standing(self) -> list[str]:
        return [group for f in self._families.values() for group in f.standing(self._kit)]

    def recall(self, plan: Plan) -> Plan | None:
        """For a question about the household, the plan that reads out what is stored on it."""
        asked = self._families.get((plan.tool or "").partition(".")[0])
        if asked and plan.sure and not (plan.declined or asked.holds):
            return None  # it looks up no name, so it cannot have looked in the wrong place
        for name, family in self._families.items():
            if found := family.recall(self._kit, plan.clean):
                verb, arguments = found
                plain = Plan(plan.heard, plan.clean, plan.corrected, for_model=False, exact=True)
                return replace(plain, tool=f"{name}.{verb}", arguments=arguments, why=plan.why)
        return None
