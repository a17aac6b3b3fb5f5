"""Dangers and medicines get a number to call or a person to ask, never a guess.

The danger check has named the kind. Only a number that the owner has set is ever said.
"""

import re
from collections.abc import Mapping
from typing import Any

from assistant.config.knowledge import KnowledgeSettings
from assistant.conversation.history import History
from assistant.knowledge import Means
from assistant.knowledge._rules import optional
from assistant.languages.wording import Wording
from assistant.ports import Answerer, CancelToken, Question

RANK = 1
"""First, as not even a passage of an encyclopedia should stand in for these."""
_SERVICES = ("ambulance", "fire", "police")


def build(means: Means) -> Answerer | None:
    data = optional(means.language, "answers/safety")
    return Safety(data, means.config.knowledge, Wording(means.language)) if data else None


class Safety:
    def __init__(
        self, data: Mapping[str, Any], settings: KnowledgeSettings, words: Wording
    ) -> None:
        self.credit: str = data["credit"]
        numbers, blanks = settings.numbers(), {}
        for name, number in numbers.items():
            # A voice reads 112 as a hundred and twelve, so its digits are also said one by one.
            blanks[name] = number or data["no_number"][name]
            blanks[f"{name}_again"] = data["again"].format(digits=_digits(number)) if number else ""
        if not numbers["emergency"] and any(numbers[name] for name in _SERVICES):
            each = (
                data["for_service"][name].format(number=_digits(numbers[name]) or blanks[name])
                for name in _SERVICES
            )
            blanks["emergency"] = words.series(list(each), "or")
        self._replies = {
            kind: " ".join(text.format_map(blanks).split()) for kind, text in data["kinds"].items()
        }

    def answer(self, question: Question, cancel: CancelToken) -> str | None:
        return self._replies.get(question.kind)

    def prepare(self, history: History, cancel: CancelToken) -> None:
        pass


def _digits(number: str | None) -> str:
    return " ".join(re.findall(r"\d", number or ""))
