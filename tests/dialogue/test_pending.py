"""While a question is open, and just after a request. It is 10 AM on Wednesday, March 4, 2026."""

import pytest


@pytest.mark.parametrize(
    "stalling", ["hold on", "give me a minute", "let me have a look", "not sure yet", "one second"]
)
def test_stalling_keeps_the_question_open(both, stalling):
    both[0].goes(f"""
        remind me at four | What should I remind you of?
        {stalling} | Take your time.
        {stalling} | Take your time.
        {stalling} | Take your time.
        hang on, to fetch Jo | Reminder set, for 4 PM today: fetch Jo.
    """)


def test_stalling_and_follow_ups_in_mandarin(mandarin):
    mandarin.goes("""
        四点提醒我 | 提醒你什么？
        稍等一下 | 不着急，想好再说。
        接孩子 | 提醒已设，今天下午4点，接孩子。
        五点再提醒一次 | 提醒已设，今天下午5点，接孩子。
        定一个每个周末早上八点的闹钟 | ...
        再定一个八点半的 | 闹钟已定，每个周末早上8点30分。
    """)


def test_talk_is_not_stored_unasked(talk):
    talk("add something to my list")
    assert talk.chat.say("he's in the garden").state == "waiting_confirmation"
    assert talk.store.lists.all() == {}


def test_an_answer_is_told_from_a_new_request(talk):
    talk.goes("""
        remind me to dig | For when?
        remind me in twenty minutes | Reminder set, for 20 minutes from now: dig.
        remind me to prune | For when?
        later today in an hour | Reminder set, for 1 hour from now: prune.
        cancel a reminder | ...
        list of reminders | 2 reminders: dig at 10:20 AM today and prune at 11 AM today.
        remind me to weed | For when?
        play the radio tonight | I'm offline, so I can't play radio or streaming services.
        start a timer | For how long?
        how about six minutes | Timer set, for 6 minutes.
    """)


def test_both_means_those_that_were_offered(talk):
    talk.goes("""
        set an alarm for 6 am and 7 am on friday | ...
        set an alarm for 9 pm | ...
        cancel friday's alarm | Which one, 6 AM on Friday, or 7 AM on Friday?
        both | Cancel the alarm for 6 AM on Friday and 7 AM on Friday?
        yes | Cancelled 2 alarms.
        list my alarms | One alarm, 9 PM today.
    """)


def test_a_follow_up_inherits_what_was_just_said(talk):
    talk.goes("""
        set an alarm for 11 am on saturdays | ...
        another one at one | Alarm set, for 1 PM every Saturday.
        and another ten minutes later | Alarm set, for 1:10 PM every Saturday.
        remind me tomorrow at 8 pm to lock up | ...
        and again at ten | Reminder set, for 10 PM tomorrow: lock up.
        and to feed the cat | Reminder set, for 10 PM tomorrow: feed the cat.
        set a timer for the beans for six minutes | ...
        and one for the second loaf for thirty | Timer set, second loaf, for 30 minutes.
    """)
