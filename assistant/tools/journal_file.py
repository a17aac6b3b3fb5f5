"""The file that keeps the journal: a line of JSON for each change, behind its checksum.

A line is written once, and erased by writing spaces over it, where a later line may go. So a change
writes only its own bytes, erasing needs no free space, and nothing erased is ever written again.
"""

import fcntl
import os
import re
import weakref
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

NAME = "undo.json"
_LINE = re.compile(rb'\[(\d{1,10}),("\w+",[^\n]*)\]\n')


class JournalFile:
    """Several processes may share it. `read`, `add` and `erase` are for use inside `locked`."""

    def __init__(self, path: Path) -> None:
        self._path, self._descriptor = path, -1
        self._content = bytearray()
        self._places: dict[str, tuple[int, int]] = {}

    def stamp(self) -> object:
        """Differs once the file has been written, made or removed."""
        with suppress(OSError):
            status = self._path.stat()
            return status.st_ino, status.st_mtime_ns, status.st_size
        return None

    def was_removed(self) -> bool:
        """True once after `forget`. The file is held open, so a new one cannot pass for it."""
        if self._descriptor < 0 or os.fstat(self._descriptor).st_nlink:
            return False
        self._close()
        self._descriptor = -1
        return True

    @contextmanager
    def locked(self, create: bool) -> Iterator[None]:
        if self._descriptor < 0:
            flags = os.O_RDWR | os.O_NOFOLLOW | (os.O_CREAT if create else 0)
            self._descriptor = os.open(self._path, flags, 0o660)
            self._close = weakref.finalize(self, os.close, self._descriptor)
            with suppress(PermissionError):  # it is another user's
                os.fchmod(self._descriptor, 0o660)  # whatever the umask: the group uses the console
        fcntl.flock(self._descriptor, fcntl.LOCK_EX)
        try:
            yield
        finally:
            fcntl.flock(self._descriptor, fcntl.LOCK_UN)

    def read(self) -> dict[str, bytes]:
        """Each line's JSON by its key. Damage erases all, as a gap would be skipped unnoticed."""
        self._content = bytearray(os.pread(self._descriptor, os.fstat(self._descriptor).st_size, 0))
        self._places, lines = {}, {}
        for found in re.finditer(rb"[^ ][^\n]*\n?", bytes(self._content)):
            line = _LINE.fullmatch(found[0])
            if not line or int(line[1]) != zlib.crc32(line[2]):
                self._places = {}
                self._blank(0, len(self._content))
                return {}
            quoted, _, text = line[2].partition(b",")
            key = quoted[1:-1].decode()
            self._places[key], lines[key] = found.span(), text
        return lines

    def add(self, key: str, text: bytes) -> None:
        """`text` is JSON with no spaces but those in its strings."""
        # A run of them is escaped, so that it cannot be taken for free room.
        body = b'"%s",%s' % (key.encode(), text.replace(b"  ", rb" \u0020"))
        line = b"[%d,%s]\n" % (zlib.crc32(body), body)
        start = (self._content + b" " * len(line)).find(b" " * len(line))
        if (written := os.pwrite(self._descriptor, line, start)) < len(line):
            self._blank(start, start + written)
            raise OSError("the disk is full")

    def erase(self, key: str) -> None:
        self._blank(*self._places.pop(key))

    def _blank(self, start: int, end: int) -> None:
        self._content[start:end] = spaces = b" " * (end - start)
        os.pwrite(self._descriptor, spaces, start)
        if not self._places:
            os.fsync(self._descriptor)  # or the spaces would never reach the card
            os.ftruncate(self._descriptor, 0)
            self._content.clear()
