"""The daemon on a real file system of one megabyte. test_storage_faults.py runs this."""

import contextlib
import io
import shutil
import subprocess
import time
from pathlib import Path

import pytest

from assistant.errors import AssistantError, StorageError
from assistant.runtime.control import client
from assistant.runtime.control.server import ControlServer, only_daemon
from assistant.runtime.records import archive, logs
from assistant.runtime.records.writer import RETRY_S
from assistant.standalone.backups import reading
from assistant.store import Store, schema
from assistant.store.schedule import Entry
from tests.conftest import MODELS, paths_in
from tests.runtime.signs import REQUEST, assert_answers, notices, settle, tells_the_time
from tests.sound_server import SoundServer, eventually
from tests.terminal import Terminal, run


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


def test_the_real_daemon_rings_and_takes_commands_on_a_read_only_home(disk, tmp_path_factory):
    Store(disk / "assistant.db").schedule.save(Entry("reminder", "feed the hens", time.time()))
    (disk / "config.yaml").write_text("privacy: {transcripts: full}\nllm: {threads: 1}")
    with contextlib.closing(SoundServer(tmp_path_factory.mktemp("s"), MODELS)) as pulse:
        pulse.env["ASSISTANT_HOME"] = str(disk)
        pulse.start()
        with read_only(disk):
            daemon = pulse.daemon()
            eventually(lambda: "feed the hens" in pulse.log.read_text())
            assert "storage" in pulse.rows("status")[0]["faults"]
            pulse.run("stop")
            eventually(lambda: not pulse.rows("status")[0]["ringing"])
            rung = pulse.log.read_text().count("feed the hens")
            assert "another assistant" in pulse.run("run", check=False).stderr
            assert not pulse.rows("status")[0]["ringing"]
            daemon.terminate()
            assert daemon.wait(30) == 0
        assert pulse.log.read_text().count("feed the hens") == rung


@pytest.mark.parametrize("left", [[], ["control.lock", "control.sock"]])
@pytest.mark.parametrize("folder", [".", "never made"])
def test_the_console_needs_no_file_and_there_is_still_one_daemon(disk, left, folder):
    path = disk / folder / "control.sock"
    for name in left:
        (disk / name).touch()
    with read_only(disk):
        with only_daemon(path):
            with pytest.raises(AssistantError, match="still starting"):
                client.ask(path, "status", timeout=0.1)
            with contextlib.closing(ControlServer(path, lambda asked: (a for a in [asked]))):
                assert client.ask(path, "stop") == {"command": "stop"}
                with pytest.raises(AssistantError, match="another"), only_daemon(path):
                    pass
        with pytest.raises(client.NotRunning):
            client.ask(path, "status")


def test_a_database_that_can_be_neither_mended_nor_migrated_is_still_read(disk, monkeypatch):
    Store(disk / "emptied.db").lists.add("shopping", ["leeks"])
    (disk / "emptied.db").write_bytes(b"")
    shutil.copy(Path(__file__).parents[2] / "released/home/assistant.db", disk / "old.db")
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, ("CREATE TABLE a (b)",)))
    with read_only(disk):
        emptied, old = Store(disk / "emptied.db"), Store(disk / "old.db")
        assert emptied.lists.all() == {"shopping": ["leeks"]}
        assert emptied.has_untold_damage()
        assert not old.has_untold_damage()
        unmigrated = old.schedule.all()
    assert unmigrated == old.schedule.all() != []


@pytest.mark.parametrize("spoilt", [full, read_only])
def test_a_backup_needs_no_room_in_the_home(disk, spoilt, tmp_path):
    paths = paths_in(disk)
    Store(paths.database).lists.add("shopping", ["leeks"])
    with spoilt(disk):
        piped = run(paths, "backup", "-").stdout_bytes
        assert run(paths, "backup", str(tmp_path / "saved.zip")).exit_code == 0
    for number, content in enumerate([piped, (tmp_path / "saved.zip").read_bytes()]):
        backup = reading.unpack(io.BytesIO(content), tmp_path / str(number))
        assert Store(backup.database).lists.all() == {"shopping": ["leeks"]}


@pytest.mark.parametrize("command", [["backup"], ["calendar", "export"]], ids=" ".join)
def test_a_forced_write_that_fails_leaves_the_old_file(disk, tmp_path, command):
    (target := disk / "mine").write_text("mine")
    with full(disk):
        result = run(paths_in(tmp_path), *command, str(target), "--force")
    assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
    assert f"{target} cannot be written" in result.stderr
    assert (list(disk.iterdir()), target.read_text()) == ([target], "mine")
