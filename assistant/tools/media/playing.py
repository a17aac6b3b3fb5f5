"""The verbs that choose what to play, and those that tell of the library."""

from assistant.media.numbering import positions
from assistant.media.track import Track
from assistant.tools.definition import RefusalError
from assistant.tools.kit import Kit
from assistant.tools.media.choosing import (
    Selection,
    choose,
    library,
    match_title,
    missing,
    title_of,
    wish_of,
)
from assistant.tools.media.deck import deck

LONGEST_SLEEP_S = 24 * 3600
RECAP_S = 3
"""A book goes on from a little before where it stopped."""
_OUTRO = 0.97
_MOST_TOLD = 3


def play(
    kit: Kit,
    query: str = "",
    kind: str = "",
    shuffle: bool = False,
    repeat: bool = False,
    chapter: int | None = None,
    seconds: float | None = None,
    afresh: bool = False,
    later: bool = False,
    offered: str = "",
) -> str:
    """`later` puts it after the track that is playing, and `seconds` is when to stop."""
    check_sleep(kit, seconds)
    selection = choose(kit, query, kind, offered, whole=chapter is not None)
    first, player = selection.tracks[0], deck(kit).player
    if later and player.playing and not first.spoken and player.queue[0].kind == "music":
        player.play_next(selection.tracks)
        return kit.words.say("media.queued", title=selection.title)
    if first.spoken or chapter is not None:
        said = _open(kit, selection, chapter, afresh)
    else:
        start(kit, selection, shuffle)
        said = kit.words.say("media.playing", title=selection.title)
    if repeat:
        player.set_repeat("all")
    return _begun(kit, said, seconds)


def start(kit: Kit, selection: Selection, shuffle: bool = False) -> None:
    if shuffle or selection.shuffled:
        deck(kit).player.play_shuffled(selection.tracks, kit.random)
    else:
        deck(kit).player.play(selection.tracks)


def sound(kit: Kit, name: str = "pink", seconds: float | None = None) -> str:
    check_sleep(kit, seconds)
    title = kit.words.entry("media.sounds")[name]
    deck(kit).player.play([Track(name, title, "sound")])
    return _begun(kit, kit.words.say("media.playing", title=title), seconds)


def radio(kit: Kit) -> str:
    return kit.words.say("media.offline")


def search(kit: Kit, query: str = "") -> str:
    from assistant.media import search as finder

    wish = wish_of(kit, query)
    with library(kit, query) as index:
        if wish.name:
            if not (matches := finder.search(index, wish)):
                raise missing(kit, wish)
            sure = [match for match in matches if match.score >= finder.SURE]
            titles = [match_title(kit, index, m) for m in (sure or matches)[:_MOST_TOLD]]
            found = kit.words.series(list(dict.fromkeys(titles)))
            return kit.words.say(
                f"media.{'have' if sure else 'near'}", titles=found, name=wish.name
            )
        for kind in wish.kinds & {"playlist", "book", "podcast"}:
            if not (titles := list(dict.fromkeys(name.name for name in index.names_of(kind)))):
                raise RefusalError(kit.words.say(f"media.no_{kind}"))
            return kit.words.say("media.have", titles=kit.words.series(kit.words.few(titles, 10)))
        return kit.words.say("media.holds", count=len(index.ids("music")))


def check_sleep(kit: Kit, seconds: float | None) -> None:
    if seconds is not None and not 0 < seconds <= LONGEST_SLEEP_S:
        raise RefusalError(kit.words.say("media.sleep_range"))


def set_sleep(kit: Kit, seconds: float) -> str:
    deck(kit).stop_at = kit.clock.uptime() + seconds
    return kit.words.say("media.sleep", length=kit.words.duration(seconds))


def numbered(kit: Kit, tracks: list[Track], number: int) -> int:
    """The position of the chapter, episode or track that has this number. -1 is the last."""
    known = positions(tracks)
    number = max(known) if number == -1 else number
    if number in known:
        return known[number]
    if min(known) == 1 and not 1 < number < max(known):
        raise RefusalError(kit.words.say("media.only", count=max(known)))
    raise RefusalError(kit.words.say("media.no_number", number=number))


def _open(kit: Kit, selection: Selection, chapter: int | None, afresh: bool) -> str:
    """At the chapter or episode that was asked for, or else where it stopped."""
    held, tracks = deck(kit), selection.tracks
    number = tracks.index(selection.first) if selection.first else None
    number = number if chapter is None else numbered(kit, tracks, chapter)
    held.player.stop()
    held.refresh(changed=False)
    numbers, work = {track.key: n for n, track in enumerate(tracks)}, tracks[0].work
    places = {numbers[k]: at for w, k, at in held.places.all() if w == work and k in numbers}
    if afresh or (number is not None and tracks[0].kind != "podcast"):
        places = {}
    asked, number = number is not None, next(reversed(places), 0) if number is None else number
    at = places.get(number, 0)
    if tracks[0].kind == "podcast" and at >= _OUTRO * tracks[number].length > 0:
        number, at = min(number + (not asked), len(tracks) - 1), 0
    held.player.play(tracks, number, max(0, at - RECAP_S))
    key = "resuming" if at or (number and not asked) else "playing"
    title = title_of(kit, tracks[number]) if number or asked else selection.title
    return kit.words.say(f"media.{key}", title=title)


def _begun(kit: Kit, said: str, seconds: float | None) -> str:
    turn, level = deck(kit).asked_level
    if turn == kit.turns:  # "set the volume to two and play rain"
        deck(kit).set_level(level)
    held, parts = deck(kit), [said]
    if seconds:
        parts.append(set_sleep(kit, seconds))
    elif held.stop_at is not None:
        held.stop_at = None
    held.set_gain()
    if not (held.audible or held.told_silent):
        held.told_silent = True
        parts.append(kit.words.say("media.silent"))
    return kit.words.sentences(parts)
