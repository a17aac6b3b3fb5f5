"""A recipe, whatever kind of file it came from."""

import re
from typing import NamedTuple

MAX_INGREDIENTS = MAX_STEPS = 60
MAX_LINE = 1000


class Ingredient(NamedTuple):
    text: str
    part: str = ""
    """The sub-heading that it stands under, such as "For the sauce"."""


class Recipe(NamedTuple):
    title: str
    ingredients: tuple[Ingredient, ...]
    steps: tuple[str, ...]
    facts: tuple[str, ...] = ()
    """Lines such as "Serves 4" and "Cooking time: 1 hour"."""
    file: str = ""


def sentences(text: str) -> list[str]:
    parts = re.split(r"(?<=[.!?])\s+(?=[A-Z])|(?<=[。！])", text)
    return [part.strip() for part in parts if part.strip()]


def made(
    title: str, ingredients: list[Ingredient], steps: list[str], facts: list[str]
) -> Recipe | None:
    """None if a part is missing or past the limits, as half a recipe would spoil the dish."""
    title = re.sub(r"(?i)^(recipe( for|:)|how to make) | recipe$|的?(做法|食谱|菜谱)$", "", title)
    steps = sentences(steps[0]) if len(steps) == 1 else steps
    steps = [re.sub(r"^\d+[.)、] ?(?=\D)", "", step) for step in steps]
    if not (title and 0 < len(ingredients) <= MAX_INGREDIENTS and 0 < len(steps) <= MAX_STEPS):
        return None
    if any(len(line) > MAX_LINE for line in (*steps, *(one.text for one in ingredients))):
        return None
    return Recipe(title[:100].strip(), tuple(ingredients), tuple(steps), tuple(facts))
