"""Who lives here, and whose a thing is. A name that nobody has taught it still counts."""

from collections.abc import Iterable
from typing import NamedTuple

from assistant.languages.terms import terms
from assistant.text.tokens import Text, squeeze
from assistant.tools.definition import QuestionError
from assistant.tools.kit import Kit
from assistant.tools.shelf import Shelf


class Person(NamedTuple):
    name: str
    also: tuple[str, ...] = ()
    """What else they are called."""
    id: int | None = None

    @property
    def names(self) -> tuple[str, ...]:
        return self.name, *self.also


PEOPLE = Shelf("people", Person)


def find(kit: Kit, said: str) -> Person | None:
    """A name is never guessed from a like one: a dose may hang on it."""
    known, sought = PEOPLE.known(kit), _key(kit, said)
    return next((p for p in known if any(_key(kit, name) == sought for name in p.names)), None)


def spoken(kit: Kit, said: str) -> str:
    """The name as it is stored and said: with capitals, and with nothing after it."""
    name = said.partition(",")[0].strip().removesuffix("'s").removesuffix("的")
    return " ".join(word[0].upper() + word[1:] for word in name.split())


def is_same(kit: Kit, one: str, other: str) -> bool:
    person = find(kit, one)
    return _key(kit, one) == _key(kit, other) or bool(person and person == find(kit, other))


def is_named_in(kit: Kit, who: str, text: str) -> bool:
    """By any of their names. So "Emma's ballet" is Emma's."""
    person, words, alike = find(kit, who), Text(text), kit.language.aliases("same_thing")
    names = {name.casefold() for name in (person.names if person else [spoken(kit, who)])}
    names |= {alike[name] for name in names & alike.keys()}
    names |= {other for other, name in alike.items() if name in names}
    return any(words.holds(name) or words.holds(f"{name}'s") for name in names)


def owns(kit: Kit, who: str, owner: str, words: str) -> bool:
    """A thing that was given no owner is theirs if its words name them."""
    return is_same(kit, owner, who) if owner else is_named_in(kit, who, words)


def speaker(kit: Kit, owners: Iterable[str]) -> str:
    """Whose "my" is: the only person's, or nobody's if it knows of none. Otherwise it asks.

    `owners` are those who are known to have such a thing.
    """
    people = PEOPLE.known(kit)
    if len(people) > 1 or any(name and not find(kit, name) for name in owners):
        raise QuestionError(kit.words.say("people.who"), "who")
    return people[0].name if people else ""


def _key(kit: Kit, name: str) -> object:
    """The same for "Mum", "my mother" and "mom's"."""
    return terms(kit.language, name := name.partition(",")[0]) or squeeze(name)
