"""The household's names, and what else each person is called."""

from collections.abc import Sequence

from assistant.languages.terms import listed
from assistant.tools.definition import Arguments, ProposalError, RefusalError
from assistant.tools.family import Family, atomic, changes, tells
from assistant.tools.kit import Kit
from assistant.tools.people import household
from assistant.tools.people.household import PEOPLE, Person

MAX_PEOPLE, MAX_NAMES, MAX_NAME_LENGTH = 30, 10, 40


def add(kit: Kit, names: Sequence[str]) -> str:
    people = [household.find(kit, name) or save(kit, Person(proper(kit, name))) for name in names]
    return kit.words.say("people.added", names=kit.words.series([p.name for p in people]))


def alias(kit: Kit, who: str, also: str, sure: bool = False) -> str:
    """Either name may be the new one. If both are known, they become one person."""
    first, second = household.find(kit, who), household.find(kit, also)
    if second and second.also and second != first and not sure:  # "my son" may be another son
        question = kit.words.say("people.same", name=proper(kit, who), other=second.name)
        raise ProposalError(question, sure=True)
    person = first or second or Person(proper(kit, who))
    if first and second and first != second:
        PEOPLE.delete(kit, [second])
    names = [*person.names, *(second.names if second else [proper(kit, also)])]
    names += [] if first else [proper(kit, who)]
    saved = save(kit, person._replace(also=tuple(dict.fromkeys(names))[1:]))
    return kit.words.say("people.called", name=saved.name, others=kit.words.series(saved.also))


def read(kit: Kit) -> str:
    titles = [title(kit, person) for person in PEOPLE.all(kit)]
    return kit.words.say("people.list", count=len(titles), names=kit.words.series(titles))


def confirm_remove(kit: Kit, who: str) -> str:
    return kit.words.say("people.confirm_remove", title=title(kit, _known(kit, who)))


def remove(kit: Kit, who: str) -> str:
    """Their reminders, messages and records stay, under the name that each was made with."""
    PEOPLE.delete(kit, [person := _known(kit, who)])
    return kit.words.say("people.removed", title=person.name)


def title(kit: Kit, person: Person) -> str:
    others = kit.words.series(person.also, "or")
    return kit.words.say("people.title", name=person.name, others=others) if others else person.name


def _known(kit: Kit, who: str) -> Person:
    if person := household.find(kit, who):
        return person
    raise RefusalError(kit.words.say("people.unknown", name=household.spoken(kit, who)))


def proper(kit: Kit, said: str) -> str:
    if not 0 < len(name := household.spoken(kit, said)) <= MAX_NAME_LENGTH:
        raise RefusalError(kit.words.say("people.long_name", limit=MAX_NAME_LENGTH))
    return name


def save(kit: Kit, person: Person) -> Person:
    if len(person.names) > MAX_NAMES or (not person.id and len(PEOPLE.all(kit)) >= MAX_PEOPLE):
        raise RefusalError(kit.words.say("people.too_many", limit=MAX_PEOPLE, names=MAX_NAMES))
    saved = PEOPLE.save(kit, person)
    PEOPLE.all(kit)
    return saved


def _same_person(last: Arguments, said: Arguments) -> Arguments:
    who = [*last.get("names", ()), *filter(None, [last.get("who")])]
    return {"who": who[-1], **said} if who else said


def _names(kit: Kit) -> list[str]:
    return [name for person in PEOPLE.known(kit) for name in person.names]


FAMILY = Family(
    "people",
    [
        atomic(changes(add)),
        atomic(changes(alias, follow=_same_person)),
        tells(read, "list"),
        changes(remove, confirm_guess=confirm_remove),
    ],
    tables=lambda kit: {"person": {n: n for n in [*listed(kit.language, "kin"), *_names(kit)]}},
    names=lambda kit: {"person": _names(kit)},
    refresh=PEOPLE.refresh,
    undo=PEOPLE.undo(title),
)
