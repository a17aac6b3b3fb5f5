"""Has the language model answer, as far as it is sure, in phrases short enough to speak."""

import contextlib
import math
import random
import re
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile

from assistant.config.llm import LlmSettings
from assistant.conversation.history import Exchange, History
from assistant.errors import AssistantError
from assistant.knowledge import Means
from assistant.knowledge._rules import Patterns
from assistant.knowledge._sureness import Floors, Gate, UnsureError, unlooped
from assistant.languages import Language
from assistant.languages.chunker import Chunker, ends_sentence
from assistant.ports import Answerer, CancelToken, LanguageModel, Message, Question, Sampling
from assistant.ports.answers import NoAnswer, Paired, Piece
from assistant.text.tokens import squeeze

RANK = 100
"""Last, as it takes any question."""
STORY_TEMPERATURE = 0.7
FLOORS = {
    "fact": Floors(part=0.28, name=0.38, early=0.7, alone=0.4),
    "yes_or_no": Floors(part=0.75),
    "explanation": Floors(name=0.3, word=0.13, early=0.3),
    "advice": Floors(word=0.08),
    "talk": Floors(),
    "story": Floors(),
}
STRANGE_FLOORS = {
    "fact": Floors(part=0.35, name=0.45, alone=0.5),
    "explanation": Floors(part=0.05, name=0.5, word=0.35),
}
"""For a question with a word that no dictionary has. It is new, or misheard, or made up."""
QUICK_CAUTION, LARGE_CAUTION = 2.0, 1.5
"""For a pair. The smaller can hand over, and the larger makes up facts more boldly."""
_NAME = re.compile(r"(?<=[a-z] )(?:the )?[A-Z][a-z]+(?: [A-Z][a-z]+)*")
_CHAT = ("talk", "advice")
_WHOLE_SENTENCES = re.compile(r".*[.!?。！？][\"”]?", re.DOTALL)


def build(means: Means) -> Answerer | None:
    if not means.llm:
        return None
    asked = means.llm, means.language, means.config.llm, means.prompt
    if not means.looks_up("dictionary"):
        return Responder(*asked)
    return Responder(*asked, means.index.knows, partial(_definitions, means))


def _definitions(means: Means, word: str) -> str:
    try:
        return " ".join(sense.gloss for sense in means.wordnet.senses(word, "n"))
    except AssistantError:  # the sources that need the dictionary report its damage
        return ""


def _pattern(text: str | None) -> re.Pattern[str]:
    return re.compile(text or "(?!)", re.IGNORECASE | re.VERBOSE)


@dataclass(frozen=True)
class _Attempt:
    question: Question
    kind: str
    wants: str
    floors: Floors
    stale: frozenset[str] = frozenset()
    """Earlier replies, squeezed, that it must not give again as if they were news."""


class Responder:
    def __init__(
        self,
        llm: Callable[[], LanguageModel],
        language: Language,
        settings: LlmSettings,
        prompt: str | None,
        knows: Callable[[str], bool] | None = None,
        define: Callable[[str], str] = lambda word: "",
    ) -> None:
        """`knows` tells whether a word is in the dictionary, and `define` what it says of it."""
        self._llm, self._settings, self._knows, self._define = llm, settings, knows, define
        self._prompt = (prompt or (language.folder / "prompt.txt").read_text("utf-8")).strip()
        self._rules = rules = language.data("conversation")["model"]
        self._story = re.compile(rules["story_request"], re.IGNORECASE)
        self._claim, self._leans, self._refusal, self._other_name, self._attribution = (
            _pattern(rules.get(key))
            for key in ("claim", "leans_on_history", "refusal", "other_name", "attribution")
        )
        self._preamble = _pattern(rules.get("preamble"))
        self._never = {reply: _pattern(text) for reply, text in rules.get("never", {}).items()}
        """What it must not say, by the key of the reply that is given instead."""
        self._patterns, self._chunker = Patterns({}), Chunker(language)
        self._examples = tuple(Exchange(*pair) for pair in ([] if prompt else rules["examples"]))
        self._openings = [rules["story_opening"], *rules.get("other_story_openings", ())]
        random.shuffle(self._openings)
        self._in_own_style = bool(prompt)
        """The owner's prompt may ask for one, so answers are not begun for it or kept as short."""
        self._thinking: str = rules.get("thinking", "")
        self.credit: str = rules.get("credit", "")

    def prepare(self, history: History, cancel: CancelToken) -> None:
        """The larger of a pair reads only the prompt, as it is slow to give way."""
        llm = self._llm()
        quick = llm.quick if isinstance(llm, Paired) else None
        (quick or llm).prepare(self._messages(history, "", None), cancel)
        if quick:
            llm.prepare(self._messages((), "", None), cancel)

    def answer(self, question: Question, cancel: CancelToken) -> Iterator[str]:
        """The phrases stop at the end of a sentence."""
        attempt = self._attempt(self._in_full(question))
        with contextlib.closing(self._answer(attempt, cancel)) as phrases:
            yield from takewhile(lambda _: not cancel.is_set(), phrases)

    def _answer(self, attempt: _Attempt, cancel: CancelToken) -> Generator[str, None, None]:
        llm, question, gap = self._llm(), attempt.question, ""
        if isinstance(llm, Paired) and llm.quick and attempt.kind != "story":
            if not (self._thinking and question.opening.startswith(self._thinking)):
                floors = replace(attempt.floors.times(QUICK_CAUTION), early=math.inf)
                with contextlib.suppress(UnsureError):
                    yield from self._phrases(llm.quick, replace(attempt, floors=floors), cancel)
                    return
                yield from filter(None, [NoAnswer(self._thinking)])
            rest = question.opening.removeprefix(self._thinking).lstrip()
            gap = " " if self._chunker.spaces and self._thinking and not rest else ""
            bold = attempt.floors.part and attempt.kind != "yes_or_no"
            floors = attempt.floors.times(LARGE_CAUTION if bold else 1)
            attempt = replace(attempt, question=replace(question, opening=rest), floors=floors)
        try:
            for phrase in self._phrases(llm, attempt, cancel):
                yield gap + phrase
                gap = ""
        except UnsureError as doubt:
            yield NoAnswer(gap + self._say(str(doubt) or "unsure"))

    def _in_full(self, question: Question) -> Question:
        """After a question with one name in it, "what about Japan?" asks the same of Japan."""
        if preamble := self._preamble.match(question.text):
            rest = question.text[preamble.end() :]
            question = replace(question, text=rest[:1].upper() + rest[1:])
        other = self._other_name.fullmatch(question.text)
        earlier = [e.request for e in question.history if not self._other_name.fullmatch(e.request)]
        if not (other and earlier and len(_NAME.findall(earlier[-1])) == 1):
            return question
        return replace(question, text=_NAME.sub(lambda _: other["name"], earlier[-1]), heard=None)

    def _attempt(self, question: Question) -> _Attempt:
        found = self._patterns.first(self._rules.get("kinds", []), question.text) or {}
        kind = "story" if self._story.search(question.text) else found.get("kind", "talk")
        floors = FLOORS[kind]
        if kind in STRANGE_FLOORS and self._has_strange_word(question.text):
            floors = STRANGE_FLOORS[kind]
        wants = "clause" if kind == "story" else found.get("wants", "clause")
        floors = floors.times(self._settings.caution)
        if kind == "explanation" and question.history and self._leans.search(question.text):
            stale = frozenset(squeeze(self._finished_part(e)) for e in question.history)
            return _Attempt(question, kind, wants, replace(floors, early=math.inf), stale)
        return _Attempt(question, kind, wants, floors)

    def _has_strange_word(self, request: str) -> bool:
        knows, words = self._knows, re.findall(r"[a-zA-Z]{5,}(?!')\b", request)
        try:
            return bool(knows and not all(map(knows, words)))
        except AssistantError:  # the sources that need the dictionary report its damage
            return False

    def _phrases(self, llm: LanguageModel, attempt: _Attempt, cancel: CancelToken) -> Iterator[str]:
        """Raises `UnsureError` only if nothing has been said."""
        said = attempt.question.opening
        enough = self._lengths(attempt)[0] if attempt.wants == "clause" or self._in_own_style else 1
        endings = ("unsure", "unable", "no_answer", "not_done", "retract", "no_more", *self._never)
        if said.endswith(tuple(map(self._say, endings))) or self._is_enough(said, enough):
            return
        try:
            with contextlib.closing(self._parts(llm, attempt, cancel)) as parts:
                for phrase in self._chunker.stream(parts, begun=bool(said)):
                    self._check(attempt, said + phrase)
                    yield phrase if said else phrase.lstrip()
                    said += phrase
                    if self._is_enough(said, enough):
                        return
        except UnsureError as doubt:
            if not said:
                raise
            if str(doubt) in ("not_done", *self._never) or not ends_sentence(said):
                yield " " * self._chunker.spaces + self._say(str(doubt) or "unsure")
        if not said:
            raise UnsureError("no_answer")

    def _parts(
        self, llm: LanguageModel, attempt: _Attempt, cancel: CancelToken
    ) -> Generator[str, None, None]:
        """The text past the opening, ending early if it turns doubtful."""
        opening, asked, made = attempt.question.opening, attempt.question.text, ""
        gate = Gate(self._rules, self._chunker, asked, attempt.floors, attempt.wants, self._define)
        try:
            with contextlib.closing(self._pieces(llm, attempt, cancel)) as pieces:
                fresh = unlooped(pieces)
                if attempt.kind == "story":  # held for each clause's end, the voice would run dry
                    fresh = map(str, fresh)
                for part in gate.vet(fresh, partial(self._check, attempt)):
                    yield (made + part)[max(len(made), len(opening)) :]
                    made += part
        except UnsureError as doubt:
            if not (made or opening) or str(doubt) in ("not_done", *self._never):
                raise
            if not gate.whole:
                yield self._say("retract")

    def _check(self, attempt: _Attempt, text: str) -> None:
        """Refuses what the model must not say. The error holds the key of what is said instead."""
        if attempt.kind == "story":
            return
        for reply, forbidden in self._never.items():
            if forbidden.search(text):
                raise UnsureError(reply)
        if self._refusal.search(text):
            asks = attempt.kind != "talk" or attempt.question.text.endswith(("?", "？"))
            raise UnsureError("unsure" if asks else "unable")
        if (
            attempt.kind == "talk"
            and len(text) > 15
            and squeeze(text) == squeeze(attempt.question.text)
        ):
            raise UnsureError("no_answer")
        if squeeze(text) in attempt.stale:
            raise UnsureError("no_more")
        if self._claim.search(text.lstrip()):
            raise UnsureError("not_done" if attempt.kind in _CHAT else "unsure")

    def _pieces(
        self, llm: LanguageModel, attempt: _Attempt, cancel: CancelToken
    ) -> Generator[str, None, None]:
        """The whole reply, from its first word, however much of that the model was given."""
        question, sampling = attempt.question, self._sampling(attempt)
        messages = self._messages(question.history, question.text, question.heard)
        length, most = 0, self._lengths(attempt)[1]
        for piece in llm.stream(messages, sampling, cancel):
            if not length:
                question.when_begun()
                # An engine that cannot be given an opening begins a sentence of its own.
                afresh = piece[:1].isupper() and not question.opening
                for word in [] if afresh else re.findall(r"\s*\S+|\s+", sampling.opening):
                    yield Piece(word) if isinstance(piece, Piece) else word
                length = len(sampling.opening)
            length += len(piece)
            yield piece
            if length >= most and (piece in ",;:，；" or length >= 2 * most):
                return

    def _sampling(self, attempt: _Attempt) -> Sampling:
        question, temperature = attempt.question, self._settings.temperature
        if attempt.kind == "story":
            if not question.opening:
                self._openings.append(self._openings.pop(0))
            leads = (lead for lead in self._openings[::-1] if lead.startswith(question.opening))
            lead, warmer = next(leads, question.opening), max(temperature, STORY_TEMPERATURE)
            return Sampling(warmer, lead, self._rules["story_min_tokens"])
        lead, guess = self._restated(question.text) if attempt.kind not in _CHAT else ("", "")
        if self._in_own_style:
            lead, guess = "", guess or lead
        lead = lead if lead.startswith(question.opening) else question.opening
        return Sampling(temperature, lead, guess=guess)

    def _restated(self, request: str) -> tuple[str, str]:
        """How the answer is to begin, and how it may."""
        for rule in self._rules.get("restating", ()):
            if found := re.fullmatch(rule["ask"], request.rstrip("?. "), re.IGNORECASE):
                lead, guess = (found.expand(rule.get(key, "")) for key in ("open", "guess"))
                return lead[:1].upper() + lead[1:], guess[:1].upper() + guess[1:]
        return "", ""

    def _lengths(self, attempt: _Attempt) -> list[int]:
        story = attempt.kind == "story"
        return list(self._rules["story_characters" if story else "reply_characters"])

    def _is_enough(self, said: str, enough: int) -> bool:
        return len(said) >= enough and ends_sentence(said)

    def _say(self, key: str) -> str:
        return str(self._rules.get(key) or self._rules["no_answer"])

    def _messages(self, history: History, request: str, heard: str | None) -> list[Message]:
        messages = [Message("system", self._prompt)]
        shown = tuple(filter(self._finished_part, history))
        # One refusal breeds more, so only the last is shown, for the sake of its question.
        shown = (*(e for e in shown[:-1] if not self._refusal.search(e.reply)), *shown[-1:])
        if not self._leans.search(request):
            shown = self._examples + (() if request else shown)  # with no request, it reads ahead
        elif shown:  # else "why?" would be taken to ask about the last example
            shown = self._examples + shown
        for exchange in shown:
            messages.append(self._request(exchange.request, exchange.heard))
            messages.append(Message("assistant", self._finished_part(exchange)))
        return [*messages, self._request(request, heard)]

    def _request(self, request: str, heard: str | None) -> Message:
        text = self._rules["heard_as"].format(request=request, heard=heard) if heard else request
        return Message("user", text[:1].upper() + text[1:])

    def _finished_part(self, exchange: Exchange) -> str:
        """A small model copies what it sees, so it is shown no source, and no broken reply."""
        reply = self._attribution.sub("", exchange.reply.removeprefix(self._thinking).lstrip())
        if not exchange.cut:
            return reply
        whole = _WHOLE_SENTENCES.match(reply)
        return whole[0] if whole else ""
