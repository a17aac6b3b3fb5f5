"""The verbs that change something in the house."""

from typing import Any, Unpack

from assistant.tools.definition import ProposalError, QuestionError, RefusalError
from assistant.tools.home.finding import Target
from assistant.tools.home.house import Call, House, spoken, visit
from assistant.tools.home.things import OPENED, SWITCHED, Thing
from assistant.tools.kit import Kit

STEP_PERCENT = 25
_KELVINS = {"warm white": 2700, "white": 4000, "cool white": 6000}
_COLOUR_MODES = {"hs", "xy", "rgb", "rgbw", "rgbww"}
_SERVICES = {
    "cover": (("open", "open_cover"), ("close", "close_cover")),
    "valve": (("open", "open_valve"), ("close", "close_valve")),
    "lock": (("unlock", "unlock"), ("lock", "lock")),
    "vacuum": (("clean", "start"), ("dock", "return_to_base")),
}
"""What on and off are, as a reply and a service, to a thing that is not simply switched."""


def _switching(thing: Thing, on: bool) -> tuple[str, Call]:
    key, service = _SERVICES.get(thing.domain, (("on", "turn_on"), ("off", "turn_off")))[not on]
    return key, (f"{thing.domain}.{service}", {})


def turn(on: bool, kit: Kit, **target: Unpack[Target]) -> str:
    words = _words(kit)
    domains = SWITCHED | OPENED | {"vacuum", "script"} | ({"scene"} if on else set())
    with visit(kit) as house:
        said = _named(kit, target)
        if not on and said in words["all_lights"] and not house.has_room:
            target["every"] = True
        # To turn a lock on is to lock it, unless the language's word for that is "open".
        opens = {"lock": on == words["on_unlocks"]}
        things = house.find(target, lambda thing: thing.domain in domains)
        return house.do(things, target, lambda t: _switching(t, opens.get(t.domain, on)))


def move(opening: bool, kit: Kit, **target: Unpack[Target]) -> str:
    with visit(kit) as house:
        _named(kit, target)
        things = house.find(target, lambda thing: thing.domain in OPENED or _relay(house, thing))
        return house.do(things, target, lambda thing: _switching(thing, opening))


def bolt(locking: bool, kit: Kit, **target: Unpack[Target]) -> str:
    with visit(kit) as house:
        if locking and target.get("thing", "") in ("", *_words(kit)["whole_kinds"]):
            target["every"] = True  # "lock up"; the question names them
        things = house.find(target, lambda thing: thing.domain == "lock")
        return house.do(things, target, lambda thing: _switching(thing, not locking))


def vacuum(starting: bool, kit: Kit, place: str = "", **target: Unpack[Target]) -> str:
    with visit(kit) as house:
        things = house.find(target, lambda thing: thing.domain == "vacuum")
        if place and starting and not target.get("sure"):
            question = kit.words.say("home.no_rooms", name=house.names(things))
            raise ProposalError(question, sure=sorted(thing.id for thing in things))
        return house.do(things, target, lambda thing: _switching(thing, starting))


def brightness(
    sign: int, kit: Kit, percent: float | None = None, by: float = 0, **target: Unpack[Target]
) -> str:
    with visit(kit) as house:
        if not (0 <= (percent or 0) <= 100 and 0 <= by <= 100):
            raise RefusalError(kit.words.say("home.percent_range"))
        things = _lights(kit, house, target, "undimmable", {"onoff", "unknown"}, any_but=True)
        if percent is not None:
            call = "light.turn_on", {"brightness_pct": percent}
            return house.do(things, target, lambda _: ("percent", call), value=spoken(kit, percent))
        lit = [thing for thing in things if thing.state == "on"]
        if sign < 0 and not lit:
            raise RefusalError(kit.words.say("home.already_off", name=house.names(things)))

        def step(thing: Thing) -> tuple[str, Call]:
            """Dimming never puts a light out."""
            now = round((thing.attributes.get("brightness") or 0) / 2.55)
            level = min(100, max(min(now, 5), now + sign * (by or STEP_PERCENT), 1))
            return "brighter" if sign > 0 else "dimmer", (
                "light.turn_on",
                {"brightness_pct": level},
            )

        return house.do(lit or things, target, step)


def colour(kit: Kit, colour: str = "", **target: Unpack[Target]) -> str:
    with visit(kit) as house:
        if not colour:
            raise QuestionError(kit.words.say("home.what_colour"), "colour")
        white = colour in _KELVINS
        modes = _COLOUR_MODES | ({"color_temp"} if white else set())
        things = _lights(kit, house, target, "colourless", modes)
        data = {"color_temp_kelvin": _KELVINS[colour]} if white else {"color_name": colour}
        name = _words(kit)["colours"][colour].split(",")[0]
        return house.do(things, target, lambda _: ("colour", ("light.turn_on", data)), value=name)


def heat(
    sign: int,
    kit: Kit,
    degrees: float | None = None,
    by: float = 0,
    scale: str = "",
    **target: Unpack[Target],
) -> str:
    say = kit.words.say
    with visit(kit) as house:
        things = house.find(target, lambda thing: thing.domain == "climate")
        if degrees is None and not sign:
            raise QuestionError(say("home.how_warm"), "degrees")
        unit = house.session.ask("get_config")["unit_system"]["temperature"][-1]
        if scale and scale != unit:
            factor = 1.8 if unit == "F" else 1 / 1.8
            by *= factor
            if degrees is not None:
                degrees = degrees * factor + 32 if unit == "F" else (degrees - 32) * factor
        step = sign * (by or (2 if unit == "F" else 1))
        present = [thing for thing in things if thing.state != "unavailable"]
        goals = {thing.id: _goal(kit, thing, degrees, step) for thing in present}
        values = [spoken(kit, goal) for goal in dict.fromkeys(goals.values())]
        reply = house.do(
            things,
            target,
            lambda t: ("degrees", ("climate.set_temperature", {"temperature": goals[t.id]})),
            value=kit.words.series(values),
        )
        off = [thing for thing in things if thing.state == "off"]
        return kit.words.sentences([reply, say("home.but_off", name=house.names(off)) * bool(off)])


def _goal(kit: Kit, thing: Thing, degrees: float | None, step: float) -> float:
    held = thing.attributes
    if degrees is None and held.get("temperature") is None:
        raise RefusalError(kit.words.say("home.no_setting", name=thing.name))
    goal = round(2 * (held["temperature"] + step if degrees is None else degrees)) / 2
    if not held["min_temp"] <= goal <= held["max_temp"]:
        low, high = spoken(kit, held["min_temp"]), spoken(kit, held["max_temp"])
        raise RefusalError(kit.words.say("home.degree_range", name=thing.name, low=low, high=high))
    return float(goal)


def _lights(
    kit: Kit, house: House, target: Target, lack: str, modes: set[str], any_but: bool = False
) -> list[Thing]:
    """Those that are meant and that have one of these colour modes, or `any_but` these."""
    things = house.find(target, lambda thing: thing.domain == "light")
    own = {t.id: set(t.attributes.get("supported_color_modes", ())) for t in things}
    able = [t for t in things if (own[t.id] - modes if any_but else own[t.id] & modes)]
    if not able:
        raise RefusalError(kit.words.say(f"home.{lack}", name=house.names(things)))
    return able


def _relay(house: House, thing: Thing) -> bool:
    return thing.domain == "switch" and house.guards(thing)


def _words(kit: Kit) -> dict[str, Any]:
    return kit.language.section("words")


def _named(kit: Kit, target: Target) -> str:
    if not target.get("thing"):
        raise QuestionError(kit.words.say("home.what"), "thing")
    return target["thing"]
