"""Sorts a request's words into its spans, its asides, and any second request."""

import math
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from assistant.text.tagging import ASIDE, REQUEST, VALUES, WORDS, Prediction
from assistant.text.tokens import Text
from assistant.understanding.phrasebook import Request

LIKELY, POSSIBLE = 0.5, 0.1
CHANGE = 1.0
"""In log odds: what it costs to change tags between two words."""
_GROUPS = ((REQUEST,), (ASIDE,), VALUES, WORDS)


class Span(NamedTuple):
    tag: str
    start: int
    end: int
    """Positions in the request's letters."""
    chance: float = 1


def spans_of(request: Request, predicted: Prediction) -> list[Span]:
    """In order. An aside that is nothing but a time is no aside: it must be used or asked about."""
    keys, number = [], 0
    for tag, begins in zip(_tags(predicted.tags), predicted.begins_span, strict=True):
        number += tag in WORDS and begins >= LIKELY
        keys.append((tag, number))
    edges, spans, at = list(request.text.edges), [], 0
    for (tag, _), group in groupby(keys):
        rows = predicted.tags[at : at + len(list(group))]
        start, end = edges[at], edges[at := at + len(rows)]
        kinds = ("moment", "limit", "exception") if tag == ASIDE else ()
        if tag != REQUEST and not any(end in request.read(kind, start) for kind in kinds):
            spans.append(Span(tag, start, end, sum(row[tag] for row in rows) / len(rows)))
    return spans


def _tags(rows: Sequence[Mapping[str, float]]) -> list[str]:
    """First whether each word is a value, free text or neither; then of which kind."""
    tags: list[str] = []
    groups = _best_path([[sum(row[tag] for tag in group) for group in _GROUPS] for row in rows])
    for number, run in groupby(groups):
        own, group = rows[len(tags) : len(tags) + len(list(run))], _GROUPS[number]
        tags += (group[n] for n in _best_path([[row[tag] for tag in group] for row in own]))
    return tags


def _best_path(rows: list[list[float]]) -> list[int]:
    """Viterbi's: a column for each row, so that one doubtful word does not cut a span in two."""
    paths: list[tuple[float, list[int]]] = [(0, [])] * len(rows[0] if rows else [0])
    for row in rows:
        lead, leader = max(paths)
        before = (max(path, (lead - CHANGE, leader)) for path in paths)
        paths = [(s + math.log(row[n] + 1e-6), [*path, n]) for n, (s, path) in enumerate(before)]
    return max(paths)[1]


def unbroken(
    text: Text,
    spans: list[Span],
    predicted: Prediction,
    tag: str,
    verbatim: bool,
    who: bool = False,
) -> list[Span]:
    """The spans, with those of a tag that gives one name or sentence made into one.

    Only a value may stand in the middle of it. A name is the likeliest piece. A sentence runs from
    its first piece to its last, and takes in each neighbouring word that may belong to it. With
    `who`, a person's name is none of those.
    """
    edges, kept = list(text.edges), [span for span in spans if span.tag in VALUES]
    people = [span for span in spans if who and span.tag == "who"]
    for _, stretch in groupby(spans, lambda span: span.tag in VALUES):
        near = [span for span in stretch if span.tag not in VALUES]
        pieces: list[Span] = []
        for span in (span for span in near if span.tag == tag):
            joins = pieces and (verbatim or pieces[-1].end == span.start)
            pieces.append(pieces.pop()._replace(end=span.end) if joins else span)
        if pieces:
            best = max(pieces, key=lambda span: span.chance * (span.end - span.start) ** 0.5)
            free = {
                n
                for n, row in enumerate(predicted.tags if verbatim else ())
                if row[tag] >= POSSIBLE
                and not any(s.start <= edges[n] < s.end for s in kept + people)
            }
            first, last = text.edges[best.start], text.edges[best.end]
            while first - 1 in free or last in free:
                first, last = first - (first - 1 in free), last + (last in free)
            best = best._replace(start=edges[first], end=edges[last])
            near = [
                s for s in near if s.tag != tag and (s.end <= best.start or best.end <= s.start)
            ]
            near.append(best)
        kept += near
    return sorted(kept, key=lambda span: span.start)


def with_own_asides(request: Request, spans: list[Span], tag: str) -> list[Span]:
    """Makes part of a sentence the asides that can only belong to it.

    In "buy glue, I mean tape" only the glue is taken back, and an "and" after it goes on with it.
    """
    own = [span for span in spans if span.tag == tag]

    def belongs(span: Span) -> bool:
        inside = (at for at in request.text.edges if span.start < at < span.end)
        if any(span.end == other.start for other in own):
            return any(span.end in request.read("correction", at) for at in inside)
        follows = any(span.start == other.end for other in own)
        return follows and bool(request.read("joint", span.start))

    return [s._replace(tag=tag) if s.tag == ASIDE and belongs(s) else s for s in spans]


def without_asides(text: Text, spans: list[Span]) -> str:
    kept = text.original
    for span in reversed([span for span in spans if span.tag == ASIDE]):
        start, after = text.spans[text.edges[span.start]][0], text.edges[span.end]
        end = text.spans[after][0] if after < len(text.spans) else len(kept)
        kept = kept[:start] + kept[end:]
    return kept.rstrip(" ,")


def seams(request: Request, predicted: Prediction) -> list[tuple[str, str, float]]:
    """Where a second request may begin: the words before, its own, and the model's probability.

    Likeliest first. They are the places that the model marks, and those at a word such as "and".
    """
    text, edges = request.text, request.text.edges
    joints = {at for at in edges if request.read("joint", at)}
    joints |= {end for at in edges for end in request.read("seam", at)}
    places = zip(edges, text.spans, predicted.begins_request, strict=False)
    found = [
        (text.original[:start].rstrip(" ,"), text.original[start:], chance)
        for at, (start, _), chance in places
        if at and (chance >= LIKELY or at in joints)
    ]
    return sorted(found, key=lambda seam: -seam[2])
