"""Every way to take one request, each with its arguments, its unused words and a score.

A guess of the model scores its probability, so at most 1. A template that fits every word scores
more, unless the model is sure of something else or has marked its free text otherwise.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from assistant.text.tagging import ASIDE, MODEL, REQUEST, VALUES, WORDS, Prediction
from assistant.text.tokens import Text
from assistant.tools.definition import Arguments, Tool
from assistant.understanding import leftovers
from assistant.understanding.choice import Choice
from assistant.understanding.intents import Intents, split_label
from assistant.understanding.phrasebook import Match, Phrasebook, Request
from assistant.understanding.plan import Leftover
from assistant.understanding.roles import LIKELY, Span, spans_of, without_asides
from assistant.understanding.values import Values, read_values, with_clues

TEMPLATE, CLAIM = 2.0, 0.9
RULED_OUT = 0.04
"""Under this probability of its tool, a template with free text begins to lose its lead."""
FLAWED, LEFTOVER, LACKING = 0.7, 0.6, 0.85
"""Factors: for a template that took the wrong words, for unused words, for a missing argument."""
PLAINLY = 0.85
"""The probability at which the model's word counts against a template's."""
SURELY = 0.95
"""The same, where that would leave words out of what is stored."""
LEAST, MOST_GUESSES = 0.003, 5
FLOOR = 0.35
"""A guess that scores less gives way to the sources of answers."""
GENERAL = "general"
"""A slot that marks a question for the answer sources, if nothing that is stored fits it."""

Holds = Callable[[Tool, Arguments], bool]
"""Whether the tool's family has stored what these arguments name."""


@dataclass
class Candidates:
    book: Phrasebook
    tools: Mapping[str, Tool]
    holds: Holds
    request: Request
    predicted: Prediction
    intents: Intents

    @cached_property
    def spans(self) -> list[Span]:
        return spans_of(self.request, self.predicted)

    @cached_property
    def core(self) -> Request:
        """The request without its asides."""
        kept = without_asides(self.request.text, self.spans)
        aside = kept and any(span.tag == ASIDE for span in self.spans)
        return self.book.read(kept) if aside else self.request

    def ranked(self, matches: list[Match]) -> list[Choice]:
        """Best first; of equals, the first template."""
        found = list(map(self.from_template, matches))
        for guess in self._guesses():
            applies = not guess.tool or guess.tool.applies(guess.arguments)
            found.append(guess if applies else Choice(score=guess.score))
        found += [
            Choice(score=max(self.intents.no_tool, FLOOR)),
            Choice(score=self.intents.denies, negated=True),
        ]
        return sorted(self._with_claims(found), key=lambda choice: -choice.score)

    def from_template(self, match: Match) -> Choice:
        choice, intents = template_choice(self.book, self.tools, self.request, match), self.intents
        if not (tool := choice.tool):
            return replace(choice, score=TEMPLATE * min(1, intents.no_tool / RULED_OUT))
        known = tool.family in intents.known and not tool.description
        belief = max(intents.tools[tool.name], intents.families[tool.family] / 4)
        belief = belief if known else 1 - intents.denies
        if match.follows:  # "buy some leeks" is no purchase while a list is the topic
            belief = max(belief, *(intents.tools[n] for n, t in self.tools.items() if t.declines))
        if match.loose or choice.leftover or self._disagrees(tool, match):
            return replace(choice, score=FLAWED * belief)
        if tool.lacks(choice.arguments) and known:
            return replace(choice, score=(1 + LACKING) / 2 * belief)
        score = max(TEMPLATE * min(1, belief / RULED_OUT), PLAINLY)
        # Free text at the start may have swallowed a "don't".
        return replace(choice, score=0 if match.open_start and intents.denies >= LIKELY else score)

    def guess(self, label: str) -> Choice:
        """With the arguments of a template that fits once the asides are gone, or else of spans."""
        name, fixed = split_label(label)
        tool, book, core, intents = self.tools[name], self.book, self.core, self.intents
        tagged = any(tool.about(book.spans, tag) for tag in (*VALUES, *WORDS))
        own = {k: t for k, t in book.requests.items() if split_label(k)[0] == name}
        fitting = () if core is self.request or tool.declines else core.matches(own)
        if match := next((m for m in fitting if not (m.loose or (tagged and m.cost))), None):
            choice = template_choice(book, self.tools, core, match)
            choice = replace(choice, by="model", exact=False, literal=False, said=(core.gist(),))
        else:
            choice = self._from_spans(tool, tagged)
        if not choice.picks and self.predicted.follows >= LIKELY:
            fixed |= dict.fromkeys({"latest"} & set(tool.arguments), True)
        score = (intents.tools[name] + intents.families[tool.family]) / 2
        score *= LEFTOVER if choice.leftover else LACKING if tool.lacks(choice.arguments) else 1
        arguments, follows = {**fixed, **choice.arguments}, self.predicted.follows >= LIKELY
        confidence = intents.tools[name]
        return replace(
            choice, arguments=arguments, score=score, follows=follows, confidence=confidence
        )

    def _from_spans(self, tool: Tool, tagged: bool) -> Choice:
        book, request = self.book, self.request if tagged else self.core
        found = read_values(book, request, tool, self.spans, self.predicted) if tagged else Values()
        asides = [s for s in self.spans if s.tag == ASIDE and request is self.request]
        found.used += asides
        found = with_clues(book, request, tool, found)
        if tool.lacks(found.arguments) and request is not self.request:  # a reason may hold a value
            request, found = self.request, with_clues(book, self.request, tool, Values())
        values = sorted((s for s in found.used if s.tag != ASIDE), key=lambda span: span.start)
        said = tuple(request.text.said(span.start, span.end) for span in values)
        # After "remind me at two", a time belongs to the message.
        timed = any(span.tag in VALUES for span in values) and values[-1].tag not in VALUES
        picks = any(span.tag in ("ref", "old") for span in values)
        choice = leftovers.checked(
            book, Choice(tool, found.arguments, said=said, picks=picks), timed
        )
        used = [range(s.start, s.end) for s in found.used if s not in asides or s.chance >= PLAINLY]
        used += leftovers.explained(request, values)
        unused = leftovers.unused(book, request, tool, used)
        if tool.changes and not any(span.tag in VALUES for span in values):
            unused = unused or leftovers.cut_in_two(request, [s for s in values if s.tag == "text"])
        if found.unread and (tool.changes or tool.precise) and not tool.lacks(choice.arguments):
            unused = unused or Leftover("unused", request.text.said(*found.unread[0][1:3]))
        return replace(
            choice, leftover=None if tool.lacks(choice.arguments) else unused or choice.leftover
        )

    def _guesses(self) -> list[Choice]:
        """What is said of a stored name goes to the family that has it, if its verb is the same."""
        labels = [k for k in self.intents.leaders(LEAST) if split_label(k)[0] in self.tools]
        names = any(span.tag == "ref" for span in self.spans)
        guesses = list(map(self.guess, labels[: MOST_GUESSES if names else 2]))
        tools = [(choice, choice.tool) for choice in guesses if names and choice.tool]
        held = [(choice, tool) for choice, tool in tools if self.holds(tool, choice.arguments)]
        if not held or held[0][0] is guesses[0]:
            return guesses
        (holder, tool), (first, other) = held[0], tools[0]
        alike = tool.verb == other.verb or not (tool.changes or other.changes or other.declines)
        taken = replace(holder, score=first.score, confidence=first.confidence, by="stored name")
        return [taken, *guesses[1:]] if alike and tool.family != other.family else guesses

    def _with_claims(self, found: list[Choice]) -> Iterator[Choice]:
        """ "Where is the key?" is for the notes if one is about it; "where is Peru?" is not."""
        matches, intents = self.request.matches(self.book.claims), self.intents
        held = next((m for m in matches if self.holds(self.tools[m.label], m.slots)), None)
        general = {m.label for m in matches[:1] if m.slots.get(GENERAL) and not held}
        for choice in found:
            tool = choice.tool
            looks_up = tool and tool.name in self.book.claims and not tool.changes
            if held and choice.exact and tool:
                gives_way = tool.declines or (looks_up and not self.holds(tool, choice.arguments))
                yield replace(choice, score=0) if gives_way else choice
            elif tool and tool.name in general and not choice.exact:
                yield choice if self.holds(tool, choice.arguments) else Choice(score=choice.score)
            else:
                yield choice
        if held:
            claim = template_choice(self.book, self.tools, self.request, held)
            assert claim.tool
            others = (c.score for c in found if c.by == "model" and not (c.serves or c.negated))
            score = CLAIM - intents.denies + sum(others) + intents.families[claim.tool.family]
            yield replace(
                claim,
                score=score * (LEFTOVER if self._disagrees(claim.tool, held) else 1),
                by="stored name",
            )

    def _disagrees(self, tool: Tool, match: Match) -> bool:
        """Whether the model plainly marked other words as free text than the template took.

        It counts only if the model's own arguments are as complete, and store no time as words.
        """
        if not any(tool.about(self.book.spans, tag) for tag in WORDS) or not self.predicted.tags:
            return False
        if tool.takes_requests and self.holds(tool, match.slots):
            return False
        if not any(self._mismarked(tool, match)):
            return False
        guess, said = self.guess(match.label), {k for k, v in match.slots.items() if v is not True}
        complete = said & set(tool.arguments) <= guess.arguments.keys()
        return complete and not leftovers.checked(self.book, guess, False).leftover

    def _mismarked(self, tool: Tool, match: Match) -> Iterator[bool]:
        """For each word that is no filler. Of a sentence to store, only a value is ever cut out."""
        request, stored = self.request, Text(str(list(match.slots.values())))
        values = [tag for tag in VALUES if tool.about(self.book.spans, tag)]
        paused = any("," in value for value in match.slots.values() if isinstance(value, str))
        spare = [ASIDE, REQUEST] if match.open_start or match.open_end or paused else [ASIDE]
        verbatim = any(tool.slot(name).verbatim for name in match.slots)
        if verbatim or request.holds_outside("taking_back", []):  # the grammar applies a correction
            spare = []
        text = request.text
        for at, word, row in zip(text.edges, text.tokens, self.predicted.tags, strict=False):
            if request.read("filler", at):
                continue
            if any(gap.start <= at < gap.end for gap in match.gaps):
                yield sum(row[tag] for tag in values) >= PLAINLY
                yield sum(row[tag] for tag in spare) >= SURELY
            else:
                yield row["text"] >= PLAINLY and not stored.holds(word)


def template_choice(
    book: Phrasebook, tools: Mapping[str, Tool], request: Request, match: Match
) -> Choice:
    name, fixed = split_label(match.label)
    if name == MODEL:
        return Choice(by="template")
    tool = tools[name]
    arguments = fixed | {key: value for key, value in match.slots.items() if key in tool.arguments}
    choice = Choice(tool, arguments, TEMPLATE, "template", not match.loose, not match.cost)
    choice = replace(choice, open_end=match.open_end, follows=match.follows)
    # After "remind me at two", a time belongs to the message: "that the game starts at three".
    timed = not match.loose and match.open_end and dict in map(type, arguments.values())
    choice = leftovers.checked(book, choice, timed)
    skipped = [range(gap.start, gap.end) for gap in match.gaps if gap.skipped]
    kept = [range(at, at + 1) for at in request.text.edges if not any(at in s for s in skipped)]
    unused = leftovers.unused(book, request, tool, kept) if skipped else None
    return replace(choice, leftover=unused or choice.leftover)
