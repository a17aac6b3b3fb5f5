"""Words that tell of a danger are answered wherever other words would be set aside."""

from dataclasses import replace

import pytest

from assistant.conversation import effects as fx
from assistant.conversation import events as ev
from tests.conversation.timeline import QUIET, VOICE, Timeline

CRY = {"intent": "danger", "for_model": False}
ADVICE = ("Call for help.", " I can't.", " Keep still.")


def faint(t):
    t.into_story().hear(replace(VOICE, level=VOICE.level - 14), 640)
    t.hear(QUIET, 96)


def over_a_ring(t):
    t.feed(ev.Announcement("tea", ("Tea is done.",), rings=True))
    t.voice()
    t.begin_phrase()
    t.hear(VOICE, 640)
    t.hear(QUIET, 96)


def after_stop(t):
    t.into_story().say("Stop", intent="stop")
    t.hear(VOICE, 640)
    t.hear(QUIET, 96)


def too_long(t):
    t.feed(ev.Talk())
    t.hear(VOICE, 31_000)


@pytest.mark.parametrize("state", [faint, over_a_ring, after_stop, too_long])
@pytest.mark.parametrize(("flags", "answered"), [(CRY, ["Words"]), ({}, [])])
def test_a_danger_is_answered_where_talk_is_not(state, flags, answered):
    state(t := Timeline())
    t.transcript("Words", **flags)
    t.hear(QUIET, 1000)
    assert [job.request for job in t.running(fx.Act | fx.Generate)] == answered


def advising(secret):
    t = Timeline()
    t.ask("Words", secret=secret, **CRY)
    t.answer(*ADVICE)
    t.play(1)
    t.begin_phrase()
    return t


def test_panicked_talk_does_not_take_the_place_of_the_advice():
    t = advising(secret=False)
    t.say("Oh no come on come on", ending="plain")
    t.hear(QUIET, 480)
    t.voice()
    t.play()
    assert [finish.said for finish in t.all(fx.Finish)] == ["".join(ADVICE)]


@pytest.mark.parametrize(("secret", "resumed"), [(False, True), (True, False)])
def test_the_reply_to_a_disclosure_cannot_be_resumed(secret, resumed):
    t = advising(secret)
    t.say("Stop", intent="stop")
    t.say("Go on", intent="go_on")
    t.voice()
    assert bool(t.queue) == resumed


def test_a_faint_voice_silences_the_reply_to_a_disclosure():
    t = advising(secret=True)
    t.hear(replace(VOICE, level=VOICE.level - 14), 640)
    t.hear(QUIET, 96)
    t.transcript("I'm home")
    t.hear(QUIET, 1000)
    assert (t.queue, t.state.reply, t.state.held) == ([], None, None)
