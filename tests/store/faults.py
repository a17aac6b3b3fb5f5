"""Flipped bits, kills and a full disk, against the real store: `make test-storage`.

It fails if anything that was confirmed is lost or changed with no word said. test_faults.py runs a
small part of it. The full disk is a real one, so run it under `unshare --map-root-user --mount`.
"""

import contextlib
import itertools
import logging
import multiprocessing
import os
import random
import shutil
import signal
import subprocess
import tempfile
import time
from collections import Counter
from pathlib import Path

import click

from assistant.errors import StorageError
from assistant.store import Store, files, salvage
from assistant.store.events import Event
from assistant.store.notes import Note
from assistant.store.schedule import Entry

PAGE = 4096
RELEASED = Path(__file__).parents[1] / "released"
SECRET = "the safe opens with 7741"


def furnish(path):
    """Enough rows for trees of two levels, values that overflow a page, and free pages."""
    store, chance = Store(path), random.Random(0)
    with store.transaction():
        store.lists.add("shopping", [f"item {n} of 鸡蛋 {'x' * 30}" for n in range(120)])
        store.events.change(Event(f"u{n}", f"visit {n}", "2026-03-04T10:00") for n in range(90))
        store.notes.change(Note(f"note {n}", n + 0.5, chance.randbytes(384)) for n in range(20))
        store.notes.change([Note(SECRET, 99)])
        for n in range(10):
            store.schedule.save(Entry("alarm", f"pills {n}", 1.8e9 + n, weekdays=(0, 3)))
        store.save_setting("long", "abc" * 2000)
        store.save_setting("gone", "abc" * 3000)
        store.save_setting("volume", "4")
    store.delete_setting("gone")
    for n in range(5):
        store.save_trace({"trace_id": str(n), "started_at": n, "heard": "words " * 50})
    return store


def held(store):
    """All that the household stored, as the assistant reads it."""
    items = [(name, item) for name, items in store.lists.all().items() for item in items]
    settings = [(key, value) for key in ("long", "volume") if (value := store.setting(key))]
    rows = (*items, *settings, *store.events.all(), *store.notes.all(), *store.schedule.all())
    return list(map(repr, rows))


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def put_back(folder, saved):
    for file in folder.iterdir():
        file.unlink()
    for name, content in saved.items():
        (folder / name).write_bytes(content)


def flip(path, at, bit):
    """As a card does it: the file's time stays."""
    before = path.stat()
    with path.open("r+b") as file:
        byte = os.pread(file.fileno(), 1, at)[0]
        os.pwrite(file.fileno(), bytes([byte ^ 1 << bit]), at)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def flip_somewhere(path, chance):
    """Chance alone would seldom hit the header, the schema or the start of a page."""
    size = path.stat().st_size
    page = chance.randrange(0, size, PAGE)
    areas = [(0, 100), (100, PAGE), (page, page + 16), *[(0, size)] * 5]
    flip(path, chance.randrange(*chance.choice(areas)), chance.randrange(8))


def assert_both_sound(path):
    main, copy = salvage.examine(path), salvage.examine(files.spare_of(path))
    assert (main.sound, copy.sound, main.rows) == (True, True, copy.rows)


def flips(folder, count, seed=1):
    path, outcomes = folder / "assistant.db", Counter()
    right, saved = held(store := furnish(path)), contents(folder)
    traces, spare = store.traces(), files.spare_of(path)
    for trial in range(count):
        chance = random.Random(f"{seed} {trial}")
        put_back(folder, saved)
        running = Store(path) if chance.random() < 0.5 else None
        case = chance.choice(["database"] * 5 + ["copy"] * 2 + ["both", "no copy"])
        for file in {"copy": [spare], "both": [path, spare]}.get(case, [path]):
            flip_somewhere(file, chance)
        if case == "no copy":
            spare.unlink()
        with noting(f"flip {trial}, {case}, {'running' if running else 'stopped'}"):
            store = running or Store(path)
            assert set(held(store)) <= set(right)
            store.lists.add("new", ["leeks"])
            store.check()
            assert store.lists.all()["new"] == ["leeks"]
            store.lists.delete(["new"])
            found, lost = held(store := Store(path)), store.lost() or []
            assert set(found) <= set(right)
            assert found == right or (case in ("both", "no copy") and lost and not running)
            assert all(trace in traces for trace in store.traces())
            assert store.traces() == traces or any("trace" in name for name in lost)
            assert store.has_untold_damage() == bool(files.damaged(path))
            assert_both_sound(path)
        told = "mended and told" if store.has_untold_damage() else "database unharmed"
        outcomes[f"rows lost and named ({case})" if found != right else told] += 1
    return outcomes


def step(store, number):
    """One change to four tables, from which its number can be read back."""
    with store.transaction():
        store.save_setting("step", str(number))
        store.lists.add("steps", [str(number)])
        store.schedule.save(Entry("timer", str(number), 0, id=1))
        store.notes.change([Note(f"secret {number}.", 0)], store.notes.all())


def keep_writing(path, confirmations):
    os.write(confirmations, b"\n")
    store = Store(path)
    for number in itertools.count(int(store.setting("step")) + 1):
        step(store, number)
        os.write(confirmations, b"%d\n" % number)
        store.save_trace({"trace_id": "only", "started_at": number})


def kill_a_writer(path, chance, at_once):
    """Returns the steps that it confirmed."""
    reading, writing = os.pipe()
    writer = multiprocessing.get_context("fork").Process(target=keep_writing, args=(path, writing))
    writer.start()
    os.close(writing)
    with os.fdopen(reading) as confirmations:
        said = "".join(confirmations.readline() for _ in range(1 if at_once else 2))
        time.sleep(chance.uniform(0, 0.04 if at_once else 0.02))
        writer.kill()
        writer.join()
        assert writer.exitcode == -signal.SIGKILL
        return list(map(int, (said + confirmations.read()).split()))


def kills(folder, count, seed=1):
    """Some writers start by mending, and after some kills the database is destroyed as well."""
    path, chance, outcomes = folder / "assistant.db", random.Random(seed), Counter()
    spare, last = files.spare_of(path), 0
    step(Store(path), last)
    for trial in range(count):
        case = chance.choice(["plain"] * 3 + ["mending", "destroyed"])
        if case == "mending":
            chance.choice([path, spare]).write_bytes(b"")
        confirmed = max([last, *kill_a_writer(path, chance, at_once=case == "mending")])
        outcomes["in a write of the database"] += files.journal_of(path).exists()
        outcomes["in a write of the copy"] += files.journal_of(spare).exists()
        if case == "destroyed":
            path.write_bytes(b"")
        with noting(f"kill {trial}, {case}"):
            store = Store(path)
            last = int(store.setting("step"))
            assert last in (confirmed, confirmed + 1)
            assert store.lists.all() == {"steps": [str(n) for n in range(last + 1)]}
            assert [entry.name for entry in store.schedule.all()] == [str(last)]
            assert [note.text for note in store.notes.all()] == [f"secret {last}."]
            assert case != "plain" or not files.damaged(path)
            assert_both_sound(path)
            erased = b"secret %d." % (last - 1)
            assert not any(erased in file.read_bytes() for file in (path, spare))
        for aside in files.damaged(path):
            aside.unlink()
    return outcomes


def forget_one(store):
    with store.transaction():
        store.notes.change(deleted=[note for note in store.notes.all() if note.text == SECRET])
        store.save_setting("long", "abc" * 30_000)  # so that the copy may run out of room


WRITES = {
    "add an item": lambda store: store.lists.add("shopping", ["leeks"]),
    "forget a note, and grow": forget_one,
    "set an alarm": lambda store: store.schedule.save(Entry("alarm", "school", 2e9)),
    "move alarms": lambda store: store.schedule.retime([Entry("alarm", "", 5, id=1)]),
    "cancel alarms": lambda store: store.schedule.delete(store.schedule.all()),
    "remove an item": lambda store: store.lists.remove("shopping", [f"item 1 of 鸡蛋 {'x' * 30}"]),
    "rename a list": lambda store: store.lists.rename("shopping", "market"),
    "delete a list": lambda store: store.lists.delete(["shopping"]),
    "import": lambda store: store.events.change([Event("u", "x" * 200, "2026-01-01")] * 300),
    "take a note": lambda store: store.notes.change([Note("the key", 1, bytes(9000))]),
    "set the volume": lambda store: store.save_setting("volume", "9"),
    "save a trace": lambda store: store.save_trace({"trace_id": "new", "started_at": 9}),
    "forget traces": Store.forget_traces,
    "forget notes": Store.forget_notes,
}


@contextlib.contextmanager
def room_for(disk, pages):
    filler = disk / "filler"
    filler.write_bytes(bytes(shutil.disk_usage(disk).free - pages * PAGE))
    yield
    filler.unlink()


def full_disk(disk, most=None):
    """Each write is tried with no room, then with a page more each time, until all of it fits."""
    folder, outcomes = disk / "home", Counter()
    path = folder / "assistant.db"
    furnish(path)
    sound, add = contents(folder), WRITES["add an item"]
    cases = [(name, sound, write) for name, write in WRITES.items()] + [
        ("migrate", contents(RELEASED / "version-3"), add),
        ("mend", sound | {path.name: b""}, add),
        ("renew the copy", {path.name: sound[path.name]}, add),
        ("begin", {}, add),
    ]
    for name, saved, write in cases[:most]:
        put_back(folder, saved)
        before = held(store := Store(path))
        write(store)
        after = held(store)
        for pages in itertools.count():
            put_back(folder, saved)
            with noting(f"{name}, with {pages} pages free"):
                outcome = _try_with_room(disk, path, pages, write, before, after)
            outcomes[outcome] += 1
            if outcome == "saved":
                break
    return outcomes


def _try_with_room(disk, path, pages, write, before, after):
    with room_for(disk, pages):
        store = Store(path)
        try:
            write(store)
            outcome, right = "saved, and the copy's fault shown", after
        except StorageError:
            outcome, right = "refused", before
        assert held(store) == right
        if outcome != "refused" and not store.copy_fault:
            outcome = "saved"
            assert_both_sound(path)
        if SECRET not in str(right):
            assert not any(SECRET.encode() in file for file in contents(path.parent).values())
    store.check()
    assert (held(store), store.copy_fault) == (right, None)
    path.write_bytes(b"")
    assert held(Store(path)) == right
    return outcome


@contextlib.contextmanager
def noting(case):
    try:
        yield
    except Exception as error:
        error.add_note(case)
        raise


@contextlib.contextmanager
def small_disk():
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=2m", "none", folder], check=True)
        try:
            yield Path(folder)
        finally:
            subprocess.run(["umount", folder], check=True)


@click.command()
@click.option("--flips", "flip_count", default=1000)
@click.option("--kills", "kill_count", default=200)
@click.option("--writes", type=int, help="Fill the disk at only the first N kinds of write.")
@click.option("--seed", default=1)
def main(flip_count, kill_count, writes, seed):
    logging.disable(logging.ERROR)
    for test, count in ((flips, flip_count), (kills, kill_count)):
        with tempfile.TemporaryDirectory() as folder:
            print(f"{count} {test.__name__}:", dict(test(Path(folder), count, seed)), flush=True)
    with small_disk() as disk:
        print("A full disk:", dict(full_disk(disk, writes)))


if __name__ == "__main__":
    main()
