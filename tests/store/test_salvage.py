"""A damaged database: what is saved of it, and what `forget` leaves."""

import random

import pytest

from assistant.store import Store, files
from assistant.store.notes import Note
from assistant.store.schedule import Entry
from tests.store.faults import assert_both_sound, flip

PAGE = 4096
ITEMS = [f"item {number} {'x' * 60}" for number in range(300)]


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "assistant.db"
    store = Store(path)
    store.lists.add("shopping", ITEMS)
    store.schedule.save(Entry("alarm", "school", 5))
    store.schedule.delete([store.schedule.save(Entry("timer", "gone", 5))])
    store.save_setting("volume", "3")
    for number in range(12):
        store.save_trace({"trace_id": str(number), "started_at": number, "heard": "secret " * 200})
    return path


def overwrite(path, start, content):
    with path.open("r+b") as file:
        file.seek(start)
        file.write(content)


def zero_page_with(path, words):
    overwrite(path, path.read_bytes().index(words) // PAGE * PAGE, bytes(PAGE))


def assert_whole(path):
    store = Store(path)
    assert store.lists.all() == {"shopping": ITEMS}
    assert [entry.name for entry in store.schedule.all()] == ["school"]
    assert store.setting("volume") == "3"
    assert store.schedule.save(Entry("timer", "new", 5)).id == 3
    return store


def test_whichever_page_is_spoilt_the_household_loses_nothing(path):
    whole, spare = path.read_bytes(), files.spare_of(path).read_bytes()
    for start in range(0, len(whole), PAGE):
        for rubbish in (bytes(PAGE), random.Random(start).randbytes(PAGE)):
            path.write_bytes(whole)
            files.spare_of(path).write_bytes(spare)
            overwrite(path, start, rubbish)
            assert assert_whole(path).has_untold_damage()


@pytest.mark.parametrize("kept", [None, 0, 1, 100, 5 * PAGE])
def test_a_file_that_is_missing_emptied_or_cut_short_is_noticed_and_restored(path, kept):
    store = Store(path)
    path.unlink() if kept is None else path.write_bytes(path.read_bytes()[:kept])
    assert store.lists.all() == {"shopping": ITEMS}
    assert assert_whole(path).has_untold_damage()
    assert files.damaged(path) == [store.set_aside]


def test_an_emptied_file_is_noticed_with_no_copy_but_a_new_home_is_no_damage(tmp_path):
    (tmp_path / "emptied.db").touch()
    assert Store(tmp_path / "emptied.db").has_untold_damage()
    assert not Store(tmp_path / "new.db").has_untold_damage()


def test_with_no_copy_damage_to_the_traces_costs_only_traces(path):
    files.spare_of(path).unlink()
    overwrite(path, PAGE, bytes(PAGE))
    assert_whole(path)


def test_with_no_copy_the_rows_around_and_between_bad_pages_are_saved(path):
    files.spare_of(path).unlink()
    for number in (3, 8):
        zero_page_with(path, f'"trace_id": "{number}"'.encode())
    readable = [str(n) for n in range(12) if f'"trace_id": "{n}"'.encode() in path.read_bytes()]
    assert len(readable) == 8
    assert [trace["trace_id"] for trace in Store(path).traces()] == readable


def test_a_stale_copy_brings_nothing_back_to_a_sound_table(path):
    stale = files.spare_of(path).read_bytes()
    Store(path).lists.remove("shopping", ITEMS[1:])
    files.spare_of(path).write_bytes(stale)
    overwrite(path, PAGE, bytes(PAGE))
    assert Store(path).lists.all() == {"shopping": ITEMS[:1]}


def test_a_damaged_copy_is_renewed(path):
    files.spare_of(path).write_bytes(b"rubbish")
    assert not Store(path).has_untold_damage()
    path.write_bytes(b"")
    assert_whole(path)


def flip_in(path, words):
    flip(path, path.read_bytes().index(words), 0)


@pytest.mark.parametrize("with_copy", [True, False])
@pytest.mark.parametrize(
    ("at", "bit"),
    [(0, 0), (16, 0), (18, 1), (31, 6), (47, 0), (59, 1), (60, 7), (63, 0), (63, 2)],
    ids=str,
)
def test_a_flip_in_the_header_costs_nothing(path, at, bit, with_copy):
    flip(path, at, bit)
    if not with_copy:
        files.spare_of(path).unlink()
    store = assert_whole(path)
    assert (store.has_untold_damage(), store.lost(), len(store.traces())) == (True, [], 12)


def test_each_file_mends_the_row_that_the_other_has_lost(path):
    flip_in(path, b"school")
    flip_in(files.spare_of(path), b"volume")
    assert assert_whole(path).lost() == []
    assert_both_sound(path)


def test_a_flip_while_it_runs_is_not_read_and_reaches_no_copy(path):
    store = Store(path)
    flip_in(path, b"school")
    store.schedule.retime([Entry("alarm", "", 9, id=1)])
    assert store.schedule.all() == [Entry("alarm", "school", 9, id=1)]
    assert b"rchool" not in files.spare_of(path).read_bytes()
    assert_whole(path)


def test_what_is_damaged_in_both_is_dropped_and_named_but_not_in_the_log(path, caplog):
    Store(path).notes.change([Note("the safe opens with 7741", 1)])
    for file in (path, files.spare_of(path)):
        flip(file, file.read_bytes().index(b"school"), 1 + (file == path))
        flip(file, file.read_bytes().index(b"the safe"), 1 + (file == path))
    store = Store(path)
    assert (store.schedule.all(), store.notes.all()) == ([], [])
    assert store.lists.all() == {"shopping": ITEMS}
    assert store.lost() == ["the note 'vhe safe opens with 7741'", "the 'alarm' named 'qchool'"]
    assert len(files.damaged(path)) == 2
    assert "assistant doctor" in caplog.text and "7741" not in caplog.text
    path.write_bytes(b"")  # so that a file is set aside with those names in it
    store.forget_notes()
    assert [file for file in path.parent.iterdir() if b"7741" in file.read_bytes()] == []


def test_a_stale_copy_mends_what_it_can_and_brings_back_nothing_deleted(path):
    store, stale = Store(path), files.spare_of(path).read_bytes()
    store.lists.remove("shopping", ITEMS[-1:])
    store.schedule.save(Entry("alarm", "pills", 7))
    files.spare_of(path).write_bytes(stale)
    zero_page_with(path, b"pills")
    for _ in ("table", "index"):
        zero_page_with(path, ITEMS[-2].encode())
    store = Store(path)
    assert store.lists.all() == {"shopping": ITEMS[:-1]}
    assert [entry.name for entry in store.schedule.all()] == ["school"]
    assert store.lost() == ["a row of 'schedule'"]


def test_with_only_a_stale_copy_left_its_time_is_named(path):
    stale = files.spare_of(path).read_bytes()
    Store(path).lists.add("shopping", ["leeks"])
    files.spare_of(path).write_bytes(stale)
    path.write_bytes(b"")
    assert assert_whole(path).lost()[0].startswith("any change after 2")


def test_a_write_that_the_card_dropped_comes_back_from_the_copy(path):
    before = path.read_bytes()
    Store(path).save_setting("volume", "9")
    path.write_bytes(before)
    store = Store(path)
    assert (store.setting("volume"), store.has_untold_damage()) == ("9", True)


@pytest.mark.parametrize("start", [0, PAGE])
def test_forget_leaves_no_trace_in_any_file(path, start):
    overwrite(path, start, bytes(PAGE))
    Store(path).forget_traces()
    assert len(list(path.parent.iterdir())) == 3
    for file in path.parent.iterdir():
        assert b"secret" not in file.read_bytes()
        assert file.stat().st_mode & 0o777 == 0o660
    assert_whole(path)
