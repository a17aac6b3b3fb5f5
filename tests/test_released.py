"""What was stored by, or written for, an earlier release still works.

`released/` holds files that are never edited. From f5565d8 come two pages of its manual, a model's
receipt, and a home that its own commands and daemon wrote at 10 AM on March 4, 2026, in New York.
At that same time `assistant chat` wrote `version-1` (f5565d8), `version-2` (08489ad) and
`version-3` (d3e0860), the last of which `assistant backup` saved as `backup.zip`.
"""

import re
import shlex
import shutil
import sqlite3
import time
import tomllib
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from assistant.config.file import load
from assistant.runtime.build import engines
from assistant.store import Store, files
from tests.config.test_registry import install
from tests.store.faults import assert_both_sound, flip
from tests.terminal import readable, rows, run

RELEASED = Path(__file__).with_name("released")
AN_HOUR_LATER = 1_772_640_030
TOOL_PAGE = (RELEASED / "writing-a-tool.md").read_text()
TOOLS = re.findall(r"```python\n(.*?)```.*?```text\n(.*?)```", TOOL_PAGE, re.DOTALL)


@pytest.fixture
def home(paths):
    shutil.copytree(RELEASED / "home", paths.state, dirs_exist_ok=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "America/New_York")
        patch.setattr(time, "time", lambda: AN_HOUR_LATER)
        time.tzset()
        yield paths
    time.tzset()


def chat(paths, lines):
    return [row["reply"] for row in rows(run(paths, "chat", "--json", input="\n".join(lines)))]


def test_its_config(home):
    (config,) = rows(run(home, "config", "get", "--json"))
    assert config["privacy"]["transcripts"] == "full"
    assert config["wake"]["threshold"] == 0.6
    assert config["asr"]["vocabulary"] == ["Aoife", "007", "Who?"]
    assert config["gpio"]["light"] == "off"
    assert config["tts"]["options"] == {"noise_scale": 0}
    assert config["cleaner"]["corrections"] == {"pastor": "pasta"}
    before = home.config.read_text()
    run(home, "config", "set", "wake.threshold", "0.7")
    assert home.config.read_text() == before.replace("0.6", "0.7")


def test_its_timers_alarms_reminders_lists_and_volume(home):
    expected = {
        "how long is left on the tea timer": "5 minutes left, on the tea timer, which is paused",
        "how long is left on the pasta timer": "1 hour",
        "what alarms do I have": "6:30 AM on weekdays",
        "what reminders do I have": "call Ann at 5 PM on Friday",
        "what's on my shopping list": "milk, bread and jam",
        "what's on my holiday list": "sun cream",
        "what's the volume": "Volume 4.",
    }
    for reply, part in zip(chat(home, expected), expected.values(), strict=True):
        assert part in reply


def test_its_traces(home):
    turns = rows(run(home, "trace", "--json", "--last", "9"))
    assert [(turn["heard"], turn["tool"], turn["arguments"]) for turn in turns] == [
        ("What is 6 times 7?", "calculate", {"expression": "6 * 7"}),
        ("What is the capital of Italy?", None, None),
    ]
    assert "Said The capital of Italy is Rome." in readable(run(home, "trace"))
    assert rows(run(home, "stats", "--json"))[0]["stages"]["turn"]["turns"] == 2


def tables(path):
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as db:
        names = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {name: db.execute(f"SELECT * FROM {name}").fetchall() for (name,) in names}


def assert_holds_all_of(version, paths):
    found = tables(paths.database)
    for name, old in tables(RELEASED / f"version-{version}/assistant.db").items():
        assert {row[: len(old[0])] for row in found[name]} == set(old) != set()
    assert_both_sound(paths.database)
    assert files.damaged(paths.database) == []
    expected = [
        (1, "what alarms do I have", "6:30 AM on weekdays"),
        (1, "what's on my shopping list", "milk"),
        (2, "what reminders do I have", "on the 1st of every month"),
        (3, "when is choir", "7 PM"),
        (3, "where is the spare key", "under the blue pot"),
    ]
    asked = {line: part for since, line, part in expected if since <= version}
    for reply, part in zip(chat(paths, asked), asked.values(), strict=True):
        assert part in reply


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_database_of_each_version_opens_whole(home, version):
    shutil.copytree(RELEASED / f"version-{version}", home.state, dirs_exist_ok=True)
    assert [trace["heard"] for trace in Store(home.database).traces()] == ["What is 6 times 7?"]
    assert_holds_all_of(version, home)


@pytest.mark.parametrize("version", [2, 3])
def test_one_that_is_damaged_is_mended_from_the_copy_of_its_time(paths, version):
    shutil.copytree(RELEASED / f"version-{version}", paths.state, dirs_exist_ok=True)
    flip(paths.database, paths.database.read_bytes().index(b"bread"), 0)
    store = Store(paths.database)
    assert store.has_untold_damage()
    assert store.lists.all()["shopping"][:2] == ["milk", "bread"]
    assert len(store.schedule.all()) == 4


def test_a_backup_is_restored_whole(home):
    result = run(home, "restore", str(RELEASED / "backup.zip"))
    assert "does not list them: any music, playlists" in result.stdout
    assert (home.state / "prompt.txt").read_text() == "Be brief.\n"
    assert load(home.config).llm.prompt == str(home.state / "prompt.txt")
    assert_holds_all_of(3, home)


def test_its_receipt_for_a_model(paths, tmp_path):
    shutil.copytree(paths.models / "minilm", tmp_path / "minilm")
    shutil.copy(RELEASED / "minilm-receipt.json", tmp_path / "minilm/receipt.json")
    listed = rows(run(replace(paths, models=tmp_path), "models", "list", "--json"))
    assert [row["name"] for row in listed if row["state"] == "ready"] == ["minilm"]


@pytest.mark.parametrize(("source", "conversation"), TOOLS, ids=["first", "arguments", "fallback"])
def test_the_tools_in_its_manual(paths, source, conversation):
    (paths.state / "plants.py").write_text(source)
    name = re.search(r"def (\w+)", source)[1]
    assert run(paths, "config", "set", "tools.custom", f"[plants.py:{name}]").exit_code == 0
    said, printed = zip(*re.findall(r"> (.*)\n(.*)", conversation), strict=True)
    for reply, line in zip(chat(paths, said), printed, strict=True):
        assert re.fullmatch(".+".join(map(re.escape, line.split("…"))), reply)


def test_the_engine_in_its_manual(paths, tmp_path, monkeypatch):
    page = (RELEASED / "writing-an-engine.md").read_text()
    blocks = dict(re.findall(r"```(\w+)\n(.*?)```", page, re.DOTALL))
    (tmp_path / "beeps.py").write_text(blocks["python"])
    ((group, points),) = tomllib.loads(blocks["toml"])["project"]["entry-points"].items()
    install(tmp_path, group, "beeps", points["beeps"])
    monkeypatch.syspath_prepend(tmp_path)
    for command in re.findall(r"(?m)^assistant (.*)", blocks["sh"]):
        assert run(paths, *shlex.split(command)).exit_code == 0
    voice = engines.build("tts", load(paths.config), paths)
    sound = voice.synthesize("Hello")
    pitch = np.abs(np.fft.rfft(sound)).argmax() * voice.rate / len(sound)
    assert pitch == pytest.approx(660, abs=9)
