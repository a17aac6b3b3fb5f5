"""Software echo cancellation: a linear filter for the words, then a suppressor for the VAD."""

from dataclasses import dataclass

from assistant.audio.alignment import MAX_DELAY, Alignment
from assistant.conversation.settings import ms
from assistant.ports import EchoCanceller, Samples

REVERBERATION = ms(200)
FOR_EVER = ms(60_000)


@dataclass(frozen=True)
class Cancelled:
    words: Samples
    """Some echo is left, but the user's words are whole: for the recogniser."""
    voice: Samples
    """No echo is left, but words that overlapped it are mangled: for the detectors."""
    played: Samples | None = None


class SoftwareEcho:
    def __init__(self, linear: EchoCanceller, suppressor: EchoCanceller | None) -> None:
        self._linear, self._suppressor = linear, suppressor
        self.alignment = Alignment()
        self._since_speech = FOR_EVER

    def played(self, block: Samples, speech: bool) -> None:
        """Take what went to the speaker. A chime needs no suppressing: it fools no VAD."""
        self.alignment.played(block)
        self._since_speech = 0 if speech else min(FOR_EVER, self._since_speech + len(block))

    def cancel(self, microphone: Samples) -> Cancelled:
        played = self.alignment.reference(microphone)
        if not self.alignment.active:
            return Cancelled(microphone, microphone)
        words = self._linear.cancel(microphone, played)
        voice = self._suppressor.cancel(words, played) if self._suppressor else words
        delay = self.alignment.delay if self.alignment.found else None
        sounding = self._since_speech < (MAX_DELAY if delay is None else delay) + REVERBERATION
        return Cancelled(words, voice if sounding else words, played)
