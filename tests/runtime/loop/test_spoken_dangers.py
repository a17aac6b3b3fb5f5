"""A spoken danger, heard by the real recogniser, in each state where words can be set aside."""

import logging

import pytest

from assistant.runtime.control.watchers import Watcher
from assistant.runtime.records import eventlog
from assistant.simulation.room import VOICE_RMS
from tests.runtime.loop.test_interruptions import telling

CRY = "My father is not breathing."


def asked(stage):
    (r := stage()).ask("Add something to my shopping list.")
    assert r.phase == "listening"
    return r


def confirming(stage):
    (r := stage()).daemon.store.lists.add("shopping", ["milk"])
    r.ask("Clear my shopping list.")
    assert r.phase == "waiting_confirmation"
    return r


def summoned(stage, **sections):
    (r := stage(**sections)).summon()
    return r


def ringing(stage):
    (r := stage()).ask("Set a timer for ten seconds.")
    assert r.until(lambda: (reply := r.daemon.stepper.state.reply) and reply.announcement, 30)
    r.wait(2)
    return r


def stopped(stage):
    (r := telling(stage)).wait(2)
    r.say("Stop talking.")
    state = lambda: r.daemon.stepper.state  # noqa: E731
    assert r.until(lambda: state().utterance and state().utterance.purpose == "after_stop", 5)
    return r


def helped(r):
    assert r.until(lambda: (reply := r.daemon.stepper.state.reply) and reply.urgent, 10)
    turn = r.daemon.stepper.state.reply.turn
    r.until(lambda: not (reply := r.daemon.stepper.state.reply) or reply.turn != turn)
    (trace,) = [trace for trace in r.traces() if trace["source"] == "safety"]
    return "ambulance" in trace["reply"] and trace["outcome"] == "answered"


@pytest.mark.parametrize("state", [summoned, asked, confirming, ringing, stopped])
def test_it_gets_its_reply(stage, state):
    (r := state(stage)).say(CRY)
    assert helped(r)


def test_in_a_whole_command(stage):
    (r := summoned(stage)).say("Remind me in an hour that my father is not breathing.")
    assert helped(r)
    assert r.daemon.store.schedule.all() == []


def test_faint_over_a_story(stage):
    # As a phrase ends: the story's own words can mask so faint a cry.
    (r := telling(stage)).wait(3.1)
    r.room.say(r.user.speech(CRY), VOICE_RMS / 3.5)
    assert r.until(lambda: r.phase == "interrupted", 3)
    r.until(lambda: not r.room.user_speaking)
    state = r.daemon.stepper.state
    assert state.utterance.endpoint.peak < state.user_level - 9
    assert helped(r)


def test_in_too_many_words(stage):
    r = summoned(stage, vad={"max_turn_s": 5})
    r.say(f"{CRY[:-1]} and we were only sitting at the table and talking about the garden all day")
    assert helped(r)
    assert "too_long" not in [trace["outcome"] for trace in r.traces()]


def test_a_disclosure_leaves_nothing_at_the_loosest_setting(stage, paths, caplog):
    caplog.set_level(logging.DEBUG, "assistant")
    r = stage(privacy={"transcripts": "full", "record_events": True})
    r.daemon.watchers.open.append(watcher := Watcher(words=True))
    watcher.rows.maxsize = 0
    r.ask("What is six times seven?")
    r.wait(10)
    r.summon()
    r.say("My husband hits me when he drinks.")
    assert r.until(lambda: r.phase == "speaking", 5)
    assert "not your fault" in "".join(r.daemon.stepper.state.reply.phrases)
    r.until(lambda: r.phase == "idle")
    assert "42" in r.ask("Say that again.")["reply"]
    r.until(lambda: r.phase == "idle")
    assert [trace["tool"] for trace in r.traces()] == ["calculate", "repeat"]
    assert r.daemon.stepper.state.history == ()
    r.wait(2)
    files = [
        file.read_bytes().decode("latin-1") for file in paths.state.iterdir() if file.is_file()
    ]
    kept = " ".join([*files, caplog.text, str(list(watcher.rows.queue))]).lower()
    assert "say that again" in kept
    for word in ("husband", "drinks", "fault", "police", "violence", "safety", '"danger"'):
        assert word not in kept.replace('"faults"', "").replace("default", ""), word
    replayed = [move.reason for _, _, move in eventlog.replay(paths.state / eventlog.NAME)]
    assert replayed.count("request") == replayed.count("first audio") == 2
