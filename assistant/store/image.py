"""The household's rows in memory, once they have been checked. No fault of a disk reaches them."""

import sqlite3
import weakref
from collections.abc import Iterator
from contextlib import contextmanager

from assistant.store import checksums, schema
from assistant.store.checksums import Change, Key, Row, Seal


class Image:
    """For one thread at a time."""

    def __init__(self, db: sqlite3.Connection, seal: Seal) -> None:
        self.db, self.seal = db, seal
        weakref.finalize(self, db.close)
        db.row_factory = sqlite3.Row
        db.execute("PRAGMA temp_store = MEMORY")
        db.execute("PRAGMA recursive_triggers = ON")  # or the row that a REPLACE ousts is missed
        db.execute("CREATE TEMP TABLE touched (name, id)")
        for table in schema.household(db):
            for verb, sides in (("INSERT", "new"), ("UPDATE", "old new"), ("DELETE", "old")):
                keys = ", ".join(f"('{table}', {side}.rowid)" for side in sides.split())
                db.execute(
                    f"CREATE TEMP TRIGGER {table}_{verb} AFTER {verb} ON {table}"
                    f" BEGIN INSERT INTO touched VALUES {keys}; END"
                )

    @contextmanager
    def trying(self) -> Iterator[None]:
        """Whatever the block does to the rows is undone."""
        self.db.execute("BEGIN")
        try:
            yield
        finally:
            self.db.rollback()

    def tried(self) -> Change:
        """The rows that have been touched within `trying`, as they are now."""
        keys: list[Key] = list(map(tuple, self.db.execute("SELECT name, id FROM touched")))
        change: dict[Key, Row | None] = dict.fromkeys(keys)
        for table in {table for table, _ in keys}:
            ids = "SELECT id FROM touched WHERE name = ?"
            query = f"SELECT rowid, * FROM {table} WHERE rowid IN ({ids})"
            change.update(checksums.checked(table, map(tuple, self.db.execute(query, (table,)))))
        return change

    @contextmanager
    def changing(self, change: Change, last_ids: dict[str, int]) -> Iterator[Seal]:
        """Yields the seal that follows the change, and keeps both unless the block fails."""
        with self.trying():
            checksums.write_rows(self.db, change)
            self.db.execute("DELETE FROM touched")
            total = self.db.execute("SELECT sum(checksum) FROM checksums").fetchone()[0] or 0
            seal = checksums.next_seal(self.seal.generation, total, last_ids)
            checksums.write_seal(self.db, seal)
            yield seal
            self.db.commit()
            self.seal = seal
