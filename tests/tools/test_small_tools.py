"""The clock, the volume, repeating, chance, switches and the machine's own state."""

import re

import pytest

from assistant.standalone.chat import open_switches
from assistant.tools import system
from tests.conftest import configured, paths_in


def test_cities_change_their_clocks_on_their_own_dates(talk):
    assert talk("what time is it in London") == "It's 3 PM, in London."
    talk.clock.wait_until(2026, 3, 10, 10)
    assert talk("what time is it in London") == "It's 2 PM, in London."


def test_the_volume_is_remembered_and_never_silent(start):
    talk = start()
    usual = talk.dialogue.volume
    talk.goes("""
        set the volume to 50 percent | Volume 5.
        louder | Volume 6.
        set the volume to 400 | The volume goes from 1 to 10.
    """)
    later = start()
    assert later.dialogue.volume == talk.dialogue.volume < usual
    assert later("set the volume to zero") == "Volume 1, the lowest."
    assert later.dialogue.volume > 0


def test_repeating_says_the_reply_and_does_not_act_again(talk):
    talk.goes("""
        say that again | I haven't said anything yet.
        set a timer for a minute | Timer set, for 1 minute.
        say that again | Timer set, for 1 minute.
        what did you say | Timer set, for 1 minute.
    """)
    assert len(talk.store.schedule.all()) == 1


def test_chance(talk):
    assert {talk("flip a coin") for _ in range(40)} == {"Heads.", "Tails."}
    first, second, total = map(int, re.findall(r"\d+", talk("roll two twenty sided dice")))
    assert first + second == total
    assert {first, second} <= set(range(1, 21))
    assert talk("pick a number between 7 and 7") == "7, between 7 and 7."
    assert talk("roll 500 dice") == "I can throw up to 20 at once, with 2 to 1000 sides."


def test_switches_drive_their_pins(start, tmp_path, monkeypatch):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    gpio = {"switches": {"lamp": 5, "desk_fan": 6}}
    with open_switches(configured(gpio=gpio), paths_in(tmp_path)) as outputs:
        talk = start(outputs=outputs, gpio=gpio)
        talk.goes("""
            turn on the lamp | Turned on the lamp.
            is the desk fan on | The desk fan is off.
            don't turn on the desk fan | I'll leave it.
            turn on the desk fan at six | I can only turn that on or off, and only right away.
        """)
        assert talk("turn on the oven").startswith("I'm not linked")
        assert (outputs.is_on("lamp"), outputs.is_on("desk_fan")) == (True, False)
        talk("is the lamp on")
        assert talk("turn it off") == "Turned off the lamp."
        assert not outputs.is_on("lamp")


def test_a_switch_without_its_pin_is_not_claimed(start):
    talk = start(gpio={"switches": {"lamp": 5}})
    assert talk("turn on the lamp") == "I can't reach the lamp, because its pin isn't available."


def test_the_machine(talk, tmp_path, monkeypatch):
    monkeypatch.setattr(system, "CPU_SENSOR", tmp_path / "temp")
    assert "no temperature sensor" in talk("what's the cpu temperature")
    system.CPU_SENSOR.write_text("48650\n")
    assert talk("what's the cpu temperature") == "49 degrees Celsius, at the processor."
    assert talk("what's your uptime") == "16 minutes, since this machine started."
    assert re.fullmatch(r"[\d.]+ gigabytes are free\.", talk("how much disk space is left"))
    assert talk("what can you do").startswith("I can set timers")


@pytest.mark.parametrize(
    "request_",
    [
        "will it rain tomorrow",
        "what's in the news",
        "who won the match last night",
        "how's the traffic to work",
        "call my mother",
        "book a table for two",
        "pay my gas bill",
    ],
)
def test_what_needs_the_outside_world_is_declined(talk, request_):
    assert talk(request_).startswith("I'm offline, so I can't")
