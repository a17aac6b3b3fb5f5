"""Who has the floor while music plays."""

import pytest

from assistant.conversation import effects as fx
from assistant.conversation import events as ev
from assistant.conversation.settings import ms
from tests.conversation.timeline import QUIET, VOICE, Timeline

RING = ev.Announcement("ring", ("Ring.",), rings=True)


def say_stop(t):
    t.feed(ev.Wake())
    t.hear(QUIET, 200)
    t.say("Stop", intent="stop")
    t.hear(QUIET, 200)


@pytest.mark.parametrize(("music", "phase"), [(True, "speaking"), (False, "interrupted")])
def test_a_voice_pauses_no_reply_over_music(music, phase):
    t = Timeline().into_story()
    t.feed(ev.Music(music))
    t.hear(VOICE, 300)
    assert t.phase == phase


def test_there_is_no_follow_up_over_music():
    t = Timeline(follow_up=ms(5000)).into_story()
    t.feed(ev.Music(True))
    t.play()
    assert t.phase == "idle"


def test_music_that_starts_closes_a_follow_up():
    t = Timeline(follow_up=ms(5000)).into_story()
    t.play()
    assert t.phase == "listening"
    t.feed(ev.Music(True))
    assert t.state.at_rest


def test_its_own_question_is_still_answered_without_the_wake_word():
    t = Timeline()
    t.feed(ev.Music(True))
    t.ask("Set a timer", for_model=False)
    t.hear(QUIET, 200)
    t.answer("For how long?", expects="answer")
    t.play()
    assert t.state.utterance.purpose == "answer"


@pytest.mark.parametrize("stop", [say_stop, lambda t: t.feed(ev.Stop(music=True))])
@pytest.mark.parametrize("first", [Timeline.into_story, lambda t: t.feed(RING)])
def test_stop_means_the_ring_or_the_reply_before_the_music(first, stop):
    t = Timeline()
    first(t)
    t.feed(ev.Music(True))
    stop(t)
    assert t.state.at_rest
    assert not t.all(fx.StopMusic)
    stop(t)
    assert len(t.all(fx.StopMusic)) == 1


@pytest.mark.parametrize(("music", "over"), [(True, False), (False, True)])
def test_over_music_a_short_pause_does_not_end_a_question(music, over):
    t = Timeline()
    t.feed(ev.Music(music))
    t.ask("Which is the longest", ending="question")
    assert (t.state.utterance is None) == over
