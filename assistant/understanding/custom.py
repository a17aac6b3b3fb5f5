"""Chooses the tools that the model was not trained on: the owner's, and a family added since.

They have a few examples each, so they are found by nearness in meaning. The model still says what
the words do, so that a question, a remark or a "don't" runs nothing.
"""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace

from assistant.languages import Language
from assistant.languages.terms import listed, terms
from assistant.languages.text import normalize
from assistant.ports import Embedder
from assistant.text.tagging import MODEL, unmarked
from assistant.text.tokens import Text
from assistant.tools.definition import Arguments, Tool
from assistant.understanding.candidates import PLAINLY, Candidates
from assistant.understanding.choice import Choice
from assistant.understanding.described import ARGUMENT, drops_time, teach
from assistant.understanding.intents import Intents, family_of, split_label
from assistant.understanding.nearness import Nearness
from assistant.understanding.phrasebook import Match, Phrasebook, Request
from assistant.understanding.roles import LIKELY
from assistant.understanding.values import Values, with_clues

UNTIMED = "untimed"
"""As the argument of a tool that declines: the owner's tool cannot take the time that was said."""


class _Known:
    """What one tool's description and examples tell of it."""

    def __init__(
        self,
        tool: Tool,
        examples: list[str],
        language: Language,
        book: Phrasebook,
        intents_of: Callable[[str], Intents],
    ) -> None:
        about = [normalize(tool.description, language)] if tool.description else []
        spoken_name = language.data("words")["tool_names_are_words"]
        about += [re.sub("[._]", " ", tool.name)] if spoken_name else about
        self.tool, self.examples = tool, about + [ARGUMENT.sub("", one) for one in examples]
        shapes = [tool.slot(name).shape for name in tool.arguments]
        self.choices = [str(choice) for shape in shapes for choice in shape.get("enum", ())]
        self.text = Text(" ".join([*self.examples, *self.choices, *tool.arguments]))
        common = terms(language, " ".join(listed(language, "common_words")))
        self.keywords = terms(language, " ".join(about or examples)) - common
        self.words = terms(language, self.text.original)
        self.telling = self.words - common
        acts = [intents_of(ARGUMENT.sub("it", one)) for one in examples]
        self.takes_remarks = any(act.states >= LIKELY for act in acts)
        opening = "|".join(language.section("words")["looking_up"])
        looks_up = re.match(rf"(?i)({opening})(e?s)?(?![a-z])", tool.description)
        asked = any(book.shows(book.read(one), "question") for one in examples)
        orders = bool(tool.description) and intents_of(about[0]).asks < PLAINLY
        self.acts = tool.changes or (orders and not (looks_up or asked))
        has_flag = any(shape.get("type") == "boolean" for shape in shapes)
        self.undoes = has_flag or book.read(self.text.original).holds_outside("undoing", [])


class CustomTools:
    def __init__(
        self,
        language: Language,
        book: Phrasebook,
        tools: Mapping[str, Tool],
        embedder: Embedder,
        intents_of: Callable[[str], Intents],
        trained: Collection[str],
    ) -> None:
        self._language, self._book = language, book
        self.refusal = next(tool for tool in tools.values() if tool.declines)
        self._limits: dict[str, float] = language.section("nearness")
        self._overridable: list[str] = language.data("examples")["overridable"]
        self._light = terms(language, " ".join(listed(language, "light_words")))
        examples = {
            label: list(map(unmarked, lines.strip().splitlines()))
            for label, lines in language.section("examples").items()
            if label not in trained and split_label(label)[0] in tools
        }
        for tool in reversed([tool for tool in tools.values() if tool.description]):
            examples[tool.name] = teach(tool, book, language)
        self._known = {
            label: _Known(tools[split_label(label)[0]], lines, language, book, intents_of)
            for label, lines in examples.items()
        }
        self._nearness = Nearness(embedder, {k: own.examples for k, own in self._known.items()})

    def admitted(self, found: Candidates, matches: list[Match]) -> list[Match]:
        """Without those whose free text has swallowed a remark or a question about the action."""

        def admits(match: Match, own: _Known) -> bool:
            remark = found.intents.states >= PLAINLY and not own.takes_remarks
            return not (remark or (own.acts and match.open_start and found.intents.asks >= PLAINLY))

        return [m for m in matches if m.label not in self._known or admits(m, self._known[m.label])]

    def in_place_of(self, found: Candidates, best: Choice) -> Choice:
        """The nearest of these tools, if it is near enough to displace the best candidate."""
        name = best.tool.name if best.tool else ""
        weak = not best.serves or best.confidence < LIKELY or family_of(name) in self._overridable
        open_to_it = not (best.negated or best.unclear or name in self._known)
        if self._known and open_to_it and (weak or not best.exact):
            best = self._nearest(found, best, weak) or best
        own = self._known.get(best.tool.name if best.tool else "")
        if own and own.tool.description and drops_time(self._book, found.request, best, own.text):
            return Choice(self.refusal, {self.refusal.arguments[0]: UNTIMED})
        return best

    def prefer(self, request: Request, tools: list[Tool]) -> Tool | None:
        scores = self._scores(request)
        best, other = sorted(tools, key=lambda tool: -scores.get(tool.name, 0))
        lead = scores.get(best.name, 0) - scores.get(other.name, 0)
        return best if lead > self._limits["clear_lead"] else None

    def _nearest(self, found: Candidates, best: Choice, weak: bool) -> Choice | None:
        request, limits = found.core, self._limits
        scores = {k: s for k, s in self._scores(request).items() if self._may_serve(found, k)}
        if not scores:
            return None
        label, *others = sorted(scores, key=lambda k: -scores[k])
        own, said = self._known[label], terms(self._language, request.gist())
        asked = found.intents.tools[MODEL] if best.tool else found.intents.asks
        general = asked >= LIKELY and not self._spots(request, own)
        holds_its_own = best.serves and (best.literal or not said & own.keywords)
        if scores[label] < limits["sure" if general or holds_its_own or not weak else "floor"]:
            return None
        values = with_clues(self._book, request, own.tool, Values())
        rivals = (
            self._known[k].tool for k in others if scores[label] - scores[k] <= limits["close_call"]
        )
        arguments = split_label(label)[1] | values.arguments
        choice = Choice(own.tool, arguments, scores[label], "nearness", said=(request.gist(),))
        return replace(choice, rival=next(rivals, None))

    def has_unexplained_words(self, said: Iterable[str], tool: Tool, arguments: Arguments) -> bool:
        """ "Wash the cat" and "take a star away" are near "feed the cat" and "give a star".

        So an order must have no word but the tool's own, and those of its arguments.
        """
        if not (own := self._known.get(tool.name)) or not own.acts:
            return False
        known = own.words - terms(self._language, " ".join(own.choices))  # "Emma and Jack"
        values = terms(self._language, " ".join(map(str, arguments.values())))
        bare = " ".join(self._book.read(words).bare() for words in said)
        unexplained = terms(self._language, bare) - known - values - self._light
        return any(not self._book.read(word).numbers() for word in unexplained)

    def _may_serve(self, found: Candidates, label: str) -> bool:
        own, request, intents = self._known[label], found.core, found.intents
        if intents.states >= LIKELY or (own.acts and intents.reports >= 1 - PLAINLY):
            return False
        if not own.acts:  # a look-up cannot order a pizza
            return not self._book.shows(request, "deed") or intents.asks >= LIKELY
        if intents.asks >= LIKELY or (not own.undoes and request.holds_outside("undoing", [])):
            return False
        said = terms(self._language, found.request.text.original)
        return bool(said & own.telling or self._spots(request, own) or not own.telling)

    def _scores(self, request: Request) -> dict[str, float]:
        """A name or a place draws a request away; a telling word or a value draws it back."""
        scores, said = self._nearness.rank(request.gist()), terms(self._language, request.gist())
        for label, own in self._known.items():
            if said & own.keywords or self._spots(request, own):
                scores[label] += self._limits["hint"]
        return scores

    def _spots(self, request: Request, own: _Known) -> bool:
        return bool(with_clues(self._book, request, own.tool, Values()).used)
