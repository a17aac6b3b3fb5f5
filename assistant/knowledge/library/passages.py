"""Finds the sentence of an article that answers a question, if one has all of its words."""

import re
from dataclasses import dataclass
from typing import Any

from assistant.knowledge._index.names import plain, stems
from assistant.knowledge.library.articles import Article
from assistant.languages.text import any_of

_SPREAD = 8
"""How many other words may stand among those sought, in an article about something else."""


@dataclass(frozen=True)
class Sought:
    phrases: list[str]
    """The runs of words that carry the question's meaning."""
    stems: list[frozenset[str]]
    """One of each."""
    shape: str
    """A regular expression for what an answer has, such as a number."""


class Passages:
    def __init__(self, rules: dict[str, Any], alike: list[str]) -> None:
        self._rules, self._small = rules, re.compile(any_of(rules["small"].split(", ")))
        groups = [frozenset(stems(line)) for line in alike]
        self._alike = {word: group for group in groups for word in group}

    def sought(self, question: str) -> Sought:
        shape = ""
        for asks, has in self._rules["shapes"]:
            if re.search(asks, question):
                question, shape = re.sub(asks, ",", question), has
                break
        parts = (
            part.strip() for part in self._small.sub(",", re.sub(r"'s\b", "", question)).split(",")
        )
        phrases = [part for part in parts if stems(part)]
        found = dict.fromkeys(stem for phrase in phrases for stem in stems(phrase))
        return Sought(phrases, [self._alike.get(s, frozenset({s})) for s in found], shape)

    def find(self, article: Article, sought: Sought, is_own: bool) -> int | None:
        """The title and the heading count as words of each sentence under them."""
        title = set(stems(self._small.sub(" ", re.sub(r"\(.*", "", article.title.lower()))))
        about = bool(title) and all(any(stem in group for group in sought.stems) for stem in title)
        left = [group for group in sought.stems if not ((about or is_own) and group & title)]
        if not left and not sought.shape:
            return 0 if is_own or about else None
        under_heading = None
        for place, sentence in enumerate(article.sentences):
            heading = set(stems(sentence.heading)) if about or is_own else set()
            needed = [group for group in left if not group & heading]
            lower = plain(sentence.text).lower()
            if not all(any(stem in lower for stem in group) for group in needed):
                continue  # far quicker than stemming it
            if not re.search(sought.shape, sentence.text):
                continue
            if self._holds(sentence.text, left, about or is_own):
                return place if left or is_own or not place else None
            if under_heading is None and is_own and self._holds(sentence.text, needed, True):
                under_heading = place
        return under_heading

    def _holds(self, text: str, groups: list[frozenset[str]], anywhere: bool) -> bool:
        words = stems(text)
        size = len(words) if anywhere else len(groups) + _SPREAD
        windows = (set(words[n : n + size]) for n in range(max(len(words) - size, 0) + 1))
        return any(all(group & window for group in groups) for window in windows)
