"""The kinds of slot that templates cannot spell out: digits, tables of names, and wildcards."""

import re
from collections.abc import Mapping
from fractions import Fraction
from functools import update_wrapper
from typing import Any

from assistant.languages import Language
from assistant.text.tokens import squeeze
from assistant.understanding.grammar import Gap, Parse, Reader, Reading, Readings
from assistant.understanding.items import items_reader, plain_items

_LONGEST_WILDCARD = 200
_LONGEST_ENTRY = 10
_LONGEST_CODE = 12
_MOST_SPELLINGS = 16
_SHORT_WORD = 4
"""One of no more letters, such as "ring", has no ending."""


def basic_readers(language: Language) -> dict[str, Reader]:
    words = language.section("words")
    return {
        "digits": _digits(words["thousands_separator"]),
        "decimals": _decimals,
        "hhmm": _hhmm,
        "comma": _comma,
        "any": _any,
        "text": _text,
        "word": _word(tuple(words.get("not_verb_endings", ())), False),
        "past_word": _word(tuple(words.get("past_endings", ())), True),
        "name": _name(words["longest_name"]),
        "message": _message,
        "items": items_reader(words),
        "plain_items": plain_items,
    }


def table(entries: Mapping[str, Any]) -> Reader:
    values = {squeeze(phrase): value for phrase, value in entries.items()}

    def read(parse: Parse, start: int) -> Readings:
        said = {
            end: parse.text.letters[start:end] for end in parse.text.after(start, _LONGEST_ENTRY)
        }
        return {end: Reading(values[key]) for end, key in said.items() if key in values}

    return read


def code(pattern: str) -> Reader:
    """Letters and numbers that fit a pattern once run together: "a one zero zero one" is A1001."""
    shape = re.compile(pattern)

    def read(parse: Parse, start: int) -> Readings:
        text, found = parse.text, {}
        ends = text.after(start, _LONGEST_CODE)
        spellings: dict[int, list[str]] = {start: [""]}
        for at in [start, *ends][:-1]:
            numbers = parse.read("whole", at) | parse.read("digit", at)
            pieces = [(end, str(number.value)) for end, number in numbers.items()]
            token = [(end, text.letters[at:end]) for end in text.after(at, 1)]
            # Written digits keep their leading zeros; a number's word is likelier its digits.
            for end, piece in token + pieces if text.letters[at].isdigit() else pieces + token:
                longer = [s + piece for s in spellings[at][:_MOST_SPELLINGS]]
                spellings[end] = list(dict.fromkeys(spellings.get(end, []) + longer))
        for end in ends:
            said = text.said(start, end)
            forms = [said, said.upper(), *(f for s in spellings[end] for f in (s.upper(), s))]
            if fitting := next((form for form in forms if shape.fullmatch(form)), None):
                found[end] = Reading(fitting)
        return found

    return read


def _digits(separator: str) -> Reader:
    grouped = re.compile(rf"\d+|\d{{1,3}}({re.escape(separator)}\d{{3}})+")

    def read(parse: Parse, start: int) -> Readings:
        text = parse.text
        if not text.letters[start : start + 1].isdecimal():
            return {}
        said = {end: text.said(start, end) for end in text.after(start, 2 * _LONGEST_ENTRY)}
        return {
            end: Reading(Fraction(int(digits.replace(separator, ""))))
            for end, digits in said.items()
            if grouped.fullmatch(digits)
        }

    return read


def _decimals(parse: Parse, start: int) -> Readings:
    """What follows a decimal point, digit by digit: "zero five" and "05" are 0.05."""
    found, digits, at = {}, "", start
    while ends := parse.text.after(at, 1):
        token, spoken = parse.text.letters[at : ends[0]], parse.read("digit", at).get(ends[0])
        if not (spoken or token.isdecimal()):
            break
        digits, at = digits + (str(spoken.value) if spoken else token), ends[0]
        found[at] = Reading(Fraction(int(digits), 10 ** len(digits)))
    return found


def _hhmm(parse: Parse, start: int) -> Readings:
    """A written time of day, with or without its colon. 07:30 is by the 24-hour clock."""
    for end in parse.text.after(start, 3):
        if found := re.fullmatch(r"([01]?\d|2[0-3]):?([0-5]\d)", parse.text.said(start, end)):
            exact = {"period": "exact"} if found[1].startswith("0") else {}
            return {end: Reading({"hour": int(found[1]), "minute": int(found[2])} | exact)}
    return {}


def _comma(parse: Parse, start: int) -> Readings:
    """It covers no words: it only asks that a comma stand here."""
    text, at = parse.text, parse.text.edges[start]
    gap = (
        text.original[text.spans[at - 1][1] : text.spans[at][0]] if 0 < at < len(text.spans) else ""
    )
    return {start: Reading({})} if set(gap) & set(",;、") else {}


def _wildcard(parse: Parse, start: int, end: int) -> Reading:
    return Reading(parse.text.said(start, end), end - start + 0.5, (Gap(start, end, False),))


def _text(parse: Parse, start: int) -> Readings:
    return {end: _wildcard(parse, start, end) for end in parse.text.after(start, _LONGEST_WILDCARD)}


def _any(parse: Parse, start: int) -> Readings:
    """Dearer than `text`, so that words are kept where a template can use them."""
    return {
        end: Reading({}, 1.1 * (end - start) + 0.5, (Gap(start, end, True),))
        for end in parse.text.after(start, _LONGEST_WILDCARD)
    }


def _word(endings: tuple[str, ...], inflected: bool) -> Reader:
    """One word that is none of the language's small words, with or without one of the endings."""

    def read(parse: Parse, start: int) -> Readings:
        for end in parse.text.after(start, 1):
            word = parse.text.said(start, end).lower()
            small = end in parse.read("not_a_verb", start) or not word[0].isalpha()
            ends = word.endswith(endings) and len(word) > _SHORT_WORD
            if ends == inflected and not small:
                return {end: _wildcard(parse, start, end)}
        return {}

    return read


def _name(longest: int) -> Reader:
    def read(parse: Parse, start: int) -> Readings:
        found, at = {}, start
        for end in parse.text.after(start, longest):
            if parse.read("never_in_name", at) or not parse.text.letters[at].isalpha():
                break
            words = _wildcard(parse, start, end)
            found[end], at = words._replace(value=words.value.lower()), end
        return found

    return read


def _message(parse: Parse, start: int) -> Readings:
    """Free text that a time may follow. "Pack for" is not all of "pack for tomorrow"."""
    found = dict(parse.read("text", start))
    for at in [start, *parse.text.after(start, _LONGEST_WILDCARD)]:
        for end in parse.read("dangling", at):
            found.pop(end, None)
    return found


def correctable(kind: str, reader: Reader) -> Reader:
    """Reads "ten, no, fifteen" and "fifteen, not ten" as fifteen, wherever such a phrase stands."""

    def read(parse: Parse, start: int) -> Readings:
        found = dict(reader(parse, start))
        for end, first in list(found.items()):
            for marker in ("oops", "rather_than") if end in parse.text.edges else ():
                for at in parse.read(marker, end):
                    for stop, second in parse.read(kind, at).items():
                        meant = second if marker == "oops" else first
                        found.setdefault(stop, meant._replace(cost=first.cost + second.cost))
        return found

    return update_wrapper(read, reader, (), ())  # it needs the keywords that the reader does
