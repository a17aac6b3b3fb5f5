"""Where each book and episode stopped."""

import json
from contextlib import suppress

from assistant.media.track import Track
from assistant.store import Store, files

MOST_PLACES = 300
_SETTING = "media.places"

Entries = list[tuple[str, str, float]]
"""A work, one of its tracks and the seconds into it. The latest is last."""


class Places:
    """They are the household's, so they are in its database, where a write is dear.

    While something plays, its place is jotted in a small file, which outlasts a power cut.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self._jotted = store.path.with_name("media-place.json")

    def all(self) -> Entries:
        entries: Entries = json.loads(self._store.setting(_SETTING) or "[]")
        with suppress(OSError, ValueError, TypeError):
            work, key, seconds = json.loads(self._jotted.read_bytes())
            entries = [*(entry for entry in entries if entry[1] != key), (work, key, seconds)]
        return entries

    def jot(self, track: Track, seconds: float) -> None:
        line = json.dumps([track.work, track.key, round(seconds, 1)])
        with suppress(OSError), files.replacing(self._jotted, line.encode()):
            pass

    def save(self, track: Track, seconds: float | None) -> None:
        """None: it was heard to its end. A book has one place, a podcast one for each episode."""
        column, same = (0, track.work) if track.kind == "book" else (1, track.key)
        entries = [entry for entry in self.all() if entry[column] != same]
        if seconds is not None or track.kind == "podcast":
            at = track.length if seconds is None else seconds
            entries.append((track.work, track.key, round(at, 1)))
        self._store.save_setting(_SETTING, json.dumps(entries[-MOST_PLACES:]))
        with suppress(OSError):
            self._jotted.unlink()
