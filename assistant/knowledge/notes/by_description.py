"""Questions that describe their answer: "who invented the telephone", "the largest ocean".

Every word of the description must be in the gloss, close together, and in one gloss only.
"""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from typing import Any

from assistant.knowledge import _wordnet as fields
from assistant.knowledge._wordnet import Sense, WordNet
from assistant.knowledge.notes.glosses import clauses, life, note
from assistant.text.stems import stem, stems
from assistant.text.tokens import Text

MOST_CANDIDATES = 80
_LASTING = (fields.ANIMAL, fields.BODY, fields.NATURE, fields.PLANT, fields.SUBSTANCE)
"""Their records are not broken, as those of buildings and cities are."""
_RANKED = re.compile(r"(st|nd|rd|th|second|third|fourth|fifth|next|of|among|once|formerly)$")
_Group = frozenset[str]


@dataclass(frozen=True)
class _Clause:
    sense: Sense
    text: str
    words: list[str]
    """In lower case, without what is in brackets."""
    stems: list[str]
    label: list[str]
    """The stems of "(Greek mythology)"."""


class ByDescription:
    def __init__(self, wordnet: WordNet, facts: dict[str, Any]) -> None:
        self._wordnet, self._rules = wordnet, facts["notes"]
        self._say = facts["dictionary"]["say"] | facts["notes"]["say"]

    def answer(self, kind: str, groups: dict[str, str]) -> str | None:
        if not self._content(groups["x"]):
            return None
        found: list[_Clause] = getattr(self, f"_{kind}")(**groups)
        if len({clause.sense.id for clause in found}) != 1:
            return None
        return note(found[0].sense, self._say, about=found[0].text)

    def _deed(self, verb: str, x: str, **_: str) -> list[_Clause]:
        """The thing must be the verb's own object, whole: no "life of X" and no "wireless X"."""
        done, thing = self._group(stem(verb)), self._content(x)
        found = []
        for clause in self._clauses([done, *thing], people=True):
            for start, end in self._runs(clause, thing):
                before = clause.words[:start]
                while before and before[-1] in ("a", "an", "the", "first"):
                    before.pop()
                if before[-1:] == ["of"]:
                    before.pop()
                whole = clause.words[end : end + 1] in (
                    [],
                    *([w] for w in self._rules["ends"].split()),
                )
                if before and stem(before[-1]) in done and whole:
                    found.append(clause)
        return found

    def _title(self, x: str, **_: str) -> list[_Clause]:
        """A god's, or one that is held for ever, such as "first president": no present office."""
        wanted = self._content(x)
        numbered = re.match(self._rules["lasting_title"], x)
        found, exact = [], []
        for clause in self._clauses(wanted, people=True) if wanted[1:] else []:
            rest = [g for g in wanted if not g & {*clause.label}]
            if not rest or not (numbered or (not life(clause.sense)[0] and "god" in x)):
                continue
            for start, end in self._runs(clause, rest, slack=2 if numbered else 0):
                lead = {*clause.words[max(start - 2, 0) : start]} - {"the"}
                whole = clause.words[end : end + 1] in ([], ["and"], ["who"], ["in"])
                if whole and not lead & {"of", "to", "by", "with", "under"}:
                    found.append(clause)
                    exact += [clause] if clause.words[:start] in (["the"], []) else []
        return exact or found

    def _record(
        self, best: str, kind: str, x: str = "", scope: str = "", **_: str
    ) -> list[_Clause]:
        """ "The largest ocean" is not "the second largest", nor "the largest ocean bird"."""
        anywhere = {stem(word) for word in self._rules["anywhere"].split()}
        where = [group for group in self._content(scope) if not group & anywhere]
        wanted, found = [self._group(stem(best)), *self._content(kind)], []
        for clause in self._clauses(wanted + where):
            if clause.sense.field not in _LASTING:
                continue
            for start, end in self._runs(clause, wanted, skip=anywhere):
                before = [w for w in clause.words[:start] if w != "the" and stem(w) not in anywhere]
                after = " ".join(takewhile("and".__ne__, clause.words[end:]))
                rest = [g for g in self._content(after) if not g & anywhere and not g & wanted[-1]]
                if before[-1:] in ([], ["and"], ["is"]) and rest == where:
                    found.append(clause)
        return found

    def _capital(self, x: str, **_: str) -> list[_Clause]:
        """Of a province or a region, and not the "ancient capital" of one."""
        says = re.compile(
            self._rules["capital_of"] + re.escape(x) + r"($|[,;]| \(| (in|on|and|located)\b)",
            re.IGNORECASE,
        )
        found = self._clauses([self._group(stem("capital")), *self._content(x)])
        return [c for c in found if says.match(c.text) and c.sense.is_named]

    def _which(self, kind: str, x: str, **_: str) -> list[_Clause]:
        wanted, found = self._content(x), []
        if len(wanted) < 2:
            return []
        for clause in self._clauses(wanted):
            if clause.sense.field in _LASTING and self._is_a(clause.sense, kind):
                for start, _end in self._runs(clause, wanted):
                    if not (start and _RANKED.match(clause.words[start - 1])):
                        found.append(clause)
        return found

    def _called(self, x: str, **_: str) -> list[_Clause]:
        """The description must be nearly all of the gloss's first clause."""
        wanted, found = self._content(x), []
        for clause in self._clauses(wanted) if wanted[1:] else []:
            if clause.text == clauses(clause.sense)[0] and not clause.sense.is_named:
                said = self._content(" ".join(clause.words))
                extra = [g for g in said if not any(g & w for w in wanted)]
                spare = {stem(word) for word in self._rules["spare"].split()}
                whole = all(any(g & w for g in said) for w in wanted)
                if whole and all(group & spare for group in extra):
                    found.append(clause)
        return found

    def _is_a(self, sense: Sense, kind: str) -> bool:
        last = self._group(stems(kind)[-1])
        names = (word for s in (sense, *self._wordnet.kinds(sense)) for word in s.words)
        return any(stems(name)[-1] in last for name in names)

    def _clauses(self, wanted: list[_Group], people: bool = False) -> list[_Clause]:
        found = []
        for sense in self._wordnet.glossed(wanted, MOST_CANDIDATES):
            is_person = sense.field == fields.PERSON and sense.words[0][0].isupper()
            if is_person != people or sense.words[0] in self._rules["outdated"]:
                continue
            label = re.match(r"\(.*?\)", sense.gloss)
            for text in clauses(sense):
                words = Text(re.sub(r"\(.*?\)", "", text)).tokens
                own = list(map(stem, words))
                found.append(_Clause(sense, text, words, own, stems(label[0]) if label else []))
        return found

    def _runs(
        self, clause: _Clause, wanted: list[_Group], slack: int = 0, skip: set[str] | None = None
    ) -> list[tuple[int, int]]:
        """Where they come in order, with no more than `slack` other words of substance between."""
        runs = []
        for start in (n for n, word in enumerate(clause.stems) if word in wanted[0]):
            left, spare, end = wanted[1:], slack, start + 1
            while left and end < len(clause.stems) and spare >= 0:
                if clause.stems[end] in left[0]:
                    left = left[1:]
                elif clause.words[end] not in self._small and clause.stems[end] not in (skip or ()):
                    spare -= 1
                end += 1
            if not left and spare >= 0:
                runs.append((start, end))
        return runs

    def _content(self, text: str) -> list[_Group]:
        words = (word for word in Text(text).tokens if word not in self._small)
        return [self._group(stem(word)) for word in words if word[0].isalnum()]

    def _group(self, word: str) -> _Group:
        return self._alike.get(word, frozenset({word}))

    @cached_property
    def _small(self) -> frozenset[str]:
        return frozenset(self._rules["small"].split())

    @cached_property
    def _alike(self) -> dict[str, _Group]:
        groups = [frozenset(stems(line)) for line in self._rules["alike"]]
        return {word: group for group in groups for word in group}
