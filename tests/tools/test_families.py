"""A family is one new folder, and the dialogue knows none by name."""

import ast
import re
import sys
import textwrap

import pytest

from assistant import languages, tools
from assistant.tools.builtin import discover
from tests.dialogue.talk import ROOT

PAGE = (ROOT / "docs/writing-a-family.md").read_text()


@pytest.fixture
def add_family(tmp_path, monkeypatch):
    monkeypatch.setattr(tools, "__path__", [*tools.__path__, str(tmp_path / "more")])
    monkeypatch.setattr(languages, "FAMILY_FOLDERS", [*languages.FAMILY_FOLDERS, tmp_path / "more"])

    def add(source, english):
        (folder := tmp_path / "more/added").mkdir(parents=True)
        (folder / "__init__.py").write_text(textwrap.dedent(source))
        (folder / "en.yaml").write_text(textwrap.dedent(english))

    yield add
    del sys.modules["assistant.tools.added"]


def test_the_family_in_the_manual_talks_with_no_edit_elsewhere(add_family, start):
    python, yaml, text = (
        re.search(f"```{kind}\n(.*?)```", PAGE, re.S)[1] for kind in ("python", "yaml", "text")
    )
    add_family(python, yaml)
    talk, exchanges = start(), re.findall(r"> (.*)\n(.*)", text)
    assert len(exchanges) > 4
    assert [(said, talk(said)) for said, _ in exchanges] == exchanges


def test_a_family_can_ring_and_set_the_loudness(add_family, start):
    source = """
        from assistant.schedule.agenda import Due
        from assistant.tools.family import Family, tells

        waiting = ["Someone is at the door."]

        def door(kit):
            return "The postman."

        def due(kit):
            return [Due("door", text, False, None, "door", waiting.clear) for text in waiting]

        FAMILY = Family("door", [tells(door)], due=due, gain=lambda kit: 0)
    """
    add_family(source, "follow_ups: {door: {door: who is it}}")
    talk = start()
    assert talk.hear_out() == ["Someone is at the door."]
    assert (talk.ringing(), talk("who is it"), talk.dialogue.volume) == ([], "The postman.", 0)


@pytest.mark.parametrize("package", ["dialogue", "understanding"])
def test_the_core_names_no_family(package):
    common, families = {"definition", "family", "kit"}, {family.name for family in discover()}
    for file in (ROOT / "assistant" / package).glob("*.py"):
        slots = {"message"} if file.name == "slots.py" else set()  # the templates' {message}
        nodes = list(ast.walk(ast.parse(file.read_text())))
        docstrings = [node.value for node in nodes if isinstance(node, ast.Expr)]
        roles = [
            n.args[0] for n in nodes if isinstance(n, ast.Call) and ast.unparse(n.func) == "Message"
        ]
        for node in nodes:
            if isinstance(node, ast.Constant) and node not in docstrings + roles:
                assert re.split(r"[. ]", str(node.value))[0] not in families - slots, (
                    file,
                    node.value,
                )
            if isinstance(node, ast.ImportFrom) and node.module.startswith("assistant.tools"):
                assert node.module.rpartition(".")[2] in common, (file, node.module)
