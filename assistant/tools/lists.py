"""The shopping list, the to-do list and any other, each picked by its `name`."""

from collections.abc import Sequence
from difflib import SequenceMatcher

from assistant.tools.definition import Arguments, RefusalError, Slot
from assistant.tools.family import Family, changes, lends, tells
from assistant.tools.kit import Kit
from assistant.tools.names import closest

MAX_ITEMS = 200
MAX_LISTS = 50
MAX_ITEM_LENGTH = 200
_MOST_READ = 30


def add(kit: Kit, items: Sequence[str], name: str = "") -> str:
    name, held = _open(kit, name or kit.words.say("list.usual"))
    new = [item for item in dict.fromkeys(items) if item not in held]
    if len(held) + len(new) > MAX_ITEMS:
        raise RefusalError(kit.words.say("list.full", name=name, limit=MAX_ITEMS))
    if not held and len(kit.store.lists.all()) >= MAX_LISTS:
        raise RefusalError(kit.words.say("list.too_many", limit=MAX_LISTS))
    if any(len(item) > MAX_ITEM_LENGTH for item in new):
        raise RefusalError(kit.words.say("list.item_too_long", limit=MAX_ITEM_LENGTH))
    kit.store.lists.add(name, new)
    return _report(kit, name, added=new, already=[item for item in items if item in held])


def remove(kit: Kit, items: Sequence[str], name: str = "") -> str:
    name, held = _open(kit, name, items)
    found = {item: closest(item, held) for item in items}
    gone = list(dict.fromkeys(matches[0] for matches in found.values() if len(matches) == 1))
    kit.store.lists.remove(name, gone)
    several = [match for matches in found.values() if len(matches) > 1 for match in matches]
    absent = [item for item, matches in found.items() if not matches]
    return _report(kit, name, removed=gone, absent=absent, several=several)


def swap(kit: Kit, old: Sequence[str], items: Sequence[str], name: str = "") -> str:
    name, _ = _open(kit, name, old)
    removed = remove(kit, old, name)
    try:
        return kit.words.sentences([removed, add(kit, items, name)])
    except RefusalError as refusal:
        return kit.words.sentences([removed, str(refusal)])


def check(kit: Kit, items: Sequence[str], name: str = "") -> str:
    name, held = _open(kit, name, items)
    present = [match for item in items for match in closest(item, held)]
    return _report(kit, name, present=present, absent=[i for i in items if not closest(i, held)])


def read(kit: Kit, name: str = "") -> str:
    name, held = _filled(kit, name)
    said = held[:_MOST_READ]
    if len(held) > _MOST_READ:
        said.append(kit.words.say("format.more", count=len(held) - _MOST_READ))
    return kit.words.say("list.read", name=name, count=len(held), items=kit.words.series(said))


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


def _open(kit: Kit, name: str, holding: Sequence[str] = ()) -> tuple[str, list[str]]:
    """With no name: the list that holds these items, or the only list, or the usual one."""
    lists = kit.store.lists.all()
    if name:
        fitting = closest(name, lists, in_part=False)
    else:
        fitting = [n for n, held in lists.items() if all(closest(item, held) for item in holding)]
    chosen = fitting[0] if len(fitting) == 1 else name or kit.words.say("list.usual")
    return chosen, lists.get(chosen, [])


def _filled(kit: Kit, name: str) -> tuple[str, list[str]]:
    name, held = _open(kit, name)
    if not held:
        raise RefusalError(kit.words.say("list.empty", name=name))
    return name, held


def _report(kit: Kit, name: str, **groups: Sequence[str]) -> str:
    return kit.words.sentences(
        [
            kit.words.say(f"list.{key}", name=name, items=kit.words.series(items))
            for key, items in groups.items()
            if items
        ]
    )


def _misheard(items: list[str], meant: list[str]) -> str:
    """Which item "I meant ..." corrects: the most alike, or else the last."""
    return max(reversed(items), key=lambda item: SequenceMatcher(None, item, meant[0]).ratio())


def _corrected(items: list[str], meant: list[str]) -> list[str]:
    return [item for item in items if item != _misheard(items, meant)] + meant


def _with_old(last: Arguments, said: Arguments) -> Arguments:
    return {**said, "old": [_misheard(last["items"], said["items"])]} if "items" in last else said


FAMILY = Family(
    "list",
    [
        changes(add),
        changes(remove, follow=lends("items")),
        changes(swap, follow=_with_old, corrects=True),
        changes(clear, confirm=confirm_clear),
        *(tells(verb) for verb in (read, check, names)),
    ],
    {"name": Slot(lent=True), "items": Slot(amend=_corrected)},
)
