"""The verbs that tell what the recipes say."""

import re
from collections import Counter
from fractions import Fraction
from typing import TypedDict, Unpack

from assistant.text.stems import stems
from assistant.tools.definition import RefusalError
from assistant.tools.kit import Kit
from assistant.tools.recipe import quantities
from assistant.tools.recipe.cookbook import key
from assistant.tools.recipe.place import Place, cookbook, find, keep, titles
from assistant.tools.recipe.record import Ingredient, Recipe, sentences

MAX_FACTOR = 20
_YIELD = re.compile(r"(?i)serv|feeds|makes|yield|portions|people|人份|[份分]量")
_PEOPLE = re.compile(r"(?i)serv|feeds|portions|people|persons|人|^yield: [\d -]+$")
_OVEN = re.compile(r"(?i)oven|bake|roast|gas|烤|预热")


class Scale(TypedDict, total=False):
    """The ways to say how much to make."""

    times: float
    people: int


def names(kit: Kit, item: str = "", which: str = "") -> str:
    """Those with `which` in their title, or those that use all that `item` names."""
    book, say = cookbook(kit), kit.words.say
    if not (found := book.all()) or not (item or which):
        return say("recipe.count", count=len(found), names=titles(kit, found))
    if which and (named := book.mentioning(which) or book.called(which)):
        if len(named) == 1:
            keep(kit, find(kit, named[0].title)[1])
        return say("recipe.named", count=len(named), names=titles(kit, named))
    for one in filter(stems, re.split(kit.language.section("words")["recipe_and"], item or which)):
        sought = key(one)
        found = [r for r in found if any(sought in key(i.text) for i in r.ingredients)]
    if which and not found:
        return say("recipe.unknown", dish=which)
    if len(found) == 1:
        keep(kit, find(kit, found[0].title)[1])
    return say("recipe.using", count=len(found), item=item or which, names=titles(kit, found))


def ingredients(kit: Kit, dish: str = "", **scale: Unpack[Scale]) -> str:
    recipe, place = sized(kit, dish, scale)
    keep(kit, place)
    return listing(kit, recipe, place)


def rescale(kit: Kit, dish: str = "", **scale: Unpack[Scale]) -> str:
    if not scale:
        raise RefusalError(kit.words.say("recipe.how_to_scale"))
    return ingredients(kit, dish, **scale)


def amount(kit: Kit, item: str, dish: str = "", **scale: Unpack[Scale]) -> str:
    """An "if I double it" holds only for this answer."""
    recipe, place = sized(kit, dish, scale)
    keep(kit, find(kit, dish)[1])
    words = [f" {word} " for word in stems(item)]
    found = [one for one in recipe.ingredients if key(item) in key(one.text)] or [
        one for one in recipe.ingredients if all(word in key(one.text) for word in words)
    ]
    if not found:  # "plain flour", where it only says "flour"
        found = [one for one in recipe.ingredients if _is_bare(one, item)]
    if not found:
        return kit.words.say("recipe.not_listed", title=recipe.title, item=item)
    said = kit.words.series([_told(kit, one, place, len(found) > 1) for one in found])
    return kit.words.say("recipe.takes", title=title(kit, recipe, place), items=said)


def oven(kit: Kit, dish: str = "") -> str:
    recipe, place = find(kit, dish)
    keep(kit, place)
    found = [s for s in _sentences(recipe) if quantities.TEMPERATURE.search(s)]
    return _quoted(kit, recipe, list(filter(_OVEN.search, found)) or found, "recipe.no_oven")


def time(kit: Kit, dish: str = "", action: str = "") -> str:
    """Of the action that is named, or else of the step in hand, or else all that it gives."""
    recipe, place = find(kit, dish)
    keep(kit, place)
    timed = list(filter(quantities.lengths, _sentences(recipe)))
    found = [sentence for sentence in timed if action and key(action) in key(sentence)]
    if not (found or dish or action) and 0 < place.step <= len(recipe.steps):
        found = [sentence for sentence in timed if sentence in recipe.steps[place.step - 1]]
    return _quoted(kit, recipe, found or timed, "recipe.no_time")


def serves(kit: Kit, dish: str = "") -> str:
    recipe, place = find(kit, dish)
    keep(kit, place)
    found = [fact for fact in recipe.facts if _YIELD.search(fact)]
    if found and place.factor != 1:
        said = quantities.scaled(found[0], place.factor)
        return kit.words.say("recipe.says", title=title(kit, recipe, place), text=ended(kit, said))
    return _quoted(kit, recipe, found, "recipe.no_serves")


def sized(kit: Kit, dish: str, scale: Scale) -> tuple[Recipe, Place]:
    """The recipe and its place, at the scale that was said, if any."""
    recipe, place = find(kit, dish)
    factor = Fraction(scale.get("times", place.factor)).limit_denominator(100)
    if "people" in scale:
        counts = (quantities.QUANTITY.search(f) for f in recipe.facts if _PEOPLE.search(f))
        count = next(filter(None, counts), None)
        if not (count and (feeds := quantities.value(count["low"]))):
            raise RefusalError(kit.words.say("recipe.cannot_size", title=recipe.title))
        factor = Fraction(scale["people"]) / feeds
    if not Fraction(1, MAX_FACTOR) <= factor <= MAX_FACTOR:
        raise RefusalError(kit.words.say("recipe.bad_scale", limit=MAX_FACTOR))
    return recipe, place._replace(scale=str(factor))


def title(kit: Kit, recipe: Recipe, place: Place) -> str:
    """With its scale, so that no amount is taken for the written one."""
    times = kit.words.number(place.factor, 2)
    return kit.words.say("recipe.title", count=place.factor, title=recipe.title, times=times)


def listing(kit: Kit, recipe: Recipe, place: Place) -> str:
    parts: dict[str, list[str]] = {}
    for one in recipe.ingredients:
        parts.setdefault(one.part, []).append(quantities.scaled(one.text, place.factor))
    say, series = kit.words.say, kit.words.series
    name, main = title(kit, recipe, place), series(parts.pop("", []))
    opening = say("recipe.takes" if main else "recipe.in_parts", title=name, items=main)
    others = [say("recipe.part", part=part, items=series(own)) for part, own in parts.items()]
    return kit.words.sentences([opening, *others])


def shopping(kit: Kit, recipe: Recipe, place: Place) -> list[str]:
    """A list holds an item once, so one that two parts need is told apart by them."""
    counts = Counter(one.text for one in recipe.ingredients)
    return [
        _told(kit, one, place, True)
        if one.part and counts[one.text] > 1
        else quantities.scaled(one.text, place.factor * counts[one.text])
        for one in recipe.ingredients
    ]


def ended(kit: Kit, text: str) -> str:
    return text if text[-1] in ".!?。！？" else kit.words.say("recipe.sentence", text=text)


def _told(kit: Kit, one: Ingredient, place: Place, with_part: bool) -> str:
    text = quantities.scaled(one.text, place.factor)
    if with_part and one.part:
        return kit.words.say("recipe.in_part", item=text, part=one.part.lower())
    return text


def _is_bare(one: Ingredient, item: str) -> bool:
    """Whether its name is just the last word of the item."""
    name = re.sub(rf"(?i)^ ?{quantities.MEASURE}", "", quantities.QUANTITY.sub("", one.text))
    return stems(name) == stems(item)[-1:]


def _sentences(recipe: Recipe) -> list[str]:
    return [*recipe.facts, *(sentence for step in recipe.steps for sentence in sentences(step))]


def _quoted(kit: Kit, recipe: Recipe, found: list[str], otherwise: str) -> str:
    text = kit.words.sentences([ended(kit, sentence) for sentence in found])
    return kit.words.say("recipe.says" if found else otherwise, title=recipe.title, text=text)
