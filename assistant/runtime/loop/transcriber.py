"""Turns an utterance into a transcript: its words, what they do, and the plan for them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from assistant.audio.own_voice import is_echo
from assistant.conversation.effects import Transcribe
from assistant.conversation.events import Transcript
from assistant.conversation.settings import ms
from assistant.dialogue.cues import Cues, Reading
from assistant.dialogue.guesses import Guesser, spelled_out
from assistant.ports import CancelToken, Hints, Recognition, Recognizer, Samples
from assistant.text.tokens import squeeze

LONGEST_REHEARD = ms(7000)
"""Longer speech has context enough, and would keep the user waiting."""
CLEAR_DB = 30
"""With the voice this far over the room, the larger model hears little more."""
DOUBT, DOUBT_IF_CLEAR = 0.1, 0.3
"""The second also holds for words that make a question, which seldom change on a second hearing."""
BEYOND_DOUBT = 0.005
WEIGHED, WEIGHED_IF_CLEAR = (5, 7.0), (2, 2.5)
"""How many other readings are asked for, and by what log odds one may trail to be weighed."""
MOST_NAMES = 12
NAME_UNSURE = 0.8


@dataclass
class Transcriber:
    recognizer: Recognizer
    second: Callable[[], Recognizer] | None
    """A slower and better one, which takes no memory until it is first needed."""
    hints: Hints
    wake_phrase: str
    cues: Cues
    guesser: Guesser
    rules: Mapping[str, Sequence[str]]
    """The language's `recognition`."""
    guesses: Callable[[str], tuple[str, ...]] = lambda heard: ()
    _names: tuple[str, ...] = ()
    _own_commands: tuple[str, ...] = ()
    _people: str = ""

    def expect(self, names: Mapping[str, Sequence[str]]) -> None:
        """Listen for commands about the user's own things, whose names are given by their kind."""
        own = [(kind, name) for kind in names for name in names[kind][-MOST_NAMES:] if name]
        self._own_commands = tuple(
            command.replace("NAME", name)
            for kind, name in own
            for command in spelled_out(self.rules.get(f"{kind}_commands", ()))
        )
        self._names = tuple(name for _, name in own)
        self._people = ", ".join(name for kind, name in own if kind == "person")

    def transcribe(
        self, job: Transcribe, audio: Samples, played: Samples, cancel: CancelToken
    ) -> Transcript:
        opening = f"{self.wake_phrase}," if job.after_wake and self.wake_phrase else ""
        prompt = f"{self._people}. {self.hints.prompt}" if self._people else self.hints.prompt
        phrases = self.hints.phrases + self._own_commands
        hints = replace(self.hints, prompt=prompt, opening=opening, phrases=phrases)
        heard = self.recognizer.transcribe(audio, hints, cancel)
        read = self.cues.read(heard, job)
        if read.intent not in ("nothing", "stop") and is_echo(audio, played):
            read = Reading(read.text, "nothing", "whole", secret=read.secret)
        clear = job.over_noise >= CLEAR_DB and not job.among_talk
        asks = read.ending == "question" and read.text.endswith(("?", "？"))
        doubtful = heard.doubt > (DOUBT_IF_CLEAR if clear or asks else DOUBT) or not heard.sure
        settled = _is_settled(read) or (clear and read.ending == "open")
        if len(audio) < LONGEST_REHEARD and not (settled or cancel.is_set()):
            if named := self._named(heard, read, audio, hints, cancel):
                read = self.cues.read(named, job)
            elif doubtful:
                read = self.cues.read(self._hear_again(heard, audio, hints, clear, cancel), job)
        said = Transcript(job.turn, job.job, job.revision, read.text, read.intent, read.ending)
        said = replace(said, secret=read.secret)
        if not (plan := read.plan):
            return said
        # With no request, a turn is neither put in the history nor joined to the next.
        request, plan = "" if read.secret else plan.clean, replace(plan, secret=read.secret)
        return replace(
            said, request=request, for_model=plan.for_model, corrected=plan.corrected, plan=plan
        )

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
        recognizer = self.recognizer
        if self.second and not clear:
            prompt = " ".join([*self.rules.get("second_prompt", ()), hints.prompt])
            recognizer, hints = self.second(), replace(hints, prompt=prompt)
            heard = recognizer.transcribe(audio, hints, cancel)
            agreed = squeeze(heard.text) == squeeze(first.text) and heard.text.endswith("?")
            if agreed or heard.doubt < BEYOND_DOUBT:
                return heard
        rivals, margin = WEIGHED_IF_CLEAR if clear else WEIGHED
        heard = recognizer.transcribe(audio, replace(hints, rivals=rivals), cancel)
        return replace(heard, text=self.guesser.likeliest(heard, self._names, margin, cancel))


def _is_settled(read: Reading) -> bool:
    """Words that happen to make a whole command, a cue or a cry for help are seldom wrong."""
    cue = read.intent in ("nothing", "stop", "backchannel", "go_on", "danger")
    return cue or bool(read.plan and read.plan.closed)
