"""Scripted conversations in Mandarin. It is 10 AM on Wednesday, March 4, 2026."""

import pytest

from assistant.conversation.effects import Transcribe
from assistant.dialogue.cues import Cues
from assistant.languages import load_language
from assistant.languages.chunker import Chunker
from assistant.ports import Recognition
from tests.dialogue.talk import ORDERS

MANDARIN = load_language("zh-CN")


@pytest.mark.parametrize(
    ("length", "seconds"),
    [
        ("两个半小时", 9000),
        ("一刻钟", 900),
        ("半个小时", 1800),
        ("一分半", 90),
        ("一小时零五分钟", 3900),
        ("一百二十秒", 120),
        ("１５分钟", 900),
    ],
)
def test_lengths_of_time(mandarin, length, seconds):
    assert mandarin.routed(f"设置一个{length}的计时器") == ("timer.start", {"seconds": seconds})


def test_traditional_characters_and_full_width_forms(mandarin):
    mandarin.goes("""
        設置一個１０分鐘的計時器！ | 开始计时，10分钟。
        把雞蛋、麵包加到購物清單。 | 已添加，鸡蛋和面包，在购物清单。
        （１＋２）＊３等於幾？ | 9，这是（1加2）乘以3。
    """)


def test_timers(mandarin):
    mandarin.goes("""
        定一个计时器 | 多长时间？
        十分钟 | 开始计时，10分钟。
        再加五分钟 | 加了5分钟，还剩15分钟。
        计时器减少三分钟 | 减了3分钟，还剩12分钟。
        暂停计时器 | 已暂停，还剩12分钟。
        继续 | 已继续，还剩12分钟。
        设一个三分钟的泡茶计时器 | 开始计时，泡茶，3分钟。
        取消计时器 | 哪一个，泡茶计时器，还是10分钟的计时器？
        十分钟的 | 已取消，10分钟的计时器。
        还剩多久 | 还剩3分钟，泡茶计时器。
    """)
    mandarin.clock.wait(180)
    assert mandarin.ringing() == ["泡茶的时间到了。"]


def test_alarms_and_reminders(mandarin):
    mandarin.goes("""
        明早七点半叫我起床 | 闹钟已定，明天早上7点30分。
        改成八点差一刻 | 闹钟已改，明天早上7点45分。
        取消闹钟 | 闹钟已取消，明天早上7点45分。
        定一个工作日早上六点的闹钟 | 闹钟已定，每个工作日早上6点。
        提醒我吃药 | 什么时候？
        下午两点 | 提醒已设，今天下午两点，吃药。
        我有哪些提醒 | 1个提醒，今天下午两点吃药。
    """)
    mandarin.clock.wait(4 * 3600)
    assert mandarin.ringing() == ["提醒你，吃药。"]
    assert mandarin("十分钟后再提醒我") == "已推迟，10分钟后再响。"


def test_the_other_tools(mandarin):
    mandarin.goes("""
        现在几点了 | 上午10点。
        伦敦呢 | 下午3点，伦敦时间。
        今天星期几 | 今天是3月4日星期三。
        离国庆节还有几天 | 还有211天，到10月1日星期四。
        一百五加两万三等于多少 | 23150，这是150加23000。
        二百的百分之十五是多少 | 30，这是200的百分之15。
        三斤等于多少克 | 1500克，就是3斤。
        音量调到五 | 音量5。
        大声一点 | 音量6。
        再说一遍 | 音量6。
        你运行多久了 | 开机16分钟了。
        明天会下雨吗 | 我没有联网，查不了天气。
        给妈妈打个电话 | 我没有联网，不能打电话或收发消息。
    """)
    assert mandarin("抛个硬币") in ("正面。", "反面。")


def test_a_switch_has_the_name_that_the_config_gives(start):
    talk = start(language="zh-CN", gpio={"switches": {"台灯": 5}})
    assert talk.routed("把台灯打开") == ("switch.on", {"name": "台灯"})
    assert talk.routed("台灯关了吗") == ("switch.status", {"name": "台灯"})


@pytest.mark.parametrize(
    ("heard", "clean"),
    [
        ("嗯，那个，就是，然后现在几点", "现在几点"),
        ("帮我帮我设置设置计时器", "帮我设置计时器"),
        ("我我我想查订丹", "我想查订单"),
        ("谢谢，我看看", "谢谢,我看看"),
        ("一一得一", "一一得一"),
    ],
)
def test_the_cleaner(mandarin, heard, clean):
    assert mandarin.dialogue.plan(heard).clean == clean


def test_corrections_are_configurable(start):
    talk = start(language="zh-CN", cleaner={"corrections": {"流奶": "牛奶"}})
    assert talk("把流奶加到购物清单") == "已添加，牛奶，在购物清单。"


def test_the_example_tool(start):
    start(language="zh-CN", tools={"custom": [ORDERS]}).goes("""
        帮我查一下订单A1001 | 订单A1001已发货，明天送到。
        嗯，那个，帮我查一下订丹Ａ１００２ | 订单A1002正在打包。
        我的订单到哪了 | 订单号是什么？
        B二零零幺 | 订单B2001星期一已经送到了。
        我的订单到哪了 | 订单号是什么？
        别查了 | 没有执行。
    """)


def test_a_model_that_has_no_mandarin_is_a_message_and_never_gibberish(mandarin):
    assert "不会用中文" in mandarin("猫为什么爱睡觉")


def test_it_gives_up_after_repeated_misunderstandings(mandarin):
    assert mandarin("嗯") == mandarin("你听错了") == "没听清，请再说一遍？"
    assert mandarin("呃").startswith("我还是没听懂。我能计时")


def test_fixed_replies_stay_near_30_characters():
    replies = MANDARIN.section("replies")
    sections = ("dialogue", "questions", "timer", "alarm", "reminder", "list", "system", "decline")
    fixed = [
        r for s in sections for r in replies[s].values() if isinstance(r, str) and "{" not in r
    ]
    assert max(map(len, fixed)) <= 30


def test_replies_are_cut_at_chinese_punctuation():
    reply = "我没有联网，查不了天气。请看窗外！"
    assert Chunker(MANDARIN).split(reply) == ("我没有联网，", "查不了天气。", "请看窗外！")


def reading(talk, words, **job):
    job = Transcribe(turn=1, job=1, revision=1, start=0, end=16000, voiced=16000, **job)
    return Cues(MANDARIN, talk.dialogue.plan).read(Recognition(words), job)


def test_words_that_cut_into_a_reply(mandarin):
    intents = {"嗯。": "backchannel", "对": "backchannel", "别查了": "stop", "繼續說": "go_on"}
    assert {said: reading(mandarin, said, interrupts=True).intent for said in intents} == intents
    new_goal = reading(mandarin, "别查了，现在几点？", interrupts=True)
    assert (new_goal.intent, new_goal.plan.tool) == ("request", "clock.time")


@pytest.mark.parametrize("end", ["好了", "就这样"])
def test_an_end_phrase_ends_the_turn_and_is_left_out(mandarin, end):
    read = reading(mandarin, f"十分钟后提醒我关火，{end}。")
    assert (read.ending, read.plan.arguments["text"]) == ("whole", "关火")


def test_an_unfinished_request_is_waited_for(mandarin):
    assert reading(mandarin, "帮我查一下").ending == "open"
    assert reading(mandarin, "帮我查一下计时器").ending == "whole"


def test_a_slow_tool_gets_a_filler_in_mandarin():
    assert MANDARIN.data("conversation")["replies"]["checking"] == "我查一下。"
