"""Each of these holds one thread at the worst moment, and lets the others go on."""

import logging
import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from assistant.conversation import events as ev
from assistant.diagnostics.rehearsal import Rehearsal
from assistant.runtime.build.engines import build
from assistant.runtime.loop.inbox import MAX_MESSAGES, Heard, Inbox
from assistant.runtime.records import logs, traces
from assistant.store.database import Database
from tests.conftest import configured
from tests.dialogue.talk import own_tools
from tests.sound_server import eventually
from tests.terminal import Terminal

SECRET = "Will it rain in Japan tomorrow?"
WATERING = """
    import pathlib

    @tool(description="Say when a plant was last watered")
    def last_watered(plant: str) -> str:
        pathlib.Path(__file__).with_name("ran").touch()
        return f"The {plant} was watered on Monday."
"""


class Gate:
    """Stops whoever calls what it wraps, until it is opened."""

    def __init__(self):
        self.reached, self.open = threading.Event(), threading.Event()

    def before(self, function):
        def held(*arguments, **options):
            self.reached.set()
            self.open.wait(60)
            return function(*arguments, **options)

        return held


class Filling:
    """A language model that fills in arguments until it is cancelled, or `meanwhile` is done."""

    def __init__(self, meanwhile):
        self._meanwhile, self.cancelled = meanwhile, None

    def prepare(self, messages, cancel):
        pass

    def fill(self, messages, schema, cancel):
        self._meanwhile()
        self.cancelled = cancel.is_set()
        return '{"plant": "orchid"}'


@pytest.mark.parametrize("stopped", [False, True])
def test_filling_arguments_waits_for_the_cores_and_can_be_stopped(stage, short_home, stopped):
    def meanwhile():
        users.append(r.daemon.jobs._cores._users)
        if stopped:
            r.daemon.inbox.post(ev.Stop())
            r.daemon.stepper.turn()

    users, model = [], Filling(meanwhile)
    custom = own_tools(short_home, WATERING, "last_watered")
    r = stage(swap={"llm": model}, tools={"custom": custom})
    r.ask("When was the orchid last watered?")
    assert (users, model.cancelled) == ([1], stopped)
    assert (short_home / "ran").exists() != stopped


def test_an_alarm_rings_while_the_disk_is_stuck(engines, user, paths, monkeypatch):
    config, disk = configured(), Gate()
    fresh = replace(engines, vad=build("vad", config, paths))
    with Rehearsal(config, paths, fresh, user) as r:
        dialogue = r.daemon._dialogue
        dialogue.act(dialogue.plan("set a timer for five seconds"))
        monkeypatch.setattr(sqlite3, "connect", disk.before(sqlite3.connect))
        try:
            r.daemon.announcer.say(("Hello.",))  # whose trace the disk then takes for ever to save
            assert disk.reached.wait(30)
            assert r.until(lambda: (reply := r.daemon.stepper.state.reply) and reply.ring_until, 30)
        finally:
            disk.open.set()


def test_a_rehearsal_ends_only_when_its_engines_are_at_rest(engines, user, paths):
    config, engine = configured(), Gate()
    fresh = replace(engines, vad=build("vad", config, paths))
    with Rehearsal(config, paths, fresh, user) as r:
        r.daemon.jobs.workers["tts"].submit(engine.before(lambda: None))
        assert engine.reached.wait(30)
        threading.Timer(4, engine.open.set).start()  # the daemon alone gives up sooner
    assert engine.open.is_set()


def test_a_full_inbox_drops_only_audio_and_presses():
    inbox, block = Inbox(), Heard(np.zeros(512, np.float32), 0)
    needed = [ev.Mute(True), ev.Answer(1, 2), ev.Playout(1, 0, "finished"), ev.Release(), print]
    for message in [block, ev.Press()] * MAX_MESSAGES + needed:
        inbox.post(message)
    assert list(inbox.take())[MAX_MESSAGES:] == needed
    assert inbox.dropped == MAX_MESSAGES


def test_a_trace_that_finds_the_queue_full_is_counted_and_logged(stage, monkeypatch):
    r = stage()
    monkeypatch.setattr(traces, "MAX_UNSAVED", 0)
    r.press()
    assert r.until(lambda: r.phase == "idle")
    assert r.daemon.commands.status()["lost_traces"] == 1
    assert "a trace is lost" in r.daemon.last_error.entry["message"]


@pytest.mark.parametrize("record", ["event", "trace", "log"])
def test_a_record_on_its_way_to_the_disk_does_not_outlive_forget(stage, paths, monkeypatch, record):
    disk = Gate()
    r = stage(privacy={"transcripts": "full", "record_events": True})
    write = r.daemon._chores.pop("disk")
    with logs.logging_to(paths.state), ThreadPoolExecutor(1) as pool, Terminal(r) as terminal:
        r.press()
        r.say(SECRET)
        assert r.until(lambda: r.phase == "idle")
        logs.drain()
        slow = {
            "event": (Path, "touch"),
            "trace": (Database, "write_traces"),
            "log": (logs._File, "emit"),
        }
        with monkeypatch.context() as patch:
            patch.setattr(*slow[record], disk.before(getattr(*slow[record])))
            logging.getLogger("assistant").info("heard: %s", SECRET)
            pool.submit(write)
            assert disk.reached.wait(30)
        threading.Timer(0.5, disk.open.set).start()  # unhindered, `forget` is over by then
        terminal.ask("forget")
        eventually(disk.open.is_set)
    files = [file for file in paths.state.iterdir() if file.is_file()]
    assert [file.name for file in files if b"Japan" in file.read_bytes()] == []


def test_a_signal_at_any_step_of_the_wait_stops_it_without_a_deadlock():
    program = """if True:
        import signal, sys
        from assistant.runtime.process import stop_signals

        def interrupt(frame, event, argument):
            signal.raise_signal(signal.SIGTERM)
            return interrupt

        told_to_stop = stop_signals()
        assert not told_to_stop(0)
        sys.settrace(interrupt)
        assert told_to_stop(600)
        sys.settrace(None)
    """
    assert subprocess.run([sys.executable, "-c", program], timeout=60).returncode == 0
