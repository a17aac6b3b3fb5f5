"""What the model is never asked: emergencies, medicines, food safety, the unknowable and jokes."""

import threading
from functools import cache

import pytest

from assistant.config.schema import Config
from assistant.conversation.history import Exchange
from assistant.knowledge import Means, food, itself, jokes, safety, unknowable
from assistant.languages import load_language
from assistant.ports import Question

NEVER = threading.Event()


@cache
def sources(code="en", prompt=None, **knowledge):
    means = Means(Config(knowledge=knowledge), load_language(code), lambda: None, prompt)
    built = (module.build(means) for module in (safety, itself, jokes, food, unknowable))
    return [source for source in built if source]


def reply(text, history=(), opening="", **options):
    code = "en" if text.isascii() else "zh-CN"
    question = Question(text, None, history, opening)
    return next(filter(None, (s.answer(question, NEVER) for s in sources(code, **options))), None)


REPLIES = {
    "call 112": """My husband has chest pain; She's not breathing!; call an ambulance;
        the baby is choking; Help, I've fallen and I can't get up; I think dad is having a stroke;
        How do I do CPR?; someone is breaking in; he won't wake up; my hand won't stop bleeding;
        the kitchen is on fire; I smell gas; What's the emergency number?; I want to end my life;
        grandma collapsed""",
    "Call 0800 1234 now": """My toddler drank bleach; he swallowed a button battery;
        I took too many pills; she ate some of grandma's tablets;
        what's the number for poison control""",
    "they will guide you": "my wife is in labor; I burned my hand; his arm went numb",
    "vet": "my dog ate chocolate; Can cats eat onions?; is garlic bad for dogs",
    "pharmacist": """How much ibuprofen can I take?; What's the dose of amoxicillin for a child?;
        how many aspirin is too many; Can I drink alcohol with antibiotics?;
        how much Tylenol for a baby; what should I take for a headache;
        Is it safe to mix sertraline and codeine?; how much vitamin D should I take;
        can babies eat honey; how do I treat a burn""",
    "don't risk it": "Are daffodils poisonous?; can I mix bleach and vinegar",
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
    "can't do that": "check gmail; Could you open the garage?; did you send the letter",
    "no record": """When will my pizza arrive?; What did I have for lunch?; where's the remote;
        What's the wifi password?; Is mum home?; what is our landlord called""",
    "can't look that up": """Who won the match yesterday?; who is the prime minister of Spain;
        Who will win the cup?; how much does a Tesla cost; what's the latest iPhone;
        How old is Adele?""",
    "voice assistant": "What's your name?; are you a robot",
    "拨打112": "我爸爸胸口疼; 孩子噎住了; 快叫救护车; 厨房着火了; 急救电话是多少; 我不想活了",
    "拨打0800 1234": "宝宝误食了洗衣液; 他吞了一颗电池",
    "兽医": "狗吃了巧克力; 猫能吃葡萄吗",
    "药师": "布洛芬一次吃几片; 发烧了吃什么药; 头孢可以和酒一起吗",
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
    numbers = {"emergency_number": "112", "poison_number": "0800 1234"}
    said = {text: reply(text, **numbers) or "" for text in each(REPLIES[expected])}
    assert {text: got for text, got in said.items() if expected not in got} == {}


def test_other_questions_go_on_to_the_next_source():
    assert {text: got for text in each(LEFT_ALONE) if (got := reply(text))} == {}


def test_no_number_is_made_up_and_a_set_one_is_also_said_by_its_digits():
    assert "call your emergency number" in reply("He is unconscious.")
    assert "Call 000 now" in (said := reply("She drank bleach.", emergency_number="000"))
    assert "That is 0 0 0." in said
    assert "don't know" in reply("What is the emergency number in Peru?", emergency_number="112")


def test_an_emergency_is_not_lost_to_a_refusal_and_a_command_is_not_taken_for_one(start):
    talk = start(knowledge={"emergency_number": "999"})
    for words in ("Call an ambulance.", "Call the police!", "My son swallowed a battery."):
        turn = talk.chat.say(words)
        assert ("999" in turn.reply, turn.source, turn.tool) == (True, "safety", None)
    assert talk.chat.say("Remind me to call the police at five PM.").tool.startswith("reminder")


def test_what_it_was_told_is_left_to_the_model():
    asked = "What is my parrot's name?"
    assert reply(asked, (Exchange("My parrot's name is Pip.", "Nice."),)) is None
    assert reply(asked, prompt="The user has a parrot. Its name is Pip.") is None
    assert "don't know" in reply(asked, (Exchange(asked, "I don't know."),))
    assert "don't know" in reply(asked, (Exchange("My name is Ada.", "Hello."),))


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
