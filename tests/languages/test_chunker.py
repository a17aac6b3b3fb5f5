import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.languages import load_language
from assistant.languages.chunker import LONGEST, Chunker, ends_sentence

ENGLISH, MANDARIN = (Chunker(load_language(code)) for code in ("en", "zh-CN"))


def phrases(text, chunker=ENGLISH):
    """As they come from a model that gives one character at a time."""
    return [phrase.strip() for phrase in chunker.stream(text)]


@pytest.mark.parametrize("whole", ["3.5", "Dr. Smith", "1,000", "10:30", "U.S. Navy", "J. K. Row"])
def test_what_only_looks_like_a_break_is_kept_whole(whole):
    assert any(whole in phrase for phrase in phrases(f"Yes. {whole}, it is."))


def test_the_first_phrase_is_short_and_comes_before_the_rest_is_known():
    source = iter("The capital of France is Paris, which lies on the Seine in the north.")
    assert next(ENGLISH.stream(source)) == "The capital"
    assert "".join(source).startswith("of France")


def test_a_long_phrase_waits_until_enough_has_been_said_to_cover_its_making():
    text = "Once upon a time, in a harbour town there lived a keeper who never once saw the sea."
    assert phrases(text) == [
        "Once upon",
        "a time,",
        "in a harbour town there",
        "lived a keeper who never once saw the sea.",
    ]


def test_a_sentence_that_runs_on_is_cut_to_bound_the_voices_memory():
    text = "Well, " + "the keeper walked along the shore and " * 3 + "slept. "
    assert max(map(len, phrases(text * 3))) <= LONGEST + 1


def test_numbers_count_as_long_as_they_are_to_say():
    text = "The tallest mountain of all is Everest, which is 8,848 meters (29,029 feet) high."
    assert phrases(text)[-2:] == ["which is 8,848 meters", "(29,029 feet) high."]


def test_markdown_lists_and_emoji_are_not_read_out():
    text = "## Ideas 🎉\n1. **Bread**\n2. `Milk`\n- [Eggs](https://example.com)"
    assert " ".join(phrases(text)) == "Ideas. Bread. Milk. Eggs."


def test_a_reply_that_opens_on_a_number_keeps_it():
    assert " ".join(ENGLISH.split("42. That's 6 times 7.")).split()[0] == "42."
    assert phrases("1. Bread\n2. Milk") == ["Bread.", "Milk."]


def test_mandarin_is_cut_at_its_own_punctuation():
    assert phrases("好的，明天是星期六。还有吗？", MANDARIN) == [
        "好的，",
        "明天是星期六。",
        "还有吗？",
    ]


@given(st.lists(st.sampled_from(["the", "fox", "ran,", "3.5", "Dr.", "home.", "why?"]), min_size=1))
def test_no_word_is_lost_and_the_last_phrase_ends_a_sentence(words):
    cut = phrases(" ".join(words))
    assert [w.strip(".,") for w in " ".join(cut).split()] == [w.strip(".,") for w in words]
    assert ends_sentence(cut[-1])
