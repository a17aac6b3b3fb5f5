"""Speech, the wake word and the button, over a reply."""

import pytest

from assistant.conversation import effects as fx
from assistant.conversation import events as ev
from assistant.conversation.history import Exchange
from tests.conversation.timeline import ECHO, QUIET, STORY, VOICE, Timeline


def test_speech_pauses_the_reply_within_a_frame():
    t = Timeline().into_story()
    t.hear(VOICE, 32)
    assert (t.phase, t.queue) == ("interrupted", [])


def test_its_own_echo_does_not():
    t = Timeline().into_story()
    t.hear(ECHO, 2000)
    assert (t.phase, t.all(fx.Pause)) == ("speaking", [])


@pytest.mark.parametrize("intent", ["backchannel", "nothing"])
def test_a_backchannel_or_a_noise_resumes_the_cut_phrase_in_the_same_turn(intent):
    t = Timeline().into_story()
    turn = t.state.turn
    t.say("mm-hm", intent=intent)
    assert (t.phase, t.queue[0].index, t.queue[0].turn) == ("speaking", 1, turn)
    t.play()
    assert t.all(fx.Finish) == [fx.Finish(turn, "answered", "".join(STORY), "Tell me a story")]


def test_it_never_resumes_while_the_transcript_is_pending():
    t = Timeline().into_story()
    t.hear(VOICE, 300)
    t.hear(QUIET, 20_000)
    assert (t.phase, t.queue) == ("interrupted", [])


def test_a_new_goal_is_a_new_turn_with_its_first_word():
    t = Timeline().into_story()
    old, began = t.queue[0], t.now
    t.hear(VOICE, 32)
    t.feed(ev.Playout(old.reply, 1, "cut", 0.6))
    t.say("What time is it?")
    assert t.all(fx.Transcribe)[-1].start < began
    assert t.take(fx.Generate).turn != old.turn
    assert t.state.history == (Exchange("Tell me a story", f"{STORY[0]} It lived", cut=True),)


def test_an_addition_takes_the_place_of_the_request():
    t = Timeline().into_story()
    t.say("I meant a wolf", intent="addition", request="Tell me a story. I meant a wolf")
    assert t.all(fx.Transcribe)[-1].earlier == "Tell me a story"
    t.answer("Once there was a wolf.")
    t.play()
    assert [e.request for e in t.state.history] == ["Tell me a story. I meant a wolf"]


@pytest.mark.parametrize("after_ms", [500, 20_000])
def test_stop_stays_quiet_and_go_on_resumes_where_it_stopped(after_ms):
    t = Timeline().into_story()
    t.say("Stop", intent="stop")
    t.hear(QUIET, after_ms)
    assert (t.queue, t.jobs) == ([], {})
    if t.phase == "idle":
        t.feed(ev.Talk())
    t.say("Go on", intent="go_on")
    assert t.queue[0].index == 1
    t.play()
    assert t.state.history == (Exchange("Tell me a story", "".join(STORY)),)


def test_talk_in_the_room_after_stop_is_not_answered():
    t = Timeline().into_story()
    t.say("Stop", intent="stop")
    t.say("As I was saying")
    assert (t.queue, t.jobs) == ([], {})


def test_one_unclear_word_leaves_it_silent_and_more_get_a_question():
    t = Timeline().into_story()
    t.say("Blorp", intent="unclear")
    t.hear(QUIET, 7000)
    assert (t.phase, t.queue, t.jobs) == ("idle", [], {})
    t.into_story().say("Blorp the wug", intent="garbled")
    assert t.running(fx.Query)


@pytest.mark.parametrize(
    ("event", "phase"), [(ev.Wake(), "listening"), (ev.Talk(), "listening"), (ev.Stop(), "idle")]
)
def test_the_wake_word_and_the_button_cancel_at_once(event, phase):
    t = Timeline().into_story()
    t.feed(event)
    assert (t.phase, t.queue, t.jobs) == (phase, [], {})


@pytest.mark.parametrize(("mode", "after_wake"), [("wake_word", "listening"), ("off", "speaking")])
def test_barge_in_can_be_limited(mode, after_wake):
    t = Timeline(barge_in=mode).into_story()
    t.hear(VOICE, 1000)
    assert t.phase == "speaking"
    t.feed(ev.Wake())
    assert t.phase == after_wake


def test_speech_while_it_thinks_may_join_the_request_and_the_late_answer_is_dropped():
    t = Timeline()
    t.ask("Who wrote")
    (stale,) = t.running(fx.Generate)
    t.say("Hamlet?", intent="addition", request="Who wrote Hamlet?")
    assert t.all(fx.Transcribe)[-1].joins
    assert t.feed(ev.Answer(stale.turn, stale.job, ("Wrote what?",))) == []
    assert t.take(fx.Generate).request == "Who wrote Hamlet?"


def test_a_running_tool_is_neither_cancelled_nor_repeated():
    t = Timeline()
    t.ask("Look it up", for_model=False)
    t.say("mm-hm", intent="backchannel")
    t.answer("Found it.")
    t.play()
    assert len(t.all(fx.Act)) == 1
    assert t.all(fx.Finish)[-1].said == "Found it."


def test_a_noise_that_keeps_cutting_one_phrase_does_not_loop_for_ever():
    t = Timeline().into_story()
    for _ in range(4):
        t.say("", intent="nothing")
    assert t.all(fx.Finish)[-1].outcome == "stopped"
