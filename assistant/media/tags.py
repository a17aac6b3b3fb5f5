"""What a file holds: from its tags, or else from its name and those of its folders."""

import re
import unicodedata
from pathlib import Path

from tinytag import TinyTag, TinyTagException

from assistant.languages.speakable import printable
from assistant.media import decoding
from assistant.media.track import Track

LONGEST_TAG = 200
MOST_CHAPTERS = 2000
_KINDS = {
    "podcast": re.compile(r"podcasts?|播客", re.I),
    "book": re.compile(
        r"(audio[ _-]?)?books?|spoken( word)?|speech|有声(书|读物|小说)|有聲書|评书", re.I
    ),
}
_SHELF = re.compile(r"(my )?music|audio|media|mp3s?|songs|downloads|音乐|歌曲", re.I)
_DISC = re.compile(r"(?:cd|dis[ck]|part) ?(\d{1,2})", re.I)
_NUMBERED = re.compile(r"(?:(\d)-)?(\d{1,3}(?= ?[-.)、] ?\D)|0\d+(?= )|\d\d?(?= ))[-.)、 ]+(.+)")
_NOTHING = re.compile(r"(unknown|untitled)( artist| album| genre)?|various( artists)?|未知.*", re.I)
_MARKUP = re.compile(r"<[|/][^<>]*>|<\w+>|[<>{}|]")


def plain(text: str | None) -> str:
    """Fit to be shown, spoken and put in a prompt."""
    shown = _MARKUP.sub(" ", printable((text or "")[: 10 * LONGEST_TAG]))
    return " ".join(unicodedata.normalize("NFC", shown).split())[:LONGEST_TAG]


def read(path: Path, drive: Path) -> list[Track]:
    """One track, or one for each chapter. Raises `OSError` or `decoding.BrokenError`."""
    try:
        tags = TinyTag.get(path)
    except TinyTagException:
        tags = TinyTag()
    length = tags.duration or decoding.probe(str(path))[0]  # the sound may outlive its tags
    track = _from_names(path, drive, plain(tags.genre))
    values = {name: each for name, each in tags.as_dict().items() if isinstance(each, list)}
    others = [*values.get("artist", [])[1:], *values.get("albumartist", [])[1:]]
    said = {
        "title": tags.title,
        "artist": tags.artist or tags.albumartist,
        "album": tags.album,
        "album_artist": tags.albumartist,
        "other_artists": "; ".join([*others, *values.get("artists", [])]),
        "composer": "; ".join(values.get("composer", [])),
        "genre": "; ".join(values.get("genre", [])),
        "date": tags.year,
    }
    known = {
        k: text for k, v in said.items() if (text := plain(v)) and not _NOTHING.fullmatch(text)
    }
    track = Track(**{**track._asdict(), **known})
    track = track._replace(
        disc=_small(tags.disc) or track.disc, number=_small(tags.track) or track.number
    )._replace(length=length)
    if not track.spoken:
        return [track]
    chapters = decoding.probe(str(path))[1][:MOST_CHAPTERS]
    if not track.album or (track.kind == "book" and _stands_alone(path, chapters, known)):
        author = track.artist or track.album
        track = track._replace(album=track.title, artist=author)
    if len(chapters) < 2 or track.kind == "podcast":
        return [track]
    starts = [0.0, *(start for start, _ in chapters[1:])]
    ends = [*starts[1:], None]
    return [
        track._replace(
            title=plain(title) or str(count), start=start, end=end, length=(end or length) - start
        )
        for count, ((_, title), start, end) in enumerate(
            zip(chapters, starts, ends, strict=True), 1
        )
    ]


def _stands_alone(path: Path, chapters: list[tuple[float, str]], tags: dict[str, str]) -> bool:
    """A whole book in one file, whose folder is then its author's or its own."""
    whole = len(chapters) > 1 or path.suffix.lower() == ".m4b"
    return whole and "album" not in tags and not re.search(r"\d", path.stem)


def _small(number: int | None) -> int:
    return number if number and 0 < number < 10**6 else 0


def _from_names(path: Path, drive: Path, genre: str) -> Track:
    """As in `Artist/Album/CD 2/03 - Title.mp3` or `Artist - Title.mp3`."""
    folders = [plain(name.replace("_", " ")) for name in path.parent.relative_to(drive).parts]
    signs = [genre, drive.name, *folders]
    kinds = (kind for kind, sign in _KINDS.items() if any(map(sign.fullmatch, signs)))
    kind = next(kinds, "book" if path.suffix.lower() == ".m4b" else "music")
    shelves = [_SHELF, *_KINDS.values()]
    folders = [name for name in folders if not any(sign.fullmatch(name) for sign in shelves)]
    disc = number = 0
    if folders and (found := _DISC.fullmatch(folders[-1])):
        disc, folders = int(found[1]), folders[:-1]
    artist, folder = ["", "", *folders][-2:]
    album, title = folder, plain(path.stem.replace("_", " "))
    if " - " in album and not artist:
        artist, album = album.split(" - ", 1)
    found = _NUMBERED.fullmatch(title)
    if found and (folder or not re.match(r"[1-9]\d? \w", title)):  # but "99 Luftballons"
        disc, number, title = int(found[1] or disc), int(found[2]), found[3]
    before, dash, after = title.partition(" - ")
    if dash and kind == "music" and (not artist or before.casefold() == artist.casefold()):
        artist, title = before, after
    track = Track(str(path), title, kind, artist, album)
    return track._replace(folder=folder, disc=disc, number=number, drive=str(drive))
