"""Finds the notes that a question is about: by their words and, where there is a model, meaning."""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from assistant.ports import Samples
from assistant.store.notes import Note
from assistant.tools.kit import Kit
from assistant.tools.terms import mentions, terms

LEAST_FIT = 0.5
"""When notes were asked for."""
LEAST_FIT_UNASKED = 0.75
"""When the question may as well be one of general knowledge."""
_AS_GOOD = 0.08
"""A note that fits so little less than the best is read too."""
_FAR, _NEAR = 0.2, 0.7
"""The cosines between a question and a note that count as no fit, and as a full one."""
_BYTE = 127


class _Known(NamedTuple):
    notes: list[Note]
    terms: dict[str, frozenset[str]]
    meanings: Samples


class Notebook:
    """The notes, in memory."""

    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        has_model = kit.language.data("examples")["embedder"] == "model"
        self._embedder = kit.embedder if has_model else None
        self._known = _Known([], {}, np.zeros((0, 0), np.float32))
        """Replaced whole."""
        self.spoken: list[int | None] = []
        """The ids of those last spoken of."""

    @property
    def notes(self) -> list[Note]:
        return self._known.notes

    def refresh(self) -> None:
        notes, old = self._kit.store.notes.all(), self._known
        if notes == old.notes:
            return
        width = max((len(note.meaning) for note in notes), default=0)
        rows = np.frombuffer(b"".join(n.meaning.ljust(width, b"\0") for n in notes), np.int8)
        meanings = rows.reshape(len(notes), width).astype(np.float32)
        meanings /= np.maximum(1, np.linalg.norm(meanings, axis=1, keepdims=True))
        words = {n.text: old.terms.get(n.text) or terms(self._kit.language, n.text) for n in notes}
        self._known = _Known(notes, words, meanings)

    def meaning(self, text: str) -> bytes:
        """For `Note.meaning`."""
        if self._embedder is None:
            return b""
        row = self._embedder.embed([text.lower()])[0]
        return bytes(np.round(row / np.abs(row).max() * _BYTE).astype(np.int8).tobytes())

    def search(self, about: str, least: float = LEAST_FIT) -> list[Note]:
        """Those that fit best, newest first. A fit is the share of the words, or the nearness."""
        known, sought = self._known, terms(self._kit.language, about)
        if not (sought and known.notes):
            return []
        shared = [sought & known.terms[note.text] for note in known.notes]
        # A word that many notes have tells little.
        weights = {t: 1 / math.log(math.e + sum(t in s for s in shared) / 10) for t in sought}
        fits = np.array([sum(map(weights.__getitem__, s)) for s in shared]) / sum(weights.values())
        if self._embedder and known.meanings.size:
            cosines = known.meanings @ self._embedder.embed([about.lower()])[0]
            nearness = (cosines - _FAR) / (_NEAR - _FAR)
            blended = np.maximum(fits, nearness) * 0.8 + np.minimum(fits, nearness) * 0.2
            fits = np.where(cosines == 0, fits, blended)  # some were taken with no model
        best = max(least, fits.max() - _AS_GOOD)
        return [note for note, fit in zip(known.notes, fits, strict=True) if fit >= best][::-1]

    def has_all(self, note: Note, about: str) -> bool:
        return terms(self._kit.language, about) <= terms(self._kit.language, note.text)


def holds(kit: Kit, slots: Mapping[str, Any]) -> bool:
    """Asked of anything at all, "where is Peru?" is not answered by "Tom is in Peru"."""
    about, book, language = slots.get("about", ""), kit.kept(Notebook), kit.language
    if slots.get("own") or mentions(language, "own_words", about):
        return bool(book.search(about, (LEAST_FIT + LEAST_FIT_UNASKED) / 2))
    asks_what_is_there = mentions(language, "place_words", about)
    for note in book.search(about, LEAST_FIT_UNASKED):
        place = None if asks_what_is_there else mentions(language, "place_words", note.text)
        where = terms(language, note.text[place.start() :]) if place else frozenset()
        subject = terms(language, note.text[: place.start()]) if place else frozenset()
        if not terms(language, about) <= where - subject or not subject:
            return True
    return False
