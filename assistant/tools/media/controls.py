"""The verbs that act on what is playing."""

from assistant.media.track import Track
from assistant.tools.definition import RefusalError
from assistant.tools.kit import Kit
from assistant.tools.media import playing
from assistant.tools.media.choosing import title_of
from assistant.tools.media.deck import deck

SKIP_S = 30
MOST_FAVOURITES = 2000


def current(kit: Kit, of_a_file: bool = False) -> Track:
    """What is playing or paused."""
    if (track := deck(kit).player.track) is None:
        raise RefusalError(kit.words.say("media.nothing"))
    if of_a_file and track.kind == "sound":
        raise RefusalError(kit.words.say("media.endless", title=track.title))
    return track


def pause(kit: Kit) -> str:
    return _halt(kit, "paused")


def stop(kit: Kit, seconds: float | None = None) -> str:
    if seconds is None or not deck(kit).player.playing:
        return _halt(kit, "stopped")
    playing.check_sleep(kit, seconds)
    return playing.set_sleep(kit, seconds)


def stay_on(kit: Kit) -> str:
    was, deck(kit).stop_at = deck(kit).stop_at, None
    return kit.words.say("media.no_sleep" if was is None else "media.sleep_off")


def resume(kit: Kit, kind: str = "") -> str:
    """After a restart, it is the book or the podcast that was last heard."""
    player = deck(kit).player
    if not (track := player.track) or kind not in ("", track.kind):
        begun = deck(kit).places.all()
        if not (kind or begun):
            raise RefusalError(kit.words.say("media.nothing_paused"))
        return playing.play(kit, kind=kind or ("book" if "\t" in begun[-1][0] else "podcast"))
    if not player.playing:
        number, at = player.place
        player.go(number, max(0, at - playing.RECAP_S * track.spoken))
    return kit.words.say("media.resuming", title=title_of(kit, track))


def following(kit: Kit, count: int = 1) -> str:
    current(kit, of_a_file=True)
    player = deck(kit).player
    number = player.place.number + int(count)
    if number >= len(player.queue) and player.repeat != "all":
        raise RefusalError(kit.words.say("media.last"))
    return _go(kit, number % len(player.queue))


def previous(kit: Kit, count: int = 1) -> str:
    current(kit, of_a_file=True)
    return _go(kit, max(0, deck(kit).player.place.number - int(count)))


def jump(kit: Kit, number: int) -> str:
    current(kit, of_a_file=True)
    return _go(kit, playing.numbered(kit, list(deck(kit).player.queue), number))


def restart(kit: Kit, whole: bool = False) -> str:
    current(kit, of_a_file=True)
    return _go(kit, 0 if whole else deck(kit).player.place.number)


def forward(kit: Kit, seconds: float = SKIP_S) -> str:
    return _seek(kit, seconds)


def back(kit: Kit, seconds: float = SKIP_S) -> str:
    return _seek(kit, -seconds)


def shuffle(kit: Kit) -> str:
    track = deck(kit).player.track
    if track is None or track.kind == "sound":
        return playing.play(kit)
    if track.kind == "book":
        raise RefusalError(kit.words.say("media.in_order"))
    deck(kit).player.shuffle(kit.random)
    return kit.words.say("media.shuffled")


def unshuffle(kit: Kit) -> str:
    current(kit)
    deck(kit).player.shuffle(None)
    return kit.words.say("media.unshuffled")


def repeat(kit: Kit, whole: bool = False) -> str:
    track = current(kit, of_a_file=True)
    deck(kit).player.set_repeat("all" if whole else "one")
    return kit.words.say(f"media.repeat_{'all' if whole else 'one'}", title=track.title)


def unrepeat(kit: Kit) -> str:
    current(kit)
    deck(kit).player.set_repeat("off")
    return kit.words.say("media.repeat_off")


def status(kit: Kit) -> str:
    track = current(kit)
    title = title_of(kit, track)
    if track.kind == "music" and track.album not in ("", track.title):
        title = kit.words.say("media.part", title=title, work=track.album)
    return kit.words.say(f"media.{'is' if deck(kit).player.playing else 'is_paused'}", title=title)


def like(kit: Kit) -> str:
    track, liked = current(kit, of_a_file=True), deck(kit).stored("favourites", [])
    if track.spoken:
        raise RefusalError(kit.words.say("media.only_songs"))
    if track.key not in liked:
        if len(liked) >= MOST_FAVOURITES:
            raise RefusalError(kit.words.say("media.favourites_full", limit=MOST_FAVOURITES))
        deck(kit).store("favourites", [*liked, track.key])
    return kit.words.say("media.liked", title=track.title)


def unlike(kit: Kit) -> str:
    """A song that was no favourite is skipped."""
    track, liked = current(kit, of_a_file=True), deck(kit).stored("favourites", [])
    if track.key not in liked:
        return following(kit)
    deck(kit).store("favourites", [key for key in liked if key != track.key])
    return kit.words.say("media.unliked", title=track.title)


def _halt(kit: Kit, reply: str) -> str:
    if not deck(kit).player.playing:
        raise RefusalError(kit.words.say("media.nothing"))
    deck(kit).player.stop()
    return kit.words.say(f"media.{reply}")


def _go(kit: Kit, number: int) -> str:
    deck(kit).player.go(number)
    return kit.words.say("media.playing", title=title_of(kit, deck(kit).player.queue[number]))


def _seek(kit: Kit, seconds: float) -> str:
    """In a book it runs on through the chapters. A song is left only for the next."""
    track, player = current(kit, of_a_file=True), deck(kit).player
    queue, (number, at) = player.queue, player.place
    at += seconds
    while track.kind == "book" and at < 0 < number:
        number -= 1
        at += queue[number].length
    while track.kind == "book" and number < len(queue) - 1 and at >= queue[number].length:
        at -= queue[number].length
        number += 1
    if at >= queue[number].length > 0:
        if number == len(queue) - 1:
            raise RefusalError(kit.words.say("media.past_the_end"))
        return following(kit)
    player.go(number, max(0, at), player.playing)
    key = "from_the_start" if at < 0 else "ahead" if seconds > 0 else "back"
    return kit.words.say(f"media.{key}", length=kit.words.duration(abs(seconds)))
