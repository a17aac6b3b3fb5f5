"""Phrases as audio that is fit to play. Fixed ones are made ahead, and kept in memory."""

from assistant.audio import sounds
from assistant.errors import AssistantError
from assistant.languages.chunker import Chunker, ends_sentence
from assistant.ports import Samples, Synthesizer
from assistant.ports.speech import Paced

BELL, REST = "\a", "\v"
"""Phrases that are sounds. No text can hold them, as `speakable` drops control characters."""
SENTENCE_PAUSE_S, CLAUSE_PAUSE_S, WORD_PAUSE_S = 0.22, 0.11, 0.01
MAX_CHARACTERS = 2000
USUAL_RATE = 22_050


def phrases_to_say(text: object, chunker: Chunker) -> tuple[str, ...]:
    if not isinstance(text, str) or len(text) > MAX_CHARACTERS:
        raise AssistantError(f"say takes a text of up to {MAX_CHARACTERS} characters")
    if not (phrases := chunker.split(text)):
        raise AssistantError("there is nothing in that text that can be said")
    return phrases


class Voice:
    def __init__(self, synthesizer: Synthesizer | None) -> None:
        """With none, it has only its sounds, and words are silent."""
        self.synthesizer, self.rate = synthesizer, synthesizer.rate if synthesizer else USUAL_RATE
        self._sounds = {BELL: sounds.bell(self.rate), REST: sounds.silence(1.5, self.rate)}
        self._known: dict[tuple[str, float], Samples] = {}
        self._pace = 1.0

    def set_pace(self, pace: float) -> None:
        """A phrase that was made ahead at another pace is not used."""
        if pace != self._pace and isinstance(self.synthesizer, Paced):
            self.synthesizer.pace = self._pace = pace

    def knows(self, phrase: str) -> bool:
        return self._ready(phrase) is not None

    def learn(self, phrase: str) -> None:
        key = phrase.strip(" "), self._pace
        self._known[key] = self.speak(phrase)

    def _ready(self, phrase: str) -> Samples | None:
        return self._known.get((phrase.strip(" "), self._pace), self._sounds.get(phrase.strip(" ")))

    def speak(self, phrase: str) -> Samples:
        if (ready := self._ready(phrase)) is not None:
            return ready
        if not self.synthesizer:
            return sounds.silence(WORD_PAUSE_S, self.rate)
        phrase = phrase.strip()
        pause = WORD_PAUSE_S if phrase[-1:].isalnum() else CLAUSE_PAUSE_S
        speech = self.synthesizer.synthesize(phrase)
        return sounds.shape(speech, self.rate, SENTENCE_PAUSE_S if ends_sentence(phrase) else pause)
