"""A statement gets a fixed reply. It may be a danger that was missed, and a model would chat."""

from assistant.knowledge import Means
from assistant.knowledge._rules import Ruled, optional
from assistant.ports import Answerer

RANK = 94
"""After `food`, to which "I left the rice out" is a question."""


def build(means: Means) -> Answerer | None:
    return Ruled(data) if (data := optional(means.language, "answers/remarks")) else None
