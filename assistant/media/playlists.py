"""Reads playlists, which were often written on another computer."""

import html
import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import takewhile
from operator import eq
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from assistant.text.encodings import decoded

LARGEST_BYTES = 10_000_000


class _Format(NamedTuple):
    """Regular expressions, each with one group."""

    entry: str
    title: str
    unescape: Callable[[str], str] = str


_M3U = _Format(r"(?m)^[^\S\n]*([^#\s].*)", r"(?im)^[^\S\n]*#PLAYLIST:(.*)")
_PLS = _Format(r"(?im)^[^\S\n]*File\d+ *=(.*)", r"(?im)^(?:X-GNOME-Title|PlaylistName)=(.*)")
_WPL = _Format(r'<media\s[^<>]*?\bsrc="([^"]*)"', r"<title>([^<]*)", html.unescape)
_XSPF = _Format(r"<location>([^<]*)", "", html.unescape)  # VLC titles every list "Playlist"
_FORMATS = {".pls": _PLS, ".wpl": _WPL, ".zpl": _WPL, ".xspf": _XSPF}


class Playlists:
    """An entry is one of the library's files or is nothing: no other file or host is opened."""

    def __init__(self, paths: Iterable[str]) -> None:
        self._by_name: dict[str, list[str]] = defaultdict(list)
        for path in paths:
            self._by_name[_parts(path)[0]].append(path)

    def read(self, playlist: Path) -> tuple[str, list[str], list[int]]:
        """Its title, its files, and the numbers of the lines that name none."""
        if playlist.stat().st_size > LARGEST_BYTES:
            raise ValueError(f"it is over {LARGEST_BYTES // 10**6} MB")
        text = decoded(playlist.read_bytes())
        form = _FORMATS.get(playlist.suffix.lower(), _M3U)
        named = re.search(form.title, text) if form.title else None
        title = form.unescape(named[1]).strip() if named else ""
        files, missing, line, counted = [], [], 1, 0
        for entry in re.finditer(form.entry, text):
            line, counted = line + text.count("\n", counted, entry.start()), entry.start()
            if found := self._find(form.unescape(entry[1]).strip().strip('"'), playlist.parent):
                files.append(found)
            else:
                missing.append(line)
        return title, files, missing

    def _find(self, entry: str, folder: Path) -> str | None:
        """The file whose path ends most like the entry's, unless two do so equally."""
        if re.match(r"(?i)(?!file|smb|nfs)\w\w+://", entry):
            return None
        for written in (entry, unquote(entry)):
            wanted = _parts(os.path.normpath(folder / written.replace("\\", "/")))
            shared = {
                path: sum(takewhile(bool, map(eq, _parts(path), wanted)))
                for path in self._by_name.get(wanted[0], ())
            }
            most = max(shared.values(), default=0)
            if len(best := [path for path in shared if shared[path] == most]) == 1:
                return best[0]
        return None


def _parts(path: str) -> list[str]:
    """Last first."""
    return unicodedata.normalize("NFC", path).casefold().split("/")[::-1]
