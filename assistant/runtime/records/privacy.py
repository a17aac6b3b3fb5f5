"""What traces and logs may hold of words, by `privacy.transcripts`."""

import re
from collections.abc import Mapping
from typing import Any

from assistant.config.records import PrivacySettings
from assistant.errors import AssistantError
from assistant.languages import Language
from assistant.languages.speakable import printable
from assistant.languages.text import any_of

MASK = "***"
_ANYWHERE = (r"[\w.+-]+@[\w.-]+\w", r"(?:https?://|www\.)\S+")
_DIGITS = r"[A-Za-z]*\d(?:[A-Za-z\d]|[.,:/-]\d)*"


class Privacy:
    def __init__(self, settings: PrivacySettings, language: Language) -> None:
        self._rules = language.data("conversation")["redaction"]
        self.configure(settings)

    def configure(self, settings: PrivacySettings) -> None:
        listed = [word.strip() for word in settings.redact_words if word.strip()]
        self._steps = [
            re.compile("|".join([*_ANYWHERE, *self._rules["addresses"]]), re.IGNORECASE),
            re.compile(f"{any_of([*listed, *self._rules['numbers']])}|{_DIGITS}", re.IGNORECASE),
        ]
        self._mode = settings.transcripts

    def words(self, text: str | None) -> str | None:
        if text is None or self._mode == "off":
            return None
        text = " ".join(printable(text).split())
        if self._mode == "full":
            return text
        text = text.replace("'s", "\0's")  # so that a listed name is also found in "Ann's"
        for step in self._steps:
            text = step.sub(MASK, text)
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

    def error(self, error: Exception) -> str:
        """An engine's own message may quote what it was given."""
        if isinstance(error, AssistantError):
            return str(error)
        return ": ".join(filter(None, [type(error).__name__, self.words(str(error))]))
