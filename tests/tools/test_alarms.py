"""Alarms and reminders. It is 10 AM on Wednesday, March 4, 2026, in New York."""

import pytest

from assistant.schedule.agenda import MAX_ENTRIES

HOUR = 3600


@pytest.mark.parametrize(
    ("said", "understood"),
    [
        ("set an alarm for 7:30 a.m.", "7:30 AM tomorrow"),
        ("set an alarm for 730am", "7:30 AM tomorrow"),
        ("set an alarm for quarter to six in the evening", "5:45 PM today"),
        ("set an alarm for eleven", "11 AM today"),
        ("wake me up at seven", "7 AM tomorrow"),
        ("set an alarm for noon", "12 PM today"),
        ("set an alarm for midnight", "12 AM tomorrow"),
        ("set an alarm for 18:05", "6:05 PM today"),
        ("set an alarm for tonight at one", "1 AM tomorrow"),
        ("wake me at six on weekdays", "6 AM on weekdays"),
        ("set an alarm for eight every monday and friday", "8 AM every Monday and Friday"),
        ("set an alarm for 9 am on april 2nd", "9 AM on Thursday, April 2"),
        ("wake me in twenty minutes", "20 minutes from now"),
    ],
)
def test_times_as_people_say_them(talk, said, understood):
    assert talk(said) == f"Alarm set, for {understood}."


def test_a_reminder_says_what_it_is_for(talk):
    talk.goes("""
        remind me to call Ann at five | Reminder set, for 5 PM today: call Ann.
        remind me in an hour to stretch | Reminder set, for 1 hour from now: stretch.
        what are my reminders | 2 reminders: stretch at 11 AM today and call Ann at 5 PM today.
        cancel the reminder to stretch | Reminder cancelled: stretch at 11 AM today.
    """)
    talk.clock.wait(7 * HOUR)
    assert talk.ringing() == ["Reminder: call Ann."]


def test_snooze(talk):
    assert talk("snooze") == "There's nothing to snooze."
    talk("set an alarm for 11 am")
    talk.clock.wait(HOUR)
    assert talk("snooze for five minutes") == "Snoozed, for 5 minutes."
    assert talk.ringing() == []
    talk.clock.wait(300)
    assert talk.ringing() == ["It's 11:05 AM. This is your alarm."]


def test_turning_off_a_ringing_alarm_keeps_its_repeats_and_skips_the_weekend(talk):
    talk.clock.wait_until(2026, 3, 6, 5)
    talk("wake me at six on weekdays")
    talk.clock.wait(HOUR)
    assert talk("turn off the alarm") == "Alarm stopped."
    talk.clock.wait_until(2026, 3, 9, 5, 59)
    assert talk.ringing() == []
    talk.clock.wait(60)
    assert talk.ringing() == ["It's 6 AM. This is your alarm."]


@pytest.mark.parametrize(("eve", "hours"), [((2026, 3, 7), 23), ((2026, 10, 31), 25)])
def test_a_daily_alarm_keeps_its_hour_when_the_clocks_change(talk, eve, hours):
    talk.clock.wait_until(*eve, 6)
    talk("set an alarm for 7 am every day")
    talk.clock.wait(HOUR)
    assert talk.hear_out() == ["It's 7 AM. This is your alarm."]
    talk.clock.wait(hours * HOUR - 1)
    assert talk.ringing() == []
    talk.clock.wait(1)
    assert talk.ringing() == ["It's 7 AM. This is your alarm."]


def test_a_time_that_the_clocks_skip_rings_an_hour_later_on_that_day_only(talk):
    talk.clock.wait_until(2026, 3, 7, 22)
    talk("set an alarm for 2:30 am every day")
    talk.clock.wait_until(2026, 3, 8, 3, 30)
    assert talk.hear_out() == ["It's 3:30 AM. This is your alarm."]
    talk.clock.wait_until(2026, 3, 9, 2, 30)
    assert talk.hear_out() == ["It's 2:30 AM. This is your alarm."]


def test_a_time_that_the_clocks_repeat_rings_once(talk):
    talk.clock.wait_until(2026, 10, 31, 22)
    talk("set an alarm for 1:30 am every day")
    talk.clock.wait_until(2026, 11, 1, 1, 30)
    assert len(talk.hear_out()) == 1
    talk.clock.wait_until(2026, 11, 1, 1, 30, fold=1)
    assert talk.ringing() == []


def test_an_alarm_follows_the_wall_clock_and_a_delay_does_not(talk):
    talk("set an alarm for 11 am")
    talk("remind me to stretch in half an hour")
    talk.clock.jump_to(2026, 3, 4, 11)
    assert talk.ringing() == ["It's 11 AM. This is your alarm."]


def test_days_without_power_give_one_missed_alarm_and_it_repeats_again(start):
    talk = start()
    talk("set an alarm for 7 am every day")
    talk("remind me to water the plants at 4 pm")
    talk.clock.reboot(off_for=72 * HOUR)
    later = start(clock=talk.clock)
    assert later.hear_out() == [
        "You missed a reminder at 4 PM: water the plants.",
        "You missed your alarm for 7 AM.",
    ]
    later.clock.wait_until(2026, 3, 8, 7)
    assert later.ringing() == ["It's 7 AM. This is your alarm."]


def test_what_cannot_be_set_is_refused_and_nothing_is_kept(talk):
    talk.goes("""
        set an alarm for 8 am today | That time has passed, so I haven't set it.
        set an alarm for 8 am on february 30th | I can't find that date in the calendar.
        remind me to vote in 400 weeks | I can only set that up to five years ahead.
        set an alarm for 8 am on monday march 6 | I can't find that date in the calendar.
        wake me every day in ten minutes | ...
        wake me every two minutes | ...
    """)
    assert talk.store.schedule.all() == []


def test_the_number_of_alarms_is_limited(talk):
    for minute in range(MAX_ENTRIES["alarm"]):
        talk(f"set an alarm for 6:{minute:02} am")
    assert talk("set an alarm for 9 am") == "I can keep only 50 alarms. Cancel one first."
