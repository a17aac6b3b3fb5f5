"""Finds the names in the library that are spelled or sound like what was said."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import chain, product
from typing import NamedTuple

import numpy as np
from rapidfuzz import fuzz, process

from assistant.media.index import Index, Name, without_asides
from assistant.media.wishes import Span, Wish
from assistant.text.names import similarity
from assistant.text.sounds import sounded, spelled

SURE = 80
"""From this score, of 100, a match is played. From `LIKELY`, it is offered."""
LIKELY = 68
_OFFERED = SURE - 1
_FAINT, _PLAIN = 55, 90
"""A title that is plain needs only a faint likeness in its artist."""
_FAINT_SOUND, _CLOSE_SOUND = 50, 75
"""How alike two sounds must be for their names to be compared."""
_SAME_SOUND = 84
_ALIKE_WORD = 74
_SMALL_WORD = 3
"""In letters. One as short as "of" is easily lost or gained."""
_GUESSES = 20
_NEAREST = 25
_MOST_SPANS = 6
_KINDS = ("artist", "playlist", "genre", "book", "podcast", "song", "album", "composer", "author")
"""Of two things with one name, the earlier kind is meant."""
_ALSO = {"song": "episode", "artist": "composer", "playlist": "folder", "podcast": "episode"}
_MAKERS = {"artist", "composer", "author", "genre"}
_CALLED = {"song", "album", "playlist", "book", "podcast"}


class Match(NamedTuple):
    score: float
    name: Name
    ids: list[int]
    kinds: frozenset[str]
    """What the words around the name asked for."""
    size: int = 0
    by: Name | None = None


def search(index: Index, wish: Wish) -> list[Match]:
    """Best first."""
    near = _near(index, [wish.spans, *chain(*wish.pairs)], _FAINT_SOUND)

    def matches(spans: list[Span]) -> list[Match]:
        found = (_match(span, *each) for span in spans for each in near.get(span.words, ()))
        return sorted(found, key=_rank)[:_NEAREST]

    found = [m._replace(ids=m.name.ids) for m in matches(wish.spans) if m.score >= LIKELY]
    for left, right in wish.pairs:
        found += _both(matches(left), matches(right))
    if wish.name and not any(m.score == 100 for m in found):
        near |= _near(index, list(chain(*wish.runs)), _CLOSE_SOUND)
        for run in wish.runs:  # no word marks the cut, so each name must be sure
            found += _both(*([m for m in matches(side) if m.score >= SURE] for side in run))
    if wish.name and not any(m.score >= SURE and m.name.kind != "genre" for m in found):
        found = [*_in_part(index, wish.spans[:2]), *found]
    best = {(m.name.kind, m.name.name, m.by): m for m in sorted(found, key=_rank)[::-1]}
    return sorted(best.values(), key=_rank)


def _rank(match: Match) -> tuple[float, int, int]:
    """A name that accounts for more of the words gets a little for each."""
    kind = match.name.kind
    called = kind in match.kinds or any(_ALSO.get(said) == kind for said in match.kinds)
    merit = match.score + 0.5 * match.size + 4 * called + 20 * (match.score >= SURE)
    return -merit, _KINDS.index(kind) if kind in _KINDS else len(_KINDS), -len(match.ids)


def _near(index: Index, sides: list[list[Span]], least: int) -> dict[str, list[tuple[Name, float]]]:
    said = {s.words for side in sides for s in (*side[: _MOST_SPANS - 1], *side[-1:])}
    sounds = index.whole("sounds", "").split("\n")
    spellings = {words: spelling for words in said if (spelling := spelled(words))}
    wanted = [sounded(spelling) for spelling in spellings.values()]
    table = process.cdist(wanted, sounds, scorer=fuzz.ratio, dtype=np.uint8, score_cutoff=least)
    near, known = {}, index.whole("words", "")
    for (words, spelling), scores in zip(spellings.items(), table, strict=True):
        some = np.flatnonzero(scores)
        nearest = some[np.argsort(scores[some], kind="stable")[-_NEAREST:]].tolist()
        near[words] = [
            (name, likeness(spelling, name.spelling, known)) for name in index.names(nearest)
        ]
    return near


def likeness(said: str, name: str, known: str = "") -> float:
    """Of two spellings, from 0 to 100. `known` is the library's words, between spaces."""
    score = _alike(said, name)
    if not SURE <= score < 100:
        return score
    numbers = {re.sub(r"\D", "", spelling) for spelling in (said, name)}
    if len(numbers - {""}) > 1:  # the fifth symphony is not nearly the ninth
        return _OFFERED
    return _OFFERED if _differ_in_a_word(said, name, _ALIKE_WORD, known) else score


def _alike(said: str, name: str) -> float:
    letters = similarity(said.replace(" ", ""), name.replace(" ", ""))
    sound = similarity(sounded(said), sounded(name))
    return max(0.4 * letters + 0.6 * sound, _SAME_SOUND * (sound == 100 and len(name) > 2))


def _differ_in_a_word(heard: str, written: str, least: float, known: str = "") -> bool:
    """However much two long names share, what they do not share must sound alike too.

    A word that the library knows was probably heard rightly, so it must sound the same.
    """
    said, name = heard.split(), written.split()
    for change, a, b, c, d in SequenceMatcher(None, said, name).get_opcodes():
        ours, theirs = " ".join(said[a:b]), " ".join(name[c:d])
        short_name = len("".join(name)) < (8 if ours and theirs else 9)
        small = max(len(ours), len(theirs)) <= _SMALL_WORD and not short_name
        if change != "equal" and not small:
            plain = f" {ours} " in known and sounded(ours) != sounded(theirs)
            if plain or _alike(ours, theirs) < least:
                return True
    return False


def guesses(index: Index, heard: str, lead: str) -> list[str]:
    """The names that, after `lead`, sound at all like a whole request and are as long.

    Each is given in the ways that a recogniser may write it.
    """
    said, opening = sounded(spelled(heard)), sounded(spelled(lead))
    sounds = (opening + index.whole("sounds", "").replace("\n", f"\n{opening}")).split("\n")
    near = process.extract(said, sounds, scorer=fuzz.ratio, limit=_GUESSES, score_cutoff=50)
    ids = [number for sound, _, number in near if 0.75 <= len(sound) / len(said) <= 1.5]
    words = spelled(heard)
    names = [
        without_asides(name.name)
        for name in index.names(ids)
        if set(words.split()).isdisjoint(name.spelling.split())
        or not _differ_in_a_word(words, f"{spelled(lead)} {name.spelling}", _FAINT)
    ]
    forms = ((name, name.lower(), spelled(name), spelled(name).title()) for name in names)
    return list(dict.fromkeys(form for each in forms for form in each))


def _match(span: Span, name: Name, score: float) -> Match:
    """What was called an album and is only a song is offered, and not played."""
    called = span.kinds & _CALLED
    fitting = called | {_ALSO.get(kind, kind) for kind in called} | _MAKERS
    if name.kind in ("album", "playlist") and called == {"song"}:  # "a song from Abbey Road"
        score -= 5
    elif called and name.kind not in fitting:
        score = min(score, _OFFERED)
    if span.kinds - {"other", "place"} == {"loose"} and name.kind not in _MAKERS:
        score = min(score, _OFFERED)  # "Love Story" is not "Story"
    return Match(score, name, [], span.kinds, span.size)


def _both(left: list[Match], right: list[Match]) -> Iterator[Match]:
    """Two names that share tracks bear each other out. The narrower is the thing to play."""
    likely = [[m for m in side if m.score >= _FAINT][:10] for side in (left, right)]
    ids = {match.name: set(match.name.ids) for side in likely for match in side}
    for pair in product(*likely):
        thing, by = sorted(pair, key=lambda m: (m.name.kind in _MAKERS, len(ids[m.name])))
        if thing.name.spelling != by.name.spelling and ids[thing.name] & ids[by.name]:
            shared = [number for number in thing.name.ids if number in ids[by.name]]
            score = min(100, min(thing.score, by.score) + 8)
            if thing.score >= _PLAIN and by.name.kind in _MAKERS:
                score = max(score, SURE)
            kinds, size = thing.kinds | by.kinds, thing.size + by.size + 1
            yield Match(score, thing.name, shared, kinds, size, by.name)


def _in_part(index: Index, spans: list[Span]) -> Iterator[Match]:
    """ "Rock" is every genre with that word. Any other part of a name is only offered."""
    for span in spans:
        spelling = spelled(span.words)
        names = index.names_holding(spelling) if len(spelling) > 2 else []
        if genres := [name for name in names if name.kind == "genre"]:
            ids = sorted({number for name in genres for number in name.ids})
            whole = genres[0]._replace(name=span.words) if genres[1:] else genres[0]
            yield Match(100, whole, ids, span.kinds, span.size)
        for name in names:
            score = _OFFERED - (name.kind == "song")
            yield Match(score, name, name.ids, span.kinds, span.size)
