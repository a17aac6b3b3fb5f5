"""Cooking from the household's own recipes, which are files in the folders of its library."""

import re
from dataclasses import replace

from assistant.tools.definition import Arguments, Slot, Tool
from assistant.tools.family import Family, changes, lends, tells
from assistant.tools.kit import SOURCES, Kit
from assistant.tools.media.deck import deck
from assistant.tools.recipe import asking, cooking
from assistant.tools.recipe.cookbook import Cookbook
from assistant.tools.recipe.place import PLACES, open_places

MOST_EXPECTED = 30
"""The recogniser weighs each name against the sound, so it is given only so many."""


def _holds(kit: Kit, slots: Arguments) -> bool:
    return "dish" in slots and bool(kit.kept(Cookbook).titled(slots["dish"]))


def _has_any(kit: Kit, said: Arguments) -> bool:
    book = kit.kept(Cookbook)
    return bool(book.all()) or not book.ready.is_set()


def _has_that(kit: Kit, said: Arguments) -> bool:
    """ "How long does rice take?" is a general question, unless there is such a recipe."""
    return bool(kit.kept(Cookbook).called(said["dish"]) if "dish" in said else open_places(kit))


def _may_be_ingredients(kit: Kit, said: Arguments) -> bool:
    return "dish" in said or _has_any(kit, said)


def _is_no_reading(kit: Kit, said: Arguments) -> bool:
    """A manual that the library is reading has steps too."""
    return _has_that(kit, said) or _is_not_more(kit, {})


def _is_not_more(kit: Kit, said: Arguments) -> bool:
    """After an answer or a reading, loose words for "go on" ask for more of that."""
    return _has_any(kit, said) and ("which" in said or kit.answered_last() != SOURCES)


def _standing(kit: Kit) -> list[str]:
    """A bare "next" or "go on" is left to whatever was asked for since, if that can use it."""
    since, latest = kit.answered_since("recipe"), open_places(kit)[:1]
    if not latest or not (latest[0].cooking or kit.answered_last() == "recipe"):
        return ["recipe_steps"] * (bool(kit.kept(Cookbook).known()) and _is_not_more(kit, {}))
    held = ["recipe_steps", "recipe_open"]
    if "media" in since and deck(kit).player.playing:
        return held
    paused = any(timer.paused_left is not None for timer in kit.agenda.known("timer"))
    if SOURCES in since or "media" in since or (paused and "timer" in since):
        return [*held, "recipe_next"]
    return [*held, "recipe_next", "recipe_go_on"]


def _refresh(kit: Kit, changed: bool) -> bool:
    found = kit.kept(Cookbook).refresh()
    PLACES.refresh(kit, changed)
    return found


def _names(kit: Kit) -> dict[str, list[str]]:
    """Those that were last used come last, as the recogniser keeps the end of a long list."""
    used = {place.file for place in PLACES.known(kit)}
    recipes = sorted(kit.kept(Cookbook).known(), key=lambda recipe: recipe.file in used)
    return {"recipe": [recipe.title for recipe in recipes[-MOST_EXPECTED:]]}


def _spoken(verb: Tool) -> Tool:
    """With the abbreviations in its reply written out."""

    def run(kit: Kit, **arguments: object) -> object:
        reply = verb.run(kit, **arguments)
        for pattern, words in kit.language.section("words")["recipe_spoken"].items():
            reply = re.sub(pattern, words, reply) if isinstance(reply, str) else reply
        return reply

    return replace(verb, run=run)


_VERBS = [
    tells(asking.names, "list", applies=_has_any),
    tells(asking.ingredients, applies=_has_any),
    tells(asking.amount, applies=_has_that, follow=lends("times", "people")),
    tells(asking.oven, applies=_has_that),
    tells(asking.time, applies=_has_that),
    tells(asking.serves, applies=_has_that),
    tells(asking.rescale, "scale", applies=_has_any),
    tells(cooking.start, applies=_has_any),
    tells(cooking.forward, "next", applies=_is_not_more),
    tells(cooking.back, "previous", applies=_is_no_reading),
    tells(cooking.step, applies=_is_no_reading),
    tells(cooking.stop),
    changes(cooking.timer, aside=True),
    changes(cooking.shop, aside=True, applies=_may_be_ingredients),
]
FAMILY = Family(
    "recipe",
    list(map(_spoken, _VERBS)),
    {"dish": Slot(lent=True)},
    holds=_holds,
    standing=_standing,
    running=lambda kit: "recipe_go_on" in _standing(kit),
    refresh=_refresh,
    names=_names,
)
