"""Reads M3U playlists, which were often written on another computer."""

import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from itertools import takewhile
from operator import eq
from pathlib import Path
from urllib.parse import unquote

LARGEST_BYTES = 10_000_000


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
        text = playlist.read_text("utf-8-sig", "surrogateescape")
        if "\0" in text:
            raise ValueError("it is not UTF-8 text; save it as that")
        title, files, missing = "", [], []
        for number, line in enumerate((line.strip() for line in text.split("\n")), 1):
            if line.upper().startswith("#PLAYLIST:"):
                title = line.partition(":")[2]
            elif line and not line.startswith("#"):
                if found := self._find(line.strip('"'), playlist.parent):
                    files.append(found)
                else:
                    missing.append(number)
        return title, files, missing

    def _find(self, entry: str, folder: Path) -> str | None:
        """The file whose path ends most like the entry's, unless two do so equally."""
        if re.match(r"(?!file)\w\w+://", entry):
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
