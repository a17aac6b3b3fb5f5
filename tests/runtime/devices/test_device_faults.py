"""A microphone or speaker that is missing, busy, unplugged or dead, in the simulated room."""

import pytest

from assistant.errors import DeviceError
from assistant.runtime.devices.streams import LINGER_S, ZEROS_S
from assistant.simulation.room import Room
from tests.runtime.signs import REQUEST, assert_answers, notices, settle, tells_the_time
from tests.terminal import Terminal

SPOKEN = {"microphone": ["microphone", "microphone_back"], "speaker": ["speaker_back"]}


class BusyRoom(Room):
    """Another program holds the microphone."""

    busy = True

    def open_input(self, *arguments):
        if self.busy:
            raise DeviceError("the card is busy; stop whatever holds it")
        return super().open_input(*arguments)


def assert_shows(r, part, words):
    assert r.daemon.stepper.look == r.phase == "error"
    assert words in r.daemon.announcer.faults[part]
    assert words in r.daemon.last_error.entry["message"]


@pytest.mark.parametrize("part", SPOKEN)
def test_a_part_that_is_missing_at_boot(stage, part):
    room = Room()
    room.unplugged.add(part)
    r = stage(room=room)
    settle(r)
    assert_shows(r, part, f"there is no {part}")
    room.unplugged.clear()
    settle(r)
    assert notices(r.traces()) == SPOKEN[part]
    assert_answers(r)


@pytest.mark.parametrize(("part", "phase"), [("microphone", "listening"), ("speaker", "speaking")])
def test_a_part_that_is_unplugged_in_mid_turn(stage, part, phase):
    r = stage()
    r.press()
    r.room.say(r.user.speech("Will it rain tomorrow?"))
    assert r.until(lambda: r.phase == phase)
    r.wait(0.5)
    r.room.unplugged.add(part)
    settle(r, 6)
    assert_shows(r, part, part)
    r.room.unplugged.clear()
    settle(r)
    assert notices(r.traces()) == SPOKEN[part]
    assert_answers(r)


def hold_up(r, seconds):
    """Time passes with no audio, and the daemon wakes before the card's callbacks do."""
    r.room.now += seconds
    r.daemon.pump()


@pytest.mark.parametrize("seconds", [3, ZEROS_S + 1])
def test_a_daemon_that_is_held_up_blames_no_part_and_finishes_its_turn(stage, seconds):
    r = stage()
    r.press()
    r.room.say(r.user.speech("Set a timer for ten minutes."))
    r.wait(0.8)
    hold_up(r, seconds)
    assert r.until(lambda: r.phase == "speaking", 10)
    hold_up(r, seconds)
    settle(r)
    assert [turn["reply"] for turn in r.traces()] == ["Timer set, for 10 minutes."]
    assert not r.daemon.last_error.entry


def test_a_dead_part_is_found_though_the_daemon_is_held_up_again_and_again(stage):
    r = stage()
    r.room.unplugged.add("microphone")
    for _ in range(8):
        hold_up(r, 3)
        r.room.step()
    assert r.daemon.announcer.faults.keys() == {"microphone"}


def test_a_card_that_comes_back_whole_does_not_complain_of_its_microphone(stage):
    r = stage()
    r.room.unplugged |= {"microphone", "speaker"}
    r.wait(8)
    r.room.unplugged.clear()
    settle(r)
    assert notices(r.traces()) == ["speaker_back"]
    assert_answers(r)


def test_a_busy_microphone(stage):
    r = stage(room=BusyRoom())
    settle(r)
    assert_shows(r, "microphone", "busy")
    r.room.busy = False
    settle(r)
    assert notices(r.traces()) == SPOKEN["microphone"]
    assert_answers(r)


def test_a_microphone_that_gives_only_zeros(stage):
    r = stage()
    r.room.zeros = True
    settle(r, ZEROS_S + 3)
    assert_shows(r, "microphone", "zeros")
    settle(r, ZEROS_S + 1)  # opening it again mends nothing, and must not seem to
    assert notices(r.traces()) == ["microphone"]
    r.room.zeros = False
    settle(r)
    assert notices(r.traces()) == SPOKEN["microphone"]
    assert_answers(r)


def test_a_timer_that_falls_due_with_no_speaker_rings_when_it_is_back(stage):
    r = stage()
    r.ask("Set a timer for five seconds.")
    r.room.unplugged.add("speaker")
    r.wait(10)
    r.room.unplugged.clear()
    state = lambda: r.daemon.stepper.state  # noqa: E731
    assert r.until(lambda: r.phase == "speaking" and state().reply.ring_until, 15)


def test_a_broken_microphone_that_is_muted_is_not_said_to_be_back(stage):
    r = stage()
    r.room.unplugged.add("microphone")
    settle(r, 5)
    r.daemon.mute.set(True)
    settle(r, LINGER_S + 4)
    assert r.daemon.stepper.look == "muted"
    assert notices(r.traces()) == ["microphone"]
    r.room.unplugged.clear()
    r.daemon.mute.set(False)
    assert_answers(r)


def test_with_no_wake_word_a_press_finds_the_fault_and_the_next_finds_it_gone(stage):
    r = stage(wake={"engine": "off"})
    r.room.unplugged.add("microphone")
    r.press()
    assert r.until(lambda: r.daemon.stepper.look == "error", 1)
    settle(r, LINGER_S + 4)
    assert notices(r.traces()) == ["microphone"]
    r.room.unplugged.clear()
    assert tells_the_time(r.ask(REQUEST)["reply"])


def test_the_console_names_the_fault_and_refuses_what_needs_the_part(stage, short_home):
    r = stage()
    r.room.unplugged |= {"microphone", "speaker"}
    r.wait(6)
    with Terminal(r) as terminal:
        assert "there is no microphone" in terminal.run("status").stdout
        say, record = terminal.run("say", "Hello."), terminal.run("record", f"{short_home}/a.wav")
    assert (say.exit_code, record.exit_code) == (1, 1)
    assert "no speaker" in say.stderr
    assert "no microphone" in record.stderr
