"""The SQLite file: kills, damage, versions and two writers."""

import itertools
import multiprocessing
import os
import random
import signal
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from assistant.errors import StorageError
from assistant.store import Store
from assistant.store.database import MIGRATIONS
from assistant.store.events import Event
from assistant.store.notes import Note
from assistant.store.schedule import Entry


@pytest.fixture
def path(tmp_path):
    return tmp_path / "assistant.db"


def write_for_ever(path, life, confirmations):
    store = Store(path)
    os.write(confirmations, b"open\n")
    for count in itertools.count():
        name = f"{life}-{count}"
        store.lists.add(name, ["first", "second"])
        os.write(confirmations, f"list {name}\n".encode())
        store.schedule.save(Entry("timer", name, 0))
        os.write(confirmations, f"timer {name}\n".encode())


@pytest.mark.filterwarnings("ignore:.*fork")
def test_200_kills_during_writes_lose_nothing_that_was_confirmed(path):
    moments, confirmed, cut_writes = random.Random(1), set(), 0
    for life in range(200):
        reading, writing = os.pipe()
        writer = multiprocessing.get_context("fork").Process(
            target=write_for_ever, args=(path, life, writing)
        )
        writer.start()
        os.close(writing)
        with os.fdopen(reading) as confirmations:
            assert confirmations.readline() == "open\n"
            confirmed.add(confirmations.readline().strip())
            time.sleep(moments.uniform(0, 0.01))
            writer.kill()
            writer.join()
            confirmed.update(confirmations.read().splitlines())
        assert writer.exitcode == -signal.SIGKILL
        cut_writes += path.with_name("assistant.db-journal").exists()
        store = Store(path)
        lists = store.lists.all()
        kept = {f"list {n}" for n in lists} | {f"timer {e.name}" for e in store.schedule.all()}
        assert store.set_aside is None
        assert confirmed <= kept
        assert all(items == ["first", "second"] for items in lists.values())
    assert cut_writes > 0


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
