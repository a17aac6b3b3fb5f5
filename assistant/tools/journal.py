"""Remembers what each request changed, so that it can be taken back."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from assistant.errors import StorageError

if TYPE_CHECKING:
    from assistant.tools.kit import Kit

MOST_CHANGES = 20
Changes = Mapping[Any, tuple[Any, Any]]
"""By key, the old value and the new. None stands for no value."""


@dataclass(frozen=True)
class Undo:
    """How a family's changes are taken back."""

    state: Callable[["Kit"], Mapping[Any, Any]]
    """All that its verbs can change. It is read before and after each, and compared."""
    restore: Callable[["Kit", Changes], str]
    """Puts the old values back, and says what it did, or nothing if it is too late."""


class Change(NamedTuple):
    family: str
    undo: Undo | None
    values: Changes
    at: float
    """The uptime."""


def recorded(
    kit: "Kit", family: str, undo: Undo | None, run: Callable[..., Any]
) -> Callable[..., Any]:
    """One that cannot be undone is noted too, or "undo" would take back an earlier one instead."""

    def recording(**arguments: Any) -> Any:
        old = new = undo.state(kit) if undo else {}
        result = run(**arguments)
        with suppress(StorageError):
            new = undo.state(kit) if undo else {}
        pairs = {key: (old.get(key), new.get(key)) for key in {**old, **new}}
        values = {key: pair for key, pair in pairs.items() if pair[0] != pair[1]}
        kit.journal.append(Change(family, undo, values, kit.clock.uptime()))
        return result

    return recording
