"""Schedules as people say them. It is 10 AM on Wednesday, March 4, 2026, in New York."""

import sqlite3
from contextlib import closing

import pytest

from assistant.store.schema import MIGRATIONS
from tests.conftest import paths_in
from tests.dialogue.talk import StillClock


@pytest.mark.parametrize(
    ("english", "chinese", "days", "times"),
    [
        (
            "at 7 am and 7 pm daily",
            "每天早上七点和晚上七点",
            2,
            "Mar 04 19:00, Mar 05 07:00, Mar 05 19:00, Mar 06 07:00",
        ),
        ("tomorrow at nine and five", "明天九点和五点", 9, "Mar 05 09:00, Mar 05 17:00"),
        (
            "at 6 am friday to monday",
            "周五到周一早上六点",
            8,
            "Mar 06 06:00, Mar 07 06:00, Mar 08 06:00, Mar 09 06:00",
        ),
        (
            "every other tuesday at 6 pm",
            "隔周二下午六点",
            40,
            "Mar 10 18:00, Mar 24 18:00, Apr 07 18:00",
        ),
        (
            "every three days at 9 am",
            "每三天上午九点",
            8,
            "Mar 05 09:00, Mar 08 09:00, Mar 11 09:00",
        ),
        (
            "on the 31st of every month at 9 am",
            "每月31号上午九点",
            95,
            "Mar 31 09:00, Apr 30 09:00, May 31 09:00",
        ),
        (
            "on the last friday of every month at noon",
            "每月最后一个周五中午十二点",
            60,
            "Mar 27 12:00, Apr 24 12:00",
        ),
        ("every year on july 9 at 8 am", "每年七月九号早上八点", 700, "Jul 09 08:00, Jul 09 08:00"),
        (
            "every day at 8 pm until friday",
            "每天晚上八点直到周五",
            9,
            "Mar 04 20:00, Mar 05 20:00, Mar 06 20:00",
        ),
        ("at 9 am every day for two days", "连续两天每天上午九点", 9, "Mar 05 09:00, Mar 06 09:00"),
        ("every two hours until 3 pm", "每两个小时直到下午三点", 9, "Mar 04 12:00, Mar 04 14:00"),
        (
            "at 7 am every day except weekends",
            "除了周末每天早上七点",
            5,
            "Mar 05 07:00, Mar 06 07:00, Mar 09 07:00",
        ),
        (
            "at 7 am every day starting saturday",
            "从周六开始每天早上七点",
            4,
            "Mar 07 07:00, Mar 08 07:00",
        ),
        (
            "every monday at 8 am until april",
            "每周一早上八点直到四月",
            60,
            "Mar 09 08:00, Mar 16 08:00, Mar 23 08:00, Mar 30 08:00",
        ),
        ("in four months at 8 am", "四个月后早上八点", 400, "Jul 04 08:00"),
        ("at twenty past midnight", "半夜十二点二十", 9, "Mar 05 00:20"),
        ("at quarter to noon", "中午十二点差一刻", 9, "Mar 04 11:45"),
    ],
)
def test_it_rings_when_it_was_asked_to(both, english, chinese, days, times):
    for talk, said in zip(
        both, (f"remind me to stretch {english}", f"{chinese}提醒我伸懒腰"), strict=True
    ):
        talk(said)
        assert {entry.name for entry in talk.store.schedule.all()} in ({"stretch"}, {"伸懒腰"})
        assert ", ".join(talk.rings(days)) == times


def test_a_database_of_the_first_version_keeps_all_that_it_held(start, tmp_path):
    clock, path = StillClock(), paths_in(tmp_path).database
    now, friday = clock.now(), clock.next(6 * 60, [4])
    rows = [
        (3, "timer", "tea", now + 300, 600, clock.boot, clock.uptime() + 300, None, None, ""),
        (5, "timer", "dough", now, 3600, "earlier", 1, 1200, None, ""),
        (8, "alarm", "", friday, None, None, None, None, 6 * 60, "04"),
        (9, "reminder", "post it", now + 7200, None, None, None, None, 12 * 60, ""),
    ]
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(path)) as db, db:
        for statement in (*MIGRATIONS[0], "PRAGMA user_version = 1"):
            db.execute(statement)
        db.executemany("INSERT INTO schedule VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)
        db.execute("INSERT INTO items VALUES (1, 'shopping', 'oats')")
        db.execute("INSERT INTO settings VALUES ('volume', '4')")
        db.execute("""INSERT INTO traces VALUES ('t', 1, '{"heard": "hello"}')""")
    talk = start(clock=clock)
    with closing(sqlite3.connect(path)) as db:
        assert [row[:10] for row in db.execute("SELECT * FROM schedule")] == rows
    assert (talk.store.lists.all(), talk.store.traces()) == (
        {"shopping": ["oats"]},
        [{"heard": "hello"}],
    )
    talk.goes("""
        what's the volume | Volume 4.
        list my alarms | One alarm, 6 AM every Monday and Friday.
        cancel the dough timer | Cancelled, the dough timer.
    """)
    assert talk.rings(6) == ["Mar 04 10:05", "Mar 04 12:00", "Mar 06 06:00", "Mar 09 06:00"]
