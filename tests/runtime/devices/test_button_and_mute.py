"""The button, the mute switch and the light, through the running daemon, on mock pins."""

from concurrent.futures import ThreadPoolExecutor, wait

import pytest
from gpiozero.pins.mock import MockFactory, MockPWMPin

from assistant.errors import AssistantError
from assistant.simulation.room import Room
from tests.sound_server import eventually

BUTTON, SWITCH, LEGS = 17, 26, (23, 24, 25)
COLOURS = {
    (0, 0, 0): "off",
    (1, 0, 0): "red",
    (0, 1, 0): "green",
    (0, 0, 1): "blue",
    (1, 0.5, 0): "amber",
}
QUESTION = "What is the capital of France?"
LONG_TEXT = "This goes on for some time. " * 6


class Grounded(MockPWMPin):
    """A pin whose switch was closed before anything opened it."""

    def _set_pull(self, value):
        super()._set_pull(value)
        self.drive_low()


class Box:
    """The assistant as its owner sees and touches it."""

    def __init__(self, rehearsal, pins):
        self.r, self.pins = rehearsal, pins
        self.button, self.switch = pins.pin(BUTTON), pins.pin(SWITCH)

    @property
    def colour(self):
        return COLOURS.get(tuple(self.pins.pin(leg).state for leg in LEGS))

    @property
    def muted(self):
        return self.command("status")["muted"]

    def blinks(self, colour):
        """The room's time stands still meanwhile; the light keeps its own."""
        return all(eventually(lambda c=c: self.colour == c, 30) for c in (colour, "off", colour))

    def press(self):
        self.button.drive_low()
        self.button.drive_high()
        self.r.wait(0.1)

    def long_press(self):
        before = self.muted
        self.button.drive_low()
        eventually(lambda: self.r.wait(0.02) or self.muted != before, 30)
        self.button.drive_high()
        self.r.wait(0.1)

    def flip(self, muted):
        (self.switch.drive_low if muted else self.switch.drive_high)()
        self.r.wait(0.1)

    def command(self, name, **arguments):
        """As from the console, which waits on its own thread while the daemon moves."""
        answers = self.r.daemon.commands.answer({"command": name, **arguments})
        if name == "status":
            return next(answers)
        with ThreadPoolExecutor(1) as pool:
            answer = pool.submit(next, answers)
            while not wait([answer], 0.01).done:
                self.r.wait(0.01)
            return answer.result()

    def hears_nothing(self):
        turns = len(self.r.traces())
        self.r.say("Hey Jarvis.", QUESTION)
        self.r.wait(1)
        return not self.r.room.microphone_open and len(self.r.traces()) == turns


@pytest.fixture
def pins():
    with MockFactory(pin_class=MockPWMPin) as factory:
        yield factory


@pytest.fixture
def box(pins, stage):
    def make(gpio=None, **sections):
        wiring = {"button": BUTTON, "mute_switch": SWITCH, "rgb_pins": LEGS, "brightness": 1}
        gpio = wiring | {"long_press_s": 10} | (gpio or {})
        return Box(stage(pins=pins, gpio=gpio, **sections), pins)

    return make


def test_a_press_talks_and_the_light_follows_the_turn(box):
    b = box()
    assert b.colour == "off"
    b.press()
    assert (b.r.phase, b.colour) == ("listening", "green")
    b.r.room.say(b.r.user.speech(QUESTION))
    assert b.r.until(lambda: b.colour != "green", 10)
    assert (b.r.phase, b.r.room.user_speaking) == ("thinking", False)
    assert b.blinks("blue")
    assert b.r.until(lambda: b.r.phase == "speaking", 5)
    assert b.colour == "blue"
    assert b.r.until(lambda: b.r.phase == "idle")
    assert b.colour == "off"
    assert [t["outcome"] for t in b.r.traces()] == ["answered"]


def test_the_light_blinks_amber_until_the_microphone_is_back(box):
    b = box()
    b.r.room.unplugged.add("microphone")
    assert b.r.until(lambda: b.r.phase == "speaking", 10)
    assert b.r.until(lambda: b.r.phase == "error", 20)
    assert b.blinks("amber")
    b.r.room.unplugged.clear()
    assert b.r.until(lambda: b.r.phase == "idle", 20)
    assert b.colour == "off"


def test_a_press_cuts_a_reply_short_and_listens(box):
    b = box(barge_in="off")
    b.command("say", text=LONG_TEXT)
    assert b.r.until(lambda: b.r.phase == "speaking", 5)
    b.r.wait(1)
    b.press()
    assert (b.r.phase, b.colour) == ("listening", "green")
    pressed_at = b.r.room.now
    b.r.wait(2)
    assert b.r.room.sounded_at < pressed_at + 0.4  # the chime
    b.r.say("Set a timer for ten minutes.")
    b.r.until(lambda: b.r.phase == "idle")
    assert b.r.traces()[-1]["arguments"] == {"seconds": 600}


@pytest.mark.parametrize(("muted", "colour"), [(False, "off"), (True, "red")])
def test_a_press_silences_a_timer_which_rings_even_while_muted(box, muted, colour):
    b = box()
    b.r.ask("Set a timer for ten seconds.")
    b.flip(muted)
    assert b.r.until(lambda: b.r.phase == "speaking", 11)
    b.r.wait(2)
    assert (b.colour, b.r.room.microphone_open) == ("blue", not muted)
    b.press()
    pressed_at = b.r.room.now
    assert (b.r.phase, b.colour) == ("idle", colour)
    b.r.wait(5)
    assert pressed_at - 2 < b.r.room.sounded_at <= pressed_at


def test_a_long_press_toggles_mute_and_nothing_else_overrides_it(box):
    b = box({"long_press_s": 1})
    b.long_press()
    assert (b.muted, b.colour, b.r.phase) == (True, "red", "idle")
    assert b.hears_nothing()
    with pytest.raises(AssistantError, match="run `assistant unmute`"):
        b.command("talk")
    b.long_press()
    assert (b.muted, b.colour, b.r.phase) == (False, "off", "idle")
    b.r.say("Hey Jarvis.")
    assert b.r.until(lambda: b.colour == "green", 1)


def test_mute_cancels_the_request_and_what_was_heard_is_gone(box):
    b = box()
    b.press()
    b.r.room.say(b.r.user.speech("Set a timer for ten minutes."))
    b.r.until(lambda: not b.r.room.user_speaking)
    assert b.command("mute") == {"state": "idle", "muted": True}
    assert not b.r.room.microphone_open
    b.command("unmute")
    b.press()
    assert b.r.until(lambda: b.r.phase == "idle", 10)
    turns = [(t["outcome"], t["tool"]) for t in b.r.traces()]
    assert turns == [("muted", None), ("silence", None)]


def test_the_light_shows_mute_again_after_an_announcement(box):
    b = box()
    b.command("mute")
    b.command("say", text="Dinner is ready.")
    assert b.r.until(lambda: b.r.phase == "speaking", 5)
    assert b.colour == "blue"
    assert not b.r.until(lambda: b.r.room.microphone_open, 4)
    assert (b.r.phase, b.colour) == ("idle", "red")


def test_hold_to_talk_listens_through_any_pause_until_the_release(box):
    b = box({"hold_to_talk": True})
    b.button.drive_low()
    b.r.say("Set a timer for ten minutes.")
    assert not b.r.until(lambda: b.colour != "green", 4)
    b.button.drive_high()
    assert b.r.until(lambda: b.r.phase == "speaking", 0.5)
    b.r.until(lambda: b.r.phase == "idle")
    assert b.r.traces()[-1]["arguments"] == {"seconds": 600}


def test_software_cannot_override_the_switch(box):
    b = box()
    b.flip(True)
    for name in ("unmute", "talk"):
        with pytest.raises(AssistantError, match="move the mute switch"):
            b.command(name)
    b.press()
    assert (b.muted, b.colour, b.r.phase) == (True, "red", "idle")
    assert b.hears_nothing()
    b.flip(False)
    assert (b.muted, b.colour, b.r.room.microphone_open) == (False, "off", True)


def test_the_switch_does_not_undo_a_mute_from_the_console(box):
    b = box()
    b.command("mute")
    b.flip(True)
    b.flip(False)
    assert (b.muted, b.r.room.microphone_open) == (True, False)


def test_with_the_switch_on_at_boot_the_microphone_never_opens(box, pins):
    pins.pin(SWITCH, pin_class=Grounded)
    room = Room()
    room.open_input = lambda *_: pytest.fail("the microphone was opened")
    b = box(room=room)
    b.r.wait(5)
    assert (b.muted, b.colour) == (True, "red")


def test_with_no_wake_word_the_microphone_is_open_only_for_a_turn(box):
    b = box(wake={"engine": "off"})
    assert b.hears_nothing()
    b.press()
    assert (b.r.room.microphone_open, b.colour) == (True, "green")
    b.r.say(QUESTION)
    assert b.r.until(lambda: b.r.phase == "idle")
    (trace,) = b.r.traces()
    assert trace["heard"].startswith("What is the capital")
    assert not b.r.room.microphone_open


def test_on_a_real_sound_server_mute_outlasts_a_kill_and_nothing_opens_the_microphone(pulse):
    daemon = pulse.daemon()
    assert pulse.microphone_open
    pulse.run("mute")
    assert not pulse.microphone_open
    before = pulse.captures_so_far
    daemon.kill()
    daemon.wait()
    pulse.daemon()
    assert pulse.status()["muted"]
    pulse.run("say", "Still here.")
    pulse.run("devices")
    assert pulse.run("talk", check=False).returncode == 1
    assert pulse.captures_so_far == before
    pulse.run("unmute")
    assert eventually(lambda: pulse.microphone_open)
    assert pulse.captures_so_far > before
