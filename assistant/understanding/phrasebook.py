"""A language's templates, and the questions that can be asked of a request with them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

from assistant.languages import Language
from assistant.text.tokens import Text
from assistant.understanding.grammar import Gap, Parse, Reader, Templates
from assistant.understanding.slots import basic_readers, correctable, table


@dataclass(frozen=True)
class Match:
    label: str
    slots: dict[str, Any]
    cost: float
    """0 with no wildcard."""
    gaps: tuple[Gap, ...]
    open_start: bool
    """It begins with a wildcard, which may have swallowed a "don't"."""
    open_end: bool
    """It ends with a wildcard, so more may follow."""
    follows: bool = False
    """It is one of the topic's follow-ups."""

    @property
    def loose(self) -> bool:
        """Some words were skipped."""
        return any(gap.skipped for gap in self.gaps)


@dataclass(frozen=True)
class Spot:
    """Slots that were found in a part of the request."""

    place: range
    slots: dict[str, Any]


class Request(Parse):
    """Templates match what lies between the courtesies: "could you ... for me, please"."""

    def __init__(self, text: Text, readers: Mapping[str, Reader]) -> None:
        super().__init__(text, readers)
        self._shown: dict[Templates, bool] = {}
        self.starts = self.reachable("before", 0)
        self.ends = {at for at in text.edges if len(text.letters) in self.reachable("after", at)}

    def matches(self, choices: Mapping[str, Templates]) -> list[Match]:
        """Each choice that matches the whole request, best first."""
        found = []
        for label, templates in choices.items():
            readings = templates.match(self, self.starts)
            ends = sorted(self.ends & readings.keys(), key=lambda end: (readings[end].cost, -end))
            if ends:
                slots, cost, gaps = readings[ends[0]]
                open_start = any(gap.start in self.starts for gap in gaps)
                open_end = any(gap.end == ends[0] for gap in gaps)
                found.append(Match(label, plain(slots), cost, gaps, open_start, open_end))
        return sorted(found, key=lambda match: match.cost)

    def match(self, templates: Templates) -> Match | None:
        return next(iter(self.matches({"": templates})), None)

    def spot(self, templates: Templates, taken: Sequence[range] = ()) -> Spot | None:
        """A match anywhere but in `taken`. The last one counts, as people correct themselves."""
        inside = {at: None for at in self.text.edges if self._core[0] <= at <= self._core[1]}
        found = [
            Spot(range(start, end), plain(reading.value))
            for start in inside
            for end, reading in templates(self, start).items()
            if end in inside and not any(start < o.stop and o.start < end for o in taken)
        ]
        return max(found, key=lambda spot: (spot.place.stop, len(spot.place)), default=None)

    def holds_outside(self, kind: str, spots: list[Spot]) -> bool:
        """Whether a phrase of this kind begins anywhere but in those spots."""
        outside = (at for at in self.text.edges if not any(at in spot.place for spot in spots))
        return any(self.read(kind, at) for at in outside)

    def fits(self, templates: Templates) -> bool:
        if templates not in self._shown:
            self._shown[templates] = self.match(templates) is not None
        return self._shown[templates]

    def gist(self) -> str:
        """Its words, less the names and politeness around them, unless those are all there is."""
        return self.text.said(*self._core) if self.text.tokens else self.text.original

    def bare(self) -> str:
        """Its words, less all that may stand before and after a request."""
        start, end = max(self.starts), min(self.ends)
        return self.text.said(start, end) if start < end else self.text.original

    @cached_property
    def _core(self) -> tuple[int, int]:
        text, whole = self.text, len(self.text.letters)
        start = max(self.reachable("opening", 0))
        end = min(at for at in text.edges if whole in self.reachable("closing", at))
        return (start, end) if start < end else (0, whole)

    def numbers(self) -> set[Fraction]:
        return {r.value for at in self.text.edges for r in self.read("number", at).values()}

    def reachable(self, kind: str, start: int) -> list[int]:
        reached = [start]
        for at in reached:
            reached.extend([end for end in self.read(kind, at) if end not in reached])
        return reached


class Phrasebook:
    def __init__(self, language: Language, tables: Mapping[str, Mapping[str, Any]]) -> None:
        """`tables` are the families' own kinds of slot."""
        section = language.section
        self.readers = basic_readers(language)
        self._tables: dict[str, object] = {}
        self.learn(tables)
        self.readers |= {kind: Templates(lines) for kind, lines in section("phrases").items()}
        self.compile(section("phrases"))
        for kind in section("words").get("correctable", ()):
            self.readers[kind] = correctable(kind, self.readers[kind])
        self.space: str = language.section("replies")["format"]["space"]
        self.strays, self.implied = (
            self.compile(section("strays")),
            self.compile(section("implied")),
        )
        self.follow_ups = {topic: self.compile(s) for topic, s in section("follow_ups").items()}
        self.requests, self.claims, self.signs, self.spans, self.clues, self.answers = (
            self.compile(section(name))
            for name in ("requests", "claims", "signs", "spans", "clues", "answers")
        )

    def learn(self, tables: Mapping[str, Mapping[str, Any]]) -> None:
        """Each reader is replaced whole, so a request may be read meanwhile."""
        for kind, entries in tables.items():
            if entries != self._tables.get(kind):
                self.readers[kind], self._tables[kind] = table(entries), entries

    def compile(self, blocks: Mapping[str, str]) -> dict[str, Templates]:
        compiled = {label: Templates(lines) for label, lines in blocks.items()}
        for templates in compiled.values():
            templates.check(self.readers)
        return compiled

    def read(self, clean: str) -> Request:
        return Request(Text(clean), self.readers)

    def shows(self, request: Request, sign: str) -> bool:
        return request.fits(self.signs[sign])


def plain(value: Any) -> Any:
    """As JSON holds it."""
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, Fraction):
        return int(value) if value.denominator == 1 else float(value)
    return value
