"""What no model can know or do: the household's facts and recipes, live events, sights, deeds."""

from assistant.knowledge import Means
from assistant.knowledge._rules import Ruled, optional
from assistant.ports import Answerer

RANK = 95
"""After the library, which may hold the owner's own papers, and just before the model."""


def build(means: Means) -> Answerer | None:
    return Ruled(data) if (data := optional(means.language, "answers/unknowable")) else None
