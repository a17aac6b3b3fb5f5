"""What a tool is, and `@tool`, which makes one of a function."""

import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypedDict, TypeVar, Unpack, overload

from assistant.errors import QuestionError as QuestionError
from assistant.errors import RefusalError as RefusalError

F = TypeVar("F", bound=Callable[..., Any])
Arguments = Mapping[str, Any]
MARK = "__assistant_tool__"


@dataclass(frozen=True)
class Slot:
    """What the dialogue must know of one argument."""

    lent: bool = False
    """A request that leaves it out takes it from the last one of the same family."""
    whole: bool = False
    """Half of it would be a wrong one, as of a sum or a time, so it is asked for again."""
    amend: Callable[[Any, Any], Any] = lambda old, new: new
    """Its value once an answer or a correction has said it again."""
    refer: Callable[[Any, Any], Any] = lambda last, said: said
    """Its value, given that of the topic in any family. With None, it counts as unsaid."""
    verbatim: bool = False
    """Its words are a sentence to store, so a reason among them stays."""
    sought: bool = False
    """The language model looks for it in a request that no template fits."""
    shape: Mapping[str, Any] = field(default_factory=dict)
    """Its JSON Schema."""


@dataclass(frozen=True)
class Tool:
    name: str
    run: Callable[..., object]
    arguments: Sequence[str]
    required: Sequence[str]
    changes: bool = False
    """It changes something, so a question about it must not run it."""
    confirm: Callable[..., str] | None = None
    """For a risky tool: the question to ask first, if any, given the same arguments."""
    confirm_guess: Callable[..., str] | None = None
    """The same for a tool that asks only when the model is not sure of the request."""
    wary: bool = False
    """It asks that whenever no template fitted, as what it does cannot always be undone."""
    applies: Callable[..., bool] = lambda *_: True
    """From memory, given a guess's arguments: if not, the sources of answers get the words."""
    description: str = ""
    """With `examples`, it stands in for a language's file: requests are matched against them."""
    examples: Sequence[str] = ()
    schema: Mapping[str, Any] | None = None
    origin: str = ""
    """Its file and line."""
    slots: Mapping[str, Slot] = field(default_factory=dict)
    check: Callable[[Arguments], Arguments] = dict
    """Those of the arguments that it accepts."""
    follow: Callable[[Arguments, Arguments], Arguments] = lambda last, said: said
    """The arguments of a follow-up, from the topic's and its own."""
    for_all: str = ""
    """The tool that "all of them" means, in answer to this one's question."""
    aside: bool = False
    """It leaves the topic as it is: after "louder", "it" still means what it did."""
    repeats: bool = False
    """It says the last reply again, or the open question."""
    precise: bool = False
    """It changes nothing, but would answer wrongly if a time or a number were passed over."""
    declines: bool = False
    """It only says what cannot be done, so any tool that may do it comes first."""
    takes_requests: bool = False
    """Its words may hold requests, so what follows an "and" is no second one."""
    action: str = ""
    """What it does, for a tool with no description, as it is said when asking whether to."""

    @property
    def family(self) -> str:
        return self.name.partition(".")[0]

    @property
    def verb(self) -> str:
        return self.name.partition(".")[2]

    @property
    def purpose(self) -> str:
        """The description's first sentence, to stand inside another."""
        sentence = re.split(r"\.(?:\s|$)|。", self.description or self.action)[0]
        return sentence[:1].lower() + sentence[1:]

    def slot(self, argument: str) -> Slot:
        return self.slots.get(argument) or Slot()

    def spoken_name(self, argument: str) -> str:
        """Its title, which pydantic makes of its name."""
        return str(self.slot(argument).shape.get("title") or argument.replace("_", " ")).lower()

    def lacks(self, arguments: Arguments) -> list[str]:
        return [name for name in self.required if name not in arguments]

    def amended(self, old: Arguments, new: Arguments) -> Arguments:
        """The old arguments, with what an answer or a correction adds to them."""
        again = {name: self.slot(name).amend(old[name], new[name]) for name in new if name in old}
        return {n: value for n, value in {**old, **new, **again}.items() if n in self.arguments}

    def about(self, table: Mapping[str, Any], argument: str) -> Any:
        """An argument's entry in a language's table, under this tool's name or its family's."""
        return table.get(f"{self.name}.{argument}") or table.get(f"{self.family}.{argument}")


class Translation(TypedDict, total=False):
    """A custom tool's words in one language."""

    description: str
    examples: Sequence[str]
    titles: Mapping[str, str]
    """What to call each argument when asking for it."""


class Declaration(TypedDict, total=False):
    """What `@tool` can be told."""

    name: str | None
    description: str | None
    risky: bool
    examples: Sequence[str]
    parameters: Mapping[str, Any] | None
    translations: Mapping[str, Translation] | None


class Done(NamedTuple):
    """A reply from a tool that acted for another, whose name the turn then shows."""

    reply: str
    tool: str
    steps: Sequence[str] = ()
    """Requests that are then carried out."""
    danger: str = ""
    """The kind of danger whose fixed reply is given instead."""


class ProposalError(QuestionError):
    """A tool has a guess at what was meant. On a yes, it is run again with these arguments."""

    def __init__(self, question: str, **arguments: object) -> None:
        super().__init__(question, "")
        self.arguments = arguments


@overload
def tool(function: F, /) -> F: ...
@overload
def tool(**options: Unpack[Declaration]) -> Callable[[F], F]: ...
def tool(function: F | None = None, /, **options: Unpack[Declaration]) -> F | Callable[[F], F]:
    """Mark a typed function that returns text as a tool. It can still be called as before.

    name: as traces show it. Default: the function's name.
    description: what it does, in words that a person would say. Default: its docstring.
    risky: ask first, and run only on a clear yes.
    examples: requests that should reach it. `{argument}` marks where an argument is said.
    parameters: the arguments as JSON Schema. Default: made from the signature.
    translations: by language code, the `description`, `examples` and `titles` to use there.

    A parameter named `reply_language` is never asked for: it gets the code of the language.
    """

    def mark(marked: F) -> F:
        name = options.get("name") or marked.__name__
        about = options.get("description") or (inspect.getdoc(marked) or "").partition("\n\n")[0]
        if not re.fullmatch(r"\w[\w.-]{0,63}", name):
            raise ValueError(f"{name!r} cannot name a tool; use letters, digits, _ and .")
        if not about.strip():
            raise ValueError(f"{name} needs a description= or a docstring, to be chosen by")
        others = list((options.get("translations") or {}).values())
        for listed in [options.get("examples", ()), *(o.get("examples", ()) for o in others)]:
            if isinstance(listed, str) or not all(isinstance(e, str) and e.strip() for e in listed):
                raise ValueError(f"the examples of {name} must be a list of sentences")
        if odd := set().union(*others) - Translation.__optional_keys__:
            raise ValueError(f"a translation has description, examples and titles, not {min(odd)}")
        setattr(marked, MARK, options | {"name": name, "description": " ".join(about.split())})
        return marked

    if isinstance(function, str):
        raise TypeError(f"write @tool(name={function!r})")
    if unknown := options.keys() - Declaration.__optional_keys__:
        raise TypeError(f"@tool has no option {min(unknown)}")
    return mark if function is None else mark(function)
