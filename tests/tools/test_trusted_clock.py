"""A clock that is wrong after a power cut, is set by voice or stepped, or changes its zone."""

import sqlite3
import subprocess
import time
from contextlib import closing
from dataclasses import astuple
from random import Random

import pytest

from assistant.diagnostics.doctor import clock as check
from assistant.diagnostics.doctor.check import Patient
from assistant.ports import Clock
from assistant.store import Store
from assistant.store.schedule import Entry
from tests.conftest import paths_in
from tests.dialogue.talk import StillClock
from tests.tools.fake_pi import Pi

HOUR, DAY = 3600, 86400
DOUBT = 'My clock may be wrong. To put it right, say "set the time".'
SEVEN = "It's 7 AM. This is your alarm."


@pytest.fixture(autouse=True)
def _sandbox(monkeypatch):
    def refuse(*_, **__):
        raise AssertionError("the service may not do this")

    monkeypatch.delenv("TZ", raising=False)
    monkeypatch.setattr(time, "clock_settime", refuse)
    monkeypatch.setattr(time, "clock_settime_ns", refuse)


@pytest.fixture
def pi(tmp_path_factory):
    return Pi(tmp_path_factory.mktemp("pi"))


@pytest.fixture
def boot(start, pi):
    """The assistant, as it starts; with seconds, after a power cut of that length."""

    def started(off_for=0, **options):
        if off_for:
            pi.power_cut(off_for)
        return start(clock=pi.clock(), **options)

    return started


def rings(talk, pi, seconds, step=600):
    """What is announced in that time, each with the true time of day in New York."""
    heard = []
    for _ in range(seconds // step):
        pi.wait(step)
        shown = f"{StillClock().local(pi.true):%d %H:%M}"
        heard += [(shown, text) for text in talk.hear_out()]
    return heard


@pytest.mark.parametrize(
    ("machine", "keeper"),
    [({}, ""), ({"rtc": "flat"}, ""), ({"rtc": "battery"}, "battery"), ({"board": False}, "host")],
)
def test_what_keeps_the_time_after_a_power_cut(tmp_path, machine, keeper):
    pi = Pi(tmp_path, **machine)
    pi.power_cut(HOUR)
    clock = pi.clock()
    assert clock.look() == keeper
    pi.sync()
    assert clock.look() == "network"


def test_systemd_is_asked_only_for_another_time_service_and_once_a_minute(pi, monkeypatch):
    answers = [b"no\n", b"yes\n"]
    monkeypatch.setattr(
        subprocess,
        "run",
        lambda command, **_: subprocess.CompletedProcess(command, 0, answers.pop(0)),
    )
    pi.power_cut(HOUR)
    assert (pi.clock().look(), len(answers)) == ("", 2)
    (pi.root / "run/chrony").mkdir(parents=True)
    clock = pi.clock()
    assert [clock.look(), clock.look(), len(answers)] == ["", "", 1]
    pi.wait(60)
    assert [clock.look(), clock.look()] == ["network", "network"]


def test_it_says_so_until_the_clock_is_synchronised(boot, pi):
    talk = boot(off_for=3 * HOUR)
    talk.goes(f"""
        what time is it | It's 9:17 AM. {DOUBT}
        what's the date | It's Wednesday, March 4. {DOUBT}
        set an alarm for 7 am | Alarm set, for 7 AM tomorrow. {DOUBT}
        remind me to call Ann at five | Reminder set, for 5 PM today: call Ann. {DOUBT}
        set a timer for an hour | Timer set, for 1 hour.
        wake me in twenty minutes | Alarm set, for 20 minutes from now.
        set an alarm for 9:20 am | ...
    """)
    pi.wait(180)
    assert talk.hear_out() == [
        "This is your alarm for 9:20 AM. It is 20 seconds late. My clock may be wrong."
    ]
    pi.sync()
    talk.goes("""
        what time is it | It's 1:03 PM.
        set the time to 4 pm | My clock is set from the network, so I left it. It's 1:03 PM. If that's wrong, check the time zone.
    """)  # noqa: E501


def test_the_owner_sets_it_by_voice_and_that_lasts_until_the_next_boot(boot, pi):
    talk = boot(off_for=29 * HOUR)
    system = pi.shown
    talk.goes("""
        set the time | What time is it now?
        three o'clock on Thursday | Is that AM or PM?
        in the afternoon | Set my clock to 3 PM on Thursday, March 5, 2026?
        yes | My clock now says 3 PM on Thursday, March 5, 2026.
        set an alarm for 4 pm | Alarm set, for 4 PM today.
    """)
    assert pi.shown == system
    assert rings(talk, pi, 2 * HOUR) == [("05 16:00", "It's 4 PM. This is your alarm.")]
    assert boot()("what time is it") == "It's 5 PM."
    assert boot(off_for=60)("what time is it") == f"It's 5 PM. {DOUBT}"


def test_in_mandarin(boot):
    boot(off_for=29 * HOUR, language="zh-CN").goes("""
        现在几点 | 上午9点17分。我的时钟可能不准，要校准请说“设置时间”。
        把时间设置为3月5日三点 | 是上午、下午还是晚上？
        下午 | ...
        对 | ...
        现在几点 | 下午3点。
        明天几号 | 是3月6日星期五。
    """)


def test_a_time_that_was_set_by_voice_gives_way_to_the_systems(boot, pi):
    talk = boot(off_for=3 * HOUR)
    talk.goes("set the time to 2 pm | ...\nyes | ...\nset an alarm for 3 pm | ...")
    pi.step(pi.true - pi.shown)
    assert talk.dialogue.due() == []  # the two corrections must not add up, even for a moment
    assert talk("what time is it") == "It's 1 PM."
    assert rings(talk, pi, 3 * HOUR) == [("04 15:00", "It's 3 PM. This is your alarm.")]


def test_a_time_set_in_a_chat_reaches_the_daemon(boot, pi):
    daemon = boot(off_for=21 * HOUR + 600)
    daemon("set an alarm for 11 am")
    boot().goes("set the time to 7:10 am on march 5th | ...\nyes | ...")
    assert rings(daemon, pi, DAY) == [("05 11:00", "It's 11 AM. This is your alarm.")]


def test_a_misheard_date_is_undone_with_nothing_lost(boot, pi):
    boot().goes("wake me at seven every day | ...\nremind me to vote on friday at 9 am | ...")
    talk = boot(off_for=HOUR)
    talk("set the time to 11 am on april 4th")
    assert talk("yes").count("My clock was moved past it.") == 2
    assert talk("undo") == "Undone. My clock now says 9:17 AM on Wednesday, March 4, 2026."
    talk.goes("set the time to 11 am | ...\nyes | ...")
    assert rings(talk, pi, 2 * DAY) == [
        ("05 07:00", SEVEN),
        ("06 07:00", SEVEN),
        ("06 09:00", "Reminder: vote."),
    ]


def test_what_cannot_be_the_time_is_refused(talk):
    talk.goes("""
        set the date to february 30th | I need a date that is in the calendar, from 2020 to 2099.
        set the year to 1999 | I need a date that is in the calendar, from 2020 to 2099.
        set the time to 11 am | Set my clock to 11 AM on Wednesday, March 4, 2026?
        no | ...
        what time is it | It's 10 AM.
    """)


def test_a_timer_waits_for_the_sync_before_it_is_anchored_again(boot, pi):
    boot()("set a timer for an hour")
    talk = boot(off_for=30 * 60)
    assert talk("timer status") == "1 hour left."  # at most: the system's clock would give 1:43
    pi.wait(60)
    talk.ringing()
    pi.sync()
    assert talk("timer status") == "29 minutes left."
    pi.step(-HOUR)
    assert rings(talk, pi, HOUR, 60) == [("04 11:00", "Your timer for 1 hour is done.")]


def test_alarms_set_by_a_wrong_clock_ring_when_they_were_meant_to(boot, pi):
    boot()("remind me to take the bins out at 6 pm")
    talk = boot(off_for=3 * DAY + 12 * HOUR)  # it is 10 PM on Saturday, and shows Wednesday
    talk.goes("""
        wake me at seven | ...
        set an alarm for 8 am every day | ...
        remind me to call Ann tomorrow at 5 pm | ...
        remind me to vote on march 9th at 9 am | ...
    """)
    pi.sync()
    assert talk.dialogue.due() == []
    assert talk.hear_out() == ["You missed a reminder at 6 PM: take the bins out."]
    assert [at for at, _ in rings(talk, pi, 2 * DAY)] == [
        *("08 07:00", "08 08:00", "08 17:00", "09 08:00", "09 09:00")
    ]


@pytest.mark.parametrize("back", [600, HOUR, 11 * HOUR])
def test_a_step_back_rings_nothing_twice(boot, pi, back):
    talk = boot()
    talk.goes("wake me at seven every day | ...\nremind me to vote tomorrow at 7 am | ...")
    pi.wait_until(2026, 3, 5, 7)
    assert len(talk.hear_out()) == 2
    pi.step(-back)
    assert [text for _, text in rings(talk, pi, DAY + back)] == [SEVEN]


def test_series_go_on_after_the_clock_comes_back_from_the_future(boot, pi):
    pi.step(104 * 7 * DAY)
    boot().goes("""
        wake me at seven every other friday | ...
        remind me to pay the rent on the 10th of every month at 9 am | ...
        set an alarm for 8 am every day starting june 1st | ...
    """)
    pi.sync()
    heard = rings(boot(), pi, 17 * DAY, HOUR)
    assert [at for at, _ in heard] == ["06 07:00", "10 09:00", "20 07:00"]


def test_any_steps_forward_and_back_ring_each_alarm_once(boot, pi):
    talk, random = boot(), Random(4)
    for trial in range(4):
        names = [f"task {trial}-{n}" for n in range(6)]
        for name in names:
            at = talk.clock.local(pi.shown + random.randrange(1, 18) * HOUR)
            entry = Entry("reminder", name, at.timestamp(), minute_of_day=at.hour * 60 + at.minute)
            talk.store.schedule.save(entry)
        heard = []
        for _ in range(12):
            pi.step(random.choice([0, 1, -1]) * random.randrange(60) * 600)
            heard += [text for _, text in rings(talk, pi, HOUR)]
        while talk.store.schedule.all():
            heard += [text for _, text in rings(talk, pi, HOUR)]
        for name in names:
            assert any(name in text for text in heard)
            assert heard.count(f"Reminder: {name}.") <= 1


def test_a_change_of_zone_is_followed_and_alarms_keep_their_time_of_day(boot, pi):
    talk = boot()
    talk.goes("""
        wake me at seven every day | ...
        remind me to vote tomorrow at 9 am | ...
        remind me to stretch in an hour | ...
    """)
    pi.move_to("America/Los_Angeles")
    talk.goes("""
        what time is it | It's 7 AM.
        what are my reminders | 2 reminders: stretch at 8 AM today and vote at 9 AM tomorrow.
    """)
    assert rings(talk, pi, 2 * DAY) == [
        ("04 11:00", "Reminder: stretch."),
        ("05 10:00", SEVEN),
        ("05 12:00", "Reminder: vote."),
        ("06 10:00", SEVEN),
    ]


def test_the_zone_may_change_while_it_is_off_and_by_a_whole_day(boot, pi):
    pi.move_to("Pacific/Honolulu")
    boot()("set an alarm for 7 am on march 9th")
    pi.move_to("Pacific/Kiritimati")
    talk = boot()
    pi.wait_until(2026, 3, 9, 6, 59, zone="Pacific/Kiritimati")
    assert talk.ringing() == []
    pi.wait(60)
    assert talk.ringing() == [SEVEN]


def test_an_alarm_that_rings_as_the_zone_changes_does_not_ring_again(boot, pi):
    talk = boot()
    talk("wake me at seven")
    pi.wait_until(2026, 3, 5, 7)
    [due] = talk.dialogue.due()
    pi.move_to("America/Chicago")
    talk.dialogue.refresh()
    due.heard()
    assert rings(talk, pi, 2 * HOUR) == []


def test_an_alarm_from_an_earlier_release_follows_the_zone_too(boot, pi, tmp_path):
    path = paths_in(tmp_path).database
    Store(path).schedule.save(Entry("alarm", "", pi.at(2026, 3, 5, 7), minute_of_day=420))
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("SELECT utc_offset FROM schedule").fetchall() == [(None,)]
    talk = boot()
    pi.move_to("Europe/London")
    assert rings(talk, pi, DAY) == [("05 02:00", SEVEN)]


def test_a_clock_with_only_the_released_methods_is_trusted(start):
    class Own:
        zone, boot = StillClock().zone, "only"
        local, on, next = Clock.local, Clock.on, Clock.next

        def now(self):
            return Pi.at(2026, 3, 4, 10)

        def uptime(self):
            return 5.0

    start(clock=Own()).goes("""
        what time is it | It's 10 AM.
        wake me at seven | Alarm set, for 7 AM tomorrow.
    """)


def test_the_doctor_checks_it(boot, pi, tmp_path, monkeypatch):
    monkeypatch.setattr(check, "SystemClock", pi.clock)

    def finding():
        return astuple(check.clock(Patient(paths_in(tmp_path))))

    assert finding()[:2] == ("ok", "Wed 2026-03-04 10:00 (America/New_York), set from the network")
    talk = boot(off_for=3 * HOUR)
    assert finding()[0] == "warn"
    assert "09:17 (America/New_York) may be wrong" in finding()[1]
    talk.goes("set the time to 1 pm | ...\nyes | ...")
    assert "13:00 (America/New_York), set by voice; logs use" in finding()[1]
    pi.step(pi.true - pi.shown)
    assert finding()[:2] == (
        "ok",
        "Wed 2026-03-04 13:00 (America/New_York), set since the last boot",
    )
