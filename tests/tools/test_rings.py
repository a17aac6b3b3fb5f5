"""From falling due to being answered: late, unanswered, missed and told."""

from dataclasses import replace

import pytest

from assistant.errors import StorageError
from assistant.store.database import Database
from assistant.tools.rings import LATE_S, REST_S, RINGS, SETTING
from assistant.understanding.plan import Outcome, Plan

DAY = 86_400
SEVEN = "It's 7 AM. This is your alarm."


def missed(talk):
    talk.dialogue.set_missed_aside()
    return [(one["text"], one["reason"]) for one in talk.dialogue.status()["missed"]]


def bells(talk):
    talk.dialogue.set_missed_aside()
    return [due for due in talk.dialogue.due() if not due.missed]


def ring_unanswered(talk):
    [due] = bells(talk)
    due.report("began")
    talk.clock.wait(60)
    due.report("unanswered")


def test_up_to_a_quarter_of_an_hour_late_it_rings_and_says_how_late(both):
    english, mandarin = both
    english("set an alarm for 11 am")
    mandarin("设置一个上午十一点的闹钟")
    for talk in both:
        talk.clock.wait(3600 + LATE_S)
    assert bells(english)[0].text == "This is your alarm for 11 AM. It is 15 minutes late."
    assert bells(mandarin)[0].text == "这是上午11点的闹钟。已经晚了15分钟。"
    for talk in both:
        talk.clock.wait(1)
        assert not bells(talk)
    assert english("what time is it").startswith("It's 11:15 AM. You missed your alarm for 11 AM.")
    assert "错过了上午11点的闹钟。" in mandarin("现在几点")
    assert missed(english) == missed(mandarin) == []


def test_unanswered_it_rings_again_through_restarts_and_is_then_told_once(start):
    talk = start()
    talk("wake me at seven every day")
    talk.clock.wait_until(2026, 3, 5, 7)
    for ring in range(RINGS):
        ring_unanswered(talk)
        assert not bells(talk)
        talk = start(clock=talk.clock) if ring % 2 else talk
        assert missed(talk) == [("You missed your alarm for 7 AM.", "unanswered")]
        talk.clock.wait(REST_S)
    assert not bells(talk)
    talk.clock.wait_until(2026, 3, 6, 7)
    assert [due.text for due in bells(talk)] == [SEVEN]
    assert talk("turn off the alarm").endswith("for 7 AM. It rang, but nobody answered.")
    assert talk("what time is it") == "It's 7 AM."


def test_a_late_ring_that_a_power_cut_ends_rings_again(start):
    talk = start()
    talk("set a tea timer for one minute")
    talk.clock.wait(60 + LATE_S)
    bells(talk)[0].report("began")
    talk.dialogue.refresh()
    talk.clock.reboot(off_for=120)
    [due] = bells(start(clock=talk.clock))
    assert due.text == "Your tea timer is done. It is 17 minutes late."


def test_after_days_off_a_series_still_rings_for_today(start):
    talk = start()
    talk("wake me at seven every day")
    talk.clock.reboot(off_for=3 * DAY - 3 * 3600 + 300)
    later = start(clock=talk.clock)
    assert missed(later) == [("You missed your alarm for 7 AM.", "off")]
    assert bells(later)[0].text == "This is your alarm for 7 AM. It is 5 minutes late."


def test_on_a_full_disk_a_series_goes_on_and_what_was_missed_is_stored_later(start, monkeypatch):
    def refuse(*_, **__):
        raise StorageError("the disk is full")

    talk = start()
    talk("wake me at seven every day")
    with monkeypatch.context() as full:
        full.setattr(Database, "write", refuse)
        talk.clock.wait_until(2026, 3, 5, 7)
        assert talk.hear_out() == [SEVEN]
        talk.clock.wait(DAY)
        [due] = bells(talk)
        due.report("no_speaker")
        talk.clock.wait(3600)
        assert not bells(talk)
    talk.dialogue.refresh()
    assert missed(start(clock=talk.clock)) == [("You missed your alarm for 7 AM.", "speaker")]


def test_snooze_takes_all_that_rang_together(talk):
    talk("set a tea timer for one minute")
    talk("remind me to take my pills in one minute")
    talk.clock.wait(60)
    bells(talk)[0].heard()
    talk("snooze")
    assert not bells(talk)
    talk.clock.wait(9 * 60)
    assert sorted(due.entry.kind for due in bells(talk)) == ["reminder", "timer"]


def test_it_is_told_before_a_question_and_never_with_a_grave_reply(talk):
    talk("set a tea timer for one minute")
    talk.clock.wait(3600)
    for grave in ({"step": "danger"}, {"secret": True}, {"caution": True}):
        assert (
            talk.dialogue.with_missed(replace(Plan("", ""), **grave), Outcome("Call.")) == "Call."
        )
    reply = talk("set a timer")
    assert reply.startswith("You missed your tea timer.")
    assert reply.endswith("?")


@pytest.mark.parametrize("damage", ["{", "[]", '{"a": {"b": 1}}'])
def test_a_damaged_record_silences_nothing(talk, damage):
    talk("set a tea timer for one minute")
    talk.store.save_setting(SETTING, damage)
    talk.clock.wait(60)
    assert len(bells(talk)) == 1
