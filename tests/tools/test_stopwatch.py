"""The stopwatch."""


def test_its_life(talk):
    talk.goes(
        "stop the stopwatch | The stopwatch isn't running.\nstart a stopwatch | Stopwatch started."
    )
    talk.clock.wait(75.9)
    talk.goes("""
        lap | Lap 1, 1 minute 15 seconds.
        start the stopwatch | The stopwatch is already running, at 1 minute 15 seconds.
    """)
    talk.clock.wait(30)
    talk.goes("""
        lap | Lap 2, 30 seconds. 1 minute 45 seconds in all.
        pause it | Stopwatch paused, at 1 minute 45 seconds.
    """)
    talk.clock.wait(600)
    assert talk("start the stopwatch") == "Stopwatch resumed, from 1 minute 45 seconds."
    talk.clock.wait(15)
    talk.goes("""
        stop the timer | Stopwatch stopped, at 2 minutes.
        start the stopwatch | Stopwatch started.
        undo | Undone. The stopwatch is stopped, at 2 minutes.
        reset the stopwatch | Stopwatch reset. It was at 2 minutes.
        what does the stopwatch say | The stopwatch isn't running.
    """)


def test_it_counts_real_time_through_a_jump_and_a_reboot(start):
    talk = start()
    talk("start the stopwatch")
    talk.clock.wait(60)
    talk.clock.jump_to(2026, 3, 4, 15)
    assert talk("check the stopwatch") == "1 minute, on the stopwatch."
    talk.clock.reboot(off_for=120)
    assert start(clock=talk.clock)("check the stopwatch") == "3 minutes, on the stopwatch."


def test_in_mandarin(mandarin):
    assert mandarin("开始秒表") == "秒表已开始。"
    mandarin.clock.wait(65)
    mandarin.goes("""
        多久了 | 秒表走了1分钟5秒。
        把秒表停掉 | 秒表已停止，1分钟5秒。
        清零 | 秒表已清零，之前是1分钟5秒。
        撤销 | 已撤销。秒表停在1分钟5秒。
    """)
