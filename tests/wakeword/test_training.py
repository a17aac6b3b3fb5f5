"""`assistant wake train`, at a small effort and with one voice."""

import numpy as np
import onnx
import onnxruntime
import pytest
import soundfile

from assistant.config.file import load
from assistant.config.schema import Config
from assistant.errors import ConfigError
from assistant.models import lock
from assistant.nodes import openwakeword
from assistant.nodes.onnx import open_session
from assistant.nodes.openwakeword_training import Features, word_model
from assistant.runtime.build import engines, wiring
from assistant.wakeword import network, owner, takes
from tests.terminal import rows, run

RATE = 16_000


def peak(detector, speech):
    audio = np.pad(speech / 2, RATE) + np.random.default_rng(0).normal(
        0, 1e-3, len(speech) + 2 * RATE
    )
    detector.reset()
    frames = audio[: len(audio) // 512 * 512].astype(np.float32).reshape(-1, 512)
    return max(map(detector.score, frames))


def recorded(path, *clips):
    soundfile.write(path, np.concatenate([np.pad(clip, RATE // 2) for clip in clips]), RATE)
    return path


def test_a_trained_word_becomes_the_wake_word_and_hears_its_phrase(paths, user, monkeypatch):
    onnxruntime.set_seed(0)  # of the voice's variation
    small = lock.read().model_copy(update={"wake_voices": ["en_US-john-medium"]})
    monkeypatch.setattr(lock, "read", lambda: small)
    mine = recorded(paths.state / "me.wav", *(user.speech(f"Hey Robin{end}") for end in ".?!,"))
    result = run(
        paths, "wake", "train", "Hey, Robin!", "--effort=4", f"--recording={mine}", "--json"
    )
    (report,) = rows(result)
    assert (report["phrase"], report["own_takes"]) == ("hey robin", 4)
    assert report["own_hit_rate"] > 0.5
    config = load(paths.config)
    assert config.wake.word == report["path"]
    detector = engines.build("wake", config, paths)
    assert peak(detector, user.speech("Hey Robin")) > config.wake.threshold
    assert peak(detector, user.speech("What is on my shopping list?")) < config.wake.threshold


def random_layers():
    random = np.random.default_rng(0)
    return [
        (random.normal(0, 0.01, (n, m)), random.normal(size=m)) for n, m in [(7 * 96, 5), (5, 1)]
    ]


def test_training_sees_the_features_and_scores_that_the_detector_will():
    features, layers = Features(), random_layers()
    mels = features.mels(np.random.default_rng(0).normal(0, 0.05, 2 * RATE).astype(np.float32))
    embedded = features.embed(mels)
    window = {"input_1": mels[None, 24:100, :, None]}
    (row,) = open_session(openwakeword.shipped("embedding_model")).run(None, window)
    assert embedded[3] == pytest.approx(row.ravel(), abs=1e-3)
    (saved,) = open_session(word_model(layers, "x")).run(None, {"features": embedded[None, -7:]})
    assert network.score(layers, embedded)[-1] == pytest.approx(saved.item(), abs=1e-4)


@pytest.mark.parametrize(
    ("stated", "phrase"),
    [
        ("what's up", "What's Up"),
        ("你好小智", "你好小智"),
        ("a\x1b<|b|>", "A B"),
        (None, "Ok Oven"),
    ],
)
def test_a_model_states_its_phrase_or_is_named_after_it(tmp_path, stated, phrase):
    model = onnx.load_from_string(word_model(random_layers(), stated or ""))
    if stated is None:
        model.ClearField("metadata_props")
    onnx.save(model, tmp_path / "ok_oven.onnx")
    assert wiring.wake_phrase(Config(wake={"word": str(tmp_path / "ok_oven.onnx")})) == phrase


@pytest.mark.parametrize("preferred", ["en", "zh-CN"])
def test_the_script_picks_the_language(preferred):
    found = [owner.plain_phrase(typed, preferred) for typed in ("你好，小智！", " ../Hey  Robin")]
    assert [(p, language.code) for p, language in found] == [
        ("你好小智", "zh-CN"),
        ("hey robin", "en"),
    ]


@pytest.mark.parametrize(
    "typed", ["", "?!", "hi", "小智", "r2d2 unit", "hey 小智", "привет", "la" * 99]
)
def test_a_phrase_that_cannot_work_is_refused_and_changes_nothing(paths, typed):
    result = run(paths, "wake", "train", typed)
    assert result.exit_code == 2
    assert "cannot be a wake word" in result.stderr
    assert list(paths.state.iterdir()) == []


def test_a_recording_of_something_else_is_refused(paths, user):
    talk = user.speech("This is a long sentence that goes on and on and is no wake word at all.")
    for clip, said in [(np.zeros(RATE), "no speech"), (talk, "longer speech")]:
        with pytest.raises(ConfigError, match=said):
            owner.takes_in(
                recorded(paths.state / "a.wav", clip), engines.build("vad", Config(), paths)
            )


def test_mandarin_reaches_the_english_voices_in_sounds_that_they_know():
    assert takes._anglicised("ni2χˈɑu2 ɕjˈɑu2 ts.ˈi.5", "zh-CN") == "niːhˈaʊ ʃjˈaʊ dʒˈɚ"
    assert takes._anglicised("ɹˈɑːbɪn", "en") == "ɹˈɑːbɪn"
