"""`assistant teach` and `route --why`."""

import pytest

from assistant.standalone.chat import Chat
from tests.conftest import configured
from tests.terminal import rows, run

KETTLE, MEANING = "pop the kettle thing on", "set a timer for 3 minutes"


def test_a_wording_is_known_at_once_listed_backed_up_and_removed(paths, tmp_path):
    running, backup = Chat(configured(), paths), str(tmp_path / "backup.zip")
    assert run(paths, "teach", KETTLE, MEANING).stdout == "Taught. It goes to timer.start.\n"
    assert running.say("Could you pop the kettle thing on?").reply == "Timer set, for 3 minutes."
    assert run(paths, "backup", backup).exit_code == 0
    assert run(paths, "teach", "--remove", KETTLE.upper()).exit_code == 0
    assert running.say(KETTLE).arguments.get("seconds") != 180
    assert run(paths, "teach", "--remove", KETTLE).exit_code == 1
    assert run(paths, "restore", "--yes", backup).exit_code == 0
    assert rows(run(paths, "teach", "--json")) == [{"wording": KETTLE, "meaning": MEANING}]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["yes please", MEANING], "a yes, a no or a cry for help"),
        (["my dad isn't breathing", MEANING], "a yes, a no or a cry for help"),
        ([KETTLE, "what is the capital of Peru"], "no tool takes that meaning"),
        (["...", MEANING], "each need words"),
        ([KETTLE * 10, MEANING], "200 characters at most"),
        ([KETTLE], "a wording and its meaning"),
    ],
)
def test_what_cannot_be_taught_is_refused_with_its_cause(paths, words, cause):
    result = run(paths, "teach", *words)
    assert (result.exit_code, cause in result.stderr) == (2, True)
    assert run(paths, "teach").stdout == ""


def test_route_shows_each_step(paths):
    lines = run(paths, "route", "--why", "the oven's hot, so time the scones for 12 minutes").stdout
    steps = dict(reversed([line.strip().split("  ", 1) for line in lines.splitlines()[:-1]]))
    assert steps.keys() >= {"danger check", "words", "spans", "speech act", "intents", "candidate"}
    assert "length: 12 minutes" in steps["spans"]
    assert (steps["candidate"].split()[0], steps["decision"]) == ("timer.start", "run")
