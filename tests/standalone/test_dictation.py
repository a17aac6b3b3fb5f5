"""`assistant transcribe`, with the real recogniser."""

import json
from pathlib import Path

import numpy as np
import pytest
import soundfile
import soxr
from click.testing import CliRunner

from assistant.cli.commands.transcribe import transcribe
from assistant.conversation.settings import RATE
from assistant.nodes.whisper import said_once
from assistant.standalone import dictation

QUESTION = "What is the capital of Italy?"


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.setenv("ASSISTANT_HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    return lambda *files: CliRunner().invoke(transcribe, ["--json", *files], standalone_mode=False)


def texts(result):
    return [json.loads(line)["text"] for line in result.stdout.splitlines()]


def test_any_rate_format_and_channel(run, user):
    words = "The garden is green."  # at 8 kHz, "what is" sounds like "watch is"
    speech = user.speech(words)
    soundfile.write("low.wav", soxr.resample(speech, RATE, 8000), 8000)
    high = soxr.resample(speech, RATE, 44_100)
    soundfile.write("right.flac", np.stack([0 * high, high], axis=1), 44_100, "PCM_24")
    assert texts(run("low.wav", "right.flac")) == [words] * 2


def test_silence_noise_and_an_empty_recording_have_no_words(run):
    soundfile.write("silence.wav", np.zeros(RATE), RATE)
    soundfile.write("noise.wav", np.random.default_rng(0).normal(0, 0.1, 3 * RATE), RATE)
    soundfile.write("empty.wav", np.zeros(0), RATE)
    assert texts(run("silence.wav", "noise.wav", "empty.wav")) == [""] * 3


def test_a_recording_longer_than_whispers_window_is_heard_to_its_end(run, user):
    parts = [user.speech(QUESTION), np.zeros(35 * RATE), user.speech("The garden is green.")]
    soundfile.write("long.wav", np.concatenate(parts), RATE)
    assert texts(run("long.wav")) == [f"{QUESTION} The garden is green."]


def as_piped(name):
    """An encoder that cannot seek back leaves the header's count of samples at 0."""
    flac = bytearray(Path(name).read_bytes())
    flac[21] &= 0xF0
    flac[22:42] = bytes(20)
    Path(name).write_bytes(flac)


def test_a_flac_that_does_not_state_its_length_is_measured(run, user, monkeypatch):
    soundfile.write("piped.flac", user.speech(QUESTION), RATE)
    as_piped("piped.flac")
    assert texts(run("piped.flac")) == [QUESTION]
    monkeypatch.setattr(dictation, "MAX_SECONDS", 1)
    assert "minutes long" in run("piped.flac").stderr


@pytest.mark.parametrize("peak_db", [-36, -50])
def test_quiet_speech_is_heard_even_after_a_bang(run, user, peak_db):
    speech = user.speech(QUESTION)
    speech = speech * 10 ** (peak_db / 20) / np.abs(speech).max()
    soundfile.write("quiet.wav", np.concatenate([[0.9], np.zeros(3 * RATE), speech]), RATE)
    assert texts(run("quiet.wav")) == [QUESTION]


def test_only_a_long_file_shows_progress_and_only_on_standard_error(run):
    soundfile.write("long.wav", np.zeros(70 * RATE), RATE)
    soundfile.write("short.wav", np.zeros(RATE), RATE)
    result = run("long.wav", "short.wav")
    assert texts(result) == ["", ""]
    first, *between, last = result.stderr.splitlines()
    assert (first, last) == ("long.wav: 0% of 1.2 minutes", "long.wav: 100% of 1.2 minutes")
    assert between


def test_a_file_that_is_not_audio_is_named_and_stops_no_other(run, user, tmp_path):
    (tmp_path / "notes.wav").write_text("not sound")
    soundfile.write("good.wav", user.speech(QUESTION), RATE)
    result = run("notes.wav", "good.wav")
    assert (result.return_value, texts(result)) == (1, [QUESTION])
    assert "notes.wav cannot be read as audio" in result.stderr


@pytest.mark.parametrize(
    ("heard", "kept"),
    [
        (" Twenty minutes. Twenty minutes.", "Twenty minutes."),
        (" pause timer pause timer", "pause timer"),
        ("现在几点，现在几点", "现在几点，"),
        (" 20, 20", "20, 20"),
        (" Bora Bora", "Bora Bora"),
        (" Stop. Stop the timer.", "Stop. Stop the timer."),
    ],
)
def test_only_a_whole_transcript_that_is_doubled_is_halved(heard, kept):
    assert said_once(heard) == kept
