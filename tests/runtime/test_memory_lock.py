"""Locking memory, each time in a process of its own, and what `doctor` makes of it."""

import os
import re
import resource
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from assistant.diagnostics.doctor import board
from assistant.diagnostics.doctor.check import Patient
from assistant.runtime import memory_lock

CAP_IPC_LOCK = 14
CHILD = """
import mmap, os, psutil, resource
from assistant.runtime import memory_lock
{}
memory_lock.lock()
unused = mmap.mmap(-1, 1 << 30, mmap.MAP_PRIVATE)
print(memory_lock.is_locked(os.getpid()), psutil.Process().memory_info().rss < 1 << 28)
"""


def child(first):
    """Whether its memory is locked, and whether a gigabyte that it never uses takes no room."""
    said = subprocess.check_output([sys.executable, "-c", CHILD.format(first)], text=True)
    return [word == "True" for word in said.split()]


def test_later_memory_is_locked_too_if_the_kernel_allows_and_takes_room_only_when_used():
    capabilities = re.search(r"CapEff:\s*(\w+)", Path("/proc/self/status").read_text())[1]
    unlimited = resource.getrlimit(resource.RLIMIT_MEMLOCK)[0] == resource.RLIM_INFINITY
    allowed = unlimited or bool(int(capabilities, 16) >> CAP_IPC_LOCK & 1)
    assert child("resource.setrlimit = lambda *_: None") == [allowed, True]


def test_under_a_limit_it_runs_unlocked():
    refuse = "def refuse(*_): raise ValueError('not allowed')\nresource.setrlimit = refuse"
    assert child(refuse) == [False, True]


@pytest.mark.parametrize(
    ("locked", "swap", "service", "verdict"),
    [
        (True, 1, True, "ok"),
        (False, 0, True, "ok"),
        (False, 1, True, "fail"),
        (False, 1, False, "warn"),
    ],
)
def test_doctor_checks_the_running_daemon(paths, monkeypatch, locked, swap, service, verdict):
    monkeypatch.setattr(psutil, "swap_memory", lambda: SimpleNamespace(total=swap))
    if locked:
        monkeypatch.setattr(memory_lock, "is_locked", lambda pid: pid == os.getpid())
    patient = Patient(replace(paths, service=service))
    patient.status = {"pid": os.getpid()}
    assert board.swap(patient).verdict == verdict
