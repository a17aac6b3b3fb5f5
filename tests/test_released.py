"""What was stored by, or written for, the release f5565d8 still works.

`released/` holds files of that commit, which are never edited: two pages of its manual, a model's
receipt, and a home that its own commands and daemon wrote at 10 AM on March 4, 2026, in New York.
"""

import re
import shlex
import shutil
import time
import tomllib
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from assistant.config.file import load
from assistant.runtime.build import engines
from tests.config.test_registry import install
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
