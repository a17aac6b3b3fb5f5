"""Spells a word as it was heard or typed. The reply repeats it, so a mishearing is noticed."""

from assistant.tools.definition import RefusalError
from assistant.tools.family import Family, lends, tells
from assistant.tools.kit import Kit

MOST_LETTERS = 50


def _checked(kit: Kit, word: str) -> str:
    letters = [c for c in word if c.isalnum()]
    if len(letters) > MOST_LETTERS:
        raise RefusalError(kit.words.say("spell.too_long", limit=MOST_LETTERS))
    if not any(c.lower() != c.upper() for c in letters):
        raise RefusalError(kit.words.say("spell.no_letters"))
    return word


def spell(kit: Kit, word: str) -> str:
    marks = kit.words.entry("spell.marks")
    said = (marks.get(c) or c.upper() for c in _checked(kit, word) if c.isalnum() or c in marks)
    return kit.words.say("spell.result", word=word, letters=", ".join(said))


def count(kit: Kit, word: str, letter: str = "") -> str:
    letters = [c for c in _checked(kit, word).lower() if c.isalpha()]
    if not letter:
        return kit.words.say("spell.length", word=word, count=len(letters))
    found = letters.count(letter)
    return kit.words.say("spell.count", word=word, letter=letter.upper(), count=found)


def _letters(kit: Kit) -> dict[str, dict[str, str]]:
    alphabet = "abcdefghijklmnopqrstuvwxyz"
    return {"letter": {letter + plural: letter for letter in alphabet for plural in ("", "s")}}


FAMILY = Family(
    "spell",
    [tells(spell, follow=lends("word")), tells(count, follow=lends("word"))],
    tables=_letters,
    holds=lambda kit, slots: "letter" in slots,  # the language model cannot count letters
)
