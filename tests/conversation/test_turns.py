"""From the wake word to the end of the reply."""

from dataclasses import replace

import pytest

from assistant.conversation import effects as fx
from assistant.conversation import events as ev
from assistant.conversation.history import Exchange
from assistant.conversation.settings import ms
from tests.conversation.timeline import ECHO, QUIET, VOICE, Timeline


def test_a_question_passes_through_each_state_with_a_reason():
    t = Timeline()
    t.ask("Why is the sky blue?")
    t.answer("It scatters light.")
    t.play()
    moves = t.all(fx.Transition)
    assert [m.new for m in moves] == ["listening", "transcribing", "thinking", "speaking", "idle"]
    assert all(m.reason for m in moves)
    assert len({m.turn for m in moves}) == 1
    assert t.state.history == (Exchange("Why is the sky blue?", "It scatters light."),)


def test_speech_without_the_wake_word_does_nothing():
    t = Timeline()
    t.hear(VOICE, 3000)
    t.hear(QUIET, 3000)
    assert t.effects == []


def test_a_wake_followed_by_silence_ends_quietly():
    t = Timeline()
    t.feed(ev.Wake())
    t.hear(VOICE, 200)
    t.hear(QUIET, 6500)
    assert [f.outcome for f in t.all(fx.Finish)] == ["silence"]
    assert (t.phase, t.jobs, t.queue) == ("idle", {}, [])


def test_the_end_of_the_wake_word_is_not_transcribed_and_the_first_syllable_is():
    t = Timeline()
    t.feed(ev.Wake())
    t.hear(VOICE, 200)
    word_ended = t.now
    t.hear(QUIET, 200)
    request_began = t.now
    t.hear(VOICE, 700)
    t.hear(QUIET, 100)
    job = t.take(fx.Transcribe)
    assert word_ended < job.start < request_began
    assert not job.after_wake


def test_in_one_breath_the_recogniser_is_told_of_the_wake_word():
    t = Timeline()
    woke = t.now
    t.feed(ev.Wake())
    t.hear(VOICE, 1500)
    t.hear(QUIET, 100)
    job = t.take(fx.Transcribe)
    assert job.after_wake
    assert job.start < woke


def test_loud_words_that_the_vad_notices_late_are_transcribed_from_their_start():
    t = Timeline()
    t.feed(ev.Talk())
    t.hear(QUIET, 1000)
    began = t.now
    t.hear(replace(VOICE, speech=0.1), 700)
    t.hear(VOICE, 500)
    t.hear(QUIET, 100)
    assert began - ms(200) < t.take(fx.Transcribe).start < began


def test_words_that_sound_like_the_wake_word_do_not_lose_the_request():
    t = Timeline()
    t.feed(ev.Talk())
    began = t.now
    t.hear(VOICE, 1500)
    t.feed(ev.Wake())
    t.hear(QUIET, 100)
    assert (t.take(fx.Transcribe).start, t.all(fx.Finish)) == (began, [])


def test_a_loud_last_word_that_the_vad_doubts_is_part_of_the_request():
    t = Timeline()
    t.feed(ev.Talk())
    t.hear(VOICE, 700)
    t.hear(QUIET, 100)
    t.hear(replace(VOICE, speech=0.4), 300)
    ended = t.now
    t.hear(QUIET, 100)
    assert t.take(fx.Transcribe).end > ended


def test_a_partial_transcript_drafts_a_reply_but_plays_nothing():
    t = Timeline()
    t.feed(ev.Talk())
    t.begin_saying("Tell me about", ending="open")
    t.answer("About what?")
    assert t.all(fx.Synthesize)
    assert (t.queue, t.state.history, t.phase) == ([], (), "listening")


def test_a_partial_transcript_runs_no_tool():
    t = Timeline()
    t.feed(ev.Talk())
    t.begin_saying("Clear the list", ending="plain", for_model=False)
    t.hear(QUIET, 500)
    t.say("Clear the list tomorrow", for_model=False)
    assert [act.request for act in t.all(fx.Act)] == ["Clear the list tomorrow"]
    assert [(c.transcript.revision, c.transcript.final) for c in t.all(fx.Commit)] == [(1, True)]


def test_resumed_speech_makes_a_transcript_stale_within_its_turn():
    t = Timeline()
    t.feed(ev.Talk())
    t.hear(VOICE, 500)
    t.hear(QUIET, 100)
    (stale,) = t.running(fx.Transcribe)
    t.hear(VOICE, 500)
    assert t.transcript("Set a", stale, ending="whole") == []
    t.hear(QUIET, 3000)
    assert t.phase == "transcribing"


def pause_that_ends(ending, tail_ms=700, frame=VOICE, earlier_pause=0, answers=()):
    t = Timeline(tail_silence=ms(tail_ms))
    t.feed(ev.Talk())
    if earlier_pause:
        t.hear(frame, 500)
        t.hear(QUIET, earlier_pause)
    t.hear(frame, 500)
    ended = t.now
    t.hear(QUIET, 96)
    t.transcript("words", ending=ending)
    for flag in answers:
        (job,) = t.running(fx.Generate)
        t.feed(ev.Phrase(job.turn, job.job, "Some words", flag))
    while t.phase == "listening":
        t.hear(QUIET, 32)
    return t.now - ended


def test_the_wait_depends_on_the_words():
    whole, question, plain, unfinished = map(pause_that_ends, ev.Ending.__args__)
    assert whole < question < plain < unfinished
    assert whole < ms(350)
    assert unfinished > ms(1500)


def test_a_question_that_has_an_answer_waits_no_longer_than_a_whole_command():
    whole, question = pause_that_ends("whole"), pause_that_ends("question")
    assert pause_that_ends("question", answers=[True]) == whole
    assert pause_that_ends("question", answers=[False, True]) == question
    assert pause_that_ends("open", answers=[True]) == pause_that_ends("open")
    assert pause_that_ends("question", answers=[True], earlier_pause=700) > ms(700)


def test_the_wait_follows_the_setting_the_noise_and_the_speakers_pace():
    usual = pause_that_ends("question")
    assert pause_that_ends("question", tail_ms=1400) > 1.8 * usual
    assert pause_that_ends("question", frame=ev.Frame(0.95, -25, -38)) > usual
    assert pause_that_ends("question", earlier_pause=700) > ms(700)


def test_a_voice_under_the_level_threshold_is_not_speech():
    t = Timeline(level_threshold_db=-20)
    t.feed(ev.Talk())
    t.hear(VOICE, 7000)
    assert (t.phase, t.all(fx.Transcribe)) == ("idle", [])


def test_one_syllable_is_a_turn():
    t = Timeline()
    t.feed(ev.Talk())
    t.hear(VOICE, 96)
    t.hear(QUIET, 96)
    assert t.running(fx.Transcribe)


def test_a_television_cannot_hold_the_turn_and_the_limit_is_said():
    t = Timeline()
    t.feed(ev.Talk())
    t.hear(VOICE, 30_000)
    t.transcript("And now the weather")
    assert t.all(fx.Generate) == []
    assert [job.text for job in t.all(fx.Synthesize)] == [t.state.settings.too_long]
    t.voice()
    t.play()
    assert [f.outcome for f in t.all(fx.Finish)] == ["too_long"]
    assert t.phase == "idle"


def test_an_empty_queue_is_a_wait_until_the_model_has_ended():
    t = Timeline()
    t.ask("Why?")
    (job,) = t.running(fx.Generate)
    t.feed(ev.Phrase(job.turn, job.job, "Because"))
    t.voice()
    t.play()
    assert t.phase == "speaking"
    t.answer(" it is.")
    t.play()
    assert t.state.history[-1].reply == "Because it is."


def test_after_a_question_it_listens_without_the_wake_word_but_not_to_its_own_tail():
    t = Timeline()
    t.ask("Set a timer", for_model=False)
    t.answer("For how long?", expects="answer")
    t.play()
    t.hear(ECHO, 250)
    t.hear(QUIET, 500)
    assert (t.phase, t.jobs) == ("listening", {})
    t.say("Ten minutes", for_model=False)
    assert t.take(fx.Act).request == "Ten minutes"


@pytest.mark.parametrize(("follow_up", "phase"), [(0, "idle"), (ms(3000), "listening")])
def test_a_follow_up_window_is_a_setting(follow_up, phase):
    t = Timeline(follow_up=follow_up)
    t.ask("Why?")
    t.answer("Because.")
    t.play()
    assert t.phase == phase
    t.hear(QUIET, 3100)
    assert t.phase == "idle"


def test_silence_withdraws_a_confirmation():
    t = Timeline()
    t.ask("Clear my list", for_model=False)
    t.answer("Clear it?", expects="confirmation")
    t.play()
    assert (t.phase, t.all(fx.Withdraw)) == ("waiting_confirmation", [])
    t.hear(QUIET, 6500)
    assert (t.phase, len(t.all(fx.Withdraw)), len(t.all(fx.Act))) == ("idle", 1, 1)


@pytest.mark.parametrize(("takes", "spoken"), [(200, ["Done."]), (600, ["checking", "Done."])])
def test_only_a_slow_tool_gets_a_filler(takes, spoken):
    t = Timeline()
    t.feed(ev.Talk())
    t.begin_saying("Look it up", ending="whole", for_model=False)
    while not t.running(fx.Act):
        t.hear(QUIET, 32)
    t.hear(QUIET, takes)
    t.answer("Done.")
    t.play()
    assert [job.text for job in t.all(fx.Synthesize)] == spoken
    assert t.all(fx.Finish)[-1].said == "Done."
    assert t.state.history == ()


def test_history_is_bounded_and_expires():
    t = Timeline(history_turns=2, history_expiry=ms(20_000))
    for number in range(9):
        t.ask(f"Question {number}")
        t.answer("Answer.")
        t.play()
    assert 2 <= len(t.state.history) <= 3
    assert t.state.history[-1].request == "Question 8"
    t.hear(QUIET, 21_000)
    assert t.state.history == ()


def test_a_failed_engine_is_apologised_for():
    t = Timeline()
    t.ask("Why?")
    job = t.take(fx.Generate)
    t.feed(ev.Failure(job.turn, job.job))
    assert [job.text for job in t.running(fx.Synthesize)] == [t.state.settings.failed]
    t.voice()
    t.play()
    assert t.phase == "idle"


@pytest.mark.parametrize("summons", [ev.Wake(), ev.Talk(), ev.Press(), ev.Talk(hold=True)])
def test_mute_ends_the_turn_and_nothing_overrides_it(summons):
    t = Timeline()
    t.feed(ev.Talk())
    t.begin_saying("Half a", ending="open")
    t.feed(ev.Mute(True))
    assert (t.jobs, t.all(fx.Finish)[-1].outcome) == ({}, "muted")
    assert t.feed(summons) == []
    assert not t.state.wants_microphone


def test_hold_to_talk_ends_on_release_and_not_on_a_pause():
    t = Timeline()
    t.feed(ev.Talk(hold=True))
    t.say("What time is it?")
    t.hear(QUIET, 3000)
    assert t.phase == "listening"
    t.feed(ev.Release())
    assert t.phase == "thinking"


def test_a_ring_waits_for_the_sentence_and_repeats_until_its_limit():
    t = Timeline(ring=ms(5000))
    t.feed(ev.Talk())
    t.hear(VOICE, 300)
    t.feed(ev.Announcement("tea", ("Tea is done.",), rings=True))
    t.hear(VOICE, 300)
    assert t.jobs == {}
    t.say("Why?")
    t.answer("Because.")
    t.play()
    assert 4 < len(t.all(fx.Play)) < 9
    assert (t.phase, [r.news for r in t.all(fx.Report)]) == ("idle", ["began", "unanswered"])


@pytest.mark.parametrize("silencer", [ev.Stop(), ev.Press()])
def test_a_ring_sounds_while_muted_until_it_is_silenced(silencer):
    t = Timeline()
    t.feed(ev.Mute(True))
    t.feed(ev.Announcement("tea", ("Tea is done.",), rings=True))
    t.voice()
    t.play(2)
    assert t.queue
    t.feed(silencer)
    assert (t.phase, t.queue) == ("idle", [])
