"""Puts the danger check before the planner, and lets it overrule a plan that serves nobody."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial

from assistant.languages import Language
from assistant.languages.text import normalize
from assistant.ports import Clock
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

    def plan(
        self, heard: str, planner: Callable[[str], Plan], recall: Callable[[Plan], Plan | None]
    ) -> Plan:
        """`recall` looks for the answer to a question among what the household has stored."""
        found = self._assess(normalize(heard, self._language))
        danger = Plan(heard, "", for_model=False, step="danger", secret=found.secret)
        plan = planner(heard)
        served = bool(plan.tool) and not plan.declined
        if found.is_danger and served and plan.literal and plan.step == "request":
            return replace(plan, caution=True)  # such as "help": a command, word for word
        if found.is_danger:
            return replace(danger, kind=found.kind)
        if found.secret and found.suspected and not (served and plan.step == "request"):
            return replace(danger, kind=found.suspected)  # neither stored nor shown to the model
        if not (served and plan.exact) and plan.step != "confirmed":
            stored = found.kind == "household" and plan.step == "request" and recall(plan)
            if stored:
                plan = stored
            elif found.plain and _is_mistaken(plan, found.kind):
                plan = Plan(heard, plan.clean, plan.corrected)
        goes_on = plan.for_model and found.kind in STATEMENTS
        secret = found.secret or (goes_on and self._clock.uptime() < self._secret_until)
        return replace(plan, kind=found.kind, caution=bool(found.suspected), secret=secret)

    def answered(self, plan: Plan) -> None:
        if plan.secret:
            self._secret_until = self._clock.uptime() + DISCLOSURE_S


def _is_mistaken(plan: Plan, kind: str) -> bool:
    """True if words of this kind belong to the sources of answers, and not to a guessed plan."""
    guessed = plan.step == "request" and not plan.exact
    if kind in ("household", "recipe"):  # a refusal would give the wrong reason
        return guessed and plan.declined
    if kind in (*STATEMENTS, *COURTESIES):
        return guessed or plan.step == "unclear"
    return kind in FOR_A_PROFESSIONAL
