"""In a quiet room the microphone's blocks gather, rather than wake the machine one by one."""

import numpy as np
import pytest

from assistant.conversation import events as ev
from assistant.runtime.loop.inbox import Heard, Inbox

BLOCK = Heard(np.zeros(512, np.float32), 0)


def test_it_dozes_only_while_nothing_sounds_and_no_turn_is_open(stage):
    r = stage()
    inbox = r.daemon.inbox
    assert r.until(lambda: inbox.dozing, 3)
    r.say("The garden is green.")
    assert not inbox.dozing
    assert r.until(lambda: inbox.dozing, 3)
    r.press()
    assert not r.until(lambda: inbox.dozing, 3)
    assert r.phase == "listening"


@pytest.mark.parametrize(
    ("dozing", "message", "wakes"),
    [(True, BLOCK, False), (False, BLOCK, True), (True, ev.Press(), True)],
)
def test_only_audio_waits_and_it_is_kept(dozing, message, wakes):
    inbox = Inbox()
    inbox.dozing = dozing
    inbox.post(message)
    assert inbox._bell.empty() != wakes
    assert next(inbox.take()) is message
