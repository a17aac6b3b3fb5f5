"""The voice's volume and the music's, from 1 to 10. A ring has a floor of its own."""

from contextlib import suppress

from assistant.errors import StorageError
from assistant.tools.definition import RefusalError, Slot
from assistant.tools.family import Family, changes, tells
from assistant.tools.journal import Changes, Undo
from assistant.tools.kit import Kit
from assistant.tools.media import controls
from assistant.tools.media.deck import deck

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


def set_level(kit: Kit, level: float, of: str = "") -> str:
    """A level from 15 is a percentage. One just over 10 surely does not ask for a whisper."""
    if not (0 <= level <= LOUDEST or 15 <= level <= 100):
        raise RefusalError(kit.words.say("volume.range"))
    said = _save(kit, level / 10 if level > LOUDEST else level, music := _is_music(kit, of))
    if not (music or of):
        deck(kit).asked_level = kit.turns, reload(kit)
    return said


def up(kit: Kit, steps: float = 1, of: str = "") -> str:
    music = _is_music(kit, of)
    return _save(kit, (deck(kit).heard_level if music else reload(kit)) + steps, music)


def down(kit: Kit, steps: float = 1, of: str = "") -> str:
    return up(kit, -steps, of)


def mute(kit: Kit) -> str:
    if deck(kit).player.playing:
        deck(kit).player.stop()
        deck(kit).muted = deck(kit).player.queue
        return kit.words.say("volume.music_muted")
    if (level := reload(kit)) > 1:
        kit.store.save_setting("volume_before_mute", str(level))
    _save(kit, 1)
    return kit.words.say("volume.muted")


def unmute(kit: Kit) -> str:
    if deck(kit).muted is deck(kit).player.queue:
        deck(kit).muted = None
        return controls.resume(kit)
    if reload(kit) > 1:
        return status(kit)
    return _save(kit, int(kit.store.setting("volume_before_mute") or USUAL))


def status(kit: Kit, of: str = "") -> str:
    if _is_music(kit, of):
        return kit.words.say("volume.music", count=deck(kit).heard_level)
    return kit.words.say("volume.level", count=reload(kit))


def _is_music(kit: Kit, of: str) -> bool:
    """Unless the words say which, it is whatever is playing."""
    return of == "music" or (not of and deck(kit).player.playing)


def _save(kit: Kit, wanted: float, music: bool = False) -> str:
    level = int(min(max(wanted, 1), LOUDEST) + 0.5)
    if music:
        deck(kit).set_level(level)
        return kit.words.say("volume.music", count=level)
    kit.store.save_setting("volume", str(level))
    kit.volume_level = level
    return kit.words.say("volume.level", count=level)


def _restore(kit: Kit, changed: Changes) -> str:
    said = [_save(kit, old, key == "music") for key, (old, _) in changed.items()]
    return kit.words.sentences(said)


FAMILY = Family(
    "volume",
    [
        changes(set_level, "set", aside=True),
        *(changes(verb, aside=True) for verb in (up, down, mute, unmute)),
        tells(status, aside=True),
    ],
    {"level": Slot(whole=True)},
    gain=gain,
    undo=Undo(lambda kit: {"level": reload(kit), "music": deck(kit).level}, _restore),
    refresh=lambda kit, changed: changed and reload(kit),
)
