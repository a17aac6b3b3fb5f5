"""The GPIO outputs that the config names."""

from functools import partial

from assistant.ports import Outputs
from assistant.tools.definition import RefusalError, Slot
from assistant.tools.family import Family, changes, tells
from assistant.tools.kit import Kit


def turn(on: bool, kit: Kit, name: str) -> str:
    _outputs(kit, name).set(name, on)
    key = "switch.turned_on" if on else "switch.turned_off"
    return kit.words.say(key, name=name.replace("_", " "))


def status(kit: Kit, name: str) -> str:
    key = "switch.is_on" if _outputs(kit, name).is_on(name) else "switch.is_off"
    return kit.words.say(key, name=name.replace("_", " "))


def _outputs(kit: Kit, name: str) -> Outputs:
    if kit.outputs is None or name not in kit.outputs.names:
        raise RefusalError(kit.words.say("switch.unreachable", name=name.replace("_", " ")))
    return kit.outputs


def _names(kit: Kit) -> dict[str, dict[str, str]]:
    """ "The lights" means the switch named light, unless one is named lights."""
    names, ending = kit.config.gpio.switches, kit.language.section("words")["plural_ending"]
    others = {said: name for name in names for said in (name + ending, name.removesuffix(ending))}
    return {"switch": others | {name: name for name in names}}


FAMILY = Family(
    "switch",
    [changes(partial(turn, True), "on"), changes(partial(turn, False), "off"), tells(status)],
    {"name": Slot(lent=True)},
    tables=_names,
    keywords=lambda kit: [name.replace("_", " ") for name in kit.config.gpio.switches],
)
