"""The owner's tools: loading, choosing, arguments, and failures."""

import threading

import pytest

from assistant.errors import ConfigError
from assistant.runtime.build.dialogue import build_dialogue
from assistant.store import Store
from tests.conftest import configured, paths_in
from tests.dialogue.talk import ORDERS, StillClock, own_tools

PLANTS = '''
    from typing import Literal

    @tool(examples=["when did i last water the fern"])
    def last_watered(plant: str) -> str:
        """Say when a house plant was last watered."""
        return f"The {plant} was watered on Monday."

    @tool(examples=["feed the cat", "give the cat some food"])
    def feed_cat(grams: int, food: Literal["wet", "dry"] = "dry") -> str:
        """Feed the cat."""
        return f"Served {grams!r} grams of {food} food."
'''


@pytest.mark.parametrize(
    "said",
    [
        "where's my order A1001",
        "Where's my order, A-1001?",
        "where is my order a one zero zero one",
        "any news on order a1001",
    ],
)
def test_the_example_looks_up_an_order(start, said):
    turn = start(tools={"custom": [ORDERS]}).chat.say(said)
    assert (turn.tool, turn.arguments) == ("query_order", {"order_id": "A1001"})
    assert turn.reply == "Order A1001 has shipped, and arrives tomorrow."


def test_an_argument_that_was_not_said_is_asked_for_and_never_invented(start):
    start(tools={"custom": [ORDERS]}).goes("""
        has my parcel shipped yet | What's the order number?
        twelve | What's the order number?
        it's B 2001 | Order B2001 was delivered on Monday.
        what about A1002 | Order A1002 is being packed.
    """)


def test_a_tool_takes_only_what_it_is_for(start):
    talk = start(tools={"custom": [ORDERS]})
    assert talk.routed("order me a pizza")[0] == "decline"
    assert talk.routed("cancel my order A1001")[0] == "decline"
    assert talk.routed("what is the order of the planets")[0] is None
    assert talk.routed("what is the order of operations")[0] is None


def test_the_language_model_fills_arguments_that_no_template_gives(start, tmp_path):
    talk = start(tools={"custom": own_tools(tmp_path, PLANTS, "last_watered", "feed_cat")})
    assert talk.dialogue.plan("when was the orchid last watered").arguments == {}
    talk.goes("""
        when was the orchid last watered | The orchid was watered on Monday.
        give the cat 40 grams of wet food | Served 40 grams of wet food.
        did you feed the cat | I don't know. I have no record of that.
        don't feed the cat | I'll leave it.
        the cat needs feeding | What's the grams?
        twenty five | Feed the cat, 25. Are you sure?
        yes | Served 25 grams of dry food.
    """)


class Watched:
    """A language model that notes whether it was told to stop, before and after 15 seconds."""

    def __init__(self, clock):
        self.clock, self.told = clock, []

    def fill(self, messages, schema, cancel):
        self.told.append(cancel.is_set())
        self.clock.wait(15)
        self.told.append(cancel.is_set())
        return '{"plant": "orchid"}'


def test_only_complete_asks_the_model_and_it_can_be_cancelled(tmp_path):
    config = configured(tools={"custom": own_tools(tmp_path, PLANTS, "last_watered")})
    paths, clock, cancelled = paths_in(tmp_path), StillClock(), threading.Event()
    model = Watched(clock)
    dialogue = build_dialogue(config, paths, Store(paths.database), lambda: model, None, clock)
    plan = dialogue.plan("when was the orchid last watered")
    assert dialogue.needs_model(plan)
    assert not dialogue.needs_model(dialogue.plan("what time is it"))
    assert dialogue.act(plan).reply == "What's the plant?"
    assert model.told == []
    assert dialogue.complete(plan).arguments == {"plant": "orchid"}
    cancelled.set()
    dialogue.complete(plan, cancelled)
    assert model.told == [False, True, True, True]


def test_a_json_schema_stands_in_for_the_signature_and_is_enforced(start, tmp_path):
    source = """
        LEVEL = {"type": "integer", "minimum": 1, "maximum": 3}

        @tool(
            name="heater.set",
            description="Set the heater's level",
            examples=["set the heater to {level}"],
            parameters={"type": "object", "properties": {"level": LEVEL}, "required": ["level"]},
        )
        async def heat(**given):
            return f"Heater at {given['level']}."
    """
    start(tools={"custom": own_tools(tmp_path, source, "heat")}).goes("""
        set the heater to nine | What's the level?
        two | Heater at 2.
    """)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("def f(:\n", "own.py, line 2: SyntaxError"),
        ("\nimport no_such_thing\n", "own.py, line 3: ModuleNotFoundError"),
        ("raise SystemExit(3)\n", "own.py, line 2: SystemExit"),
        ("@tool\ndef f(): ...\n", "own.py, line 2: ValueError: f needs a description"),
        ("def f(): ...\n", "own.py, line 2: f is no usable tool: put @tool above it"),
        ("@tool(description='x')\ndef g(): ...\n", "own.py has no function f; its tools are: g"),
        ("@tool(description='x', examples=['a {b}'])\ndef f(): ...\n", "line 2: .* b is not one"),
        ("@tool(description='x', examples=['a (b'])\ndef f(): ...\n", "own.py, line 2: .*brackets"),
        ("@tool(description='x', parameters={'type': 1})\ndef f(): ...\n", "own.py, line 2"),
        ("@tool(description='x', name='timer.go')\ndef f(): ...\n", "line 2: .*timer.go is taken"),
    ],
)
def test_a_tool_that_cannot_load_names_its_file_and_line(start, tmp_path, source, message):
    with pytest.raises(ConfigError, match=message):
        start(tools={"custom": own_tools(tmp_path, source, "f")})


def test_a_missing_file_is_named(start):
    with pytest.raises(ConfigError, match=r"cannot read .*absent\.py"):
        start(tools={"custom": ["absent.py:f"]})


@pytest.mark.parametrize("body", ["raise OSError('secret words')", "raise SystemExit"])
def test_a_tool_that_raises_is_reported_and_the_talk_goes_on(start, tmp_path, caplog, body):
    source = f"@tool(description='Ring the gong')\ndef gong():\n    {body}\n"
    start(tools={"custom": own_tools(tmp_path, source, "gong")}).goes("""
        ring the gong | That failed. The gong tool had an error.
        what time is it | It's 10 AM.
    """)
    assert "own.py, line 4" in caplog.text
    assert "secret" not in caplog.text


def test_a_tool_past_its_time_limit_is_reported_and_not_run_a_second_time(start, tmp_path):
    source = """
        import pathlib, time

        @tool(description="Ring the gong")
        def gong():
            while not pathlib.Path(__file__).with_name("release").exists():
                time.sleep(0.01)
    """
    talk = start(tools={"custom": own_tools(tmp_path, source, "gong"), "time_limit_s": 0.05})
    talk.goes("""
        ring the gong | The gong tool took too long. I don't know whether it finished.
        ring the gong | The gong tool is still busy with the last request, so I haven't run it.
        what time is it | It's 10 AM.
    """)
    (tmp_path / "release").touch()


def test_a_reply_is_bounded_and_holds_no_terminal_escape(start, tmp_path):
    source = "@tool(description='Ring the gong')\ndef gong():\n    return '\\x1b[2J' + 'la ' * 9999"
    reply = start(tools={"custom": own_tools(tmp_path, source, "gong")})("ring the gong")
    assert "\x1b" not in reply
    assert len(reply) < 2100
    assert reply.endswith("The rest is too long to read.")


def test_it_asks_unless_the_words_mean_what_it_does_with_every_name_used(start, tmp_path):
    source = """
        from typing import Literal

        @tool(description="Give a child a sticker", examples=["give {child} a sticker"])
        def sticker(child: Literal["Noor", "Theo"]):
            return f"One for {child}."
    """
    talk = start(tools={"custom": own_tools(tmp_path, source, "sticker")})
    talk.goes("""
        give a sticker to Theo | One for Theo.
        give Noor and Theo a sticker each | Give a child a sticker, Theo. Are you sure?
        no | I haven't done it.
    """)
    for said in ("take a sticker away from Theo", "Theo loses a sticker", "what is a sticker"):
        assert "One for" not in talk(said) + talk("no")
    assert "One for" not in talk("take a sticker away") + talk("Theo")
