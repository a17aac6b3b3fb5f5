"""The verbs that change something in the house."""

from typing import Any, Unpack

from assistant.tools.definition import ProposalError, QuestionError, RefusalError
from assistant.tools.home.finding import Target
from assistant.tools.home.house import House, spoken, spoken_band, visit
from assistant.tools.home.outcomes import Call
from assistant.tools.home.things import OPENED, STOP, SWITCHED, Thing
from assistant.tools.kit import Kit

STEP_PERCENT = 25
_KELVINS = {"warm white": 2700, "white": 4000, "cool white": 6000}
_HUES = {"red": 0, "orange": 39, "gold": 51, "yellow": 60, "green": 120, "turquoise": 174}
_HUES |= {"cyan": 180, "blue": 240, "purple": 280, "violet": 300, "magenta": 300, "pink": 350}
_SATURATIONS = {"turquoise": 71, "violet": 45, "pink": 25}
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


def turn(on: bool, kit: Kit, halt: bool = False, **target: Unpack[Target]) -> str:
    """With `halt` the word was "stop": what moves then stays where it is, and no lock is meant."""
    words = _words(kit)
    domains = SWITCHED | OPENED | {"vacuum", "script"} | ({"scene"} if on else set())
    with visit(kit) as house:
        said = _named(kit, target)
        if not on and said in words["all_lights"] and not house.has_room:
            target["every"] = True
        # To turn a lock on is to lock it, unless the language's word for that is "open".
        opens = {"lock": on == words["on_unlocks"]}
        things = house.find(target, lambda t: t.domain in domains - ({"lock"} if halt else set()))
        moving = [thing for thing in things if halt and thing.domain in OPENED]
        if unable := [t for t in moving if not t.can(STOP) and t.state != "unavailable"]:
            if unable == things:
                raise RefusalError(kit.words.say("home.unstoppable", name=house.names(unable)))
            things = [thing for thing in things if thing not in unable]

        def deed(thing: Thing) -> tuple[str, Call]:
            if thing in moving:
                return "stop", (f"{thing.domain}.stop_{thing.domain}", {})
            return _switching(thing, opens.get(thing.domain, on))

        left = kit.words.say("home.unstoppable", name=house.names(unable)) if unable else ""
        return kit.words.sentences([house.do(things, target, deed), left])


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
        data: dict[str, Any] = (
            {"color_temp_kelvin": _KELVINS[colour]}
            if white
            else {"hs_color": [_HUES[colour], _SATURATIONS.get(colour, 100)]}
        )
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
        values = list(dict.fromkeys(spoken_band(kit, list(g.values())) for g in goals.values()))
        reply = house.do(
            things,
            target,
            lambda t: ("degrees", ("climate.set_temperature", goals[t.id])),
            value=kit.words.series(values),
        )
        off = [thing for thing in things if thing.state == "off"]
        return kit.words.sentences([reply, say("home.but_off", name=house.names(off)) * bool(off)])


def _goal(kit: Kit, thing: Thing, degrees: float | None, step: float) -> dict[str, float]:
    """A band between heating and cooling keeps its width, and `degrees` becomes its middle."""
    band, least, most = thing.band, thing.attributes["min_temp"], thing.attributes["max_temp"]
    if degrees is not None:
        band = band or [degrees]
        step = degrees - (band[0] + band[-1]) / 2
    elif not band:
        raise RefusalError(kit.words.say("home.no_setting", name=thing.name))
    goals = [round(2 * (end + step)) / 2 for end in band]
    if not least <= (goals[0] + goals[-1]) / 2 <= most:
        low, high = spoken(kit, least), spoken(kit, most)
        raise RefusalError(kit.words.say("home.degree_range", name=thing.name, low=low, high=high))
    if len(goals) == 1:
        return {"temperature": goals[0]}
    return {"target_temp_low": max(least, goals[0]), "target_temp_high": min(most, goals[1])}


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
