"""What Home Assistant has: each thing's names, place and state."""

from collections.abc import Iterable, Mapping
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
SET_POSITION, STOP, TILT = 4, 8, 16 | 32 | 128
"""Bits of the `supported_features` of a cover."""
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
    exposed: bool | None
    """To Assist. None if that cannot be seen, as of a thing that is not in the registry."""
    zigbee_group: bool
    """Earlier versions of Home Assistant do not list the members of such a group."""

    @property
    def name(self) -> str:
        return self.names[0]

    @property
    def domain(self) -> str:
        return self.id.partition(".")[0]

    @property
    def kinds(self) -> set[str]:
        return {self.domain, f"{self.domain}.{self.device_class}"}

    @property
    def device_class(self) -> str | None:
        return self.attributes.get("device_class")

    @property
    def members(self) -> list[str]:
        """Of a scene or a group. ZHA and MQTT have an attribute of their own for them."""
        lists = (self.attributes.get(name) or () for name in ("entity_id", "group_entities"))
        return [key for keys in lists for key in ([keys] if isinstance(keys, str) else keys)]

    @property
    def band(self) -> list[float]:
        """A thermostat's setting: one temperature, or where it heats and where it cools."""
        ends = [self.attributes.get(f"target_temp_{end}") for end in ("low", "high")]
        single = self.attributes.get("temperature")
        ranged = None not in ends and (single is None or self.state == "heat_cool")
        return [value for value in (ends if ranged else [single]) if value is not None]

    def can(self, features: int) -> bool:
        return bool(self.attributes.get("supported_features", 0) & features)


def survey(session: Session) -> dict[str, Thing]:
    """By id. None of these requests needs an administrator's token."""
    states = [s for s in session.ask("get_states") if s["entity_id"].partition(".")[0] in DOMAINS]
    ids = [state["entity_id"] for state in states]
    entries = session.ask("config/entity_registry/get_entries", entity_ids=ids)
    devices = {d["id"]: d for d in session.ask("config/device_registry/list")}
    floors = {f["floor_id"]: _names(f) for f in session.ask("config/floor_registry/list")}
    areas = {
        area["area_id"]: _names(area) + floors.get(area["floor_id"], ())
        for area in session.ask("config/area_registry/list")
    }
    things = {}
    for state in states:
        key, attributes = state["entity_id"], state["attributes"]
        entry = entries.get(key) or {}
        device = devices.get(entry.get("device_id"), {})
        parent = devices.get(device.get("parent_device_id"), {})
        things[key] = Thing(
            key,
            _names({**entry, "name": attributes.get("friendly_name") or id_words(key)}),
            areas.get(entry.get("area_id") or device.get("area_id") or parent.get("area_id"), ()),
            state["state"],
            attributes,
            entry.get("options", {}).get("conversation", {}).get("should_expose"),
            "_zha_group_" in str(entry.get("unique_id")),
        )
    return things


def _names(entry: Mapping[str, Any]) -> tuple[str, ...]:
    names: Iterable[object] = [entry["name"], *entry.get("aliases", ())]
    return tuple(printable(str(name))[:_LONGEST_NAME] for name in names if name)


def id_words(key: str) -> str:
    return key.partition(".")[2].replace("_", " ")
