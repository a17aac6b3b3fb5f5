"""Finds the notes that a question is about: by their words and, where there is a model, meaning."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from assistant.languages.terms import listed, mentions, terms
from assistant.ports import Samples
from assistant.store.notes import Note
from assistant.text.tokens import Text
from assistant.tools.kit import Kit

_LEAST_SHARE, _SURE_SHARE = 0.5, 0.75
"""Of a question's words, for a note to be offered when notes were asked for, and unasked."""
_LEAST_NEAR, _OWN_NEAR, _SURE_NEAR = 0.33, 0.45, 0.8
"""Cosines likewise. The middle one is for the household's own things, which no source knows of."""
_AKIN = 0.42
"""The cosine of two words such as "code" and "password"."""
_AS_GOOD = 0.1
"""A note that fits so little less than the best is read too."""
_SAME_MATTER = 0.6
"""The cosine of two notes of which the newer may replace the older."""
_MOST_WORDS = 12
_BYTE = 127


class _Known(NamedTuple):
    notes: list[Note]
    terms: dict[str, frozenset[str]]
    meanings: Samples


class Fit(NamedTuple):
    note: Note
    share: float
    """Of the question's telling words, how many the note has."""
    nearness: float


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
        return packed(self._embedder.embed([text.lower()])[0]) if self._embedder else b""

    def search(self, about: str) -> list[Fit]:
        """Newest first: all with every word; or else all on the nearest's matter, then the next."""
        known, sought = self._known, terms(self._kit.language, about)
        if not (sought and known.notes):
            return []
        shares = np.array([len(sought & known.terms[n.text]) for n in known.notes]) / len(sought)
        if whole := np.flatnonzero(shares == 1).tolist():
            return [Fit(known.notes[at], 1, 1) for at in reversed(whole)]
        cosines = np.zeros(len(shares))
        if self._embedder and known.meanings.size:
            cosines = known.meanings @ self._embedder.embed([about.lower()])[0]
        near = np.where(cosines == 0, shares >= _LEAST_SHARE, cosines >= _LEAST_NEAR)
        scores = (cosines + shares / 4 if cosines.any() else shares) * near
        alike = self._on_matter_of(known, int(scores.argmax()))
        scores[alike], near[alike] = scores.max(), near.any()
        best = np.flatnonzero(near & (scores >= scores.max() - _AS_GOOD))[::-1].tolist()
        best.sort(key=lambda at: -scores[at])
        return [Fit(known.notes[at], shares[at], cosines[at]) for at in best]

    def _on_matter_of(self, known: _Known, at: int) -> list[int]:
        """The notes near to that one that have its first telling word: "wifi", not "laptop"."""
        words = (terms(self._kit.language, word) for word in known.notes[at].text.split())
        subject = next(filter(None, words), frozenset[str]())
        alike = np.flatnonzero(known.meanings @ known.meanings[at] >= _SAME_MATTER).tolist()
        return [other for other in alike if subject <= known.terms[known.notes[other].text]]

    def is_sure(self, fit: Fit, about: str) -> bool:
        """Nearness alone would let "Tom is in Peru" answer for "the capital of Peru".

        So each word that the note lacks must have one in it that is akin.
        """
        if fit.share >= _SURE_SHARE or fit.nearness >= _SURE_NEAR:
            return True
        lacking, spare = self._only_in(about, fit.note.text), self._only_in(fit.note.text, about)
        if not (self._embedder and lacking and spare and len(lacking) <= 3):
            return False
        kinship = self._embedder.embed(lacking) @ self._embedder.embed(spare[:_MOST_WORDS]).T
        return bool(kinship.max(axis=1).min() >= _AKIN)

    def _only_in(self, text: str, other: str) -> list[str]:
        language = self._kit.language
        known, original = terms(language, other), text.lower()
        words = (original[start:end] for start, end in Text(original).spans)
        return [word for word in words if not terms(language, word) <= known]


def packed(row: Samples) -> bytes:
    return bytes(np.round(row / np.abs(row).max() * _BYTE).astype(np.int8).tobytes())


def holds(kit: Kit, slots: Mapping[str, Any]) -> bool:
    """Whether a note answers a question that may as well be one of general knowledge."""
    about, book, language = slots.get("about", ""), kit.kept(Notebook), kit.language
    if Text(about).tokens[:1] in ([word] for word in listed(language, "any_such")):
        return False
    if not (fits := book.search(about)):
        return False
    best = max(fits, key=lambda fit: fit.nearness + fit.share / 4)
    if slots.get("own") or mentions(language, "own_words", about):
        near = best.nearness >= _OWN_NEAR if best.nearness else best.share > _LEAST_SHARE
        return near or book.is_sure(best, about)
    return book.is_sure(best, about) and not all(_is_place(kit, f.note, about) for f in fits)


def recall(kit: Kit, question: str) -> tuple[str, dict[str, str]] | None:
    """A note with most of the question's words. It is read as it stands, so it misleads nobody."""
    fits = kit.kept(Notebook).search(question)
    return ("find", {"about": question}) if any(f.share > _LEAST_SHARE for f in fits) else None


def _is_place(kit: Kit, note: Note, about: str) -> bool:
    """ "Where is Peru?" is not answered by "Tom is in Peru", though "who is in Peru?" is."""
    language = kit.language
    place = mentions(language, "place_words", note.text)
    if not place or mentions(language, "place_words", about):
        return False
    subject = terms(language, note.text[: place.start()])
    where = terms(language, note.text[place.start() :]) - subject
    return terms(language, about) <= where and bool(subject or place.start())
