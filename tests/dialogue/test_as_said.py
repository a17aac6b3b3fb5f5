"""What is stored is what was said, less only what is plainly a hesitation."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

WORDS = ["tiger", "blue", "Bora", "9", "5 Ah", "ER", "Ab-Ab_99", "x_um_x", "to-to", "pom", "42"]
CHINESE = ["老虎", "蓝色", "八", "好久", "研究", "然后", "7"]


@settings(max_examples=40)
@given(
    said=st.lists(st.tuples(st.sampled_from(WORDS), st.integers(1, 3)), min_size=1, max_size=4),
    hesitation=st.sampled_from([" ", ", um, ", " uh "]),
)
def test_a_note_keeps_every_word_and_every_repeat(_pair, said, hesitation):
    text = " ".join(word for word, times in said for _ in range(times))
    plan = _pair[0].chat.route(f"remember that the the code{hesitation}is {text}")
    assert (plan.tool, plan.arguments) == ("note.add", {"text": f"the code is {text}"})


@settings(max_examples=40)
@given(
    said=st.lists(st.tuples(st.sampled_from(CHINESE), st.integers(1, 2)), min_size=1, max_size=4)
)
def test_so_does_one_in_mandarin(_pair, said):
    text = "".join(word * times for word, times in said)
    plan = _pair[1].chat.route(f"嗯，那个，记住暗号就是{text}山")
    assert (plan.tool, plan.arguments) == ("note.add", {"text": f"暗号就是{text}山"})


def test_a_title_keeps_a_word_that_sounds_like_a_filler(talk):
    assert talk.routed("add ER shift to my calendar on Friday at three")[1]["title"] == "ER shift"


@pytest.mark.parametrize(("said", "seconds"), [("一个一个半小时", 5400), ("一个一个小时", 3600)])
def test_a_repeat_that_counts_is_no_stutter(mandarin, said, seconds):
    assert mandarin.routed(f"定{said}的计时器") == ("timer.start", {"seconds": seconds})
