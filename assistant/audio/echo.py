"""Software echo cancellation: a linear filter for the words, then a suppressor for the VAD."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from assistant.audio.alignment import SILENT, Alignment
from assistant.conversation.settings import ms
from assistant.ports import EchoCanceller, Samples

USUAL_DELAY, REVERBERATION = ms(500), ms(200)
CATCH_UP = 16
"""The most frames that the filter goes back over, once the echo has been found."""
NEW_FRAMES, REVISE_EVERY, REVISED = 64, 8, 48
"""A new filter takes some 5 s of speech to learn the room. So in its first frames with sound it
often goes over the last ones again, and gets as far in under 2 s."""


@dataclass(frozen=True)
class Cancelled:
    raw: Samples
    words: Samples
    """Some echo is left, but the user's words are whole: for the recogniser and the wake model."""
    voice: Samples
    """No echo is left, but words that overlapped it are mangled: for the VAD."""
    played: Samples | None = None
    shifted: bool = False
    """The echo has just moved, so the filter has something to learn again."""
    candidates: Callable[[], Samples] | None = None
    """What else may be echoing, if `played` is out of line."""
    guessed: bool = False
    """The echo has never been found, so `played` is only a guess."""
    brief: bool = False


class SoftwareEcho:
    def __init__(self, linear: EchoCanceller, suppressor: EchoCanceller | None) -> None:
        self._linear, self._suppressor = linear, suppressor
        self.alignment = Alignment()
        self.suppressing = True
        self._recent: deque[Samples] = deque(maxlen=REVISED)
        self._missed = self._learnt = 0

    def cancel(self, microphone: Samples) -> Cancelled:
        alignment, shifts = self.alignment, self.alignment.shifts
        played = alignment.reference(microphone)
        if not alignment.active:
            self._recent.clear()
            return Cancelled(microphone, microphone, microphone)
        words = self._filter(microphone, played)
        voice = words
        if self._suppressor:
            voice = self._suppressor.cancel(words, played) if self.suppressing else words.copy()
        delay = alignment.delay
        sounding = alignment.quiet_for < (USUAL_DELAY if delay is None else delay) + REVERBERATION
        shifted = alignment.shifts != shifts
        voice = voice if sounding else words
        return Cancelled(
            microphone,
            words,
            voice,
            played,
            shifted,
            alignment.candidates,
            delay is None,
            alignment.brief,
        )

    def _filter(self, microphone: Samples, played: Samples) -> Samples:
        """A reference that is out of line would spoil what the filter knows, so it waits."""
        earlier = list(self._recent)
        self._recent.append(microphone)
        if not self.alignment.found:
            self._missed += 1
            return microphone
        back, self._missed = min(self._missed, CATCH_UP), 0
        if self._learnt < NEW_FRAMES and abs(played).max() > SILENT:
            self._learnt += 1
            if self._learnt % REVISE_EVERY == 0:
                back = REVISED
        for ago in range(min(back, len(earlier)), 0, -1):
            self._linear.cancel(earlier[-ago], self.alignment.earlier(ago))
        return self._linear.cancel(microphone, played)
