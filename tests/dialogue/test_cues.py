import pytest

from assistant.conversation.effects import Transcribe
from assistant.conversation.settings import RATE, ms
from assistant.dialogue.cues import Cues
from assistant.languages import load_language
from assistant.ports import Recognition
from assistant.runtime.build.dialogue import build_dialogue
from assistant.runtime.build.wiring import recognition_hints
from assistant.store import Store
from tests.conftest import configured, paths_in

OVER_A_STORY = {"interrupts": True, "earlier": "Tell me a story.", "playing": "Once upon a time"}


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    paths, cues = paths_in(tmp_path_factory.mktemp("cues")), {}
    for code in ("en", "zh-CN"):
        config = configured(language=code)
        dialogue = build_dialogue(config, paths, Store(paths.database), None, None)
        cues[code] = Cues(load_language(code), dialogue.plan, "Hey Jarvis")

    def reading(text, confidence=0.9, voiced=RATE, **job):
        job = Transcribe(1, 2, 0, 0, RATE, voiced=voiced, **job)
        return cues["en" if text.isascii() else "zh-CN"].read(Recognition(text, confidence), job)

    return reading


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Thank you.",
        "[BLANK_AUDIO]",
        "(coughs)",
        "*sneeze*",
        "you you you",
        "Thanks for watching!",
        "谢谢观看",
        load_language("en").data("conversation")["recognition"]["prompt"],
    ],
)
def test_whispers_inventions_are_nothing(read, text):
    assert read(text).intent == "nothing"


def test_a_brief_sound_counts_only_if_whisper_is_sure(read):
    assert read("Who?", 0.3, ms(100)).intent == "nothing"
    assert read("Five.", 0.8, ms(100)).intent == "request"
    assert read("Okay.", 0.1, ms(32)).intent == "nothing"
    assert read("Stop.", 0.1, ms(32), **OVER_A_STORY).intent == "nothing"
    assert read("Come on.", 0.6, ms(160), **OVER_A_STORY).intent == "nothing"


def test_a_doubtful_yes_is_no_answer(read):
    assert read("Yes.", 0.3).intent == "garbled"
    assert read("Yes.", 0.3, **OVER_A_STORY).intent == "backchannel"


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        *[(text, "backchannel") for text in ("Yes.", "Mm-hm.", "Okay, I see.", "嗯。", "对")],
        *[(text, "stop") for text in ("Stop!", "No, never mind.", "Please stop now.", "别查了")],
        ("Okay, go on.", "go_on"),
        ("I meant last month.", "addition"),
        ("Stop the timer.", "request"),
        ("Yes, but what time is it in Tokyo?", "request"),
        ("Banana.", "unclear"),
        ("Start.", "unclear"),
        ("Louder.", "request"),
        ("upon a time", "nothing"),
    ],
)
def test_what_words_over_a_reply_do(read, text, intent):
    assert read(text, **OVER_A_STORY).intent == intent


@pytest.mark.parametrize("text", ["Set.", "What?", "什么？"])
def test_an_unclear_word_from_before_the_reply_was_heard_is_no_objection_to_it(read, text):
    assert read(text, **OVER_A_STORY).intent == "unclear"
    assert read(text, joins=True, **OVER_A_STORY).intent == "nothing"


def test_stop_counts_however_soon_it_comes(read):
    assert read("Stop.", joins=True, **OVER_A_STORY).intent == "stop"


def test_a_change_of_goal_keeps_only_the_new_request(read):
    assert read("Wait, set a timer for one minute.", **OVER_A_STORY).plan.tool == "timer.start"
    assert read("别查了，现在几点？", **OVER_A_STORY).plan.tool.startswith("clock")


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        ("Set a timer for ten minutes.", "whole"),
        ("Add milk and tea to my list, that's all.", "whole"),
        ("who wrote hamlet", "question"),
        ("Remind me to water all the plants in two hours.", "question"),
        ("Remind me in two hours to water all the plants.", "plain"),
        ("I was wondering about whales.", "plain"),
        ("Set a timer for", "open"),
        ("Add milk and", "open"),
        ("Add.", "open"),
        ("Tell me about, um...", "open"),
        ("帮我查一下", "open"),
        ("讲讲鲸鱼，就这样。", "whole"),
        ("说说海洋，好了。", "whole"),
    ],
)
def test_the_words_tell_whether_more_will_come(read, text, ending):
    assert read(text).ending == ending


@pytest.mark.parametrize(
    ("heard", "request_"),
    [
        ("Hey, Jarvis, flip a coin.", "flip a coin."),
        ("Set a... Hey Jarvis. Flip a coin.", "Flip a coin."),
        ("Hey Jarvis!", ""),
        ("Who says hey Jarvis?", "Who says hey Jarvis?"),
    ],
)
def test_the_wake_word_said_again_starts_the_request_afresh(read, heard, request_):
    assert read(heard).text == request_


def test_a_question_split_by_a_pause_ends_as_a_question(read):
    reading = read("River in Africa.", earlier="What is the longest?", joins=True, interrupts=True)
    assert (reading.intent, reading.ending) == ("addition", "question")


@pytest.mark.parametrize("code", ["en", "zh-CN"])
def test_each_command_that_whisper_listens_for_is_a_cue_or_reaches_a_tool(read, code):
    phrases = recognition_hints(configured(language=code), []).phrases
    readings = {phrase: read(phrase, **OVER_A_STORY) for phrase in phrases}
    cues = ("stop", "go_on", "backchannel")
    assert len(readings) > 10
    assert [p for p, r in readings.items() if r.intent not in cues and not r.plan.tool] == []


@pytest.mark.parametrize(
    ("heard", "intent"), [("1.", "nothing"), ("1 item", "nothing"), ("12 + 4", "request")]
)
def test_a_number_that_it_spoke_is_its_own_when_it_comes_back_as_a_numeral(read, heard, intent):
    assert read(heard, **OVER_A_STORY | {"playing": "One item: milk."}).intent == intent
