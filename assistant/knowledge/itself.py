"""Greetings, and what the assistant is. Asked these, a model makes up a life or apologises."""

from assistant.knowledge import Means
from assistant.knowledge._rules import Ruled, optional
from assistant.ports import Answerer

RANK = 4
"""Before the dictionary, to which "who are you" might be a name."""


def build(means: Means) -> Answerer | None:
    """An owner's prompt gives it a character of their choosing."""
    data = optional(means.language, "answers/itself")
    return Ruled(data) if data and not means.prompt else None
