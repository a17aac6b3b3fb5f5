"""A quick part of `make test-storage`."""

import subprocess
import sys
import zlib

import pytest

from tests.store import faults


def test_flipped_bits_are_mended_or_named(tmp_path):
    assert faults.flips(tmp_path, 60)["mended and told"] > 10


def test_without_checksums_they_are_not(tmp_path, monkeypatch):
    monkeypatch.setattr(zlib, "crc32", lambda _: 0)
    with pytest.raises(AssertionError):
        faults.flips(tmp_path, 60)


@pytest.mark.filterwarnings("ignore:.*fork")
def test_kills_during_writes_lose_nothing_that_was_confirmed(tmp_path):
    assert faults.kills(tmp_path, 50).total() > 0


def test_a_full_disk_refuses_a_write_or_keeps_it():
    few = [sys.executable, "-m", faults.__name__, "--flips=0", "--kills=0", "--writes=2"]
    command = ["unshare", "--map-root-user", "--mount", *few]
    done = subprocess.run(command, capture_output=True, text=True, cwd=faults.RELEASED.parents[1])
    assert done.returncode == 0, done.stderr
    assert all(outcome in done.stdout for outcome in ("refused", "the copy's fault shown"))
