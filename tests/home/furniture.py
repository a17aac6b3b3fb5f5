"""The house that the tests talk to, in the stand-in and in a real Home Assistant alike."""

TOKEN = "a.long-lived.token"
FLOORS = {"Bedroom": "Upstairs"}
ROOM_ALIASES = {
    "Kitchen": ["厨房"],
    "Bedroom": ["卧室"],
    "Hall": [],
    "Garage": [],
    "Study": ["书房"],
}
_COLOURED = {"supported_color_modes": ["color_temp", "hs"], "brightness": 128}
_DIMMABLE = {"supported_color_modes": ["brightness"], "brightness": 128}
_PLAIN = {"supported_color_modes": ["onoff"]}
_HEATING = {"temperature": 20, "current_temperature": 18.5, "min_temp": 7, "max_temp": 30}
_BAND = {"temperature": None, "target_temp_low": 18, "target_temp_high": 22}
_STOPS, _POSITIONED = {"supported_features": 11}, {"supported_features": 15}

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
    "cover.up_and_over": (["Up and over"], "Garage", "closed", {"device_class": "garage"} | _STOPS),
    "cover.hatch": (["Hatch"], None, "closed", {"supported_features": 3}),
    "cover.blind": (["Blackout", "窗帘"], "Bedroom", "closed", {"device_class": "blind"} | _STOPS),
}
# Each conversation of `ODDITIES` has these too.
ODD_THINGS = {
    "switch.zigbee": (["Party"], None, "off", {"group_entities": ["switch.gate_relay"]}),
    "switch.mqtt": (["Breakfast"], None, "off", {"group_entities": ["switch.kettle"]}),
    "switch.old_zigbee": (["Outdoors"], None, "off", {}),
    "switch.yaml": (["Pump", "水泵"], None, "off", {}),
    "switch.undecided": (["Sauna"], None, "off", {}),
    "switch.deaf": (["Toaster", "烤面包机"], None, "off", {}),
    "switch.radio": (["Fountain"], None, "off", {"assumed_state": True}),
    "cover.study": (["Patio door blinds"], "Study", "opening", _STOPS),
    "cover.left": (["Big brown"], None, "closed", _POSITIONED),
    "cover.drive": (["Front gate"], None, "closed", _POSITIONED),
    "cover.big": (["Big white"], "Garage", "closed", _POSITIONED),
    "climate.study": (["Nest"], "Study", "heat_cool", _HEATING | _BAND),
    "binary_sensor.shed": (["Shed door", "仓库门"], None, "on", {"device_class": "lock"}),
    "binary_sensor.leak": (["Cellar floor"], None, "on", {"device_class": "moisture"}),
    "light.desk": (["Desk"], "Study", "off", _PLAIN),
    "light.shelf": (["Shelf"], "Study", "off", _PLAIN),
}
UNIQUE_IDS = {"switch.old_zigbee": "switch_zha_group_0x0002", "switch.yaml": None}
"""With none, a thing is not in the registry."""
UNDECIDED = {"switch.undecided"}
"""The registry does not say whether these are exposed."""
DEAF = {"switch.deaf"}
"""These take a call and do nothing."""
UNEXPOSED = {"switch.freezer"}
SCENES = {
    "Movie": {"light.ceiling": "on"},
    "Welcome": {"light.garage": "on", "lock.front": "unlocked"},
}
