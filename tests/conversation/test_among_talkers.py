"""Somebody else is talking, such as a television."""

from dataclasses import replace

import pytest

from assistant.conversation import effects as fx
from assistant.conversation import events as ev
from assistant.conversation.settings import ms
from tests.conversation.timeline import QUIET, STORY, VOICE, Timeline

TALK_DB = VOICE.level - 14
USER, LULL = replace(VOICE, talk=TALK_DB), replace(QUIET, talk=TALK_DB)
TELEVISION = replace(USER, level=TALK_DB)
CROWD, CROWD_LULL = (replace(frame, talk=VOICE.level) for frame in (VOICE, QUIET))


def woken(lull=LULL):
    t = Timeline()
    t.feed(ev.Wake(VOICE.level))
    t.hear(lull, 320)
    return t


def in_story():
    t = woken(QUIET)
    t.say("Tell me a story")
    t.answer(*STORY)
    t.begin_phrase()
    return t


@pytest.mark.parametrize("known", [True, False], ids=["heard before", "faint, and only now begun"])
def test_talk_does_not_hold_the_turn_open(known):
    t = woken(LULL if known else QUIET)
    t.hear(USER if known else VOICE, 960)
    ended, talk = t.now, TELEVISION if known else replace(VOICE, level=VOICE.level - 22)
    t.hear(talk, 800)
    assert t.running(fx.Transcribe)[0].end - ended < ms(480 if known else 750)
    t.transcript("What time is it", ending="whole", for_model=False)
    t.hear(talk, 320)
    assert len(t.all(fx.Act)) == 1


def test_a_voice_that_trails_off_in_a_quiet_room_is_heard_to_its_end():
    t = woken(QUIET)
    t.hear(VOICE, 320)
    t.hear(replace(VOICE, level=VOICE.level - 16), 1600)
    assert t.all(fx.Transcribe) == []


@pytest.mark.parametrize(("talk", "phase"), [(False, "thinking"), (True, "listening")])
def test_an_answer_shortens_the_wait_only_where_soft_words_cannot_be_missed(talk, phase):
    voice, lull = (USER, LULL) if talk else (VOICE, QUIET)
    t = woken(lull)
    t.hear(voice, 960)
    t.hear(lull, 96)
    t.transcript("What is the tallest", ending="question")
    (job,) = t.running(fx.Generate)
    t.feed(ev.Phrase(job.turn, job.job, "A tower.", answers=True))
    t.hear(lull, 256)
    assert t.phase == phase


def test_talk_does_not_begin_a_request():
    t = woken()
    t.hear(TELEVISION, 6400)
    assert (t.all(fx.Transcribe), t.phase) == ([], "idle")


def test_talk_does_not_pause_a_reply_but_the_user_does():
    t = in_story()
    t.hear(TELEVISION, 3200)
    assert t.phase == "speaking"
    t.hear(USER, 32)
    assert t.phase == "interrupted"


def test_its_own_echo_does_not_make_talk_loud_enough():
    t = in_story()
    t.hear(replace(USER, own=14), 320)
    assert t.phase == "speaking"


def test_in_a_crowd_only_the_wake_word_cuts_in():
    t = in_story()
    t.hear(replace(CROWD, level=VOICE.level + 8), 960)
    assert t.phase == "speaking"
    t.feed(ev.Wake(VOICE.level))
    assert t.phase == "listening"


@pytest.mark.parametrize(("ending", "phase"), [("whole", "thinking"), ("open", "listening")])
def test_in_a_crowd_the_words_decide_whether_the_turn_is_over(ending, phase):
    t = woken(CROWD_LULL)
    t.hear(CROWD, 960)
    t.hear(CROWD_LULL, 256)
    t.hear(CROWD, 160)
    t.transcript("Set a timer", ending=ending, for_model=False)
    t.hear(CROWD, 320)
    assert t.phase == phase


@pytest.mark.parametrize(
    ("said", "outcomes"),
    [
        ({"intent": "stop"}, ["stopped"]),
        ({"for_model": False}, ["interrupted"]),
        ({"ending": "question"}, ["interrupted"]),
        ({"ending": "plain"}, []),
    ],
    ids=["stop", "a command", "a question", "a remark"],
)
def test_a_soft_voice_in_a_quiet_room_interrupts_with_anything_that_is_meant_for_it(said, outcomes):
    t = in_story()
    t.hear(replace(VOICE, level=VOICE.level - 20), 640)
    assert t.phase == "interrupted"
    t.hear(QUIET, 96)
    t.transcript("Some words", **said)
    t.hear(QUIET, 1280)
    assert [end.outcome for end in t.all(fx.Finish)] == outcomes


def in_a_crowd():
    """The user has spoken for a second, and the sound has no pause."""
    t = Timeline(glances=True)
    t.feed(ev.Wake(VOICE.level))
    t.hear(CROWD_LULL, 320)
    t.hear(CROWD, 1280)
    glimpse(t)
    t.hear(CROWD, 32)
    return t


def glimpse(t, ago=0, **seen):
    job = t.take(fx.Glance)
    t.feed(ev.Glimpse(job.turn, job.job, job.end - ms(ago), **seen))
    return job.end - ms(ago)


def test_the_turn_ends_when_the_users_voice_does_though_the_sound_goes_on():
    t = in_a_crowd()
    until = glimpse(t, ago=300)
    assert t.running(fx.Transcribe)[0].spoke_until == until
    t.hear(CROWD, 160)
    t.transcript("What time is it", ending="whole", for_model=False)
    assert len(t.all(fx.Act)) == 1


def test_when_that_voice_comes_back_the_turn_goes_on():
    t = in_a_crowd()
    glimpse(t, ago=300)
    t.hear(CROWD, 256)
    t.transcript("Set a timer for", ending="open", for_model=False)
    assert t.running(fx.Glance)[0].wary
    glimpse(t)
    t.hear(CROWD, 3200)
    assert (t.phase, t.all(fx.Act)) == ("listening", [])


@pytest.mark.parametrize(("ago", "phase"), [(0, "listening"), (700, "thinking")])
def test_sound_after_whole_words_ends_the_turn_only_if_it_is_anothers(ago, phase):
    t = in_a_crowd()
    t.hear(CROWD_LULL, 256)
    t.hear(CROWD, 480)
    t.transcript("What is the capital", ending="question", for_model=False)
    assert t.phase == "listening"
    glimpse(t, ago)
    assert t.phase == phase


def test_a_whole_request_with_talk_after_it_ends_the_turn_whoever_talks():
    t = in_a_crowd()
    glimpse(t, whole=True)
    t.transcript("Why is ice slippery", ending="question")
    assert t.phase == "thinking"


def test_the_voice_is_forgotten_with_the_conversation():
    t = in_story()
    assert t.state.voice
    t.play()
    t.now += t.state.settings.history_expiry
    t.feed(ev.Tick())
    assert t.state.voice is None


@pytest.mark.parametrize(("pause", "from_wake_word"), [(320, True), (2400, False)])
def test_a_request_that_comes_soon_is_heard_from_the_wake_word(pause, from_wake_word):
    t = Timeline()
    t.hear(LULL, 1600)
    t.feed(ev.Wake(VOICE.level))
    woke = t.now
    t.hear(LULL, pause)
    t.hear(USER, 960)
    t.hear(LULL, 96)
    (job,) = t.running(fx.Transcribe)
    assert (job.after_wake, job.start < woke, job.lead > 0) == (from_wake_word,) * 3
    assert job.start + job.lead >= woke


def test_another_voice_that_takes_over_in_a_quiet_room_ends_the_turn():
    t = Timeline(glances=True)
    t.feed(ev.Wake(VOICE.level))
    t.hear(QUIET, 320)
    t.hear(VOICE, 1920)
    assert not t.running(fx.Glance)[0].among_talk
    until = glimpse(t, ago=500)
    (job,) = t.running(fx.Transcribe)
    assert (job.spoke_until, job.among_talk) == (until, True)


@pytest.mark.parametrize(
    ("later", "louder", "phase"),
    [(0, 0, "speaking"), (0, 6, "interrupted"), (4200, 0, "interrupted")],
)
def test_talk_that_was_ignored_does_not_pause_the_reply_again_at_once(later, louder, phase):
    t = in_story()
    t.hear(VOICE, 1280)
    t.hear(QUIET, 96)
    t.transcript("So the train was late", intent="nothing", ending="whole")
    t.hear(QUIET, 480 + later)
    assert t.phase == "speaking"
    t.hear(replace(VOICE, level=VOICE.level + louder), 96)
    assert t.phase == phase
