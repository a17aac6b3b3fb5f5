"""Decodes a queue some seconds ahead of the speaker, on a thread of its own."""

import logging
import threading
from collections import deque
from collections.abc import Generator, Sequence
from contextlib import closing
from queue import SimpleQueue
from typing import NamedTuple

import numpy as np

from assistant.languages.speakable import printable
from assistant.media import decoding, noise
from assistant.media.track import Track
from assistant.ports import Samples

log = logging.getLogger(__name__)

PIECES_AHEAD = 48
"""Nine seconds at 44.1 kHz, and half as many of a file at 96 kHz."""


class Place(NamedTuple):
    number: int
    """In the queue, from 0."""
    seconds: float = 0


class Feed:
    """It is never steered: to play from elsewhere, cancel it and make another."""

    def __init__(self, queue: Sequence[Track], place: Place, repeat: str, rate: int) -> None:
        self.place = place
        """Of what the speaker has taken."""
        self.taken = 0.0
        """In seconds."""
        self.outcome = ""
        """Once decoding is over: `finished`, `unplayable` or `pulled`."""
        self._queue, self._repeat, self._rate = queue, repeat, rate
        self._pieces: deque[tuple[Samples, Place]] = deque()
        self._room: SimpleQueue[None] = SimpleQueue()
        """A token for each piece that may be added. A semaphore would make `take` take a lock."""
        for _ in range(PIECES_AHEAD):
            self._room.put(None)
        self._cancelled = False
        self._source_rate = rate
        threading.Thread(target=self._run, args=[place], name="media", daemon=True).start()

    @property
    def over(self) -> bool:
        return bool(self.outcome) and not self._pieces

    def cancel(self) -> None:
        self._cancelled = True
        self._room.put(None)

    def take(self, count: int) -> Samples | None:
        """It never waits. What is not decoded yet is silence."""
        if not self._pieces:
            return None
        block, filled = np.zeros((count, 2), np.float32), 0
        while self._pieces and filled < count:
            samples, (number, seconds) = self._pieces[0]
            used = min(len(samples), count - filled)
            block[filled : filled + used] = samples[:used]
            filled += used
            self.place = Place(number, seconds + used / self._rate)
            if used < len(samples):
                self._pieces[0] = samples[used:], self.place
            else:
                self._pieces.popleft()
                self._room.put(None)
        self.taken += filled / self._rate
        return block

    def _run(self, place: Place) -> None:
        outcome = "unplayable"
        try:
            outcome = self._play_on(place)
        finally:
            vars(self).pop("_resampler", None)  # soxr complains of one that is alive at exit
            self.outcome = outcome

    def _play_on(self, place: Place) -> str:
        sounded, silent, last = False, 0, place
        while place.number < len(self._queue) and silent < len(self._queue):
            track, reached = self._queue[place.number], place
            try:
                with closing(self._source(track, place.seconds)) as source:
                    for samples, rate in source:
                        last = reached = self._put(samples, rate, reached)
                        if self._cancelled:
                            return "finished"
                if reached == place and not place.seconds:
                    raise decoding.BrokenError("it is empty")
                sounded = True
            except (OSError, decoding.BrokenError) as error:
                if self._cancelled or track.drive_is_gone():
                    return "pulled"
                cause = getattr(error, "strerror", error)
                log.warning("skipped %s: %s", printable(track.path), cause)
            heard = reached != place
            sounded, silent = sounded or heard, 0 if heard else silent + (not place.seconds)
            following = place.number + (self._repeat != "one" or not heard)
            place = Place(following % len(self._queue) if self._repeat == "all" else following)
        if sounded and self._source_rate != self._rate:
            self._put(np.zeros((0, 2), np.float32), self._rate, last)
        return "finished" if sounded else "unplayable"

    def _source(self, track: Track, at: float) -> Generator[tuple[Samples, int]]:
        if track.kind == "sound":
            return noise.endless(track.path, self._rate)
        return decoding.decode(track, at)

    def _put(self, samples: Samples, rate: int, place: Place) -> Place:
        """One resampler runs on from track to track, so that they join without a click."""
        import soxr

        parts = []
        if rate != self._source_rate:
            if self._source_rate != self._rate:
                parts.append(self._resampler.resample_chunk(samples[:0], last=True))
            self._source_rate = rate
            self._resampler: soxr.ResampleStream = soxr.ResampleStream(rate, self._rate, 2)
        parts.append(samples if rate == self._rate else self._resampler.resample_chunk(samples))
        if len(piece := np.concatenate(parts)):
            self._room.get()
            self._pieces.append((piece, place))
        return Place(place.number, place.seconds + len(samples) / rate)
