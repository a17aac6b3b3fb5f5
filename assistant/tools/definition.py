"""What a tool is, and `@tool`, which makes one of a function."""

import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypedDict, TypeVar, overload

F = TypeVar("F", bound=Callable[..., Any])
MARK = "__assistant_tool__"


@dataclass(frozen=True)
class Tool:
    name: str
    run: Callable[..., object]
    arguments: Sequence[str]
    required: Sequence[str]
    changes: bool = False
    """It changes something, so a question about it must not run it."""
    confirm: Callable[..., str] | None = None
    """For a risky tool: the question to ask first, given the same arguments."""
    confirm_guess: Callable[..., str] | None = None
    """The same for a tool that asks only when no template fitted the request."""
    description: str = ""
    examples: Sequence[str] = ()
    schema: Mapping[str, Any] | None = None
    """The JSON Schema of a custom tool's arguments."""
    origin: str = ""
    """A custom tool's file and line."""

    @property
    def family(self) -> str:
        return self.name.partition(".")[0]

    @property
    def purpose(self) -> str:
        """The description's first sentence, to stand inside another."""
        sentence = re.split(r"\.(?:\s|$)|。", self.description)[0]
        return sentence[:1].lower() + sentence[1:]

    def spoken_name(self, argument: str) -> str:
        """A custom tool's argument goes by its title, which pydantic makes of its name."""
        schema = (self.schema or {})["properties"][argument]
        title = schema.get("title") if isinstance(schema, dict) else None
        return str(title or argument.replace("_", " ")).lower()

    def lacks(self, arguments: Mapping[str, Any]) -> list[str]:
        return [name for name in self.required if name not in arguments]


class Translation(TypedDict, total=False):
    """A custom tool's words in one language."""

    description: str
    examples: Sequence[str]
    titles: Mapping[str, str]
    """What to call each argument when asking for it."""


@dataclass(frozen=True)
class Declaration:
    """What `@tool` was told."""

    name: str
    description: str
    risky: bool
    examples: Sequence[str]
    parameters: Mapping[str, Any] | None
    translations: Mapping[str, Translation]


class RefusalError(Exception):
    """A built-in tool did nothing. The message is the reply, and says why."""


class QuestionError(Exception):
    """A built-in tool needs to know more. The message is the question."""

    def __init__(self, question: str, argument: str) -> None:
        super().__init__(question)
        self.argument = argument


@overload
def tool(function: F, /) -> F: ...
@overload
def tool(
    *,
    name: str | None = None,
    description: str | None = None,
    risky: bool = False,
    examples: Sequence[str] = (),
    parameters: Mapping[str, Any] | None = None,
    translations: Mapping[str, Translation] | None = None,
) -> Callable[[F], F]: ...
def tool(
    function: F | None = None,
    /,
    *,
    name: str | None = None,
    description: str | None = None,
    risky: bool = False,
    examples: Sequence[str] = (),
    parameters: Mapping[str, Any] | None = None,
    translations: Mapping[str, Translation] | None = None,
) -> F | Callable[[F], F]:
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
        chosen = name or marked.__name__
        about = description or (inspect.getdoc(marked) or "").partition("\n\n")[0]
        if not re.fullmatch(r"\w[\w.-]{0,63}", chosen):
            raise ValueError(f"{chosen!r} cannot name a tool; use letters, digits, _ and .")
        if not about.strip():
            raise ValueError(f"{chosen} needs a description= or a docstring, to be chosen by")
        others = translations or {}
        for listed in [examples, *(other.get("examples", ()) for other in others.values())]:
            if isinstance(listed, str) or not all(isinstance(e, str) and e.strip() for e in listed):
                raise ValueError(f"the examples of {chosen} must be a list of sentences")
        if unknown := {key for o in others.values() for key in o} - set(
            Translation.__annotations__
        ):
            raise ValueError(
                f"a translation has description, examples and titles, not {min(unknown)}"
            )
        about = " ".join(about.split())
        declaration = Declaration(chosen, about, risky, examples, parameters, others)
        setattr(marked, MARK, declaration)
        return marked

    if isinstance(function, str):
        raise TypeError(f"write @tool(name={function!r})")
    return mark if function is None else mark(function)
