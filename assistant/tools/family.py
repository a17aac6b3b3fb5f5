"""How a folder of tools/ declares a family: its verbs, its slots and its hooks."""

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, get_args

from assistant.errors import ConfigError
from assistant.ports import Programme
from assistant.schedule.agenda import Due
from assistant.tools.definition import Arguments, Slot, Tool
from assistant.tools.journal import Undo, recorded
from assistant.tools.kit import Kit


@dataclass(frozen=True)
class Family:
    name: str
    verbs: Sequence[Tool]
    slots: Mapping[str, Slot] = field(default_factory=dict)
    tables: Callable[[Kit], Mapping[str, Mapping[str, Any]]] = lambda kit: {}
    """Kinds of slot for its templates, each with its values by what they are called.
    They are asked for again whenever the database has changed."""
    keywords: Callable[[Kit], Iterable[str]] = lambda kit: ()
    """Words that the recogniser should expect."""
    abilities: Callable[[Kit], str] = lambda kit: ""
    """Said when the assistant gives up on understanding."""
    gain: Callable[[Kit], float] = lambda kit: 1
    """From memory: a factor of the speaker's loudness."""
    pace: Callable[[Kit], float] = lambda kit: 1
    """From memory: a factor of the voice's speed."""
    waiting: Callable[[Kit], bool] = lambda kit: False
    """From memory: whether it has something for someone, which the light then shows."""
    briefing: Callable[[Kit], str] = lambda kit: ""
    """What it adds to "good morning"."""
    errands: Callable[[Kit], Iterable[Sequence[str]]] = lambda kit: ()
    """From memory: runs of requests to carry out now, unasked. Each is given only once."""
    due: Callable[[Kit], list[Due]] = lambda kit: []
    """From memory, as it is asked by the thread that rings: what to announce now."""
    refresh: Callable[[Kit, bool], object] = lambda kit, changed: None
    """Called often, and may wait for the disk. It is told whether the database has changed.
    If it returns True, `tables` and `names` are asked for again."""
    undo: Undo | None = None
    holds: Callable[[Kit, Mapping[str, Any]], bool] | None = None
    """From memory: whether it has stored what the slots of one of its `claims` name."""
    expects: Callable[[Kit, Mapping[str, Any]], bool] | None = None
    """From memory, for a family whose requests can themselves tell of a danger: whether these
    arguments are just what the household has planned."""
    running: Callable[[Kit], bool] = lambda kit: False
    """From memory: whether it has something playing or counting, which a request may lean on."""
    standing: Callable[[Kit], Sequence[str]] = lambda kit: ()
    """From memory: the groups of its `follow_ups` that hold now, whatever the topic is."""
    recall: Callable[[Kit, str], tuple[str, Arguments] | None] = lambda kit, question: None
    """The verb and arguments that read out what it has on a question about the household."""
    names: Callable[[Kit], Mapping[str, Sequence[str]]] = lambda kit: {}
    """What the user has named, by kind, for the recogniser. Asked whenever `tables` is."""
    guesses: Callable[[Kit, str], Iterable[str]] = lambda kit, heard: ()
    """What words that were heard unsurely may have been. The recogniser weighs each."""
    notices: Callable[[Kit], Iterable[str]] = lambda kit: ()
    """From memory, like `due`: sentences to say now, with no bell. Each is given only once."""
    status: Callable[[Kit], Mapping[str, Any]] = lambda kit: {}
    """Its own fields of `status --json`."""
    orders: Callable[[Kit, Mapping[str, Any]], Mapping[str, Any]] | None = None
    """Answers a request on the control socket whose `command` is the family's name."""
    programme: Callable[[Kit], Programme | None] = lambda kit: None
    """What it plays under the replies. Only the daemon asks, and only once."""
    close: Callable[[Kit], object] = lambda kit: None
    """The daemon is stopping. It has half a second."""

    def tools(self, kit: Kit) -> list[Tool]:
        kit.briefings.append(partial(self.briefing, kit))
        return [self._bound(verb, kit) for verb in self.verbs]

    def _bound(self, verb: Tool, kit: Kit) -> Tool:
        def run(**arguments: Any) -> object:
            reply = verb.run(kit, **arguments)
            return kit.words.sentences([reply]) if isinstance(reply, str) else reply

        notable = verb.changes and (self.undo or not verb.aside)
        return replace(
            verb,
            name=self.name if verb.name == self.name else f"{self.name}.{verb.name}",
            slots=self.slots,
            run=recorded(kit, self.name, self.undo, run) if notable else run,
            applies=partial(verb.applies, kit),
            confirm=verb.confirm and partial(verb.confirm, kit),
            confirm_guess=verb.confirm_guess and partial(verb.confirm_guess, kit),
        )


def tells(function: Callable[..., object], name: str = "", **traits: Any) -> Tool:
    """A verb, whose arguments are the function's after the kit. `traits` are fields of `Tool`."""
    if "corrects" in traits:
        raise ConfigError("a verb no longer takes `corrects`; see CHANGELOG.md")
    arguments, required = [], []
    for key, found in list(inspect.signature(function).parameters.items())[1:]:
        if found.kind is found.VAR_KEYWORD:  # as `**which: Unpack[Which]`
            arguments += list(get_args(found.annotation)[0].__annotations__)
        elif key not in getattr(function, "keywords", ()):
            arguments.append(key)
            required += [key] if found.default is found.empty else []
    name = name or getattr(function, "func", function).__name__
    return Tool(name, function, arguments, required, **traits)


changes = partial(tells, changes=True)


def atomic(verb: Tool) -> Tool:
    """The verb as one transaction: a kill or another process cannot come between its steps."""

    def run(kit: Kit, **arguments: Any) -> object:
        with kit.store.transaction():
            return verb.run(kit, **arguments)

    return replace(verb, run=run)


def lends(*names: str) -> Callable[[Arguments, Arguments], Arguments]:
    """For `Tool.follow`: a follow-up takes these from the topic, unless it says them."""
    return lambda last, said: {name: last[name] for name in names if name in last} | dict(said)
