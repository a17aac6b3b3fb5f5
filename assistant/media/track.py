"""One thing that can be played: a song, a chapter, an episode or a sleep sound."""

import os
from typing import NamedTuple

SPOKEN = ("book", "podcast")


class Track(NamedTuple):
    path: str
    """Of a sleep sound, its name."""
    title: str
    kind: str = "music"
    """Or `book`, `podcast`, `sound`."""
    artist: str = ""
    album: str = ""
    """Also a book's title, or a podcast's."""
    album_artist: str = ""
    composer: str = ""
    genre: str = ""
    date: str = ""
    folder: str = ""
    """The name of the folder that holds it, or its disc's."""
    disc: int = 0
    number: int = 0
    length: float = 0
    """In seconds."""
    start: float = 0
    """Where it begins in its file, which only a chapter does later than 0."""
    end: float | None = None
    other_artists: str = ""
    """Those after the first in a tag that has several values, between semicolons."""
    drive: str = ""
    """The mount point that it lies under, or else the media folder."""

    @property
    def spoken(self) -> bool:
        return self.kind in SPOKEN

    @property
    def work(self) -> str:
        """Its album, book or podcast. Like `key`, it is the same wherever the stick is mounted."""
        whole = self.album_artist or (self.artist if self.kind == "book" else "") or self.folder
        return self.album if self.kind == "podcast" else f"{self.album}\t{whole}"

    @property
    def key(self) -> str:
        """A book's files often all have the same tags."""
        part = f"{os.path.basename(self.path)} {self.start:.0f}" if self.spoken else ""  # noqa: PTH119
        return f"{self.artist}\t{self.album}\t{self.title}\t{self.disc}.{self.number}{part}"

    def drive_is_gone(self) -> bool:
        """A mount point is left empty or is removed."""
        try:
            with os.scandir(self.drive or "/") as entries:
                return next(entries, None) is None
        except OSError:
            return True
