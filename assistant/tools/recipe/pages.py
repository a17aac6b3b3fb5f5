"""Reads a schema.org Recipe from a saved web page, as JSON-LD or as microdata."""

import html
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from assistant.tools.recipe.record import Ingredient, Recipe, made

if TYPE_CHECKING:
    from selectolax.lexbor import LexborNode

_TIMES = {"prepTime": "Preparation time", "cookTime": "Cooking time", "totalTime": "Total time"}
_BREAK = re.compile(r"(?i)</(?:p|li|div)>|<br ?/?>")


def from_page(page: str, name: str) -> Recipe | None:
    """The first recipe on it. `name` is its title if it gives none."""
    if "Recipe" not in page:
        return None
    from selectolax.lexbor import LexborHTMLParser

    tree, found = LexborHTMLParser(page), list[dict[str, Any]]()
    for script in tree.css('script[type*="ld+json"]'):
        with suppress(ValueError):
            found += _recipes(json.loads(script.text(), strict=False))
    found += map(_item, tree.css('[itemtype$="schema.org/Recipe"]'))
    return next(filter(None, (_recipe(data, name) for data in found)), None)


def _recipes(data: Any) -> Iterator[dict[str, Any]]:
    if isinstance(data, dict) and re.search(r"\bRecipe\b", str(data.get("@type"))):
        yield data
    elif isinstance(data, dict | list):
        for inner in data.values() if isinstance(data, dict) else data:
            yield from _recipes(inner)


def _item(scope: "LexborNode") -> dict[str, Any]:
    """Microdata, in the shape of JSON-LD."""
    item: dict[str, Any] = {}
    for node in _properties(scope):
        given = node.attributes
        markup = (
            given.get("content") or given.get("datetime") or " ".join((node.html or "").split())
        )
        inner = "itemscope" in given and _item(node)
        for name in (given["itemprop"] or "").split():
            item.setdefault(name, []).append(inner or markup)
    return item


def _properties(scope: "LexborNode") -> Iterator["LexborNode"]:
    """Not those of an item inside it, such as its author's name."""
    for node in scope.iter():
        if "itemprop" in node.attributes:
            yield node
        if "itemscope" not in node.attributes:
            yield from _properties(node)


def _recipe(data: dict[str, Any], name: str) -> Recipe | None:
    listed = _texts(data.get("recipeIngredient") or data.get("ingredients"))
    steps = _texts(data.get("recipeInstructions"))
    facts = [f"Yield: {amount}" for amount in _texts(data.get("recipeYield"))[-1:]]
    for key, label in _TIMES.items():
        for iso in _texts(data.get(key)):  # as PT1H30M
            counts = re.findall(r"(\d{1,4})([HM])", iso.partition("T")[2])
            if minutes := sum(int(n) * (60 if unit == "H" else 1) for n, unit in counts):
                facts.append(f"{label}: {minutes} minutes")
    title = next(iter(_texts(data.get("name"))), name)
    return made(title, list(map(Ingredient, listed)), steps, facts)


def _texts(data: Any) -> list[str]:
    """The lines of a string, a list, a HowToStep or a HowToSection."""
    if isinstance(data, list):
        return [text for inner in data for text in _texts(inner)]
    if isinstance(data, dict):
        inner, name = _texts(data.get("itemListElement")), _texts(data.get("name"))
        if inner and name and "HowToStep" not in str(data.get("@type")):
            inner[0] = f"{name[0].rstrip(':')}: {inner[0]}"
        return inner or _texts(data.get("text")) or name
    text = html.unescape(html.unescape(str(data or "")))  # many sites escape twice
    lines = re.sub(r"</?[a-zA-Z][^<>]*>", "", _BREAK.sub("\n", text)).splitlines()
    return [" ".join(line.split()) for line in lines if line.strip()]
