"""Its own voice comes back into the microphone, and the user talks over it."""

import json

import numpy as np
import pytest
import soxr
from click.testing import CliRunner

from assistant.cli.commands.run import replay
from assistant.conversation.settings import RATE
from assistant.ports import Card
from assistant.simulation.room import Acoustics

STORY = (
    "Once upon a time, a small red fox lived at the edge of a great forest. Every morning she "
    "walked down to the river, and watched the boats go by. One day a boat stopped, and an old "
    "man asked her the way to the sea. She did not know, so they went to look for it together."
)
TWO_CHANNELS = Card("Some array", 2, 2, True, True)


class Storyteller:
    """The same words each time, so that only the acoustics vary."""

    def __init__(self, story=STORY):
        self.story = story

    def prepare(self, messages, cancel):
        pass

    def stream(self, messages, sampling, cancel):
        text = self.story if "story" in messages[-1].text else "That is a good question."
        yield from text.removeprefix(sampling.opening)


def telling(stage, acoustics=None, story=STORY, **sections):
    r = stage(acoustics, swap={"llm": Storyteller(story)}, **sections)
    r.summon()
    r.say("Tell me a story.")
    assert r.until(lambda: r.phase == "speaking", 5)
    return r


def pauses(r):
    r.until(lambda: r.phase == "idle")
    return sum(event.get("state") == "interrupted" for event in r.traces()[0]["events"])


@pytest.mark.parametrize(
    "acoustics",
    [
        Acoustics(),
        Acoustics(echo_db=4),
        Acoustics(delay_ms=250),
        Acoustics(delay_ms=1200),
        Acoustics(drift_ppm=150),
    ],
    ids=["plain", "loud", "late", "by bluetooth", "drifting"],
)
def test_it_does_not_interrupt_itself(stage, acoustics):
    r = telling(stage, acoustics)
    assert pauses(r) == 0
    assert [t["reply"] for t in r.traces()] == [STORY]


def test_with_no_echo_cancellation_it_does(stage):
    r = telling(stage, echo={"engine": "off"})
    assert r.until(lambda: r.phase == "interrupted", 15)


def test_it_recovers_from_an_overrun(stage):
    r = telling(stage)
    r.wait(4)
    r.room.lose_blocks = 5
    assert pauses(r) <= 1
    assert [t["reply"] for t in r.traces()] == [STORY]


@pytest.mark.parametrize(("channel", "interrupts"), [(1, False), (0, True)])
def test_hardware_reads_the_channel_that_is_named(stage, channel, interrupts):
    acoustics = Acoustics(card=TWO_CHANNELS, clean_channel=1)
    r = telling(stage, acoustics, echo={"engine": "hardware", "channel": channel})
    assert r.daemon.listener.echo is None
    assert r.until(lambda: r.phase == "interrupted", 8) == interrupts


def test_a_known_board_is_read_by_its_profile(stage, caplog):
    caplog.set_level("INFO")
    board = Card("reSpeaker XVF3800 4-Mic Array: USB Audio (hw:2,0)", 2, 2)
    r = telling(stage, Acoustics(card=board, clean_channel=1))
    assert "echo cancellation: hardware" in caplog.text
    assert not r.until(lambda: r.phase != "speaking", 8)


def test_the_echo_that_a_board_leaves_does_not_interrupt_but_the_user_does(stage):
    board = Card("reSpeaker XVF3800 4-Mic Array: USB Audio (hw:2,0)", 2, 2)
    r = telling(stage, Acoustics(echo_db=-20, card=board))
    assert not r.until(lambda: r.phase != "speaking", 5)
    r.say("Stop talking.")
    assert r.phase == "interrupted"


def test_a_reply_that_holds_the_wake_word_does_not_wake_it(stage):
    story = "Once upon a time, I said so. Hey Jarvis. That wakes me. So, Hey Jarvis. That is all."
    r = telling(stage, Acoustics(echo_db=4), story)
    r.until(lambda: r.phase == "idle")
    assert [(t["outcome"], t["reply"]) for t in r.traces()] == [("answered", story)]


def test_stop_silences_it_and_go_on_takes_it_up_again(stage):
    r = telling(stage)
    r.wait(3)
    began = r.room.now
    r.say("Stop talking.")
    r.wait(3)
    assert r.room.sounded_at < began + 0.4
    r.say("Please continue.")
    r.until(lambda: r.phase == "idle")
    assert [(t["outcome"], t["reply"]) for t in r.traces()] == [("answered", STORY)]


LOUD = Acoustics(echo_db=0, delay_ms=250)
MISSED = pytest.mark.xfail(strict=True, reason="an echo this loud can still hide a short word")


@pytest.mark.parametrize(
    ("acoustics", "after"),
    [(Acoustics(), 0.8), (Acoustics(), 1.5), (LOUD, 0.8), pytest.param(LOUD, 1.5, marks=MISSED)],
)
def test_stop_is_noticed_at_once_early_in_the_first_reply(stage, acoustics, after):
    r = telling(stage, acoustics)
    assert not r.until(lambda: r.phase != "speaking", acoustics.delay_ms / 1000 + after)
    began = r.room.now
    r.say("Stop.")
    r.wait(3)
    assert r.room.sounded_at < began + 0.4
    assert r.phase != "speaking"


def test_a_backchannel_is_an_event_in_the_same_turn(stage):
    r = telling(stage)
    r.wait(3)
    r.say("Yes.")
    assert pauses(r) == 1
    (trace,) = r.traces()
    assert trace["reply"] == STORY
    assert "backchannel" in [event["kind"] for event in trace["events"]]


def test_a_new_goal_is_heard_from_its_first_word(stage):
    r = telling(stage)
    r.wait(3)
    r.say("What is six times seven?")
    r.until(lambda: r.phase == "idle")
    story, sum_ = r.traces()
    assert story["outcome"] == "interrupted"
    assert story["interrupted_at"]
    assert STORY.startswith(story["reply"])
    assert len(story["reply"]) < len(STORY) / 2
    assert sum_["heard"].startswith("What")
    assert "42" in sum_["reply"]


def test_an_addition_is_answered_with_the_earlier_request(stage):
    r = telling(stage)
    r.wait(3)
    r.say("I meant about a dragon.")
    r.until(lambda: r.phase == "idle")
    assert r.traces()[-1]["llm_request"]["text"] == "Tell me a story. I meant about a dragon."


def test_replay_prints_the_transitions_of_the_live_run(stage, caplog):
    caplog.set_level("INFO")
    r = telling(stage, privacy={"record_events": True})
    r.wait(2)
    r.say("Yes, I see.")
    r.wait(2)
    r.say("What time is it?")
    r.until(lambda: r.phase == "idle")
    r.traces()
    live = [
        (record.trace_id, record.message) for record in caplog.records if "->" in record.message
    ]
    log = r.daemon.paths.state / "events.jsonl"
    rows = map(json.loads, CliRunner().invoke(replay, [str(log), "--json"]).stdout.splitlines())
    assert [(m["trace_id"], f"{m['old']} -> {m['new']} ({m['reason']})") for m in rows] == live
    assert len(live) > 8
    assert "fox" not in log.read_text()


def test_an_echo_too_late_to_cancel_is_still_no_request(stage):
    r = telling(
        stage,
        Acoustics(delay_ms=2500),
        "Once upon a time, I said this. Set a timer for ten minutes.",
    )
    r.wait(14)
    assert [(t["heard"], t["tool"]) for t in r.traces()] == [("Tell me a story.", None)]


def test_a_television_neither_joins_the_request_nor_pauses_the_reply(stage, user, engines):
    news = "The council met again on Tuesday, and once more put off its vote on the new bridge."
    voice = soxr.resample(engines.tts.synthesize(news), engines.tts.rate, RATE)
    sound = np.resize(voice / voice.std() / 6, 30 * RATE)
    at = 4 * RATE
    for words in map(user.speech, ("Hey Jarvis.", "Tell me a story.")):
        sound[at : at + len(words)] += words / words.std()
        at += len(words) + RATE // 3
    r = stage(swap={"llm": Storyteller()})
    r.room.say(sound, 0.05 * sound.std())
    assert r.until(lambda: r.phase == "speaking", at / RATE + 1.5)
    assert pauses(r) == 0
    assert [(t["heard"].lower(), t["reply"]) for t in r.traces()] == [("tell me a story.", STORY)]


def test_with_no_echo_at_all_the_wake_word_works_straight_after_a_first_reply(stage):
    r = stage(Acoustics(echo_db=None))
    r.daemon.announcer.say(("I can hear again.",))
    assert r.until(lambda: r.phase == "speaking")
    assert r.until(lambda: r.phase == "idle")
    r.wait(0.3)
    r.say("Hey Jarvis.")
    assert r.until(lambda: r.phase == "listening", 1)
