"""Only a person ends a ring."""

import pytest

from assistant.conversation import effects as fx
from assistant.conversation import events as ev
from assistant.conversation.ringing import AFTER_DANGER
from assistant.conversation.settings import ms
from tests.conversation.timeline import QUIET, VOICE, Timeline

TEA = ev.Announcement("tea", ("Bell", "Tea.", "Rest"), rings=True)
PILLS = ev.Announcement("pills", ("Bell", "Pills.", "Rest"), rings=True)
MISSED = ev.Announcement("missed", ("You missed it.",), postscript=True)
CRY = {"intent": "danger", "for_model": False}


def ringing(*rings, **settings):
    t = Timeline(**settings)
    for ring in rings or [TEA]:
        t.feed(ring)
    t.voice()
    t.begin_phrase()
    return t


def sounding(t):
    t.voice()
    announcement = t.queue and t.state.reply.announcement
    return announcement.key if announcement else None


def ended(t):
    return [(r.key, r.news) for r in t.all(fx.Report) if r.news != "began"]


def woken(t):
    t.feed(ev.Wake())
    t.hear(QUIET, 200)


def false_wake(t):
    woken(t)
    t.hear(QUIET, 6100)


def false_wake_and_talk(t):
    woken(t)
    t.say("and so she left", ending="plain")
    t.hear(QUIET, 1000)
    t.answer("I see.")
    t.play(1)


def talk(t):
    t.say("Is that yours?", ending="question")


def endless_talk(t):
    t.hear(VOICE, 28_500)
    t.transcript("and on and on")
    t.hear(VOICE, 1000)


def say(t):
    t.feed(ev.Announcement("say", ("Hello.",)))
    t.play(3)
    assert sounding(t) == "say"
    t.play(1)


def deafness(t):
    t.hear(VOICE, 200)
    t.feed(ev.Fault("microphone"))


def mute(t):
    t.hear(VOICE, 200)
    t.feed(ev.Mute(True))


def forget(t):
    t.feed(ev.Stop(answers=False))


def lost_speaker(t):
    t.feed(ev.Fault("speaker"))
    t.hear(QUIET, 2000)
    t.feed(ev.Fault("speaker", broken=False))


@pytest.mark.parametrize(
    "mishap",
    [
        false_wake,
        false_wake_and_talk,
        talk,
        endless_talk,
        say,
        deafness,
        mute,
        forget,
        lost_speaker,
    ],
)
def test_it_goes_on_after(mishap):
    mishap(t := ringing())
    assert (sounding(t), ended(t)) == ("tea", [])


@pytest.mark.parametrize("music", [False, True])
@pytest.mark.parametrize(
    "answer",
    [
        lambda t: t.feed(ev.Stop(music=True)),
        lambda t: t.feed(ev.Press()),
        lambda t: t.feed(ev.Talk(hold=True)),
        lambda t: (t.feed(ev.Mute(True)), t.feed(ev.Talk(hold=True))),
        lambda t: t.say("Stop", intent="stop"),
        lambda t: t.say("Snooze", for_model=False),
        lambda t: (woken(t), t.feed(ev.Press())),
        lambda t: (woken(t), t.say("Stop", intent="stop")),
        lambda t: (woken(t), t.say("Why is the sky blue?", ending="question")),
    ],
)
def test_a_person_answers_it(answer, music):
    t = ringing()
    t.feed(ev.Music(music))
    answer(t)
    t.hear(QUIET, 500)
    assert (ended(t), t.state.rings, t.all(fx.StopMusic)) == ([("tea", "answered")], (), [])


def test_it_does_not_wait_for_the_end_of_a_long_say_which_then_goes_on():
    t = ringing(ev.Announcement("say", tuple("ABCDEFGH")))
    t.play(6)
    t.feed(TEA)
    assert sounding(t) == "tea"
    t.feed(ev.Press())
    assert (sounding(t), t.state.reply.phrases) == ("say", tuple("GH"))


def test_talk_cannot_keep_it_silent():
    t = ringing()
    for _ in range(3):
        talk(t)
    t.hear(VOICE, 500)
    assert sounding(t) == "tea"


@pytest.mark.parametrize(
    ("played", "answered"), [(1, ["tea"]), (4, ["tea"]), (7, ["pills", "tea"])]
)
def test_of_two_a_stop_leaves_the_one_that_was_not_heard_out(played, answered):
    t = ringing(TEA, PILLS)
    t.play(played)
    t.feed(ev.Press())
    assert sorted(key for key, _ in ended(t)) == answered
    assert sounding(t) == (None if "pills" in answered else "pills")


def test_a_voice_that_fails_leaves_the_bell():
    t = Timeline()
    t.feed(TEA)
    job = t.take(fx.Synthesize)
    t.feed(ev.Failure(job.turn, job.job))
    assert (sounding(t), t.state.reply.phrases) == ("tea", ("Bell", "Rest"))


def test_with_no_models_the_button_stops_it_and_opens_no_microphone():
    t = ringing(hears=False)
    t.feed(ev.Press())
    t.feed(ev.Press())
    assert ended(t) == [("tea", "answered")]
    assert t.state.at_rest
    assert not t.state.wants_microphone


def test_a_stop_ends_an_alarms_own_music():
    t = ringing(ev.Announcement("up", ("Rest",), rings=True, music=True))
    t.feed(ev.Music(True))
    t.say("Stop", intent="stop")
    t.hear(QUIET, 500)
    assert (ended(t), len(t.all(fx.StopMusic))) == ([("up", "answered")], 1)


def test_after_a_cry_for_help_it_waits_and_is_not_lost():
    t = ringing()
    t.say("Help", **CRY)
    t.answer("Call for help.")
    t.play()
    assert t.all(fx.Finish)[-1].said == "Call for help."
    t.ask("What time is it?", for_model=False)
    t.answer("Seven.")
    t.play()
    t.now += AFTER_DANGER - ms(10_000)
    t.hear(QUIET, 100)
    assert (sounding(t), ended(t)) == (None, [])
    t.hear(QUIET, 10_000)
    assert sounding(t) == "tea"


def test_a_postscript_counts_only_once_it_is_heard():
    t = ringing(MISSED)
    false_wake(t)
    assert ended(t) == []
    t.feed(MISSED)
    t.voice()
    t.play()
    assert ended(t) == [("missed", "answered")]


def test_a_postscript_that_waited_does_not_follow_a_cry_for_help():
    t = Timeline()
    t.feed(ev.Talk())
    t.feed(MISSED)
    t.say("Help", **CRY)
    t.answer("Call for help.")
    t.play()
    assert [finish.said for finish in t.all(fx.Finish)] == ["Call for help."]
