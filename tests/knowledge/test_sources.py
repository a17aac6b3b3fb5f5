"""A source of answers is one file, and serves typed and spoken questions alike."""

import sys
import threading
from types import SimpleNamespace

import pytest

from assistant import knowledge
from assistant.dialogue.replies import Replies
from assistant.languages import load_language
from assistant.understanding.plan import Plan

PLANETS = """
RANK = 1


class Planets:
    def answer(self, question, cancel):
        return "It has two. They are small." if "moons" in question.text else None

    def prepare(self, history, cancel):
        pass


def build(means):
    return Planets()
"""
MOONS = "How many moons does Mars have?"


@pytest.fixture(autouse=True)
def planets(tmp_path_factory, monkeypatch):
    (folder := tmp_path_factory.mktemp("sources")).joinpath("planets.py").write_text(PLANETS)
    monkeypatch.setattr(knowledge, "__path__", [*knowledge.__path__, str(folder)])
    yield
    sys.modules.pop("assistant.knowledge.planets", None)


def test_a_new_file_answers_before_the_model_and_leaves_it_the_rest(talk):
    turn = talk.chat.say(MOONS)
    assert (turn.reply, turn.source, turn.tool) == ("It has two. They are small.", "planets", None)
    turn = talk.chat.say("Who wrote Hamlet?")
    assert ("Shakespeare" in turn.reply, turn.source) == (True, "model")
    assert talk.chat.say("What time is it?").source is None


def test_the_daemon_gives_the_same_answer(stage):
    trace = stage().ask(MOONS)
    assert (trace["reply"], trace["source"]) == ("It has two. They are small.", "planets")


def test_it_answers_in_a_language_that_the_model_does_not_know(mandarin):
    assert mandarin.chat.say("火星有几个 moons").source == "planets"


def test_after_a_pause_it_goes_on_rather_than_starting_over(talk):
    from assistant.knowledge.planets import Planets

    replies, phrases = Replies(talk.dialogue, {"planets": Planets()}, load_language("en")), []
    replies.reply(
        Plan(MOONS, MOONS),
        threading.Event(),
        opening="It has two.",
        when_phrase=lambda phrase, _: phrases.append(phrase),
    )
    assert phrases == [" They are small."]


def test_it_says_how_it_knows(talk):
    how = "How do you know?"
    assert talk(how) == "I haven't told you anything yet."
    talk(MOONS)
    assert (
        talk(how)
        == talk("Where did you get that from?")
        == "That came from my source called planets."
    )
    talk("Who wrote Hamlet?")
    assert ("language model" in (turn := talk.chat.say(how)).reply, turn.source) == (True, "model")
    talk("What is six times seven?")
    assert "my own tools" in talk(how)
    talk("How long does raw chicken last in the fridge?")
    assert "Department of Agriculture" in talk(how)


def test_it_says_how_it_knows_in_mandarin(mandarin):
    mandarin("剩菜能放几天")
    assert "美国农业部" in mandarin("你怎么知道的？")


def test_the_credit_is_for_what_was_heard_and_not_for_a_draft(stage):
    r = stage()
    r.ask(MOONS)
    assert r.ask("How do you know that?")["reply"] == "That came from my source called planets."


def test_a_ready_answer_opens_with_a_short_phrase(talk):
    source = SimpleNamespace(answer=lambda *_: "The longest river in Africa is the Nile.")
    replies, phrases = Replies(talk.dialogue, {"rivers": source}, load_language("en")), []
    replies.reply(
        Plan("Which?", "Which?"), threading.Event(), when_phrase=lambda p, _: phrases.append(p)
    )
    assert phrases == ["The longest", " river in Africa is the Nile."]
