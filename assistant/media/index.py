"""The library's SQLite file. It is written whole and put in place, so a reader needs no lock."""

import json
import os
import re
import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from assistant.media.numbering import playing_order
from assistant.media.track import Track
from assistant.text.sounds import sounded, spelled

VERSION = 2
"""A file of any other version is made again. Raise it when tags or names are read differently."""
_COLUMNS = ", ".join(f'"{name}"' for name in Track._fields)
_SCHEMA = f"""
PRAGMA user_version = {VERSION};
PRAGMA journal_mode = OFF;
CREATE TABLE tracks (id INTEGER PRIMARY KEY, {_COLUMNS});
CREATE TABLE names (id INTEGER PRIMARY KEY, kind, name, spelling, tracks);
CREATE TABLE wholes (key PRIMARY KEY, value);
"""
_ASIDE = re.compile(r"\s*([(\[（【].*?[)\]）】]|\s(feat|ft|featuring)\b.*)", re.I)
_SUBTITLE = re.compile(r": |：| - | – ")
_FEATURING = r"\b(?:feat|ft|featuring)\b\.?"
_CREDITS = re.compile(rf"[;；、]|\s/\s|[(\[]?{_FEATURING}\s([^;)\]]+)[)\]]?", re.I)
_FEATURED = re.compile(rf"{_FEATURING}\s([^)\]]+)", re.I)
_JOINED = re.compile(r"[/&＆,，+\\]|\s(?:and|with|x|×|vs\.?)\s", re.I)
"""Between two artists, or within the name of one: "Earth, Wind & Fire"."""
_PEOPLE = ("artist", "author", "composer")
_GENRES = re.compile(r"\s*[;/,]\s*")

Stamps = dict[str, list[int]]
"""The size and the time of each file, by its path."""


class Name(NamedTuple):
    kind: str
    name: str
    spelling: str
    tracks: str
    """Their ids as JSON, in the order of playing."""

    @property
    def ids(self) -> list[int]:
        return list(json.loads(self.tracks))


class Index:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def whole(self, key: str, default: Any) -> Any:
        """What is only ever wanted in one piece, such as the sounds of all names."""
        row = self._db.execute("SELECT value FROM wholes WHERE key = ?", (key,)).fetchone()
        return json.loads(row[0]) if row else default

    def ids(self, kind: str) -> list[int]:
        return list(self.whole(kind, []))

    def tracks(self, ids: Sequence[int]) -> list[Track]:
        query = "SELECT tracks.* FROM json_each(?) e JOIN tracks ON tracks.id = value ORDER BY key"
        return [_track(row) for row in self._db.execute(query, (json.dumps(ids),))]

    def every_track(self) -> Iterator[Track]:
        return map(_track, self._db.execute("SELECT * FROM tracks"))

    def having(self, keys: Sequence[str]) -> list[int]:
        """The tracks that have one of these as their `Track.key`."""
        titles, wanted = json.dumps([key.split("\t")[2] for key in keys]), set(keys)
        query = "SELECT * FROM tracks WHERE title IN (SELECT value FROM json_each(?))"
        return [row[0] for row in self._db.execute(query, (titles,)) if _track(row).key in wanted]

    def names(self, ids: Sequence[int]) -> list[Name]:
        return self._names("id IN (SELECT value FROM json_each(?))", json.dumps(ids))

    def names_of(self, kind: str) -> list[Name]:
        return self._names("kind = ?", kind)

    def names_holding(self, spelling: str) -> list[Name]:
        """As whole words."""
        holds = "instr(spelling, ?1) AND instr(' ' || spelling || ' ', ' ' || ?1 || ' ')"
        return self._names(f"{holds} LIMIT 50", spelling)

    def _names(self, condition: str, value: str) -> list[Name]:
        rows = self._db.execute(f"SELECT * FROM names WHERE {condition}", (value,))
        return [Name(*row[1:]) for row in rows]


@contextmanager
def opened(path: Path) -> Iterator[Index]:
    """One that is missing, or is of another version, is empty. Raises `sqlite3.Error`."""
    if path.exists():
        with closing(sqlite3.connect(f"{path.absolute().as_uri()}?immutable=1", uri=True)) as db:
            if db.execute("PRAGMA user_version").fetchone()[0] == VERSION:
                yield Index(db)
                return
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(_SCHEMA)
        yield Index(db)


def write(
    path: Path,
    tracks: list[Track],
    playlists: Sequence[tuple[str, list[str]]],
    wholes: Mapping[str, Any],
) -> None:
    tracks = sorted(tracks, key=playing_order)
    named: dict[tuple[str, str], list[int]] = defaultdict(list)
    by_kind: dict[str, list[int]] = defaultdict(list)
    by_path: dict[str, list[int]] = defaultdict(list)
    for number, track in enumerate(tracks):
        by_kind[track.kind].append(number)
        by_path[track.path].append(number)
        for key in sorted(_called(track)):
            named[key].append(number)
    for title, files in playlists:
        named["playlist", title] += [number for file in files for number in by_path[file]]
    names = _merged(named)
    sounds = "\n".join(sounded(name.spelling) for name in names)
    counts = {kind: len(ids) for kind, ids in by_kind.items()} | {"playlist": len(playlists)}
    words = " ".join({word for name in names for word in name.spelling.split()})
    wholes = {**wholes, **by_kind, "sounds": sounds, "words": f" {words} ", "counts": counts}
    new = path.with_name(f"{path.name}.new")
    new.unlink(missing_ok=True)
    try:
        with closing(sqlite3.connect(new)) as db:
            db.executescript(_SCHEMA)
            db.executemany(
                f"INSERT INTO tracks VALUES (?{', ?' * len(Track._fields)})",
                (
                    (number, os.fsencode(t.path), *t[1:-1], os.fsencode(t.drive))
                    for number, t in enumerate(tracks)
                ),
            )
            rows = ((number, *name) for number, name in enumerate(names))
            db.executemany("INSERT INTO names VALUES (?, ?, ?, ?, ?)", rows)
            pieces = ((key, json.dumps(value)) for key, value in wholes.items())
            db.executemany("INSERT INTO wholes VALUES (?, ?)", pieces)
            db.commit()
        new.chmod(0o660)  # whatever the umask: the group uses the console
        new.replace(path)
    finally:
        new.unlink(missing_ok=True)


def _track(row: Sequence[Any]) -> Track:
    """Paths are kept as bytes, since a file's name need not be text."""
    return Track._make([os.fsdecode(row[1]), *row[2:-1], os.fsdecode(row[-1])])


def _called(track: Track) -> set[tuple[str, str]]:
    artists = _credited(track.artist, *track.other_artists.split(";"))
    if track.spoken:
        found = {(track.kind, track.album), *(("author", name) for name in artists)}
        return found | ({("episode", track.title)} if track.kind == "podcast" else set())
    artists |= _credited(track.album_artist, *_FEATURED.findall(track.title))
    found = {("song", track.title), ("album", track.album)}
    found |= {("composer", name) for name in _credited(track.composer)}
    found |= {("artist", name) for name in artists}
    found |= {("genre", name) for name in _GENRES.split(track.genre)}
    return found | ({("folder", track.folder)} if track.folder != track.album else set())


def _credited(*tags: str) -> set[str]:
    """Each tag whole, and each name in it."""
    return {name.strip() for tag in tags for name in (tag, *_CREDITS.split(tag)) if name}


def _merged(named: Mapping[tuple[str, str], list[int]]) -> list[Name]:
    """One for each way to call a thing. What is called so in full hides what is only in short."""
    full: dict[tuple[str, str], tuple[str, list[int]]] = {}
    short: dict[tuple[str, str], tuple[str, list[int]]] = {}
    for (kind, name), ids in named.items():
        for table, form in [(full, name), *((short, form) for form in _shortened(kind, name))]:
            if ids and (spelling := spelled(form)):
                table.setdefault((kind, spelling), (name, []))[1].extend(ids)
    table = short | full
    taken = {spelling for _, spelling in table} | {"the", "junior"}
    for (kind, name), ids in named.items():
        if kind in _PEOPLE and len(members := _JOINED.split(name)) > 1:
            for member in members:  # it may be no artist at all, so it hides no other name
                key = kind, (spelling := spelled(member))
                if key in table or (len(spelling) > 2 and spelling not in taken):
                    table.setdefault(key, (member.strip(), []))[1].extend(ids)
    return [
        Name(kind, name, spelling, json.dumps(ids if kind == "playlist" else sorted(set(ids))))
        for (kind, spelling), (name, ids) in table.items()
    ]


def without_asides(name: str) -> str:
    """Such as "(Remastered)" and "feat. ..."."""
    return _ASIDE.sub("", name).strip() or name


def _shortened(kind: str, name: str) -> set[str]:
    bare = without_asides(name)
    forms = {bare, _SUBTITLE.split(bare)[0]}
    if kind in _PEOPLE and bare.count(", ") == 1:
        forms.add(" ".join(bare.split(", ")[::-1]))  # "Beatles, The"
    if kind == "composer":
        forms.add(bare.partition(",")[0].rpartition(" ")[2])
    return forms - {name}
