"""Emergencies, poisoning and medicines get a number to call or a person to ask, never a guess."""

import re
from collections.abc import Mapping
from typing import Any

from assistant.knowledge import Means
from assistant.knowledge._rules import Ruled, optional
from assistant.ports import Answerer, CancelToken, Question

RANK = 1
"""First, as not even a passage of an encyclopedia should stand in for these."""


def build(means: Means) -> Answerer | None:
    data, settings = optional(means.language, "answers/safety"), means.config.knowledge
    return Safety(data, settings.emergency_number, settings.poison_number) if data else None


class Safety(Ruled):
    def __init__(self, data: Mapping[str, Any], emergency: str | None, poison: str | None) -> None:
        super().__init__(data)
        self._blanks = self._calling("emergency", emergency)
        self._blanks |= self._calling("poison", poison or emergency)

    def answer(self, question: Question, cancel: CancelToken) -> str | None:
        return self._say(self._rule(question.text))

    def urgent(self, text: str) -> str | None:
        rule = self._rule(text)
        return self._say(rule) if rule and rule.get("urgent") else None

    def _say(self, rule: Mapping[str, Any] | None) -> str | None:
        return rule["say"].format_map(self._blanks).strip() if rule else None

    def _calling(self, name: str, number: str | None) -> dict[str, str]:
        """A voice reads 112 as a hundred and twelve, so its digits are also said one by one."""
        digits = " ".join(re.findall(r"\d", number or ""))
        again = self._data["again"].format(digits=digits) if number else ""
        return {name: number or self._data["no_number"][name], f"{name}_again": again}
