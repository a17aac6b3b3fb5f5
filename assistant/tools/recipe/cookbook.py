"""The recipes in the library's folders. A thread reads them, and again only those that change."""

import logging
import os
import re
import threading
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from assistant.text.encodings import decoded
from assistant.text.names import similarity
from assistant.text.stems import stems
from assistant.tools.kit import Kit
from assistant.tools.recipe.pages import from_page
from assistant.tools.recipe.record import Recipe
from assistant.tools.recipe.written import from_text

log = logging.getLogger(__name__)

TEXTS, PAGES = (".txt", ".text", ".md", ".markdown"), (".html", ".htm")
MAX_FILES, MAX_ENTRIES = 5000, 50_000
MAX_TEXT_BYTES, MAX_PAGE_BYTES = 100_000, 5_000_000
RESCAN_S = 30
_ALIKE = 88


def key(words: str) -> str:
    """The same for "Oat biscuits" and "oat biscuit". One key may be sought in another."""
    return f" {' '.join(stems(words.replace('&', ' and ')))} "


class Cookbook:
    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        beside = kit.paths.config.parent if kit.paths else Path()
        listed = kit.config.knowledge.library
        self._folders = [beside / os.path.expanduser(entry) for entry in listed]  # noqa: PTH111
        self._files: dict[str, tuple[object, Recipe | None]] = {}
        """Each with its stamp."""
        self._named: list[tuple[str, Recipe]] = []
        """By the key of each title, in their order. It is replaced whole."""
        self._told = self._named
        self._scan: threading.Thread | None = None
        self._next_scan, self._starting = float("-inf"), threading.Lock()
        self.ready = threading.Event()
        """Set once every folder has been read."""
        if not self._folders:
            self.ready.set()

    def refresh(self) -> bool:
        """Starts a scan if one is due. True if the recipes have changed since the last call."""
        with self._starting:
            now, busy = self._kit.clock.uptime(), self._scan and self._scan.is_alive()
            if self._folders and now >= self._next_scan and not busy:
                scan = threading.Thread(target=self._read_all, name="recipes", daemon=True)
                scan.start()
                self._scan, self._next_scan = scan, now + RESCAN_S
            told, self._told = self._told, self._named
            return told is not self._told

    def all(self) -> list[Recipe]:
        return [recipe for _, recipe in self._entries()]

    def known(self) -> list[Recipe]:
        """It never waits."""
        return [recipe for _, recipe in self._named]

    def in_file(self, file: str) -> Recipe | None:
        self._entries()
        return self._files.get(file, (None, None))[1]

    def titled(self, name: str) -> list[Recipe]:
        sought = key(name).replace(" ", "")
        return [recipe for title, recipe in self._entries() if title.replace(" ", "") == sought]

    def called(self, name: str) -> list[Recipe]:
        """ "Pancakes" may be oat pancakes, but "rice" is not rice pudding."""
        sought, entries = key(name), self._entries()
        return (
            self.titled(name)
            or [recipe for title, recipe in entries if title.endswith(sought)]
            or [recipe for title, recipe in entries if f"{sought}with " in title]
            or [recipe for title, recipe in entries if similarity(title, sought) >= _ALIKE]
        )

    def mentioning(self, name: str) -> list[Recipe]:
        words = [f" {word} " for word in stems(name)]
        return [r for title, r in self._entries() if words and all(w in title for w in words)]

    def _entries(self) -> list[tuple[str, Recipe]]:
        """The daemon makes do with the last scan. A typed conversation waits for this one."""
        if self._scan and not self._kit.live:
            self._scan.join()
        return self._named

    def _read_all(self) -> None:
        files = {}
        for folder in self._folders:
            for file, stamp in islice(_walk(folder), MAX_FILES):
                old = self._files.get(file)
                files[file] = old if old and old[0] == stamp else (stamp, _read(Path(file)))
        if files != self._files:
            # A recipe that was saved twice counts once.
            found = {r._replace(file=""): r for _, r in files.values() if r}.values()
            self._files, self._named = (
                files,
                sorted((key(re.sub(r"[(（].*", "", r.title)), r) for r in found),
            )
        self.ready.set()


def _walk(top: Path) -> Iterator[tuple[str, object]]:
    """Each file that may be a recipe, and its stamp. A ZIM file is no folder, so it gives none."""
    entries = 0
    for folder, folders, names in os.walk(top):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(names):
            if name.lower().endswith(TEXTS + PAGES) and not name.startswith("."):
                with suppress(OSError):
                    status = (file := Path(folder, name)).stat()
                    yield str(file), (status.st_mtime_ns, status.st_ctime_ns, status.st_size)
        if (entries := entries + len(folders) + len(names)) > MAX_ENTRIES:
            return


def _read(file: Path) -> Recipe | None:
    page = file.suffix.lower() in PAGES
    try:
        if not file.is_file() or file.stat().st_size > (MAX_PAGE_BYTES if page else MAX_TEXT_BYTES):
            return None
        text, name = decoded(file.read_bytes()), re.sub(r"[-_\ud800-\udfff]+", " ", file.stem)
        recipe = (from_page if page else from_text)(text, name)
    except (OSError, ValueError, RecursionError) as error:
        log.info("%r is not read as a recipe: %s", str(file), type(error).__name__)
        return None
    return recipe._replace(file=str(file)) if recipe else None
