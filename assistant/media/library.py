"""The media folders and their index: reading it, and running the scan that renews it."""

import json
import logging
import os
import sqlite3
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from assistant.config.media import MediaSettings
from assistant.errors import StorageError
from assistant.languages.speakable import printable
from assistant.paths import Paths

if TYPE_CHECKING:
    from assistant.media.index import Index

log = logging.getLogger(__name__)

PLAYLISTS = (".m3u", ".m3u8", ".pls", ".wpl", ".zpl", ".xspf")
SUFFIXES = (".mp3", ".flac", ".ogg", ".oga", ".opus", ".m4a", ".m4b", ".wav", *PLAYLISTS)
STICKS = "/media/assistant"
"""Where the service's udev rule mounts them."""
MOST_WARNINGS = 50


class Library:
    def __init__(self, settings: MediaSettings, paths: Paths) -> None:
        own = map(os.path.expanduser, settings.folders)
        named = [os.path.normpath(paths.config.parent.absolute() / name) for name in own]
        self.folders = named + ([STICKS] if paths.service and settings.usb else [])
        self.path = paths.state / "media.db"
        self.scans = 0
        """How many have ended."""
        self.news: dict[str, Any] = {}
        """Of the last scan: files `read` `of` so many, `warnings`, and any `error`."""
        self._scanning: threading.Thread | None = None
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()
        self._closed = False

    @contextmanager
    def index(self) -> "Iterator[Index]":
        from assistant.media import index

        try:
            with index.opened(self.path) as opened:
                yield opened
        except (sqlite3.Error, json.JSONDecodeError) as error:
            if not isinstance(error, sqlite3.OperationalError):  # it is damaged
                self.path.unlink(missing_ok=True)
                self.scan()
            raise StorageError(
                f"{self.path} cannot be read ({error}); run `assistant media scan`"
            ) from error

    @property
    def scanning(self) -> bool:
        return bool(self._scanning and self._scanning.is_alive())

    def scan(self) -> None:
        """Begin one, unless one is under way."""
        with self._lock:
            if not self.scanning:
                self.news = {"read": 0, "of": 0, "warnings": []}
                self._scanning = threading.Thread(target=self._scan, name="scan", daemon=True)
                self._scanning.start()

    def wait(self, seconds: float | None = None) -> None:
        with self._lock:
            scanning = self._scanning
        if scanning:
            scanning.join(seconds)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._process:
                self._process.kill()

    def _scan(self) -> None:
        try:
            self._follow()
        except OSError as error:
            self.news |= {"error": f"the scan of the media folders cannot start ({error})"}
        if "error" in self.news and not self._closed:
            log.error("%s", self.news["error"])
        self.scans += 1

    def _follow(self) -> None:
        command = [sys.executable, "-Pm", "assistant.media.scan", str(self.path), *self.folders]
        with self._lock:
            if self._closed:
                return
            self._process = subprocess.Popen(command, stdout=subprocess.PIPE)
        with self._process as process:
            for news in map(json.loads, process.stdout or ()):
                if "warning" not in news:
                    self.news = self.news | news
                elif len(self.news["warnings"]) < MOST_WARNINGS:
                    self.news["warnings"].append(printable(news["warning"]))
                    log.warning("%s", self.news["warnings"][-1])
        if process.returncode:
            self.news = self.news | {"error": "the scan of the media folders broke off; try again"}
