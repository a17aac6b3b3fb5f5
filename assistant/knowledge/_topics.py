"""Reads a question as a topic and a name, in any order, and only if no word is left over.

"What kind of money should I take to Peru" is the topic `currency`, since it has a word that the
topic needs, every other word is allowed, and what remains is the name of a country.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from assistant.ports import Question
from assistant.text.tokens import Text, plain

Subject = TypeVar("Subject")
MAX_TOKENS = 24
_MAX_PHRASE = 6
_LOOK_BACK = 6
_Phrases = frozenset[tuple[str, ...]]


@dataclass(frozen=True)
class Topic:
    name: str
    needs: tuple[_Phrases, ...]
    """A phrase of each."""
    allows: _Phrases
    rules: dict[str, Any]


def phrases(listed: str) -> _Phrases:
    return frozenset(tuple(Text(phrase).tokens) for phrase in listed.split(",") if phrase.strip())


class Topics(Generic[Subject]):
    """`find` gives what a name means for a topic. It is asked again with True, for a name misheard.

    The name is "" for a question that has none.
    """

    def __init__(
        self,
        facts: dict[str, Any],
        section: str,
        find: Callable[[Topic, str, bool], Subject | None],
    ) -> None:
        common, self._find = facts["words"], find
        self._pronouns, self._follow = phrases(common["pronouns"]), phrases(common["follow_up"])
        self._opens = phrases(common["opens_follow_up"])
        self._topics = []
        for name, rules in facts[section].items():
            needs = tuple(phrases(group.format(**common)) for group in rules["needs"])
            allows = phrases(f"{common['filler']},{rules.get('allows', '').format(**common)}")
            self._topics.append(Topic(name, needs, allows.union(*needs), rules))

    def read(self, question: Question) -> tuple[Topic, Subject] | None:
        """A follow-up takes its topic or its name from the questions just before it."""
        earlier = [exchange.request for exchange in question.history[-_LOOK_BACK:]]
        found = self._read(question.text, earlier)
        return found and (found[0], found[2])

    def _read(self, said: str, earlier: list[str]) -> tuple[Topic, str, Subject] | None:
        text = Text(plain(said))
        if not 0 < len(text.tokens) <= MAX_TOKENS:
            return None
        spans = {
            (start, end): tuple(text.tokens[start:end])
            for start in range(len(text.tokens))
            for end in range(start + 1, min(start + _MAX_PHRASE, len(text.tokens)) + 1)
        }
        present = set(spans.values())
        fitting = [t for t in self._topics if all(present & group for group in t.needs)]
        tries = [(t, name) for t in fitting for name in _names(text, spans, t.allows, t.needs)]
        if found := self._first(tries, False):
            return found
        opens = any(words in self._opens for (start, _), words in spans.items() if not start)
        ends = any(w in self._opens for (_, end), w in spans.items() if end == len(text.tokens))
        leans = opens or ends or present & self._pronouns
        if earlier and leans and (last := self._read(earlier[-1], earlier[:-1])):
            for topic in fitting:
                allowed = topic.allows | self._pronouns | self._opens
                if "" in _names(text, spans, allowed, topic.needs):
                    tries.insert(0, (topic, last[1]))
            if opens or ends:
                others = _names(text, spans, self._follow | self._opens, ())
                tries += [(last[0], name) for name in others if name]
            tries.sort(key=lambda pair: self._topics.index(pair[0]))
            return self._first(tries, False) or self._first(tries, True)
        return self._first(tries, True)

    def _first(
        self, tries: list[tuple[Topic, str]], misheard: bool
    ) -> tuple[Topic, str, Subject] | None:
        for topic, name in tries:
            if (name or not misheard) and (found := self._find(topic, name, misheard)):
                return topic, name, found
        return None


def _names(
    text: Text,
    spans: dict[tuple[int, int], tuple[str, ...]],
    allowed: _Phrases,
    needs: tuple[_Phrases, ...],
) -> Iterator[str]:
    """Each stretch around the words not allowed, longest first: "Mexico City", then "Mexico"."""
    covered = {n for span, words in spans.items() if words in allowed for n in range(*span)}
    left = [n for n in range(len(text.tokens)) if n not in covered]
    if not left:
        yield ""
        stretches = [span for span, words in spans.items() if len("".join(words)) > 1]
    else:
        stretches = [
            (start, end)
            for start in range(max(left[0] - 2, 0), left[0] + 1)
            for end in range(left[-1] + 1, min(left[-1] + 3, len(text.tokens)) + 1)
        ]
    for start, end in sorted(stretches, key=lambda span: span[0] - span[1]):
        outside = {words for (a, b), words in spans.items() if b <= start or a >= end}
        name = text.original[text.spans[start][0] : text.spans[end - 1][1]]
        if all(outside & group for group in needs) and (left or name.isupper()):
            yield name
