"""Reads YAML by the schema, so that a value means what its key needs: `off` and `007` stay text."""

import json
import re
from collections.abc import Callable
from typing import Any

import yaml
from yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from assistant.config import keys
from assistant.config.spelling import match
from assistant.errors import ConfigError

MAX_DEPTH = 12
_WIDE_COMMAS = "，、､；"
MAX_VALUES = 10_000
"""Counted with aliases expanded."""
_TOO_DEEP = f"nested over {MAX_DEPTH} deep; flatten it"


class Loader(yaml.CSafeLoader):
    """PyYAML follows YAML 1.1, in which `no` is false and `1:30` is 90. This follows 1.2."""

    yaml_implicit_resolvers: dict[Any, Any] = {}  # noqa: RUF012


_PLAIN: dict[str, tuple[str, Callable[[str], Any]]] = {
    "null": ("~|null|Null|NULL|", str),
    "bool": ("true|True|TRUE|false|False|FALSE", lambda t: json.loads(t.lower())),
    "int": (r"[-+]?(\d[\d_]*|0[box][\da-fA-F_]+)", lambda t: int(t, 10 * t.lstrip("+-").isdigit())),
    "float": (r"[-+]?(\d[\d_]*\.?[\d_]*|\.\d+)([eE][-+]?\d+)?", float),
}
"""For each type, the unquoted values that have it, and how they are read."""
for _name, (_pattern, _) in _PLAIN.items():
    Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_name}", re.compile(f"({_pattern})$"), None)


class Mistake(ConfigError):
    """Something wrong on a line, counted from 1, of a file that the catcher names."""

    def __init__(self, line: int, problem: object) -> None:
        super().__init__(str(problem))
        self.line = line


def compose(text: str) -> Node | None:
    """The tree of a document, with each node's place in the text."""
    try:
        depth = 0
        for event in yaml.parse(text, Loader):  # the composer recurses in C, and could overflow
            if isinstance(event, yaml.NodeEvent) and depth >= MAX_DEPTH and event.start_mark:
                raise Mistake(event.start_mark.line + 1, _TOO_DEEP)
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
        root: Node | None = yaml.compose(text, Loader)
    except yaml.MarkedYAMLError as error:
        problem = f"not valid YAML ({error.problem}); check the indentation, colons and quotes"
        problem = _TOO_DEEP if "depth" in problem else problem
        raise Mistake(error.problem_mark.line + 1 if error.problem_mark else 1, problem) from error
    except yaml.reader.ReaderError as error:
        line = text.encode().count(b"\n", 0, error.position) + 1
        raise Mistake(line, "holds a control character; save it as plain UTF-8 text") from error
    return root


def is_empty(node: Node) -> bool:
    return str(node.tag).endswith(":null")


def split_list(text: str) -> list[str]:
    """A list that was written without brackets or dashes."""
    return [item.strip() for item in re.split(f"[,\n{_WIDE_COMMAS}]", text) if item.strip()]


def _members(node: Node) -> list[Node]:
    """YAML parts a list only at `,`, so `[张三，李四]` is one item to it. A path stays whole."""
    if not isinstance(node, ScalarNode) or "/" in node.value:
        return [node]
    if len(parts := re.split(f"[{_WIDE_COMMAS}]", node.value)) == 1:
        return [node]
    return [ScalarNode(node.tag, p.strip(), node.start_mark) for p in parts if p.strip()]


class Reader:
    """Turns nodes into data for pydantic. A key with no value is left out, so has its default."""

    def __init__(self) -> None:
        self.lines: dict[tuple[str, ...], int] = {}
        self._values = 0

    def read(self, node: Node, kind: Any, at: tuple[str, ...] = ()) -> Any:
        line = node.start_mark.line + 1
        self._values += 1
        if self._values > MAX_VALUES or len(at) > MAX_DEPTH:
            raise Mistake(line, f"over {MAX_VALUES:,} values or {MAX_DEPTH} levels; use fewer")
        wants_keys = keys.fields(kind) is not None or keys.holds(kind, dict)
        item = keys.holds(kind, list)
        if isinstance(node, MappingNode) and (wants_keys or kind is Any):
            return self._mapping(node, kind, at)
        if isinstance(node, SequenceNode) and (item or kind is Any):
            members = [member for member in node.value if not is_empty(member)]
            members = [one for member in members for one in _members(member)] if item else members
            return [self.read(one, item or Any, (*at, str(n))) for n, one in enumerate(members)]
        if isinstance(node, ScalarNode) and not wants_keys:
            return split_list(node.value) if item else _scalar(node, kind)
        name = ".".join(at) or "the file"
        if wants_keys:
            example = next((key for key, _ in keys.every(kind) if key != "options"), "name")
            raise Mistake(line, f"{name} takes keys, such as `{example}: ...` (mind the space)")
        raise Mistake(line, f"{name} takes {'a list of values' if item else 'one plain value'}")

    def _mapping(self, node: MappingNode, kind: Any, at: tuple[str, ...]) -> dict[str, Any]:
        data = {}
        for key, value in node.value:
            line = key.start_mark.line + 1
            if not isinstance(key, ScalarNode):
                raise Mistake(line, "a key must be a plain word")
            try:
                name, inner = keys.child(kind, at, key.value)
            except ConfigError as error:
                raise Mistake(line, error) from None
            here = (*at, name)
            if here in self.lines:
                problem = f"{'.'.join(here)} is also on line {self.lines[here]}; merge the two"
                raise Mistake(line, problem)
            self.lines[here] = line
            if not is_empty(value):
                data[name] = self.read(value, inner, here)
        return data


def _scalar(node: ScalarNode, kind: Any) -> Any:
    text: str = node.value
    if kind is not Any:
        return match(text, keys.words(kind)) or as_off(text, keys.words(kind)) or text
    if (tag := node.tag.rpartition(":")[2]) in _PLAIN:
        try:
            return _PLAIN[tag][1](text.replace("_", ""))
        except ValueError:
            raise Mistake(node.start_mark.line + 1, f"quote {text[:40]!r}, or correct it") from None
    return text


def as_off(text: str, choices: Any) -> str | None:
    """Tools that speak YAML 1.1 rewrite a bare `off` as `false`."""
    return "off" if "off" in choices and text.casefold() in ("false", "no") else None
