"""Plays the conversations in each family's folder, each in a new home."""

import pytest

from tests.dialogue.talk import ROOT

CONVERSATIONS = [
    pytest.param(file.suffixes[0] == ".zh-CN", script, id=f"{file.parent.name}: {title[2:]}")
    for file in sorted(ROOT.glob("assistant/tools/*/conversations.*.txt"))
    for title, _, script in (block.partition("\n") for block in file.read_text().split("\n\n"))
]


@pytest.mark.parametrize(("in_mandarin", "script"), CONVERSATIONS)
def test_conversation(both, in_mandarin, script):
    both[in_mandarin].goes(script)
