"""Reads a transcript for what the conversation needs: what the words do, and whether more comes."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from assistant.conversation.effects import Transcribe
from assistant.conversation.events import Ending, Intent
from assistant.conversation.settings import ms
from assistant.languages import Language
from assistant.languages.speakable import printable
from assistant.languages.text import normalize
from assistant.ports import Recognition
from assistant.text.tokens import Text, any_of, squeeze
from assistant.understanding.plan import Plan

BRIEF = ms(250)
"""With less speech than this, only sure words count: a cough comes out as words too."""
SHORT_COMMAND = 7
"""In tokens. A command this short is seldom the start of a longer one."""
STUMP = 3
"""Among talkers, so few words for the model are most likely a request that was cut short."""
_NOT_WORDS = re.compile(r"\[[^\]]*\]?|\([^)]*\)?|（[^）]*）?|\*[^*\d]+\*|[♪♫]+[^♪♫]*[♪♫]*")
_SENTENCE = re.compile(r"[^.!?。！？]+[.!?。！？]+\s*(?=\S)")
_PAUSE = " ,.!?;:，。！？、"


@dataclass(frozen=True)
class Reading:
    text: str
    intent: Intent
    ending: Ending
    plan: Plan | None = None
    secret: bool = False


class _Phrases:
    def __init__(self, phrases: Iterable[str]) -> None:
        self._all = frozenset(map(squeeze, phrases))

    def spans(self, text: Text, start: int) -> list[int]:
        """Where each phrase that begins there ends."""
        return [end for end in text.after(start, 24) if text.letters[start:end] in self._all]

    def fill(self, text: Text, padding: "_Phrases | None" = None) -> bool:
        """Whether the text is nothing but these phrases, and any padding around them."""
        reached = {(0, False)}
        for start in text.edges:
            for found in [found for found in (False, True) if (start, found) in reached]:
                reached |= {(end, True) for end in self.spans(text, start)}
                reached |= {(end, found) for end in (padding.spans(text, start) if padding else [])}
        return (len(text.letters), True) in reached

    def opening(self, text: Text) -> int:
        """How many tokens the longest phrase that opens the text has."""
        return text.edges[max(self.spans(text, 0), default=0)]

    def closing(self, text: Text) -> int:
        starts = [start for start in text.edges if text.letters[start:] in self._all]
        return len(text.tokens) - text.edges[min(starts)] if starts else 0


def spoken_words(recognized: str, language: Language) -> str:
    """What was said, in the language's own script, without Whisper's inventions."""
    rules = language.data("conversation")["recognition"]
    words = normalize(_NOT_WORDS.sub(" ", printable(recognized)), language).lstrip(_PAUSE + "-")
    text = Text(words)
    recited = len(text.tokens) > SHORT_COMMAND and text.letters in squeeze(rules["prompt"])
    return "" if recited or not text.tokens or _Phrases(rules["inventions"]).fill(text) else words


class Cues:
    def __init__(self, language: Language, plan: Callable[[str], Plan], wake: str = "") -> None:
        self._language, self.plan = language, plan
        called = any_of([wake] if wake else [])
        self._wake_word = re.compile(rf"(?i){called}\W*")
        self._up_to_wake_word = re.compile(rf"(?i)^(?:.*[.?!…。？！-])?\W*{called}\W*")
        data = language.data("conversation")
        cues = data["cues"]
        self._are = {name: _Phrases(phrases) for name, phrases in cues.items()}
        self._are["silencer"] = _Phrases(cues["stop"] + cues["stop_while_speaking"])
        self._spaced: bool = data["chunking"]["spaces"]
        self._one_word = 1 if self._spaced else 2

    def read(self, heard: Recognition, job: Transcribe) -> Reading:
        """Every word is checked for a danger, before any is set aside as somebody else's."""
        said = _without_echo(heard.text, job.playing)
        every = spoken_words(self._wake_word.sub("", said), self._language)
        plan = self.plan(every)
        real = job.voiced >= BRIEF or (job.voiced and heard.sure)
        if plan.step == "danger" and real and not _is_leak(Text(every), job.playing):
            return Reading(every, "danger", "question", plan, plan.secret)
        words = spoken_words(self._up_to_wake_word.sub("", said), self._language)
        read = self._read(words, heard, job)
        if read.plan and read.plan.step == "danger" and read.intent in ("request", "addition"):
            read = replace(read, intent="danger", ending="question")  # as joined or trimmed
        return replace(read, secret=plan.secret or bool(read.plan and read.plan.secret))

    def _read(self, words: str, heard: Recognition, job: Transcribe) -> Reading:
        if job.among_talk and not job.interrupts:
            words = self._own_sentences(words)
        text, are = Text(words), self._are
        doubtful = job.voiced < BRIEF and not heard.sure
        nothing = Reading(words, "nothing", "whole" if job.interrupts else "plain")
        if not words or (job.voiced < BRIEF and heard.garbled):
            return nothing
        if are["silencer" if job.interrupts else "stop"].fill(text, are["padding"]):
            return Reading(words, "stop", "question")
        for cue in ("go_on", "backchannel"):
            if are[cue].fill(text, are["padding"] if cue == "go_on" else None):
                if job.interrupts:
                    return Reading(words, cue, "whole", self.plan(words))
                if not heard.sure:  # it could be the yes that a risky tool waits for
                    return nothing if doubtful else Reading(words, "garbled", "question")
                return Reading(words, cue, "question", self.plan(words))
        too_many = job.playing and job.voiced < BRIEF and len(text.tokens) > self._one_word
        if doubtful or _is_leak(text, job.playing) or too_many or not job.voiced:
            return nothing
        return self._request(words, heard, job)

    def opens_as_question(self, words: str) -> bool:
        return bool(self._are["question"].opening(Text(words)))

    def is_whole(self, words: str) -> bool:
        """Whether the words are a command or a question, and nothing else."""
        plan = self.plan(words)
        return plan.exact or (plan.for_model and self._ending(Text(words), plan) == "question")

    def has_ended(self, words: str) -> bool:
        """Whether a whole request is followed by a sentence of other talk."""
        own = self._own_sentences(words)
        return (
            own != words
            and not words.endswith(own)
            and len(Text(words).tokens) > len(Text(own).tokens) + 1
        )

    def _own_sentences(self, words: str) -> str:
        """If some of several sentences are whole requests, the others were overheard."""
        sentences = [
            part for part in re.split(r"(?<=[.!?])\s+(?![a-z\d])|(?<=[。！？])", words) if part
        ]
        if len(sentences) < 2 or self.plan(words).exact:
            return words
        own = [sentence for sentence in sentences if self.is_whole(sentence)]
        return (" " * self._spaced).join(own) or words

    def _request(self, words: str, heard: Recognition, job: Transcribe) -> Reading:
        text, ended = self._before_end_phrase(Text(words))
        intent: Intent = "request"
        adds = bool(job.earlier and self._are["addition"].opening(text))
        rest = self._after_change_of_goal(text) if job.interrupts and not adds else text
        plan = self.plan(rest.original)
        own_start = rest is not text or plan.exact or self.opens_as_question(rest.original)
        served = plan.exact and not (plan.for_model or plan.declined)
        if adds or (job.earlier and job.joins and not own_start):
            intent, plan = self._joined(plan, job, adds)
            rest = rest if adds else Text(plan.heard)
        elif job.interrupts and not served and len(text.tokens) <= self._one_word:
            intent = "nothing" if job.joins else "unclear"  # nobody objects to what is yet unheard
        elif plan.for_model and (not heard.sure if job.interrupts else heard.garbled):
            intent = "garbled"
        unserved = plan.for_model or (plan.declined and not plan.exact)
        if job.among_talk and unserved and len(rest.tokens) <= STUMP and not ended:
            return Reading(words, intent, "open", plan)
        return Reading(words, intent, "whole" if ended else self._ending(rest, plan), plan)

    def _joined(self, alone: Plan, job: Transcribe, adds: bool) -> tuple[Intent, Plan]:
        """The earlier request and these words together, unless a tool would then run twice."""
        if job.acted and alone.tool:
            return "request", alone
        earlier = job.earlier if adds else job.earlier.rstrip(_PAUSE)
        both, before = self.plan(f"{earlier} {alone.heard}"), self.plan(job.earlier)
        repeats = job.acted and (both.tool, both.arguments) == (before.tool, before.arguments)
        return ("request", alone) if repeats else ("addition", both)

    def _before_end_phrase(self, text: Text) -> tuple[Text, bool]:
        count = self._are["end"].closing(text)
        if not 0 < count < len(text.tokens):
            return text, bool(count)
        kept = text.original[: text.spans[-count][0]]
        if not self._spaced and kept == kept.rstrip(_PAUSE):
            return text, False  # with nothing to set it apart, it is part of the sentence
        return Text(kept.rstrip(" ,，")), True

    def _after_change_of_goal(self, text: Text) -> Text:
        """ "Stop, what time is it" asks the time; "stop the timer" keeps its verb."""
        count = self._are["new_goal"].opening(text)
        if not 0 < count < len(text.tokens):
            return text
        between = text.original[text.spans[count - 1][1] : text.spans[count][0]]
        if count == 1 and not between.strip():
            return text
        return self._after_change_of_goal(Text(text.original[text.spans[count][0] :]))

    def _ending(self, text: Text, plan: Plan) -> Ending:
        asks = text.original.endswith("?")
        opens_as_one = self.opens_as_question(text.original) and len(text.tokens) > 2
        question = opens_as_one if self._spaced else asks  # Whisper often leaves the mark out
        if self._are["unfinished"].closing(text) and not (plan.whole and asks):
            return "plain" if question and len(text.tokens) > 4 else "open"
        if plan.whole:
            return "whole"
        if text.original.endswith(("...", "…", ",", "-")):
            return "open"
        commands = plan.tool and not plan.lacking and len(text.tokens) <= SHORT_COMMAND
        return "question" if question or commands or plan.closed else "plain"


def _is_leak(text: Text, playing: str) -> bool:
    """True if every word is one that the assistant was saying."""
    spelled = {token for token in text.tokens if not token.isdigit()}  # "one" comes back as 1
    a_sum = not spelled and len(text.tokens) > 1
    return bool(playing) and not a_sum and spelled <= set(Text(playing).tokens)


def _without_echo(heard: str, playing: str) -> str:
    """The pre-roll holds a trace of the assistant's voice, which can become a first sentence."""
    own = set(Text(playing).tokens)
    while (first := _SENTENCE.match(heard)) and own and set(Text(first[0]).tokens) <= own:
        heard = heard[first.end() :]
    return heard
