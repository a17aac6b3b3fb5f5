"""Patterns and fixed replies from a language's files, for the sources that only need those."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from assistant.conversation.history import History
from assistant.languages import Language
from assistant.ports import CancelToken, Question

_NAME = re.compile(r"<([a-z_]+)>")
_MARKS = re.compile(r"(?:[^\w']|_)+")


def optional(language: Language, name: str) -> dict[str, Any]:
    """The file of that name, or nothing if the language has none."""
    return language.data(name) if (language.folder / f"{name}.yaml").exists() else {}


def plain(text: str) -> str:
    """What a pattern is tried on: lower case, with one space for any punctuation."""
    return _MARKS.sub(" ", text.lower().replace("’", "'")).strip()


class Patterns:
    """A pattern is a regular expression a line, for whole words. `<x>` stands for `words[x]`."""

    def __init__(self, words: Mapping[str, str]) -> None:
        self._words = words
        self._compiled = cache(
            lambda lines: re.compile(rf"(?<![a-z]){self._spelt(lines)}(?![a-z])")
        )

    def find(self, pattern: str | None, text: str) -> re.Match[str] | None:
        return self._compiled(pattern).search(plain(text)) if pattern else None

    def first(self, rules: list[dict[str, Any]], text: str) -> dict[str, Any] | None:
        """The first rule whose `when` and `and` are in the text, and whose `unless` is not."""
        for rule in rules:
            wanted = (self.find(rule[key], text) for key in ("when", "and") if key in rule)
            if all(wanted) and not self.find(rule.get("unless"), text):
                return rule
        return None

    def _spelt(self, lines: str) -> str:
        either = "|".join(lines.strip().splitlines())
        return f"(?:{_NAME.sub(lambda name: self._spelt(self._words[name[1]]), either)})"


class Ruled:
    """Answers with the `say` of the first of a file's `rules` that fits, or else from `kinds`."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        self._data, self._patterns = data, Patterns(data.get("words", {}))
        self.credit: str = data["credit"]

    def answer(self, question: Question, cancel: CancelToken) -> str | None:
        rule = self._rule(question.text)
        return str(rule["say"]) if rule else self._data.get("kinds", {}).get(question.kind)

    def prepare(self, history: History, cancel: CancelToken) -> None:
        """Compiles the patterns."""
        self._rule("")

    def _rule(self, text: str) -> dict[str, Any] | None:
        return self._patterns.first(self._data.get("rules", []), text)
