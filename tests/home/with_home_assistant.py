"""The link to a real Home Assistant, through the program that the link's unit runs.

`make test-home` runs these. HOME_ASSISTANT_PYTHON names a Python that has Home Assistant.
"""

import os
import pwd
import re
import signal
import socket
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from assistant.diagnostics.doctor import examine
from assistant.diagnostics.doctor.check import Patient
from assistant.install import links
from assistant.tools.home import client, link
from tests.conftest import paths_in
from tests.dialogue.talk import ROOT, Talk
from tests.home.conversations import check, each_conversation
from tests.home.stand_in import leave_link
from tests.sound_server import eventually


@contextmanager
def process(*command):
    with subprocess.Popen(command, cwd=ROOT) as running:
        try:
            yield running
        finally:
            running.kill()


class HomeAssistant:
    def __init__(self, home, stack):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        (own := home / "home-assistant").mkdir()
        python, module = os.environ["HOME_ASSISTANT_PYTHON"], "tests.home.run_home_assistant"
        self.process = stack.enter_context(process(python, "-m", module, own, str(port)))
        eventually(lambda: (own / "token").exists() or self.process.poll() is not None, 300)
        self.token, self.paths = (own / "token").read_text(), paths_in(home)
        self.link = link.Link(url=f"http://127.0.0.1:{port}", socket=home / "link")
        unit = links.unit_texts(self.link, pwd.getpwuid(os.getuid()))[f"{links.UNIT}.service"]
        proxy = re.search("ExecStart=(.*)", unit)[1].split()
        stack.enter_context(process("systemd-socket-activate", "-l", self.link.socket, *proxy))
        eventually(self.link.socket.exists)

    @contextmanager
    def session(self):
        with client.connect(self.link, 60, direct=True) as session:
            session.log_in(self.token)
            yield session

    def states(self):
        with self.session() as session:
            states = session.ask("get_states")
        return {one["entity_id"]: one["attributes"] | {"state": one["state"]} for one in states}

    def finding(self):
        return dict(examine(Patient(self.paths), ["link"]))["link"]


@pytest.fixture(scope="module")
def _started():
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        real = HomeAssistant(Path(folder), stack)
        leave_link(real.paths, real.link.socket)
        yield real, [Talk(Path(folder), language=code) for code in ("en", "zh-CN")]


@pytest.fixture
def real(_started):
    real = _started[0]
    leave_link(real.paths, real.link.socket, real.link.url, real.token)
    with real.session() as session:
        session.call("test.furnish")
    return real


@pytest.fixture
def talks(_started):
    for talk in _started[1]:
        talk.forget_all()
    return _started[1]


@each_conversation
def test_a_conversation_changes_what_it_says_and_nothing_else(talks, real, tongue, script, changes):
    check(talks[tongue], real, script, changes)


def test_it_refuses_the_token(talks, real):
    assert real.finding().verdict == "ok"
    link.token_file(real.paths).write_text(real.token[:-6])
    reply = "Home Assistant refuses my token. Link me again with a new one."
    check(talks[0], real, f"turn on the kettle | {reply}", {})
    assert real.finding().detail == "Home Assistant refuses the token"


def test_it_cannot_do_what_is_asked(talks, real):
    check(talks[0], real, "turn off the heating | Home Assistant couldn't do that.", {})


def test_it_is_slow_and_then_recovers(talks, real):
    real.process.send_signal(signal.SIGSTOP)
    try:
        reply = talks[0]("turn on the kettle")
    finally:
        real.process.send_signal(signal.SIGCONT)
    assert reply == "Home Assistant is too slow to answer, so I've changed nothing."
    assert real.states()["switch.kettle"]["state"] == "off"
    check(talks[0], real, "turn on the kettle | Turned on Kettle.", {"switch.kettle": "on"})


def test_it_is_down(talks, real):
    """Last, as it stays down."""
    real.process.kill()
    real.process.wait()
    assert talks[0]("turn on the kettle") == "I can't reach Home Assistant."
    assert real.finding().detail.startswith(f"no Home Assistant answers at {real.link.url}")
