"""Runs a real Home Assistant on the loopback, with the tests' furniture and nothing that discovers.

    python -m tests.home.run_home_assistant FOLDER PORT

It needs Home Assistant's own Python. Once it is up, FOLDER/token holds an ordinary user's token.
"""

import asyncio
import sys
from datetime import timedelta
from pathlib import Path
from unittest.mock import AsyncMock, patch

from homeassistant import auth, bootstrap, config_entries, core, loader
from homeassistant.components import binary_sensor, climate, cover, light, lock, switch, vacuum
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.helpers import area_registry, entity_registry, floor_registry
from homeassistant.setup import async_setup_component

from tests.home import furniture


class Furniture:
    _attr_should_poll = False

    def __init__(self, key, name, state, attributes):
        self.entity_id, self._attr_unique_id = key, furniture.UNIQUE_IDS.get(key, key)
        self._attr_name, self._attr_available = name, state != "unavailable"
        self._attr_is_on, self._attr_is_opening = state == "on", state == "opening"
        self._attr_is_closed, self._attr_hvac_mode = state == "closed", state
        if members := attributes.get("group_entities"):  # as later versions list them
            self._attr_extra_state_attributes = {"group_entities": members}
        for attribute, value in attributes.items():
            setattr(self, f"_attr_{attribute}", value)

    def change(self, **attributes):
        if self.entity_id in furniture.DEAF:
            return
        for attribute, value in attributes.items():
            setattr(self, f"_attr_{attribute}", value)
        self.async_write_ha_state()

    async def async_turn_on(self, **settings):
        self.change(is_on=True, **settings)

    async def async_turn_off(self, **_):
        self.change(is_on=False)


class Light(Furniture, light.LightEntity):
    _attr_min_color_temp_kelvin, _attr_max_color_temp_kelvin = 2000, 6500
    _attr_hs_color = (30, 20)

    def __init__(self, *described):
        super().__init__(*described)
        self._attr_color_mode = self._attr_supported_color_modes[-1]


class Switch(Furniture, switch.SwitchEntity):
    pass


class BinarySensor(Furniture, binary_sensor.BinarySensorEntity):
    pass


class Climate(Furniture, climate.ClimateEntity):
    """Like a Nest, in `heat_cool` it takes a single temperature and does nothing."""

    _attr_hvac_modes = (climate.HVACMode.OFF, climate.HVACMode.HEAT, climate.HVACMode.HEAT_COOL)
    _attr_temperature_unit = "°C"
    _attr_supported_features = (
        climate.ClimateEntityFeature.TARGET_TEMPERATURE
        | climate.ClimateEntityFeature.TARGET_TEMPERATURE_RANGE
    )

    def __init__(self, key, name, state, attributes):
        super().__init__(key, name, state, attributes)
        self._attr_target_temperature = attributes["temperature"]
        self._attr_target_temperature_low = attributes.get("target_temp_low")
        self._attr_target_temperature_high = attributes.get("target_temp_high")

    async def async_set_temperature(self, **goal):
        if self.hvac_mode != "heat_cool":
            self.change(target_temperature=goal["temperature"])
        elif "target_temp_low" in goal:
            low, high = goal["target_temp_low"], goal["target_temp_high"]
            self.change(target_temperature_low=low, target_temperature_high=high)

    async def async_set_hvac_mode(self, hvac_mode):
        self.change(hvac_mode=hvac_mode)


class Vacuum(Furniture, vacuum.StateVacuumEntity):
    _attr_activity = vacuum.VacuumActivity.DOCKED
    _attr_supported_features = (
        vacuum.VacuumEntityFeature.START | vacuum.VacuumEntityFeature.RETURN_HOME
    )

    async def async_start(self):
        self.change(activity=vacuum.VacuumActivity.CLEANING)

    async def async_return_to_base(self, **_):
        self.change(activity=vacuum.VacuumActivity.RETURNING)


class Lock(Furniture, lock.LockEntity):
    _attr_is_locked = True

    async def async_lock(self, **_):
        self.change(is_locked=True)

    async def async_unlock(self, **_):
        self.change(is_locked=False)


class Cover(Furniture, cover.CoverEntity):
    async def async_open_cover(self, **_):
        self.change(is_closed=False)

    async def async_close_cover(self, **_):
        self.change(is_closed=True, is_opening=False)

    async def async_stop_cover(self, **_):
        self.change(is_closed=False, is_opening=False)


KINDS = {kind.__name__.lower(): kind for kind in Furniture.__subclasses__()}
KINDS["binary_sensor"] = KINDS.pop("binarysensor")


async def furnish(hass, odd):
    """Anew each time, which the action `test.furnish` does too."""
    registry = entity_registry.async_get(hass)
    for key in furniture.THINGS | furniture.ODD_THINGS:
        await hass.data["entity_components"][key.partition(".")[0]].async_remove_entity(key)
        hass.states.async_remove(key)
    for name in furniture.SCENES:
        async_expose_entity(hass, "conversation", f"scene.{name.lower()}", True)
    things = furniture.THINGS | (furniture.ODD_THINGS if odd else {})
    for key, (names, room, state, attributes) in things.items():
        domain = key.partition(".")[0]
        component = hass.data["entity_components"][domain]
        await component.async_add_entities([KINDS[domain](key, names[0], state, attributes)])
        area = room and area_registry.async_get(hass).async_get_area_by_name(room).id
        if registry.async_get(key):
            registry.async_update_entity(key, area_id=area, aliases=set(names[1:]))
        if key not in furniture.UNDECIDED:
            async_expose_entity(hass, "conversation", key, key not in furniture.UNEXPOSED)


async def main(folder, port):
    hass = core.HomeAssistant(str(folder))
    hass.config.skip_pip = True
    loader.async_setup(hass)
    hass.config_entries = config_entries.ConfigEntries(hass, {})
    await bootstrap.async_load_base_functionality(hass)
    hass.auth = await auth.auth_manager_from_config(hass, [], [])
    config = {
        "http": {"server_host": ["127.0.0.1"], "server_port": port},
        "scene": [
            {"id": name, "name": name, "entities": held} for name, held in furniture.SCENES.items()
        ],
    }
    parts = "homeassistant", "http", "auth", "websocket_api", "api", "config", "scene"
    for part in (*parts, *KINDS):
        assert await async_setup_component(hass, part, config), part
    floors = floor_registry.async_get(hass)
    for room, aliases in furniture.ROOM_ALIASES.items():
        floor = room in furniture.FLOORS and floors.async_create(furniture.FLOORS[room]).floor_id
        area_registry.async_get(hass).async_create(
            room, aliases=set(aliases), floor_id=floor or None
        )

    async def anew(call):
        await furnish(hass, call.data["odd"])

    hass.services.async_register("test", "furnish", anew)
    await hass.auth.async_create_user("Owner")
    user = await hass.auth.async_create_user("Assistant", group_ids=[auth.const.GROUP_ID_USER])
    assert not user.is_admin
    lasting = await hass.auth.async_create_refresh_token(
        user,
        client_name="assistant",
        token_type=auth.models.TOKEN_TYPE_LONG_LIVED_ACCESS_TOKEN,
        access_token_expiration=timedelta(days=1),
    )
    await hass.async_start()
    await hass.async_block_till_done()
    (folder / "draft").write_text(hass.auth.async_create_access_token(lasting))
    (folder / "draft").rename(folder / "token")
    await asyncio.Event().wait()


if __name__ == "__main__":
    # To learn its own address, it would point a socket at a host outside.
    with patch(
        "homeassistant.components.http.async_get_source_ip", AsyncMock(return_value="127.0.0.1")
    ):
        asyncio.run(main(Path(sys.argv[1]), int(sys.argv[2])))
