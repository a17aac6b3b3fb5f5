"""Which recipe is meant, and how far the cook has got in it. It is kept in the database."""

from fractions import Fraction
from typing import NamedTuple

from assistant.tools.definition import QuestionError, RefusalError
from assistant.tools.kit import Kit
from assistant.tools.recipe.cookbook import Cookbook
from assistant.tools.recipe.record import Recipe
from assistant.tools.shelf import Shelf

LAPSE_S = 6 * 3600
MOST_NAMED = 10
_SCAN_WAIT_S = 2


class Place(NamedTuple):
    file: str
    step: int = 0
    """The last that was read, from 1."""
    cooking: bool = False
    """False if the recipe was only asked about."""
    scale: str = "1"
    """A fraction."""
    at: float = 0
    id: int | None = None

    @property
    def factor(self) -> Fraction:
        return Fraction(self.scale)


PLACES = Shelf("cooking", Place, newest=8)


def cookbook(kit: Kit) -> Cookbook:
    """For a verb, which may wait a moment for the first scan."""
    book = kit.kept(Cookbook)
    if not book.ready.wait(_SCAN_WAIT_S if kit.live else None):
        raise RefusalError(kit.words.say("recipe.scanning"))
    return book


def open_places(kit: Kit) -> list[Place]:
    """From memory, latest first. What is being cooked comes before what was asked about."""
    fresh = (place for place in PLACES.known(kit) if kit.clock.now() - place.at < LAPSE_S)
    return sorted(fresh, key=lambda place: (place.cooking, place.id or 0), reverse=True)


def find(kit: Kit, dish: str, argument: str = "dish") -> tuple[Recipe, Place]:
    """With no dish, the one that is open. `argument` is what a question about it would fill."""
    book, places, words = cookbook(kit), open_places(kit), kit.words
    if not book.all():
        raise RefusalError(words.say("recipe.count", count=0))
    found = book.called(dish) if dish else []
    for place in places:
        recipe = book.in_file(place.file)
        if recipe and (recipe in found or not dish):
            return recipe, place
    if not dish:
        raise QuestionError(words.say("questions.recipe.dish"), argument)
    if not found:
        near = titles(kit, book.mentioning(dish))
        others = words.say("recipe.near", names=near) if near else ""
        raise RefusalError(words.sentences([words.say("recipe.unknown", dish=dish), others]))
    if len({recipe.title.casefold() for recipe in found}) > 1:
        raise QuestionError(words.say("recipe.which", names=titles(kit, found, "or")), argument)
    return found[0], Place(found[0].file)


def keep(kit: Kit, place: Place) -> None:
    """It is stored anew, so that the latest has the highest id."""
    with kit.store.transaction():
        PLACES.delete(kit, [old for old in PLACES.all(kit) if old.file == place.file])
        PLACES.save(kit, place._replace(at=kit.clock.now(), id=None))


def titles(kit: Kit, recipes: list[Recipe], last: str = "and") -> str:
    return kit.words.series(kit.words.few([recipe.title for recipe in recipes], MOST_NAMED), last)
