"""When undo asks first, and what it keeps on the disk."""

import errno
import os
from dataclasses import dataclass
from datetime import date

import pytest

from assistant.languages import load_language
from assistant.store import Store, files
from assistant.tools import plain_data
from assistant.tools.journal import MOST_CHANGES, Undo, recorded
from assistant.tools.kit import Kit
from tests.conftest import paths_in
from tests.dialogue.talk import StillClock

ALARM = "At the last change, I said: Alarm set, for 7 AM tomorrow. Should I undo that?"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "undo.json"


@pytest.fixture
def process(tmp_path):
    """Makes a journal as another process would: all that a test makes share a home and a clock."""
    paths, clock, language = paths_in(tmp_path), StillClock(), load_language("en")

    def make():
        kit = Kit(language, Store(paths.database), None, clock, paths=paths)
        kit.journal.undos["toy"] = Undo(lambda kit: {}, lambda kit, changes: "")
        return kit.journal

    make.clock = clock
    return make


def add(journal, word):
    return journal.add("toy", {word: (None, True)}, word)


def take_all(journal):
    said = []
    while last := journal.last():
        said.append(last.said)
        journal.remove(last)
    return said


@pytest.mark.parametrize(
    "idle", ["cancel the pasta timer", "what time is it", "set the volume to 8", "flip a coin"]
)
def test_after_a_request_that_changed_nothing_it_asks_first(both, idle):
    both[0].goes(f"""
        set an alarm for 7 am | ...
        {idle} | ...
        undo | {ALARM}
        no | ...
        undo | {ALARM}
    """)
    assert len(both[0].store.schedule.all()) == 1


@pytest.mark.parametrize("yes", [("yes", "好的"), ("yes undo it", "撤销")])
def test_a_yes_undoes_it_and_the_next_undo_goes_on_unasked(both, yes):
    both[0].goes(f"""
        add oats to the shopping list | ...
        set an alarm for 7 am | ...
        cancel the pasta timer | ...
        undo | {ALARM}
        {yes[0]} | ...
        undo | Undone. Removed oats from your shopping list.
    """)
    both[1].goes(f"""
        把牛奶加到购物清单 | ...
        明天早上七点叫我起床 | ...
        取消面条计时器 | ...
        撤销 | 上一次改动时我说的是：闹钟已定，明天早上7点。要撤销吗？
        {yes[1]} | 已撤销。闹钟已取消，明天早上7点。
        撤销 | ...
    """)
    for talk in both:
        assert (talk.store.schedule.all(), talk.store.lists.all()) == ([], {})


@pytest.mark.parametrize("reboot", [False, True])
def test_it_outlasts_a_restart_and_then_asks_first(talk, start, reboot):
    talk("wake me at six every weekday"), talk("add oats to the shopping list")
    talk("put yoga in the calendar tomorrow at 3 pm")

    def held():
        store = talk.store
        return store.schedule.all(), store.lists.all(), store.events.all(), store.notes.all()

    before = held()
    for said in (
        "cancel my alarm",
        "remove oats from the shopping list",
        "move yoga to 5 pm",
        "remember that the key is under the pot",
        "start the stopwatch",
        "volume 3",
    ):
        talk(said)
    assert all(old != new for old, new in zip(before, held(), strict=True))
    if reboot:
        talk.clock.reboot(off_for=60)
    again = start(clock=talk.clock)
    assert again("undo") == "At the last change, I said: Volume 3. Should I undo that?"
    for said in ("yes", *["undo"] * 5):
        assert again(said).startswith("Undone.")
    assert held() == before


def test_a_timer_can_be_taken_back_after_a_reboot(talk, start):
    talk("set a timer for twenty minutes")
    talk.clock.reboot(off_for=60)
    again = start(clock=talk.clock)
    again("undo")
    assert again("yes").startswith("Undone.")
    assert not talk.store.schedule.all()


def test_a_yes_holds_only_for_the_change_that_was_named(talk, start):
    other = start(clock=talk.clock, language="zh-CN")
    talk("set an alarm for 7 am"), talk("what time is it")
    assert talk("undo") == ALARM
    other("记住备用钥匙在花盆下面")
    assert talk("yes") == "The last change was to a note. Should I undo that?"
    assert len(talk.store.notes.all()) == len(talk.store.schedule.all()) == 1


def test_a_notes_words_are_never_in_the_file(both):
    talk = both[0]
    talk("remember that the safe opens with 7741"), talk("forget that")
    kept = (talk.dialogue._kit.paths.state / "undo.json").read_text()
    assert kept.count('"note"') == 2 and "safe" not in kept
    assert talk("undo") == "Undone. The note is back: the safe opens with 7741."


def test_entries_are_overwritten_after_an_hour_with_nobody_speaking(talk, file):
    talk("add oats to the shopping list")
    talk.clock.wait(1800)
    talk("add figs to the shopping list")
    talk.clock.wait(1801)
    with file.open() as same_file:
        talk.dialogue.refresh()
        left = same_file.read()
    assert "figs" in left and "oats" not in left
    talk.clock.wait(1800)
    talk.dialogue.refresh()
    assert file.read_text() == ""


@pytest.mark.parametrize(("off_for", "up_for"), [(3601, 0), (-86400, 3600)])
def test_the_hour_ends_across_a_reboot_even_if_the_clock_is_behind(process, file, off_for, up_for):
    add(process(), "oats")
    process.clock.reboot(off_for)
    process.clock.wait(up_for)
    process().refresh()
    assert file.read_text() == ""


def test_only_the_owner_and_the_group_can_use_the_file(process, file):
    add(process(), "oats")
    assert file.stat().st_mode & 0o777 == 0o660


def fill_the_disk(patch):
    """An empty file cannot grow at all, and another only by a few bytes."""
    pwrite = os.pwrite

    def write(descriptor, data, start):
        room = os.fstat(descriptor).st_size + 20 - start
        if start == 0 and len(data) > room:
            raise OSError(errno.ENOSPC, "No space left on device")
        return pwrite(descriptor, data[:room], start)

    patch.setattr(os, "pwrite", write)


@pytest.mark.parametrize("earlier", [[], ["oats"]])
def test_on_a_full_disk_it_works_from_memory(process, monkeypatch, earlier):
    journal = process()
    for word in earlier:
        add(journal, word)
    fill_the_disk(monkeypatch)
    add(journal, "figs")
    assert (last := process().last()) is None or last.said == "oats"
    assert take_all(journal) == ["figs", *earlier]


def test_what_forget_erased_is_dropped_and_never_written_again(process, file, monkeypatch):
    daemon = process()
    add(daemon, "oats")
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        add(daemon, "figs")
    files.wipe(file)
    file.unlink()
    add(process(), "tea")  # which makes the file anew before the daemon has looked
    add(daemon, "jam")
    assert "oats" not in file.read_text()
    assert take_all(daemon) == ["jam", "tea"]


def test_two_processes_share_one_order_and_each_change_is_undone_once(process):
    daemon, chat = process(), process()
    add(daemon, "oats"), add(chat, "figs"), add(daemon, "tea")
    chat.remove(chat.last())
    assert take_all(daemon) == ["figs", "oats"]
    assert chat.last() is None


def test_no_flipped_bit_or_cut_alters_a_change_or_leaves_a_gap(process, file):
    sound = [add(process(), word) for word in ("oats", "figs", "tea")]
    data = file.read_bytes()
    for at in range(0, len(data), 3):
        file.write_bytes(data[:at] + bytes([data[at] ^ 1 << at % 8]) + data[at + 1 :])
        assert process().last() is None
        assert file.read_bytes() == b""
        file.write_bytes(data[:at])
        assert process().last() in (None, *sound[: data[:at].count(b"\n")][-1:])


def test_a_change_writes_only_itself_and_erased_room_is_used_again(process, file, monkeypatch):
    journal, written, pwrite = process(), [], os.pwrite
    add(journal, "a  big" + " " * 50_000 + "change")
    monkeypatch.setattr(os, "pwrite", lambda *given: written.append(given[1]) or pwrite(*given))
    add(journal, "oats")
    assert sum(map(len, written)) < 400
    assert [len(said) for said in take_all(process())] == [4, 50_012]
    for count in range(10 * MOST_CHANGES):
        add(journal, f"{count:03}")
    assert file.stat().st_size < 400 * MOST_CHANGES
    assert take_all(process()) == [str(count) for count in range(199, 179, -1)]


@dataclass(frozen=True)
class Plant:
    name: str
    days: tuple[int, ...] = ()


def test_a_familys_values_come_back_with_their_types(process):
    values = {("bed", 1): (Plant("fern", (1, 4)), [{2: {"a"}}, 1.5, "\udc80 花"])}
    process().add("toy", values, "")
    assert process().last().values == values


def test_values_that_cannot_be_written_last_until_a_restart(process):
    journal, state = process(), {}
    undo = Undo(lambda kit: dict(state), lambda kit, changes: "")
    recorded(journal._kit, "toy", undo, lambda: state.update(day=date.max) or "Done.")()
    assert journal.last().values == {"day": (None, date.max)}
    assert process().last().values == {}


@pytest.mark.parametrize(
    "data",
    [["os:getcwd", {}], ["builtins:dict", {}], ["gone:Plant", {}], [f"{__name__}:Plant", {"x": 1}]],
)
def test_reading_builds_nothing_but_dataclasses_and_named_tuples_as_they_are_now(data):
    with pytest.raises((TypeError, ValueError)):
        plain_data.decode(data)
