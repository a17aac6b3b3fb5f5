"""The conversations and the tools in the manual do what it says."""

import re

import pytest

from assistant.standalone.chat import open_switches
from tests.conftest import configured, paths_in
from tests.dialogue.talk import ROOT

THINGS_TO_SAY = (ROOT / "docs/things-to-say.md").read_text()
SECTIONS = {s.partition("\n")[0]: s for s in THINGS_TO_SAY.split("\n## ") if "| You say |" in s}
TOOLS = re.findall(
    r"```python\n(.*?)```.*?```text\n(.*?)```", (ROOT / "docs/writing-a-tool.md").read_text(), re.S
)


def check(talk, exchanges):
    assert exchanges
    for said, printed in exchanges:
        turn = talk.chat.say(said)
        assert re.fullmatch(".+".join(map(re.escape, printed.split("…"))), turn.reply), turn
        assert printed != "…" or turn.tool not in (None, "decline"), turn


@pytest.mark.parametrize("heading", SECTIONS)
def test_things_to_say(start, tmp_path, monkeypatch, heading):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    gpio, language = {"switches": {"lamp": 5}}, "zh-CN" if heading == "Mandarin" else "en"
    with open_switches(configured(gpio=gpio), paths_in(tmp_path)) as outputs:
        talk = start(outputs=outputs, gpio=gpio, language=language)
        check(talk, re.findall(r"(?m)^\| ([^|]+) \| ([^|]+) \|$", SECTIONS[heading])[1:])


@pytest.mark.parametrize(("source", "conversation"), TOOLS, ids=["first", "arguments", "fallback"])
def test_writing_a_tool(start, tmp_path, source, conversation):
    (tmp_path / "mine.py").write_text(source)
    talk = start(tools={"custom": [f"mine.py:{re.search(r'def (.*?)[(]', source)[1]}"]})
    check(talk, re.findall(r"> (.*)\n(.*)", conversation))
