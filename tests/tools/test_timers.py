"""Timers: several at once, through restarts and jumps of the wall clock."""

import pytest

from assistant.schedule.agenda import MAX_ENTRIES


@pytest.mark.parametrize(
    ("length", "seconds"),
    [
        ("an hour and a quarter", 4500),
        ("half an hour", 1800),
        ("a minute and a half", 90),
        ("two and a half hours", 9000),
        ("three quarters of an hour", 2700),
        ("1.5 hours", 5400),
        ("1 hour, 2 minutes and 3 seconds", 3723),
        ("twenty-five minutes", 1500),
        ("a hundred and ten seconds", 110),
    ],
)
def test_lengths_as_people_say_them(talk, length, seconds):
    assert talk.routed(f"Set a timer for {length}.") == ("timer.start", {"seconds": seconds})


def test_the_life_of_a_timer(talk):
    talk("set a pasta timer for ten minutes")
    talk.clock.wait(60)
    talk.goes("""
        add 2 minutes to the timer | Added 2 minutes. There's 11 minutes left on the pasta timer.
        take a minute off the timer | Took off 1 minute. There's 10 minutes left on the pasta timer.
        shorten it by an hour | There's only 10 minutes left on the pasta timer, so I left it.
        pause the timer | Timer paused, with 10 minutes left on the pasta timer.
    """)
    talk.clock.wait(3600)
    assert talk.ringing() == []
    assert talk("resume the timer") == "Timer resumed, with 10 minutes left on the pasta timer."
    talk.clock.wait(599)
    assert talk.ringing() == []
    talk.clock.wait(1)
    assert talk.ringing() == talk.hear_out() == ["Your pasta timer is done."]
    assert (talk.ringing(), talk("timer status")) == ([], "No timers are running.")


def test_stop_the_timer_means_the_one_that_rings(talk):
    talk("set a timer for one minute")
    talk("set a timer for one hour")
    talk.clock.wait(60)
    assert talk("stop the timer") == "Timer stopped."
    assert (talk.ringing(), talk("timer status")) == ([], "59 minutes left.")


@pytest.mark.parametrize("year", [2020, 2030])
def test_a_jump_of_the_wall_clock_does_not_move_a_timer(talk, year):
    talk("set a timer for ten minutes")
    talk.clock.jump_to(year, 1, 1)
    talk.clock.wait(599)
    assert talk.ringing() == []
    talk.clock.wait(1)
    assert talk.ringing() == ["Your timer for 10 minutes is done."]


def test_a_timer_runs_on_through_a_power_cut_even_after_a_jump(start):
    talk = start()
    talk("set a timer for ten minutes")
    talk.clock.jump_to(2027, 1, 1)
    assert talk.ringing() == []
    talk.clock.reboot(off_for=240)
    assert start(clock=talk.clock)("timer status") == "6 minutes left."


def test_one_that_ended_during_a_power_cut_is_announced_as_missed(start):
    talk = start()
    talk("set a tea timer for ten minutes")
    talk.clock.reboot(off_for=1600)
    later = start(clock=talk.clock)
    assert [due.missed for due in later.dialogue.due()] == [True]
    assert later.hear_out() == ["You missed your tea timer. It ended at 10:10 AM."]
    assert start(clock=talk.clock).ringing() == []


def test_limits(talk):
    for length in ("zero seconds", "eight days", "999999999999 hours"):
        assert talk(f"set a timer for {length}") == "A timer can run from 1 second to 7 days."
    for minutes in range(1, MAX_ENTRIES["timer"] + 1):
        talk(f"set a timer for {minutes} minutes")
    assert talk("set a timer for an hour") == "I can keep only 20 timers. Cancel one first."
    assert len(talk.store.schedule.all()) == 20
