"""Particular questions that a gloss of WordNet's answers: who invented it, when, what it eats."""

from assistant.knowledge import Means
from assistant.knowledge.notes import INTRODUCTIONS, Notes
from assistant.ports import Answerer

RANK = 40
"""Before the library, as it is surer than a search of the text."""


def build(means: Means) -> Answerer | None:
    return Notes(means, lambda kind: kind not in INTRODUCTIONS) if means.looks_up("notes") else None
