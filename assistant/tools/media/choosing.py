"""From the words of a request to the tracks to play, or to why there are none."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from assistant.media.track import SPOKEN, Track
from assistant.media.wishes import Wish, Wishes
from assistant.tools.definition import ProposalError, QuestionError, RefusalError
from assistant.tools.kit import Kit
from assistant.tools.media.deck import deck

if TYPE_CHECKING:
    from assistant.media.index import Index
    from assistant.media.search import Match

LONGEST_QUEUE = 2000
"""Of more songs than this, so many are drawn by lot."""
_SCAN_WAIT_S = 6
_MOST_OFFERED = 5
_MIXED = ("artist", "composer", "genre")


@dataclass(frozen=True)
class Selection:
    tracks: list[Track]
    title: str
    shuffled: bool = False
    first: Track | None = None
    """The episode that was asked for."""


def _wishes(kit: Kit) -> Wishes:
    return Wishes(kit.language)


def wish_of(kit: Kit, query: str, kind: str = "") -> Wish:
    wish = kit.kept(_wishes).read(query)
    if not kind:
        return wish
    spans = [span._replace(kinds=span.kinds | {kind}) for span in wish.spans]
    return replace(wish, spans=spans, kinds=wish.kinds | {kind})


@contextmanager
def library(kit: Kit, query: str = "") -> "Iterator[Index]":
    """The index, if it holds anything. With no daemon to watch them, the folders are read once."""
    held = deck(kit).library
    if held.folders and not (deck(kit).audible or held.scans):
        held.scan()
    if not (deck(kit).audible and held.path.exists()):
        held.wait(_SCAN_WAIT_S)
    with held.index() as index:
        if not (held.folders and any(index.whole("counts", {}).values())):
            _refuse_radio(kit, query)
            raise RefusalError(kit.words.say(f"media.{'reading' if held.scanning else 'empty'}"))
        yield index


def choose(
    kit: Kit, query: str, kind: str = "", offered: str = "", whole: bool = False
) -> Selection:
    """`offered` is the title of a match that the user has said yes to.

    `whole` prefers an album to the song of the same name, as "track two of ..." does.
    """
    from assistant.media.search import SURE, search

    wish = wish_of(kit, query, kind)
    with library(kit, query) as index:
        matches = search(index, wish)
        if whole:
            matches = [m for m in matches if m.name.kind != "song"] or matches
        if not wish.name:  # "something" is a song only when it is called one
            matches = [m for m in matches if m.score == 100 and _is_meant(m)]
            if not matches:
                _refuse_radio(kit, query)
                return _anything(kit, index, wish.kinds)
        if matches and matches[0].score >= SURE and not offered:
            if "online" in matches[0].kinds:
                _refuse_radio(kit, query)
            return _selection(kit, index, matches[0])
        _refuse_radio(kit, query)
        for selection in (_selection(kit, index, match) for match in matches[:_MOST_OFFERED]):
            if selection.title == offered:
                return selection
            if not offered:
                question = kit.words.say("media.offer", name=wish.name, title=selection.title)
                raise ProposalError(question, offered=selection.title)
    raise missing(kit, wish)


def missing(kit: Kit, wish: Wish) -> RefusalError:
    key = "missing_so_far" if deck(kit).library.scanning else "missing"
    return RefusalError(kit.words.say(f"media.{key}", name=wish.name))


def title_of(kit: Kit, track: Track) -> str:
    if track.spoken and track.album != track.title:
        return kit.words.say("media.part", title=track.title, work=track.album)
    return _by(kit, track.title, track.artist)


def match_title(kit: Kit, index: "Index", match: "Match") -> str:
    return _selection(kit, index, match._replace(ids=match.ids[:50])).title


def _is_meant(match: "Match") -> bool:
    called = match.name.kind in match.kinds and match.size > (match.name.kind == "playlist")
    return called or bool(match.by)


def _refuse_radio(kit: Kit, query: str) -> None:
    for kind, reply in (("online", "media.offline"), ("video", "media.video")):
        if kit.kept(_wishes).mentions(query, kind):
            raise RefusalError(kit.words.say(reply))


def _by(kit: Kit, title: str, artist: str) -> str:
    return kit.words.say("media.by", title=title, artist=artist) if artist else title


def _drawn(kit: Kit, index: "Index", ids: list[int]) -> list[Track]:
    if len(ids) > LONGEST_QUEUE:
        ids = sorted(kit.random.sample(ids, LONGEST_QUEUE))
    return index.tracks(ids)


def _anything(kit: Kit, index: "Index", kinds: frozenset[str]) -> Selection:
    if spoken := next((kind for kind in SPOKEN if kind in kinds), None):
        if ids := index.ids(spoken):
            return _one_work(kit, index.tracks(ids), kinds, ask=True)
        raise RefusalError(kit.words.say(f"media.no_{spoken}"))
    if "playlist" in kinds and (lists := {n.name: n for n in index.names_of("playlist")}):
        if len(lists) > 1:
            raise _which(kit, list(lists))
        [(name, only)] = lists.items()
        title = kit.words.say("media.playlist", name=name)
        return Selection(index.tracks(only.ids), title, "shuffle" in kinds)
    if "favourites" in kinds:
        if ids := index.having(deck(kit).stored("favourites", [])):
            return Selection(_drawn(kit, index, ids), kit.words.say("media.favourites"), True)
        raise RefusalError(kit.words.say("media.no_favourites"))
    if "playlist" in kinds or not (ids := index.ids("music")):
        raise RefusalError(
            kit.words.say(f"media.no_{'playlist' if 'playlist' in kinds else 'music'}")
        )
    return Selection(_drawn(kit, index, ids), kit.words.say("media.anything"), True)


def _which(kit: Kit, titles: list[str]) -> QuestionError:
    choices = titles[:_MOST_OFFERED] + [kit.words.say("media.another")] * bool(
        titles[_MOST_OFFERED:]
    )
    question = kit.words.say("media.which", choices=kit.words.series(choices, "or"))
    return QuestionError(question, "query")


def _one_work(kit: Kit, tracks: list[Track], kinds: frozenset[str], ask: bool) -> Selection:
    """Of several books or podcasts, the one that was last heard."""
    works = {track.work: track for track in tracks}
    begun = [work for work, _, _ in deck(kit).places.all() if work in works]
    titles = list(dict.fromkeys(track.album for track in works.values()))
    if ask and not begun and len(titles) > 1:
        raise _which(kit, titles)
    work = begun[-1] if begun else tracks[0].work
    tracks = [track for track in tracks if track.work == work]
    latest = tracks[-1] if "latest" in kinds and tracks[0].kind == "podcast" else None
    return Selection(tracks, tracks[0].album, first=latest)


def _selection(kit: Kit, index: "Index", match: "Match") -> Selection:
    kind, name, ids = match.name.kind, match.name.name, match.ids
    if "favourites" in match.kinds and kind in _MIXED:
        ids = sorted(set(index.having(deck(kit).stored("favourites", []))) & set(ids)) or ids
    tracks = index.tracks(ids) if kind not in _MIXED else _drawn(kit, index, ids)
    first, shuffled = tracks[0], "shuffle" in match.kinds
    if kind == "episode":
        show = [t for t in index.tracks(index.ids("podcast")) if t.work == first.work]
        return Selection(show, title_of(kit, first), first=first)
    if kind in (*SPOKEN, "author"):
        return _one_work(kit, tracks, match.kinds, ask=kind == "author")
    if kind == "song":
        return Selection([first], title_of(kit, first))
    if kind == "artist" and "album" in match.kinds and first.album:  # "an album by ..."
        newest = max(tracks, key=lambda track: track.date)
        kind, first = "album", newest if "latest" in match.kinds else kit.random.choice(tracks)
    if kind == "album":
        tracks = [track for track in tracks if track.work == first.work]
        artists = {track.album_artist or track.artist for track in tracks}
        album = _by(kit, first.album, artists.pop() if len(artists) == 1 else "")
        return Selection(tracks, kit.words.say("media.album", name=album), shuffled)
    if kind == "playlist":
        return Selection(tracks, kit.words.say("media.playlist", name=name), shuffled)
    title = _by(kit, name, match.by.name if match.by and match.by.kind != "genre" else "")
    if match.by and match.by.kind == "genre":
        title = _by(kit, match.by.name, name)
    return Selection(tracks, title, shuffled or kind in _MIXED)
