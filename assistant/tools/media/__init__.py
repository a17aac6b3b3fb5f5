"""Music, audiobooks, podcasts and sleep sounds."""

from collections.abc import Iterator

from assistant.ports import Programme
from assistant.tools.definition import Slot
from assistant.tools.family import Family, changes, tells
from assistant.tools.kit import Kit
from assistant.tools.media import console, controls, hearing, playing
from assistant.tools.media.deck import deck
from assistant.tools.media.waking import Waker


def _programme(kit: Kit) -> Programme:
    deck(kit).connect()
    return deck(kit).player


def _notices(kit: Kit) -> Iterator[str]:
    while deck(kit).notices:
        yield deck(kit).notices.popleft()


def _refresh(kit: Kit, changed: bool) -> None:
    deck(kit).refresh(changed)
    kit.kept(Waker).refresh()


FAMILY = Family(
    "media",
    [
        *map(changes, (playing.play, playing.sound, controls.pause, controls.resume)),
        *map(changes, (controls.stop, controls.stay_on, controls.previous, controls.jump)),
        changes(controls.following, "next"),
        *map(changes, (controls.restart, controls.forward, controls.back)),
        *map(changes, (controls.shuffle, controls.unshuffle, controls.repeat, controls.unrepeat)),
        *map(changes, (controls.like, controls.unlike)),
        tells(controls.status),
        tells(playing.search),
        tells(playing.radio, declines=True),
    ],
    {"seconds": Slot(whole=True), "query": Slot(verbatim=True)},
    guesses=hearing.guesses,
    holds=hearing.holds,
    running=lambda kit: deck(kit).player.playing,
    refresh=_refresh,
    notices=_notices,
    status=console.status,
    orders=console.orders,
    programme=_programme,
    close=lambda kit: deck(kit).close(),
)
