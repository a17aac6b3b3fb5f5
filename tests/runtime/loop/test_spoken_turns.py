"""The daemon with the real models, in the simulated room, in lockstep."""

import numpy as np
import pytest

from assistant.conversation.settings import RATE
from assistant.diagnostics.rehearsal import User
from assistant.diagnostics.turn_times import stages
from assistant.runtime.build import wiring
from tests.conftest import configured, paths_in

TIMES = ("speech_start_at", "speech_end_at", "vad_final_at", "asr_final_at", "playback_start_at")


def test_the_wake_word_and_a_question_get_a_spoken_answer(stage):
    r = stage()
    r.say("Hey Jarvis.", "What is the capital of Italy?")
    assert r.until(lambda: r.phase == "speaking", 3)
    assert r.until(lambda: r.phase == "idle")
    (trace,) = r.traces()
    assert trace["heard"] == "What is the capital of Italy?"
    assert "Rome" in trace["reply"]
    assert (trace["outcome"], trace["tool"]) == ("answered", None)
    times = [trace[key] for key in (*TIMES, "completed_at")]
    assert times == sorted(times)
    assert stages(trace)["turn"] == pytest.approx(1000 * (times[4] - times[1]), abs=1)
    assert r.room.sounded_at > r.room.now - 2


def test_the_wake_word_and_the_request_in_one_breath(stage):
    r = stage()
    r.say("Hey Jarvis set a timer for ten minutes.")
    r.until(lambda: r.phase == "idle")
    (trace,) = r.traces()
    assert trace["heard"].lower().startswith("set a timer")
    assert (trace["tool"], trace["arguments"]) == ("timer.start", {"seconds": 600})


def test_talk_without_the_wake_word_is_never_answered(stage):
    r = stage()
    r.say("What is the capital of Italy?", "Set a timer for ten minutes.")
    r.wait(3)
    assert (r.traces(), r.room.sounded_at) == ([], -1)


def test_a_wake_followed_by_noise_ends_quietly(stage):
    r = stage()
    r.summon()
    chimed = r.room.sounded_at
    r.room.say(np.random.default_rng(1).normal(size=RATE).astype(np.float32), 0.02)
    assert r.until(lambda: r.phase == "idle", 10)
    assert [(t["outcome"], t["reply"]) for t in r.traces()] == [("silence", None)]
    assert r.room.sounded_at == chimed > 0


def test_the_model_sees_the_last_turn(stage):
    r = stage()
    r.ask("What is the capital of Italy?")
    assert "Tokyo" in r.ask("And what about Japan?")["reply"]
    assert "Madrid" in r.ask("And what about Spain?")["reply"]


def test_it_waits_through_a_long_pause_in_an_unfinished_request(stage):
    r = stage()
    r.summon()
    r.say("Set a timer for", "five minutes.", gap=1.2)
    r.until(lambda: r.phase == "idle")
    assert [t["arguments"] for t in r.traces()] == [{"seconds": 300}]


def test_its_question_is_answered_without_the_wake_word(stage):
    r = stage()
    assert r.ask("Set a timer.")["reply"].endswith("?")
    r.say("Twenty minutes.")
    r.until(lambda: r.phase == "idle")
    assert r.traces()[-1]["arguments"] == {"seconds": 1200}


def test_a_risky_tool_waits_for_a_spoken_yes(stage):
    r = stage()
    r.ask("Add milk to my shopping list.")
    r.ask("Clear my shopping list.")
    assert r.phase == "waiting_confirmation"
    r.until(lambda: r.phase == "idle")
    assert "milk" in r.ask("What is on my shopping list?")["reply"].lower()
    r.ask("Clear my shopping list.")
    r.say("Yes please.")
    r.until(lambda: r.phase == "idle")
    assert "milk" not in r.ask("What is on my shopping list?")["reply"].lower()


def test_a_timer_rings_until_it_is_told_to_stop(stage):
    r = stage()
    r.ask("Set a timer for ten seconds.")
    assert r.until(lambda: r.phase == "speaking", 11)
    r.wait(9)
    assert r.phase == "speaking"
    r.say("Stop talking.")
    assert r.until(lambda: r.phase == "idle", 3)
    assert r.traces()[-1]["outcome"] == "stopped"


def test_the_example_tool_is_reached_by_voice(stage, pytestconfig):
    r = stage(tools={"custom": [f"{pytestconfig.rootpath}/examples/orders.py:query_order"]})
    trace = r.ask("Where's my order eigh one zero zero one?")  # the voice reads "A" as "uh"
    assert (trace["tool"], trace["arguments"]) == ("query_order", {"order_id": "A1001"})


def test_a_mandarin_request_reaches_its_tool_and_is_answered_aloud(stage, short_home):
    config, paths = configured(language="zh-CN"), paths_in(short_home)
    mandarin = vars(wiring.load_engines(config, paths))
    r = stage(swap=mandarin, voice=User(config, paths), language="zh-CN", wake={"engine": "off"})
    trace = r.ask("设置一个五分钟的计时器。")
    assert (trace["tool"], trace["arguments"]) == ("timer.start", {"seconds": 300})
    assert "5分钟" in trace["reply"]
    assert r.room.sounded_at > r.room.now - 1


def test_a_request_of_twenty_seconds_loses_no_part(stage):
    parts = [
        "I have been thinking about the garden behind our house for a long time, and",
        "my brother says that we should plant potatoes along the fence before the winter, but",
        "my mother would rather have roses and a small wooden bench under the window, and",
        "the children keep asking for a pond with fish and frogs in the middle of the grass, so",
        "which of these ideas would take the least work during the summer?",
    ]
    r = stage()
    r.summon()
    r.say(*parts)
    r.until(lambda: r.phase == "idle")
    (trace,) = r.traces()
    assert trace["speech_end_at"] - trace["speech_start_at"] > 19
    for word in ("thinking", "potatoes", "roses", "children", "frogs", "summer"):
        assert word in trace["heard"]


def test_a_fact_is_looked_up_and_not_asked_of_the_model(stage):
    trace = stage(knowledge={"facts": True}).ask("What is the capital of Japan?")
    assert (trace["source"], trace["tool"], trace["llm_first_token_at"]) == ("places", None, None)
    assert "Tokyo" in trace["reply"]
