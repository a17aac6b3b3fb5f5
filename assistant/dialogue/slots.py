"""The kinds of slot that templates cannot spell out: digits, tables of names, and wildcards."""

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from assistant.dialogue.grammar import Gap, Parse, Reader, Reading, Readings
from assistant.languages import Language
from assistant.languages.text import any_of, squeeze

_LONGEST_WILDCARD = 200
_LONGEST_ENTRY = 10
_LONGEST_CODE = 12
_MOST_SPELLINGS = 16


def basic_readers(language: Language) -> dict[str, Reader]:
    words = language.data("words")
    return {
        "digits": _digits(words["thousands_separator"]),
        "decimals": _decimals,
        "hhmm": _hhmm,
        "any": _any,
        "text": _text,
        "name": _name(words["longest_name"]),
        "items": _items(words),
        "plain_items": _plain_items,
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


def _items(words: Mapping[str, Any]) -> Reader:
    whole, joiner = any_of(words["single_items"]), any_of(words["item_joiners"])
    cuts = re.compile(rf"{whole}|((?<!\d),|,(?!\d)|{joiner})")
    lead_in = re.compile(rf"^(?:{any_of(words['item_lead_ins'])}\s*)+(?=.)")

    def split(said: str) -> list[str]:
        cut = cuts.sub(lambda found: "\n" if found[1] else found[0], said.lower())
        return [lead_in.sub("", item.strip(" .")) for item in cut.split("\n") if squeeze(item)]

    def read(parse: Parse, start: int) -> Readings:
        vague = parse.read("not_an_item", start)
        return {
            end: reading._replace(value=items)
            for end, reading in parse.read("text", start).items()
            if end not in vague and (items := split(reading.value))
        }

    return read


def _plain_items(parse: Parse, start: int) -> Readings:
    """Items where no verb says that they are: "and eggs", but not "and what is a quark"."""
    text, found = parse.text, {}
    for end, reading in parse.read("items", start).items():
        inside = (at for at in text.edges if start <= at < end)
        if not any(parse.read("never_in_item", at) for at in inside):
            found[end] = reading
    return found
