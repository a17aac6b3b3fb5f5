"""Tells from its words whether a reminder or a record is about a dose, and of which medicine."""

from assistant.languages.terms import listed, mentions, terms
from assistant.tools.kit import Kit


def is_dose(kit: Kit, words: str) -> bool:
    """ "Take my tablets" is one, and "order my tablets" is not."""
    return bool(mentions(kit.language, "medicines", words)) and not is_errand(kit, words)


def is_errand(kit: Kit, words: str) -> bool:
    return bool(mentions(kit.language, "medicine_errands", words))


def which(kit: Kit, words: str) -> frozenset[str]:
    """The words that name the medicine. "My morning tablets" has none."""
    vague = terms(kit.language, " ".join(listed(kit.language, "any_medicine")))
    return frozenset(term for term in terms(kit.language, words) - vague if not term.isdigit())


def is_same(kit: Kit, one: str, other: str) -> bool:
    a, b = which(kit, one), which(kit, other)
    return a == b or bool(a and b and (a <= b or b <= a))


def may_be_same(kit: Kit, one: str, other: str) -> bool:
    return is_same(kit, one, other) or not (which(kit, one) and which(kit, other))
