"""The chemical elements: their symbols, numbers and masses."""

from functools import cached_property

from assistant.conversation.history import History
from assistant.knowledge import Means
from assistant.knowledge._topics import Topic, Topics
from assistant.ports import Answerer, CancelToken, Question

RANK = 25


def build(means: Means) -> Answerer | None:
    return Elements(means) if means.looks_up("elements") else None


class Elements:
    def __init__(self, means: Means) -> None:
        self._facts, self._index = means.facts, means.index
        self.credit = means.facts["credits"]["elements"]

    def prepare(self, history: History, cancel: CancelToken) -> None:
        pass

    def answer(self, question: Question, cancel: CancelToken) -> str | None:
        found = self._topics.read(question)
        return found and found[1][0].upper() + found[1][1:]

    @cached_property
    def _topics(self) -> Topics[str]:
        return Topics(self._facts, "elements", self._say)

    def _say(self, topic: Topic, name: str, misheard: bool) -> str | None:
        if misheard and self._index.knows(name):
            return None
        found = self._index.entries(name, topic.rules["of"].split(), misheard)
        return topic.rules["say"].format(name=found[0].name, **found[0].facts) if found else None
