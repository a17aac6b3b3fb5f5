"""The telling words of a title, a note or a question, each in one form."""

import re
from collections.abc import Iterable
from functools import cache

from assistant.languages import Language
from assistant.text.stems import stem
from assistant.text.tokens import Text, any_of


def terms(language: Language, text: str) -> frozenset[str]:
    """ "Where I parked the cars" gives "park" and "car". In Chinese, each is a character."""
    phrases, meant = _phrases(language)
    plain = phrases.sub(lambda found: f" {meant.get(found[0], '')} ", text.casefold())
    return frozenset(map(stem, Text(plain).tokens))


def asked_about(language: Language, question: str, names: Iterable[str]) -> str | None:
    """The name that has most of the question's words, if it has nearly all of its own there."""
    sought = terms(language, question)
    shared = {
        name: (len(own & sought), len(own)) for name in names if (own := terms(language, name))
    }
    fitting = [name for name, (both, own) in shared.items() if 3 * both >= 2 * own]
    return max(fitting, key=shared.__getitem__, default=None)


def listed(language: Language, name: str) -> list[str]:
    """A list of `words` that is written with commas."""
    return [word.strip() for word in language.section("words")[name].split(",")]


def mentions(language: Language, name: str, text: str) -> re.Match[str] | None:
    """The first place in the text that has one of such a list's words."""
    return re.search(_any_listed(language, name), text.casefold())


@cache
def _any_listed(language: Language, name: str) -> str:
    return any_of(listed(language, name))


@cache
def _phrases(language: Language) -> tuple[re.Pattern[str], dict[str, str]]:
    meant = language.aliases("same_thing")
    phrases = sorted([*meant, *listed(language, "small_words")], key=len, reverse=True)
    spaced = "|".join(re.escape(phrase) for phrase in phrases if phrase.isascii())
    unspaced = (re.escape(phrase) for phrase in phrases if not phrase.isascii())
    whole_words = rf"(?<![a-zà-ÿ\d'])(?:{spaced or '(?!)'})(?![a-zà-ÿ\d])"
    return re.compile("|".join([whole_words, *unspaced])), meant
