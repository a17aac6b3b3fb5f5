"""Named lists of items, each in the order that they were added."""

from collections.abc import Sequence

from assistant.store.database import Database


class Lists:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> dict[str, list[str]]:
        """Each list that has items, by name."""
        lists: dict[str, list[str]] = {}
        query = "SELECT list, item FROM items ORDER BY id"
        for name, item in self._database.read(lambda db: db.execute(query).fetchall()):
            lists.setdefault(name, []).append(item)
        return lists

    def add(self, name: str, items: Sequence[str]) -> None:
        self._each("INSERT OR IGNORE INTO items (list, item) VALUES (?, ?)", name, items)

    def remove(self, name: str, items: Sequence[str]) -> None:
        self._each("DELETE FROM items WHERE list = ? AND item = ?", name, items)

    def rename(self, name: str, new_name: str) -> None:
        statement = "UPDATE items SET list = ? WHERE list = ?"
        self._database.write(lambda db: db.execute(statement, (new_name, name)))

    def delete(self, names: Sequence[str]) -> None:
        rows = [(name,) for name in names]
        self._database.write(lambda db: db.executemany("DELETE FROM items WHERE list = ?", rows))

    def _each(self, statement: str, name: str, items: Sequence[str]) -> None:
        self._database.write(lambda db: db.executemany(statement, [(name, i) for i in items]))
