"""Has a second recogniser hear doubtful words, and both weigh each other's, within a budget."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from assistant.conversation.settings import ms
from assistant.ports import CancelToken, Hints, Recognition, Samples, Weigher
from assistant.text.tokens import Text, squeeze

LONGEST = ms(10_000)
"""Longer speech has context enough, and would keep the user waiting."""
DOUBT = 0.1
"""With less, the first recogniser is hardly ever wrong."""
FIRST_SHARE, A_WORD = 0.4, 1.0
"""The weight of the first one's log probability, and what makes up for a liking of fewer words."""
POOR = -3.0
"""If the best reading scores less, both may be wrong, so further ones are tried."""
RIVALS = 3
UNSAID = -3.7
"""The second one's log probability for each word, under which it hears nothing like them."""


@dataclass(frozen=True)
class Budget:
    """A cancel token that also sets itself when the time is up."""

    cancel: CancelToken
    clock: Callable[[], float]
    until: float

    def is_set(self) -> bool:
        return self.cancel.is_set() or self.clock() > self.until


@dataclass(frozen=True)
class SecondHearing:
    first: Weigher
    second: Weigher

    def hears(self, text: str, audio: Samples, hints: Hints, cancel: CancelToken) -> bool:
        """Whether those words are in the sound. The second takes no prompt, so it recites none."""
        score = self.second.weigh(audio, hints, [text], cancel)[0]
        return score / (len(Text(text).tokens) + 1) > UNSAID

    def reconsider(
        self, heard: Recognition, audio: Samples, hints: Hints, cancel: CancelToken
    ) -> Recognition:
        """The best reading, with its rivals. If they differ and time runs out, it is garbled."""
        other = self.second.transcribe(audio, hints, cancel)
        if cancel.is_set() or not other.text:
            return heard
        agreed = squeeze(other.text) == squeeze(heard.text)
        texts = [heard.text] if agreed else [heard.text, other.text]
        firsts = self.first.weigh(audio, hints, texts, cancel)
        if cancel.is_set():
            return heard if agreed else replace(heard, confidence=0)
        scores = self._scores(dict(zip(texts, firsts, strict=True)), audio, hints, cancel)
        if max(score - A_WORD * len(Text(text).tokens) for text, score in scores.items()) < POOR:
            rivals = self.first.transcribe(audio, replace(hints, rivals=RIVALS), cancel).rivals
            more = {text: firsts[0] + odds for text, odds in rivals if text not in scores}
            scores |= {} if cancel.is_set() else self._scores(more, audio, hints, cancel)
        best = max(scores, key=scores.__getitem__)
        rest = tuple((text, scores[text] - scores[best]) for text in scores if text != best)
        confidence = max(heard.confidence, other.confidence if agreed or best == other.text else 0)
        return replace(heard, text=best, confidence=confidence, rivals=rest)

    def _scores(
        self, firsts: dict[str, float], audio: Samples, hints: Hints, cancel: CancelToken
    ) -> dict[str, float]:
        seconds = self.second.weigh(audio, hints, list(firsts), cancel)
        return {
            text: FIRST_SHARE * first + (1 - FIRST_SHARE) * second + A_WORD * len(Text(text).tokens)
            for (text, first), second in zip(firsts.items(), seconds, strict=True)
        }
