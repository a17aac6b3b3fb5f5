"""It is March 4, 2026, in New York, whose clocks go forward three weeks before Europe's."""


def test_in_english(both):
    both[0].goes("""
        what's the time difference between London and Tokyo | London is 9 hours behind Tokyo.
        what about Delhi | Delhi is 3 hours 30 minutes behind Tokyo.
        what's the time difference with Paris | Paris is 6 hours ahead of us.
        and on march 15th | Paris is 5 hours ahead of us, on Sunday, March 15.
        how many hours ahead is Kathmandu | Kathmandu is 10 hours 45 minutes ahead of us.
        is Toronto in the same time zone as us | Toronto has the same time as us.
        time difference between Kiritimati and Midway | Kiritimati is 25 hours ahead of Midway.
        time difference between Oslo and Narnia | I don't know the time zone for Narnia. Try a large city near it.
        what time zone are we in | My time zone is 5 hours behind UTC.
    """)  # noqa: E501


def test_in_mandarin(both):
    both[1].goes("""
        北京和纽约的时差是多少 | 北京比纽约快13小时。
        伦敦呢 | 伦敦比纽约快5小时。
        伦敦比北京晚几个小时 | 伦敦比北京慢8小时。
        时差是多少 | 和哪个地方？
        悉尼 | 悉尼比这里快16小时。
    """)
