"""The config file, as people really write it."""

import pytest

from assistant.config.file import load, read_text
from assistant.config.schema import Config
from assistant.errors import ConfigError

CLEAN = """\
# Kitchen
language: zh-CN
wake:
  word: hey_mycroft
  threshold: 0.6
privacy:
  transcripts: redacted
  redact_words: [Müller, 007]
echo:
  engine: off
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "config.yaml"


def loaded(path, text):
    path.write_bytes(text.encode())
    return load(path)


@pytest.mark.parametrize("text", ["", "\n", "# only a comment", "---\n", "wake:\n", "wake: {}"])
def test_an_empty_file_gives_the_defaults(path, text):
    assert loaded(path, text) == Config()


def test_a_missing_file_gives_the_defaults(path):
    assert load(path) == Config()


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "  \n\n"),
        CLEAN.replace("  ", "\t").replace(": ", ":\t"),
        CLEAN.replace(" ", "\N{NO-BREAK SPACE}"),
        CLEAN.replace("  threshold", "\tthreshold"),
        CLEAN.replace("redacted", "ｒｅｄａｃｔｅｄ"),
        CLEAN.upper().replace("MÜLLER", "Müller"),
        CLEAN.replace("hey_mycroft", "Hey Mycroft").replace("redact_words", "redact-words"),
        CLEAN.replace("zh-CN", "zh_cn"),
        CLEAN.replace("zh-CN", "zh"),
        CLEAN.replace("0.6", '"0.6"'),
        CLEAN.replace("off", "false"),
        CLEAN.replace("[Müller, 007]", "Müller, 007"),
        CLEAN.replace(" [Müller, 007]", "\n  - Müller\n  - 007\n  -"),
    ],
)
def test_every_way_of_saving_it_means_the_same(path, text):
    config = loaded(path, text)
    assert config.language == "zh-CN"
    assert (config.wake.word, config.wake.threshold) == ("hey_mycroft", 0.6)
    assert config.privacy.transcripts == "redacted"
    assert config.privacy.redact_words == ["Müller", "007"]
    assert config.echo.engine == "off"


def test_bare_off_is_a_word_or_false_as_the_key_needs(path):
    config = loaded(path, "barge_in: off\nwake: {engine: off, chime: off}\ngpio: {button: Off}")
    assert (config.barge_in, config.wake.engine, config.gpio.button) == ("off", "off", "off")
    assert config.wake.chime is False


def test_an_engines_own_options_keep_their_case_and_types(path):
    config = loaded(path, "tts:\n  options: {Pitch: 3, soft: true, name: '3', more: [1.5]}")
    assert config.tts.options == {"Pitch": 3, "soft": True, "name": "3", "more": [1.5]}


def test_a_models_path_starts_at_the_configs_folder(path):
    config = loaded(path, "llm: {model: mine.gguf}\nwake: {word: words/Computer.onnx}")
    assert config.llm.model == str(path.parent / "mine.gguf")
    assert config.wake.word == str(path.parent / "words/Computer.onnx")


ALIAS_BOMB = "tts:\n options:\n  a0: &a0 [x, x]\n" + "".join(
    f"  a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 9)
)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("wake:\n  treshold: 1", "line 2: there is no key 'wake.treshold'; did you mean wake.thre"),
        ("wake:\nword: alexa", "line 2: there is no key word; did you mean wake.word?"),
        ("wake.word: alexa", "put `word:` indented under `wake:`"),
        ("tts:\n  engine: pipper", "line 2: tts.engine: 'pipper' is unknown; did you mean piper?"),
        ("asr:\n  engine: off", "asr.engine: 'off' is unknown; use one of whisper"),
        ("language: fr", "language: 'fr' is unknown; use one of en, zh-CN"),
        ("wake: {word: jarvis}", "wake.word: 'jarvis' is unknown; did you mean hey_jarvis?"),
        ("profile: smal", "profile: 'smal' is not valid; did you mean small?"),
        (
            "wake:\n\n  threshold: 1.5",
            "line 3: wake.threshold: '1.5' is too high; it must be below 1",
        ),
        ("vad: {tail_silence_ms: 5}", "is too low; the nearest valid value is 200"),
        ("vad: {tail_silence_ms: 700ms}", "with no unit"),
        ("wake:\n  threshold: 0,6", "write it like 0.5"),
        ("wake: {threshold: nan}", "wake.threshold: "),
        ("llm: {threads: true}", "llm.threads: 'true' is not a whole number"),
        ("gpio: {button: 40}", "the nearest valid value is 27, or use auto or off"),
        ("gpio: {button: 5, switches: {fan: 5}}", "GPIO5 is both the button and the switch 'fan'"),
        ("gpio: {rgb_pins: [5, 6]}", "gpio.rgb_pins: "),
        ("wake: {}\nWake: {}", "line 2: wake is also on line 1"),
        ("wake: off", "wake takes keys, such as `engine: ...`"),
        ("wake:\n  word:alexa", "mind the space"),
        ("language: [en]", "language takes one plain value"),
        ("- a list", "the file takes keys"),
        ("wake:\n  word: 'alexa", "not valid YAML"),
        ("language: en\n---\nlanguage: en", "not valid YAML"),
        ("\nlanguage: \0", "line 2: holds a control character"),
        ("tts: {options: {a: !!int x}}", "quote 'x'"),
        pytest.param("a: " + "[" * 5000, "nested over 12 deep", id="deep"),
        pytest.param(ALIAS_BOMB, "over 10,000 values", id="aliases"),
        pytest.param("tts: {options: &a {b: *a}}", "12 levels", id="loop"),
        pytest.param("#" * 100_001, "over 100,000 characters", id="long"),
    ],
)
def test_a_mistake_names_the_file_the_key_and_the_fix(path, text, said):
    with pytest.raises(ConfigError) as caught:
        loaded(path, text)
    message = str(caught.value)
    assert message.startswith(str(path))
    assert said in message
    assert "\n" not in message


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_another_encoding_is_refused_by_name(path, encoding):
    path.write_text(CLEAN, encoding)
    with pytest.raises(ConfigError, match="save it again as UTF-8"):
        load(path)


def test_read_text_refuses_a_folder_and_a_missing_file(path):
    with pytest.raises(ConfigError, match="is not a file"):
        read_text(path.parent)
    with pytest.raises(ConfigError, match="check the path"):
        read_text(path)


def test_plain_values_are_read_as_in_yaml_1_2(path):
    text = "tts: {options: {a: [no, on, 1:30, 010, 0x1F, 1e3, -.5, Who?, 2026-01-01, TRUE]}}"
    expected = ["no", "on", "1:30", 10, 31, 1000.0, -0.5, "Who?", "2026-01-01", True]
    assert loaded(path, text).tts.options["a"] == expected


def test_lines_are_counted_past_wide_characters(path):
    with pytest.raises(ConfigError, match="line 2: holds a control character"):
        loaded(path, "# 厨房里的助手\nlanguage: \a\n\n\n\n\n\n\n\n\n\n\n")
