"""`assistant chat` and `assistant route`, with input as people save it."""

import json

import pytest
from click.testing import CliRunner

from assistant.cli.main import main
from tests.dialogue.talk import own_tools

REQUESTS = "set a timer\nten minutes\nadd crème fraîche to my shopping list\n"
REPLIES = [
    "For how long?",
    "Timer set, for 10 minutes.",
    "Added crème fraîche to your shopping list.",
]


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("ASSISTANT_HOME", str(tmp_path))


def run(*words, typed):
    return CliRunner().invoke(main, words, input=typed, catch_exceptions=False)


def turns(*words, typed):
    return [json.loads(line) for line in run(*words, typed=typed).stdout.splitlines()]


@pytest.mark.parametrize(
    "saved",
    [
        REQUESTS,
        REQUESTS.replace("\n", "\r\n"),
        REQUESTS.replace("\n", "\r"),
        "\ufeff" + REQUESTS.rstrip(),
        REQUESTS.replace(" ", "\t").replace("\n", " \n\t ").rstrip(),
        REQUESTS.replace(" ", "\xa0").replace("è", "e\u0300"),
        REQUESTS.upper(),
    ],
    ids=["clean", "crlf", "cr", "bom", "tabs", "pasted", "capitals"],
)
def test_a_file_gives_the_same_replies_however_it_was_saved(saved):
    assert run("chat", typed=saved.encode()).stdout.splitlines() == REPLIES


@pytest.mark.parametrize(("encoding", "line"), [("utf-16", 1), ("cp1252", 3)])
def test_another_encoding_is_refused_by_its_line(encoding, line):
    result = run("chat", typed=REQUESTS.encode(encoding))
    assert result.exit_code == 2
    assert f"line {line} of the input is not UTF-8" in result.stderr


def test_every_line_gets_one_object_even_a_blank_or_a_huge_one():
    asked, blank, huge = turns("chat", "--json", typed=f"set a timer\n\n{'la ' * 10**5}\n")
    assert asked == {
        "heard": "set a timer",
        "reply": "For how long?",
        "tool": "timer.start",
        "arguments": {},
        "state": "listening",
        "source": None,
    }
    assert (blank["reply"], blank["state"]) == ("", "listening")
    assert huge["reply"].startswith("That's too long")


def test_route_acts_on_nothing():
    assert turns("route", typed="set a timer for a minute\ncancel it\nwho was Bach\n") == [
        {"tool": "timer.start", "arguments": {"seconds": 60}},
        {"tool": "decline", "arguments": {"topic": "unclear"}},
        {"tool": None, "arguments": {}},
    ]
    assert run("chat", typed="timer status").stdout == "No timers are running.\n"


def test_a_terminal_escape_is_not_echoed():
    assert "\x1b" not in run("chat", "--json", typed="add \x1b[2Jtea to my list\n").stdout


def test_what_a_tool_prints_stays_out_of_the_replies(tmp_path):
    source = "@tool(description='Ring the gong')\ndef gong():\n    print('noise')"
    config = {"tools": {"custom": own_tools(tmp_path, source, "gong")}}
    (tmp_path / "config.yaml").write_text(json.dumps(config))
    result = run("chat", typed="ring the gong")
    assert (result.stdout, result.stderr) == ("Done.\n", "noise\n")
