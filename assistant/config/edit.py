"""Changes one value in YAML text, leaving every other character, and every comment, in place.

A round trip through a YAML library re-indents the file, and drops the comments that follow a
replaced list or stand in a file with no keys.
"""

import io
import re
from collections.abc import Iterator, Sequence
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode
from ruamel.yaml.tokens import AliasToken

from assistant.config.document import compose, is_empty
from assistant.config.spelling import match
from assistant.errors import ConfigError


def render(value: Any) -> str:
    """The value as YAML, on one line."""
    yaml, text = YAML(typ="safe", pure=True), io.StringIO()
    yaml.default_flow_style, yaml.width = True, 1 << 30
    yaml.dump([value], text)
    return text.getvalue().strip()[1:-1]


def replace(text: str, parts: Sequence[str], value: str) -> str:
    """The text with the key at `parts` set to a rendered value."""
    if text and not text.endswith("\n"):
        text += "\n"
    node, parent = compose(text), None
    if any(isinstance(token, AliasToken) for token in YAML(typ="safe", pure=True).scan(text)):
        raise ConfigError("it uses YAML aliases, which tie keys together; change it in an editor")
    for depth, part in enumerate(parts):
        pairs = node.value if isinstance(node, MappingNode) else []
        found = [pair for pair in pairs if match(str(pair[0].value), [part])]
        if not found:
            return _add(text, parent, node, parts[depth:], value)
        parent, node = found[0]
    assert parent and node
    return _overwrite(text, parent, node, f" {value}")


def _add(text: str, key: Node | None, node: Node | None, parts: Sequence[str], value: str) -> str:
    """Put `parts` under a node, which is the value of `key`, or else the whole document."""
    names = [render(part) for part in parts]
    if isinstance(node, MappingNode) and node.flow_style:
        start = text.index("{", node.start_mark.index) + 1
        pair = ": {".join(names) + f": {value}" + "}" * (len(names) - 1)
        return text[:start] + pair + (", " if node.value else "") + text[start:]
    if isinstance(node, MappingNode):
        column = node.value[0][0].start_mark.column
        at = text.index("\n", _end(node) - 1) + 1 if key else len(text)
    elif key and node:
        text = _overwrite(text, key, node, "")
        column, at = key.start_mark.column + 2, text.index("\n", key.end_mark.index) + 1
    else:
        column, at = 0, len(text)
    lines = "\n".join(f"{' ' * (column + 2 * n)}{name}:" for n, name in enumerate(names))
    return f"{text[:at]}{lines} {value}\n{text[at:]}"


def _overwrite(text: str, key: Node, node: Node, value: str) -> str:
    start = text.index(":", key.end_mark.index) + 1
    end = max(start, _end(node))
    end -= text[end - 1] == "\n"  # a block scalar owns its line's end
    between = list(text[:end])
    for scalar in _scalars(node):  # a # inside quotes begins no comment
        for index in range(scalar.start_mark.index, min(end, scalar.end_mark.index)):
            between[index] = " "
    indent = " " * key.start_mark.column
    comments = [f"\n{indent}{c}" for c in re.findall("#.*", "".join(between[start:]))]
    return text[:start] + value + "".join(comments) + text[end:]


def _scalars(node: Node) -> Iterator[Node]:
    if isinstance(node, ScalarNode):
        yield node
        return
    for child in _children(node):
        yield from _scalars(child)


def _children(node: Node) -> list[Node]:
    if isinstance(node, MappingNode):
        return [half for pair in node.value for half in pair]
    return list(node.value)


def _end(node: Node) -> int:
    """Just past a node's last character. The parser puts a block's end after its comments."""
    if is_empty(node) and not node.value:
        return 0
    if isinstance(node, ScalarNode) or getattr(node, "flow_style", False):
        return int(node.end_mark.index)
    return max(map(_end, _children(node)))
