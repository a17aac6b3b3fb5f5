"""Short notes on people, places and things, where one of WordNet's glosses holds the answer."""

from collections.abc import Callable
from functools import cached_property

from assistant.conversation.history import History
from assistant.knowledge import Means
from assistant.knowledge._patterns import Patterns
from assistant.knowledge.notes.by_description import ByDescription
from assistant.knowledge.notes.by_name import ByName
from assistant.ports import Answerer, CancelToken, Question

RANK = 60
"""After the library, which has more to say."""
INTRODUCTIONS = ("person", "thing")
"""The other kinds of question are `trivia`'s."""


def build(means: Means) -> Answerer | None:
    return Notes(means, INTRODUCTIONS.__contains__) if means.looks_up("notes") else None


class Notes:
    def __init__(self, means: Means, takes: Callable[[str], bool]) -> None:
        self._takes = takes
        self._facts, self.credit = means.facts, means.facts["credits"]["wordnet"]
        self._by_name = ByName(means.wordnet, means.facts)
        self._by_description = ByDescription(means.wordnet, means.facts)

    def prepare(self, history: History, cancel: CancelToken) -> None:
        self.answer(Question(self._facts["warm_up"]), cancel)

    def answer(self, question: Question, cancel: CancelToken) -> str | None:
        for kind, groups in self._patterns.read(question):
            if kind in self._facts["notes"]["by_name"]:
                reply = self._by_name.answer(kind, groups, question.history)
            else:
                reply = self._by_description.answer(kind, groups)
            if reply:
                return reply
        return None

    @cached_property
    def _patterns(self) -> Patterns:
        notes = self._facts["notes"]
        listed = notes["by_name"] | notes["by_description"]
        return Patterns(self._facts, {k: lines for k, lines in listed.items() if self._takes(k)})
