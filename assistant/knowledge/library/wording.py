"""What a question seeks: its words that carry meaning, and the articles that it names."""

import re
from dataclasses import dataclass
from itertools import islice
from typing import Any

from assistant.knowledge.library.articles import Article, Book
from assistant.text.stems import stems
from assistant.text.tokens import Text, any_of

MOST_TITLES, LONGEST_TITLE = 40, 8
"""How many runs of words are tried as titles, and of how many words."""
NAME = re.compile(r"(?<=\s)(?!I\b)[A-Z][\w-]*")
"""A word that has a capital inside a sentence."""
Group = frozenset[str]
"""Stems that mean the same."""


@dataclass(frozen=True)
class Sought:
    question: str
    phrases: list[str]
    """The runs of words that carry the question's meaning."""
    stems: list[Group]
    shape: str
    """A regular expression for what an answer has, such as a number."""


class Wording:
    def __init__(self, rules: dict[str, Any], alike: list[str]) -> None:
        self._shapes, self.small = rules["shapes"], re.compile(any_of(rules["small"].split(", ")))
        groups = [frozenset(stems(line)) for line in alike]
        self._alike = {word: group for group in groups for word in group}

    def sought(self, question: str) -> Sought:
        asks, shape = next((s for s in self._shapes if re.search(s[0], question)), ("$", ""))
        rest = re.sub(r"'s\b", "", re.sub(asks, ",", question))
        phrases = [part.strip() for part in self.small.sub(",", rest).split(",") if stems(part)]
        found = dict.fromkeys(stem for phrase in phrases for stem in stems(phrase))
        return Sought(question, phrases, [self._alike.get(s, frozenset({s})) for s in found], shape)

    def named(self, book: Book, sought: Sought, most: int) -> list[tuple[str, Article]]:
        """The longest runs of its words that are titles. Small words may stand inside one."""
        text = re.sub(r"'s\b", "", sought.question)
        spans, meant = Text(text).spans, set(Text(" ".join(sought.phrases)).tokens)
        ends = [(n, span) for n, span in enumerate(spans) if text[slice(*span)] in meant]
        runs = (text[a[0] : b[1]] for n, a in ends for m, b in ends if 0 <= m - n < LONGEST_TITLE)
        names = sorted(dict.fromkeys(run for run in runs if run[1:]), key=len, reverse=True)
        titled = ((name, book.titled(name)) for name in names[:MOST_TITLES])
        return list(islice(((name, found) for name, found in titled if found), most))
