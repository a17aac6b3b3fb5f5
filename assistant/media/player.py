"""The queue and its controls. It is the mixer's `Programme`, and nothing in it waits."""

import threading
from collections import deque
from collections.abc import Sequence
from random import Random

import numpy as np

from assistant.media.feed import Feed, Place
from assistant.media.track import Track
from assistant.ports import Samples


class Player:
    """Until a speaker has `opened`, as in `assistant chat`, it keeps its queue in silence."""

    def __init__(self) -> None:
        self.queue: Sequence[Track] = ()
        self.repeat = "off"
        """Or `one`, `all`."""
        self.gain = 1.0
        self.left: deque[tuple[Track, float | None]] = deque(maxlen=16)
        """Each book or episode that was left, with where: None at the end of the queue."""
        self._unshuffled: Sequence[Track] | None = None
        self._place = Place(0)
        self._on = False
        """Unlike `playing`, true until `settle`. A new feed follows this, so no outcome is lost."""
        self._rate = 0
        self._feed: Feed | None = None
        self._heard: tuple[Feed | None, float] = None, 0
        """What the speaker last took from, and how loudly."""
        self.lock = threading.RLock()
        """Never held over a wait, and never taken by `read`."""

    @property
    def playing(self) -> bool:
        feed = self._feed
        return self._on and not (feed and feed.over)

    @property
    def spoken(self) -> bool:
        number = self.place.number
        return any(track.spoken for track in self.queue[number : number + 1])

    @property
    def shuffled(self) -> bool:
        return self._unshuffled is not None

    @property
    def place(self) -> Place:
        feed = self._feed
        return feed.place if feed else self._place

    @property
    def track(self) -> Track | None:
        with self.lock:
            return self.queue[self.place.number] if self.queue else None

    @property
    def sounding(self) -> bool:
        """Whether the speaker has really taken some of it."""
        feed = self._feed
        return bool(feed and feed.taken and not feed.over)

    def opened(self, rate: int) -> None:
        with self.lock:
            if rate != self._rate:
                self._rate = rate
                self.go(*self.place, self._on)

    def read(self, count: int) -> Samples | None:
        """A change of volume takes one block, as does the fade of what has been stopped."""
        feed, (last, was) = self._feed, self._heard
        if last and last is not feed:
            self._heard = None, 0
            return _ramped(last.take(count), was, 0)
        if feed is None or (block := feed.take(count)) is None:
            return None
        self._heard = feed, (gain := self.gain)
        return _ramped(block, was, gain)

    def stop(self) -> None:
        """The place is kept."""
        with self.lock:
            if self.playing:
                self.go(*self.place, on=False)

    def play(self, queue: Sequence[Track], number: int = 0, seconds: float = 0) -> None:
        with self.lock:
            self.go(0, on=False)
            self.queue, self.repeat, self._unshuffled = queue, "off", None
            self.go(number, seconds)

    def go(self, number: int, seconds: float = 0, on: bool = True) -> None:
        place = Place(number, seconds)
        with self.lock:
            if self.playing and (track := self.track) and track.spoken:
                self.left.append((track, self.place.seconds))
            if self._feed:
                self._feed.cancel()
            self._place, self._on = place, on
            self._feed = (
                Feed(self.queue, place, self.repeat, self._rate) if on and self._rate else None
            )

    def set_repeat(self, repeat: str) -> None:
        with self.lock:
            self.repeat = repeat
            self.go(*self.place, self._on)

    def shuffle(self, random: Random | None) -> None:
        """None puts the queue back in order. The track that is playing plays on."""
        with self.lock:
            (number, seconds), on = self.place, self._on
            track, ordered = self.queue[number], self._unshuffled or self.queue
            self.go(number, seconds, on=False)
            others = [*self.queue[:number], *self.queue[number + 1 :]]
            self.queue = [track, *random.sample(others, len(others))] if random else ordered
            self._unshuffled = ordered if random else None
            self.go(self.queue.index(track), seconds, on)

    def play_shuffled(self, queue: Sequence[Track], random: Random) -> None:
        with self.lock:
            self.play(random.sample(queue, len(queue)))
            self._unshuffled = queue

    def play_next(self, tracks: Sequence[Track]) -> None:
        with self.lock:
            after = self.place.number + 1
            self.queue = [*self.queue[:after], *tracks, *self.queue[after:]]
            self._unshuffled = self._unshuffled and [*self._unshuffled, *tracks]
            self.go(*self.place, self._on)

    def settle(self) -> str:
        """If the feed has run out since the last call, its outcome."""
        with self.lock:
            feed, track = self._feed, self.track
            if not (feed and feed.over and track):
                return ""
            finished = feed.outcome == "finished"
            if track.spoken and feed.outcome != "unplayable":
                self.left.append((track, None if finished else feed.place.seconds))
            self.go(*(Place(0) if finished else feed.place), on=False)
            return feed.outcome


def _ramped(block: Samples | None, start: float, end: float) -> Samples | None:
    if block is not None:
        block *= end if start == end else np.linspace(start, end, len(block))[:, None]
    return block
