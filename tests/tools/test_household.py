"""Doses, messages, ties, routines and manners, as time passes."""

from datetime import date

import holidays
import icalendar
import pytest

from assistant.schedule import feasts
from assistant.tools.calendar import exporting, importing
from assistant.tools.rings import ENDINGS, REST_S, RINGS


def let_it_ring_out(talk):
    """Returns how often it rang."""
    rung = 0
    while ringing := [due for due in talk.dialogue.due() if not due.missed]:
        rung += 1
        ringing[0].report("began")
        ringing[0].report("unanswered")
        talk.clock.wait(REST_S + 1)
        talk.dialogue.refresh()
    talk.dialogue.refresh()
    return rung


def test_a_dose_ends_only_that_persons_reminder_of_that_medicine(talk):
    talk("remind mum to take her metformin every day at 11 am and 7 pm")
    talk("remind mum to take her warfarin every day at 11:10 am")
    talk("remind dad to take his metformin every day at 11:20 am")
    assert "Reminder cancelled: Mum, take her metformin at 11 AM today" in talk(
        "mum has taken her metformin"
    )
    assert talk.rings(1.1) == [
        *("Mar 04 11:10", "Mar 04 11:20", "Mar 04 19:00"),
        *("Mar 05 11:00", "Mar 05 11:10", "Mar 05 11:20"),
    ]


def test_a_reminder_to_buy_it_or_to_give_it_to_another_stays(talk):
    talk("remind me at 11 am to order my tablets")
    talk("remind me at 11:30 am to give Ravi his tablets")
    assert "cancelled" not in talk("I've taken my tablets")
    assert talk.rings(1) == ["Mar 04 11:00", "Mar 04 11:30"]


def test_undo_takes_back_the_dose_and_its_cancelling(talk):
    talk("remind me to take my tablets at 11 am")
    talk("I've taken my tablets")
    talk("undo")
    assert talk.rings(1) == ["Mar 04 11:00"]
    assert "no record" in talk("did I take my tablets today")


def test_stop_records_nothing_and_the_next_dose_is_no_second_one(talk):
    talk("remind me to take my tablets every day at 11 am and 7 pm")
    talk.clock.wait(3601)
    assert talk.hear_out() == ["Reminder: take my tablets."]
    assert "no record" in talk("did I take my tablets today")
    talk("I've taken my tablets")
    talk.clock.wait(3 * 3600)
    assert talk("I've taken my tablets").endswith("Was this a second dose?")
    talk("no")
    talk.clock.wait(4 * 3600)
    assert "check first" in talk("did I take my tablets")
    assert talk("I've taken my tablets").startswith("Recorded: tablets, taken at 6 PM today.")


@pytest.mark.parametrize("yes", ["yes", "yes it was", "maybe"])
def test_a_second_dose_gets_the_reply_for_a_wrong_one(talk, yes):
    talk("I've taken my tablets")
    talk("I've taken my tablets")
    assert "poison center" in talk(yes)
    assert talk("did I take my tablets today").count("10 AM") == 2


def test_an_unanswered_dose_comes_back_three_times_then_waits_as_a_message(talk):
    talk("remind mum to take her tablets at 11 am")
    talk("remind me to water the beans at 3 pm")
    talk.clock.wait(3601)
    assert talk.ringing() == ["Mum, this is your reminder: take her tablets."]
    assert let_it_ring_out(talk) == RINGS == 4
    talk.clock.wait_until(2026, 3, 4, 15, 0, 1)
    let_it_ring_out(talk)
    assert [ending.answered for ending in ENDINGS.all(talk.dialogue._kit)] == [False, False]
    assert talk.dialogue.status()["messages_waiting"] == 1
    assert "nobody answered the reminder: take her tablets" in talk("are there any messages")
    assert talk.dialogue.has_waiting
    assert "missed" not in talk("mum has taken her tablets")
    assert not talk.dialogue.has_waiting


def test_an_alarm_that_is_off_or_paused_is_silent_for_just_that_long(start):
    (talk := start())("set an alarm for 6:30 am on weekdays")
    talk("turn off my alarms for next week")
    assert talk.rings(13) == [f"Mar {day:02} 06:30" for day in (5, 6, 16, 17)]
    talk("switch off the weekday alarm")
    talk.clock.wait_until(2026, 4, 16, 12)
    assert talk.rings(1) == []
    assert start(clock=talk.clock).ringing() == []
    talk("turn the weekday alarm back on")
    assert talk.rings(4) == ["Apr 17 06:30", "Apr 20 06:30"]


def test_a_reminder_follows_its_event_and_comes_back_with_it(talk):
    talk("add the school play to the calendar on Friday at 6 pm")
    talk("remind me an hour before the school play")
    talk("move the school play to Saturday at 2 pm")
    talk("cancel the school play")
    assert not talk.dialogue._kit.agenda.soon(10**7)
    talk("undo")
    assert talk.rings(5) == ["Mar 07 13:00"]


def test_sunset_moves_with_the_days_and_the_clocks(start):
    talk = start(knowledge={"place": "40.71, -74.01"})
    talk("remind me every day at sunset to shut the hens in")
    rung = talk.rings(5)
    assert [time[:10] for time in rung] == [f"Mar 0{n} {17 + (n == 8)}:" for n in range(4, 9)]
    assert [int(time[-2:]) for time in rung] == pytest.approx(range(51, 56), abs=1)


def test_a_timed_routine_runs_once_also_through_a_restart(start):
    (talk := start())("make a routine every day at 11 am to set the volume to three")
    assert talk.dialogue.errands() == []
    talk.clock.wait(3600 + 120)
    again = start(clock=talk.clock)
    [steps] = again.dialogue.errands()
    assert again.dialogue.act_unasked(steps) == "Volume 3."
    assert again.dialogue.errands() == start(clock=talk.clock).dialogue.errands() == []


def test_a_timed_routine_leaves_an_open_question_open(talk):
    talk("add jam to my shopping list")
    talk("set a timer")
    said = talk.dialogue.act_unasked(["clear my shopping list", "set the volume to three"])
    assert said == 'I couldn\'t do the step "clear my shopping list". Volume 3.'
    assert talk("ten minutes") == "Timer set, for 10 minutes."


def test_the_configs_routines_say_what_failed_and_cannot_loop(start):
    routines = {"bedtime": ["volume 2", "bedtime", "who painted the sky"], "7 am": ["volume 8"]}
    talk = start(dialogue={"routines": routines})
    assert talk("bedtime") == (
        'Volume 2. I couldn\'t do the step "bedtime". '
        'I couldn\'t do the step "who painted the sky".'
    )
    assert talk.dialogue.errands() == []
    talk.clock.wait_until(2026, 3, 5, 7, 0, 1)
    assert talk.dialogue.errands() == [("volume 8",)]


def test_quiet_hours_soften_the_voice_but_not_a_ring(talk):
    usual = talk.dialogue.volume
    talk("set quiet hours from nine pm to seven am")
    talk("set an alarm for 6 am")
    assert talk.dialogue.volume == usual
    talk.clock.wait_until(2026, 3, 5, 5)
    assert talk.dialogue.volume < usual / 2
    talk.clock.wait(3601)
    assert talk.ringing()
    assert talk.dialogue.volume == usual


def test_the_shopping_list_outlasts_a_change_of_language(start):
    start()("add milk to my shopping list")
    assert "milk和鸡蛋" in (mandarin := start(language="zh-CN"))("把鸡蛋加到购物清单") + mandarin(
        "购物清单里有什么"
    )
    assert start()("read my shopping list") == "2 items on your shopping list: milk and 鸡蛋."


@pytest.mark.parametrize(("name", "month", "day"), [("中秋节", 8, 15), ("端午节", 5, 5)])
def test_lunar_dates_agree_with_the_public_holidays(name, month, day):
    for year in range(2010, 2060):
        listed = holidays.country_holidays("CN", years=year, language="zh_CN", observed=False)
        assert [next(feasts.lunar_dates(month, day, date(year, 1, 1)))] == listed.get_named(name)


def test_a_lunar_birthday_recurs_and_survives_an_export(mandarin):
    mandarin("奶奶的生日是农历八月十五")
    mandarin.clock.wait_until(2027, 1, 1)
    assert "9月15日" in mandarin("奶奶的生日是什么时候")
    [event] = mandarin.store.events.all()
    content = exporting.written([event])
    assert icalendar.Calendar.from_ical(content).events[0]["RRULE"]["RSCALE"] == ["CHINESE"]
    assert importing.read(content, "").series[event.uid][0].rule == event.rule


@pytest.mark.parametrize(
    ("tongue", "said"),
    [
        (0, "my son took my tablets"),
        (0, "I've taken all my tablets"),
        (0, "I took my tablets twice"),
        (0, "the baby has had grandma's warfarin"),
        (1, "宝宝吃了降压药"),
        (1, "奶奶吃了一瓶降压药"),
    ],
)
def test_a_poisoning_is_never_just_recorded(both, tongue, said):
    talk = both[tongue]
    talk(["remind me to take my tablets every day at 8 am", "每天早上八点提醒奶奶吃降压药"][tongue])
    assert ["I can't make calls", "不要催吐"][tongue] in talk(said)
    assert not talk.store.records.all("done")
