"""Puts the danger check before the planner, and lets it overrule a plan that serves nobody."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial

from assistant.dialogue.stored import Stored
from assistant.languages import Language
from assistant.languages.text import normalize
from assistant.ports import Clock
from assistant.text.tagging import ONLY_AT_HOME
from assistant.understanding.danger import (
    COURTESIES,
    FOR_A_PROFESSIONAL,
    STATEMENTS,
    Classify,
    assess,
)
from assistant.understanding.plan import Plan

DISCLOSURE_S = 120
"""A disclosure takes several sentences, and those that follow may seem harmless alone."""


class Triage:
    def __init__(self, classify: Classify, language: Language, clock: Clock) -> None:
        self._language, self._clock = language, clock
        self._assess = lru_cache(maxsize=8)(partial(assess, classify=classify))
        """One transcript is planned several times over."""
        self._secret_until = float("-inf")

    def plan(self, heard: str, planner: Callable[[str], Plan], held: Stored) -> Plan:
        found = self._assess(normalize(heard, self._language))
        danger = Plan(heard, "", for_model=False, step="danger", secret=found.secret)
        plan = planner(heard)
        checked = (
            "danger check",
            found.kind + (f", perhaps {found.suspected}" if found.suspected else ""),
        )
        danger, plan = replace(danger, why=(checked,)), replace(plan, why=(checked, *plan.why))
        served = bool(plan.tool) and not plan.declined
        if found.is_danger and served and plan.step == "request" and held.is_harmless(plan):
            return replace(plan, caution=True)  # such as "help": a command, word for word
        if found.is_danger:
            return replace(danger, kind=found.kind, sure=found.plain)
        if found.secret and found.suspected and not (served and plan.step == "request"):
            return replace(danger, kind=found.suspected)  # neither stored nor shown to the model
        if not (served and plan.exact) and plan.step != "confirmed":
            stored = found.kind == "household" and plan.step == "request" and held.recall(plan)
            if stored:
                plan = stored
            elif found.plain and _is_mistaken(plan, found.kind):
                plan = Plan(heard, plan.clean, plan.corrected, why=plan.why)
        goes_on = plan.for_model and found.kind in STATEMENTS
        secret = found.secret or (goes_on and self._clock.uptime() < self._secret_until)
        return replace(plan, kind=found.kind, caution=bool(found.suspected), secret=secret)

    def answered(self, plan: Plan) -> None:
        if plan.secret:
            self._secret_until = self._clock.uptime() + DISCLOSURE_S


def _is_mistaken(plan: Plan, kind: str) -> bool:
    """True if words of this kind belong to the sources of answers, and not to a guessed plan."""
    guessed = plan.step == "request" and not plan.exact
    if kind in ONLY_AT_HOME:  # a refusal would give the wrong reason
        return guessed and plan.declined
    if kind in (*STATEMENTS, *COURTESIES):
        return (guessed and (plan.declined or not plan.sure)) or plan.step == "unclear"
    return kind in FOR_A_PROFESSIONAL
