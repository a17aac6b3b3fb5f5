"""Old jokes, in a shuffled order. A small model knows only one or two, and spoils those."""

import random
from collections.abc import Mapping
from typing import Any

from assistant.conversation.history import History
from assistant.knowledge import Means
from assistant.knowledge._rules import Patterns, optional
from assistant.ports import Answerer, CancelToken, Question
from assistant.text.tokens import Text, squeeze

RANK = 5


def build(means: Means) -> Answerer | None:
    data = optional(means.language, "answers/jokes")
    return Jokes(data, bool(means.llm)) if data else None


class Jokes:
    def __init__(self, data: Mapping[str, Any], has_model: bool) -> None:
        self._data, self._patterns, self._has_model = data, Patterns({}), has_model
        self._deck: list[str] = random.sample(data["jokes"], len(data["jokes"]))
        """The one that was told longest ago is first."""
        self.credit: str = data["credit"]

    def answer(self, question: Question, cancel: CancelToken) -> str | None:
        """A joke on a subject that none of them has is left to the model."""
        text, deck = question.text, self._deck
        another = self._patterns.find(self._data["another"], text) and self._just_told(question)
        if not (another or self._patterns.first([self._data["asking"]], text)):
            return None
        if begun := squeeze(question.opening):
            return next((joke for joke in deck[::-1] if squeeze(joke).startswith(begun)), None)
        if about := self._patterns.find(self._data["about"], text):
            subject = next(filter(None, about.groups()))
            spellings = (subject, subject + self._data["plural"])
            deck = [joke for joke in deck if any(map(Text(joke).holds, spellings))]
        if not deck and self._has_model:
            return None
        joke = (deck or self._deck)[0]
        self._deck = [*(other for other in self._deck if other != joke), joke]
        return joke

    def prepare(self, history: History, cancel: CancelToken) -> None:
        pass

    def _just_told(self, question: Question) -> bool:
        last = squeeze(question.history[-1].reply) if question.history else ""
        return bool(last) and any(squeeze(joke).startswith(last) for joke in self._deck)
