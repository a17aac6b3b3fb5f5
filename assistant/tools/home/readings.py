"""The verbs that only ask how things are."""

from typing import Unpack

from assistant.languages.speakable import printable
from assistant.tools.definition import QuestionError, RefusalError
from assistant.tools.home.finding import MOST_NAMED, Target
from assistant.tools.home.house import spoken, spoken_band, visit
from assistant.tools.home.things import Thing
from assistant.tools.kit import Kit

_SENSED = {
    **dict.fromkeys(("door", "garage_door", "window", "opening"), ("closed", "open")),
    **dict.fromkeys(("smoke", "gas", "carbon_monoxide"), ("clear", "detecting")),
    **dict.fromkeys(("motion", "occupancy", "sound", "vibration"), ("clear", "detecting")),
    **dict.fromkeys(("problem", "safety", "tamper"), ("normal", "warning")),
    "lock": ("locked", "unlocked"),
    "moisture": ("dry", "wet"),
    "battery": ("normal", "low"),
    "cold": ("normal", "cold"),
    "heat": ("normal", "hot"),
    "connectivity": ("disconnected", "connected"),
    "plug": ("disconnected", "connected"),
    "presence": ("away", "home"),
}
"""What off and on mean, by the class of a binary sensor."""


def status(kit: Kit, **target: Unpack[Target]) -> str:
    with visit(kit) as house:
        if not target.get("thing"):
            raise QuestionError(kit.words.say("home.what"), "thing")
        target["every"] = True
        things = house.find(target, lambda thing: thing.domain not in ("scene", "script"))
        states = {thing.id: _state(kit, thing) for thing in things}
        groups = {s: [t for t in things if states[t.id] == s] for s in states.values()}
        return kit.words.sentences(
            [
                kit.words.say("home.is", name=house.names(group), state=state, count=len(group))
                for state, group in sorted(groups.items(), key=lambda pair: len(pair[1]))
            ]
        )


def temperature(kit: Kit, **target: Unpack[Target]) -> str:
    with visit(kit) as house:
        things = house.find(target, lambda thing: _degrees(thing) is not None)
        read = {thing.name: spoken(kit, _degrees(thing) or 0) for thing in things[:MOST_NAMED]}
        return kit.words.sentences(
            [kit.words.say("home.reads", name=name, value=value) for name, value in read.items()]
        )


def later(kit: Kit) -> str:
    raise RefusalError(kit.words.say("home.later"))


def _state(kit: Kit, thing: Thing) -> str:
    state, known = thing.state, kit.language.section("replies")["home_states"]
    if thing.domain == "binary_sensor" and state in ("off", "on"):
        state = _SENSED.get(thing.device_class or "", ("off", "on"))[state == "on"]
    if thing.domain == "climate" and state not in ("off", "unavailable"):
        if not thing.band:
            return str(known["on"])
        return kit.words.say("home.set_to", value=spoken_band(kit, thing.band))
    unit = thing.attributes.get("unit_of_measurement") or ""
    return str(known.get(state) or printable(f"{state.replace('_', ' ')} {unit}").strip())


def _degrees(thing: Thing) -> float | None:
    value = thing.attributes.get("current_temperature") if thing.domain == "climate" else None
    try:
        return float(thing.state) if "sensor.temperature" in thing.kinds else value
    except ValueError:
        return None
