"""What is due is known from memory, whatever the disk is doing."""

import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

STUCK_S = 10


@pytest.fixture
def stall(monkeypatch):
    """Starts a call on another thread, and makes a second while the disk holds the first up."""
    reached, released, connect = threading.Event(), threading.Event(), sqlite3.connect

    def slowly(*arguments, **options):
        reached.set()
        released.wait()
        return connect(*arguments, **options)

    with ThreadPoolExecutor() as pool:

        def during(slow, quick):
            monkeypatch.setattr(sqlite3, "connect", slowly)
            held = pool.submit(slow)
            try:
                assert reached.wait(STUCK_S)
                return pool.submit(quick).result(STUCK_S)
            finally:
                released.set()
                held.result()

        yield during


def test_a_timer_rings_while_the_disk_is_stuck(talk, stall):
    talk("set a timer for one minute")
    talk.clock.wait(60)
    dues = stall(lambda: talk("set an alarm for six am"), talk.dialogue.due)
    assert [due.text for due in dues] == ["Your timer for 1 minute is done."]


def test_what_was_heard_stops_ringing_before_it_is_written(talk, stall):
    talk("set a timer for one minute")
    talk.clock.wait(60)
    [due] = talk.dialogue.due()
    assert stall(due.heard, talk.dialogue.due) == []
    assert talk.store.schedule.all() == []


def test_refresh_opens_the_database_only_once_another_process_has_written(start, monkeypatch):
    daemon = start()
    chat = start(clock=daemon.clock)
    chat("set a timer for one minute")
    chat("volume ten")
    daemon.clock.wait(60)
    assert daemon.dialogue.due() == []
    assert (len(daemon.ringing()), daemon.dialogue.volume) == (1, 1)
    monkeypatch.setattr(sqlite3, "connect", None)
    assert len(daemon.ringing()) == 1
