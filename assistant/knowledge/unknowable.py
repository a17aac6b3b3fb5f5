"""What no model can know or do: the user's own things, live events, sights and deeds."""

from collections.abc import Mapping
from typing import Any

from assistant.knowledge import Means
from assistant.knowledge._rules import Ruled, optional
from assistant.languages.text import Text
from assistant.ports import Answerer, CancelToken, Question

RANK = 95
"""After the library, which may hold the owner's own papers, and just before the model."""


def build(means: Means) -> Answerer | None:
    data = optional(means.language, "answers/unknowable")
    common = means.language.data("conversation")["model"].get("common_words", "")
    return Unknowable(data, common, means.prompt or "") if data else None


class Unknowable(Ruled):
    def __init__(self, data: Mapping[str, Any], common_words: str, prompt: str) -> None:
        super().__init__(data)
        self._common, self._prompt = (
            _stems(common_words) - _stems(data.get("telling_words", "")),
            prompt,
        )

    def answer(self, question: Question, cancel: CancelToken) -> str | None:
        rule = self._rule(question.text)
        if not rule or (rule.get("unless_told") and self._was_told(question)):
            return None
        return str(rule["say"])

    def _was_told(self, question: Question) -> bool:
        """Whether the owner's prompt, or an earlier remark, speaks of the same things."""
        requests = [exchange.request for exchange in question.history]
        remarks = [text for text in requests if not self._patterns.find("<asking>", text)]
        subjects = _stems(question.text) - self._common
        told = (subjects & _stems(text) for text in (self._prompt, *remarks))
        return any(2 * len(shared) > len(subjects) for shared in told)


def _stems(text: str) -> set[str]:
    return {token.removesuffix("s") for token in Text(text).tokens}
