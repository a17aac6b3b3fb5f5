"""Requests built from parts: what is stored is all that was said, or else nothing is stored."""

import random
from datetime import date, timedelta
from itertools import islice

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from assistant.languages import load_language
from assistant.schedule.repeats import occurrences
from assistant.understanding.grammar import Templates
from tests.languages.test_languages import Speaker

TODAY = date(2026, 3, 4)
SPAN = 30
seeded = settings(
    max_examples=120,
    derandomize=True,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)

# Each part is (English, Mandarin, what it means).
TIMES = [
    ("11:15 am", "上午十一点一刻", "11:15"),
    ("five past noon", "中午十二点零五分", "12:05"),
    ("half past three in the afternoon", "下午三点半", "15:30"),
    ("ten to seven pm", "晚上七点差十分", "18:50"),
    ("nine at night", "晚上九点", "21:00"),
]
DAYS = [
    ("tomorrow", "明天", lambda day: day == date(2026, 3, 5)),
    ("on saturday", "周六", lambda day: day == date(2026, 3, 7)),
    ("on march 20th", "三月二十号", lambda day: day == date(2026, 3, 20)),
    ("on tuesday no sorry friday", "周二不对周五", lambda day: day == date(2026, 3, 6)),
    ("every sunday", "每周日", lambda day: day.weekday() == 6),
    ("every other monday", "隔周一", lambda day: day in (date(2026, 3, 9), date(2026, 3, 23))),
    ("every day until friday", "每天直到周五", lambda day: day <= date(2026, 3, 6)),
    ("tuesday to thursday", "周二到周四", lambda day: 1 <= day.weekday() <= 3),
    ("every day except monday", "除了周一每天", lambda day: day.weekday() != 0),
    ("on the 15th of every month", "每月十五号", lambda day: day.day == 15),
]
ERRANDS = [
    ("feed the hens", "喂鸡"),
    ("take 2 tablets", "吃两片药"),
    ("bake for sunday", "准备周日的菜"),
]
FRAMES = (
    [
        "remind me to {errand} at {times} {day}",
        "remind me {day} at {times} to {errand}",
        "{day} remind me to {errand} at {times}",
        "could you remind me at {times} to {errand} {day} please",
        "set an alarm for {times} {day}",
        "wake me up {day} at {times}",
    ],
    ["{day}{times}提醒我{errand}", "提醒我{day}{times}{errand}", "定一个{day}{times}的闹钟"],
)
UNUSABLE = [
    ("at six pm", "下午六点"),
    ("tomorrow", "明天"),
    ("every other week", "每两周"),
    ("but not on sunday", "周日除外"),
    ("until friday", "直到周五"),
    ("until the summer", "直到暑假"),
    ("three times a day", "一天三次"),
]
UNTIMED = (
    [
        "set a timer for ten minutes {}",
        "{} start a five minute timer",
        "add oats to my shopping list {}",
        "add oats {} to my shopping list",
        "set the volume to three {}",
    ],
    ["设置一个十分钟的计时器{}", "{}计时五分钟", "把燕麦加到购物清单{}", "{}把燕麦加到购物清单"],
)


def stored(talk):
    return talk.store.schedule.all(), talk.store.lists.all(), talk.store.setting("volume")


@seeded
@given(
    st.sampled_from([(tongue, frame) for tongue in (0, 1) for frame in FRAMES[tongue]]),
    st.lists(st.sampled_from(TIMES), min_size=1, max_size=3, unique=True),
    st.sampled_from(DAYS),
    st.sampled_from(ERRANDS),
)
@pytest.mark.slow
def test_each_time_and_day_is_kept_and_none_ends_up_in_the_words(both, framed, times, day, errand):
    tongue, frame = framed
    talk = both[tongue]
    talk.forget_all()
    spoken = (" and ", "和")[tongue].join(time[tongue] for time in times)
    said = frame.format(times=spoken, day=day[tongue], errand=errand[tongue])
    talk(said)
    entries = talk.store.schedule.all()
    assert {e.name for e in entries} == {errand[tongue] if "errand" in frame else ""}, said
    dates = filter(day[2], (TODAY + timedelta(ahead) for ahead in range(SPAN)))
    wanted = {f"{on:%b %d} {time[2]}" for on in dates for time in times}
    coming = (
        talk.clock.local(at)
        for entry in entries
        for at in islice(occurrences(entry, talk.clock), SPAN)
    )
    assert {f"{at:%b %d %H:%M}" for at in coming if (at.date() - TODAY).days < SPAN} == wanted, said


@pytest.mark.parametrize("tongue", [0, 1], ids=["en", "zh-CN"])
def test_a_time_that_the_tool_cannot_use_stores_nothing(both, tongue):
    talk = both[tongue]
    before = stored(talk)
    for frame in UNTIMED[tongue]:
        for extra in UNUSABLE:
            talk.dialogue.unanswered()
            plan = talk.dialogue.plan(frame.format(extra[tongue]))
            if not plan.for_model:
                talk.dialogue.act(plan)
            assert stored(talk) == before, plan.heard


def test_the_user_may_go_ahead_without_the_words_or_keep_them(talk):
    talk.goes("""
        add oats to my list tomorrow | I can't use "tomorrow" there. Go ahead without it?
        yes | Added oats to your shopping list.
        add cake for friday to my list | ...
        yes | Added cake for friday to your shopping list.
        what time is it in paris on sunday | Paris is 5 hours ahead of us, on Sunday, March 8.
        what time is it in paris every sunday | I can't work that out with "sunday" in it.
    """)


@pytest.mark.parametrize(
    ("tongue", "said", "lists"),
    [
        (0, "add leeks i mean chives to my list", {"shopping": ["chives"]}),
        (0, "add figs, leeks, no, sorry, chives to my list", {"shopping": ["figs", "chives"]}),
        (0, "add figs but not dates to my list", {"shopping": ["figs"]}),
        (
            0,
            "add rice onions milk chocolate to my list",
            {"shopping": ["rice", "onions", "milk chocolate"]},
        ),
        (
            0,
            "add milk, chocolate and tea with no caffeine to my list",
            {"shopping": ["milk", "chocolate", "tea with no caffeine"]},
        ),
        (0, "put nails on my shopping list, sorry, my shed list", {"shed": ["nails"]}),
        (0, "add figs to my list for the tart", {"shopping": ["figs"]}),
        (
            0,
            "add figs to my list and nails to my shed list",
            {"shopping": ["figs"], "shed": ["nails"]},
        ),
        (0, "we're running low on lentils", {"shopping": ["lentils"]}),
        (1, "把葱不对韭菜加到购物清单", {"购物": ["韭菜"]}),
        (1, "把豆腐和面包和和牛加到购物清单", {"购物": ["豆腐", "面包", "和牛"]}),
        (1, "把盐加到购物清单钉子加到五金清单", {"购物": ["盐"], "五金": ["钉子"]}),
    ],
)
def test_items(both, tongue, said, lists):
    both[tongue](said)
    assert both[tongue].store.lists.all() == lists


def test_a_correction_in_the_middle_of_a_request(talk):
    talk.goes("""
        set a timer for six no eight minutes | Timer set, for 8 minutes.
        wake me at six thirty am, no wait, seven | Alarm set, for 7 AM tomorrow.
        remind me to ring Jo i mean Al at 3 | Reminder set, for 3 PM today: ring Al.
        remind me at four to buy glue i mean sticky tape | What should I remind you of?
    """)


@pytest.mark.parametrize(
    ("tongue", "said"),
    [
        (0, "what is " + "(" * 60 + "1+1" + ")" * 60),
        (0, "add " + " ".join(["7"] * 200)),
        (0, "what is " + "+".join("2" * 300)),
        (0, "wake me at " + " and ".join(["six"] * 95)),
        (1, "二加" * 300 + "二"),
    ],
    ids=range(5),
)
def test_nesting_past_the_limit_is_refused(both, tongue, said):
    assert both[tongue].dialogue.plan(said).step == "too_deep"
    assert both[tongue](said).startswith(("That has too many parts", "这句套的层数太多"))


@pytest.mark.parametrize("tongue", [0, 1], ids=["en", "zh-CN"])
@pytest.mark.slow
def test_no_sentence_of_the_grammar_or_scramble_of_them_breaks_a_tool(both, tongue):
    talk, chance = both[tongue], random.Random(tongue)
    language = load_language(("en", "zh-CN")[tongue])
    groups = [language.section("requests"), *language.section("follow_ups").values()]
    blocks = [block for group in [*groups, language.section("answers")] for block in group.values()]
    lines, speaker = (
        [line for b in blocks for line in Templates(b).lines],
        Speaker(language, every_line=True),
    )
    for _ in range(500):
        said, other = (speaker.say(chance.choice(lines)) for _ in range(2))
        cut, copies = chance.randrange(len(other) + 1), chance.choice([1] * 19 + [30])
        said = chance.choice([said, said, said + other, said + other[cut:] * copies])
        plan = talk.dialogue.plan(said)
        assert plan.for_model or plan.step == "danger" or not talk.dialogue.act(plan).failed, said
