"""Requests that no template fits: the model, asking when unsure, and the classifier of words."""

from dataclasses import replace

import pytest

from assistant.languages import load_language
from assistant.nodes.encoder import LANGUAGES, Encoder
from assistant.nodes.word_classifier import WordClassifier
from assistant.text.tagging import NO_TOOL, TAGS, parse_example
from assistant.understanding.intents import split_label
from tests.dialogue.talk import ORDERS, own_tools
from tests.tools.test_families import add_family  # noqa: F401

EXAMPLES = {"hens": ["feed the hens", "are the hens in"], "ferns": ["mist the fern", "a dry fern"]}


def family(talk, said):
    return (talk.dialogue.plan(said).tool or "").partition(".")[0]


@pytest.mark.parametrize(
    ("tongue", "said", "wanted"),
    [
        (0, "have we much on this coming thursday in the diary", "calendar"),
        (0, "i could really go for a bit of bluegrass music", "media"),
        (0, "the landing light is far too bright", "home"),
        (0, "has the plumber answered my email", "decline"),
        (0, "play the news", "decline"),
        (0, "we need the hedge trimmed", "decline"),
        (0, "we need baked beans", "list"),
        (0, "go ahead and pay the gas bill", "decline"),
        (0, "when is the next bank holiday", ""),
        (0, "what time is sunset on friday", ""),
        (1, "下个礼拜我都排了些什么会", "calendar"),
        (1, "播放做饭用的播放列表", "media"),
        (1, "书房的光太刺眼", "home"),
        (1, "物业给我回邮件没有", "decline"),
        (1, "重阳节是哪天", ""),
    ],
)
def test_a_request_in_new_words_reaches_its_family(both, tongue, said, wanted):
    assert family(both[tongue], said) == wanted


@pytest.mark.parametrize(
    ("tongue", "said", "forms"),
    [
        (0, "give the dice a good shake", ["hey siri, {}", "okay google {} please", "{}, alexa"]),
        (0, "describe an otter", ["cortana, could you {}, thank you very much"]),
        (0, "add jam to the shopping list", ["siri {} if you don't mind"]),
        (1, "我想来一段爵士听听", ["小爱同学，{}", "天猫精灵{}，谢谢你"]),
    ],
)
def test_names_and_politeness_change_nothing(both, tongue, said, forms):
    talk = both[tongue]
    assert [talk.routed(form.format(said)) for form in forms] == [talk.routed(said)] * len(forms)


def test_a_doubtful_guess_says_its_values_and_asks_and_a_sure_one_runs(talk):
    decider, said = talk.dialogue.planner.decider, "be a love and count me down nine minutes"
    real = decider.predict
    decider.predict = lambda *given: replace(
        real(*given), intents={"timer.start": 0.55, "model": 0.45}
    )
    talk.goes(f"""
        {said} | Start a timer, nine minutes. Are you sure?
        no | I haven't done it.
        {said} | Start a timer, nine minutes. Are you sure?
        yes | Timer set, for 9 minutes.
    """)
    decider.predict = real
    assert talk(said) == "Timer set, for 9 minutes."


def test_a_running_timer_stands_in_for_a_topic(talk):
    talk("set a timer for an hour")
    talk.clock.wait(600)
    assert (
        talk("better give it another five minutes") == "Added 5 minutes. There's 55 minutes left."
    )


def test_a_question_about_a_deed_goes_to_a_verb_that_tells(both):
    assert both[0].routed("have you added the recital to my calendar")[0] == "calendar.find"


def test_the_owners_tool_comes_before_the_home_and_takes_no_remark(start, tmp_path):
    source = """
        @tool(description="Turn on the garden sprinkler")
        def sprinkler():
            return "Ran."
    """
    talk = start(tools={"custom": [*own_tools(tmp_path, source, "sprinkler"), ORDERS]})
    assert talk("switch the sprinkler on") == "Ran."
    assert family(talk, "turn on the kitchen light") == "home"
    assert family(talk, "what became of order A1001") == "query_order"
    for remark in ("Order A1001 arrived yesterday", "order B2001 was late"):
        assert family(talk, remark) != "query_order"


def test_a_new_family_is_learned_from_a_few_examples(add_family, start):  # noqa: F811
    source = """
        from assistant.tools.family import Family, tells

        FAMILY = Family("tide", [tells(lambda kit: "At noon.", "tide")])
    """
    add_family(source, 'examples: {tide: "when is high tide\\nis the tide out\\ntide times"}')
    assert start()("what time does the tide come in") == "At noon."


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_example_is_well_marked_and_for_a_tool_that_the_weights_know(both, code):
    tools, examples = both[0].dialogue.planner.decider.tools, load_language(code).examples()
    assert examples.keys() <= set(Encoder().intents), "run `make request-model`"
    for name, fixed in map(split_label, examples.keys() - set(NO_TOOL)):
        assert fixed.keys() <= set(tools[name].arguments)
    for line in (line for lines in examples.values() for line in lines):
        topic, parts = parse_example(line)
        assert not topic or any(tool.family == topic for tool in tools.values()), line
        assert {part.tag for part in parts} <= set(TAGS), line
        assert line.count("{") == line.count("}"), line


def test_a_later_start_does_not_train_and_a_damaged_cache_is_made_again(tmp_path, monkeypatch):
    chances = WordClassifier(EXAMPLES, tmp_path).classify("feed them")
    assert chances["hens"] > chances["ferns"]
    for file in tmp_path.iterdir():
        file.write_bytes(file.read_bytes()[:200])
    assert WordClassifier(EXAMPLES, tmp_path).classify("feed them") == chances
    monkeypatch.delattr("assistant.nodes.word_classifier._train")
    assert WordClassifier(EXAMPLES, tmp_path).classify("feed them") == chances


def test_a_cache_that_cannot_be_written_is_done_without(tmp_path):
    (blocked := tmp_path / "file").touch()
    assert WordClassifier(EXAMPLES, blocked / "cache").classify("fern")["ferns"] > 0.5
