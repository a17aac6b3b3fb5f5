"""The numbers in the names of chapters and tracks: their order, and which one a number means."""

import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from assistant.media.track import Track
from assistant.text.sounds import spelled

_HAN_DIGITS = {digit: n for n, digit in enumerate("零一二三四五六七八九")} | {"〇": 0, "两": 2}
_HAN_UNITS = {"十": 10, "廿": 20, "卅": 30, "百": 100, "千": 1000}
_HAN_NUMBER = re.compile(f"[{''.join(_HAN_DIGITS | _HAN_UNITS)}]+")
_ROMAN_DIGITS = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100}
_ROMAN_NUMBER = re.compile(
    r"(\b(?:chapter|chap|ch|part|book|volume|vol|episode|act|scene|canto|stave|letter)[. ]+"
    r"|(?:^|/)(?=[a-z]+(?:$|/| ?[-–.:)])))"
    r"(?<!part (?=c\b))((?=[ivxlc])c{0,3}(?:x[cl]|l?x{0,3})(?:i[xv]|v?i{0,3}))\b(?<=[ivxlc])"
)
"""After a word such as "chapter", or alone at the start of a name. "Part C" is a letter."""
_ORDINALS = {
    "first": "one", "second": "two", "third": "three", "fifth": "five", "eighth": "eight",
    "ninth": "nine", "twelfth": "twelve", "tieth": "ty", "th": "",
}  # fmt: skip
_ORDINAL = re.compile(rf"\b(?:{'|'.join(_ORDINALS)})\b|(?<=[a-z]{{3}})(?:tieth|th)\b")
_WORDS = re.compile(r"[a-z]+(?:[ -][a-z]+)*")
_THIRDS = str.maketrans("上中下", "abc")
"""A long chapter comes in an upper, a middle and a lower part."""

_RANGE = r"(\d{1,4})(?!\d)(?:(?:[-–~至到]| to | and )(\d{1,4})(?!\d))?"
_CHAPTER = re.compile(
    rf"(?<![a-z])(?:chapters?|chap|ch|episode|ep)(?: the)?[. #-]*{_RANGE}"
    rf"|{_RANGE}(?:st|nd|rd|th)? ?(?:chapter$|[章回集期讲講])"
)
_LEADING = re.compile(rf"^#?{_RANGE}")
_FRONT_MATTER = re.compile(
    r"[\W\d]*(?:the |author'?s )?(?:preface|fore?word|prologue|intro(?:duction)?|dedication"
    r"|epigraph|contents|title page|opening credits"
    r"|[自代原]?序[言章幕]?|前言|楔子|引[子言]|(?:内容)?简介|片头)\b",
    re.I,
)
_BACK_MATTER = re.compile(
    r"[\W\d]*(?:the )?(?:epilogue|afterword|appendix|acknowledge?ments|(?:end|closing) credits"
    r"|[后後][记記]|尾[声聲]|附[录錄]|跋|番外)",
    re.I,
)


def with_digits(name: str) -> str:
    """In lower case, with digits for number words and for Chinese and Roman numerals."""
    text = unicodedata.normalize("NFKC", name).casefold().replace("_", " ")
    text = _HAN_NUMBER.sub(lambda found: str(_han_value(found[0])), text)
    text = _ROMAN_NUMBER.sub(lambda found: f"{found[1]}{_roman_value(found[2])}", text)
    text = _ORDINAL.sub(lambda found: _ORDINALS[found[0]], text)
    return _WORDS.sub(lambda found: spelled(found[0]), text)


def playing_order(track: Track) -> tuple[object, ...]:
    """A sort key. Failing the tags, a preface is before "Part Two", and that before "Part 10"."""
    numbered = track.number and not track.spoken  # reading numerals is slow for a large library
    path = track.path.casefold() if numbered else with_digits(track.path).translate(_THIRDS)
    path = re.sub(r"\d+", lambda digits: digits[0].zfill(9), path)
    date = track.date if track.kind == "podcast" else ""
    section = 0
    if track.kind == "book" and not (track.disc or track.number):
        name = Path(track.path).stem
        if not re.search(r"\d", name):
            section = bool(_BACK_MATTER.match(name)) - bool(_FRONT_MATTER.match(name))
    return track.work, date, section, track.disc, track.number, path, track.start


def positions(tracks: Sequence[Track]) -> dict[int, int]:
    """For each number that a chapter, episode or track may be asked for by, its position."""
    if len({track.work for track in tracks}) == 1:
        if tracks[0].spoken and (named := _named_chapters(tracks)):
            return named
        if tracks[0].kind == "book":
            body = (at for at, track in enumerate(tracks) if not _FRONT_MATTER.match(track.title))
            start = next(body, 0)
            return dict(enumerate(range(start, len(tracks)), 1))
        tagged = {track.number: at for at, track in enumerate(tracks) if track.number}
        if len(tagged) == len(tracks):
            return tagged
    return dict(enumerate(range(len(tracks)), 1))


def _named_chapters(tracks: Sequence[Track]) -> dict[int, int]:
    """By the titles, or else the files' names, if at least half of the chapters are so numbered."""
    titles = [with_digits(track.title) for track in tracks]
    files = [with_digits(Path(track.path).stem) for track in tracks]
    body = sum(not (_FRONT_MATTER.match(t.title) or _BACK_MATTER.match(t.title)) for t in tracks)
    for pattern, names in ((_CHAPTER, titles), (_CHAPTER, files), (_LEADING, titles)):
        hits = [(at, found) for at, name in enumerate(names) if (found := pattern.search(name))]
        chapters: dict[int, int] = {}
        for at, found in hits:
            if pattern is _CHAPTER or not _FRONT_MATTER.match(tracks[at].title):
                chapters.setdefault(int(next(filter(None, found.groups()))), at)
        for at, found in hits:  # "Chapters 1-3"
            first, *last = map(int, filter(None, found.groups()))
            for number in range(first + 1, max(last, default=0) + 1):
                chapters.setdefault(number, at)
        if 2 * len(hits) >= body and len(set(chapters.values())) >= min(body, 2):
            return chapters
    return {}


def _han_value(numeral: str) -> int:
    """As in 一百零五, or digit by digit, as in 一〇五."""
    total = digits = 0
    for character in numeral[:12]:
        if character in _HAN_UNITS:
            total, digits = total + (digits or 1) * _HAN_UNITS[character], 0
        else:
            digits = 10 * digits + _HAN_DIGITS[character]
    return total + digits


def _roman_value(numeral: str) -> int:
    values = [_ROMAN_DIGITS[letter] for letter in numeral]
    return sum(-a if a < b else a for a, b in zip(values, [*values[1:], 0], strict=True))
