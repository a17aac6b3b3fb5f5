"""The real engines, the daemon in the simulated room, and a real sound server."""

import contextlib
import random
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import settings as hypothesis

from assistant.config.schema import Config
from assistant.diagnostics.rehearsal import Rehearsal, User
from assistant.paths import Paths, locate
from assistant.runtime.build import wiring
from assistant.runtime.build.engines import build
from assistant.simulation.room import Room
from tests.sound_server import SoundServer
from tests.terminal import Terminal

pytest_plugins = ["tests.dialogue.talk"]

hypothesis.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis.load_profile("seeded")

MODELS = locate().models


def paths_in(home):
    return Paths(home / "config.yaml", home, home / "control.sock", MODELS)


def configured(**sections):
    """The defaults, but with every word in the traces and a voice that never varies."""
    steady = {"options": {"noise_scale": 0, "noise_w_scale": 0}}
    return Config.model_validate({"privacy": {"transcripts": "full"}, "tts": steady} | sections)


@pytest.fixture(autouse=True)
def seeded(request):
    """A test gets the same jokes and stories every time, whatever ran before it."""
    random.seed(request.node.nodeid)
    if "engines" in request.fixturenames:
        request.getfixturevalue("engines").llm._random = np.random.default_rng(0)


@pytest.fixture
def short_home():
    """A folder whose path is short enough for a Unix socket."""
    with tempfile.TemporaryDirectory(prefix="home") as folder:
        yield Path(folder)


@pytest.fixture(scope="session")
def engines(tmp_path_factory):
    return wiring.load_engines(configured(), paths_in(tmp_path_factory.mktemp("engines")))


@pytest.fixture(scope="session")
def user(tmp_path_factory):
    return User(configured(), paths_in(tmp_path_factory.mktemp("user")))


@pytest.fixture
def stage(engines, user, short_home):
    """Makes the daemon in a room, in lockstep. Keywords are config sections; `swap` names engines.

    All that one test makes share a home, so a second one is a restart. The VAD is new each
    time, as it remembers what it has heard. Facts are off, so that a question reaches the model.
    """
    with contextlib.ExitStack() as running:

        def make(acoustics=None, *, room=None, swap=None, pins=None, voice=user, **sections):
            config = configured(**{"knowledge": {"facts": False}} | sections)
            paths = paths_in(short_home)
            chosen = replace(engines, **{"vad": build("vad", config, paths)} | (swap or {}))
            if config.wake.engine == "off":
                chosen = replace(chosen, wake=None)
            room = room or Room(acoustics)
            made = Rehearsal(config, paths, chosen, voice, room, True, pins)
            return running.enter_context(made)

        yield make


@pytest.fixture
def pulse(short_home):
    with contextlib.closing(SoundServer(short_home, MODELS)) as server:
        server.start()
        yield server
        if server.log.exists():
            print(server.log.read_text())  # shown if the test has failed


@pytest.fixture
def paths(short_home):
    return paths_in(short_home)


@pytest.fixture
def console(stage, paths):
    """Like `stage`, with the same config in the file; returns the rehearsal and a terminal."""
    with contextlib.ExitStack() as terminals:

        def make(*arguments, **sections):
            r = stage(*arguments, **sections)
            paths.config.write_text(r.daemon.config.model_dump_json(exclude_unset=True))
            return r, terminals.enter_context(Terminal(r))

        yield make
