"""The daemon on a real file system of one megabyte. test_storage_faults.py runs this."""

import contextlib
import subprocess

import pytest

from assistant.errors import StorageError
from assistant.runtime.records import archive, logs
from assistant.runtime.records.writer import RETRY_S
from tests.runtime.signs import REQUEST, assert_answers, notices, settle, tells_the_time
from tests.terminal import Terminal


def mount(*words):
    subprocess.run(["mount", *words], check=True)


@pytest.fixture(autouse=True)
def disk(short_home):
    mount("-t", "tmpfs", "-o", "size=1m", "none", short_home)
    yield short_home
    subprocess.run(["umount", "--lazy", "--recursive", short_home], check=True)


@contextlib.contextmanager
def full(disk):
    with pytest.raises(OSError, match="No space"):
        (disk / "filler").write_bytes(bytes(2**20))
    yield
    (disk / "filler").unlink()


@contextlib.contextmanager
def read_only(disk):
    mount("--bind", "-o", "ro", disk, disk)
    yield
    subprocess.run(["umount", disk], check=True)


def spoken_answer(r, text):
    """With no trace to read, it is taken from what is being played."""
    r.press()
    r.say(text)
    assert r.until(lambda: r.phase == "speaking", 5)
    said = "".join(r.daemon.stepper.state.reply.phrases)
    settle(r, 1)
    return said


@pytest.mark.parametrize("spoilt", [full, read_only])
def test_it_answers_all_the_while_and_loses_no_trace(stage, disk, spoilt):
    with logs.logging_to(disk):
        r = stage()
        r.ask("Add milk to my shopping list.")
        with Terminal(r) as terminal, spoilt(disk):
            assert tells_the_time(spoken_answer(r, REQUEST))
            settle(r, 1)
            assert r.daemon.stepper.look == "error"
            assert "cannot be written" in terminal.ask("status")["faults"]["storage"]
            assert "can't" in spoken_answer(r, "Add bread to my shopping list.")
            assert "milk" in spoken_answer(r, "What is on my shopping list?")
        settle(r, RETRY_S + 1)
        assert notices(r.traces()) == ["storage"]
        assert len(r.traces()) == 5
        assert_answers(r)
    assert "the storage fault is over" in [e["message"] for e in archive.LogReader(disk).read()]


def test_it_starts_on_a_read_only_disk_and_can_still_be_muted(stage, disk):
    with read_only(disk):
        r = stage()
        settle(r, 1)
        assert tells_the_time(spoken_answer(r, REQUEST))
        with pytest.raises(StorageError, match="a restart would undo this"):
            r.daemon.mute.set(True)
        assert r.until(lambda: not r.room.microphone_open, 1)
