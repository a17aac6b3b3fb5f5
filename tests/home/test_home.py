"""The `home` family, against a stand-in for Home Assistant."""

import json
import logging
import tempfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from assistant.diagnostics.doctor import examine
from assistant.diagnostics.doctor.check import Patient
from assistant.tools.home import house, link, outcomes
from tests.conftest import paths_in
from tests.dialogue.talk import Talk, own_tools
from tests.home import furniture
from tests.home.conversations import ASKED, check, each_conversation, each_oddity
from tests.home.stand_in import StandIn, leave_link, relaying


@pytest.fixture(scope="module")
def _built():
    with (
        tempfile.TemporaryDirectory() as folder,
        (server := StandIn()).serving() as port,
        relaying(Path(folder, "link"), f"http://127.0.0.1:{port}"),
    ):
        home = Path(folder)
        leave_link(paths_in(home), home / "link")
        limit = {"time_limit_s": 3}
        yield server, home, [Talk(home, language=code, tools=limit) for code in ("en", "zh-CN")]


@pytest.fixture
def server(_built):
    _built[0].reset()
    return _built[0]


@pytest.fixture
def home(_built):
    leave_link(paths_in(_built[1]), _built[1] / "link")
    return _built[1]


@pytest.fixture
def talks(_built, server, home):
    for talk in _built[2]:
        talk.forget_all()
    return _built[2]


@each_conversation
def test_a_conversation_changes_what_it_says_and_nothing_else(
    talks, server, tongue, script, changes
):
    check(talks[tongue], server, script, changes)


@each_oddity
def test_odd_devices(talks, server, tongue, script, changes):
    server.reset(odd=True)
    check(talks[tongue], server, script, changes)


def test_a_child_device_is_where_its_parent_is_unless_it_has_an_area(talks, server):
    server.devices = [
        {"id": "strip", "area_id": "Study"},
        {"id": "left", "area_id": None, "parent_device_id": "strip"},
        {"id": "right", "area_id": "Hall", "parent_device_id": "strip"},
    ]
    server.entries = {
        "light.ceiling": {"area_id": None, "device_id": "left"},
        "light.counter": {"area_id": None, "device_id": "right"},
    }
    script = "turn on the study lights | Turned on Ceiling."
    check(talks[0], server, script, {"light.ceiling": "on"})


@pytest.mark.parametrize(
    ("tongue", "said"),
    [
        (0, "turn on all the lights in this room"),
        (0, "turn on all the lights in here"),
        (0, "switch on every light in the room"),
        (0, "turn the lights on in this room"),
        (0, "set all the lights in this room to 50 percent"),
        (1, "打开这个房间所有的灯"),
        (1, "把房间里的灯都打开"),
        (1, "打开这里的灯"),
        (0, "turn all the lights on in here"),
    ],
)
def test_this_room_is_its_own_and_no_other(talks, server, home, tongue, said):
    leave_link(paths_in(home), home / "link", room="kitchen")
    check(talks[tongue], server, f"{said} | ...", {"light.ceiling": "on", "light.counter": "on"})


def test_a_blind_that_cannot_stop_is_left_to_move(talks, server):
    server.things["cover.blind"] |= {"state": "opening", "supported_features": 3}
    check(talks[0], server, "stop the blinds | Blackout can't be stopped partway.", {})


@pytest.mark.parametrize(
    ("said", "deaf", "deed"),
    [
        ("set the thermostat to 21", "climate.hall", "set Thermostat to 21 degrees"),
        ("make the bedside lamp red", "light.bedside", "make Bedside lamp red"),
        ("dim the bedside lamp", "light.bedside", "dim Bedside lamp"),
        ("open the blinds", "cover.blind", "open Blackout"),
        ("start vacuuming", "vacuum.dusty", "start Dusty"),
        ("activate the movie scene", "scene.movie", "turn on Movie"),
    ],
)
def test_no_kind_of_deed_is_done_until_it_shows(talks, server, monkeypatch, said, deaf, deed):
    monkeypatch.setattr(furniture, "DEAF", {deaf})
    monkeypatch.setattr(outcomes, "PAUSES_S", (0,))
    assert talks[0](said) == ASKED.format(deed)


def test_a_device_may_report_late_and_another_never(talks, server, monkeypatch):
    def sleep(seconds):
        if seconds == outcomes.PAUSES_S[-1]:
            server.things["light.ceiling"]["state"] = "on"

    monkeypatch.setattr(furniture, "DEAF", {"light.ceiling", "light.counter"})
    monkeypatch.setattr(outcomes, "time", SimpleNamespace(sleep=sleep))
    asked = ASKED.format("turn on Counter strip")
    assert talks[0]("turn on the kitchen lights") == f"Turned on Ceiling. {asked}"


def test_unlinked_it_says_so_and_asks_nothing(both):
    for said in (
        "turn on the lights",
        "unlock the door",
        "it's too dark in here",
        "make it warmer",
    ):
        assert "not linked to the devices" in both[0](said), said
    for said in ("开灯", "把空调调到二十六度", "开始扫地"):
        assert "没有连" in both[1](said), said


def test_what_undo_needs_of_the_house_is_only_in_memory_and_only_for_an_hour(talks, home):
    talk = talks[0]
    talk("turn on the kettle")
    kept = (home / "undo.json").read_text()
    assert '"home"' in kept and "kettle" not in kept.lower()
    states = talk.dialogue._kit.kept(house.memory).before
    assert len(states) == 1
    talk.clock.wait(3601)
    talk.dialogue.refresh()
    assert not states


def test_the_lights_are_those_of_its_own_room(talks, server, home):
    leave_link(paths_in(home), home / "link", room="kitchen")
    script = """
        turn on the lights | Turned on Ceiling and Counter strip.
        turn off the lights | Turned off Ceiling and Counter strip.
    """
    check(talks[0], server, script, {})
    talks[0]("turn off all the lights")
    assert server.things["light.bedside"]["state"] == "off"


def test_all_the_lights_are_no_lock_of_that_name(talks, server):
    script = (
        "turn off the lights | Turned off 6 devices. Home Assistant can't reach Front door light."
    )
    check(talks[0], server, script, {"light.bedside": "off"})


def test_a_guess_asks_before_it_acts(talks, server):
    script = "cut the power to the bedside lamp | Turn off Bedside lamp?"
    check(talks[0], server, script, {})
    check(talks[0], server, "yes | Turned off Bedside lamp.", {"light.bedside": "off"})
    assert talks[0]("it's too dark in here").startswith("I take it that I should brighten")


def test_a_yes_does_not_pass_to_a_lock_that_took_the_name_meanwhile(talks, server):
    talks[0].goes("open the hatch | Open Hatch?")
    server.things["lock.new"] = server.things.pop("cover.hatch") | {"state": "locked"}
    check(talks[0], server, "yes | Unlock Hatch?", {})


def test_a_yes_to_a_misheard_name_is_no_yes_to_its_lock(talks, server):
    check(talks[0], server, "turn off Berta | Do you mean Bertha?\nyes | Unlock Bertha?", {})


@pytest.mark.parametrize(
    "thing",
    [
        {"entity_id": ["switch.kettle", "switch.gate_relay"]},
        {"entity_id": ["switch.unseen"]},
        {"icon": "mdi:garage-variant"},
    ],
    ids=["a group with a gate", "a group that cannot be seen into", "a door's icon"],
)
def test_a_switch_that_may_work_a_door_asks(talks, server, thing):
    server.things["switch.x"] = {"state": "off", "friendly_name": "Party"} | thing
    check(talks[0], server, "turn on the party | Turn on Party?", {})


def test_a_garages_light_is_no_door(talks, server):
    server.things["switch.garage_lamp"] = {"state": "off", "friendly_name": "Garage lamp"}
    script = "turn on the garage lamp | Turned on Garage lamp."
    check(talks[0], server, script, {"switch.garage_lamp": "on"})


def test_no_words_are_sent_and_other_requests_send_nothing(talks, server):
    for said in ("what time is it", "add light bulbs to my shopping list", "turn the volume up"):
        talks[0](said)
    assert server.heard == []
    talks[0]("turn on the marmalade lights")
    assert server.heard
    assert "marmalade" not in json.dumps(server.heard)


def test_a_name_from_the_server_stays_text(talks, server):
    server.things["switch.kettle"]["friendly_name"] = "\x1b[31m{name} Kettle"
    assert talks[0]("turn on the kettle") == "Turned on {name} Kettle."


def test_each_fault_is_named_and_the_token_is_never_logged(talks, server, home, caplog):
    caplog.set_level(logging.DEBUG, "assistant")
    caplog.set_level(logging.DEBUG, "websockets.client")
    talk, request = talks[0], "turn on the kettle"
    server.silent_at = "get_states"
    assert talk(request) == "Home Assistant is too slow to answer, so I've changed nothing."
    server.silent_at = "call_service"
    assert talk(request) == "I asked Home Assistant, but got no answer. It may still happen."
    assert sum(message["type"] == "call_service" for message in server.heard) == 1
    server.token = "another"
    assert (
        talk(request) == "Home Assistant no longer lets me in, so I need to be linked to it again."
    )
    server.garbled = True
    assert talk(request) == "I can't make sense of Home Assistant's answer."
    leave_link(paths_in(home), home / "nowhere")
    assert talk(request).startswith("My link to the devices in your home is damaged")
    with StandIn().serving() as closed:
        pass
    with relaying(home / "nowhere", f"http://127.0.0.1:{closed}"):
        assert talk(request) == "I can't reach Home Assistant."
    assert talk.dialogue.status()["links"][0]["fault"] == "down"
    link.link_file(paths_in(home)).write_text("{")
    assert talk(request).startswith("My link to the devices in your home is damaged")
    assert furniture.TOKEN not in caplog.text


def test_the_assistant_needs_no_token(talks, server, home):
    link.token_file(paths_in(home)).unlink()
    check(talks[0], server, "turn on the kettle | Turned on Kettle.", {"switch.kettle": "on"})


def test_a_link_whose_unit_holds_no_token_has_to_be_made_again(talks, server, home):
    earlier = {"url": "http://127.0.0.1:8123", "socket": str(home / "link"), "room": "living room"}
    link.link_file(paths_in(home)).write_text(json.dumps(earlier))
    assert talks[0]("turn on the kettle").endswith("linked to Home Assistant again.")
    assert "重新连接" in talks[1]("打开台灯")
    finding = dict(examine(Patient(paths_in(home)), ["link"]))["link"]
    assert "link home-assistant http://127.0.0.1:8123 --room 'living room'`" in finding.fix
    assert server.visits == 0


def test_a_pin_and_an_owners_tool_keep_their_requests(start, tmp_path):
    source = """
        @tool(description="Turn on the garden lights", examples=["switch on the garden lights"])
        def garden():
            return "Lit."
    """
    custom = own_tools(tmp_path, source, "garden")
    talk = start(gpio={"switches": {"lamp": 5, "desk_fan": 6}}, tools={"custom": custom})
    said = ("turn on the lamp", "turn off the desk fan", "switch on the garden lights", "fan on")
    assert [talk.routed(line)[0] for line in said] == [
        "switch.on",
        "switch.off",
        "garden",
        "home.on",
    ]
