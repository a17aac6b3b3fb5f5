"""The SQLite files: versions, transactions, the good copy and what a change costs."""

import itertools
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil
import pytest

from assistant.errors import StorageError
from assistant.store import Store, files, schema
from assistant.store.database import Database
from assistant.store.events import Event
from assistant.store.notes import Note
from assistant.store.schema import MIGRATIONS
from tests.store.faults import assert_both_sound, flip


@pytest.fixture
def path(tmp_path):
    return tmp_path / "assistant.db"


def test_a_damaged_file_is_kept_aside_and_a_new_one_begun(path):
    path.write_bytes(b"not a database" * 100)
    store = Store(path)
    store.save_setting("volume", "3")
    assert Store(path).setting("volume") == "3"
    assert store.set_aside.read_bytes() == b"not a database" * 100


def test_a_file_from_a_newer_version_is_refused_and_left_alone(path):
    Store(path)
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (len(MIGRATIONS),)
        db.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    with pytest.raises(StorageError, match="newer version"):
        Store(path).save_setting("volume", "3")
    assert path.read_bytes() == before


def test_writers_at_once_lose_nothing(path):
    Store(path)
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda n: Store(path).lists.add("shopping", [str(n)]), range(20)))
    assert sorted(map(int, Store(path).lists.all()["shopping"])) == list(range(20))


def test_traces_are_replaced_by_id_and_erased_from_the_file(path):
    store = Store(path)
    for trace_id, at, heard in [("a", 1, "draft"), ("b", 2, "later"), ("a", 1, "private words")]:
        store.save_trace({"trace_id": trace_id, "started_at": at, "heard": heard})
    assert [trace["heard"] for trace in store.traces()] == ["private words", "later"]
    assert store.expire_traces(before=2) == 1
    assert b"private words" not in path.read_bytes()
    assert [trace["heard"] for trace in store.traces(last=5)] == ["later"]


@pytest.mark.parametrize("version", [1, 2])
def test_an_earlier_version_gains_events_and_notes_and_loses_nothing(path, version):
    rows = {
        "traces": ("t", 1.0, '{"heard": "hello"}'),
        "settings": ("volume", "4"),
        "items": (7, "shopping", "燕麦"),
        "schedule": (9, "reminder", "pills", 5.0, None, None, None, None, 480, "03")
        + ("FREQ=WEEKLY;BYDAY=MO,TH", "2026-03-05") * (version - 1),
    }
    with closing(sqlite3.connect(path)) as db, db:
        for statement in (
            *itertools.chain(*MIGRATIONS[:version]),
            f"PRAGMA user_version={version}",
        ):
            db.execute(statement)
        for table, row in rows.items():
            db.execute(f"INSERT INTO {table} VALUES ({','.join('?' * len(row))})", row)
    store = Store(path)
    store.events.change([Event("u", "fair", "2026-03-07")])
    store.notes.change([Note("the key is under the pot", 1)])
    assert (store.set_aside, len(store.events.all()), len(store.notes.all())) == (None, 1, 1)
    with closing(sqlite3.connect(path)) as db:
        for table, row in rows.items():
            assert [found[: len(row)] for found in db.execute(f"SELECT * FROM {table}")] == [row]


def test_the_events_of_version_3_open_whole(path):
    row = ("u", "Choir", "2026-03-06T19:00:00", 3600, "UTC", "FREQ=WEEKLY", "", "", "Hall", "abc")
    with closing(sqlite3.connect(path)) as db, db:
        schema.migrate(db, 3)
        db.execute(f"INSERT INTO events VALUES (7{', ?' * len(row)})", row)
    store = Store(path)
    assert (store.set_aside, store.events.all()) == (None, [Event(*row, id=7)])
    store.events.cancel(store.events.all())
    assert Store(path).events.cancellations() == [("u", "", "abc")]


def test_a_later_table_and_column_are_checksummed_and_copied(path, monkeypatch):
    Store(path).lists.add("shopping", ["leeks"])
    later = ("CREATE TABLE chores (text TEXT)", "ALTER TABLE items ADD COLUMN shop DEFAULT 'any'")
    monkeypatch.setattr(schema, "MIGRATIONS", (*MIGRATIONS, later))
    database = Database(path)
    assert database.set_aside is None
    database.write(lambda db: db.execute("INSERT INTO chores VALUES ('bins')"))
    database.write(lambda db: db.execute("UPDATE items SET shop = 'market'"))
    query = "SELECT text, item, shop FROM chores, items"
    for word in (b"bins", b"market"):
        flip(path, path.read_bytes().index(word), 0)
        database = Database(path)
        assert database.set_aside
        assert database.read(lambda db: tuple(*db.execute(query))) == ("bins", "leeks", "market")


def test_one_item_in_a_home_of_10_000_rows_writes_under_200_kb(path):
    store = Store(path)
    store.events.change(Event(f"{n}@example.org", f"visit {n}", "2026-03-04") for n in range(8000))
    store.notes.change(Note(f"note {n}", n, bytes(384)) for n in range(1000))
    store.lists.add("shopping", [f"item {n}" for n in range(1000)])
    assert path.stat().st_size > 1_000_000
    before = psutil.Process().io_counters().write_chars  # by every call, to any file
    Store(path).lists.add("shopping", ["leeks"])
    assert 0 < psutil.Process().io_counters().write_chars - before < 200_000
    path.write_bytes(b"")
    assert store.lists.all()["shopping"][-1] == "leeks"


def test_reading_writes_nothing_and_does_not_wait_for_a_writer(path, monkeypatch):
    writer = Store(path)
    writer.lists.add("shopping", ["leeks"])
    monkeypatch.setattr(files, "BUSY_WAIT_S", 0)
    stamps = [files.stamp(file) for file in (path, files.spare_of(path))]
    with writer.transaction(), files.transaction(path), files.transaction(files.spare_of(path)):
        writer.lists.add("shopping", ["oats"])
        reader = Store(path)
        assert (reader.lists.all(), reader.traces()) == ({"shopping": ["leeks"]}, [])
        assert reader.copy_fault is None
        assert stamps == [files.stamp(file) for file in (path, files.spare_of(path))]
    assert reader.lists.all() == {"shopping": ["leeks", "oats"]}


def test_no_writer_comes_between_the_read_and_the_write_of_a_transaction(path):
    def count(store):
        with store.transaction():
            store.save_setting("count", str(int(store.setting("count") or 0) + 1))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(count, [Store(path), Store(path)] * 10))
    assert Store(path).setting("count") == "20"


def test_a_transaction_that_fails_leaves_nothing(path):
    store = Store(path)
    with pytest.raises(ZeroDivisionError), store.transaction():
        store.lists.add("shopping", ["leeks"])
        store.save_setting("share", str(1 / 0))
    assert store.lists.all() == Store(path).lists.all() == {}


def test_a_copy_that_a_kill_left_behind_catches_up_in_place(path):
    store, spare = Store(path), files.spare_of(path)
    store.notes.change([Note("the safe opens with 7741", 1)])
    stale, inode = spare.read_bytes(), spare.stat().st_ino
    store.notes.change(deleted=store.notes.all())
    spare.write_bytes(stale)
    assert not Store(path).has_untold_damage()
    assert (b"7741" in spare.read_bytes(), spare.stat().st_ino) == (False, inode)
    assert_both_sound(path)


def test_a_copy_that_cannot_be_written_is_reported_until_it_can(path):
    store, spare = Store(path), files.spare_of(path)
    spare.unlink()
    spare.mkdir()
    store.lists.add("shopping", ["leeks"])
    assert f"the good copy {spare} cannot be written" in store.copy_fault
    assert Store(path).copy_fault == store.copy_fault
    spare.rmdir()
    store.check()
    assert store.copy_fault is None
    path.write_bytes(b"")
    assert store.lists.all() == {"shopping": ["leeks"]}


def test_what_a_failing_copy_lacks_is_mended_from_memory(path):
    store, spare = Store(path), files.spare_of(path)
    stale = spare.read_bytes()
    store.lists.add("shopping", ["leeks"])
    spare.write_bytes(stale)
    path.write_bytes(b"")
    assert store.lists.all() == Store(path).lists.all() == {"shopping": ["leeks"]}
