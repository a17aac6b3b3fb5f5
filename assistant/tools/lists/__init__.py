"""The shopping list, the to-do list and any other, each picked by its `name`."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from assistant.errors import StorageError
from assistant.languages.terms import asked_about
from assistant.text.names import closest, same, similarity
from assistant.tools.definition import (
    Arguments,
    ProposalError,
    QuestionError,
    RefusalError,
    Slot,
    Tool,
)
from assistant.tools.family import Family, atomic, changes, lends, tells
from assistant.tools.journal import Changes, Undo
from assistant.tools.kit import Kit
from assistant.tools.people import household

MAX_ITEMS = 200
MAX_LISTS = 50
MAX_ITEM_LENGTH = 200
_MOST_READ = 30


def add(kit: Kit, items: Sequence[str], name: str = "") -> str:
    name, held = opened(kit, name or kit.words.say("list.usual"))
    new = [item for item in dict.fromkeys(items) if item not in held]
    if len(held) + len(new) > MAX_ITEMS:
        raise RefusalError(kit.words.say("list.full", name=name, limit=MAX_ITEMS))
    if not held and len(kit.store.lists.all()) >= MAX_LISTS:
        raise RefusalError(kit.words.say("list.too_many", limit=MAX_LISTS))
    if any(len(item) > MAX_ITEM_LENGTH for item in new):
        raise RefusalError(kit.words.say("list.item_too_long", limit=MAX_ITEM_LENGTH))
    kit.store.lists.add(name, new)
    return _report(kit, name, added=new, already=[item for item in items if item in held])


def create(kit: Kit, new_name: str, items: Sequence[str]) -> str:
    """A list is there for as long as it has an item."""
    return add(kit, items, new_name)


def remove(kit: Kit, items: Sequence[str], name: str = "") -> str:
    name, held = opened(kit, name, items)
    gone, rest = _find(kit, name, held, items, "items")
    kit.store.lists.remove(name, gone)
    return _report(kit, name, removed=gone, **rest)


def swap(kit: Kit, old: Sequence[str], items: Sequence[str], name: str = "") -> str:
    """Nothing is added unless what it replaces is there."""
    name, held = opened(kit, name, old)
    gone, rest = _find(kit, name, held, old, "old")
    if any(rest.values()):
        raise RefusalError(_report(kit, name, **rest))
    add(kit, items, name)
    kit.store.lists.remove(name, [item for item in gone if item not in items])
    series = kit.words.series
    return kit.words.say("list.swapped", name=name, old=series(gone), items=series(items))


def move(kit: Kit, items: Sequence[str], target: Mapping[str, str], name: str = "") -> str:
    """`target` has the `name` of the other list, or none for the usual one."""
    to, _ = opened(kit, target.get("name") or kit.words.say("list.usual"))
    name, held = opened(kit, name, items)
    if not all(
        closest(item, held) for item in items
    ):  # the list that was last spoken of may not be it
        name, held = opened(kit, "", items)
    gone, rest = _find(kit, name, held, items, "items")
    if gone and to != name:
        add(kit, gone, to)
        kit.store.lists.remove(name, gone)
    return kit.words.sentences([_report(kit, to, moved=gone), _report(kit, name, **rest)])


def rename(kit: Kit, new_name: str, name: str = "") -> str:
    said, (name, _), new_name = name, _whole(kit, name), proper_name(kit, new_name)
    taken, held = opened(kit, new_name)
    if held and (taken != name or new_name == name):
        raise RefusalError(kit.words.say("list.name_taken", name=taken))
    if said and not same(proper_name(kit, said), name):
        question = kit.words.say("list.confirm_rename", old=name, name=new_name)
        raise ProposalError(question, name=name)
    kit.store.lists.rename(name, new_name)
    return kit.words.say("list.renamed", old=name, name=new_name)


def confirm_delete(kit: Kit, name: str = "") -> str:
    name, held = _whole(kit, name)
    return kit.words.say("list.confirm_delete", name=name, count=len(held))


def delete(kit: Kit, name: str = "") -> str:
    name, _ = _whole(kit, name)
    kit.store.lists.delete([name])
    return kit.words.say("list.deleted", name=name)


def confirm_delete_all(kit: Kit) -> str:
    if len(lists := list(kit.store.lists.all())) < 2:
        return confirm_delete(kit)
    return kit.words.say("list.confirm_delete_all", count=len(lists), names=_series(kit, lists))


def delete_all(kit: Kit) -> str:
    lists = list(kit.store.lists.all())
    kit.store.lists.delete(lists)
    return kit.words.say("list.deleted_all", count=len(lists))


def check(kit: Kit, items: Sequence[str], name: str = "") -> str:
    name, held = opened(kit, name, items)
    present = [match for item in items for match in closest(item, held)]
    return _report(kit, name, present=present, absent=[i for i in items if not closest(i, held)])


def read(kit: Kit, name: str = "") -> str:
    """ "Emma's list" is any whose name has hers."""
    if name and not opened(kit, name)[1]:
        theirs = [n for n in kit.store.lists.all() if household.is_named_in(kit, name, n)]
        if theirs:
            return kit.words.sentences([read(kit, own) for own in theirs])
    name, held = _filled(kit, name)
    return kit.words.say("list.read", name=name, count=len(held), items=_series(kit, held))


def names(kit: Kit) -> str:
    lists = list(kit.store.lists.all())
    return kit.words.say("list.names", count=len(lists), names=kit.words.series(lists))


def confirm_clear(kit: Kit, name: str = "") -> str:
    name, held = _filled(kit, name)
    return kit.words.say("list.confirm_clear", name=name, count=len(held))


def clear(kit: Kit, name: str = "") -> str:
    name, held = _filled(kit, name)
    kit.store.lists.remove(name, held)
    return kit.words.say("list.cleared", name=name)


def proper_name(kit: Kit, said: str) -> str:
    """ "Groceries" is the shopping list, under which name alone it can be asked for."""
    others = kit.language.aliases("list_names").items()
    return next((name for other, name in others if same(said, other)), said)


def translate(kit: Kit) -> None:
    """The usual lists take their names in this language, so that a change of it hides none."""
    others = kit.language.aliases("list_names_abroad")
    for old in others.keys() & kit.store.lists.all().keys():
        with kit.store.transaction():
            kit.store.lists.add(others[old], kit.store.lists.all().get(old, []))
            kit.store.lists.delete([old])


def _whole(kit: Kit, name: str) -> tuple[str, list[str]]:
    """The one list that the name fits, if only in part. It is never the usual one by default."""
    lists = kit.store.lists.all()
    if not lists:
        raise RefusalError(names(kit))
    fitting = list(lists)
    if name:
        fitting = closest(name, lists) or closest(proper_name(kit, name), lists)
    if not fitting:
        raise RefusalError(kit.words.say("list.unknown", name=name))
    if len(fitting) > 1:
        choices = kit.words.series(fitting[:_MOST_READ], "or")
        raise QuestionError(kit.words.say("list.which", choices=choices), "name")
    return fitting[0], lists[fitting[0]]


def opened(kit: Kit, name: str, holding: Sequence[str] = ()) -> tuple[str, list[str]]:
    """With no name: the list that holds these items, or the only list, or the usual one."""
    lists = kit.store.lists.all()
    if name:
        said, name = name, proper_name(kit, name)
        fitting = [known for meant in (said, name) for known in lists if same(meant, known)][:1]
    else:
        fitting = [
            n for n, held in lists.items() if all(any(same(i, h) for h in held) for i in holding)
        ] or [n for n, held in lists.items() if all(closest(item, held) for item in holding)]
    chosen = fitting[0] if len(fitting) == 1 else name or kit.words.say("list.usual")
    return chosen, lists.get(chosen, [])


def _find(
    kit: Kit, name: str, held: list[str], items: Sequence[str], argument: str
) -> tuple[list[str], dict[str, list[str]]]:
    """The items that are meant, and the words that fit none or several. A guess is asked about."""
    found = {item: closest(item, held) for item in items}
    single = {item: matches[0] for item, matches in found.items() if len(matches) == 1}
    if guesses := {item: match for item, match in single.items() if not same(item, match)}:
        said, meant = (kit.words.series(list(words)) for words in (guesses, guesses.values()))
        question = kit.words.say("list.did_you_mean", name=name, said=said, items=meant)
        raise ProposalError(question, name=name, **{argument: [single.get(i, i) for i in items]})
    several = [match for matches in found.values() if len(matches) > 1 for match in matches]
    absent = [item for item, matches in found.items() if not matches]
    return list(dict.fromkeys(single.values())), {"absent": absent, "several": several}


def _filled(kit: Kit, name: str) -> tuple[str, list[str]]:
    name, held = opened(kit, name)
    if not held:
        raise RefusalError(kit.words.say("list.empty", name=name))
    return name, held


def _series(kit: Kit, items: Sequence[str]) -> str:
    return kit.words.series(kit.words.few(items, _MOST_READ))


def _report(kit: Kit, name: str, **groups: Sequence[str]) -> str:
    return kit.words.sentences(
        [
            kit.words.say(f"list.{key}", name=name, items=_series(kit, items))
            for key, items in groups.items()
            if items
        ]
    )


def _misheard(items: list[str], meant: list[str]) -> str:
    """Which item "I meant ..." corrects: the most alike, or else the last."""
    return max(reversed(items), key=lambda item: similarity(item, meant[0]))


def _corrected(items: list[str], meant: list[str]) -> list[str]:
    return [item for item in items if item != _misheard(items, meant)] + meant


def _with_old(last: Arguments, said: Arguments) -> Arguments:
    both = "items" in last and "items" in said
    return {"old": [_misheard(last["items"], said["items"])], **said} if both else said


def _by_new_name(verb: Tool) -> Tool:
    """After a list has been given a name, "it" is the list of that name."""

    def named(last: Arguments, said: Arguments) -> Arguments:
        name = {"name": last["new_name"]} if "new_name" in last else {}
        return {**name, **verb.follow(last, said)}

    return replace(verb, follow=named)


def _items(kit: Kit) -> dict[tuple[str, str], bool]:
    return {(name, item): True for name, held in kit.store.lists.all().items() for item in held}


def _tables(kit: Kit) -> dict[str, dict[str, list[str]]]:
    """What is on a list, or is often bought, is known for an item even where no list is named."""
    words, held = kit.language.section("words"), []
    with suppress(StorageError):
        held = [item for _, item in _items(kit)]
    return {
        "listed": {said: [item] for said, item in kit.with_plurals(held).items()},
        "grocery": {item: [item] for item in words["items_alone"] + words["items_known"]},
    }


def _names(kit: Kit) -> dict[str, list[str]]:
    with suppress(StorageError):
        return {"list": list(kit.store.lists.all())}
    return {}


def _recall(kit: Kit, question: str) -> tuple[str, Arguments] | None:
    name = asked_about(kit.language, question, _names(kit).get("list", ()))
    return ("read", {"name": name}) if name else None


def _restore(kit: Kit, changed: Changes) -> str:
    was, now = ([key for key, pair in changed.items() if pair[side]] for side in (0, 1))
    if was and [item for _, item in was] == [item for _, item in now]:
        old, new, lists = was[0][0], now[0][0], kit.store.lists.all()
        if old not in lists and len(lists[new]) == len(now) > 1:
            kit.store.lists.rename(new, old)
            return kit.words.say("list.renamed", old=new, name=old)
    said = []
    for name in dict.fromkeys(name for name, _ in changed):
        back = [item for (on, item), (old, _) in changed.items() if on == name and old]
        gone = [item for (on, item), (old, _) in changed.items() if on == name and not old]
        kit.store.lists.add(name, back)
        kit.store.lists.remove(name, gone)
        said.append(_report(kit, name, removed=gone, restored=back))
    return kit.words.sentences(said)


_VERBS = [
    atomic(changes(add, follow=lends("items"))),
    atomic(changes(create)),
    atomic(changes(rename)),
    atomic(changes(move, follow=lends("items"))),
    changes(remove, follow=lends("items")),
    atomic(changes(swap, follow=_with_old)),
    changes(clear, confirm=confirm_clear),
    changes(delete, confirm=confirm_delete),
    changes(delete_all, confirm=confirm_delete_all),
    *(tells(verb) for verb in (read, check, names)),
]
FAMILY = Family(
    "list",
    list(map(_by_new_name, _VERBS)),
    {"name": Slot(lent=True), "items": Slot(amend=_corrected)},
    tables=_tables,
    names=_names,
    recall=_recall,
    refresh=lambda kit, changed: translate(kit) if changed else None,
    undo=Undo(_items, _restore),
)
