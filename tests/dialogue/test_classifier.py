"""Requests that no template fits: the classifier, its cache, and asking when unsure."""

import pytest

from assistant.dialogue.classifier import Classifier
from assistant.dialogue.meaning import SharedWords
from assistant.languages import load_language
from assistant.tools.builtin import builtin_tools
from assistant.tools.kit import Kit
from tests.dialogue.talk import ORDERS, own_tools
from tests.tools.test_families import add_family  # noqa: F401

EXAMPLES = {"hens": ["feed the hens", "are the hens in"], "ferns": ["mist the fern", "a dry fern"]}


class Counting(SharedWords):
    def __init__(self):
        self.seen = []

    def embed(self, texts):
        self.seen += texts
        return super().embed(texts)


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
        (0, "Rupert the Bear", ""),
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


def test_a_hint_is_asked_about_before_anything_changes(both):
    english = both[0]
    english.goes("""
        set the volume to 5 | Volume 5.
        you're being very loud | Turn the volume down. Are you sure?
        no | I haven't done it.
        what's the volume | Volume 5.
        you're being very loud | Turn the volume down. Are you sure?
        yes | Volume 4.
    """)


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


@pytest.mark.parametrize("code", ["en", "zh-CN"])
def test_every_example_is_for_a_tool_that_exists(both, code):
    language = load_language(code)
    tools = {t.name: t for t in builtin_tools(Kit(language, both[0].store, None, both[0].clock))}
    for name, *fixed in map(str.split, language.examples(training=True).keys() - {"model"}):
        assert {pair.partition("=")[0] for pair in fixed} <= set(tools[name].arguments)


def test_a_later_start_embeds_only_new_examples_and_mends_a_damaged_cache(tmp_path):
    ranked = Classifier(EXAMPLES, Counting(), tmp_path).rank("feed them", {})
    assert next(iter(ranked)) == "hens"
    Classifier(EXAMPLES | {"cat": ["let the cat in"]}, embedder := Counting(), tmp_path)
    assert set(embedder.seen) == {"a", "let the cat in"}  # "a" tells which model it is
    for file in tmp_path.iterdir():
        file.write_bytes(file.read_bytes()[:200])
    assert Classifier(EXAMPLES, Counting(), tmp_path).rank("feed them", {}) == ranked


def test_a_later_start_does_not_train(tmp_path, monkeypatch):
    ranked = Classifier(EXAMPLES, None, tmp_path).rank("the fern", {})
    monkeypatch.delattr("assistant.dialogue.classifier._train")
    assert Classifier(EXAMPLES, None, tmp_path).rank("the fern", {}) == ranked


def test_a_cache_that_cannot_be_written_is_done_without(tmp_path):
    (blocked := tmp_path / "file").touch()
    assert next(iter(Classifier(EXAMPLES, None, blocked / "cache").rank("fern", {}))) == "ferns"
