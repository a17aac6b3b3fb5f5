"""The model is heard only as far as it is sure, and the larger of a pair takes over when not."""

import re
import threading
from itertools import cycle

import pytest

from assistant.config.llm import LlmSettings
from assistant.config.schema import Config
from assistant.conversation.history import Exchange
from assistant.knowledge.model import Responder
from assistant.languages import load_language
from assistant.models import catalogue
from assistant.paths import Paths
from assistant.ports import Question
from assistant.ports.answers import Piece
from assistant.runtime.build import engines as building
from tests.knowledge.tiny_models import write

NEVER = threading.Event()
UNSURE = "I don't know."


class Scripted:
    """Says "Mars has two[0.4 three]": a chance in brackets, and the rival that has the rest."""

    def __init__(self, script, quick=None, endless=False):
        self.quick, self.read, self._endless = quick, 0, endless
        found = re.findall(r"( ?(?:[A-Za-z']+|[^ \[]))(?:\[([\d.]+)( ?\w*)\])?", script)
        self._pieces = [
            Piece(text, float(chance or 1), ((rival or " Xanadu", 1 - float(chance or 1)),))
            for text, chance, rival in found
        ]

    def stream(self, messages, sampling, cancel):
        self.saw, given = [message.text for message in messages], len(sampling.opening)
        for piece in cycle(self._pieces) if self._endless else self._pieces:
            if (given := given - len(piece)) < 0:
                self.read += 1
                yield piece


def phrases(llm, asked, opening="", history=(), **settings):
    language = load_language("en" if asked.isascii() else "zh-CN")
    talker = Responder(
        lambda: llm, language, LlmSettings(**settings), None, lambda w: "zz" not in w
    )
    return talker.answer(Question(asked, None, history, opening), NEVER)


def reply(llm, asked, **options):
    return "".join(phrases(Scripted(llm) if isinstance(llm, str) else llm, asked, **options))


@pytest.mark.parametrize(
    ("asked", "script", "said"),
    [
        (
            "Who wrote Emma?",
            "Emma was written by Jane[0.9] Austen.",
            "Emma was written by Jane Austen.",
        ),
        ("Who wrote Emma?", "Emma was written by Tom[0.2] Hardy.", UNSURE),
        ("Who wrote Emma?", "Emma was written by many people.", UNSURE),
        ("What do owls eat?", "Owls eat figs[0.2].", UNSURE),
        ("What do owls eat?", "Owls eat mice[0.2 mostly].", "Owls eat mice."),
        ("What do owls eat?", "Owls eat voles[0.2 vole].", "Owls eat voles."),
        ("When did Rome fall?", "Rome fell in 47[0.5]6[0.5].", UNSURE),
        (
            "Who built Jay?",
            "Jay was built by Dr. A. Bell in 1[0.2]9.",
            "Jay was built by Dr. A. Bell.",
        ),
        ("Where is Ely?", "Ely is in England, near Leeds[0.1].", "Ely is in England."),
        ("Where is Ely?", "Ely is in England. It is big.", "Ely is in England."),
        (
            "Who wrote Emma?",
            "Emma was written by Tom Hardy[0.1].",
            "Emma was written by — no, I don't know.",
        ),
        ("What do owls eat?", "Owls eat: 1. Mice.", UNSURE),
        ("Do you know what owls eat?", "Owls eat figs[0.2].", UNSURE),
        ("Any idea where Ely is?", "Ely is in Peru[0.2].", UNSURE),
        ("What do you get from a cow?", "You get figs[0.2].", UNSURE),
        ("Can owls swim?", "Yes[0.6 No], they can.", UNSURE),
        ("Why do cats purr?", "Cats purr to relax[0.2].", "Cats purr to relax."),
        ("How does a wuzzle work?", "A wuzzle works by steam[0.2].", UNSURE),
        ("I like tea.", "Tea is lovely[0.05].", "Tea is lovely."),
        ("Where is Ely?", "I'm sorry, but as an AI I have no map.", UNSURE),
        ("Sort the mail.", "I'm sorry, but as an AI I have no hands.", "I can't do that."),
        ("I lost a shoe.", "I'm sorry to hear that.", "I'm sorry to hear that."),
        ("Where is Bob?", "I can see a man at the door.", UNSURE),
        (
            "Inbox please.",
            "I'm currently checking the inbox.",
            "I haven't done anything. Please say that another way.",
        ),
        (
            "I ache.",
            "Take 400 mg of it.",
            "I can't give doses. Please ask a pharmacist or a doctor.",
        ),
        ("谁写了红楼梦", "是曹[0.9]雪芹写的。", "是曹雪芹写的。"),
        ("谁写了红楼梦", "是李[0.2]白写的。", "我不知道。"),
        ("蜘蛛有几条腿", "蜘蛛有六[0.2]条腿。", "我不知道。"),
        ("我很累", "抱歉，我无法帮你。", "这个我做不到。"),
    ],
)
def test_what_is_said(asked, script, said):
    assert reply(script, asked) == said


def test_caution_moves_the_line():
    script, asked = "Owls eat mice[0.6].", "What do owls eat?"
    assert (reply(script, asked), reply(script, asked, caution=2)) == ("Owls eat mice.", UNSURE)
    assert reply("Owls eat figs[0.01].", asked, caution=0) == "Owls eat figs."


@pytest.mark.parametrize(
    ("entry", "chance", "is_said"),
    [("prey of owls", 0.45, True), ("a small rodent", 0.45, False), ("prey of owls", 0.2, False)],
)
def test_a_doubtful_fact_needs_the_dictionary_to_agree(entry, chance, is_said):
    llm, settings = Scripted(f"Owls eat voles[{chance}]."), LlmSettings()
    talker = Responder(lambda: llm, load_language("en"), settings, None, define=lambda _: entry)
    said = "".join(talker.answer(Question("What do owls eat?"), NEVER))
    assert said == ("Owls eat voles." if is_said else UNSURE)


def test_a_sure_first_token_is_enough_to_begin_speaking():
    llm = Scripted("The longest bone is the femur[0.9], in the thigh.")
    assert (next(phrases(llm, "What is the longest bone?")), llm.read) == ("The longest", 2)


@pytest.mark.parametrize(
    ("asked", "script", "said"),
    [
        ("Talk.", " Biology is life.", "Biology is life."),
        ("Talk.", " very", UNSURE),
        ("聊聊", "生物学研究生命现象。", "生物学研究生命现象。"),
    ],
)
def test_a_loop_is_stopped(asked, script, said):
    assert reply(Scripted(script, endless=True), asked) == said


def test_its_last_reply_is_not_given_again_as_more():
    history = (Exchange("Why do cats purr?", "Cats purr to relax."),)
    assert "any more" in reply("Cats purr to relax.", "Tell me more.", history=history)
    assert reply("Kittens purr too.", "Tell me more.", history=history) == "Kittens purr too."


LONG_CLAUSES = {
    "Tell me a story.": " and then a small fox ran over hills and fields and rivers and woods and"
    " marshes and moors and lanes and meadows and bridges and ditches and walls to reach her den.",
    "讲个故事": "有一只小狐狸跑过山丘和田野以及河流森林沼泽荒原小路草地石桥水沟高墙村庄果园麦田"
    "又翻越了白雪覆盖的峰顶穿过很长很黑的峡谷才终于回到洞里。",
}


@pytest.mark.parametrize("asked", LONG_CLAUSES)
def test_a_story_is_spoken_while_its_clause_is_still_being_made(asked):
    llm = Scripted(LONG_CLAUSES[asked])
    read_by_then = [llm.read for _ in phrases(llm, asked)]
    assert read_by_then[1] < read_by_then[-1]


def test_a_large_number_is_no_loop():
    said = "It is 1,000,000,000,000,000,000,000 miles."
    assert reply(said, "How far is it?") == said


@pytest.mark.parametrize("quick", ["Ely is in England.", "Ely is in Wales[0.6]."])
def test_a_reply_goes_on_from_any_pause(quick):
    llm = Scripted("Ely is in eastern England, near Cambridge.", Scripted(quick))
    whole = list(phrases(llm, "Where is Ely?"))
    for count in range(1, len(whole) + 1):
        opening = "".join(whole[:count])
        assert opening + reply(llm, "Where is Ely?", opening=opening) == "".join(whole)


def test_the_larger_model_is_asked_only_when_the_smaller_is_unsure():
    asked, large = "Where is Ely?", Scripted("Ely is in England.", Scripted("Ely is in Britain."))
    assert (reply(large, asked), large.read) == ("Ely is in Britain.", 0)
    large.quick = Scripted("Ely is in Wales[0.6].")
    said = phrases(large, asked)
    assert (next(said), large.read) == ("Let me think.", 0)
    assert "".join(said) == " Ely is in England."
    assert reply(Scripted("Ely is in Peru[0.1].", large.quick), asked) == f"Let me think. {UNSURE}"


def test_the_model_is_not_taught_to_refuse_or_to_say_let_me_think():
    llm, thought = Scripted("Yes."), Exchange("Who?", "Let me think. Bach.")
    reply(llm, "And then?", history=(Exchange("Why?", UNSURE), thought))
    assert (llm.saw[-3:], UNSURE in llm.saw) == (["Who?", "Bach.", "And then?"], False)


def test_the_large_profile_pairs_its_models_and_runs_without_the_smaller(tmp_path, monkeypatch):
    config, paths = Config(profile="large"), Paths(*[tmp_path] * 4)
    large = write(tmp_path / "large.gguf", "llama", [["<|assistant|>", "Big", "<|end|>"]])
    quick = write(tmp_path / "quick.gguf", "llama", [["<|assistant|>", "Small", "<|end|>"]])
    monkeypatch.setattr(building, "model_file", lambda *_: large)
    assert reply(building.build("llm", config, paths), "Hm.") == "Big."
    monkeypatch.setattr(catalogue, "installed", lambda name, _: {"smollm2-360m": quick}[name])
    assert reply(building.build("llm", config, paths), "Hm.") == "Small."
    assert catalogue.quick_model(config) in catalogue.wanted(config)
    assert not catalogue.quick_model(Config(profile="large", llm={"model": "smollm2-135m"}))


def test_the_real_model_answers_what_it_knows_and_not_what_it_cannot(talk):
    assert "Shakespeare" in talk("Who wrote Macbeth?")
    assert "1564" in talk("And when was he born?")
    for asked in ("Who wrote The Tin Ferry of Ombrelle?", "When did Corvath Illumby die?"):
        assert UNSURE in talk(asked)
    assert "Tolstoy" in talk("Who wrote Anna Karenina?")
