"""Notes: facts to be remembered, and read back as they were said."""

from assistant.languages.terms import terms
from assistant.store import NOTES_ERASED
from assistant.store.notes import Note
from assistant.text.tokens import Text, squeeze
from assistant.tools.definition import ProposalError, QuestionError, RefusalError, Slot
from assistant.tools.family import Family, changes, tells
from assistant.tools.journal import Changes, Undo
from assistant.tools.kit import Kit
from assistant.tools.note.search import Notebook, holds, recall

MAX_NOTES = 5000
_MOST_FOUND = 3
_MOST_READ = 10


def add(kit: Kit, text: str = "", that: bool = False) -> str:
    """`that` is the last reply. Said twice, a note is kept once, as the newest."""
    book = kit.kept(Notebook)
    if that and not text and not any(note.text in kit.last_reply for note in _spoken(book)):
        text = kit.last_reply.rstrip(".。")
    if not text:
        raise QuestionError(kit.words.say("questions.note.text"), "text")
    same = next((note for note in book.notes if squeeze(note.text) == squeeze(text)), None)
    if not same and len(book.notes) >= MAX_NOTES:
        raise RefusalError(kit.words.say("note.too_many", limit=MAX_NOTES))
    return write(kit, text, same, "note.added")


def find(kit: Kit, about: str) -> str:
    book = kit.kept(Notebook)
    fits = book.search(about)
    found = [fit.note for fit in fits]
    book.spoken = [note.id for note in found[:_MOST_FOUND]]
    if not found:
        return kit.words.say("note.unknown" if book.notes else "note.none_to_ask")
    first, others = ("found", "earlier") if fits[0].share == 1 else ("nearest", "also")
    said = [kit.words.say(f"note.{first}", text=found[0].text)]
    said += [kit.words.say(f"note.{others}", text=note.text) for note in found[1:_MOST_FOUND]]
    if len(found) > _MOST_FOUND:
        said.append(kit.words.say("note.more", count=len(found) - _MOST_FOUND))
    return kit.words.sentences(said)


def read(kit: Kit, newest: bool = False) -> str:
    book = kit.kept(Notebook)
    notes = book.notes[::-1][: 1 if newest else _MOST_READ]
    book.spoken = [note.id for note in notes]
    if not notes:
        return kit.words.say("note.none")
    if newest:
        return kit.words.say("note.found", text=notes[0].text)
    key = "note.list" if len(notes) == len(book.notes) else "note.newest"
    opening = kit.words.say(key, count=len(book.notes), limit=_MOST_READ)
    return kit.words.sentences([opening, *(kit.words.say("note.one", text=n.text) for n in notes)])


def change(
    kit: Kit, text: str, about: str = "", latest: bool = False, rank: int = 0, sure: bool = False
) -> str:
    note = _pick(kit, about, latest, rank)
    if not (sure or _is_plain(kit, note, about, latest, rank)):
        raise ProposalError(kit.words.say("note.confirm_change", text=note.text), sure=True)
    return write(kit, text, note, "note.changed")


def confirm_remove(
    kit: Kit, about: str = "", latest: bool = False, rank: int = 0, sure: bool = False
) -> str:
    note = _pick(kit, about, latest, rank)
    raise ProposalError(kit.words.say("note.confirm_remove", text=note.text), sure=True)


def remove(
    kit: Kit, about: str = "", latest: bool = False, rank: int = 0, sure: bool = False
) -> str:
    note = _pick(kit, about, latest, rank)
    if not (sure or _is_plain(kit, note, about, latest, rank)):
        confirm_remove(kit, about, latest, rank)
    kit.store.notes.change(deleted=[note])
    return kit.words.say("note.removed", text=note.text)


def confirm_clear(kit: Kit, about: str = "", latest: bool = False) -> str:
    notes = _fitting(kit, about, latest)
    if about or latest:
        return kit.words.say("note.confirm_remove", text=_texts(kit, notes, "and"))
    return kit.words.say("note.confirm_clear", count=len(notes))


def clear(kit: Kit, about: str = "", latest: bool = False) -> str:
    kit.store.notes.change(deleted=(notes := _fitting(kit, about, latest)))
    return kit.words.say("note.cleared", count=len(notes))


def write(kit: Kit, text: str, old: Note | None, reply: str) -> str:
    book = kit.kept(Notebook)
    kit.store.notes.change(
        [Note(text, kit.clock.now(), book.meaning(text), old.id if old else None)]
    )
    book.refresh()
    book.spoken = [note.id for note in book.notes if note.text == text][-1:]
    return kit.words.say(reply, text=text)


def _spoken(book: Notebook) -> list[Note]:
    return [note for note in book.notes if note.id in book.spoken]


def _fitting(kit: Kit, about: str, latest: bool) -> list[Note]:
    """Newest first."""
    book = kit.kept(Notebook)
    notes = [fit.note for fit in book.search(about)] if about else book.notes[::-1]
    if notes := [note for note in notes if not latest or note.id in book.spoken]:
        return notes
    raise RefusalError(kit.words.say("note.unknown" if book.notes else "note.none"))


def _pick(kit: Kit, about: str, latest: bool, rank: int) -> Note:
    notes = _fitting(kit, about, latest)
    notes = [note for note in notes if squeeze(note.text) == squeeze(about)] or notes
    if rank:
        notes = notes[:_MOST_READ][-1:] if rank < 0 else notes[rank - 1 : rank]
    if len(notes) > 1:
        raise QuestionError(kit.words.say("note.which", choices=_texts(kit, notes, "or")), "note")
    if not notes:
        raise RefusalError(kit.words.say("note.unknown"))
    return notes[0]


def _is_plain(kit: Kit, note: Note, about: str, latest: bool, rank: int) -> bool:
    """Whether the words name it. One found by meaning, or by a word within it, is only a guess."""
    if not about or rank:
        return bool(latest or rank)
    opening = note.text[: Text(note.text).spans[: len(Text(about).tokens) + 1][-1][1]]
    return terms(kit.language, about) <= terms(kit.language, opening)


def _texts(kit: Kit, notes: list[Note], last: str) -> str:
    return kit.words.series(kit.words.few([note.text for note in notes], _MOST_READ), last)


def _state(kit: Kit) -> dict[tuple[str | None, int | None, str], Note | float]:
    """Each note, and apart from it its time, which tells that it is there but not what it says."""
    erased, notes = kit.store.setting(NOTES_ERASED), kit.store.notes.all()
    times = {(erased, note.id, "at"): note.at for note in notes}
    return {**times, **{(erased, note.id, "note"): note for note in notes}}


def _on_disk(changes: Changes) -> Changes:
    """Only that a note was added. Its words would outlast its being forgotten."""
    return {key: pair for key, pair in changes.items() if key[2] == "at" and pair[0] is None}


def _restore(kit: Kit, changes: Changes) -> str:
    erased = kit.store.setting(NOTES_ERASED)
    pairs = {key[1:]: pair for key, pair in changes.items() if key[0] == erased}
    olds = [old for (_, part), (old, _) in pairs.items() if part == "note" and old]
    news = [note for note in kit.store.notes.all() if pairs.get((note.id, "at")) == (None, note.at)]
    if not (olds or news):
        return ""
    kit.store.notes.change(olds, news)
    kit.kept(Notebook).spoken = [note.id for note in olds]
    if not olds:
        return kit.words.say("note.removed", text=news[0].text)
    return kit.words.say("note.restored", count=len(olds), text=olds[0].text)


FAMILY = Family(
    "note",
    [
        changes(add),
        tells(find),
        tells(read, "list"),
        changes(change),
        changes(remove, confirm_guess=confirm_remove, for_all="note.clear"),
        changes(clear, confirm=confirm_clear),
    ],
    {"text": Slot(verbatim=True)},
    refresh=lambda kit, changed: kit.kept(Notebook).refresh() if changed else None,
    holds=holds,
    recall=recall,
    undo=Undo(_state, _restore, _on_disk),
)
