"""The button, switch, lights and outputs, on gpiozero's mock pins."""

import queue
import threading
import time

import pytest
from gpiozero import LED
from gpiozero.pins.mock import MockFactory, MockPWMPin, MockSPIInterface

from assistant.boards import BOARDS, find_board
from assistant.config.gpio import GpioSettings
from assistant.errors import ConfigError, DeviceError
from assistant.nodes.gpio import lights as gpio_lights
from assistant.nodes.gpio import open_panel
from assistant.nodes.gpio import pins as gpio_pins
from assistant.ports import Gestures, Look

HAT = find_board("seeed-2mic-voicecard: bcm2835-i2s-wm8960-hifi (hw:2,0)")
AIY = next(board for board in BOARDS if board.hat == "AIY")


@pytest.fixture
def pins():
    with MockFactory(pin_class=MockPWMPin) as factory:
        yield factory


@pytest.fixture
def heard():
    return queue.SimpleQueue()


@pytest.fixture
def panel(pins, heard, tmp_path):
    opened = []
    gestures = Gestures(
        when_pressed=lambda: heard.put("pressed"),
        when_released=lambda: heard.put("released"),
        when_held=lambda: heard.put("held"),
        when_switched=heard.put,
    )

    def make(board=None, factory=pins, **settings):
        opened.append(open_panel(GpioSettings(**settings), board, gestures, tmp_path, factory))
        return opened[-1]

    yield make
    for one in opened:
        one.close()


def drained(heard):
    return [heard.get() for _ in range(heard.qsize())]


@pytest.mark.parametrize(
    ("card", "channel"),
    [
        ("reSpeaker XVF3800 4-Mic Array: USB Audio (hw:1,0)", 1),
        ("ReSpeaker 4 Mic Array (UAC1.0): USB Audio (hw:1,0)", 0),
        ("ReSpeaker Lite: USB Audio (hw:1,0)", 0),
        ("Jabra SPEAK 510 USB: Audio (hw:1,0)", 0),
        ("seeed2micvoicec", None),
        ("sndrpigooglevoi", None),
    ],
)
def test_a_board_is_known_by_its_card(card, channel):
    assert find_board(card).echo_free_channel == channel


def test_an_unknown_card_has_no_board():
    assert find_board("USB PnP Sound Device") is None


@pytest.mark.parametrize(
    ("board", "button", "pin"), [(None, 5, 5), (HAT, "auto", 17), (AIY, "auto", 23)]
)
def test_a_short_press_is_one_press(panel, pins, heard, board, button, pin):
    panel(board, button=button, long_press_s=10)
    for _ in range(2):
        pins.pin(pin).drive_low()
        pins.pin(pin).drive_high()
    assert drained(heard) == ["pressed", "pressed"]


def test_a_long_press_is_not_also_a_press(panel, pins, heard):
    panel(button=5, long_press_s=0.3)
    pins.pin(5).drive_low()
    assert heard.get(timeout=30) == "held"
    pins.pin(5).drive_high()
    assert drained(heard) == []


def test_hold_to_talk_reports_both_edges(panel, pins, heard):
    panel(button=5, hold_to_talk=True)
    pins.pin(5).drive_low()
    assert drained(heard) == ["pressed"]
    pins.pin(5).drive_high()
    assert drained(heard) == ["released"]


def test_the_switch_is_reported_and_can_be_read(panel, pins, heard):
    opened = panel(mute_switch=6)
    assert not opened.switch_muted
    pins.pin(6).drive_low()
    assert opened.switch_muted
    pins.pin(6).drive_high()
    assert drained(heard) == [True, False]


@pytest.mark.parametrize("patterns", [gpio_lights.IN_BLINKS, gpio_lights.IN_COLOUR])
def test_every_look_differs(patterns):
    assert len({tuple(patterns[look]) for look in Look.__args__}) == 7


def test_a_plain_led_lights_at_once_and_blinks_while_thinking(panel, pins):
    light, pin = panel(AIY).light, pins.pin(25)
    light.show("recording")
    assert pin.state
    light.show("idle")
    assert not pin.state
    pin.clear_states()
    light.show("thinking")
    deadline = time.monotonic() + 30
    while len(pin.states) < 4 and time.monotonic() < deadline:
        time.sleep(0.02)
    assert [change.state for change in pin.states[:4]] == [0, 1, 0, 1]


@pytest.mark.parametrize(("anode", "levels"), [(False, [0.25, 0, 0]), (True, [0.75, 1, 1])])
def test_an_rgb_led_is_red_while_muted(panel, pins, anode, levels):
    panel(HAT, rgb_pins=[22, 23, 24], common_anode=anode, brightness=0.25).light.show("muted")
    assert [pins.pin(leg).state for leg in (22, 23, 24)] == levels


@pytest.mark.filterwarnings("error")  # gpiozero warns when it falls back to another back end
def test_the_hats_leds_get_whole_frames_and_go_dark_at_the_end(panel, monkeypatch):
    sent = []
    monkeypatch.setattr(MockSPIInterface, "transfer", lambda bus, data: sent.append(bytes(data)))
    opened = panel(HAT, brightness=1)
    opened.light.show("muted")
    assert sent[-1] == bytes(4) + b"\xff\0\0\xff" * 3 + bytes(4)
    opened.close()
    assert sent[-1] == bytes(4) + b"\xff\0\0\0" * 3 + bytes(4)


@pytest.mark.parametrize("active_low", [False, True])
def test_outputs_start_off_and_switch(panel, pins, active_low):
    outputs = panel(switches={"desk lamp": 26}, switches_active_low=active_low).outputs
    assert (outputs.is_on("desk lamp"), bool(pins.pin(26).state)) == (False, active_low)
    outputs.set("desk lamp", True)
    assert (outputs.is_on("desk lamp"), bool(pins.pin(26).state)) == (True, not active_low)


@pytest.mark.parametrize("pin", [17, 18, 10])
def test_a_pin_that_the_board_uses_is_refused(panel, pin):
    with pytest.raises(ConfigError, match=f"2-Mics HAT, GPIO{pin} is both"):
        panel(HAT, switches={"fan": pin})


def test_a_busy_pin_costs_only_its_own_part(panel, pins):
    with LED(5, pin_factory=pins):
        opened = panel(button=5, led_pin=25)
    assert "no button on GPIO5" in opened.faults[0]
    opened.light.show("recording")
    assert pins.pin(25).state


def test_without_gpio_nothing_pretends_to_work(panel, monkeypatch):
    monkeypatch.delenv("GPIOZERO_PIN_FACTORY", raising=False)
    monkeypatch.setattr(gpio_pins, "_HEADER_LABELS", ())
    assert panel(factory=None).description == "no GPIO in use"
    opened = panel(HAT, factory=None, switches={"fan": 5})
    opened.light.show("recording")
    assert opened.description.startswith("no GPIO: ")
    assert not opened.switch_muted
    with pytest.raises(DeviceError, match="fan"):
        opened.outputs.set("fan", True)
    assert panel(factory=None, mute_switch=6).switch_muted


def test_closing_leaves_no_thread(panel, monkeypatch):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    before = set(threading.enumerate())
    opened = panel(HAT, factory=None, mute_switch=6)
    assert opened.description == "button on GPIO17; mute switch on GPIO6; APA102 light"
    opened.close()
    assert set(threading.enumerate()) <= before
