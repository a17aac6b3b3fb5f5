"""Where a family keeps records of its own. They are checksummed and backed up with the rest."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, Protocol, TypeVar

from assistant.tools.journal import Changes, Undo
from assistant.tools.kit import Kit


class Record(Protocol):
    """A named tuple of text, numbers and tuples. A field that is added later needs a default."""

    @property
    def id(self) -> int | None: ...

    def _asdict(self) -> dict[str, Any]: ...


R = TypeVar("R", bound=Record)


class Shelf(Generic[R]):
    def __init__(self, kind: str, make: Callable[..., R], newest: int = 0) -> None:
        """With `newest`, it keeps only so many."""
        self.kind, self._make, self._newest = kind, make, newest

    def all(self, kit: Kit) -> list[R]:
        """Oldest first. It also renews what `known` gives."""
        stored = kit.store.records.all(self.kind).items()
        kit.kept(self._memory)[:] = found = [self._record(*row) for row in stored]
        return found

    def known(self, kit: Kit) -> list[R]:
        """From memory."""
        return list(kit.kept(self._memory))

    def refresh(self, kit: Kit, changed: bool) -> None:
        if changed:
            self.all(kit)

    def save(self, kit: Kit, record: R) -> R:
        fields = {name: value for name, value in record._asdict().items() if name != "id"}
        with kit.store.transaction():
            number = kit.store.records.save(self.kind, record.id, fields)
            if self._newest:
                kit.store.records.delete(list(kit.store.records.all(self.kind))[: -self._newest])
        return self._record(number, fields)

    def delete(self, kit: Kit, records: Iterable[R]) -> None:
        kit.store.records.delete(record.id for record in records)

    def state(self, kit: Kit) -> dict[tuple[str, int | None], R]:
        return {(self.kind, record.id): record for record in self.all(kit)}

    def put_back(self, kit: Kit, changes: Changes) -> list[tuple[R, bool]]:
        """Each of its records that changed, and whether it is there now."""
        own = [pair for key, pair in changes.items() if isinstance(key, tuple) and self.kind in key]
        with kit.store.transaction():
            self.delete(kit, (new for old, new in own if not old))
            return [(self.save(kit, old), True) if old else (new, False) for old, new in own]

    def undo(self, title: Callable[[Kit, R], str]) -> Undo:
        """It says the replies `KIND.restored` and `KIND.removed`, with each record's `title`."""

        def restore(kit: Kit, changes: Changes) -> str:
            said = [
                kit.words.say(
                    f"{self.kind}.{'restored' if back else 'removed'}", title=title(kit, record)
                )
                for record, back in self.put_back(kit, changes)
            ]
            return kit.words.sentences(said)

        return Undo(self.state, restore)

    def _record(self, number: int, fields: dict[str, Any]) -> R:
        values = {name: tuple(v) if isinstance(v, list) else v for name, v in fields.items()}
        return self._make(**values, id=number)

    def _memory(self, kit: Kit) -> list[R]:
        return []
