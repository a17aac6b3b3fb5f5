"""What is said to the house and what then changes in it. Both servers have to pass these."""

import pytest

KITCHEN = {"light.ceiling": "on", "light.counter": "on"}
ENGLISH = {
    "a room's lights": (
        "turn on the kitchen lights | Turned on Ceiling and Counter strip.",
        KITCHEN,
    ),
    "a name, a plug and a floor": (
        """
        switch the kettle on | Turned on Kettle.
        turn on the floor lamp please | Turned on Floor lamp.
        turn off the lights upstairs | Turned off Bedside lamp and Big one.
        """,
        {"switch.kettle": "on", "switch.floor_lamp": "on", "light.bedside": "off"},
    ),
    "other ways to name rooms": (
        """
        turn the lights on in the kitchen | Turned on Ceiling and Counter strip.
        turn off the kitchen and bedroom lights | ...
        turn on the counter light at 50 percent | Set Counter strip to 50 percent.
        switch off every light in the house | ...
        """,
        {"light.bedside": "off"},
    ),
    "locking up": (
        """
        lock the doors | Lock Front door, Bertha and Reading light?
        yes | Locking Front door, Bertha and Reading light.
        """,
        {},
    ),
    "a lamp is not every light": (
        "turn off the lamp in the bedroom | Turned off Bedside lamp.",
        {"light.bedside": "off"},
    ),
    "asks which": (
        """
        turn on the lights | Which one? Say a room, a name, or all of them.
        yes | Which one? Say a room, a name, or all of them.
        the kitchen | Turned on Ceiling and Counter strip.
        turn off the lamp | Which one: Bedside lamp, or Floor lamp?
        the bedside one | Turned off Bedside lamp.
        """,
        KITCHEN | {"light.bedside": "off"},
    ),
    "two in a breath, a correction and a pronoun": (
        """
        turn on the kettle and the garage light | Turned on Kettle. Turned on Garage light.
        turn it off | Turned off Garage light.
        turn on the bedroom lights, no, the kitchen lights | Turned on Ceiling and Counter strip.
        """,
        KITCHEN | {"switch.kettle": "on"},
    ),
    "brightness and colour": (
        """
        dim the bedroom lights | Dimmed Bedside lamp.
        set the counter light to 40 percent | Set Counter strip to 40 percent.
        make the kitchen lights blue | Made Ceiling blue.
        dim the garage light | Garage light can't be dimmed.
        set the counter light to 140 percent | Brightness goes from 0 to 100 percent.
        """,
        KITCHEN
        | {"light.bedside brightness": 64, "light.counter brightness": 102}
        | {"light.ceiling hs_color": [240, 100]},
    ),
    "heating": (
        """
        set the thermostat to 70 degrees fahrenheit | Set Thermostat to 21 degrees.
        turn the heating up by two degrees | Set Thermostat to 23 degrees.
        set the heating to 70 | Thermostat goes from 7 to 30 degrees.
        what's the temperature inside | Thermostat reads 18.5 degrees.
        what's the thermostat set to | Thermostat is set to 23 degrees.
        """,
        {"climate.hall temperature": 23},
    ),
    "the vacuum": (
        """
        vacuum the kitchen | I can't send Dusty to one room. Start it anyway?
        yes | Started Dusty.
        send the vacuum home | Sent Dusty back to its dock.
        """,
        {"vacuum.dusty": "returning"},
    ),
    "a blind and a harmless scene need no yes": (
        """
        open the bedroom blinds | Opening Blackout.
        activate the movie scene | Turned on Movie.
        """,
        {"cover.blind": "open", "light.ceiling": "on"},
    ),
    "a lock needs a yes each time, and is not undone": (
        """
        unlock the front door | Unlock Front door?
        yes | Unlocking Front door.
        lock it | Lock Front door?
        no | ...
        undo that | I don't undo locks, doors, scenes or scripts. Say what you want done.
        is the front door locked | Front door is unlocked.
        """,
        {"lock.front": "unlocked"},
    ),
    "no name hides a lock or a door": (
        """
        turn off Bertha | Unlock Bertha?
        turn off the reading light | Unlock Reading light?
        open the hatch | Open Hatch?
        open the garage | Open Up and over?
        turn on the clicker | Turn on Clicker?
        activate the welcome scene | Turn on Welcome?
        never mind | ...
        yes | ...
        """,
        {},
    ),
    "what it must leave alone": (
        """
        turn off the freezer plug | Freezer plug isn't exposed to Assist in Home Assistant, so I leave it alone.
        turn on the attic lights | I can't find attic lights in Home Assistant, or it can't do that.
        turn on the front door light | Home Assistant can't reach Front door light.
        turn on the kitchen lights in ten minutes | I can only do that right away, so I've changed nothing. Home Assistant can schedule it.
        turn off all the lights except the bedroom | ...
        turn on the kettle when i get home | ...
        don't turn on the kettle | ...
        is the kettle on | Kettle is off.
        """,  # noqa: E501
        {},
    ),
    "undo": (
        """
        set the bedside lamp to 10 percent | Set Bedside lamp to 10 percent.
        turn on the kettle | Turned on Kettle.
        undo that | Undone. I've put Kettle back as before.
        undo that | Undone. I've put Bedside lamp back as before.
        """,
        {"light.bedside brightness": 128},
    ),
}
MANDARIN = {
    "lights": (
        """
        打开厨房的灯和台灯 | Ceiling、Counter strip和Bedside lamp已打开。
        把台灯调到百分之四十 | Bedside lamp已调到百分之40。
        把它关掉 | Bedside lamp已关闭。
        厨房的灯开着吗 | Ceiling和Counter strip开着。
        """,
        KITCHEN | {"light.bedside": "off"},
    ),
    "heating, the vacuum and a blind": (
        """
        把暖气调到二十二度 | Thermostat已调到22度。
        再高一点 | Thermostat已调到23度。
        开始扫地 | Dusty开始打扫了。
        打开窗帘 | 正在打开Blackout。
        """,
        {"climate.hall temperature": 23, "vacuum.dusty": "cleaning", "cover.blind": "open"},
    ),
    "locks": (
        """
        打开大白 | 要解锁Bertha吗？
        不要 | ...
        打开大门 | 要解锁Front door吗？
        是的 | 正在解锁Front door。
        """,
        {"lock.front": "unlocked"},
    ),
}
ASKED = "I've asked Home Assistant to {}, but can't see that it has happened."
UNSEEN = "I can't see whether {} is exposed to Assist in Home Assistant, so I leave it alone."
ODDITIES = {
    "a group asks if it holds a door, or hides its members": (
        """
        turn on the party | Turn on Party?
        turn on the outdoors | Turn on Outdoors?
        turn on the breakfast | Turned on Breakfast.
        """,
        {"switch.mqtt": "on"},
    ),
    "what cannot be shown to be exposed is not": (
        f"""
        turn on the pump | {UNSEEN.format("Pump")}
        turn on the sauna | {UNSEEN.format("Sauna")}
        """,
        {},
    ),
    "to stop is not to close": (
        """
        stop the study blinds | Stopped Patio door blinds.
        open the bedroom shades | Opening Blackout.
        stop them | Stopped Blackout.
        stop closing the bedroom curtains | Stopped Blackout.
        stop the garage door | Stop Up and over?
        stop the lock | I can't find lock in Home Assistant, or it can't do that.
        """,
        {"cover.study": "open", "cover.blind": "open"},
    ),
    "a cover with no class is a door only by its signs": (
        """
        close the curtains in the study | Closing Patio door blinds.
        open big brown | Opening Big brown.
        open the front gate | Open Front gate?
        open big white | Open Big white?
        """,
        {"cover.study": "closed", "cover.left": "open"},
    ),
    "a thermostat that heats and cools": (
        """
        set the study thermostat to 22 | Set Nest to between 20 and 24 degrees.
        turn the study heating down by one degree | Set Nest to between 19 and 23 degrees.
        what's the study thermostat set to | Nest is set to between 19 and 23 degrees.
        set the study thermostat to 29 | Set Nest to between 27 and 30 degrees.
        undo that | Undone. I've put Nest back as before.
        """,
        {"climate.study target_temp_low": 19, "climate.study target_temp_high": 23},
    ),
    "what no state shows was only asked": (
        f"""
        turn on the toaster | {ASKED.format("turn on Toaster")}
        turn on the fountain | {ASKED.format("turn on Fountain")}
        undo that | {ASKED.format("put Fountain back")}
        """,
        {},
    ),
    "a sensor is read by its class": (
        """
        is the shed door locked | Shed door is unlocked.
        is the cellar floor on | Cellar floor is wet.
        """,
        {},
    ),
    "this room, if it does not know its own": (
        """
        turn on all the lights in this room | Which room is this?
        the study | Turned on Desk and Shelf.
        turn off the lights in here | Which room is this?
        """,
        {"light.desk": "on", "light.shelf": "on"},
    ),
}
MANDARIN_ODDITIES = {
    "stopping, a band, a sensor and a deaf plug": (
        """
        停止书房的窗帘 | Patio door blinds已停下。
        把卧室的窗帘停下 | Blackout已停下。
        把书房的空调调到二十二度 | Nest已调到20至24度。
        仓库门锁着吗 | Shed door没有锁。
        打开烤面包机 | 已经请 Home Assistant 打开Toaster，但还看不到结果。
        """,
        {"cover.study": "open", "cover.blind": "open", "climate.study target_temp_low": 20},
    ),
}


def _each(english, mandarin):
    return pytest.mark.parametrize(
        ("tongue", "script", "changes"),
        [(at, *row) for at, rows in enumerate([english, mandarin]) for row in rows.values()],
        ids=[*english, *(f"zh {name}" for name in mandarin)],
    )


each_conversation, each_oddity = _each(ENGLISH, MANDARIN), _each(ODDITIES, MANDARIN_ODDITIES)


def check(talk, server, script, changes):
    """`changes` are the states that differ afterwards, and attributes as `id attribute`."""
    before = server.states()
    talk.goes(script)
    after = server.states()
    differing = {
        key: thing["state"]
        for key, thing in after.items()
        if thing["state"] != before[key]["state"] and not key.startswith("scene.")
    }
    named = {key: after[key.split()[0]][key.split()[1]] for key in changes if " " in key}
    assert differing | named == changes
