"""An error is one line, whatever is still loaded."""

import os
import subprocess
import sys

HOLDING = """
import threading, soxr
from assistant.cli.main import main

def hold(resampler):
    threading.Event().wait()

threading.Thread(target=hold, args=[soxr.ResampleStream(8000, 16000, 1)], daemon=True).start()
main(["status"])
"""


def test_a_resampler_that_a_thread_holds_is_not_reported_as_a_leak(tmp_path):
    env = os.environ | {"ASSISTANT_HOME": str(tmp_path)}
    done = subprocess.run([sys.executable, "-c", HOLDING], env=env, capture_output=True, text=True)
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    assert "not running" in line
