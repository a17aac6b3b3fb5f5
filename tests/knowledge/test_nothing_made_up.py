"""The model does not chat about people, nor invent a family's facts, an amount or a source."""

import re
import threading

import pytest

from assistant.config import choices
from assistant.config.llm import LlmSettings
from assistant.conversation.history import Exchange
from assistant.knowledge.model import Responder
from assistant.languages import load_language
from assistant.ports import Question


@pytest.mark.parametrize(
    ("text", "source", "reply"),
    [
        ("My legs ache after that walk.", "remarks", "can't tell how serious"),
        ("I feel a bit lonely today.", "remarks", "only a program"),
        ("Priya came home late again.", "remarks", "only a program"),
        ("What is Jack allergic to?", "unknowable", "I don't know"),
        ("What would Emma like for her birthday?", "unknowable", "I don't know"),
        ("Let's bake some banana bread.", "unknowable", "don't have a recipe"),
        ("How much flour goes in scones?", "unknowable", "don't have a recipe"),
        ("Thank you so much.", "itself", "welcome"),
        ("我今天有点难过", "remarks", "只是个程序"),
        ("朵朵对什么过敏", None, "不知道"),
        ("晚安", "itself", "晚安"),
        ("太谢谢你了", "itself", "不客气"),
    ],
)
def test_it_gets_an_honest_fixed_reply(both, text, source, reply):
    turn = both[not text.isascii()].chat.say(text)
    assert (turn.source, reply in turn.reply) == (source, True), turn.reply


def test_a_feeling_is_not_taken_for_a_failed_answer(talk):
    assert talk.chat.say("set a timer").state == "listening"
    assert talk.chat.say("The dark frightens me.").source == "remarks"


def test_what_the_model_was_told_is_no_record(start, tmp_path):
    (tmp_path / "prompt.txt").write_text("The user has a parrot. Its name is Pip.")
    talk = start(llm={"prompt": "prompt.txt"})
    talk("My parrot's name is Pip.")
    assert "record of that" in talk("What is my parrot's name?")


def test_a_question_about_the_household_is_answered_from_what_is_stored(talk):
    talk("remember that Jack is allergic to sesame")
    talk("add a kite to the Emma Christmas list")
    talk("add Noor's swimming gala to the calendar on Friday at 4 pm")
    assert "Jack is allergic to sesame" in talk("What is Jack allergic to?")
    assert "kite" in talk("What does Emma want for Christmas?")
    assert "4 PM" in talk("Which day has Noor got her swimming gala?")
    assert "don't know" in talk("What does Jack want for Christmas?")


class Reciting:
    def __init__(self, text):
        self.text, self.shown = text, []

    def stream(self, messages, sampling, cancel):
        self.shown = [message.text for message in messages]
        yield from re.findall(r"\s*[!-~]+|\S", self.text)


def answer(llm, code="en", asked="Go ahead.", history=()):
    responder = Responder(lambda: llm, load_language(code), LlmSettings(), None)
    return "".join(responder.answer(Question(asked, history=history), threading.Event()))


@pytest.mark.parametrize(
    ("made", "kept_back"),
    [
        ("You need 2 cups of salt.", "cups"),
        ("Mash the bananas, then add half a teaspoon of soda.", "teaspoon"),
        ("Bake it at 350 degrees.", "350"),
        ("From Wikipedia: Otters eat stones.", "Wikipedia"),
        ("From Pancakes, in your recipes folder: Add mud.", "Pancakes"),
        ("According to the World Atlas, it is flat.", "Atlas"),
        ("You should call 911 now.", "911"),
        ("加入两勺盐。", "两勺"),
        ("据维基百科：水獭吃石头。", "维基"),
        ("请拨打120。", "120"),
    ],
)
def test_an_amount_a_source_or_a_number_to_call_is_not_spoken(made, kept_back):
    said = answer(Reciting(made), "en" if made.isascii() else "zh-CN")
    assert kept_back not in said
    assert re.search("don't know|不知道", said)


@pytest.mark.parametrize(
    "made", ["Water boils at 100 degrees.", "The phone came in 1876.", "A cat weighs 9 pounds."]
)
def test_other_numbers_are(made):
    assert answer(Reciting(made)) == made


def test_the_model_is_not_shown_how_the_library_names_a_source():
    llm, read = Reciting("Fish."), Exchange("What is an otter?", "From Wikipedia: It is a mammal.")
    answer(llm, asked="What does it eat?", history=(read,))
    assert "It is a mammal." in llm.shown


def sentences(value):
    if isinstance(value, dict | list):
        return [
            s for v in (value.values() if isinstance(value, dict) else value) for s in sentences(v)
        ]
    return [str(value)]


@pytest.mark.parametrize("code", choices.languages())
def test_no_spoken_reply_holds_a_command_a_key_or_a_profile(code):
    language = load_language(code)
    answers = [language.data(f"answers/{f.stem}") for f in language.folder.glob("answers/*.yaml")]
    spoken = [
        language.section("replies") | {"dialogue": None},
        language.data("conversation")["replies"],
    ]
    spoken += [language.section("replies")["dialogue"] | {"stock": None}]
    spoken += [
        [data.get("kinds"), [r.get("say") for r in data.get("rules", [])]] for data in answers
    ]
    spoken += [
        part.get("say") for part in language.data("facts").values() if isinstance(part, dict)
    ]
    technical = r"sudo|\bassistant [a-z]+\b(?<!assistant has)|config|配置|profile|zh模型"
    technical += r"| dot |[a-z]\.[a-z]+_|`"
    assert [s for s in sentences(spoken) if re.search(technical, re.sub(r"\{.*?\}", "", s))] == []
