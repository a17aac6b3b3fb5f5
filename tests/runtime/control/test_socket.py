"""The control socket: who may use it, and what it does with clients that misbehave."""

import contextlib
import json
import os
import socket
import stat
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from assistant.errors import AssistantError
from assistant.runtime.control import client, commands, server
from assistant.runtime.control.server import ControlServer, only_daemon
from assistant.runtime.records import logs
from tests.runtime.signs import assert_answers
from tests.sound_server import COMMAND, eventually
from tests.terminal import run

RUBBISH = {
    b"\n": "one line of JSON",
    b"GET / HTTP/1.1\r\n\r\n": "one line of JSON",
    b"\xff\xfe\x00\x1b[2J\n": "one line of JSON",
    b'["status"]\n': "one line of JSON",
    b"[" * 30_000 + b"\n": "one line of JSON",
    b"x" * 66_000: "at most 65536 bytes",
    b"{}\n": "the commands are",
    b'{"command": ["mute"]}\n': "the commands are",
    b'{"command": "say"}\n': "say takes a text",
    b'{"command": "say", "text": 7}\n': "say takes a text",
    b'{"command": "say", "text": "\\ud800 \\u0007"}\n': "nothing in that text",
    json.dumps({"command": "say", "text": "la " * 700}).encode() + b"\n": "up to 2000 characters",
}


def connect(paths, sent=b""):
    connection = socket.socket(socket.AF_UNIX)
    connection.settimeout(60)
    connection.connect(str(paths.socket))
    connection.sendall(sent)
    return connection


def answer_on(connection):
    with connection, connection.makefile("rb") as lines:
        return json.loads(lines.readline())


def echo(request):
    yield request


def test_rubbish_gets_its_reason_and_harms_nothing(console, paths):
    r, _ = console()
    for sent, reason in RUBBISH.items():
        assert reason in answer_on(connect(paths, sent))["error"]
    connect(paths, b'{"command": "status"}\n').close()
    assert r.daemon.last_error.entry is None
    assert_answers(r)


def test_clients_that_stall_hold_up_neither_a_turn_nor_mute(console, paths, monkeypatch):
    r, terminal = console()
    monkeypatch.setattr(server, "PATIENCE_S", 1)
    stalled = [connect(paths, b'{"comm') for _ in range(server.MAX_CLIENTS + 2)]
    assert terminal.ask("mute")["muted"]
    assert not terminal.ask("unmute")["muted"]
    assert all("no whole line" in answer_on(one)["error"] for one in stalled)
    with connect(paths, b'{"command": "capture", "audio": true}\n'):  # and never reads
        assert terminal.call(lambda: eventually(lambda: r.daemon.stepper.look == "recording"))
        assert terminal.call(lambda: eventually(lambda: not r.daemon.watchers.open))
        assert_answers(r)


def test_watchers_cannot_take_every_place(console, paths):
    _, terminal = console()
    with contextlib.ExitStack() as watchers:
        for _ in range(commands.MAX_WATCHERS):
            rows = watchers.enter_context(contextlib.closing(client.watch(paths.socket, "monitor")))
            terminal.call(rows.__next__)
        with pytest.raises(AssistantError, match="watching already"):
            client.ask(paths.socket, "monitor")
        assert terminal.ask("mute")["muted"]


def test_only_the_owner_and_its_group_can_use_the_socket_or_read_the_data(console, paths):
    r, _ = console(privacy={"record_events": True})
    with logs.logging_to(paths.state):
        r.ask("What time is it?")
    assert stat.S_IMODE(paths.socket.stat().st_mode) == 0o660
    for name in ("assistant.db", "assistant.log", "events.jsonl"):
        assert not (paths.state / name).stat().st_mode & stat.S_IRWXO, name


def test_a_second_daemon_is_refused_and_leaves_the_first_its_socket(paths):
    with only_daemon(paths.socket), contextlib.closing(ControlServer(paths.socket, echo)):
        done = subprocess.run(
            [*COMMAND, "run"],
            env=os.environ | {"ASSISTANT_HOME": str(paths.state)},
            capture_output=True,
            text=True,
            timeout=120,
        )
        assert client.ask(paths.socket, "status") == {"command": "status"}
    assert done.returncode == 1
    assert done.stderr.startswith("assistant: another assistant is running")
    assert done.stderr.count("\n") == 1


def test_the_socket_that_a_crash_left_means_not_running_and_is_replaced(paths):
    with only_daemon(paths.socket), socket.socket(socket.AF_UNIX) as dead:
        dead.bind(str(paths.socket))
    result = run(paths, "status")
    assert (result.exit_code, "is not running" in result.stderr) == (1, True)
    with contextlib.closing(ControlServer(paths.socket, echo)):
        assert client.ask(paths.socket, "talk") == {"command": "talk"}


def test_a_home_too_deep_for_a_socket_address(tmp_path):
    (path := tmp_path / ("deep" * 40) / "control.sock").parent.mkdir()
    with contextlib.closing(ControlServer(path, echo)):
        assert client.ask(path, "talk") == {"command": "talk"}


def test_mute_waits_for_a_daemon_that_is_starting(paths):
    asked = threading.Event()

    def answer(request):
        asked.set()
        yield {}

    with only_daemon(paths.socket), ThreadPoolExecutor(1) as pool:
        with pytest.raises(AssistantError, match="still starting"):
            client.ask(paths.socket, "status", timeout=0.1)
        muting = pool.submit(run, paths, "mute")
        assert not asked.wait(0.3)
        with contextlib.closing(ControlServer(paths.socket, answer)):
            assert muting.result().stdout == ""
    assert asked.is_set()
