"""The verbs that go through a recipe step by step, and that time it or shop for it."""

import re
from typing import Unpack

from assistant.tools import lists
from assistant.tools.definition import Done, QuestionError, RefusalError
from assistant.tools.journal import recorded
from assistant.tools.kit import Kit
from assistant.tools.recipe import asking, quantities
from assistant.tools.recipe.asking import Scale
from assistant.tools.recipe.place import PLACES, Place, cookbook, find, keep, open_places
from assistant.tools.recipe.record import Recipe


def start(kit: Kit, dish: str = "", **scale: Unpack[Scale]) -> str:
    recipe, place = asking.sized(kit, dish, scale)
    keep(kit, place._replace(step=0, cooking=True))
    ready = kit.words.say("recipe.ready", count=len(recipe.steps))
    return kit.words.sentences([asking.listing(kit, recipe, place), ready])


def forward(kit: Kit, which: str = "", count: int = 1) -> str:
    recipe, place = _in_hand(kit, which)
    if place.step >= len(recipe.steps):
        return kit.words.say("recipe.finished", title=recipe.title)
    return _read(kit, recipe, place, min(place.step + count, len(recipe.steps)))


def back(kit: Kit, which: str = "", count: int = 1) -> str:
    recipe, place = _in_hand(kit, which)
    return _read(kit, recipe, place, max(1, min(place.step - count, len(recipe.steps))))


def step(kit: Kit, dish: str = "", number: int = 0) -> str:
    """`number` is from 1, or -1 for the last. Without it, the step in hand is read again."""
    recipe, place = find(kit, dish) if number else _in_hand(kit, dish)
    count = len(recipe.steps)
    if number > count:
        raise RefusalError(kit.words.say("recipe.no_step", title=recipe.title, count=count))
    return _read(kit, recipe, place, count if number < 0 else number or min(place.step or 1, count))


def timer(kit: Kit, seconds: float = 0) -> Done:
    """The timer is asked for in words, so that it is then the topic and can be undone."""
    say, note = kit.words.say, ""
    if not seconds:
        seconds, is_range = _length(kit)
        note = say("recipe.shorter") if is_range else ""
    return Done(note, "recipe.timer", steps=[say("recipe.timer_request", seconds=round(seconds))])


def shop(kit: Kit, dish: str = "", name: str = "", **scale: Unpack[Scale]) -> str:
    """The change is noted as the list's own, which "undo" then takes back."""
    recipe, place = asking.sized(kit, dish, scale)
    keep(kit, place)

    def add() -> str:
        with kit.store.transaction():
            return lists.add(kit, asking.shopping(kit, recipe, place), name)

    return str(recorded(kit, lists.FAMILY.name, lists.FAMILY.undo, add)())


def stop(kit: Kit) -> str:
    recipe, place = _in_hand(kit, "")
    PLACES.delete(kit, [p for p in PLACES.all(kit) if p.file == place.file or not p.cooking])
    return kit.words.say("recipe.closed", title=recipe.title)


def _in_hand(kit: Kit, dish: str) -> tuple[Recipe, Place]:
    if not (dish or any(cookbook(kit).in_file(place.file) for place in open_places(kit))):
        raise RefusalError(kit.words.say("recipe.none_open"))
    return find(kit, dish, "which")


def _length(kit: Kit) -> tuple[int, bool]:
    """The one length of time in the step in hand. Before the first step, in the whole method."""
    words, found = kit.words, []
    if open_places(kit):
        recipe, place = _in_hand(kit, "")
        steps = recipe.steps[place.step - 1 : place.step] if place.step else recipe.steps
        found = quantities.lengths(" / ".join(steps))
    if len(found) == 1:
        return found[0]
    said = words.series([words.duration(seconds) for seconds, _ in found], "or")
    question = "recipe.which_length" if found else "questions.recipe.seconds"
    raise QuestionError(words.say(question, lengths=said), "seconds")


def _read(kit: Kit, recipe: Recipe, place: Place, number: int) -> str:
    """A step is read as written, since only a cook can tell which of its numbers are amounts."""
    say, text = kit.words.say, recipe.steps[number - 1]
    switched = [p.file for p in open_places(kit) if p.cooking][:1] != [place.file]
    keep(kit, place._replace(step=number, cooking=True))
    key = "recipe.last_step" if number == len(recipe.steps) else "recipe.step"
    said = [asking.ended(kit, recipe.title)] if switched else []
    said.append(say(key, number=number, text=asking.ended(kit, text)))
    if place.factor != 1 and _has_amount(text):
        said.append(say("recipe.as_written"))
    return kit.words.sentences(said)


def _has_amount(text: str) -> bool:
    measured = (text[found.end() :] for found in quantities.QUANTITY.finditer(text))
    return any(re.match(rf" ?(?:{quantities.COUNTED}|eggs?\b)", rest, re.I) for rest in measured)
