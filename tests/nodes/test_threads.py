"""Each in a process of its own, as OpenMP reads its settings once and keeps its threads."""

import os
import subprocess
import sys

COUNT_THREADS = """
import os, assistant, numpy
from assistant.nodes.silero import Silero
from concurrent.futures import ThreadPoolExecutor
vad = Silero(None, None)
def added():
    before = len(os.listdir("/proc/self/task"))
    vad.score(numpy.zeros(512, "f4"))
    return len(os.listdir("/proc/self/task")) - before
print(ThreadPoolExecutor().submit(added).result())
"""
SHOW_SETTINGS = """
from assistant.nodes.whisper.library import load_library
load_library().omp_display_env(1)
"""


def run(script, **settings):
    others = {name: value for name, value in os.environ.items() if "OMP_" not in name}
    command = [sys.executable, "-c", script]
    done = subprocess.run(
        command, env=others | settings, capture_output=True, text=True, check=True
    )
    return done.stdout + done.stderr


def test_the_vad_starts_no_threads():
    assert run(COUNT_THREADS) == "0\n"


def test_the_engines_threads_spin_briefly_unless_the_owner_chose_otherwise():
    shown = run(SHOW_SETTINGS)
    assert "OMP_WAIT_POLICY = 'ACTIVE'" in shown
    assert "GOMP_SPINCOUNT = '1000'" in shown
    assert "GOMP_SPINCOUNT = '0'" in run(SHOW_SETTINGS, OMP_WAIT_POLICY="passive")
