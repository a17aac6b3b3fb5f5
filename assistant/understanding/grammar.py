"""Matches sentence templates, written in hassil's syntax, whose slots are templates too.

hassil parses the templates. Its own matcher knows only lists, ranges and wildcards, so it could
not read "an hour and a quarter" or a sum as one slot; this one can. Of the ways to reach a
position it keeps the cheapest, the one that leaves the least to wildcards, so the time that a
request takes grows only with a small power of its length.
"""

import ast
import math
import re
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import cache, reduce
from inspect import unwrap
from itertools import accumulate, permutations, product
from sys import intern
from typing import Any, NamedTuple

from hassil import expression as syntax
from hassil.parse_expression import parse_sentence
from hassil.parser import ParseError

from assistant.errors import ConfigError
from assistant.text.arithmetic import evaluate, formula_text
from assistant.text.tokens import Text, squeeze


class Gap(NamedTuple):
    """What a wildcard covered. A skipped gap's words are thrown away."""

    start: int
    end: int
    skipped: bool


class Reading(NamedTuple):
    value: Any
    cost: float = 0
    gaps: tuple[Gap, ...] = ()


Readings = dict[int, Reading]
"""By the position at which each ends."""
Reader = Callable[["Parse", int], Readings]
Step = Callable[["Parse", Readings], Readings]
START = Reading({})
MAX_DEPTH = 80
"""Of phrases within phrases. Each term of a sum is one more, and each bracket about four."""
_MOST_SPELLINGS = 12
_KEYWORD = 5
"""So many letters of a keyword are looked for."""
_PERIODS = ("exact", "noon", "afternoon", "evening", "am", "pm", "night")
"""Each tells more than those before it."""
_KIND = re.compile(r"[<{](?!\d+\.\.\d+:)([^:>}]*)")


class Line(NamedTuple):
    keywords: list[tuple[str, ...]]
    """Every match holds one of each. `<kind` stands for the keywords of that phrase."""
    step: Step
    output: Callable[[dict[str, Any]], Any]


class TooDeepError(ValueError):
    """A request nests deeper than MAX_DEPTH."""


class Parse:
    """One request, and what has been read in it so far."""

    def __init__(self, text: Text, readers: Mapping[str, Reader]) -> None:
        self.text = text
        self.readers = readers
        letters, sizes = text.letters, range(1, _KEYWORD + 1)
        self.pieces = {letters[at : at + size] for at in range(len(letters)) for size in sizes}
        self.possible: dict[Templates, list[Line]] = {}
        """Those lines of each whose keywords are among the pieces."""
        self._known: dict[tuple[str, int], Readings] = {}
        self._depth = 0

    def read(self, kind: str, start: int) -> Readings:
        """Each way to read a phrase of this kind from here."""
        if (kind, start) not in self._known:
            self._known[kind, start] = {}  # a phrase that begins with itself ends here
            self._depth += 1
            if self._depth > MAX_DEPTH:
                raise TooDeepError
            found = self.readers[kind](self, start)
            self._depth -= 1
            edges = self.text.edges
            self._known[kind, start] = {end: r for end, r in found.items() if end in edges}
        return self._known[kind, start]


class Templates:
    """Lines of `template` or `template -> value`. Of equally good matches, the first line wins."""

    def __init__(self, lines: str) -> None:
        stripped = (line.strip() for line in lines.splitlines())
        self.lines = [line for line in stripped if line and line[0] != "#"]
        self._compiled = [_compile_line(line) for line in self.lines]
        self._keywords: list[list[frozenset[str]]] | None = None
        self._summary: frozenset[str] | None = None

    def check(self, readers: Mapping[str, Reader]) -> None:
        """Refuse a slot of an unknown kind now, and not when a request first reaches it."""
        for line in self.lines:
            for kind in _KIND.findall(line.partition(" -> ")[0]):
                if kind not in readers:
                    raise ConfigError(f"the template {line!r} uses {kind}, which is no phrase")

    def __call__(self, parse: Parse, start: int) -> Readings:
        return self.match(parse, [start])

    def match(self, parse: Parse, starts: Iterable[int]) -> Readings:
        found: Readings = {}
        if (lines := parse.possible.get(self)) is None:
            lacks, needs = parse.pieces.isdisjoint, self._resolved(parse.readers)
            each = zip(self._compiled, needs, strict=True)
            lines = parse.possible[self] = [
                line for line, sets in each if not any(map(lacks, sets))
            ]
        begun = dict.fromkeys(starts, START) if lines else {}
        for _, step, output in lines:
            for end, reading in step(parse, begun).items():
                try:
                    _keep(found, end, reading._replace(value=output(reading.value)))
                except ArithmeticError:
                    continue  # such as "1/0 hours": not a reading
        return found

    def _resolved(self, readers: Mapping[str, Reader]) -> list[list[frozenset[str]]]:
        """Each line's keywords, those of its phrases too. They rule most lines out at once."""
        if self._keywords is None:
            self._keywords = [[] for _ in self._compiled]  # for a phrase that holds itself
            sets = [[_spelled(k, readers) for k in line.keywords] for line in self._compiled]
            self._keywords = [sorted(filter(None, own), key=_weakness) for own in sets]
        return self._keywords

    def keywords(self, readers: Mapping[str, Reader]) -> frozenset[str]:
        """Every match holds one of these. There are none if it could hold anything."""
        if self._summary is None:
            if not all(lines := self._resolved(readers)):
                return frozenset()
            self._summary = frozenset().union(*(sets[0] for sets in lines))
        return self._summary


def _spelled(keywords: tuple[str, ...], readers: Mapping[str, Reader]) -> frozenset[str]:
    sets = []
    for word in keywords:
        if word[0] != "<":
            sets.append(frozenset([word]))
        elif isinstance(phrase := unwrap(readers[word[1:]]), Templates):
            sets.append(phrase.keywords(readers))
        else:
            return frozenset()
    return reduce(frozenset.union, sets) if all(sets) else frozenset()


def _weakness(keywords: Iterable[str]) -> float:
    """Short keywords, and many, are in any request. A phrase's are not known yet."""
    return sum(1 if word[0] == "<" else 8.0 ** -len(word) for word in keywords)


def merged(slots: Mapping[str, Any], more: Mapping[str, Any]) -> dict[str, Any] | None:
    """A slot said in two parts keeps both: "tomorrow, remind me ... at five". None on a clash."""
    both = {**slots, **more}
    for name in slots.keys() & more.keys():
        old, new = slots[name], more[name]
        if isinstance(old, dict):
            both[name] = merged(old, new)
        elif name == "period":
            both[name] = _one_period(old, new, both.get("hour", 0))
        elif old != new:
            return None
        if both[name] is None:
            return None
    return both


def _one_period(old: str, new: str, hour: int) -> str | None:
    """The half of the day may be said twice, if they agree: "tonight at one AM"."""
    vague, telling = sorted((old, new), key=_PERIODS.index)
    late = {"afternoon", "evening", "pm"} | ({"night"} if 5 <= hour < 12 else set())
    if ("am" in (old, new) and late & {old, new}) or (vague, hour, telling) == (
        "exact",
        12,
        "night",
    ):
        return None
    return telling


def _keep(readings: Readings, end: int, reading: Reading) -> None:
    if end not in readings or reading.cost < readings[end].cost:
        readings[end] = reading


@cache
def _compile_line(line: str) -> Line:
    template, _, output = line.partition(" -> ")
    try:
        expression = parse_sentence(template).expression
        return Line(_keywords(expression), _compile(expression), _compile_output(output))
    except (ParseError, SyntaxError, AssertionError) as error:
        raise ConfigError(f"the template {line!r} cannot be read; check its brackets") from error


def _compile_output(output: str) -> Callable[[dict[str, Any]], Any]:
    """Nothing gives the slots; `a + b` or `"text {a}"` one value; `x=..., y=...` more slots."""
    if not output:
        return lambda slots: slots
    if guarded := re.fullmatch(r"(.*) if (.*) < (.*)", output):
        value, less, more = map(_compile_output, guarded.groups())

        def if_less(slots: dict[str, Any]) -> Any:
            if less(slots) >= more(slots):
                raise ArithmeticError
            return value(slots)

        return if_less
    call = ast.parse(f"output({output})", mode="eval").body
    assert isinstance(call, ast.Call)
    if call.args:
        return lambda slots: _value(call.args[0], slots)
    used = {node.id for node in ast.walk(call) if isinstance(node, ast.Name)}
    used |= set(re.findall(r"{(\w+)}", output))
    return lambda slots: (
        {name: value for name, value in slots.items() if name not in used}
        | {str(keyword.arg): _value(keyword.value, slots) for keyword in call.keywords}
    )


def _value(node: ast.expr, slots: dict[str, Any]) -> Any:
    match node:
        case ast.Constant(bool() as flag):
            return flag
        case ast.Constant(str() as text):
            return text.format_map(
                {k: formula_text(v) if isinstance(v, Fraction) else v for k, v in slots.items()}
            )
        case ast.Name(name):
            return slots[name]
    return evaluate(node, slots)


def _keywords(node: syntax.Expression) -> list[tuple[str, ...]]:
    match node:
        case syntax.TextChunk() if letters := _spelling(node.text)[0]:
            return [(intern(letters[:_KEYWORD]),)]
        case syntax.RuleReference():
            return [(f"<{node.rule_name}",)]
        case syntax.ListReference() if not node.get_inline_range():
            return [(f"<{node.list_name}",)]
        case syntax.Alternative():
            each = [_keywords(item) for item in node.items]
            if each and all(each):
                return [tuple(word for sets in each for word in min(sets, key=_weakness))]
        case syntax.Group():
            return [words for item in node.items for words in _keywords(item)]
    return []


def _spelled_out(node: syntax.Expression) -> list[str] | None:
    """Each way to say a part that has no slots, so that one look-up tries them all."""
    if isinstance(node, syntax.TextChunk):
        return [node.text]
    if not isinstance(node, syntax.Alternative | syntax.Sequence):
        return None
    parts = []
    for item in node.items:
        if (part := _spelled_out(item)) is None:
            return None
        parts.append(part)
    if isinstance(node, syntax.Alternative):
        return [phrase for part in parts for phrase in part]
    few = math.prod(map(len, parts)) <= _MOST_SPELLINGS
    return ["".join(pieces) for pieces in product(*parts)] if few else None


def _compile(node: syntax.Expression) -> Step:
    if phrases := _spelled_out(node):
        return _literals(phrases)
    match node:
        case syntax.RuleReference():
            return _slot(node.rule_name, node.rule_name)
        case syntax.ListReference():
            if bounds := node.get_inline_range():
                return _slot("number", node.slot_name, range(bounds[0], bounds[1] + 1))
            return _slot(node.list_name, node.slot_name)
        case syntax.Alternative():
            return _either([_compile(item) for item in node.items])
        case syntax.Permutation():
            orders = permutations([_compile(item) for item in node.items])
            return _either([_in_turn(list(order)) for order in orders])
        case syntax.Group():
            return _in_turn([_compile(item) for item in node.items])
    raise SyntaxError(node)


@cache
def _spelling(words: str) -> tuple[str, tuple[int, ...]]:
    """The letters, and where among them the spaces stand."""
    pieces = [squeeze(piece) or piece for piece in words.split(" ")]
    return "".join(pieces), tuple(accumulate(map(len, pieces[:-1])))


def _literals(phrases: list[str]) -> Step:
    """A space stands for a token's edge. The request may have more edges than the template."""
    by_initial: dict[str, list[tuple[str, tuple[int, ...]]]] = {}
    for spelling in dict.fromkeys(map(_spelling, phrases)):
        by_initial.setdefault(spelling[0][:1], []).append(spelling)
    blanks = by_initial.pop("", [])
    by_initial = {initial: spellings + blanks for initial, spellings in by_initial.items()}

    def step(parse: Parse, readings: Readings) -> Readings:
        said, edges = parse.text.letters, parse.text.edges
        found: Readings = {}
        for at, reading in readings.items():
            for letters, spaces in by_initial.get(said[at : at + 1], blanks):
                if said.startswith(letters, at) and all(at + s in edges for s in spaces):
                    _keep(found, at + len(letters), reading)
        return found

    return step


def _slot(kind: str, name: str, allowed: range | None = None) -> Step:
    def step(parse: Parse, readings: Readings) -> Readings:
        found: Readings = {}
        for at, before in readings.items():
            if at not in parse.text.edges:
                continue
            for end, (value, cost, gaps) in parse.read(kind, at).items():
                if allowed and not (value.denominator == 1 and value.numerator in allowed):
                    continue
                if name == "_":
                    slots = before.value
                elif name != kind or isinstance(value, dict):
                    slots = merged(before.value, value if name == kind else {name: value})
                else:
                    slots = before.value | {name: value}
                if slots is not None:
                    _keep(found, end, Reading(slots, before.cost + cost, before.gaps + gaps))
        return found

    return step


def _either(steps: list[Step]) -> Step:
    def step(parse: Parse, readings: Readings) -> Readings:
        found: Readings = {}
        for choice in steps:
            for end, reading in choice(parse, readings).items():
                _keep(found, end, reading)
        return found

    return step


def _in_turn(steps: list[Step]) -> Step:
    def step(parse: Parse, readings: Readings) -> Readings:
        for part in steps:
            readings = part(parse, readings)
            if not readings:
                break
        return readings

    return steps[0] if len(steps) == 1 else step
