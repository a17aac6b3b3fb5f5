"""Turns a family's values into what JSON can hold, and back, with their types."""

import sys
from dataclasses import fields, is_dataclass
from typing import Any

_COLLECTIONS = {kind.__name__: kind for kind in (tuple, list, set, frozenset, dict)}


def encode(value: Any) -> Any:
    """Raises TypeError for all but numbers, text, collections, dataclasses and named tuples."""
    kind = type(value)
    if value is None or kind in (bool, int, float, str):
        return value
    if kind in _COLLECTIONS.values():
        return [kind.__name__, [encode(one) for one in (value.items() if kind is dict else value)]]
    held = {name: encode(getattr(value, name)) for name in _field_names(kind)}
    return [f"{kind.__module__}:{kind.__qualname__}", held]


def decode(data: Any) -> Any:
    """It imports nothing. Raises ValueError or TypeError if a class has gone, or a field of it."""
    if not isinstance(data, list):
        return data
    name, held = data
    if name in _COLLECTIONS:
        return _COLLECTIONS[name](map(decode, held))
    module, _, title = name.partition(":")
    kind: Any = getattr(sys.modules.get(module), title, None)
    known = _field_names(kind)
    if unknown := set(held).difference(known):
        raise ValueError(f"{name} has no field {min(unknown)}")
    return kind(**{key: decode(held[key]) for key in held})


def _field_names(kind: Any) -> list[str]:
    if is_dataclass(kind):
        return [field.name for field in fields(kind) if field.init]
    if issubclass(kind, tuple) and hasattr(kind, "_fields"):
        return list(kind._fields)
    raise TypeError(f"{kind} is no dataclass or named tuple")
