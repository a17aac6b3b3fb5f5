"""What the model is never asked: food safety, the unknowable and jokes."""

import threading
from functools import cache

import pytest

from assistant.config.schema import Config
from assistant.conversation.history import Exchange
from assistant.knowledge import Means, food, itself, jokes, unknowable
from assistant.languages import load_language
from assistant.ports import Question

NEVER = threading.Event()


@cache
def sources(code):
    means = Means(Config(), load_language(code), lambda: None, None)
    built = (module.build(means) for module in (itself, jokes, food, unknowable))
    return [source for source in built if source]


def reply(text, history=(), opening=""):
    code = "en" if text.isascii() else "zh-CN"
    question = Question(text, None, history, opening)
    return next(filter(None, (s.answer(question, NEVER) for s in sources(code))), None)


REPLIES = {
    "165 degrees Fahrenheit inside, which is 74": """When is turkey done?;
        Can I eat chicken medium rare?; how hot does ground turkey need to be;
        how long do I roast a chicken; what temp for leftovers""",
    "160 degrees": "what temperature for burgers; How hot should minced pork get?",
    "63 Celsius, and rest it": "What temperature is pork safe at?",
    "1 to 2 days": "How long does raw chicken last in the fridge?; how long will mince keep",
    "3 to 4 days": "how long is cooked chicken good for; How many days do leftovers keep?",
    "throw it out": """Is week old rice safe to eat?; can I eat expired yogurt;
        how long does hummus keep in the fridge; I left the chicken out overnight, is it okay;
        how long does chicken keep in the freezer""",
    "no camera": "What am I holding?; can you see me; Who's at the door?; what color is my shirt",
    "I can't tell.": "Is the oven on?; look outside",
    "can't do that": "check gmail; Could you open the garage?",
    "no record": """When will my pizza arrive?; What did I have for lunch?; where's the remote;
        What's the wifi password?; Is mum home?; what is our landlord called;
        did you send the letter""",
    "can't look that up": """Who won the match yesterday?; who is the prime minister of Spain;
        Who will win the cup?; how much does a Tesla cost; what's the latest iPhone;
        How old is Adele?""",
    "voice assistant": "What's your name?; are you a robot",
    "74摄氏度": "鸡肉要多少度才算熟",
    "3到4天": "剩菜能放几天",
    "扔掉": "过期的牛奶还能喝吗",
    "摄像头": "我手里拿的是什么",
    "做不到": "帮我查看邮箱",
    "记录": "我的钥匙在哪里",
    "不联网": "昨天的比赛谁赢了; 你是谁",
}
LEFT_ALONE = """Who discovered penicillin?; What is a heart attack?; How did Socrates die?;
    what is aspirin; Tell me a story about a house on fire;
    How many moons are in our solar system?; Why is my basil wilting?; How do I clean my oven?;
    What should I cook tonight?; Who was the first president of Kenya?; How old is the universe?;
    At what temperature does iron melt?; How long should I boil an egg?; What do chickens eat?;
    How long do turkeys live?; which vitamin is in oranges; my printer is not responding;
    What is the nearest star?; When did we land on the moon?; what is a pun;
    How do I bleed a radiator?; who wrote My Fair Lady; How many players are in a rugby team?;
    What does the liver do?; 谁发明了火药; 什么是中风; 离太阳最近的行星是哪个; 鸡为什么不会飞;
    给我讲一个故事; 我怎么才能睡得好"""


def each(lines):
    return [line.strip() for line in lines.split(";")]


@pytest.mark.parametrize("expected", REPLIES)
def test_it_gets_a_fixed_reply(expected):
    said = {text: reply(text) or "" for text in each(REPLIES[expected])}
    assert {text: got for text, got in said.items() if expected not in got} == {}


def test_other_questions_go_on_to_the_next_source():
    assert {text: got for text in each(LEFT_ALONE) if (got := reply(text))} == {}


@pytest.mark.parametrize(
    ("asked", "again"), [("Tell me a joke.", "Another one."), ("讲个笑话", "再来一个")]
)
def test_no_joke_is_told_twice_running(asked, again):
    told = [reply(asked) for _ in range(10)]
    told.append(reply(again, (Exchange(asked, told[-1]),)))
    assert len(set(filter(None, told))) == 11
    assert reply(again, (Exchange("Name a fruit.", "A pear."),)) is None


def test_a_joke_keeps_to_its_subject_and_goes_on_after_a_pause():
    joke = reply("Do you know any jokes about cows?")
    assert "cow" in joke and "cat" in reply("Tell me a cat joke.")
    assert reply("Tell me a joke.", opening=joke[:20]) == joke
    assert reply("Tell me a joke about accountants.") is None
