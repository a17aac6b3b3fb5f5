"""From a name in the config to a built engine; eSpeak; and the engine that the manual shows."""

import json
import logging
import re
import tomllib
from pathlib import Path

import numpy as np
import pytest

from assistant.config.file import load, set_value
from assistant.config.schema import Config
from assistant.errors import AssistantError, ConfigError
from assistant.nodes.espeak import Espeak
from assistant.paths import Paths
from assistant.runtime.build import engines

PAGE = Path(__file__).parents[3] / "docs/writing-an-engine.md"


@pytest.fixture
def bare(tmp_path):
    """Folders with no models in them."""
    return Paths(tmp_path / "config.yaml", tmp_path, tmp_path / "socket", tmp_path / "models")


def build(slot, paths, **config):
    return engines.build(slot, Config.model_validate(config), paths)


def test_the_manuals_engine_is_found_by_its_entry_point(bare, tmp_path, monkeypatch):
    blocks = dict(re.findall(r"```(\w+)\n(.*?)```", PAGE.read_text(), re.DOTALL))
    project = tomllib.loads(blocks["toml"])["project"]
    (tmp_path / "beeps.py").write_text(blocks["python"])
    info = tmp_path / "beeps-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: beeps\nVersion: 1.0\n")
    ((group, points),) = project["entry-points"].items()
    (info / "entry_points.txt").write_text(f"[{group}]\nbeeps = {points['beeps']}\n")
    with pytest.raises(ConfigError, match="'beeps' is unknown"):
        set_value(bare.config, "tts.engine", "beeps")

    monkeypatch.syspath_prepend(tmp_path)
    for key, value in re.findall(r"assistant config set (\S+) (\S+)", blocks["sh"]):
        set_value(bare.config, key, value)
    voice = engines.build("tts", load(bare.config), bare)
    sound = voice.synthesize("Hello")
    assert np.abs(np.fft.rfft(sound)).argmax() * voice.rate / len(sound) == pytest.approx(
        660, abs=9
    )


def test_off_builds_nothing(bare):
    assert build("wake", bare, wake={"engine": "off"}) is None


def test_a_missing_model_names_the_pull(bare):
    with pytest.raises(AssistantError, match=r"whisper-base is missing.*`assistant models pull`"):
        build("asr", bare)


def test_an_own_wake_word_is_checked_and_handed_over(bare):
    config = Config(wake={"word": "computer.onnx"})
    with pytest.raises(ConfigError, match=r"wake\.word: cannot read"):
        engines.build("wake", config, bare)
    bare.config.with_name("computer.onnx").write_bytes(b"\x08\x07")
    assert engines.model_file("wake", config, bare) == bare.config.with_name("computer.onnx")


def test_mandarin_alone_is_spoken_by_espeak(bare, caplog):
    caplog.set_level(logging.INFO)
    voice = build("tts", bare, language="zh-CN")
    assert isinstance(voice, Espeak)
    assert "eSpeak" in caplog.text
    sound = voice.synthesize("计时器已经设好了。")
    assert 1 < len(sound) / voice.rate < 5
    assert sound.dtype == np.float32
    assert 0.1 < np.abs(sound).max() <= 1


@pytest.mark.parametrize("tts", [{"engine": "piper"}, {"model": "en_GB-cori-high"}])
def test_a_chosen_voice_in_the_wrong_language_is_refused(bare, tts):
    with pytest.raises(ConfigError, match=r"config set tts\.engine espeak.*zh profile"):
        build("tts", bare, language="zh-CN", tts=tts)


def test_an_own_voice_is_judged_by_its_json(tmp_path):
    (tmp_path / "v.onnx.json").write_text(json.dumps({"language": {"code": "de_DE"}}))
    with pytest.raises(ConfigError, match=r"v\.onnx does not speak en"):
        engines.check_voice(Config(tts={"model": str(tmp_path / "v.onnx")}))


def test_espeak_takes_text_as_text(bare):
    voice = build("tts", bare, tts={"engine": "espeak"})
    assert np.array_equal(voice.synthesize("[[hello]]"), voice.synthesize("hello"))
    assert len(voice.synthesize("--version")) > voice.rate / 4
    assert len(voice.synthesize(" \n")) == 0


def test_espeak_follows_the_speed(bare):
    slow, fast = (build("tts", bare, tts={"engine": "espeak", "speed": n}) for n in (1, 2))
    text = "The kettle has boiled and the tea is ready"
    assert len(fast.synthesize(text)) < 0.7 * len(slow.synthesize(text))


def test_espeak_names_a_voice_that_it_lacks(bare):
    with pytest.raises(ConfigError, match="no voice 'qq'"):
        build("tts", bare, tts={"engine": "espeak", "options": {"voice": "qq"}})
