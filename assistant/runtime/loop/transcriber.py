"""Turns an utterance into a transcript: its words, what they do, and the plan for them."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from assistant.audio.own_voice import is_echo
from assistant.conversation.effects import Transcribe
from assistant.conversation.events import Transcript
from assistant.conversation.settings import ms
from assistant.dialogue.cues import Cues, Reading
from assistant.dialogue.guesses import Guesser, spelled_out
from assistant.ports import CancelToken, Diarizer, Hints, Recognition, Recognizer, Samples, Weigher
from assistant.runtime.loop import second_hearing
from assistant.runtime.loop.bystanders import Bystanders
from assistant.runtime.loop.second_hearing import Budget, SecondHearing
from assistant.text.tokens import squeeze

CLEAR_DB = 30
"""With the voice this far over the room, a second hearing adds little."""
DOUBT_IF_CLEAR = 0.3
BUDGET, LONGEST_WAIT_S = 2.5, 2.0
"""A second hearing may take so many times as long as the first did, and at most so long."""
WEIGHED, WEIGHED_IF_CLEAR = (5, 5.0), (2, 2.5)
"""How many other readings are asked for, and by what log odds one may trail to be weighed."""
AFTER_VOICE, SHORTEST_CRY = ms(192), ms(400)
"""What is kept after the user's voice has stopped, and the least of the rest that is heard."""
MOST_NAMES = 12
NAME_UNSURE = 0.8


@dataclass
class Transcriber:
    recognizer: Recognizer
    second: Weigher | None
    """Another, which errs differently."""
    hints: Hints
    wake_phrase: str
    cues: Cues
    guesser: Guesser
    rules: Mapping[str, Sequence[str]]
    """The language's `recognition`."""
    guesses: Callable[[str], tuple[str, ...]] = lambda heard: ()
    voices: Diarizer | None = None
    clock: Callable[[], float] = time.monotonic
    _names: tuple[str, ...] = ()
    _own_commands: tuple[str, ...] = ()
    _people: str = ""

    def expect(self, names: Mapping[str, Sequence[str]]) -> None:
        """Listen for commands about the user's own things, whose names are given by their kind."""
        own = [(kind, name) for kind in names for name in names[kind][-MOST_NAMES:] if name]
        commands = (
            command.replace("NAME", name)
            for kind, name in own
            for command in spelled_out(self.rules.get(f"{kind}_commands", ()))
        )
        self._own_commands = tuple(dict.fromkeys(commands))
        self._names = tuple(name for _, name in own)
        self._people = ", ".join(name for kind, name in own if kind == "person")

    @property
    def bystanders(self) -> Bystanders:
        return Bystanders(self.voices, self.second, self.cues)

    def transcribe(
        self, job: Transcribe, audio: Samples, played: Samples, voice: Samples, cancel: CancelToken
    ) -> Transcript:
        end = len(audio) if job.spoke_until is None else job.spoke_until - job.start + AFTER_VOICE
        read = self._cry_in(audio[end:], job, cancel) or self._read(audio[:end], job, cancel)
        if read.intent not in ("nothing", "stop") and (
            is_echo(audio[job.lead :], played)
            or self.bystanders.said(read, job, audio[job.lead : end], voice)
        ):
            ending = read.ending if job.woken else "whole"  # the rest may show it to be a request
            read = Reading(read.text, "nothing", ending, secret=read.secret)
        said = Transcript(job.turn, job.job, job.revision, read.text, read.intent, read.ending)
        said = replace(said, secret=read.secret)
        if not (plan := read.plan):
            return said
        # With no request, a turn is neither put in the history nor joined to the next.
        request, plan = "" if read.secret else plan.clean, replace(plan, secret=read.secret)
        return replace(
            said, request=request, for_model=plan.for_model, corrected=plan.corrected, plan=plan
        )

    def _hints(self, after_wake: bool) -> Hints:
        opening = f"{self.wake_phrase}," if after_wake and self.wake_phrase else ""
        prompt = f"{self._people}. {self.hints.prompt}" if self._people else self.hints.prompt
        phrases = self.hints.phrases + self._own_commands
        return replace(self.hints, prompt=prompt, opening=opening, phrases=phrases)

    def _cry_in(self, rest: Samples, job: Transcribe, cancel: CancelToken) -> Reading | None:
        """Other voices are left out of a request, but not out of the danger check.

        Such talk is faint and easily misheard, so the recogniser confirms a doubtful cry.
        """
        if len(rest) < SHORTEST_CRY:
            return None
        for recognizer in filter(None, (self.second, self.recognizer)):
            read = self.cues.read(recognizer.transcribe(rest, self._hints(False), cancel), job)
            if read.intent != "danger":
                return None
            if read.plan and read.plan.sure:
                break
        return read

    def _read(self, audio: Samples, job: Transcribe, cancel: CancelToken) -> Reading:
        hints = self._hints(job.after_wake)
        clear = job.over_noise >= CLEAR_DB and not job.among_talk
        began = self.clock()
        heard = self.recognizer.transcribe(audio, hints, cancel)
        now = self.clock()
        budget = Budget(cancel, self.clock, now + min(BUDGET * (now - began), LONGEST_WAIT_S))
        read = self.cues.read(heard, job)
        if len(audio) > second_hearing.LONGEST or cancel.is_set():
            return read
        if not (_is_settled(read) or (read.ending == "open" and (clear or job.among_talk))):
            if named := self._named(heard, read, audio, hints, cancel):
                heard, read = named, self.cues.read(named, job)
            elif not heard.sure or heard.doubt > _least_doubt(read, job, clear):
                heard = self._hear_again(heard, audio, hints, clear, budget)
                read = self.cues.read(heard, job)
        acts = read.intent in ("request", "addition") and read.plan and read.plan.tool
        if acts and not (clear and heard.sure) and not self._was_said(heard, audio, hints, cancel):
            return Reading(read.text, "garbled", "question", secret=read.secret)
        return read

    def _was_said(
        self, heard: Recognition, audio: Samples, hints: Hints, cancel: CancelToken
    ) -> bool:
        """Given talk or noise that it cannot make out, a recogniser may recite its prompt."""
        if self._both:
            return heard.confidence > 0 and self._both.hears(heard.text, audio, hints, cancel)
        return heard.sure or squeeze(heard.text) not in squeeze(hints.prompt)

    @property
    def _both(self) -> SecondHearing | None:
        first, second = self.recognizer, self.second
        return SecondHearing(first, second) if second and isinstance(first, Weigher) else None

    def _named(
        self, first: Recognition, read: Reading, audio: Samples, hints: Hints, cancel: CancelToken
    ) -> Recognition | None:
        """A request for one of the user's own things, if one fits the sound nearly as well."""
        if first.confidence >= NAME_UNSURE or not (named := self.guesses(read.text)):
            return None
        heard = self.recognizer.transcribe(audio, replace(hints, named=named), cancel)
        return heard if heard.text.removesuffix(".") in named else None

    def _hear_again(
        self, first: Recognition, audio: Samples, hints: Hints, clear: bool, cancel: CancelToken
    ) -> Recognition:
        rivals, margin = WEIGHED_IF_CLEAR if clear else WEIGHED
        if self._both:
            heard = self._both.reconsider(first, audio, hints, cancel)
        else:
            heard = self.recognizer.transcribe(audio, replace(hints, rivals=rivals), cancel)
            heard = replace(first, rivals=heard.rivals) if cancel.is_set() else heard
        return replace(heard, text=self.guesser.likeliest(heard, self._names, margin, cancel))


def _least_doubt(read: Reading, job: Transcribe, clear: bool) -> float:
    """For a second hearing. Moonshine follows other talkers more than Whisper does."""
    if job.among_talk and read.ending in ("whole", "question"):
        return 1
    return DOUBT_IF_CLEAR if clear else second_hearing.DOUBT


def _is_settled(read: Reading) -> bool:
    """Words that happen to make a whole command, a cue or a cry for help are seldom wrong."""
    cue = read.intent in ("nothing", "stop", "backchannel", "go_on", "danger")
    return cue or bool(read.plan and read.plan.closed)
