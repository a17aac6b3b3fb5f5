"""Tells the user's words from those of other people in the room, by voice and by what is said."""

from dataclasses import dataclass, replace

from assistant.audio import user_voice
from assistant.conversation.effects import Glance, Transcribe
from assistant.conversation.events import Glimpse
from assistant.conversation.glances import GONE
from assistant.conversation.settings import ms
from assistant.dialogue.cues import Cues, Reading
from assistant.ports import CancelToken, Diarizer, Hints, Recognizer, Samples
from assistant.runtime.loop import second_hearing

LONGEST_AMONG_TALK = ms(7000)
"""Words that go on longer, and that no tool plainly serves, have run into other people's."""


@dataclass(frozen=True)
class Bystanders:
    voices: Diarizer | None
    quick: Recognizer | None
    """For words that are still being spoken."""
    cues: Cues

    def glance(self, job: Glance, audio: Samples, voice: Samples, cancel: CancelToken) -> Glimpse:
        seen = Glimpse(job.turn, job.job)
        if not job.among_talk:
            until = self._taken_over_at(audio, cancel)
            return seen if until is None else replace(seen, spoke_until=job.start + until)
        if self.voices:
            until = user_voice.spoke_until(self.voices, audio, voice if job.wary else None)
            seen = replace(seen, spoke_until=job.start + until)
        gone = job.end - (seen.spoke_until or job.end) >= GONE
        if (gone and not job.wary) or len(audio) < 2 * user_voice.FIRST_WORDS:
            return seen  # it is over, or too short for a request and more, or for a whole cry
        if job.unasked and self.voices and user_voice.is_stranger(self.voices, audio, voice):
            return replace(seen, whole=True)
        if job.unasked and len(audio) > LONGEST_AMONG_TALK:
            return replace(seen, whole=True)
        if not self.quick or len(audio) > second_hearing.LONGEST:
            return seen
        words = self.quick.transcribe(audio, Hints(), cancel).text
        if cancel.is_set():
            return seen
        plan = self.cues.plan(words)
        cries = gone and plan.step == "danger"  # in another voice, which is then transcribed too
        serves = plan.tool and plan.sure and not plan.declined
        rambles = len(audio) > LONGEST_AMONG_TALK and not serves
        return replace(seen, whole=cries or rambles or self.cues.has_ended(words))

    def _taken_over_at(self, audio: Samples, cancel: CancelToken) -> int | None:
        """One person can sound like two, so the second must be softer or follow a whole request."""
        if not (until := self.voices and user_voice.taken_over_at(self.voices, audio)):
            return None
        if user_voice.is_softer(audio[until:], audio[:until]):
            return until
        if not self.quick or until > second_hearing.LONGEST:
            return None
        words = self.quick.transcribe(audio[: until + GONE], Hints(), cancel).text
        return until if self.cues.is_whole(words) else None

    def said(self, read: Reading, job: Transcribe, audio: Samples, voice: Samples) -> bool:
        """Whether the words were only overheard.

        A wake word is a poor sample of a voice, so a plain request as loud is let through.
        """
        if not (self.voices and voice.any() and len(audio)) or read.intent == "danger":
            return False
        unserved = bool(read.plan and (read.plan.for_model or read.plan.declined))
        if not job.among_talk and (job.woken or not unserved):  # in a quiet room, anyone may order
            return False
        plain = self.cues.is_whole(read.text) or (job.woken and read.ending == "question")
        if not job.among_talk and (plain or self.cues.opens_as_question(read.text)):  # or ask
            return False
        if job.among_talk and job.interrupts and not plain and len(audio) > LONGEST_AMONG_TALK:
            return True
        if job.woken and plain and not user_voice.is_softer(audio, voice):
            return False
        return user_voice.is_stranger(self.voices, audio, voice)
