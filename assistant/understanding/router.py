"""Which tool a request is for: by template, then by the classifier, or else none."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from assistant.dialogue.arguments import CustomPhrases
from assistant.dialogue.classifier import Classifier, family_of
from assistant.dialogue.meaning import Meaning, SharedWords, embed_examples
from assistant.dialogue.moods import is_order, is_remark, is_report
from assistant.dialogue.odds import Odds
from assistant.languages import Language
from assistant.ports import Embedder
from assistant.tools.definition import Tool
from assistant.understanding.grammar import Templates
from assistant.understanding.phrasebook import Match, Phrasebook, Request

MODEL = "model"
"""The label of templates and examples that no tool should take."""
UNCLEAR = "unclear"
"""As the argument of a tool that declines: the words are not enough."""
UNTIMED = "untimed"
"""Likewise: the owner's tool cannot take the time that was said."""
_NEGLIGIBLE = 0.005


@dataclass(frozen=True)
class Choice:
    tool: Tool | None = None
    arguments: Mapping[str, Any] = field(default_factory=dict)
    exact: bool = False
    """A template accounted for every word."""
    literal: bool = False
    """It needed no wildcard for that."""
    open_end: bool = False
    rival: Tool | None = None
    negated: bool = False
    follows: bool = False
    """The words made sense only through the topic: "take it off"."""
    doubtful: bool = False
    """The words only hint at the tool, so it asks before it acts."""

    @property
    def unclear(self) -> bool:
        """A command with nothing to apply it to, such as "cancel it" out of the blue."""
        return bool(self.tool and self.tool.declines and UNCLEAR in self.arguments.values())


class Router:
    """A label is a tool's name, then any fixed arguments: `lamp.set on=yes`."""

    def __init__(
        self,
        language: Language,
        book: Phrasebook,
        tools: Mapping[str, Tool],
        embedder: Embedder,
        cache: Path | None,
    ) -> None:
        self._book = book
        self._tools = tools
        self._refusal = next(tool for tool in tools.values() if tool.declines)
        described = [tool for tool in reversed(list(tools.values())) if tool.description]
        custom = self._custom = {t.name: CustomPhrases(t, book, language) for t in described}
        self._nearness: dict[str, float] = language.section("nearness")
        self._hints, self._needs, self._never = (
            book.compile(language.section(kind)) for kind in ("hints", "needs", "never")
        )
        self._limits: dict[str, float] = language.section("odds")
        self._yielding: list[str] = language.data("examples").get("yielding", [])
        taught = language.examples(training=True).items()
        known = {label: lines for label, lines in taught if label.split()[0] in {MODEL, *tools}}
        model = None if isinstance(embedder, SharedWords) else embedder
        self._classifier = Classifier(known, model, cache)
        # The owner's tools have too few examples to train on, so they are chosen by nearness.
        rivals = language.examples() if custom else {}
        rows = embed_examples(embedder, rivals, cache if model else None)
        rows |= embed_examples(embedder, {name: c.examples for name, c in custom.items()})
        self._meaning = Meaning(embedder, rows)

    def route(self, request: Request, topic: Tool | None) -> Choice:
        choice = self._route(request, topic)
        own = self._custom.get(choice.tool.name) if choice.tool else None
        if own and own.guard.drops_time(request, choice.arguments, choice.exact):
            return Choice(self._refusal, {self._refusal.arguments[0]: UNTIMED})
        return choice

    def _route(self, request: Request, topic: Tool | None) -> Choice:
        shows = self._book.shows
        if shows(request, "retraction"):
            return Choice(negated=True)
        matches = self._follow_ups(request, topic) + request.matches(self._book.requests)
        own = self._custom
        matches = [m for m in matches if m.label not in own or own[m.label].guard.admits(request)]
        matches.sort(key=lambda match: match.cost)
        if shows(request, "inquiry"):
            return self._choose(request, [m for m in matches if not self._changes(m.label)])
        if not shows(request, "negation"):
            return self._choose(request, matches)
        # Only a template that spells the negation out may act on it: "don't let me forget ...".
        if spelled := next((m for m in matches if not m.open_start and not m.loose), None):
            return self._from_template(request, spelled)
        if shows(request, "prohibition"):
            return Choice(negated=True)
        wanted = self._choose(request, matches)
        # "I don't need the table, cancel it" must not sound as if it had been seen to.
        refused = wanted.tool and wanted.tool.declines and request.holds_outside("comma", [])
        return wanted if refused else Choice(negated=bool(wanted.tool))

    def by_template(self, request: Request) -> Choice:
        """Quicker than `route` where no template fits, and the same where one does."""
        return self.route(request, None) if request.matches(self._book.requests) else Choice()

    def tool(self, name: str) -> Tool:
        return self._tools[name]

    def prefer(self, request: Request, tools: list[Tool]) -> Tool | None:
        """Which of two tools an answer such as "the timer" means, if either."""
        named = [t for t in tools if t.family in self._needs and self._allows(request, t.family)]
        if len(named) == 1:
            return named[0]
        if not any(tool.name in self._custom for tool in tools):
            odds = self._odds(request)
            likely = [tool for tool in tools if odds.share(tool.name) >= self._limits["floor"]]
            return likely[0] if len(likely) == 1 else None
        scores = self._scores(request)
        best, other = sorted(tools, key=lambda tool: -scores.get(tool.name, 0))
        lead = scores.get(best.name, 0) - scores.get(other.name, 0)
        return best if lead > self._nearness["clear_lead"] else None

    def with_clues(self, request: Request, tool: Tool, known: Mapping[str, Any]) -> dict[str, Any]:
        """The known arguments, and any others that stand out in the request."""
        clues = (tool.about(self._book.clues, name) for name in tool.arguments if name not in known)
        spots = [spot for clue in clues if clue and (spot := request.spot(clue))]
        found = {k: v for spot in spots for k, v in spot.slots.items() if k in tool.arguments}
        whole = any(tool.slot(name).whole for name in found)
        if whole and request.holds_outside("qualifier", spots):
            found = {name: value for name, value in found.items() if not tool.slot(name).whole}
        return found | dict(known)

    def answer(self, request: Request, tool: Tool, argument: str) -> Match | None:
        """The request, read as the answer to a question about one argument."""
        if match := request.match(tool.about(self._book.answers, argument) or Templates("")):
            return match
        found = self.with_clues(request, tool, {})
        loosely = Match(tool.name, found, cost=1, loose=True, open_start=True, open_end=True)
        return loosely if argument in found else None

    def _follow_ups(self, request: Request, topic: Tool | None) -> list[Match]:
        keys = dict.fromkeys((topic.name, topic.family) if topic else ())
        groups = [self._book.follow_ups.get(key, {}) for key in keys]
        return [replace(m, follows=True) for group in groups for m in request.matches(group)]

    def _choose(self, request: Request, matches: list[Match]) -> Choice:
        knowledge = self._book.shows(request, "knowledge")
        question = knowledge or any(self._book.shows(request, s) for s in ("question", "inquiry"))
        match = next((m for m in matches if self._stands(m, question, knowledge)), None)
        if self._custom and (not match or self._gives_way(match)):
            scores = self._contenders(request, question)
            if match and self._book.shows(request, "deed"):  # a look-up cannot order a pizza
                scores = {label: score for label, score in scores.items() if self._changes(label)}
            if own := self._own_tool(scores, knowledge, match):
                sure = scores[own] >= self._nearness["own_certain"]
                doubtful = self._custom[own].guard.judge(request, sure) == "ask"
                return replace(self._from_meaning(request, own, scores), doubtful=doubtful)
        odds = self._odds(request) if not match or self._is_wide(request, match) else None
        if match and not (odds and self._overrules(odds, match)):
            return replace(self._from_template(request, match), rival=self._tie(match, matches))
        return self._by_odds(request, odds or Odds({}), question, knowledge)

    def _by_odds(self, request: Request, odds: Odds, question: bool, knowledge: bool) -> Choice:
        if knowledge and odds.share(odds.leaders()[0]) < self._limits["beyond_doubt"]:
            return Choice()
        likeliest = self._likeliest(request, odds, question)
        if knowledge or (likeliest.tool and not likeliest.doubtful):
            return likeliest
        told = is_report(self._book, request)
        for match in [] if told else request.matches(self._book.otherwise):
            agrees = not likeliest.tool or likeliest.tool is self._labelled(match.label)[0]
            if agrees and not (question and self._changes(match.label)):
                return self._from_template(request, match)
        if likeliest.tool or not is_order(self._book, request):
            return likeliest
        # "Winnie the Pooh" has the grammar of "mow the lawn".
        named = self._book.shows(request, "name") and not self._book.shows(request, "deed")
        talk = named and odds.share(MODEL) >= self._limits["name"]
        return Choice() if talk else Choice(self._refusal)

    def _odds(self, request: Request) -> Odds:
        hinted = (label for label, hints in self._hints.items() if request.mentions(hints))
        bonus = dict.fromkeys(hinted, self._limits["hint"])
        if self._book.shows(request, "talk"):
            bonus[MODEL] = bonus.get(MODEL, 0) + self._limits["talk"]
        return Odds(self._classifier.rank(request.gist(), bonus))

    def _is_wide(self, request: Request, match: Match) -> bool:
        """Free text fits anything: "play the news" is no song, and "we need it mowed" no item."""
        if not match.cost or match.follows or match.label in self._custom or match.label == MODEL:
            return False
        return match.loose or self._yields(match.label) or not self._allows(request, match.label)

    def _overrules(self, odds: Odds, match: Match) -> bool:
        if match.label not in odds.labels or odds.share(match.label) >= self._limits["unlikely"]:
            return False
        # Words that it has never seen look like talk, which is no reason to doubt a whole fit.
        leader = odds.leaders()[0]
        return odds.share(leader) >= self._limits["certain"] and (match.loose or leader != MODEL)

    def _likeliest(self, request: Request, odds: Odds, question: bool) -> Choice:
        limits = self._limits
        told = self._book.shows(request, "report") or is_report(self._book, request)
        telling = question or (told and not self._book.shows(request, "deed"))

        def allowed(label: str) -> bool:
            if (telling and self._changes(label)) or self._bars(request, label):
                return False
            return odds.share(label) >= limits["likely"] or self._has_needs(request, label)

        possible = odds.among(allowed, _NEGLIGIBLE)
        label, *others = possible.leaders() or [MODEL]
        if possible.share(label) < limits["floor"]:
            # "Did you add the dentist?" sounds like the deed, and is for the verb that tells of it.
            kin = (k for k in odds.labels if question and odds.share(k) >= limits["certain"])
            label = next((k for k in kin if self._has_needs(request, k) and allowed(k)), MODEL)
        tool, fixed = self._labelled(label)
        if tool is None:
            return Choice()
        if tool.declines and odds.labels[label] < limits["floor"] and is_order(self._book, request):
            fixed = {}  # a reason that is only faintly likely would be the wrong one
        close = [
            o for o in others if possible.share(label) - possible.share(o) < limits["close_call"]
        ]
        rivals = (self._labelled(other)[0] for other in close)
        rival = next((other for other in rivals if other and self._worth_asking(tool, other)), None)
        sure = odds.labels[label] >= limits["sure"] and self._has_needs(request, label)
        asks_anyway = rival or tool.confirm or tool.confirm_guess
        doubtful = tool.changes and not asks_anyway and (not sure or is_remark(self._book, request))
        return Choice(tool, self.with_clues(request, tool, fixed), rival=rival, doubtful=doubtful)

    def _tie(self, best: Match, matches: list[Match]) -> Tool | None:
        """Another of the owner's tools, whose example fits the words just as well."""
        own = [m.label for m in matches if m.label in self._custom and m.cost == best.cost]
        others = [label for label in own if label != best.label]
        return self._tools[others[0]] if others and best.label in own else None

    def _stands(self, match: Match, question: bool, knowledge: bool) -> bool:
        if knowledge and match.loose:
            return False
        return not (question and match.open_start and self._changes(match.label))

    def _own_tool(
        self, scores: dict[str, float], knowledge: bool, match: Match | None
    ) -> str | None:
        """The owner's tool has few examples, so it gets a head start, and replaces any refusal."""
        own = next((label for label in scores if label in self._custom), None)
        if own is None or scores[own] < self._nearness["own_sure" if knowledge else "own_floor"]:
            return None
        if match and not (
            self._declines(match.label) or (match.cost and self._yields(match.label))
        ):
            return own if scores[own] >= self._nearness["own_sure"] else None
        nearest = next(iter(scores))
        head_start = self._nearness["over_decline" if self._yields(nearest) else "head_start"]
        return own if scores[own] + head_start >= scores[nearest] else None

    def _scores(self, request: Request) -> dict[str, float]:
        """Nearest first. A name or a place draws a request away; a telling word draws it back."""
        scores = self._meaning.rank(request.gist())
        for label, hints in self._hints.items():
            if label in scores and request.mentions(hints):
                scores[label] += self._nearness["hint"]
        for name, own in self._custom.items():
            # An order number tells of the look-up, unless the request is to cancel the order.
            spotted = own.spot(request) and (own.changes or not self._book.shows(request, "deed"))
            # "Who invented the thermostat" shares one word with a tool, and is not for it.
            if spotted or own.keywords_in(request) > self._book.shows(request, "knowledge"):
                scores[name] += self._nearness["hint"]
        return dict(sorted(scores.items(), key=lambda item: -item[1]))

    def _contenders(self, request: Request, question: bool) -> dict[str, float]:
        """The labels that the words allow and that are near enough to matter, nearest first."""
        lowest = min(self._nearness["floor"], self._nearness["own_floor"])
        telling = question or self._book.shows(request, "report")
        return {
            label: score
            for label, score in self._scores(request).items()
            if score >= lowest
            and not (telling and self._changes(label))
            and (label not in self._custom or self._custom[label].may_serve(request, question))
            and self._allows(request, label)
        }

    def _allows(self, request: Request, label: str) -> bool:
        """Nearness alone is not enough: "a list of rivers" is near "read my list"."""
        return self._has_needs(request, label) and not self._bars(request, label)

    def _has_needs(self, request: Request, label: str) -> bool:
        return all(request.mentions(self._needs[key]) for key in _keys(label) & self._needs.keys())

    def _bars(self, request: Request, label: str) -> bool:
        return any(request.mentions(self._never[key]) for key in _keys(label) & self._never.keys())

    def _changes(self, label: str) -> bool:
        if label in self._custom:
            return self._custom[label].changes
        tool = self._labelled(label)[0]
        return tool is not None and tool.changes

    def _labelled(self, label: str) -> tuple[Tool | None, dict[str, Any]]:
        name, *fixed = label.split()
        return None if name == MODEL else self._tools[name], dict(f.split("=") for f in fixed)

    def _from_template(self, request: Request, match: Match) -> Choice:
        tool, fixed = self._labelled(match.label)
        if tool is None:
            return Choice()
        arguments = fixed | {k: v for k, v in match.slots.items() if k in tool.arguments}
        if match.loose:
            arguments = self.with_clues(request, tool, arguments)
        exact, literal = not match.loose, not match.cost
        return Choice(tool, arguments, exact, literal, match.open_end, follows=match.follows)

    def _from_meaning(self, request: Request, label: str, scores: dict[str, float]) -> Choice:
        tool, fixed = self._labelled(label)
        assert tool is not None
        rival = None
        for other, score in scores.items():
            candidate = self._labelled(other)[0]
            if candidate and abs(scores[label] - score) <= self._nearness["close_call"]:
                rival = rival or (candidate if self._worth_asking(tool, candidate) else None)
        return Choice(tool, self.with_clues(request, tool, fixed), rival=rival)

    def _declines(self, label: str) -> bool:
        tool = self._labelled(label)[0]
        return tool is not None and tool.declines

    def _yields(self, label: str) -> bool:
        """It takes requests about any device or any title, as a refusal does."""
        return self._declines(label) or family_of(label) in self._yielding

    def _gives_way(self, match: Match) -> bool:
        """To a tool of the owner's, which may well do what is otherwise declined."""
        return match.loose or (self._yields(match.label) and not match.label.endswith(UNCLEAR))

    def _worth_asking(self, tool: Tool, other: Tool) -> bool:
        """Between the owner's tools, or two families that change things. Telling costs nothing."""
        if tool.name in self._custom and other.name in self._custom:
            return tool.name != other.name
        return tool.family != other.family and tool.changes and other.changes


def _keys(label: str) -> set[str]:
    """Under which a language may speak of it: itself, its tool and its family."""
    return {label, label.partition(" ")[0], family_of(label)}
