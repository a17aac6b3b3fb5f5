"""Has the language model answer, in phrases short enough to speak."""

import contextlib
import re
from collections.abc import Callable, Generator, Iterator

from assistant.config.llm import LlmSettings
from assistant.conversation.history import Exchange, History
from assistant.knowledge import Means
from assistant.languages import Language
from assistant.languages.chunker import Chunker, ends_sentence
from assistant.ports import Answerer, CancelToken, LanguageModel, Message, Question, Sampling

RANK = 100
"""Last, as it answers anything, known or not."""
STORY_TEMPERATURE = 0.5
_WHOLE_SENTENCES = re.compile(r".*[.!?。！？][\"”]?", re.DOTALL)


def build(means: Means) -> Answerer | None:
    return (
        Responder(means.llm, means.language, means.config.llm, means.prompt) if means.llm else None
    )


class Responder:
    def __init__(
        self,
        llm: Callable[[], LanguageModel],
        language: Language,
        settings: LlmSettings,
        prompt: str | None,
    ) -> None:
        self._llm, self._temperature = llm, settings.temperature
        self._prompt = (prompt or (language.folder / "prompt.txt").read_text("utf-8")).strip()
        self._rules = language.data("conversation")["model"]
        self._story = re.compile(self._rules["story_request"], re.IGNORECASE)
        self._claim = re.compile(self._rules["claim"], re.IGNORECASE | re.VERBOSE)
        self._leans = re.compile(self._rules["leans_on_history"], re.IGNORECASE | re.VERBOSE)
        self._chunker = Chunker(language)
        examples = [] if prompt else self._rules["examples"]
        self._examples = tuple(Exchange(*example) for example in examples)

    def prepare(self, history: History, cancel: CancelToken) -> None:
        self._llm().prepare(self._messages(history, "", None), cancel)

    def answer(self, question: Question, cancel: CancelToken) -> Iterator[str]:
        """The phrases stop at the end of a sentence."""
        messages = self._messages(question.history, question.text, question.heard)
        story, opening = bool(self._story.search(question.text)), question.opening
        enough, most = self._rules["story_characters" if story else "reply_characters"]
        sampling = Sampling(self._temperature, opening)
        lead = self._rules["story_opening"] if story and not opening else ""
        if story:
            warmer = max(self._temperature, STORY_TEMPERATURE)
            sampling = Sampling(warmer, opening or lead, self._rules["story_min_tokens"])
        said = opening
        if len(said) >= enough and ends_sentence(said):
            return

        def pieces() -> Generator[str, None, None]:
            length = len(opening)
            for piece in self._llm().stream(messages, sampling, cancel):
                if length == len(opening):
                    question.when_begun()
                    piece = lead + piece
                length += len(piece)
                yield piece
                if length >= most and (piece in ",;:，；" or length >= 2 * most):
                    return

        with contextlib.closing(pieces()) as source:
            for phrase in self._chunker.stream(source, begun=bool(opening)):
                if cancel.is_set():
                    return
                if not story and self._claim.search((said + phrase).lstrip()):
                    yield f"{' ' if said else ''}{self._rules['not_done']}"
                    return
                yield phrase if said else phrase.lstrip()
                said += phrase
                if len(said) >= enough and ends_sentence(said):
                    return
        if not said and not cancel.is_set():
            yield self._rules["no_answer"]

    def _messages(self, history: History, request: str, heard: str | None) -> list[Message]:
        messages = [Message("system", self._prompt)]
        shown = tuple(filter(_finished_part, history))
        if not self._leans.search(request):
            shown = self._examples + (() if request else shown)  # with no request, it reads ahead
        elif shown:  # else "why?" would be taken to ask about the last example
            shown = self._examples + shown
        for exchange in shown:
            messages.append(self._request(exchange.request, exchange.heard))
            messages.append(Message("assistant", _finished_part(exchange)))
        return [*messages, self._request(request, heard)]

    def _request(self, request: str, heard: str | None) -> Message:
        text = self._rules["heard_as"].format(request=request, heard=heard) if heard else request
        return Message("user", text)


def _finished_part(exchange: Exchange) -> str:
    """A small model copies what it sees, so it is never shown a reply that breaks off."""
    if not exchange.cut:
        return exchange.reply
    whole = _WHOLE_SENTENCES.match(exchange.reply)
    return whole[0] if whole else ""
