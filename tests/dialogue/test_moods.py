"""Orders never reach the language model, and remarks never run a custom tool."""

import pytest

from tests.dialogue.talk import ORDERS, Talk, own_tools

OWN = """
    @tool(description="Feed the hens", translations={"zh-CN": {"description": "喂鸡"}})
    def feed_hens():
        return "Ran."

    @tool(description="Mist a plant", examples=["mist the {plant}"])
    def mist(plant: str = "fern"):
        return "Ran."

    @tool(description="Leave a message on the door", examples=["pin up {message}"])
    def pin(message: str):
        return message

    @tool(description="Start the sauna", examples=["start the sauna at {when}"])
    def sauna(when: str):
        return when

    @tool(description="Run the homecoming scene", examples=["i'm home"])
    def homecoming():
        return "Welcome."
"""
NAMES = ("feed_hens", "mist", "pin", "sauna", "homecoming")


KNOWN_MISS = pytest.mark.xfail(reason="the shipped model takes it the other way", strict=True)


def each(english, mandarin):
    rows = [("en", said.strip()) for said in english.split(";")]
    return pytest.mark.parametrize(
        ("code", "said"), rows + [("zh-CN", s) for s in mandarin.split()]
    )


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    return {code: Talk(tmp_path_factory.mktemp("plain"), language=code) for code in ("en", "zh-CN")}


@pytest.fixture(scope="module")
def owner(tmp_path_factory):
    home = tmp_path_factory.mktemp("owner")
    tools = {"custom": [*own_tools(home, OWN, *NAMES), ORDERS]}
    return {code: Talk(home, language=code, tools=tools) for code in ("en", "zh-CN")}


@each(
    """mow the lawn; prune roses; could you descale the kettle; shovel the path at 7.30;
    print the recipe; tell dad i'm on my way; let the dog out; do the dishes; make toast;
    would you mind emptying the bin; tomorrow wash the car; find my keys;
    it's muddy in here, wipe the mat; i'd like a large tea with two sugars; can i get a bagel;
    give me a small lemonade; i'll have a toastie; staple that together""",
    "给我来一杯豆浆 帮我洗衣服 烧壶水 把鞋刷一下 遛狗 发短信告诉妈妈我晚点回 被子叠起来 明天洗车",
)
def test_an_order_that_no_tool_takes_is_declined(plain, code, said):
    assert plain[code].routed(said)[0] == "decline"


@KNOWN_MISS
@pytest.mark.parametrize(
    ("said", "tool"),
    [("why don't you tidy up", "decline"), ("iron rich foods", None), ("Rupert the Bear", None)],
)
def test_an_order_is_told_from_words_that_look_like_one(plain, said, tool):
    assert plain["en"].routed(said)[0] == tool


@each(
    """tell me a story; explain tides; name three fruits; good night; give me two uses for vinegar;
    give me a synonym for big; write a poem about rain; make it shorter; can you freeze cheese;
    can i give my dog grapes; i want to bake a cake; help me sleep; i need a recipe for scones;
    count to ten; thanks a lot; keep going; use ubiquitous in a sentence;
    henry the eighth; do my shoes need polish; apparently the moon is shrinking; cheer me up;
    take a guess""",
    "讲个故事 解释一下潮汐 说三种水果 晚安 帮我写一首诗 开个玩笑 做红烧肉的方法",
)
def test_talk_still_reaches_the_model(plain, code, said):
    assert plain[code].dialogue.plan(said).for_model


@pytest.mark.parametrize("said", ["bump it to ten", "knock two minutes off"])
def test_a_follow_up_with_nothing_to_follow_does_not_run_unasked(talk, said):
    talk("set an alarm for 7 am")
    talk.clock.wait(600)
    before = talk.store.schedule.all()
    assert talk.chat.say(said).source is None
    assert talk.store.schedule.all() == before


def test_the_model_is_shown_its_own_turns_and_no_tools(start):
    talk = start(llm={"threads": 1, "history_turns": 2})
    answer = talk("What is the capital of Peru?")
    for _ in range(4):
        talk("what timers are running")
    assert [exchange.reply for exchange in talk.chat.history] == [answer]


@each(
    """i already fed the hens; the hens are hungry; fed the hens; tom feeds the hens;
    i'm going to feed the hens; i'll feed the hens; mum said to feed the hens;
    feeding the hens is a chore; thanks for feeding the hens; i misted the fern;
    who fed the hens; my order arrived""",
    "我已经喂过鸡了 鸡饿了 我喂了鸡 我去喂鸡 妈妈在喂鸡 喂完鸡了 喂鸡了吗 我的订单到了",
)
def test_a_remark_reaches_no_custom_tool(owner, code, said):
    assert owner[code].dialogue.plan(said).tool in (None, "decline", "done.add", "done.check")


@each(
    """feed the hens at six pm; at six feed the hens; feed the hens tomorrow; feed the hens later;
    feed the hens in ten minutes; feed the hens every morning; feed the hens when i leave;
    mist the fern on friday; mist the fern for ten minutes""",
    "晚上六点喂鸡 十分钟后喂鸡 明天喂鸡 等会喂鸡",
)
def test_a_time_that_the_tool_cannot_take_is_refused(owner, code, said):
    assert owner[code].routed(said) == ("decline", {"topic": "untimed"})


def test_orders_run_hints_ask_and_a_tool_may_take_a_time_or_a_remark(owner):
    owner["en"].goes("""
        could you feed the hens now | Ran.
        the hens are hungry, feed them | Ran.
        the hens need feeding | Feed the hens. Are you sure?
        yes | Ran.
        wash the hens | Feed the hens. Are you sure?
        no | I haven't done it.
        pin up back at six pm | back at six pm
        start the sauna at six pm | six pm
        i'm home | Welcome.
    """)
    owner["zh-CN"].goes("""
        帮我喂一下鸡 | Ran.
    """)


@KNOWN_MISS
def test_a_hint_in_mandarin_asks(owner):
    owner["zh-CN"].goes("该喂鸡了 | 喂鸡，确定吗？")
