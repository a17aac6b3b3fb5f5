"""A terminal's escape sequences are dropped whole."""

import json

import pytest
from click.testing import CliRunner

from assistant.cli.main import main
from assistant.languages.speakable import printable, speakable


@pytest.mark.parametrize(
    "text",
    [
        "\x1b[31mtwo\x1b[0m eggs",
        "t\x1b[1;38:5:196mwo\x1b(B\x1b[m eggs\x1b[K",
        "\x1b[200~two eggs\x1b[201~",
        "\x1b]8;;file:///eggs\x1b\\two eggs\x1b]8;;\x07",
        "\x9b31mtwo eggs\x1b[?25h",
    ],
)
def test_nothing_of_one_is_shown_or_spoken(text):
    assert printable(text) == speakable(text) == "two eggs"


def test_pasted_colours_are_not_stored(tmp_path, monkeypatch):
    monkeypatch.setenv("ASSISTANT_HOME", str(tmp_path))
    typed = "add \x1b[31mleeks\x1b[0m to my shopping list\n"
    turn = json.loads(CliRunner().invoke(main, ["chat", "--json"], input=typed).stdout)
    assert turn["reply"] == "Added leeks to your shopping list."
