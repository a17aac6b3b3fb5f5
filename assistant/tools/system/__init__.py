"""The state of the machine, and what the assistant can do."""

import shutil
from fractions import Fraction
from pathlib import Path

from assistant.tools.definition import RefusalError
from assistant.tools.family import Family, tells
from assistant.tools.kit import Kit

CPU_SENSOR = Path("/sys/class/thermal/thermal_zone0/temp")
_MOST_NAMED = 3


def temperature(kit: Kit) -> str:
    try:
        millidegrees = int(CPU_SENSOR.read_text())
    except (OSError, ValueError) as error:
        raise RefusalError(kit.words.say("system.no_sensor")) from error
    return kit.words.say("system.temperature", degrees=round(millidegrees / 1000))


def uptime(kit: Kit) -> str:
    seconds = kit.clock.uptime()
    rounded = seconds if seconds < 60 else seconds // 60 * 60
    return kit.words.say("system.uptime", length=kit.words.duration(rounded))


def disk(kit: Kit) -> str:
    folder = next(parent for parent in kit.store.path.absolute().parents if parent.exists())
    tenths = round(shutil.disk_usage(folder).free / 1e8)
    return kit.words.say("system.disk", gigabytes=kit.words.number(Fraction(tenths, 10)))


def abilities(kit: Kit) -> str:
    said = [kit.words.say("system.help")]
    if kit.outputs and kit.outputs.names:
        said.append(kit.words.say("system.switches", names=kit.words.series(kit.outputs.names)))
    if own := kit.custom_descriptions[:_MOST_NAMED]:
        said.append(kit.words.say("system.custom", tools=kit.words.series(own)))
    return kit.words.sentences(said)


_VERBS = [tells(temperature), tells(uptime), tells(disk), tells(abilities, "help")]
FAMILY = Family("system", _VERBS, abilities=abilities)
