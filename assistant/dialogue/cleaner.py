"""Tidies a transcript: drops what is plainly a hesitation, and corrects misheard words.

Notes, lists and reminders are cut from its result, so a word that might be meant has to stay.
"""

import re

from assistant.config.dialogue import CleanerSettings
from assistant.config.registry import Engine
from assistant.languages import load_language
from assistant.languages.text import normalize
from assistant.ports import Context
from assistant.text.tokens import Text, any_of, squeeze

_LONGEST_REPEAT = 5
_PAUSE = r"[\s,.…、。]*"
_APART = r"(?<![^\s,.…、。\u3400-\u9fff])"
"""Not inside a longer token, such as a password."""
_FALSE_START = (
    rf"{_APART}" + r"(?P<cut>[^\W\d]{1,3})(?:-(?P=cut))*(?:-\s+|(?<=\b\w)-|(?<=-\w)-)(?=(?P=cut)\w)"
)


class RuleCleaner:
    def __init__(self, settings: CleanerSettings, context: Context) -> None:
        language = load_language(context.language)
        rules = language.data("cleaner")
        own = settings.fillers
        fillers = any_of(rules["fillers"] if own is None else (normalize(f, language) for f in own))
        openers = any_of(rules["opening_fillers"] if own is None else ())
        keep = any_of(rules["keep"])
        filler = rf"(?:,\s*)?{_APART}(?P<word>{fillers})(?![-_!@#/]\w){_PAUSE}"
        self._fillers = _compile(rf"(?P<keep>{keep})|{filler}")
        self._words_too = set(rules.get("words_too", ()) if own is None else ())
        self._openers = _compile(rf"(?:^|(?<=[,.、。]))\s*(?:(?!{keep})(?:{openers}){_PAUSE})+")
        self._false_starts = _compile(rf"(?P<keep>{keep})|{_FALSE_START}")
        self._keep = _compile(keep)
        self._stutters = settings.stutters
        self._numerals = set(Text(rules["numerals"]).tokens)
        self._stuttered = set(Text(rules["stuttered"]).tokens)
        said = {normalize(heard, language): meant for heard, meant in settings.corrections.items()}
        self._misheard = _compile(any_of(said))
        self._meant = {squeeze(heard): meant for heard, meant in said.items()}
        usual = rules["corrections"] if settings.default_corrections else {}
        self._corrections = [(_compile(pattern), meant) for pattern, meant in usual.items()]

    def clean(self, heard: str) -> tuple[str, bool]:
        text = self._fillers.sub(self._kept_or_gap, heard)
        text = fluent = " ".join(self._openers.sub("", text).split())
        if self._stutters:
            text = self._false_starts.sub(lambda found: found["keep"] or "", text)
            while repeat := self._first_repeat(Text(text)):
                text = text[: repeat[0]] + text[repeat[1] :]
        text = self._misheard.sub(lambda found: self._meant.get(squeeze(found[0]), found[0]), text)
        for pattern, meant in self._corrections:
            text = pattern.sub(meant, text)
        return text, squeeze(text) != squeeze(fluent)

    def _kept_or_gap(self, found: re.Match[str]) -> str:
        """With no pause before it, "Ah" may be a unit, "ER" a ward and "就是" a verb."""
        before, word = found.string[: found.start("word")].rstrip(), found["word"] or ""
        mid_clause = before[-1:].isalnum()
        meant = word != word.lower() or before[-1:].isdigit() or word in self._words_too
        if found["keep"] or (mid_clause and meant) or (word.isupper() and len(word) > 1):
            return found[0]
        return " " if re.search(r"[\sa-z]", found[0], re.IGNORECASE) else ""

    def _first_repeat(self, text: Text) -> tuple[int, int] | None:
        """Where the first copy of a stutter is. Numbers and spelled letters are never one."""
        tokens, spans = text.tokens, text.spans
        kept = [found.span() for found in self._keep.finditer(text.original)]
        for at in range(len(tokens)):
            for size in range(1, _LONGEST_REPEAT + 1):
                words = tokens[at : at + size]
                if words != tokens[at + size : at + 2 * size]:
                    continue
                start, end = spans[at][0], spans[at + size][0]
                if any(a <= start and end < b for a, b in kept):
                    continue
                if any(not word.isalpha() or word in self._numerals for word in words):
                    continue
                around = text.original[max(0, start - 2) : end + 1]
                joined = re.search(r"[a-zA-Z][-_/@+]\w", around)
                if self._stuttered.intersection(words) and not joined:
                    return start, end
        return None


def _compile(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


ENGINE = Engine("cleaner", "rules", RuleCleaner)
