"""The real service under a real systemd: `make test-service`. The tests run in order."""

import json
import re
import time

import pytest

from tests.install.container import add_checkout, ask_aloud, hissing, lay_out, scratch, with_sound
from tests.sound_server import eventually

TOOL = """
import socket
from assistant import tool

@tool(name="probe", description="Try to make a socket")
def probe() -> str:
    return "done"

try:
    socket.socket(socket.AF_INET).close()
    outcome = "made"
except OSError:
    outcome = "refused"
with open("/var/lib/assistant/ip-socket", "w") as file:
    file.write(outcome)
"""


@pytest.fixture(scope="module")
def folder():
    with scratch() as folder:
        yield folder


@pytest.fixture(scope="module")
def pulse(folder):
    with hissing(folder / "sound") as server:
        yield server


@pytest.fixture(scope="module")
def box(folder, pulse):
    lay_out(folder / "root")
    add_checkout(folder / "root")
    with with_sound(folder / "root", pulse) as box:
        yield box


@pytest.fixture(scope="module")
def ask(pulse, box, user):
    return lambda question: ask_aloud(pulse, box, user.speech("Alexa!"), user.speech(question))


def wait_for_a_new_daemon(box, old):
    eventually(lambda: box.unit("MainPID") != old and box.unit("SubState") == "running", 240)


def journal(box):
    return box.run("sudo journalctl -u assistant")


def test_install_returns_with_it_ready(box):
    assert "Log in again as owner" in box.run("cd assistant && sudo make install FROM=/srv/models")
    assert (box.unit("SubState"), box.unit("UnitFileState")) == ("running", "enabled")
    assert box.status()["state"] == "idle"


def test_its_exposure_is_low(box):
    report = box.run("sudo systemd-analyze security assistant")
    print(report.splitlines()[-1])
    assert float(re.search(r"level for assistant.service: ([\d.]+)", report)[1]) <= 2.0


def test_a_spoken_question_is_answered_and_no_word_is_kept(box, ask):
    assert "Needs a restart" in box.run("assistant config set wake.word alexa")
    box.run("sudo systemctl restart assistant")
    turn, seconds = ask("What is the capital of Italy?")
    assert turn["playback_start_at"]
    assert seconds > 0.5
    assert not re.search("Italy|Rome", journal(box))
    kept = "sudo grep -rlE 'Italy|Rome' /var/lib/assistant --exclude-dir=models"
    assert box.attempt(kept).returncode == 1


def test_the_owner_has_the_console_without_sudo(box, ask):
    assert "Applied at once" in box.run("assistant config set wake.threshold 0.45")
    assert "ready" in box.run("assistant logs")
    assert "damaged" not in box.run("assistant models verify")
    box.run("assistant stats")
    chat = json.loads(box.run("echo 'add pears to my shopping list' | assistant chat --json"))
    assert chat["tool"] == "list.add"
    box.run("assistant forget --yes")
    assert box.run("assistant trace --json --last 9") == ""
    box.run("assistant config set privacy.transcripts full && sudo systemctl restart assistant")
    assert "pears" in ask("What is on my shopping list?")[0]["reply"]


def test_another_user_has_none_of_it(box):
    box.run("sudo useradd --create-home guest")
    for command in ("status", "unmute", "trace", "logs", "config get", "config set profile small"):
        refused = box.attempt(f"assistant {command}", "guest")
        assert refused.returncode in (1, 2), command
        assert len(refused.stderr.splitlines()) == 1, refused.stderr
        assert "group" in refused.stderr, refused.stderr


def test_a_custom_tool_has_no_network(box):
    box.write("/etc/assistant/probe.py", TOOL)
    box.run("assistant config set tools.custom probe.py:probe && sudo systemctl restart assistant")
    assert box.run("cat /var/lib/assistant/ip-socket") == "refused"
    process = f"/proc/{box.unit('MainPID')}"
    assert box.run(f"sudo readlink {process}/ns/net") != box.run("readlink /proc/self/ns/net")
    assert re.search(r"core file size +0 +0", box.run(f"sudo cat {process}/limits"))
    box.run("assistant config set tools.custom null")


def test_killed_while_muted_it_returns_muted(box):
    box.run("assistant mute")
    old = box.unit("MainPID")
    box.run(f"kill -KILL {old}", "root")
    wait_for_a_new_daemon(box, old)
    assert box.status()["muted"]


def test_the_watchdog_leaves_a_muted_daemon_alone(box):
    old = box.unit("MainPID")
    box.run("sleep 35")
    assert box.unit("MainPID") == old
    box.run("assistant unmute")


def test_hung_it_is_replaced_and_answers_again(box, ask):
    old = box.unit("MainPID")
    box.run(f"kill -STOP {old}", "root")
    wait_for_a_new_daemon(box, old)
    assert "Watchdog timeout" in journal(box)
    assert "Rome" in ask("What is the capital of Italy?")[0]["reply"]


def test_it_stops_before_systemd_must_kill_it(box):
    assert box.unit("TimeoutStopUSec") == "3s"
    began = time.monotonic()
    box.run("sudo systemctl stop assistant")
    print(f"stopped in {time.monotonic() - began:.2f} s")
    assert (box.unit("Result"), box.unit("ExecMainStatus")) == ("success", "0")


def test_with_a_bad_config_it_goes_on_with_the_last_one(box):
    box.run(
        "cp /etc/assistant/config.yaml good && echo 'langauge: en' >> /etc/assistant/config.yaml"
    )
    box.run("sudo systemctl start assistant")
    assert box.status()["ready"]
    assert "did you mean language?" in box.status()["faults"]["config"]
    assert "did you mean language?" in journal(box)
    box.run("cp good /etc/assistant/config.yaml && sudo systemctl stop assistant")


def test_installing_again_upgrades_and_keeps_config_and_data(box):
    box.run("echo 'NEWER = True' >> assistant/assistant/errors.py")
    box.run("cd assistant && sudo make install")
    box.run("cd / && /opt/assistant/bin/python -c 'from assistant.errors import NEWER'")
    assert box.status()["state"] == "idle"
    assert box.run("assistant config get wake.word") == "alexa"
    assert "pears" in box.run("assistant trace --json --last 9")


def test_uninstalling_keeps_the_data_unless_told(box):
    data = box.root / "var/lib/assistant/assistant.db"
    box.run("cd assistant && sudo make uninstall")
    assert box.unit("LoadState") == "not-found"
    assert data.exists()
    assert not (box.root / "opt/assistant").exists()

    # Now as an installed package does it, with no checkout.
    box.run("mv assistant/build/wheels . && rm -r assistant && sudo python3 -m venv /srv/venv")
    box.run("sudo /srv/venv/bin/pip install --no-index --find-links wheels wheels/assistant-*.whl")
    box.run("sudo cp -RP .cache/assistant/engines/*/native-*/ lib")
    box.run("cd /srv/venv/lib/*/site-packages/llama_cpp && sudo mv ~/lib .")
    box.run("sudo /srv/venv/bin/assistant service install")
    assert "pears" in box.run("assistant trace --json --last 9")
    box.run("sudo assistant service uninstall --purge")
    assert not data.parent.exists()
    assert box.attempt("id assistant").returncode
