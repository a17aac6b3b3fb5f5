"""The second check of a wake: when it runs, and what the real models make of synthetic speech."""

from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
import soundfile

from assistant.audio.ring import Ring
from assistant.audio.waking import REST_OF_WORD, Waking
from assistant.config.schema import Config
from assistant.conversation.settings import FRAME, RATE
from assistant.nodes.openwakeword import shipped
from assistant.runtime.build import wake_check
from bench import wakes

SIMILAR = ["Hey Jargon."]
WAIT = REST_OF_WORD // FRAME
HISS = np.random.default_rng(0).normal(0, 5e-4, 10 * RATE).astype(np.float32)


def run(scores, evidence, unheard=()):
    """The frames at which it woke, and those at which it checked."""
    ring, woke, checked = Ring(RATE), [], []
    scores = [0, *scores, *[0] * 30]
    detector = SimpleNamespace(reset=lambda: None, score=lambda frame: scores[index])
    check = SimpleNamespace(span=FRAME, evidence=lambda _: checked.append(index) or evidence(index))
    waking = Waking(detector, 0.5, check)
    for index in range(len(scores)):
        ring.write(np.zeros(FRAME, np.float32))
        if index not in unheard and waking.hear(ring):
            woke.append(index)
    return woke, checked


def test_a_clear_word_wakes_it_at_once():
    assert run([0.9] * 9, lambda at: 3) == ([1], [1])


def test_low_scores_are_never_checked():
    assert run([0.04] * 50, lambda at: 9) == ([], [])


def test_a_word_that_was_not_over_is_checked_again():
    assert run([0.9], lambda at: 3 if at > 3 else -20) == ([1 + WAIT], [1, 1 + WAIT])


def test_other_words_are_checked_only_twice_however_long_they_score():
    assert run([0.9] * 60, lambda at: -20) == ([], [1, 1 + WAIT])


@pytest.mark.parametrize(("evidence", "woke"), [(6, [1 + WAIT]), (1, [])])
def test_a_score_under_the_threshold_needs_more_evidence(evidence, woke):
    assert run([0.2] * 3, lambda at: evidence)[0] == woke


def test_a_word_from_before_a_gap_in_listening_does_not_wake_it_late():
    assert run([0.2], lambda at: 9, unheard=range(2, 20)) == ([], [])


def caught(clips, checked, word="hey_jarvis"):
    scene = wakes.Scene(wakes.listener_for(Config(wake={"word": word}), checked), HISS, None)
    return [delay < np.inf for delay in scene.delays(clips)]


@pytest.mark.parametrize("word", ["hey_jarvis", "alexa", "hey_marvin", "hey_mycroft"])
def test_each_pretrained_word_passes(user, word):
    assert caught([user.speech(f"{word.replace('_', ' ').title()}.")], True, word) == [True]


def test_a_similar_phrase_wakes_it_only_without_the_check(user):
    clips = [user.speech(text) for text in SIMILAR]
    assert all(caught(clips, checked=False))
    assert not any(caught(clips, checked=True))


@pytest.mark.parametrize("phrase", ["Hey Robin", "Okay Computer", "What's Up Buddy"])
def test_any_english_phrase_is_told_from_other_sound(user, paths, phrase):
    check = wake_check.build(Config(), paths, phrase)
    said, other = (
        np.pad(user.speech(text), (RATE, 0))[-check.span :]
        for text in (f"{phrase}.", "Hey Martin.")
    )
    assert check.evidence(said) > 0 > check.evidence(other)
    assert check.evidence(np.zeros(check.span, np.float32)) < 0


def test_the_model_decides_alone_where_nothing_can_check(paths, tmp_path, caplog):
    assert wake_check.build(Config(), paths, "你好小智") is None
    unstated = Config(wake={"word": str(shipped("alexa_v0.1"))})
    assert wake_check.build(unstated, paths, "Alexa") is None
    assert wake_check.build(Config(wake={"check": False}), paths, "Alexa") is None
    assert wake_check.build(Config(), replace(paths, models=tmp_path), "Alexa") is None
    assert "assistant models pull" in caplog.text


def test_the_daemon_checks_its_wakes(stage, engines):
    assert stage().daemon.listener.waking._check is engines.wake_check is not None


def test_the_bench_counts_both_ways(user, tmp_path, capsys):
    for name, text in [("wakes", "Hey Jarvis."), ("talk", SIMILAR[0])]:
        (tmp_path / name).mkdir()
        soundfile.write(tmp_path / name / "a.wav", np.pad(user.speech(text), RATE), RATE)
    wakes.main([f"--wakes={tmp_path / 'wakes'}", f"--talk={tmp_path / 'talk'}"])
    plain, checked = capsys.readouterr().out.splitlines()
    assert "caught 1 of 1" in plain and "; 1 false" in plain
    assert "caught 1 of 1" in checked and "; 0 false" in checked
