"""Reads a question by regular expressions, for a subject that may be any words at all."""

import re
from collections.abc import Iterator
from typing import Any

from assistant.ports import Question
from assistant.text.tokens import plain

MAX_CHARACTERS = 200
_LOOK_BACK = 6


class Patterns:
    """Each has the group `x`, for the subject, and must match the whole question."""

    def __init__(self, facts: dict[str, Any], listed: dict[str, list[str]]) -> None:
        self._shared = shared = facts["patterns"]
        self._patterns = [
            (kind, re.compile(re.sub(r"<([A-Z]+)>", lambda m: shared[m[1]], line)))
            for kind, lines in listed.items()
            for line in lines
        ]

    def tidy(self, text: str) -> str:
        """In lower case, without courtesies or punctuation."""
        bare = re.sub(r"[^\w\s'&-]|(?<!\w)'|'(?!\w)", " ", plain(text[:MAX_CHARACTERS]).lower())
        bare = " ".join(bare.split())
        for pattern, replacement in self._shared["tidy"]:
            bare = re.sub(pattern, replacement, bare)
        return bare

    def read(self, question: Question) -> Iterator[tuple[str, dict[str, str]]]:
        """Each kind that fits, with its groups. "And of X?" is of the kind of the one before it."""
        earlier = [exchange.request for exchange in question.history[-_LOOK_BACK:]]
        return self._read(question.text, earlier)

    def _read(self, text: str, earlier: list[str]) -> Iterator[tuple[str, dict[str, str]]]:
        if len(text) > MAX_CHARACTERS:
            return
        text = self.tidy(text)
        follows, fitted = re.fullmatch(self._shared["follow_up"], text), False
        for kind, pattern in self._patterns:
            if found := pattern.fullmatch(re.sub(self._shared["joining"], "", text)):
                fitted = True
                yield kind, {name: said or "" for name, said in found.groupdict().items()}
        if follows and earlier and not fitted:
            for kind, groups in self._read(earlier[-1], earlier[:-1]):
                yield kind, groups | {"x": follows["x"], "the": ""}
