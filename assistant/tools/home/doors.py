"""Which things are a way into the house, or may work one, and so need a yes."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from assistant.text.tokens import any_of
from assistant.tools.home.things import SET_POSITION, TILT, Thing, id_words

_SHADES = {"awning", "blind", "curtain", "shade"}
_DOOR_ICON = re.compile(r"mdi:(door(?!bell)|garage|gate|lock|key)")
_SHADE_ICON = re.compile(r"mdi:(blinds|curtains|roller-shade|awning)")


class Doors:
    """A thing's kind decides, whatever it is called. Where it has none, any sign counts."""

    def __init__(self, words: Mapping[str, Any]) -> None:
        harmless = any_of([*words["not_doors"], *words["shades"]])
        self._door = re.compile(f"{any_of(words['doors'])}(?!.*{harmless}$)", re.IGNORECASE)
        self._shade = re.compile(any_of(words["shades"]), re.IGNORECASE)

    def classed(self, thing: Thing) -> Thing:
        """A cover that has no class becomes a shade, if it shows signs of that and of no door."""
        if thing.domain != "cover" or thing.device_class:
            return thing
        shade = thing.can(TILT) or _shows(thing, self._shade, _SHADE_ICON)
        if shade and not _shows(thing, self._door, _DOOR_ICON):
            return replace(thing, attributes={**thing.attributes, "device_class": "shade"})
        return thing

    def guards(self, thing: Thing, house: Mapping[str, Thing]) -> bool:
        """Whether it is a lock or a door, or may work one. What cannot be seen into may."""
        return any(part is None or self._is_door(part) for part in _parts(thing.id, house, set()))

    def _is_door(self, thing: Thing) -> bool:
        signs = _shows(thing, self._door, _DOOR_ICON)
        match thing.domain:
            case "lock" | "valve" | "script":
                return True
            case "cover" if thing.device_class:
                return thing.device_class not in _SHADES
            case "cover":
                signs = signs or any(map(self._door.search, thing.places))
                return signs or not (thing.members or thing.can(SET_POSITION))
            case "scene":
                return not thing.members
            case "switch" | "input_boolean":
                return signs or (thing.zigbee_group and not thing.members)
        return False


def _shows(thing: Thing, words: re.Pattern[str], icon: re.Pattern[str]) -> bool:
    named = any(map(words.search, [*thing.names, id_words(thing.id)]))
    return named or bool(icon.match(str(thing.attributes.get("icon"))))


def _parts(key: str, house: Mapping[str, Thing], seen: set[str]) -> Iterator[Thing | None]:
    """It, and the members of a scene or a group."""
    seen.add(key)
    yield (thing := house.get(key))
    for member in thing.members if thing else ():
        if member not in seen:
            yield from _parts(member, house, seen)
