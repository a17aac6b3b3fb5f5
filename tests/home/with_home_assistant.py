"""The link to a real Home Assistant, through the program that the link's unit runs.

`make test-home` runs these. HOME_ASSISTANT_PYTHON names a Python that has Home Assistant.
"""

import json
import os
import pwd
import re
import shlex
import signal
import socket
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from websockets.sync.client import connect

from assistant.diagnostics.doctor import examine
from assistant.diagnostics.doctor.check import Patient
from assistant.install import links
from assistant.tools.home import client, link
from tests.conftest import paths_in
from tests.dialogue.talk import ROOT, Talk
from tests.home.conversations import check, each_conversation, each_oddity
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
        self.link = link.Link(url=f"http://127.0.0.1:{port}", socket=home / "link", relayed=True)
        self.unit = stack.enter_context(ExitStack())
        self.start_unit(self.token)

    def start_unit(self, token):
        """As systemd would: on demand, with the socket and a copy of the token."""
        self.unit.close()
        self.link.socket.unlink(missing_ok=True)
        credentials = self.unit.enter_context(tempfile.TemporaryDirectory())
        Path(credentials, "token").write_text(token)
        texts = links.unit_texts(self.paths, self.link, pwd.getpwuid(os.getuid()))
        program = shlex.split(re.search("ExecStart=(.*)", texts[f"{link.UNIT}.service"])[1])
        start = "systemd-socket-activate", "-E", f"CREDENTIALS_DIRECTORY={credentials}"
        self.unit.enter_context(process(*start, "-l", self.link.socket, *program))
        eventually(self.link.socket.exists)

    def ask(self, kind, **fields):
        """Past the link, which would not pass everything on."""
        with connect(f"ws{self.link.url[4:]}/api/websocket", proxy=None) as server:
            login = {"type": "auth", "access_token": self.token}
            server.recv()
            for message in (login, {"id": 1, "type": kind, **fields}):
                server.send(json.dumps(message))
                answer = json.loads(server.recv())
        return answer["result"]

    def furnish(self, odd=False):
        self.ask("call_service", domain="test", service="furnish", service_data={"odd": odd})

    def states(self):
        states = self.ask("get_states")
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
    leave_link(real.paths, real.link.socket, real.link.url)
    real.furnish()
    return real


@pytest.fixture
def talks(_started):
    for talk in _started[1]:
        talk.forget_all()
    return _started[1]


@each_conversation
def test_a_conversation_changes_what_it_says_and_nothing_else(talks, real, tongue, script, changes):
    check(talks[tongue], real, script, changes)


@each_oddity
def test_odd_devices(talks, real, tongue, script, changes):
    real.furnish(odd=True)
    check(talks[tongue], real, script, changes)


def test_this_room_is_its_own(talks, real):
    leave_link(real.paths, real.link.socket, real.link.url, room="kitchen")
    script = "turn on all the lights in this room | Turned on Ceiling and Counter strip."
    check(talks[0], real, script, {"light.ceiling": "on", "light.counter": "on"})


def test_it_refuses_the_token(talks, real):
    assert real.finding().verdict == "ok"
    real.start_unit(real.token[:-6])
    try:
        reply = "Home Assistant no longer lets me in, so I need to be linked to it again."
        check(talks[0], real, f"turn on the kettle | {reply}", {})
        assert real.finding().detail == "Home Assistant refuses the token"
    finally:
        real.start_unit(real.token)


def test_no_new_token_can_be_had_through_the_link(real):
    with client.connect(real.link, 60) as session, pytest.raises(client.LinkError, match="refused"):
        session.ask("auth/long_lived_access_token", client_name="tool", lifespan=1)
    assert real.ask("auth/long_lived_access_token", client_name="owner", lifespan=1)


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
