"""Changing one key leaves the rest of the file as its owner wrote it."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.config import edit, keys
from assistant.config.file import load, set_value
from assistant.config.schema import Config
from assistant.errors import ConfigError

MINE = """\
# The kitchen
wake:   # it is loud here
    Word: alexa  # the children's choice
asr:
    vocabulary:
        - Aoife  # a cousin
        # and the cat
        - "C# minor"

# Leave this alone
vad: {threshold: 0.4}
tts:
    # speed: 2
# The end"""


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "config.yaml"
    path.write_text(MINE)
    return path


@pytest.mark.parametrize(
    ("key", "value", "old", "new"),
    [
        ("wake.word", "hey_marvin", "alexa", "hey_marvin"),
        ("WAKE.Threshold", "0.7", "choice\n", "choice\n    threshold: 0.7\n"),
        ("vad.threshold", "0.6", "0.4", "0.6"),
        ("vad.level_threshold_db", "-50", "{", "{level_threshold_db: -50, "),
        ("tts.speed", "1.2", "tts:\n", "tts:\n  speed: 1.2\n"),
        ("echo.engine", "off", "The end\n", "The end\necho:\n  engine: off\n"),
        ("gpio.switches.fan", "5", "The end\n", "The end\ngpio:\n  switches:\n    fan: 5\n"),
    ],
)
def test_only_that_key_changes(path, key, value, old, new):
    set_value(path, key, value)
    assert path.read_text() == (MINE + "\n").replace(old, new)


@pytest.mark.parametrize("value", ["Bo, Li Na", "[Bo, Li Na]", '["Bo", "Li Na"]'])
def test_a_replaced_list_keeps_the_comments_in_and_after_it(path, value):
    assert set_value(path, "asr.vocabulary", value).asr.vocabulary == ["Bo", "Li Na"]
    text = path.read_text()
    assert all(note in text for note in ["# a cousin", "# and the cat", "# Leave this alone"])
    assert "minor" not in text


def test_numbers_in_a_list_of_words_stay_as_typed(path):
    for value in ["007, 1.10", "[007, 1.10]"]:
        assert set_value(path, "asr.vocabulary", value).asr.vocabulary == ["007", "1.10"]


def test_null_brings_back_the_default(path):
    assert set_value(path, "wake.word", "null").wake.word == Config().wake.word


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("wake.threshold", "2"),
        ("wake.wrod", "alexa"),
        ("wake.word", "computer"),
        ("wake.word.x", "alexa"),
        ("wake", "off"),
        ("language", "klingon"),
        ("llm.engine", "gpt"),
        ("audio.input", "a\nlanguage: en"),
        ("asr.vocabulary", "[unclosed"),
        ("", ""),
    ],
)
def test_a_refused_value_leaves_the_file_alone(path, key, value):
    with pytest.raises(ConfigError, match=r"config\.yaml"):
        set_value(path, key, value)
    assert path.read_text() == MINE
    assert list(path.parent.iterdir()) == [path]


def test_it_can_fix_the_key_that_broke_the_file(path):
    path.write_text("wake:\n  threshold: 9\n")
    assert set_value(path, "wake.threshold", "0.9").wake.threshold == 0.9


def test_aliases_are_left_to_an_editor(path):
    path.write_text("asr: {threads: &n 2}\nllm: {threads: *n}\n")
    assert load(path).llm.threads == 2
    with pytest.raises(ConfigError, match="aliases"):
        set_value(path, "llm.threads", "3")


def test_a_link_and_its_targets_mode_survive(path):
    path.chmod(0o660)
    link = path.with_name("link.yaml")
    link.symlink_to(path)
    set_value(link, "profile", "small")
    assert link.is_symlink()
    assert (load(path).profile, path.stat().st_mode & 0o777) == ("small", 0o660)


def test_changes_made_at_once_are_all_kept(tmp_path):
    path = tmp_path / "new" / "config.yaml"
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda n: set_value(path, f"gpio.switches.s{n}", str(n)), range(2, 10)))
    assert load(path).gpio.switches == {f"s{n}": n for n in range(2, 10)}


def test_every_key_takes_its_own_default(tmp_path):
    for key, field in keys.every():
        default = field.get_default(call_default_factory=True)
        text = default if isinstance(default, str) else edit.render(default)
        changed = set_value(tmp_path / f"{key}.yaml", key, text)
        assert changed.model_dump() == Config().model_dump(), key


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.text("ab 01#:,-[]{}'\"\\&*!|>~%@é订").map(str.strip).filter(bool))
def test_any_text_comes_back_as_typed(tmp_path_factory, text):
    path = tmp_path_factory.mktemp("set") / "config.yaml"
    path.write_text("audio: {input: x}  # mine\n")
    set_value(path, "audio.input", text)
    assert load(path).audio.input == text
    assert path.read_text().endswith("  # mine\n")
