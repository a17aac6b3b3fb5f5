"""A folder of the owner's own text and Markdown files, each of which is an article."""

import os
import re
import sqlite3
from collections.abc import Iterator, Sequence
from pathlib import Path

from assistant.errors import AssistantError
from assistant.knowledge._index import names
from assistant.knowledge.library.articles import (
    MAX_CHARACTERS,
    Article,
    from_markdown,
    without_front_matter,
)

SUFFIXES = (".txt", ".text", ".md", ".markdown")
MAX_FILES, MAX_ENTRIES, MAX_BYTES = 5000, 50_000, 20_000_000
MOST_FOUND = 4
_TITLE = re.compile(r"\s*(?:# +(.+)|(.+)\n=+[ \t]*$)", re.MULTILINE)
_SCHEMA = """
CREATE VIRTUAL TABLE text USING fts5(title, stems, detail=column);
CREATE TABLE title (stems, said, file);
CREATE INDEX by_stems ON title (stems);
"""


class Folder:
    """Its index is a temporary file. Articles are read afresh, so an answer is never stale."""

    is_own = True

    def __init__(self, path: Path) -> None:
        self._path, self.name = path, path.name.replace("_", " ")
        self._index = sqlite3.connect("", check_same_thread=False, isolation_level=None)
        self._index.executescript(_SCHEMA)
        self._files: dict[str, tuple[int, tuple[int, int]]] = {}
        """Each one's row, and its time and size when it was read."""
        self._rows: dict[int, str] = {}
        self.skipped: dict[str, str] = {}
        """Why each file that is left out cannot be read."""
        self.refresh()

    def refresh(self) -> None:
        present = dict(self._walk())
        self._index.execute("BEGIN")
        for file, (row, stamp) in list(self._files.items()):
            if present.get(file) != stamp:
                self._index.execute("DELETE FROM text WHERE rowid = ?", (row,))
                self._index.execute("DELETE FROM title WHERE file = ?", (row,))
                del self._files[file], self._rows[row]
                self.skipped.pop(file, None)
        for row, file in enumerate(
            sorted(present.keys() - self._files), max(self._rows, default=0) + 1
        ):
            self._files[file], self._rows[row] = (row, present[file]), file
            if text := self._read(file):
                titles = _titles(file, text)
                rows = [(" ".join(names.stems(title)), title, row) for title in titles]
                self._index.executemany("INSERT INTO title VALUES (?,?,?)", rows)
                words = " ".join(s for word in set(text.split()) for s in names.stems(word))
                values = row, " ".join(stems for stems, *_ in rows), words
                self._index.execute("INSERT INTO text (rowid, title, stems) VALUES (?,?,?)", values)
        self._index.execute("COMMIT")

    @property
    def count(self) -> int:
        return len(self._files) - len(self.skipped)

    def describe(self) -> str:
        skipped = f", and {len(self.skipped):,} that cannot be read" if self.skipped else ""
        return f"{self.count:,} file{'' if self.count == 1 else 's'}{skipped}"

    def titled(self, name: str, misheard: bool = False) -> Article | None:
        stems = " ".join(names.stems(name))
        query = "SELECT said, file FROM title WHERE stems "
        rows = self._index.execute(query + "= ?", (stems,)).fetchall()
        if misheard and not rows:
            rows = self._index.execute(
                query + "BETWEEN ? AND ?", (stems[:2], stems[:2] + "~")
            ).fetchall()
        row = names.choose(name, dict(rows))
        return self._article(row) if row else None

    def search(self, words: Sequence[str]) -> Iterator[Article]:
        sought = " ".join(f'"{stem}"' for word in words for stem in names.stems(word))
        query = "SELECT rowid FROM text(?) ORDER BY bm25(text, 10, 1) LIMIT ?"
        rows = self._index.execute(query, (sought, MOST_FOUND)).fetchall()
        return filter(None, (self._article(row) for (row,) in rows))

    def _article(self, row: int) -> Article | None:
        text = self._read(file := self._rows[row])
        return from_markdown(_titles(file, text)[0], text) if text else None

    def _read(self, file: str) -> str:
        try:
            with Path(file).open(encoding="utf-8-sig") as opened:
                text = opened.read(MAX_CHARACTERS + 1)
            if "\0" in text:
                raise UnicodeError
            if len(text) <= MAX_CHARACTERS:
                return text
            self.skipped[file] = f"is over {MAX_CHARACTERS:,} characters long; split it"
        except UnicodeError:
            self.skipped[file] = "is not UTF-8 text; save it again as UTF-8"
        except OSError as error:
            self.skipped[file] = f"cannot be read ({error.strerror}); let everyone read it"
        return ""

    def _walk(self) -> Iterator[tuple[str, tuple[int, int]]]:
        """Hidden files are left out, and so are links to folders."""
        os.scandir(self._path).close()  # for the system's own word on why it cannot be read
        entries = files = size = 0
        for folder, folders, found in os.walk(self._path):
            folders[:] = [name for name in folders if not name.startswith(".")]
            entries += len(folders) + len(found)
            for name in found:
                file = Path(folder, name)
                if name.lower().endswith(SUFFIXES) and name[0] != "." and file.is_file():
                    status = file.stat()
                    files, size = files + 1, size + min(status.st_size, MAX_CHARACTERS)
                    yield str(file), (status.st_mtime_ns, status.st_size)
            if files > MAX_FILES or size > MAX_BYTES or entries > MAX_ENTRIES:
                raise AssistantError(
                    f"{self._path} holds over {MAX_FILES:,} texts, {MAX_BYTES // 10**6} MB of text"
                    f" or {MAX_ENTRIES:,} files of any kind; add a smaller folder"
                )


def _titles(file: str, text: str) -> list[str]:
    """The heading that it begins with, if it has one, and the name of the file."""
    heading = _TITLE.match(without_front_matter(text))
    named = re.sub(r"[-_\ud800-\udfff]+", " ", Path(file).stem)
    return [(heading[1] or heading[2]).strip("# ")[:200], named] if heading else [named]
