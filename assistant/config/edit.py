"""Changes one value in YAML text, leaving every other character, and every comment, in place.

A round trip through a YAML library re-indents the file, and drops the comments that follow a
replaced list or stand in a file with no keys.
"""

import re
from collections.abc import Sequence
from itertools import chain
from typing import Any

import yaml
from yaml.nodes import MappingNode, Node, ScalarNode

from assistant.config.document import Loader, compose, is_empty
from assistant.config.spelling import match
from assistant.errors import ConfigError


class _Dumper(yaml.SafeDumper):
    yaml_implicit_resolvers = Loader.yaml_implicit_resolvers


def render(value: Any) -> str:
    """The value as YAML, on one line."""
    text = yaml.dump(
        [value], Dumper=_Dumper, default_flow_style=True, allow_unicode=True, width=1 << 30
    )
    return text.strip()[1:-1]


def replace(text: str, parts: Sequence[str], value: str) -> str:
    """The text with the key at `parts` set to a rendered value."""
    if text and not text.endswith("\n"):
        text += "\n"
    node, parent = compose(text), None
    if any(isinstance(token, yaml.AliasToken) for token in yaml.scan(text, Loader)):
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
    between = list(text)
    for token in yaml.scan(text, Loader):  # a # inside a value begins no comment
        first, last = token.start_mark.index, token.end_mark.index
        between[first:last] = " " * (last - first)
    indent = " " * key.start_mark.column
    comments = [f"\n{indent}{c}" for c in re.findall("#.*", "".join(between[start:end]))]
    return text[:start] + value + "".join(comments) + text[end:]


def _end(node: Node) -> int:
    """Just past a node's last character. The parser puts a block's end after its comments."""
    if is_empty(node) and not node.value:
        return 0
    if isinstance(node, ScalarNode) or getattr(node, "flow_style", False):
        return int(node.end_mark.index)
    return max(map(_end, chain(*node.value) if isinstance(node, MappingNode) else node.value))
