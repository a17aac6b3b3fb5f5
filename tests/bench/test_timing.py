"""The benchmark's rulers, on recordings whose times are known."""

import math

import numpy as np
import pytest

from bench import timing
from bench.air import Recording
from bench.report import Trial, parts, summarise

RATE = 16_000


def burst(start, end, length=3):
    audio = np.zeros(length * RATE)
    audio[round(start * RATE) : round(end * RATE)] = 0.1
    return audio * np.random.default_rng(round(100 * start)).normal(size=len(audio))


def test_words_are_found_under_a_louder_echo():
    words = burst(1.25, 1.65)
    assert timing.locate(words[20_000:26_400], words + 3 * burst(0, 3)) == 1.25


def test_a_chime_before_the_last_word_is_no_answer():
    assert timing.first_sound(burst(0.1, 0.3) + burst(1.5, 2), after=1) == 1.5
    assert timing.first_sound(burst(0.1, 0.3), after=1) is None


def test_a_pause_is_not_silence():
    assert timing.silence_from(burst(0, 1) + burst(1.4, 2), after=0.9) == pytest.approx(2)
    assert timing.silence_from(burst(0, 2.6), after=0.9) is None


def test_late_blocks_do_not_move_a_recordings_clock():
    recording = Recording()
    for number, late in enumerate([0.03, 0.014, 0, 0.02], 1):
        recording.add(np.zeros(256), 10 + number * 0.016 + late)
    assert recording.since(0)[1] == pytest.approx(10)


def test_spoiled_trials_count_and_an_unanswered_one_is_the_slowest():
    trials = [Trial("", 500, []), Trial("", 700, ["misheard"]), Trial("", math.inf, ["unanswered"])]
    summary = summarise(trials)
    assert (summary["p50_ms"], summary["p95_ms"], summary["spoiled"]) == (700, math.inf, 2)


def test_the_parts_of_a_turn_add_up_though_some_were_done_ahead():
    turn = {"vad_final_at": 10.2, "asr_final_at": 10.3, "llm_first_token_at": 10.25}
    turn |= {"tts_first_audio_at": 10.4, "playback_start_at": 10.45}
    assert list(parts(turn, 10, 0.5).values()) == pytest.approx([200, 100, 0, 100, 50, 50])
