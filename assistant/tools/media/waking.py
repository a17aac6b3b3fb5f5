"""Alarms that wake with music.

The music starts a moment early, and stands in for the bell only while the speaker is taking it. So
whatever goes wrong, from a pulled stick to a dead decoder, the bell rings.
"""

import logging

from assistant.errors import StorageError
from assistant.schedule.agenda import key_of
from assistant.store.schedule import Entry
from assistant.tools.definition import QuestionError, RefusalError
from assistant.tools.kit import Kit
from assistant.tools.media import playing
from assistant.tools.media.choosing import choose, wish_of
from assistant.tools.media.deck import USUAL_LEVEL, deck
from assistant.tools.rings import rings

log = logging.getLogger(__name__)

EARLY_S = 3
PLAYS_FOR_S = 30 * 60
_MOST_KEPT = 100


def assign(kit: Kit, entries: list[Entry], music: str) -> str:
    """Says what will play. With no `music`, they ring the bell again."""
    said = ""
    try:
        said = music and kit.words.say("media.alarm", title=choose(kit, music).title)
    except (RefusalError, QuestionError) as error:
        name = wish_of(kit, music).name or music
        why = kit.words.say("media.missing", name=name)
        why = str(error) if isinstance(error, RefusalError) else why
        said, music = kit.words.sentences([why, kit.words.say("media.alarm_bell")]), ""
    _keep(kit, entries, music)
    return said


def pass_on(kit: Kit, old: Entry, new: Entry) -> None:
    """To an alarm that was snoozed, or was split from a series."""
    _keep(kit, [new], deck(kit).stored("alarms", {}).get(str(old.id), ""))


def silence(kit: Kit) -> bool:
    if was_on := deck(kit).is_waking:
        deck(kit).player.stop()
    return was_on


def _keep(kit: Kit, entries: list[Entry], music: str) -> None:
    before = deck(kit).stored("alarms", {})
    wanted = before | {str(entry.id): music for entry in entries}
    waiting = {str(entry.id) for entry in kit.agenda.entries("alarm")}
    recent = list(wanted)[-_MOST_KEPT:]  # one that has gone may be snoozed, or its end undone
    kept = {key: wish for key, wish in wanted.items() if wish and (key in waiting or key in recent)}
    if kept != before:
        deck(kit).store("alarms", kept)


class Waker:
    def __init__(self, kit: Kit) -> None:
        self._kit, self._deck = kit, deck(kit)
        self._tried: set[str] = set()
        self._started: tuple[Entry, float] | None = None
        """The alarm whose music was started, and when."""
        self._sounded = ""
        rings(kit).has_music = self._plays_for

    def refresh(self) -> None:
        held, kit, soon = self._deck, self._kit, self._kit.agenda.soon(EARLY_S)
        self._tried &= set(map(key_of, soon))
        for entry in soon if held.audible else ():
            if entry.kind == "alarm" and key_of(entry) not in self._tried:
                self._tried.add(key_of(entry))
                if self._start(entry):
                    self._started = entry, kit.clock.uptime()
        if (started := self._started) and not held.is_waking:
            (entry, at), self._started = started, None
            held.refresh(changed=False)  # which finds out whether it broke off
            by_itself = held.failed is held.waking or kit.clock.uptime() - at >= PLAYS_FOR_S
            waiting = map(key_of, [*soon, *kit.agenda.ripe()])
            if not by_itself and key_of(entry) in waiting:
                kit.agenda.acknowledge(entry)

    def _plays_for(self, key: str) -> bool:
        held, started = self._deck, self._started
        if not (started and key_of(started[0]) == key and held.is_waking):
            return False
        if held.player.sounding:
            self._sounded = key  # so that the gap between two tracks rings no bell
        return self._sounded == key

    def _start(self, entry: Entry) -> bool:
        kit, held = self._kit, self._deck
        try:
            if not (music := held.stored("alarms", {}).get(str(entry.id))):
                return False
            playing.start(kit, choose(kit, music))
        except (RefusalError, QuestionError, StorageError):
            log.warning("an alarm's music is not in the library, so the bell rings")
            return False
        held.player.set_repeat("all")
        if not held.player.playing:  # it failed at once, which must not pass for being stopped
            return False
        held.waking, held.stop_at = held.player.queue, kit.clock.uptime() + PLAYS_FOR_S
        held.alarm_level = USUAL_LEVEL
        held.set_gain()
        return True
