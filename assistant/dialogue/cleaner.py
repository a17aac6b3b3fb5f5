"""Tidies a transcript: drops fillers and stutters, and corrects misheard words."""

import re

from assistant.config.dialogue import CleanerSettings
from assistant.config.registry import Engine
from assistant.languages import load_language
from assistant.languages.text import Text, any_of, normalize, squeeze
from assistant.ports import Context

_LONGEST_REPEAT = 5
_PAUSE = r"[\s,.…、。]*"
_FALSE_START = r"\b(?P<cut>[^\W\d]{1,3})(?:-(?P=cut))*(?:-\s+|(?<=\b\w)-|(?<=-\w)-)(?=(?P=cut)\w)"


class RuleCleaner:
    def __init__(self, settings: CleanerSettings, context: Context) -> None:
        language = load_language(context.language)
        rules = language.data("cleaner")
        own = settings.fillers
        fillers = any_of(rules["fillers"] if own is None else (normalize(f, language) for f in own))
        openers = any_of(rules["opening_fillers"] if own is None else ())
        keep = any_of(rules["keep"])
        self._fillers = _compile(rf"(?P<keep>{keep})|(?:,\s*)?(?:{fillers})(?!-\w){_PAUSE}")
        self._openers = _compile(rf"(?:^|(?<=[,.、。]))\s*(?:(?!{keep})(?:{openers}){_PAUSE})+")
        self._false_starts = _compile(rf"(?P<keep>{keep})|{_FALSE_START}")
        self._keep = _compile(keep)
        self._stutters = settings.stutters
        self._numerals = set(Text(rules["numerals"]).tokens)
        self._only_doubles = set(Text(rules.get("only_doubles", "")).tokens)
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

    @staticmethod
    def _kept_or_gap(found: re.Match[str]) -> str:
        return found["keep"] or (" " if re.search(r"[\sa-z]", found[0], re.IGNORECASE) else "")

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
                is_word = size == 1 and self._only_doubles and words[0] not in self._only_doubles
                if not is_word or tokens[at + 2 : at + 3] == words:
                    return start, end
        return None


def _compile(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


ENGINE = Engine("cleaner", "rules", RuleCleaner)
