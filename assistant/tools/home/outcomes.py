"""Whether a thing's state shows what was asked. A call may be accepted and do nothing."""

import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from assistant.tools.home.client import LinkError, Session
from assistant.tools.home.things import Thing

Call = tuple[str, Mapping[str, Any]]
PAUSES_S = (0, 0.2, 0.4, 0.8)
"""Before each look. Many devices report a moment after they have taken a call."""
_STATES = {
    "turn_off": ("off", "standby"),
    "open_cover": ("open", "opening"),
    "open_valve": ("open", "opening"),
    "close_cover": ("closed", "closing"),
    "close_valve": ("closed", "closing"),
    "stop_cover": ("open", "closed"),
    "stop_valve": ("open", "closed"),
    "lock": ("locked", "locking"),
    "unlock": ("unlocked", "unlocking", "open", "opening"),
    "start": ("cleaning",),
    "return_to_base": ("returning", "docked"),
}
_SLACK = {"brightness": 6, "color_temp_kelvin": 250} | dict.fromkeys(
    ("temperature", "target_temp_low", "target_temp_high"), 0.3
)
"""How far a device may round each setting."""
_HUE_SLACK, _SATURATION_SLACK = 15, 25


def unshown(
    session: Session, things: list[Thing], shows: Callable[[Thing, Thing], bool]
) -> list[Thing]:
    """Those of which `shows(before, now)` does not come to hold, or that cannot be seen."""
    guessed = [thing for thing in things if thing.attributes.get("assumed_state")]
    waiting = [thing for thing in things if thing not in guessed]
    with suppress(LinkError):
        for pause in PAUSES_S:
            if not waiting:
                break
            time.sleep(pause)
            states = {state["entity_id"]: state for state in session.ask("get_states")}
            waiting = [
                thing
                for thing in waiting
                if not (now := states.get(thing.id))
                or not shows(
                    thing, replace(thing, state=now["state"], attributes=now["attributes"])
                )
            ]
    return [thing for thing in things if thing in guessed or thing in waiting]


def is_done(call: Call, before: Thing, now: Thing) -> bool:
    action, settings = call[0].partition(".")[2], dict(call[1])
    if "brightness_pct" in settings:
        settings["brightness"] = settings["brightness_pct"] * 2.55
    if settings.get("brightness") == 0:
        return now.state == "off"
    if action in _STATES:
        return now.state in _STATES[action]
    if now.domain == "scene":  # its state is the time when it was last used
        return now.state != before.state
    if now.domain == "script":
        return now.attributes.get("last_triggered") != before.attributes.get("last_triggered")
    running = now.state not in ("off", "unavailable", "unknown")
    return (running or action == "set_temperature") and _holds(now, settings)


def is_restored(before: Thing, now: Thing) -> bool:
    on_its_way = {"open": "opening", "closed": "closing", "docked": "returning"}.get(before.state)
    same = now.state in (before.state, on_its_way)
    return same and (now.state == "off" or _holds(now, before.attributes))


def _holds(thing: Thing, settings: Mapping[str, Any]) -> bool:
    held = thing.attributes
    for name, slack in _SLACK.items():
        goal = settings.get(name)
        if goal is not None and (held.get(name) is None or abs(held[name] - goal) > slack):
            return False
    if not (colour := settings.get("hs_color")):
        return True
    if not (shown := held.get("hs_color")):
        return False
    turn = abs((shown[0] - colour[0] + 180) % 360 - 180)
    return bool(turn <= _HUE_SLACK and abs(shown[1] - colour[1]) <= _SATURATION_SLACK)
