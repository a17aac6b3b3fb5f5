"""What traces and logs may hold of words, by `privacy.transcripts`."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Any

from assistant.config.records import PrivacySettings
from assistant.errors import AssistantError
from assistant.languages import Language
from assistant.languages.speakable import printable
from assistant.languages.text import normalize
from assistant.text.tokens import any_of

MASK = "***"
_ANYWHERE = (r"[\w.+-]+@[\w.-]+\w", r"(?:https?://|www\.)\S+")
_DIGITS = r"[A-Za-z]*\d(?:[A-Za-z\d]|[.,:/-]\d)*"
_CURLY = "\u2019"


def _curled(text: str) -> str:
    """With one kind of apostrophe, which ends a word: a listed name is also found in "Ann's"."""
    return re.sub("['`\u00b4\u02bc\u2018\uff07]", _CURLY, unicodedata.normalize("NFC", text))


class Privacy:
    def __init__(self, settings: PrivacySettings, language: Language) -> None:
        self._rules = language.data("conversation")["redaction"]
        self._language = language
        self.configure(settings)

    def configure(self, settings: PrivacySettings) -> None:
        spellings = {
            _curled(spelling).removesuffix(ending)
            for word in settings.redact_words
            for spelling in (word.strip(), normalize(word, self._language))
            for ending in ("", f"{_CURLY}s")
        }
        listed = any_of(filter(None, spellings), between=r"[\W_]{0,3}")
        self._listed = re.compile(rf"{listed}(?!{_CURLY}t\b)", re.IGNORECASE)  # Don, not "don't"
        self._addresses = re.compile("|".join([*_ANYWHERE, *self._rules["addresses"]]), re.I)
        self._numbers = re.compile(f"{any_of(self._rules['numbers'])}|{_DIGITS}", re.IGNORECASE)
        self._mode = settings.transcripts

    def words(self, text: str | None) -> str | None:
        if text is None or self._mode == "off":
            return None
        text = " ".join(printable(text).split())
        if self._mode == "full":
            return text
        curled = _curled(text)
        letters = list(plain := curled.replace(_CURLY, "'"))
        # Both are sought in the whole text, as an address may overlap a listed name.
        for found in (*self._addresses.finditer(plain), *self._listed.finditer(curled)):
            letters[found.start() : found.end()] = "\0" * len(found[0])
        text = re.sub("\0+", MASK, "".join(letters))
        text = self._numbers.sub(MASK, text.replace("'s", "\0's"))
        return re.sub(r"\*{3}(?:[\s-]*\*{3})+", MASK, text.replace("\0", ""))

    def values(self, value: Any) -> Any:
        """A tool's arguments, or any part of them."""
        if self._mode == "off" or value is None:
            return None
        if isinstance(value, Mapping):
            return {key: self.values(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [self.values(item) for item in value]
        if isinstance(value, bool) or (self._mode == "full" and isinstance(value, int | float)):
            return value
        return self.words(str(value))

    def unredacted(self, value: Any) -> Any:
        """Parts of a sentence, in which an address could not be found, are kept only in full."""
        return self.values(value) if self._mode == "full" else None

    def error(self, error: Exception) -> str:
        """An engine's own message may quote what it was given."""
        if isinstance(error, AssistantError):
            return str(error)
        return ": ".join(filter(None, [type(error).__name__, self.words(str(error))]))
