"""`assistant backup` and `restore`."""

import io
import json
import multiprocessing
import os
import shutil
import signal
import sqlite3
import stat
import threading
import zipfile
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from assistant.config import file
from assistant.paths import Paths
from assistant.standalone.backups import layout, reading, restoring, saving
from assistant.store import Store, files
from assistant.store.schedule import Entry
from assistant.store.schema import MIGRATIONS
from tests.conftest import MODELS, paths_in
from tests.dialogue.talk import ROOT, Talk
from tests.store.faults import flip
from tests.terminal import run

TOOL = '''
from assistant import tool
from bin_days import DAY

@tool
def bins() -> str:
    """Say which day the bins go out."""
    return DAY
'''


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def rows(paths):
    with closing(sqlite3.connect(paths.database)) as db:
        counters = ('INSERT INTO "seal"', 'INSERT INTO "sqlite_sequence"')  # which never go back
        return sorted(line for line in db.iterdump() if not line.startswith(counters))


def everything(paths):
    found = (path for path in paths.state.rglob("*") if path.is_file())
    return rows(paths), {path: path.read_bytes() for path in found if ".db" not in path.name}


@pytest.fixture
def old(tmp_path):
    paths = paths_in(tmp_path / "old")
    write(tmp_path / "elsewhere/bins.py", TOOL)
    write(tmp_path / "elsewhere/bin_days.py", "DAY = 'Tuesday.'")
    write(tmp_path / "elsewhere/diary.py", "private = True")
    write(paths.state / "wake/hey_house.onnx", "weights")
    write(paths.state / "prompt.txt", "Be brief. 简短。")
    write(paths.state / "links/home-assistant.token", "secret")
    write(
        paths.config,
        f"# mine\nwake:\n  word: {paths.state}/wake/hey_house.onnx  # trained\n"
        f"llm: {{prompt: prompt.txt}}\ntools:\n  custom: [{tmp_path}/elsewhere/bins.py:bins]\n",
    )
    store = Store(paths.database)
    store.lists.add("shopping", ["milk", "鸡蛋"])
    store.schedule.save(Entry("alarm", "school", 4e9))
    store.save_trace({"trace_id": "a1", "started_at": 5})
    return paths


@pytest.fixture
def new(tmp_path):
    paths = paths_in(tmp_path / "new")
    write(paths.config, "region: GB\n")
    write(paths.state / "prompt.txt", "Mine.")
    Store(paths.database).lists.add("packing", ["socks"])
    return paths


@pytest.fixture
def saved(old, tmp_path):
    assert run(old, "backup", str(tmp_path / "saved.zip")).exit_code == 0
    return tmp_path / "saved.zip"


def test_all_of_it_moves_to_another_machine(old, new, saved, tmp_path):
    stored = rows(old)
    assert stat.S_IMODE(saved.stat().st_mode) == 0o600
    assert not any("token" in n or "diary" in n for n in zipfile.ZipFile(saved).namelist())
    shutil.rmtree(old.state)
    shutil.rmtree(tmp_path / "elsewhere")
    result = run(new, "restore", str(saved))
    assert result.exit_code == 0, result.output
    assert rows(new) == stored
    config = file.load(new.config)
    assert Path(config.wake.word).read_text() == "weights"
    assert Path(config.llm.prompt).read_text() == "Be brief. 简短。"
    assert "# trained" in new.config.read_text()
    assert not (tmp_path / "elsewhere").exists()
    talk = Talk(new.state, tools={"custom": config.tools.custom})
    assert talk("which day do the bins go out") == "Tuesday."


def test_in_the_same_place_the_config_comes_back_as_it_was_written(old, saved):
    before = everything(old)
    write(old.config, "not: [valid")
    (old.state / "prompt.txt").unlink()
    old.database.write_bytes(b"rubbish" * 1000)
    assert run(old, "restore", str(saved)).exit_code == 0
    (old.state / "before-restore-1.zip").unlink()
    assert everything(old) == before


def test_a_restore_can_be_taken_back(new, saved):
    stored = rows(new)
    command = run(new, "restore", str(saved)).stdout.partition("back: assistant ")[2].split()[:2]
    assert run(new, *command).exit_code == 0
    assert (rows(new), new.config.read_text()) == (stored, "region: GB\n")
    assert (new.state / "prompt.txt").read_text() == "Mine."
    for _ in range(5):
        run(new, "restore", str(saved))
    assert sorted(p.stem[-1] for p in new.state.glob(layout.SAFETY_COPIES)) == list("34567")


def test_through_pipes(old, new):
    piped = run(old, "backup", "-").stdout_bytes
    reader, writer = os.pipe()
    with os.fdopen(writer, "wb") as sent:
        sent.write(piped)
    with os.fdopen(reader, "rb") as received, saving.scratch(new) as folder:
        restoring.restore(new, reading.unpack(received, folder), {})
    assert rows(new) == rows(old)
    assert run(new, "restore", "-", input=piped).exit_code == 0


def test_no_file_is_replaced_unasked(old, saved, tmp_path):
    assert "--force" in run(old, "backup", str(saved)).stderr
    assert run(old, "backup", str(saved), "--force").exit_code == 0
    assert run(old, "backup", str(old.database), "--force").exit_code == 2
    for _ in range(2):
        run(old, "backup", str(tmp_path))
    assert len(list(tmp_path.glob("assistant-backup-*.zip"))) == 2


@pytest.mark.parametrize("command", [["backup"], ["calendar", "export"]], ids=" ".join)
def test_force_never_replaces_a_file_of_the_assistants(old, tmp_path, command):
    write(old.state / "assistant.log", "a line")
    own = [old.config, old.database, files.spare_of(old.database), old.state / "assistant.log"]
    own += [old.state / "links/home-assistant.token", tmp_path / "elsewhere/bins.py"]
    targets = [*own, files.journal_of(old.database), old.state / "wake/../muted"]
    for number, path in enumerate(own):
        targets += [soft := tmp_path / f"soft{number}", hard := tmp_path / f"hard{number}"]
        soft.symlink_to(path)
        hard.hardlink_to(path)
    before = [path.read_bytes() for path in own]
    for target in targets:
        result = run(old, *command, str(target), "--force")
        assert (result.exit_code, "assistant's own files" in result.stderr) == (2, True), target
    assert [path.read_bytes() for path in own] == before


def test_damage_does_not_get_into_a_backup(old, new, tmp_path):
    flip(old.database, old.database.read_bytes().index(b"school"), 0)
    assert run(new, "restore", "-", input=run(old, "backup", "-").stdout_bytes).exit_code == 0
    store = Store(new.database)
    assert ([e.name for e in store.schedule.all()], store.has_untold_damage()) == (
        ["school"],
        False,
    )


def test_backup_and_restore_name_what_is_left_out(old, new, tmp_path):
    for name in (".env", "tools/.keys/a", "mix.m3u", "old.zip", "venv/pyvenv.cfg", "music/a.m3u"):
        write(old.state / name, "")
    write(old.state / "links/home-assistant.json", "{}")
    write(old.state / "undo.json", "private")
    (old.state / "linked").symlink_to(tmp_path / "elsewhere")
    (old.state / "broken.txt").symlink_to(tmp_path / "nowhere")
    write(old.config, f"media: {{folders: [music]}}\nknowledge: {{library: [{tmp_path}/books]}}")
    names = (".env", "tools/.keys", "mix.m3u", "old.zip", "venv", "music", "linked", "broken.txt")
    left_out = [old.state / name for name in (*names, "links/home-assistant.json")]
    saved = tmp_path / "saved.zip"
    for result in (run(old, "backup", str(saved)), run(new, "restore", str(saved))):
        lines = [line for line in result.stdout.splitlines() if line.startswith("Left out, as ")]
        named = [Path(line.rpartition(": ")[2]) for line in lines]
        assert sorted(named) == sorted([*left_out, tmp_path / "books"])
    assert not (new.state / "undo.json").exists()


@pytest.mark.filterwarnings("ignore:.*fork")
def test_forget_erases_what_a_killed_backup_or_restore_left(old, saved, tmp_path):
    def killed(module, function, *words):
        setattr(module, function, lambda *_: os.kill(os.getpid(), signal.SIGKILL))
        run(old, *words)

    for how in [
        (os, "fsync", "backup", str(old.state)),
        (restoring, "plan", "restore", str(saved)),
    ]:
        process = multiprocessing.get_context("fork").Process(target=killed, args=how)
        process.start()
        process.join()
    left = [*old.state.glob(".backup-*/assistant.db"), *filter(Path.is_file, old.state.glob(".b*"))]
    assert len(left) == 2
    for number, path in enumerate(left):
        (tmp_path / f"same-{number}").hardlink_to(path)
    (mine := old.state / ".backup-20260304").mkdir()
    mine.chmod(0o755)
    assert run(old, "forget", "--yes").exit_code == 0
    assert list(old.state.glob(".*")) == [mine]
    assert [path.read_bytes() for path in tmp_path.glob("same-*")] == [b"", b""]


def altered(saved, members=None, **fields):
    with zipfile.ZipFile(saved) as archive:
        held = {name: archive.read(name) for name in archive.namelist()} | (members or {})
    manifest = json.loads(held.pop(layout.MANIFEST)) | {"members": list(held)} | fields
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in {layout.MANIFEST: json.dumps(manifest), **held}.items():
            if content is not None:
                archive.writestr(name, content)
    return out.getvalue()


def database(version):
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(f"CREATE TABLE other (a); PRAGMA user_version = {version}")
        return {layout.DATABASE: db.serialize()}


def misspelt(saved):
    with zipfile.ZipFile(saved) as archive:
        return {layout.DATABASE: archive.read(layout.DATABASE).replace(b"school", b"rchool")}


UNFIT = {
    "empty": (lambda s: b"", "is not a backup"),
    "text": (lambda s: b"language: en\n", "is not a backup"),
    "another program's": (lambda s: altered(s, format="other"), "is not a backup"),
    "cut short": (lambda s: s.read_bytes()[:-200], "is damaged"),
    "lacking a file": (lambda s: altered(s, {"files/prompt.txt": None}), "lacks files/prompt.txt"),
    "bad database": (lambda s: altered(s, {layout.DATABASE: b"x" * 5000}), "is damaged"),
    "empty database": (lambda s: altered(s, {layout.DATABASE: b""}), "is damaged"),
    "foreign database": (lambda s: altered(s, database(len(MIGRATIONS))), "is damaged"),
    "newer database": (lambda s: altered(s, database(len(MIGRATIONS) + 1)), "newer version"),
    "changed database": (lambda s: altered(s, misspelt(s)), "is damaged"),
    "newer format": (lambda s: altered(s, version=2), "newer version"),
    "newer config": (lambda s: altered(s, {layout.CONFIG: b"teleport: true"}), "--data-only"),
    "oversized": (lambda s: altered(s, {"files/big": bytes(21_000_000)}), "larger than any"),
    "too many": (lambda s: altered(s, {f"files/{n}": b"" for n in range(2001)}), "larger than"),
    "out of the folder": (lambda s: altered(s, {"files/../x.py": b""}), "does not belong"),
    "over the database": (lambda s: altered(s, {"files/assistant.db": b""}), "does not belong"),
}


@pytest.mark.parametrize("kind", UNFIT)
def test_an_unfit_backup_is_refused_and_changes_nothing(new, saved, kind):
    make, cause = UNFIT[kind]
    before = everything(new)
    saved.write_bytes(make(saved))
    result = run(new, "restore", str(saved))
    assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
    assert cause in result.stderr
    assert everything(new) == before


def test_a_flipped_bit_is_refused_or_harmless(saved, tmp_path):
    def contents(content, name):
        backup = reading.unpack(io.BytesIO(content), tmp_path / name)
        return [(backup.folder / member).read_bytes() for member in backup.manifest.members]

    whole, random, refused = saved.read_bytes(), Random(1), 0
    right = contents(whole, "right")
    for number in range(150):
        spoiled = bytearray(whole)
        spoiled[random.randrange(len(whole))] ^= 1 << random.randrange(8)
        try:
            assert contents(spoiled, str(number)) == right
        except reading.UnfitError:
            refused += 1
    assert refused > 75


def test_an_older_database_is_brought_up_to_date(new, saved):
    released = (ROOT / "tests/released/home/assistant.db").read_bytes()
    saved.write_bytes(altered(saved, {layout.DATABASE: released}))
    assert run(new, "restore", str(saved), "--data-only").exit_code == 0
    with closing(sqlite3.connect(":memory:")) as db:
        db.deserialize(released)
        items = [item for (item,) in db.execute("SELECT item FROM items")]
    restored = [item for held in Store(new.database).lists.all().values() for item in held]
    assert sorted(restored) == sorted(items) != []
    assert new.config.read_text() == "region: GB\n"


def test_a_failure_half_way_puts_the_files_back(new, saved, monkeypatch):
    before, write_whole = everything(new), file.write_whole
    monkeypatch.setattr(files, "BUSY_WAIT_S", 0.05)
    with closing(sqlite3.connect(new.database, isolation_level=None)) as other:

        def as_another_program_takes_the_database(path, data):
            if not other.in_transaction:
                other.execute("BEGIN IMMEDIATE")
            write_whole(path, data)

        monkeypatch.setattr(file, "write_whole", as_another_program_takes_the_database)
        assert "nothing was restored" in run(new, "restore", str(saved)).stderr
    (new.state / "before-restore-1.zip").unlink()
    assert everything(new) == before


def test_a_running_assistant_takes_the_data_but_keeps_its_clock(new, saved):
    talk = Talk(new.state)
    talk.goes("set a timer for one minute | ...\nset the time to 11 am | ...\nyes | ...")
    assert run(new, "restore", str(saved)).exit_code == 0
    talk.clock.wait(60)
    assert talk.ringing() == []
    talk.goes("""
        read my shopping list | 2 items on your shopping list: milk and 鸡蛋.
        what time is it | It's 11:01 AM.
    """)
    new.database.write_bytes(b"")  # the last good copy is of the restored data too
    assert list(Store(new.database).lists.all()) == ["shopping"]


def test_each_backup_is_whole_while_another_writes(old, tmp_path):
    store, done = Store(old.database), threading.Event()

    def keep_writing():
        for number in range(10**6):
            store.lists.add("pairs", [f"a{number}", f"b{number}"])
            if done.wait(0.005):
                return

    writer = threading.Thread(target=keep_writing)
    writer.start()
    try:
        for number in range(5):
            saving.save(old, out := io.BytesIO())
            copy = reading.unpack(io.BytesIO(out.getvalue()), tmp_path / str(number)).database
            assert len(Store(copy).lists.all().get("pairs", [])) % 2 == 0
    finally:
        done.set()
        writer.join()


def test_what_is_restored_for_the_service_is_open_to_its_group(saved, tmp_path):
    paths = Paths(tmp_path / "etc/config.yaml", tmp_path / "var", tmp_path / "socket", MODELS, True)
    for folder in (paths.config.parent, paths.state):
        folder.mkdir()
        folder.chmod(0o2770)
    umask = os.umask(0o077)
    try:
        with saving.scratch(paths) as folder, saved.open("rb") as source:
            backup = reading.unpack(source, folder)
            restoring.restore(paths, backup, restoring.plan(paths, backup))
    finally:
        os.umask(umask)
    made = [*paths.config.parent.rglob("*"), *paths.state.iterdir()]
    assert {stat.S_IMODE(path.stat().st_mode) for path in made} == {0o660, 0o2770}
    assert paths.config.parent / "wake/hey_house.onnx" in made


def test_a_link_out_of_the_folder_is_not_written_through(new, saved, tmp_path):
    (tmp_path / "other").mkdir()
    (new.state / "wake").symlink_to(tmp_path / "other")
    assert "behind a link" in run(new, "restore", str(saved)).stderr
    assert list((tmp_path / "other").iterdir()) == []
