"""The house that the tests talk to, in the stand-in and in a real Home Assistant alike."""

TOKEN = "a.long-lived.token"
FLOORS = {"Bedroom": "Upstairs"}
ROOM_ALIASES = {"Kitchen": ["厨房"], "Bedroom": ["卧室"], "Hall": [], "Garage": []}
_COLOURED = {"supported_color_modes": ["color_temp", "hs"], "brightness": 128}
_DIMMABLE = {"supported_color_modes": ["brightness"], "brightness": 128}
_PLAIN = {"supported_color_modes": ["onoff"]}
_HEATING = {"temperature": 20, "current_temperature": 18.5, "min_temp": 7, "max_temp": 30}

# By id: the names, the room, the state and the attributes.
THINGS = {
    "light.ceiling": (["Ceiling"], "Kitchen", "off", _COLOURED),
    "light.counter": (["Counter strip"], "Kitchen", "off", _DIMMABLE),
    "light.bedside": (["Bedside lamp", "台灯"], "Bedroom", "on", _COLOURED),
    "light.bedroom": (["Big one"], "Bedroom", "off", _DIMMABLE),
    "light.garage": (["Garage light"], "Garage", "off", _PLAIN),
    "light.porch": (["Front door light"], None, "unavailable", _PLAIN),
    "switch.kettle": (["Kettle"], "Kitchen", "off", {}),
    "switch.floor_lamp": (["Floor lamp"], "Hall", "off", {}),
    "switch.gate_relay": (["Clicker"], None, "off", {}),
    "switch.freezer": (["Freezer plug"], "Garage", "on", {}),
    "climate.hall": (["Thermostat"], "Hall", "heat", _HEATING),
    "vacuum.dusty": (["Dusty"], "Hall", "docked", {}),
    "lock.front": (["Front door", "大门"], "Hall", "locked", {}),
    "lock.bertha": (["Bertha", "大白"], None, "locked", {}),
    "lock.reading": (["Reading light"], None, "locked", {}),
    "cover.up_and_over": (["Up and over"], "Garage", "closed", {"device_class": "garage"}),
    "cover.hatch": (["Hatch"], None, "closed", {}),
    "cover.blind": (["Blackout", "窗帘"], "Bedroom", "closed", {"device_class": "blind"}),
}
UNEXPOSED = {"switch.freezer"}
SCENES = {
    "Movie": {"light.ceiling": "on"},
    "Welcome": {"light.garage": "on", "lock.front": "unlocked"},
}
