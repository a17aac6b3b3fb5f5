"""`assistant setup`: its choices, and all of it on a real sound server."""

import re
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from assistant.audio import sounds
from assistant.cli.commands import setup as command
from assistant.cli.commands.setup.steps import Guide
from assistant.config import file
from assistant.config.knowledge import SERVICES
from assistant.conversation.settings import RATE
from assistant.diagnostics import doctor, machine, microphone_level
from assistant.diagnostics.doctor.check import Patient
from assistant.diagnostics.machine import Machine
from assistant.diagnostics.room_sound import Echo
from assistant.errors import ConfigError
from assistant.install import zone
from assistant.models import stick
from assistant.ports import Card
from assistant.simulation.room import VOICE_RMS, Acoustics
from tests.sound_server import COMMAND
from tests.terminal import readable, run

COUNTING = "One, two, three, four, five, six, seven, eight, nine, ten."
PI_5 = Machine("Raspberry Pi 5 Model B Rev 1.0", 2100, 4, quick=True)


@pytest.fixture(autouse=True)
def no_catalogue(monkeypatch):
    """This is no address, so even a yes to the encyclopedia reaches no server."""
    monkeypatch.setenv("ASSISTANT_CATALOGUE", "none")


@pytest.fixture
def unplugged(monkeypatch, tmp_path):
    """A Pi 5 with no stick. The list that it returns is its sound cards."""
    cards = []
    monkeypatch.setattr(machine, "this_machine", lambda: PI_5)
    monkeypatch.setattr(stick, "MOUNTS", (tmp_path,))
    monkeypatch.setattr(command, "cards_without_daemon", lambda *_: cards)
    return cards


@pytest.mark.parametrize(
    ("memory_mb", "quick", "profile"),
    [
        (2100, True, "standard"),
        (8400, True, "standard"),
        (1040, True, "small"),
        (8200, False, "small"),
    ],
    ids=["Pi 5 2 GB", "Pi 5 8 GB", "Pi 5 1 GB", "Pi 4 8 GB"],
)
def test_the_profile_goes_by_memory_and_processor(memory_mb, quick, profile):
    assert machine.profile_for(Machine("Pi", memory_mb, 4, quick))[0] == profile


def test_a_board_is_read_from_the_kernel(monkeypatch, tmp_path):
    for name, text in {"MODEL": "Raspberry Pi 4\0", "CPU_INFO": "Features: fp asimd crc32"}.items():
        (tmp_path / name).write_text(text)
        monkeypatch.setattr(machine, name, tmp_path / name)
    assert (machine.this_machine().name, machine.this_machine().quick) == ("Raspberry Pi 4", False)
    machine.CPU_INFO.write_text("Features: fp asimd asimdhp asimddp")
    assert machine.this_machine().quick


@pytest.mark.parametrize(
    ("now", "voice", "echo", "gain"),
    [
        (0, -33, -30, 0),
        (0, -55, -50, 25),
        (0, -55, -30, 15),  # more would clip its own voice
        (0, -90, None, 40),
        (30, -10, -20, 10),
        (0, -10, -20, 0),  # only the card's own mixer can help
        (0, None, -55, 25),
        (0, None, -35, 0),
        (30, None, None, 30),
    ],
)
def test_the_gain_brings_a_voice_to_its_level(now, voice, echo, gain):
    heard = Echo(echo or -80, 20 if echo else 0, 0, interrupted=False)
    assert microphone_level.gain_for(now, voice, heard) == gain


def test_a_zone_is_found_by_its_city():
    typed = ["new york", "asia/SHANGHAI", " Berlin ", "utc"]
    assert [*map(zone.named, typed)] == [
        "America/New_York",
        "Asia/Shanghai",
        "Europe/Berlin",
        "UTC",
    ]
    with pytest.raises(ConfigError, match="did you mean Berlin"):
        zone.named("Berln")


def test_with_no_microphone_it_does_the_rest_and_says_what_is_left(paths, unplugged, monkeypatch):
    changed = []
    monkeypatch.setattr(zone, "change", changed.append)
    done = run(paths, "setup", input="zh-cn\n\nn\nNarnia\nshanghai\n" + "\n" * 5)
    assert done.exit_code == 1
    assert "There is no microphone; plug one in" in done.stdout.partition("Still to mend")[2]
    assert "there is no time zone 'Narnia'" in done.output
    assert (changed, file.load(paths.config).language) == (["Asia/Shanghai"], "zh-CN")


@pytest.mark.parametrize(
    ("place", "typed", "saved"),
    [
        ("Australia/Sydney", "\n" * 4, ["000", "000", "000", "13 11 14"]),
        ("Asia/Shanghai", "\nnone\nthe police\n12110\n\n", ["120", None, "12110", "12356"]),
        ("Europe/Berlin", "\n" * 4, ["112", "112", "112", None]),
        ("Etc/UTC", "\n" * 4, [None] * 4),
        ("Europe/London", None, [None] * 4),
    ],
    ids=["confirmed", "corrected", "no crisis line known", "no country", "nobody asked"],
)
def test_only_emergency_numbers_that_were_confirmed_are_saved(
    paths, unplugged, monkeypatch, place, typed, saved
):
    monkeypatch.setattr(zone, "current", lambda: place)
    run(paths, "setup", *["--yes"] * (not typed), input="\n" * 3 + (typed or "") + "\n")
    numbers = file.load(paths.config).knowledge.numbers()
    assert [numbers[service] for service in SERVICES] == saved
    ((_, finding),) = doctor.examine(Patient(paths), ["emergency numbers"])
    assert finding.verdict == ("ok" if all(saved) else "warn")


def test_an_encyclopedia_that_cannot_be_had_does_not_stop_it(paths, unplugged):
    done = run(paths, "setup", input="\n" * 7 + "y\n")
    assert "It has no encyclopedia" in done.stdout.partition("Still to mend")[2]


def test_another_card_is_saved_without_its_number(paths, unplugged, monkeypatch):
    unplugged += [Card("Webcam: USB (hw:1,0)", 1, 0), Card("Desk: USB (hw:2,0)", 1, 2)]
    monkeypatch.setattr(command.click, "prompt", lambda *_, **__: 2)
    command._devices(Guide(paths, yes=False))
    audio = file.load(paths.config).audio
    assert (audio.input, audio.output) == ("Desk: USB", "default")


def test_it_keeps_a_profile_that_was_set_and_else_takes_the_sticks(paths, tmp_path):
    for name in (
        "whisper-tiny",
        "smollm2-135m",
        "en_US-ljspeech-medium",
        "en_US-john-medium",
        "minilm",
        "moonshine-tiny",
        "pyannote-segmentation",
    ):
        (tmp_path / name).mkdir()
    command._profile(guide := Guide(paths, yes=True), PI_5, tmp_path)
    assert guide.config.profile == "small"
    paths.config.write_text("profile: large")
    command._profile(guide := Guide(paths, yes=True), PI_5, tmp_path)
    assert guide.config.profile == "large"


def guided(r, terminal, answers, *lines, rms=VOICE_RMS):
    """The user says each of the lines once its step listens. The first step only plays."""
    taps = []

    def meanwhile():
        for tap in (tap for tap in r.daemon.watchers.open if tap not in taps):
            taps.append(tap)
            for words in dict(enumerate(lines, 2)).get(len(taps), ()):
                r.room.say(sounds.silence(1.5 if len(taps) == 2 else 0.3, RATE))
                r.room.say(r.user.speech(words), rms)

    words = ["setup"] if answers else ["setup", "--yes"]
    return terminal.call(lambda: run(terminal.paths, *words, input=answers), meanwhile)


def test_it_hears_itself_lifts_a_faint_voice_and_ends_on_an_answer(
    console, paths, unplugged, monkeypatch
):
    # In lockstep the engines run on the machine's thread, which is no sign that it is stuck.
    monkeypatch.setattr("assistant.runtime.control.commands.PATIENCE_S", 120)
    r, terminal = console(Acoustics(echo_db=-30, noise_db=-85))
    lines = [COUNTING], ["Hey Jarvis.", "What is six times seven?"]
    done = guided(r, terminal, "\n" * 11, *lines, rms=10 ** (-50 / 20))
    text = readable(done)
    assert done.exit_code == 0, text
    assert "The microphone heard it" in text
    assert file.load(paths.config).audio.input_gain_db == pytest.approx(20, abs=4)
    assert re.search("It heard [Ww]hat is (6|six) times (7|seven)", text)
    assert r.traces(1)[0]["reply"].startswith("42.")


def test_with_nobody_there_it_asks_nothing_and_says_what_is_untried(console, paths, unplugged):
    r, terminal = console(Acoustics(echo_db=None))
    before = paths.config.read_text()
    done = guided(r, terminal, "")
    summary = readable(done).partition("Done")[2]
    assert "did not hear the speaker" in summary
    assert "Nobody spoke to it" in summary
    assert (done.exit_code, paths.config.read_text()) == (0, before)


def test_from_a_faint_microphone_to_a_spoken_answer(pulse, user):
    """It starts a daemon of its own, starts it again for the new gain, and leaves none behind."""
    pulse.configure(
        "profile: standard\necho: {engine: off}\nasr: {threads: 1, second_pass: false}\n"
    )
    counting = user.speech(COUNTING) / 20
    request = user.speech("Hey Jarvis.") / 20, user.speech("What is six times seven?") / 20
    options = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "text": True}
    said = ""
    with (
        subprocess.Popen([*COMMAND, "setup", "--yes"], env=pulse.env, **options) as setup,
        ThreadPoolExecutor(1) as mouth,
    ):
        for line in setup.stdout:
            said += line
            if line.startswith(("Talk for", "Say:")):
                mouth.submit(pulse.speak, *([counting] if "Talk" in line else request))
    assert setup.returncode == 0, said + (pulse.home / "assistant.log").read_text()
    assert 10 <= file.load(pulse.home / "config.yaml").audio.input_gain_db <= 35
    assert "It heard" in said
    assert [turn["tool"] for turn in pulse.traces() if turn["speech_end_at"]] == ["calculate"]
    assert "not running" in pulse.run("status", check=False).stderr
