"""The wordings that the owner has taught. They are a setting, so a backup holds them."""

import json

from assistant.errors import ConfigError
from assistant.languages.text import normalize
from assistant.text.tokens import squeeze
from assistant.tools.kit import Kit

MOST_WORDINGS, LONGEST = 500, 200


class Taught:
    def __init__(self, kit: Kit) -> None:
        self._store, self._key = kit.store, f"taught.{kit.language.code}"
        self._language = kit.language
        self._meanings: dict[str, str] = {}
        """Replaced whole."""

    def meaning(self, words: str) -> str | None:
        """From memory."""
        return self._meanings.get(squeeze(words))

    def refresh(self) -> None:
        self._meanings = {squeeze(wording): meant for wording, meant in self.all().items()}

    def all(self) -> dict[str, str]:
        return dict(json.loads(self._store.setting(self._key) or "{}"))

    def add(self, wording: str, meant: str) -> None:
        with self._store.transaction():
            if len(others := self._without(wording)) >= MOST_WORDINGS:
                raise ConfigError(f"it can keep only {MOST_WORDINGS} wordings; remove one first")
            self._store.save_setting(self._key, json.dumps(others | {wording: meant}))

    def remove(self, wording: str) -> bool:
        """False if it had not been taught."""
        with self._store.transaction():
            known, others = self.all(), self._without(normalize(wording, self._language))
            self._store.save_setting(self._key, json.dumps(others))
        return others != known

    def _without(self, wording: str) -> dict[str, str]:
        return {said: old for said, old in self.all().items() if squeeze(said) != squeeze(wording)}
