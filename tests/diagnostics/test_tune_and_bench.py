"""`assistant tune` and `bench`."""

import os
import subprocess

import click
import pytest
from click.testing import CliRunner

from assistant.audio import sounds
from assistant.cli.render import tables
from assistant.config import file
from assistant.config.schema import Config
from assistant.conversation.endpointing import WAITS
from assistant.conversation.settings import RATE
from assistant.diagnostics import profile_choice, room_settings
from assistant.diagnostics.room_sound import Echo, Noise, Speech
from assistant.simulation.room import Acoustics
from tests.sound_server import COMMAND
from tests.terminal import readable, rows

SHOPPING = ["I would buy bread", "and some apples", "a bag of rice", "maybe cheese", "and onions"]
QUIET, CANCELLED = Noise(-66, 0.02, 0), Echo(-25, 40, 20, interrupted=False)


def tuned(r, terminal, pause, *options):
    """The user talks once the third step has opened the microphone."""
    taps = []

    def meanwhile():
        for tap in (tap for tap in r.daemon.watchers.open if tap not in taps):
            taps.append(tap)
            for words in SHOPPING * (len(taps) == 3):
                r.room.say(r.user.speech(words))
                r.room.say(sounds.silence(pause, RATE))

    return terminal.run("tune", "--seconds", "10", *options, meanwhile=meanwhile)


def test_it_makes_the_turn_outlast_a_slow_speakers_pauses(console, paths):
    r, terminal = console()
    (report,) = rows(tuned(r, terminal, 1.2, "--json", "--apply"))
    assert report["noise"]["level_db"] == pytest.approx(r.room.acoustics.noise_db, abs=2)
    assert report["echo"]["removed_db"] > 6
    assert min(report["speech"]["pauses_ms"]) == pytest.approx(1300, abs=200)
    tail = file.load(paths.config).vad.tail_silence_ms
    assert r.daemon.config.vad.tail_silence_ms == tail
    assert Config().vad.tail_silence_ms < 1200 / WAITS["plain"] < tail


def test_in_a_bad_room_it_says_what_is_wrong_and_changes_nothing_unasked(console, paths):
    r, terminal = console(Acoustics(noise_db=-40, echo_db=0), echo={"engine": "off"})
    before = paths.config.read_text()
    text = readable(tuned(r, terminal, 0.4))
    assert "dB above the noise" in text
    assert "echo.engine: off -> software" in text
    assert "Nothing was changed" in text
    assert paths.config.read_text() == before


@pytest.mark.parametrize(
    ("noise", "echo", "speech", "key"),
    [
        (Noise(-45, 0.7, 0), CANCELLED, None, "vad.threshold"),
        (Noise(-66, 0, 0.55), CANCELLED, None, "wake.threshold"),
        (QUIET, Echo(-10, 55, 5, interrupted=True), None, "barge_in"),
        (Noise(-95, 0, 0), CANCELLED, Speech(-58, [], 0), "vad.level_threshold_db"),
        (Noise(-80, 0, 0), CANCELLED, Speech(-40, [2000] * 4, 0), "vad.tail_silence_ms"),
    ],
)
def test_each_proposal_is_valid_and_made_only_once(paths, noise, echo, speech, key):
    (proposal,) = room_settings.propose(Config(), noise, echo, speech)
    assert proposal.key == key
    changed = file.set_value(paths.config, key, str(proposal.value))
    assert room_settings.propose(changed, noise, echo, speech) == []


@pytest.mark.parametrize(
    ("slowness", "total_mb", "profile"),
    [(0.5, 8000, "large"), (0.5, 1600, "standard"), (3, 8000, "standard"), (9, 8000, "small")],
)
def test_the_profile_that_suits_a_board(slowness, total_mb, profile):
    times = {"asr": 100 * slowness, "llm": 200 * slowness, "tts": 100 * slowness}
    assert profile_choice.suit(Config(), times, total_mb)[0] == profile


def test_bench_measures_everything_and_leaves_the_owners_data_alone(paths):
    done = subprocess.run(
        [*COMMAND, "bench", "--turns", "1", "--idle", "1", "--json"],
        env=os.environ | {"ASSISTANT_HOME": str(paths.state)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    (report,) = rows(done)
    assert report["stages"]["commands"].keys() == {"vad", "asr", "tool", "tts", "buffer", "turn"}
    assert report["stages"]["questions"]["llm"]["p50"] > 0
    assert report["idle_cpu_percent"]["talk"] > 0
    assert report["peak_memory_mb"] > 300
    assert report["advice"]["threads"].keys() == {"asr", "llm", "tts"}
    assert list(paths.state.iterdir()) == []
    shown = CliRunner().invoke(click.command()(lambda: tables.show_bench(report)))
    assert f"The {report['advice']['profile']} profile suits" in readable(shown)
