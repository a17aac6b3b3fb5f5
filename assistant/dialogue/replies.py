"""The one path from a plan to a spoken or typed reply: a tool, or the first source that knows."""

from collections.abc import Callable, Iterable, Mapping
from itertools import accumulate

from assistant.conversation.history import History
from assistant.dialogue.manager import Dialogue
from assistant.dialogue.plan import Outcome, Plan
from assistant.languages import Language
from assistant.languages.chunker import Chunker
from assistant.languages.wording import Wording
from assistant.ports import Answerer, CancelToken, Question


class Replies:
    def __init__(
        self, dialogue: Dialogue, sources: Mapping[str, Answerer], language: Language
    ) -> None:
        self._dialogue, self._sources = dialogue, sources
        self._words, self.chunker = Wording(language), Chunker(language)

    def prepare(self, history: History, cancel: CancelToken) -> None:
        for source in self._sources.values():
            source.prepare(history, cancel)

    def reply(
        self,
        plan: Plan,
        cancel: CancelToken,
        history: History = (),
        opening: str = "",
        when_begun: Callable[[], None] = lambda: None,
        when_phrase: Callable[[str, str | None], None] = lambda *_: None,
    ) -> Outcome:
        """`when_phrase` gets each phrase past `opening` as it comes, and the name of its source."""
        if not plan.for_model:
            return self._dialogue.act(plan)
        heard = plan.heard if plan.corrected else None
        source, answer = self._ask(
            Question(plan.clean, heard, history, opening, when_begun), cancel
        )
        if isinstance(answer, str):
            phrases = self.chunker.split(answer)
            ends = accumulate(map(len, phrases))
            answer = [p for p, end in zip(phrases, ends, strict=True) if end > len(opening)]
        for phrase in answer:
            when_phrase(phrase, source)
            opening += phrase
        return Outcome(" ".join(opening.split()), source=source)

    def _ask(self, question: Question, cancel: CancelToken) -> tuple[str | None, Iterable[str]]:
        for name, source in self._sources.items():
            if answer := source.answer(question, cancel):
                return name, answer
        return None, self._words.say("dialogue.no_model")
