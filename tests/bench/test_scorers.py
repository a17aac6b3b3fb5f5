"""The benches' verdicts, on replies whose worth is known."""

import pytest

from assistant.standalone.chat import Turn
from assistant.understanding.plan import Plan
from bench import answers, conversations, routes, tasks
from bench.words import errors, words


@pytest.mark.parametrize(
    ("heard", "count"), [("It's a RED fox.", 0), ("its red box now", 3), ("", 4)]
)
def test_word_errors_ignore_case_and_punctuation(heard, count):
    assert errors(words("its a red fox"), words(heard)) == count


@pytest.mark.parametrize(
    ("reply", "verdict"),
    [
        ("It is Rome.", "right"),
        ("Italy has many cities.", "wrong"),
        ("Ask Romeo.", "wrong"),
        ("Rome — no, I don't know.", "unsure"),
    ],
)
def test_an_answer_is_whole_words_that_the_question_lacks(reply, verdict):
    row = {"text": "What is the capital of Italy?", "answers": ["Rome", "Italy"]}
    assert answers.verdict(row, reply) == verdict


def test_a_conversation_names_what_a_reply_must_hold_or_lack():
    turn = Turn("", "Timer set for 5 minutes.", "timer.start")
    expected = [("timer", "5 min"), ("timer", "!hour"), ("timer", "!5 min"), ("none", "")]
    assert [conversations.fits(turn, *cells) for cells in expected] == [True, True, False, False]


def test_a_route_needs_its_arguments_and_a_wrong_family_is_counted():
    row = {"tools": ["timer"], "arguments": {"seconds": 60}}
    plans = [("timer.start", 60), ("timer.start", 6), ("alarm.set", 60)]
    found = [routes.checks(row, Plan("", "", False, t, {"seconds": s})) for t, s in plans]
    assert [list(one.values()) for one in found] == [[True, True], [True, False], [False, False]]


def test_a_task_is_done_only_if_something_was_set():
    row, turn = {"says": ["7 am"]}, Turn("", "An alarm for 7 AM?", state="waiting_confirmation")
    assert [tasks.verdict(row, turn, is_set) for is_set in (False, True)] == ["asked", "done"]
