"""Turns an utterance into a transcript: its words, what they do, and the plan for them."""

from dataclasses import dataclass, replace

from assistant.conversation.effects import Transcribe
from assistant.conversation.events import Transcript
from assistant.dialogue.cues import Cues
from assistant.ports import CancelToken, Hints, Recognizer, Samples


@dataclass(frozen=True)
class Transcriber:
    recognizer: Recognizer
    hints: Hints
    wake_phrase: str
    cues: Cues

    def transcribe(self, job: Transcribe, audio: Samples, cancel: CancelToken) -> Transcript:
        opening = f"{self.wake_phrase}," if job.after_wake and self.wake_phrase else ""
        heard = self.recognizer.transcribe(audio, replace(self.hints, opening=opening), cancel)
        read = self.cues.read(heard, job)
        said = Transcript(job.turn, job.job, job.revision, read.text, read.intent, read.ending)
        if not (plan := read.plan):
            return said
        return replace(
            said, request=plan.clean, for_model=plan.for_model, corrected=plan.corrected, plan=plan
        )
