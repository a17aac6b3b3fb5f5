"""What an owner would notice of a fault, and of its end."""

import re

from assistant.languages import load_language

NOTICES = load_language("en").data("conversation")["replies"]
REQUEST = "What time is it?"


def tells_the_time(reply):
    return re.search(r"\d.*[AP]\.?M", reply or "", re.IGNORECASE)


def notices(traces):
    """The names of the notices that were spoken in these turns."""
    names = {text: name for name, text in NOTICES.items()}
    return [names[trace["reply"]] for trace in traces if trace["reply"] in names]


def settle(r, seconds=4):
    """Let a fault be noticed, and whatever is said of it be played."""
    r.wait(seconds)
    assert r.until(lambda: r.daemon.stepper.state.at_rest)


def assert_answers(r):
    """The light shows no fault, and the wake word and a request get an audible, right answer."""
    assert r.until(lambda: r.daemon.stepper.look == r.phase == "idle", 10)
    r.say("Hey Jarvis.", REQUEST)
    asked_at = r.room.now
    assert r.until(lambda: r.phase == "speaking", 5)
    assert r.until(lambda: r.phase == "idle", 10)
    assert tells_the_time(r.traces(1)[-1]["reply"])
    assert r.room.sounded_at > asked_at
