"""The calendar by voice. It is 10 AM on Wednesday, March 4, 2026, in New York."""

import itertools
import random
from datetime import datetime, timedelta

import pytest

from assistant.store.events import Event
from assistant.tools.calendar import changing
from assistant.tools.calendar.occurrences import between


@pytest.fixture
def pair(both):
    yield both
    for talk in both:
        talk.store.events.change(deleted=talk.store.events.all())


def starts(talk, days=20):
    now = datetime(2026, 3, 4)
    found = between(talk.store.events.all(), now, now + timedelta(days), talk.clock)
    return ", ".join(f"{one.start:%d %H:%M}" for one in found)


@pytest.mark.parametrize(
    ("english", "chinese", "start", "minutes", "rule"),
    [
        ("on friday at three", "周五下午三点", "2026-03-06T15:00:00", 0, ""),
        ("tomorrow from 9 to 5", "明天九点到五点", "2026-03-05T09:00:00", 480, ""),
        ("saturday from 8 pm to 1 am", "周六晚上八点到凌晨一点", "2026-03-07T20:00:00", 300, ""),
        ("on may 2nd", "五月二号", "2026-05-02", 1440, ""),
        ("today", "今天", "2026-03-04", 1440, ""),
        ("in three days", "三天后", "2026-03-07", 1440, ""),
        ("from december 30 to january 2", "十二月三十号到一月二号", "2026-12-30", 4 * 1440, ""),
        (
            "every monday at six pm",
            "每周一下午六点",
            "2026-03-09T18:00:00",
            0,
            "FREQ=WEEKLY;BYDAY=MO",
        ),
        (
            "on the 15th of every month",
            "每月十五号",
            "2026-03-15",
            1440,
            "FREQ=MONTHLY;BYMONTHDAY=15",
        ),
        (
            "every monday at six pm for two weeks",
            "连续两周每周一下午六点",
            "2026-03-09T18:00:00",
            0,
            "FREQ=WEEKLY;UNTIL=20260322T235959;BYDAY=MO",
        ),
    ],
)
def test_what_is_stored(pair, english, chinese, start, minutes, rule):
    requests = [f"add pottery to my calendar {english}", f"把{chinese}陶艺加到日历"]
    for talk, request, title in zip(pair, requests, ("pottery", "陶艺"), strict=True):
        talk(request)
        talk(request)
        (event,) = talk.store.events.all()
        assert event[1:6] == (title, start, minutes * 60, "", rule)


def test_a_birthday_comes_every_year_even_on_february_29(pair):
    for talk, said in zip(
        pair, ("Ann's birthday is february 29 2000", "小安的生日是二月二十九号"), strict=True
    ):
        talk(said)
        found = between(
            talk.store.events.all(), datetime(2028, 1, 1), datetime(2030, 1, 1), talk.clock
        )
        assert [str(one.start.date()) for one in found] == ["2028-02-29", "2029-02-28"]


@pytest.mark.parametrize(
    ("english", "chinese", "times"),
    [
        ("move yoga to seven", "把瑜伽改到七点", "09 19:00, 16 19:00, 23 19:00"),
        ("move monday's yoga to five", "把周一的瑜伽改到五点", "09 17:00, 16 18:00, 23 18:00"),
        (
            "move yoga on the 16th to tuesday",
            "把十六号的瑜伽改到周二",
            "09 18:00, 17 18:00, 23 18:00",
        ),
        ("change yoga to every friday", "把瑜伽改成每周五", "06 18:00, 13 18:00, 20 18:00"),
        ("push yoga back half an hour", "瑜伽推迟半小时", "09 18:30, 16 18:30, 23 18:30"),
        ("cancel yoga on the 16th", "取消十六号的瑜伽", "09 18:00, 23 18:00"),
        ("skip yoga", "跳过瑜伽", "16 18:00, 23 18:00"),
        ("until march 16", "到三月十六号为止", "09 18:00, 16 18:00"),
        ("no, tuesday", "不对，是周二", "10 18:00, 17 18:00"),
        ("cancel yoga | yes", "取消瑜伽 | 是的", ""),
        ("clear my calendar next week | yes", "清空下周的日程 | 好", "16 18:00, 23 18:00"),
    ],
)
def test_a_series_or_one_day_of_it_is_edited_and_that_is_undone(pair, english, chinese, times):
    scripts = [
        ("schedule yoga every monday at six pm", english, "undo"),
        ("安排每周一晚上六点瑜伽", chinese, "撤销"),
    ]
    for talk, (first, edit, undo) in zip(pair, scripts, strict=True):
        talk(first)
        before = talk.store.events.all()
        replies = list(map(talk, edit.split(" | ")))
        assert starts(talk) == times, replies
        talk(undo)
        assert talk.store.events.all() == before
        talk(undo)
        assert talk.store.events.all() == []


def test_a_guess_a_question_or_a_negation_changes_nothing(pair):
    english, chinese = pair
    english("schedule a meeting with Bob on friday at two")
    english("schedule a meeting with Ann on friday at four")
    chinese("安排周五下午两点和小王开会")
    before = [talk.store.events.all() for talk in pair]
    english.goes("""
        cancel Bob | Cancel meeting with Bob, at 2 PM on Friday?
        no | I haven't done it.
        move my meeting with Bob and Carol to five | Do you mean meeting with Bob, at 2 PM on Friday?
        no | I haven't done it.
        cancel my meeting with Carol | I can't find that in your calendar.
        move my meeting with Carol to five | I can't find that in your calendar.
        cancel my meeting with Bob tomorrow | I can't find that in your calendar.
        don't cancel my meeting with Bob | I'll leave it.
        add a meeting on february 30 at two | I can't find that date in the calendar.
        schedule a review tomorrow at three except tuesday | ...
        schedule a review every two hours | ...
        schedule a review at noon on friday unless it rains | ...
        no | ...
    """)  # noqa: E501
    for line in (
        "取消周五的会议",
        "不要",
        "我明天三点有个面试吗",
        "明天三点有会吗",
        "不要取消会议",
    ):
        chinese(line)
    assert [talk.store.events.all() for talk in pair] == before
    english.goes("""
        move my meeting to monday | Which one: meeting with Bob, at 2 PM on Friday, or meeting with Ann, at 4 PM on Friday?
        the one with Ann | Event changed: meeting with Ann, at 4 PM on Monday.
    """)  # noqa: E501
    assert starts(english) == "06 14:00, 09 16:00"


def test_what_is_missing_is_asked_for(pair):
    pair[0].goes("""
        create an event | What's the event called?
        dinner with Joe | For when?
        in three days | At what time?
        seven | Added to the calendar: dinner with Joe, at 7 PM on Saturday.
        schedule a meeting next week | On which day?
        tuesday next week | At what time?
        all day | Added to the calendar: meeting, on Tuesday.
    """)
    assert starts(pair[0]) == "07 19:00, 10 00:00"


def test_only_an_event_that_is_there_takes_a_general_question(pair):
    talk, questions = pair[0], ("when is the regatta", "when is the next eclipse")
    talk("schedule the regatta on june 6")
    assert talk(questions[0]) == "The regatta, on Saturday, June 6."
    assert talk.chat.route(questions[1]).for_model


def test_a_day_has_its_events_reminders_and_alarms(pair):
    talk = pair[0]
    talk.store.events.change(
        [
            Event("a", "breakfast", "2026-03-04T07:00:00"),
            Event("b", "fair", "2026-03-03", 3 * 86400),
        ]
    )
    talk.goes("""
        wake me at six on weekdays | ...
        remind me to ring Ann every day at five pm | ...
        good morning | Good morning. It's Wednesday, March 4. Today, you have fair. Reminder: ring Ann at 5 PM.
        what's on tomorrow | Tomorrow, you have fair. Reminder: ring Ann at 5 PM. Alarm: 6 AM.
        what about saturday | You have no events on Saturday. Reminder: ring Ann at 5 PM.
        am I free on friday at two | You have nothing planned at 2 PM on Friday.
    """)  # noqa: E501


def test_after_and_before_a_time_are_the_rest_of_the_day(pair):
    scripts = [
        (
            "schedule {} tomorrow at {} pm",
            "what's on tomorrow after 4",
            "what's on before 4 tomorrow",
        ),
        ("安排明天下午{1}点{0}", "明天四点以后有什么安排", "明天四点之前有什么安排"),
    ]
    for talk, (add, after, before) in zip(pair, scripts, strict=True):
        talk(add.format("golf", 2)), talk(add.format("polo", 6))
        found = [[title in talk(line) for title in ("golf", "polo")] for line in (after, before)]
        assert found == [[False, True], [True, False]]
    pair[0]("cancel everything after four tomorrow"), pair[0]("yes")
    assert starts(pair[0]) == "05 14:00"


def test_a_full_calendar_refuses(pair, monkeypatch):
    monkeypatch.setattr(changing, "MAX_EVENTS", 1)
    pair[0].goes("""
        schedule pottery on friday | ...
        schedule rowing on sunday | I can keep only 1 events. Cancel some first.
    """)
    assert starts(pair[0]) == "06 00:00"


def test_every_part_of_a_request_is_stored_or_nothing_is(pair):
    frames = [
        "add {0} {1} {2} to my calendar",
        "schedule {0} {2} {1}",
        "put {0} in the diary {1} {2}",
    ]
    frames += ["could you pencil in {0} {1} {2} please", "{1} {2} add {0} to the calendar"]
    titles = ["pottery", "lunch with Dr Who", "Ann's leaving do", "year 6 assembly"]
    days = {"tomorrow": "03-05", "on friday": "03-06", "on april 9th": "04-09"}
    days |= {"on friday, no, saturday": "03-07", "next week on tuesday": "03-10"}
    times = {
        "at 3 pm": ("15:00", 0),
        "at half past ten": ("10:30", 0),
        "from 2 to 4": ("14:00", 120),
    }
    times |= {"at noon for 45 minutes": ("12:00", 45), "at 1 pm until 2:30": ("13:00", 90)}
    talk, stored = pair[0], 0
    for frame, title, day, time in random.Random(1).sample(
        list(itertools.product(frames, titles, days, times)), 60
    ):
        talk(request := frame.format(title, day, time))
        if events := talk.store.events.all():
            meant = (title, f"2026-{days[day]}T{times[time][0]}:00", times[time][1] * 60)
            assert [event[1:4] for event in events] == [meant], request
            stored += 1
        talk.store.events.change(deleted=events)
        talk.forget_all()
    assert stored >= 55
