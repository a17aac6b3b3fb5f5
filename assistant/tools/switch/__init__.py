"""The GPIO outputs that the config names."""

from functools import partial

from assistant.ports import Outputs
from assistant.tools.definition import RefusalError, Slot
from assistant.tools.family import Family, changes, tells
from assistant.tools.journal import Changes, Undo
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
    return {"switch": kit.with_plurals(kit.config.gpio.switches)}


def _states(kit: Kit) -> dict[str, bool]:
    return {name: kit.outputs.is_on(name) for name in kit.outputs.names} if kit.outputs else {}


def _restore(kit: Kit, changed: Changes) -> str:
    return kit.words.sentences([turn(old, kit, name) for name, (old, _) in changed.items()])


FAMILY = Family(
    "switch",
    [changes(partial(turn, True), "on"), changes(partial(turn, False), "off"), tells(status)],
    {"name": Slot(lent=True)},
    tables=_names,
    undo=Undo(_states, _restore),
    keywords=lambda kit: [name.replace("_", " ") for name in kit.config.gpio.switches],
)
