"""The GPIO outputs that the config names."""

from assistant.ports import Outputs
from assistant.tools.definition import RefusalError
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
