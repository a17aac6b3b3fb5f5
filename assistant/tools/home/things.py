"""What Home Assistant has: each thing's names, place and state, and whether it is a way in."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from assistant.languages.speakable import printable
from assistant.tools.home.client import Session

SWITCHED = frozenset(
    {"light", "switch", "fan", "climate", "humidifier", "water_heater", "media_player"}
    | {"input_boolean"}
)
OPENED = frozenset({"cover", "lock", "valve"})
DOMAINS = SWITCHED | OPENED | {"vacuum", "scene", "script", "sensor", "binary_sensor"}
_SHADES = {"awning", "blind", "curtain", "shade"}
_DOOR_ICON = re.compile(r"mdi:(door(?!bell)|garage|gate|lock|key)")
_LONGEST_NAME = 80


@dataclass(frozen=True)
class Thing:
    id: str
    names: tuple[str, ...]
    """Its name, then its aliases."""
    places: tuple[str, ...]
    """The names and aliases of its area and its floor."""
    state: str
    attributes: Mapping[str, Any]
    exposed: bool = True
    """False if the owner keeps it from Assist, as Home Assistant does a new lock."""

    @property
    def name(self) -> str:
        return self.names[0]

    @property
    def domain(self) -> str:
        return self.id.partition(".")[0]

    @property
    def kinds(self) -> set[str]:
        return {self.domain, f"{self.domain}.{self.attributes.get('device_class')}"}


def survey(session: Session) -> dict[str, Thing]:
    """By id. None of these requests needs an administrator's token."""
    states = [s for s in session.ask("get_states") if s["entity_id"].partition(".")[0] in DOMAINS]
    ids = [state["entity_id"] for state in states]
    entries = session.ask("config/entity_registry/get_entries", entity_ids=ids)
    devices = {d["id"]: d["area_id"] for d in session.ask("config/device_registry/list")}
    floors = {f["floor_id"]: _names(f) for f in session.ask("config/floor_registry/list")}
    areas = {
        area["area_id"]: _names(area) + floors.get(area["floor_id"], ())
        for area in session.ask("config/area_registry/list")
    }
    things = {}
    for state in states:
        key, attributes = state["entity_id"], state["attributes"]
        entry = entries.get(key) or {}
        usual = not (entry.get("hidden_by") or entry.get("entity_category"))
        things[key] = Thing(
            key,
            _names({**entry, "name": attributes.get("friendly_name") or _id_words(key)}),
            areas.get(entry.get("area_id") or devices.get(entry.get("device_id")), ()),
            state["state"],
            attributes,
            entry.get("options", {}).get("conversation", {}).get("should_expose", usual),
        )
    return things


def guards(thing: Thing, house: Mapping[str, Thing], door: re.Pattern[str]) -> bool:
    """Whether it is a lock or a door, or may work one. What cannot be seen into counts as one.

    Its kind decides, whatever it is called. Only a relay has no kind, so there any hint counts.
    """
    return any(part is None or _is_door(part, door) for part in _parts(thing.id, house, set()))


def _parts(key: str, house: Mapping[str, Thing], seen: set[str]) -> Iterator[Thing | None]:
    """It, and the members of a scene or a group."""
    seen.add(key)
    yield (thing := house.get(key))
    for member in thing.attributes.get("entity_id", ()) if thing else ():
        if member not in seen:
            yield from _parts(member, house, seen)


def _is_door(thing: Thing, door: re.Pattern[str]) -> bool:
    whole = not thing.attributes.get("entity_id")
    match thing.domain:
        case "lock" | "valve" | "script":
            return True
        case "cover":
            return whole and thing.attributes.get("device_class") not in _SHADES
        case "scene":
            return whole
        case "switch" | "input_boolean":
            named = any(map(door.search, [*thing.names, _id_words(thing.id)]))
            return named or bool(_DOOR_ICON.match(str(thing.attributes.get("icon"))))
    return False


def _names(entry: Mapping[str, Any]) -> tuple[str, ...]:
    names: Iterable[object] = [entry["name"], *entry.get("aliases", ())]
    return tuple(printable(str(name))[:_LONGEST_NAME] for name in names if name)


def _id_words(key: str) -> str:
    return key.partition(".")[2].replace("_", " ")
