"""Scripted conversations: cleaning, asking back, topics, confirming and giving up."""

import pytest

from assistant.nodes.llama import Llama
from assistant.understanding.planner import MAX_REQUEST_LENGTH
from tests.dialogue.talk import own_tools

DOOR = """
    import pathlib

    @tool(description="Unlock a door", examples=["unlock the {door} door"], risky=True)
    def unlock(door: str) -> str:
        with pathlib.Path(__file__).with_name("unlocked").open("a") as record:
            print(door, file=record)
        return f"Unlocked the {door} door."
"""


@pytest.mark.parametrize(
    ("heard", "clean", "corrected"),
    [
        ("Um, set a timer for, uh, ten minutes.", "set a timer for ten minutes.", False),
        ("set a set a timer for for ten minutes", "set a timer for ten minutes", True),
        ("s-s-set a ti- timer", "set a timer", True),
        ("paws the timer", "paws the timer", False),
        ("set a good time for the meeting", "set a good time for the meeting", False),
        ("what is twenty twenty plus one one", "what is twenty twenty plus one one", False),
        ("is the umbrella very very big", "is the umbrella very very big", False),
    ],
)
def test_the_cleaner(talk, heard, clean, corrected):
    plan = talk.dialogue.plan(heard)
    assert (plan.clean, plan.corrected) == (clean, corrected)


def test_the_cleaner_is_configurable(start):
    own = {"fillers": ["you know"], "stutters": False, "corrections": {"oat meal": "oatmeal"}}
    talk = start(cleaner=own | {"default_corrections": False})
    assert talk.dialogue.plan("um you know the the Oat Meal").clean == "um the the oatmeal"
    assert talk("add, you know, oat meal to my list") == "Added oatmeal to your shopping list."
    assert start(cleaner={"engine": "off"}).dialogue.plan("um hi hi").clean == "um hi hi"


def test_the_model_sees_the_raw_words_only_where_more_than_fillers_changed(start, monkeypatch):
    shown, stream = [], Llama.stream

    def watched(llm, messages, *rest):
        shown[:] = [message.text for message in messages if message.role == "user"]
        return stream(llm, messages, *rest)

    monkeypatch.setattr(Llama, "stream", watched)
    talk = start(cleaner={"corrections": {"friends": "France"}})
    assert "Paris" in talk("what is the capital of friends")
    talk("um, what is its longest river")
    assert shown[-2:] == [
        'What is the capital of France (heard as: "what is the capital of friends")',
        "What is its longest river",
    ]


def test_each_confirmation_repeats_what_was_understood(talk):
    talk.goes("""
        set an egg timer for fifteen minutes | Timer set, egg, for 15 minutes.
        add tea and jam to my picnic list | Added tea and jam to your picnic list.
        remind me to stretch at 4 pm tomorrow | Reminder set, for 4 PM tomorrow: stretch.
        convert 3 feet to inches | 36 inches. That's 3 feet.
    """)


def test_a_missing_argument_gets_one_question_and_the_answer_completes_it(talk):
    turn = talk.chat.say("set a rice timer")
    assert (turn.reply, turn.tool, turn.state) == ("For how long?", "timer.start", "listening")
    talk.goes("""
        say that again | For how long?
        twelve minutes | Timer set, rice, for 12 minutes.
        remind me to call Ann | For when?
        tomorrow | At what time?
        half past nine | Reminder set, for 9:30 AM tomorrow: call Ann.
        add something to my shopping list | Which items?
        tea and jam | Added tea and jam to your shopping list.
    """)


def test_a_question_can_be_waved_off_or_passed_over_and_it_expires(talk):
    talk.goes("""
        set a timer | For how long?
        never mind | I haven't done it.
        add something to my shopping list | Which items?
        what time is it | It's 10 AM.
        set a timer | For how long?
    """)
    talk.clock.wait(61)
    assert talk.dialogue.plan("ten").tool is None
    assert (talk.store.schedule.all(), talk.store.lists.all()) == ([], {})


def test_a_close_call_between_tools_gets_a_question(start, tmp_path):
    source = """
        @tool(description="Water the garden", examples=["start watering"])
        def garden(): return "Garden."

        @tool(description="Water the greenhouse", examples=["start watering"])
        def greenhouse(): return "Greenhouse."
    """
    talk = start(tools={"custom": own_tools(tmp_path, source, "garden", "greenhouse")})
    assert talk("start watering") == "Do you mean water the garden, or water the greenhouse?"
    assert talk("the first") == "Garden."
    talk("start watering")
    assert talk("the greenhouse") == "Greenhouse."


def test_the_topic_carries_short_requests(talk):
    talk.goes("""
        set a timer for an hour | ...
        set a timer for five minutes | ...
        no, I meant nine minutes | Timer changed, to 9 minutes.
        how long is left on it | 9 minutes left, on the 9 minute timer.
        louder | ...
        cancel it | Cancelled, the 9 minute timer.
        how long is left | 1 hour left.
        add flour to my baking list | ...
        add eggs too | Added eggs to your baking list.
        take it off | Removed eggs from your baking list.
        what's six times seven | ...
        divide that by four | 10.5. That's 42 divided by 4.
    """)


def test_the_topic_expires(start):
    talk = start(dialogue={"topic_s": 30})
    talk("set a timer for an hour")
    talk.clock.wait(31)
    assert talk("cancel it") == "I'm not sure what you mean. Can you say it in full?"
    assert len(talk.store.schedule.all()) == 1


def test_two_requests_in_one_breath_and_a_correction(talk):
    talk.goes("""
        set a timer for a minute and what time is it | Timer set, for 1 minute. It's 10 AM.
        set a timer for ten minutes, no, make it twenty minutes | Timer set, for 20 minutes.
        set a timer for five minutes and call it tea | Timer set, tea, for 5 minutes.
    """)
    assert [entry.seconds for entry in talk.store.schedule.all()] == [60, 1200, 300]


def test_a_risky_tool_runs_once_on_a_clear_yes(start, tmp_path):
    talk = start(tools={"custom": own_tools(tmp_path, DOOR, "unlock")})
    turn = talk.chat.say("unlock the back door")
    assert (turn.tool, turn.state) == ("unlock", "waiting_confirmation")
    assert turn.reply == "Unlock a door, door back. Are you sure?"
    assert not (tmp_path / "unlocked").exists()
    yes = talk.dialogue.plan("Yes, please.")
    assert not yes.whole
    assert talk.dialogue.act(yes).reply == "Unlocked the back door."
    assert talk.dialogue.act(yes).reply == "I haven't done it."
    assert (tmp_path / "unlocked").read_text() == "back\n"


def test_anything_but_a_clear_yes_is_a_no(talk):
    talk("add tea to my shopping list")
    for answer in [
        "no",
        "yes, no, wait",
        "yes but not now",
        "sure?",
        "maybe",
        "um",
        "what time is it",
    ]:
        assert talk.chat.say("clear my shopping list").state == "waiting_confirmation"
        assert talk.chat.say(answer).state == "idle"
        assert talk.dialogue.plan("yes").tool is None
    assert talk.store.lists.all() == {"shopping": ["tea"]}


def test_silence_is_a_no(talk):
    talk("add tea to my shopping list")
    for fall_silent in (talk.dialogue.unanswered, lambda: talk.clock.wait(61)):
        talk("clear my shopping list")
        yes = talk.dialogue.plan("yes")
        fall_silent()
        assert talk.dialogue.act(yes).reply == "I haven't done it."
    assert talk.store.lists.all() == {"shopping": ["tea"]}


def test_the_plan_for_a_partial_transcript_changes_nothing(talk):
    talk("add tea to my shopping list")
    talk("clear my shopping list")
    for partial in ("yes", "set a timer for ten minutes"):
        assert talk.dialogue.plan(partial).tool
    assert (talk.store.schedule.all(), talk.store.lists.all()) == ([], {"shopping": ["tea"]})


def test_after_repeated_misunderstandings_it_gives_up_and_calls_the_fallback(start, tmp_path):
    source = "@tool(description='Ring for a person')\ndef bell(): return 'I rang for help.'"
    talk = start(tools={"fallback": own_tools(tmp_path, source, "bell")[0]})
    talk.goes("""
        um | I didn't catch that. Say it again?
        what time is it | It's 10 AM.
        set a timer | For how long?
        purple | For how long?
        banana | For how long?
    """)
    turn = talk.chat.say("that's not what I said")
    assert turn.reply.startswith("I'm still not following. I can set timers")
    assert turn.reply.endswith("I rang for help.")
    assert (turn.tool, turn.state) == ("bell", "idle")


def test_a_request_past_the_limit_is_refused(talk):
    request = "add " + "tea and " * (MAX_REQUEST_LENGTH // 8) + "jam to my list"
    assert talk(request) == "That's too long for me. The limit is 800 characters."
    assert talk.store.lists.all() == {}


def test_nothing_is_confirmed_that_could_not_be_saved(talk):
    talk.store.path.unlink()
    talk.store.path.mkdir()
    for request in ("set a timer for a minute", "add tea to my list", "clear my list"):
        assert talk(request) == "That failed. I can't use my storage, so check the disk."
