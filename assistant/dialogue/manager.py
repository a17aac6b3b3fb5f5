"""Acts on plans, and remembers the open question, the topic and the last reply."""

import logging
import math
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from assistant.config.schema import Config
from assistant.dialogue.arguments import fill
from assistant.dialogue.interpreter import Interpreter
from assistant.dialogue.runner import Runner, log_failure
from assistant.dialogue.stored import Stored
from assistant.dialogue.taught import LONGEST, Taught
from assistant.dialogue.triage import Triage
from assistant.errors import AssistantError, ConfigError, StorageError
from assistant.ports import CancelToken, Clock, LanguageModel, Programme
from assistant.schedule.agenda import MOST_TOLD, Due
from assistant.text.tokens import squeeze
from assistant.tools.definition import Arguments, ProposalError, QuestionError, RefusalError, Tool
from assistant.tools.family import Family
from assistant.tools.kit import SOURCES, Kit
from assistant.understanding.plan import Outcome, Plan
from assistant.understanding.planner import MAX_REQUEST_LENGTH, Planner, Question
from assistant.understanding.topic import Topic

log = logging.getLogger(__name__)

_QUESTION_S = 60
_MOST_KEYWORDS = 8


class Dialogue:
    """`plan` may run on any thread: it reads the question and the topic, each replaced whole."""

    def __init__(
        self,
        config: Config,
        kit: Kit,
        triage: Triage,
        planner: Planner,
        tools: Mapping[str, Tool],
        fallback: Tool | None,
        llm: Callable[[], LanguageModel],
        families: Sequence[Family] = (),
    ) -> None:
        self._config = config
        self._kit = kit
        self._words = kit.words
        self._triage, self.planner = triage, planner
        self._tools = tools
        self._stored = Stored(kit, families)
        self._fallback = fallback
        self._llm = llm
        self._runner = Runner(kit.words, config.tools.time_limit_s)
        self._question: tuple[Question, float] | None = None
        self._topic: tuple[Topic, float] | None = None
        self._misunderstandings = 0
        self._families = families
        self._stamp: object = ()
        self.names: Mapping[str, Sequence[str]] = {}
        """What the user has named, by kind. It is replaced whole."""
        kit.interpreter = self._interpreter = Interpreter(planner, self._stored, self.plan)
        self.refresh()

    def plan(self, heard: str) -> Plan:
        return self._triage.plan(heard, self._plan, self._stored)

    def _plan(self, heard: str) -> Plan:
        topic = self._topic
        fresh = topic and self._kit.clock.uptime() - topic[1] <= self._config.dialogue.topic_s
        about = topic[0] if topic and fresh else None
        return self.planner.plan(heard, self._open_question(), about)

    def teach(self, wording: str, meaning: str) -> str:
        """Returns the tool that the wording now reaches."""
        if not all(squeeze(words) and len(words) <= LONGEST for words in (wording, meaning)):
            raise ConfigError(
                f"a wording and its meaning each need words, {LONGEST} characters at most"
            )
        said, meant = self.plan(wording), self.plan(meaning)
        if self._interpreter.is_reserved(wording):
            raise ConfigError("that wording is a yes, a no or a cry for help; choose another")
        if not meant.tool or meant.declined or self.planner.taught(meant.clean):
            raise ConfigError(
                "no tool takes that meaning; find one that does with `assistant route`"
            )
        self._kit.kept(Taught).add(said.clean, meant.clean)
        return meant.tool

    def needs_model(self, plan: Plan) -> bool:
        """Whether `complete` would ask the language model. It is quick."""
        tool = self._tools.get(plan.tool or "")
        if tool is None or plan.exact or plan.rival or plan.step != "request":
            return False
        unsaid = {name for name, slot in tool.slots.items() if slot.sought}
        return bool(unsaid - tool.check(plan.arguments).keys()) and self.planner.model_fits

    def complete(self, plan: Plan, cancel: CancelToken | None = None) -> Plan:
        """The plan with its arguments checked, and filled by the model if need be."""
        if plan.tool is None:
            return plan
        tool = self._tools[plan.tool]
        arguments = tool.check(plan.arguments)
        if not self.needs_model(plan):
            return replace(plan, arguments=arguments)
        request = self.planner.book.read(plan.clean)
        try:
            arguments = {**fill(tool, request, self._llm(), self._kit, cancel), **arguments}
        except (AssistantError, ValueError, RuntimeError) as error:
            log.error("the model could not fill in %s, so the user is asked: %s", tool.name, error)
        unexplained = self.planner.decider.custom.has_unexplained_words(plan.said, tool, arguments)
        return replace(plan, arguments=arguments, doubtful=unexplained)

    def act(self, plan: Plan) -> Outcome:
        """Of several requests, each in turn. One that asks back or fails leaves the rest undone.

        It never calls the language model: an argument that `complete` has not filled is asked for.
        """
        self.refresh()
        outcome = self._act(plan)
        self.refresh()
        if outcome.steps:
            outcome = self._run_steps(outcome)
        if outcome.danger or not plan.rest:
            return outcome
        following = self._plan(plan.rest)
        if outcome.failed or outcome.expects != "nothing" or following.for_model:
            left = self._words.say("dialogue.first_only")
            return replace(outcome, reply=self._words.sentences([left, outcome.reply]))
        then = self.act(following)
        reply = self._words.sentences([outcome.reply, then.reply])
        return replace(
            outcome, reply=reply, expects=then.expects, failed=then.failed, danger=then.danger
        )

    def act_unasked(self, steps: Sequence[str]) -> str:
        """A question or a topic that somebody has open stays as it is."""
        topic, busy = self._topic, self._question if self._open_question() else None
        self.refresh()
        reply = self._run_steps(Outcome("", steps=steps), may_ask=not busy).reply
        self._topic, self._question = topic, busy or self._question
        return reply

    def _run_steps(self, outcome: Outcome, may_ask: bool = True) -> Outcome:
        """Every step is tried. One question can be open, so it is asked last, and no other is."""
        said, asked, question = [outcome.reply], Outcome(""), None
        for words, plan in (one for step in outcome.steps for one in self._interpreter.plans(step)):
            done = self._act(plan) if plan.tool else Outcome("", failed=True)
            self.refresh()
            asks = done.expects != "nothing"
            if asks and may_ask and self._question and not question:
                asked, question = done, self._question
            elif asks or done.steps or not plan.tool:  # no routine runs another
                said.append(self._words.say("dialogue.step_left", words=words))
            else:
                said.append(done.reply)
        self._question = question
        reply = self._words.sentences([*said, asked.reply])
        return replace(outcome, reply=reply, expects=asked.expects, steps=())

    def _act(self, plan: Plan) -> Outcome:
        question, self._question = self._open_question(), None
        if plan.step == "unclear" or plan.unclear:
            return self._not_understood(plan, question)
        self._misunderstandings = 0
        if plan.step == "stalling" and question:
            return replace(self._ask(question), reply=self._words.say("dialogue.stalling"))
        if plan.tool is None:
            key = "not_done" if question and plan.step == "dropped" else plan.step
            return Outcome(self._words.say(f"dialogue.{key}", limit=MAX_REQUEST_LENGTH))
        tool = self._tools[plan.tool]
        if plan.step == "confirmed" and not _confirms(plan, question):
            return Outcome(self._words.say("dialogue.not_done"))
        if question and tool.repeats:
            return self._ask(question)
        try:
            return self._call(plan, tool, tool.check(plan.arguments))
        except Exception as error:
            log_failure(tool, error)
            return self._runner.failure(error, tool, plan.arguments)

    def answered(self, plan: Plan, reply: str) -> None:
        self._triage.answered(plan)
        self._kit.turns += not (
            plan.step == "dropped" and plan.literal
        )  # "never mind" is no request
        if reply and not (plan.secret or (plan.tool and self._tools[plan.tool].repeats)):
            self._kit.last_reply = reply
        if plan.for_model or plan.step == "danger":
            self._kit.answered(SOURCES)
            self._question = self._topic = None
            self._misunderstandings = 0

    def unanswered(self) -> None:
        self._question = None

    def misunderstood(self) -> Outcome:
        """May run the fallback tool, so it belongs on the tool worker."""
        return self.act(Plan("", "", for_model=False, step="unclear"))

    def refresh(self) -> None:
        """Pick up what another process stored, and retry what is unsaved. May wait for the disk."""
        stamp: object = self._kit.store.stamp()
        changed, names = stamp != self._stamp, dict(self.names)
        for family in self._families:
            try:
                if family.refresh(self._kit, changed) is True or changed:
                    self.planner.book.learn(family.tables(self._kit))
                    names |= family.names(self._kit)
            except StorageError:  # what was last read still rings, and the others go on
                stamp = ()
        if changed:
            with suppress(StorageError):
                self._kit.kept(Taught).refresh()
        self._stamp, self.names = stamp, names

    def due(self) -> list[Due]:
        """From memory, without waiting for anything."""
        return [due for family in self._families for due in family.due(self._kit)]

    def guesses(self, heard: str) -> tuple[str, ...]:
        return tuple(text for f in self._families for text in f.guesses(self._kit, heard))

    def notices(self) -> list[str]:
        """From memory too."""
        return [text for family in self._families for text in family.notices(self._kit)]

    def errands(self) -> list[Sequence[str]]:
        """From memory too. Each is for `act_unasked`."""
        return [steps for family in self._families for steps in family.errands(self._kit)]

    def status(self) -> dict[str, Any]:
        return {k: v for family in self._families for k, v in family.status(self._kit).items()}

    def orders(self) -> dict[str, Callable[[Mapping[str, Any]], Mapping[str, Any]]]:
        """What answers the control socket, by family."""
        return {f.name: partial(f.orders, self._kit) for f in self._families if f.orders}

    def programme(self) -> Programme | None:
        return next(filter(None, (f.programme(self._kit) for f in self._families)), None)

    def close(self) -> None:
        for family in self._families:
            with suppress(StorageError):
                family.close(self._kit)

    def announced(self, due: Due) -> None:
        """It is now what "say that again" repeats and, if it rings, what "it" means."""
        self._kit.last_reply = due.text
        if not due.missed:
            self._topic = Topic(self._tools[due.topic], {}), self._kit.clock.uptime()

    def set_missed_aside(self) -> None:
        """So that no request takes what was missed for something that is still to ring."""
        self.refresh()
        for due in self.due():
            if due.missed and due.report:
                due.report("missed")

    def with_missed(self, plan: Plan, outcome: Outcome) -> str:
        """A typed reply, with what was missed, which now counts as told."""
        missed = [] if is_grave(plan) else [due for due in self.due() if due.missed][:MOST_TOLD]
        if not missed:
            return outcome.reply
        for due in missed:
            due.heard()
        told = [due.with_reason(self._words) for due in missed]
        asks = outcome.expects != "nothing"  # a question has to come last
        return self._words.sentences([*told, outcome.reply] if asks else [outcome.reply, *told])

    @property
    def clock(self) -> Clock:
        """The household's, which the owner may have set by voice."""
        return self._kit.clock

    @property
    def last_reply(self) -> str:
        return self._kit.last_reply

    @property
    def volume(self) -> float:
        return math.prod(family.gain(self._kit) for family in self._families)

    @property
    def pace(self) -> float:
        return math.prod(family.pace(self._kit) for family in self._families)

    @property
    def has_waiting(self) -> bool:
        return any(family.waiting(self._kit) for family in self._families)

    def vocabulary(self) -> list[str]:
        """For the recogniser: the families' words, and the last word of a described tool's name."""
        words = [word for family in self._families for word in family.keywords(self._kit)]
        if self._kit.language.data("words")["tool_names_are_words"]:
            words += [re.split(r"[._]", t.name)[-1] for t in self._tools.values() if t.description]
        return list(dict.fromkeys(words))[:_MOST_KEYWORDS]

    def stock_replies(self) -> list[str]:
        """Likeliest first. Of a reply with blanks, only the fixed clause that opens it."""
        entries = [self._words.entry(key) for key in self._words.entry("dialogue.stock")]
        openings = [re.split(r"(?<=[,\uff0c])", e)[0] if "{" in e else e for e in entries]
        return list(dict.fromkeys(opening for opening in openings if "{" not in opening))

    def _open_question(self) -> Question | None:
        asked = self._question
        return asked[0] if asked and self._kit.clock.uptime() - asked[1] <= _QUESTION_S else None

    def _call(self, plan: Plan, tool: Tool, arguments: Arguments) -> Outcome:
        question = Question("argument", plan, tool, arguments)
        if plan.rival:
            rival = self._tools[plan.rival]
            text = self._words.say("dialogue.choose", a=self._title(tool), b=self._title(rival))
            return self._ask(replace(question, kind="choice", rival=rival, text=text))
        if plan.leftover:
            kind, words = plan.leftover
            # A yes to this must not stand for the yes that the tool itself asks for.
            if kind == "amending" or not tool.changes or tool.confirm or tool.confirm_guess:
                key = "dialogue.cannot_use" if tool.changes else "dialogue.cannot_answer"
                return Outcome(self._words.say(key, words=words), tool.name, arguments)
            text = self._words.say(f"dialogue.{kind}", words=words)
            return self._ask(replace(question, kind="confirmation", text=text))
        if missing := tool.lacks(arguments):
            text = self._question_for(tool, missing[0])
            return self._ask(replace(question, argument=missing[0], text=text))
        if not tool.aside:
            self._kit.answered(tool.family)
            self._topic = Topic(tool, arguments), self._kit.clock.uptime()
        try:
            guessed = plan.step == "request" and not plan.exact and (tool.wary or not plan.sure)
            confirm = tool.confirm or (tool.confirm_guess if guessed else None)
            if confirm and plan.step != "confirmed" and (text := confirm(**arguments)):
                return self._ask(replace(question, kind="confirmation", text=text))
            if plan.doubtful and plan.step != "confirmed":
                said = map(str, arguments.values()) if tool.description else plan.said
                action = self._words.say("format.comma").join([tool.purpose, *said])
                text = self._words.say("dialogue.confirm", action=action)
                return self._ask(replace(question, kind="confirmation", text=text))
            return self._runner.run(tool, arguments)
        except ProposalError as error:
            meant = tool.amended({}, {**arguments, **error.arguments})
            return self._ask(
                replace(question, kind="confirmation", arguments=meant, text=str(error))
            )
        except QuestionError as error:
            return self._ask(replace(question, argument=error.argument, text=str(error)))
        except RefusalError as refusal:
            return Outcome(self._words.sentences([str(refusal)]), tool.name, arguments)

    def _ask(self, question: Question) -> Outcome:
        self._question = question, self._kit.clock.uptime()
        text, name = self._words.sentences([question.text]), question.tool.name
        confirming = question.kind == "confirmation"
        return Outcome(text, name, question.arguments, "confirmation" if confirming else "answer")

    def _question_for(self, tool: Tool, argument: str) -> str:
        own: str | None = tool.about(self._kit.language.section("replies")["questions"], argument)
        return own or self._words.say("questions.custom", argument=tool.spoken_name(argument))

    def _title(self, tool: Tool) -> str:
        return str(self._kit.language.section("replies")["titles"].get(tool.family, tool.purpose))

    def _not_understood(self, plan: Plan, question: Question | None) -> Outcome:
        self._misunderstandings += 1
        if self._misunderstandings >= self._config.dialogue.max_misunderstandings:
            self._misunderstandings = 0
            return self._give_up()
        if question and question.kind == "confirmation":
            return Outcome(self._words.say("dialogue.not_done"))
        if question:
            return self._ask(question)
        if plan.tool:
            return replace(
                self._runner.run(self._tools[plan.tool], plan.arguments), expects="answer"
            )
        return Outcome(self._words.say("dialogue.unclear"), expects="answer")

    def _give_up(self) -> Outcome:
        said = [
            self._words.say("dialogue.giving_up"),
            *(f.abilities(self._kit) for f in self._families),
        ]
        called = self._runner.run(self._fallback, {}) if self._fallback else Outcome("")
        return replace(called, reply=self._words.sentences([*said, called.reply]))


def is_grave(plan: Plan) -> bool:
    """Whether the reply may be to someone in trouble, so that nothing else is said with it."""
    return plan.step == "danger" or plan.secret or plan.caution


def _confirms(plan: Plan, question: Question | None) -> bool:
    """A yes holds only for the question that is still open."""
    if question is None or question.kind != "confirmation":
        return False
    return (question.tool.name, question.arguments) == (plan.tool, plan.arguments)
