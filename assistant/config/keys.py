"""The schema seen as dotted keys, such as `wake.word`."""

import types
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from assistant.config.schema import Config
from assistant.config.spelling import match, nearest
from assistant.errors import ConfigError


def alternatives(kind: Any) -> list[Any]:
    """The types that an annotation allows, without their limits or None."""
    if get_origin(kind) is Annotated:
        return alternatives(get_args(kind)[0])
    if get_origin(kind) in (Union, types.UnionType):
        return [one for arg in get_args(kind) for one in alternatives(arg)]
    return [] if kind is types.NoneType else [kind]


def words(kind: Any) -> list[str]:
    """The fixed words that an annotation allows."""
    literals = [one for one in alternatives(kind) if get_origin(one) is Literal]
    return [str(word) for literal in literals for word in get_args(literal)]


def fields(kind: Any) -> dict[str, FieldInfo] | None:
    """A section's keys; None for any other type."""
    one = alternatives(kind)[0]
    return one.model_fields if isinstance(one, type) and issubclass(one, BaseModel) else None


def holds(kind: Any, container: type) -> Any:
    """The type of the items, if the annotation is that container (list or dict); else None."""
    found = [one for one in alternatives(kind) if get_origin(one) is container]
    return get_args(found[0])[-1] if found else None


def every(kind: Any = Config, prefix: str = "") -> Iterator[tuple[str, FieldInfo]]:
    for name, field in (fields(kind) or {}).items():
        if fields(field.annotation) is None:
            yield prefix + name, field
        else:
            yield from every(field.annotation, f"{prefix}{name}.")


def child(kind: Any, parents: Sequence[str], typed: str) -> tuple[str, Any]:
    """The proper name and the type of a key under `parents`, whose own type is `kind`."""
    if item := (Any if kind is Any else holds(kind, dict)):
        return typed, item
    known = fields(kind) or {}
    if name := match(typed, known):
        return name, known[name].annotation
    key = ".".join([*parents, typed])
    everywhere = [dotted for dotted, _ in every()]
    if match(key, everywhere):
        section, _, rest = typed.partition(".")
        raise ConfigError(f"{key} must be nested: put `{rest}:` indented under `{section}:`")
    if elsewhere := [dotted for dotted in everywhere if match(typed, dotted.split(".")[-1:])]:
        raise ConfigError(f"there is no key {key}; did you mean {' or '.join(elsewhere)}?")
    siblings = [".".join([*parents, name]) for name in known] or [".".join(parents)]
    raise ConfigError(f"there is no key {key[:80]!r}; {nearest(key, siblings)}")


def find(key: str) -> tuple[list[str], Any]:
    """The proper parts of a dotted key, and its type."""
    parts: list[str] = []
    kind: Any = Config
    for typed in key.strip().split("."):
        name, kind = child(kind, parts, typed)
        parts.append(name)
    return parts, kind
