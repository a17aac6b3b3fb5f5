"""The volume, from 1 to 10. It has no 0, at which an alarm would ring unheard."""

from contextlib import suppress

from assistant.errors import StorageError
from assistant.tools.definition import RefusalError, Slot
from assistant.tools.family import Family, changes, tells
from assistant.tools.journal import Undo
from assistant.tools.kit import Kit

LOUDEST = 10
USUAL = 8


def gain(kit: Kit) -> float:
    """Steeper than the level, so that the steps sound more even."""
    return float(((kit.volume_level or USUAL) / LOUDEST) ** 1.5)


def reload(kit: Kit) -> int:
    """Read the level again: `assistant chat` may have changed it beside the daemon."""
    with suppress(StorageError):
        kit.volume_level = int(kit.store.setting("volume") or USUAL)
    return kit.volume_level or USUAL


def set_level(kit: Kit, level: float) -> str:
    """A level from 15 is a percentage. One just over 10 surely does not ask for a whisper."""
    if not (0 <= level <= LOUDEST or 15 <= level <= 100):
        raise RefusalError(kit.words.say("volume.range"))
    return _save(kit, level / 10 if level > LOUDEST else level)


def up(kit: Kit, steps: float = 1) -> str:
    return _save(kit, reload(kit) + steps)


def down(kit: Kit, steps: float = 1) -> str:
    return _save(kit, reload(kit) - steps)


def mute(kit: Kit) -> str:
    if (level := reload(kit)) > 1:
        kit.store.save_setting("volume_before_mute", str(level))
    _save(kit, 1)
    return kit.words.say("volume.muted")


def unmute(kit: Kit) -> str:
    if reload(kit) > 1:
        return status(kit)
    return _save(kit, int(kit.store.setting("volume_before_mute") or USUAL))


def status(kit: Kit) -> str:
    return kit.words.say("volume.level", count=reload(kit))


def _save(kit: Kit, wanted: float) -> str:
    level = int(min(max(wanted, 1), LOUDEST) + 0.5)
    kit.store.save_setting("volume", str(level))
    kit.volume_level = level
    return kit.words.say("volume.level", count=level)


FAMILY = Family(
    "volume",
    [
        changes(set_level, "set", aside=True),
        *(changes(verb, aside=True) for verb in (up, down, mute, unmute)),
        tells(status, aside=True),
    ],
    {"level": Slot(whole=True)},
    gain=gain,
    undo=Undo(lambda kit: {"level": reload(kit)}, lambda kit, was: _save(kit, was["level"][0])),
    refresh=lambda kit, changed: changed and reload(kit),
)
