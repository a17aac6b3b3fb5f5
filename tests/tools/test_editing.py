"""Moving, renaming and undoing. It is 10 AM on Wednesday, March 4, 2026, in New York."""

import pytest

from assistant.standalone.chat import open_switches
from tests.conftest import configured, paths_in
from tests.dialogue.talk import own_tools


@pytest.mark.parametrize(
    ("english", "chinese", "times"),
    [
        ("move friday's alarm to eight", "把周五的闹钟改到八点", "05 06:00, 06 08:00, 09 06:00"),
        ("change my alarm to five tomorrow", "把闹钟改到明天五点", "05 05:00, 06 06:00, 09 06:00"),
        ("cancel my alarm on friday", "取消周五的闹钟", "05 06:00, 09 06:00"),
        ("skip the next alarm", "跳过下一个闹钟", "06 06:00, 09 06:00"),
        ("change my alarm to seven", "把闹钟改成七点", "05 07:00, 06 07:00, 09 07:00"),
        ("make the alarm half an hour earlier", "闹钟提前半小时", "05 05:30, 06 05:30, 09 05:30"),
        ("but not on fridays", "周五除外", "05 06:00, 09 06:00"),
    ],
)
def test_a_series_or_one_day_of_it(both, english, chinese, times):
    scripts = [("wake me at six on weekdays", english), ("工作日六点叫我起床", chinese)]
    for talk, (first, edit) in zip(both, scripts, strict=True):
        talk(first)
        before = talk.store.schedule.all()
        talk(edit)
        talk("undo" if edit is english else "撤销")
        assert talk.store.schedule.all() == before
        talk(first)
        talk(edit)
        assert ", ".join(at[4:] for at in talk.rings(5)) == times


def test_by_name_or_by_time(talk):
    talk.goes("""
        remind me to ring the plumber tomorrow at eleven | ...
        remind me to post the form on friday at noon | ...
        move the plumber reminder to two | Reminder moved, to 2 PM tomorrow: ring the plumber.
        change the noon reminder to monday | Reminder moved, to 12 PM on Monday: post the form.
        move it to the evening | Reminder moved, to 6 PM on Monday: post the form.
        make it say post both forms | Reminder changed, for 6 PM on Monday: post both forms.
        set a timer for half an hour | ...
        rename the thirty minute timer to pie | It's now the pie timer.
        what time is it | ...
        put ten minutes on the pie | Added 10 minutes. There's 40 minutes left on the pie timer.
        set the pie timer to an hour | Timer changed, pie, to 1 hour.
        add leeks and string to my list | ...
        move string to the garden list | Moved string to your garden list.
        what time is it | ...
        change leeks to onions | Changed leeks to onions, on your shopping list.
        rename my garden list to shed | Your garden list is now your shed list.
    """)
    assert len(talk.store.schedule.all()) == 3
    assert talk.store.lists.all() == {"shopping": ["onions"], "shed": ["string"]}


def test_an_edit_never_creates(both):
    edits = (
        [
            "change friday's alarm to six",
            "please update my alarm so it rings at six",
            "rename the ten minute timer to soup",
            "make the soup timer ten minutes",
            "move the piano reminder to tomorrow at four",
            "replace figs with dates on my shopping list",
            "move figs to my picnic list",
        ],
        [
            "把周五的闹钟改到六点",
            "把计时器改成十分钟",
            "把练琴的提醒改到四点",
            "把购物清单里的枣换成梨",
        ],
    )
    for talk, lines in zip(both, edits, strict=True):
        for line in lines:
            assert talk.chat.say(line).tool, line
            assert (talk.store.schedule.all(), talk.store.lists.all()) == ([], {}), line


@pytest.mark.parametrize(
    ("chinese", "first", "removal"),
    [
        (0, "add ice cream to my list", "take cream off my list"),
        (0, "add goat milk to my list", "tick off oat milk"),
        (0, "set a sweet potato timer for an hour", "cancel the potato timer"),
        (0, "remind me at six to give the cat its pills", "delete the pills reminder"),
        (1, "把草莓酱加到购物清单", "从购物清单删掉草莓"),
        (1, "六点提醒我给猫喂药", "取消喂药的提醒"),
    ],
)
def test_a_partial_match_deletes_only_on_a_yes(both, chinese, first, removal):
    talk = both[chinese]
    talk(first)
    for answer, left in ((("no", "不要"), 1), (("yes", "是的"), 0)):
        assert talk.chat.say(removal).state == "waiting_confirmation"
        talk(answer[chinese])
        assert len(talk.store.schedule.all()) + len(talk.store.lists.all()) == left


def test_undo_goes_back_through_every_family(start, tmp_path, monkeypatch):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    gpio = {"switches": {"lamp": 5}}
    with open_switches(configured(gpio=gpio), paths_in(tmp_path)) as outputs:
        talk = start(outputs=outputs, gpio=gpio)
        talk.goes("""
            add oats and figs to my list | ...
            set a tea timer for ten minutes | ...
            cancel all timers | ...
            clear my list | ...
            yes | ...
            turn on the lamp | ...
            volume mute | Volume 1. I stay that loud so that alarms are heard.
            unmute | Volume 8.
            what time is it | ...
            undo | At the last change, I said: Volume 8. Should I undo that?
            yes | Undone. Volume 1, the lowest.
            undo | Undone. Volume 8.
            undo that | Undone. Turned off the lamp.
            put them back | Undone. Put oats and figs back on your shopping list.
            undo | Undone. There's 10 minutes left on the tea timer.
            undo | Undone. Cancelled, the tea timer.
        """)
        assert talk.chat.say("undo").tool == "list.undo"
        assert talk("undo") == "There's nothing to undo."
    assert (talk.store.schedule.all(), talk.store.lists.all()) == ([], {})


def test_what_cannot_be_undone_is_said_and_nothing_earlier_is_taken_instead(start, tmp_path):
    source = "@tool(description='Ring the gong')\ndef gong(): return 'Bong.'"
    talk = start(tools={"custom": own_tools(tmp_path, source, "gong")})
    talk.goes("""
        add oats to my list | ...
        set a timer for a minute | ...
        cancel the timer | ...
        ring the gong | Bong.
        undo | I can't undo that one.
    """)
    talk.clock.wait(120)
    assert talk("undo").endswith("Should I undo that?")
    assert talk("yes") == "It's too late to undo that."
    talk.clock.wait(3600)
    assert talk("undo") == "There's nothing to undo."
    assert (talk.ringing(), talk.store.lists.all()) == ([], {"shopping": ["oats"]})


def test_undoing_a_snooze_keeps_the_series(talk):
    talk("wake me at eleven every day")
    talk.clock.wait(3600)
    talk("snooze")
    talk("undo")
    assert talk.rings(2) == ["Mar 05 11:00"]


def test_the_day_that_was_named_still_holds_after_being_asked_which(talk):
    talk("set an alarm for 6 am and 8 am every day")
    assert talk("cancel friday's alarm").startswith("Which one")
    assert talk("the six o'clock one") == "Skipped, 6 AM on Friday. The next is 6 AM tomorrow."


def test_an_edit_of_something_else_in_the_same_breath_is_no_correction(talk):
    talk("add figs to my list")
    talk("add oats to my list and change figs to dates")
    assert talk.store.lists.all() == {"shopping": ["oats", "dates"]}
